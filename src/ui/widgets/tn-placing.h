/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* For laying out children. A child that is NULL or hidden measures 0, and is not placed. */
gboolean tn_is_shown (GtkWidget *child);

int tn_get_least_width (GtkWidget *child);
int tn_get_natural_width (GtkWidget *child);

/* The natural height and the least, at a width or at -1. */
int tn_get_height_for (GtkWidget *child, int width);
int tn_get_least_height_for (GtkWidget *child, int width);

/* The unit for whatever should grow with the text. */
int tn_get_line_height (GtkWidget *widget);

gboolean tn_has_touch_screen (GtkWidget *widget);

/* Allocates a box that is given as for left-to-right text, and that grows if the child needs more. */
void tn_place (GtkWidget *child, GtkAllocation box);

/* The same, with the child drawn `scale` times its size. */
void tn_place_scaled (GtkWidget *child, GtkAllocation box, double scale);
