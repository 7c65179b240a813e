/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Whether a menu in the widget's window has the keys. */
gboolean tn_is_menu_open (GtkWidget *widget);

gboolean tn_is_behind_dialog (GtkWidget *widget);

/* A view is a widget with the action view.focus-board. Overriding grab_focus instead would derail Tab.
 * These do nothing while it is hidden or behind a dialog, and the second waits for a closing menu. */
void tn_focus_board (GtkWidget *view);
void tn_focus_after_menu (GtkWidget *view);

/* Stops a click on a group's buttons from taking the focus, and with it Enter and Space, from the board. */
void tn_keep_focus_on_click (GtkWidget *group);
