/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The measures of a board, in the widget's units, each a whole number of device pixels. */
typedef struct {
  int size;
  float tile;
  float gap;
  float side;
} Tn2048Metrics;

Tn2048Metrics tn_2048_metrics_fit (int size, int room, double scale);

/* Relative to the board's top left corner. */
graphene_rect_t tn_2048_metrics_get_bounds (const Tn2048Metrics *metrics, int cell);
float tn_2048_metrics_get_radius (const Tn2048Metrics *metrics);

/* Pictures of the tray and the tiles at one size and in one theme, each made on first use. */
typedef struct Tn2048Art Tn2048Art;

Tn2048Art *tn_2048_art_new (GtkWidget *widget, const Tn2048Metrics *metrics);
void tn_2048_art_free (Tn2048Art *art);

/* FALSE once the measures, the theme or the font have changed. */
gboolean tn_2048_art_is_current (const Tn2048Art *art, const Tn2048Metrics *metrics);

/* Both are drawn at the origin. */
GskRenderNode *tn_2048_art_get_tray (Tn2048Art *art);
GskRenderNode *tn_2048_art_get_tile (Tn2048Art *art, int exponent);
