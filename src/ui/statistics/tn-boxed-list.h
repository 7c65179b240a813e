/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The lists of the summary. */
GtkWidget *tn_boxed_list_new (void);

/* Returns a row that can't be activated, and in `box` the place for its widgets. */
GtkWidget *tn_boxed_list_add_row (GtkWidget *list, int spacing, GtkBox **box);
