/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "ui/widgets/tn-shortcut-table.h"

/* Makes the keys of tn-shortcut-table.c work in a window, wherever its focus is. */
void tn_shortcuts_attach (GtkWindow *window);

/* While the view is on show, the keys of its scope work too, and actions are looked up from its board. */
void tn_shortcuts_add_view (GtkWidget *view, GtkWidget *board, TnScope scope);

/* That of the view on show. */
TnScope tn_shortcuts_get_scope (GtkWindow *window);

/* Whether a key event is a shortcut, in that scope, for an action whose name starts with `prefix`. */
gboolean tn_shortcuts_lead_to (GdkEvent *event, TnScope scope, const char *prefix);
