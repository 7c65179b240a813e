/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Whether a menu in the widget's window has the keys. */
gboolean tn_is_menu_open (GtkWidget *widget);

gboolean tn_is_behind_dialog (GtkWidget *widget);

/* Focuses the widget once a closing menu or dialog has finished with the focus. */
void tn_focus_after_menu (GtkWidget *widget);

/* Stops a click on a group's buttons from taking the focus, and with it Enter and Space, from the board. */
void tn_keep_focus_on_click (GtkWidget *group);
