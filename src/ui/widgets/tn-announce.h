/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Has screen readers say something, if the widget is on screen, once the current event has been handled. */
void tn_announce (GtkWidget *widget, const char *message);
