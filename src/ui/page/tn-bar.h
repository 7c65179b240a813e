/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#define TN_BAR_MAX_END 3

/* A row of a page's parts, any of which may be NULL or hidden. The middle one takes a second row
 * sooner than have anything cut short. */
typedef struct {
  GtkWidget *start;
  GtkWidget *middle;
  GtkWidget *end[TN_BAR_MAX_END];
  double middle_scale;
  gboolean middle_is_last; /* At the end of the row, and not in its centre. */
} TnBar;

int tn_bar_get_natural_width (const TnBar *bar);
int tn_bar_get_height (const TnBar *bar, int width);
void tn_bar_place (const TnBar *bar, GtkAllocation box);
