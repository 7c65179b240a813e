/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Gives TnWindow the actions that start an exercise: win.lesson, with a lesson's id as "s"; win.mistakes, for
 * those that are due; and win.fix-mistake, for the worst of the game on show. */
void tn_learn_actions_install (GtkWidgetClass *window_class);
