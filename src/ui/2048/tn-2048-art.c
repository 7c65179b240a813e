/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/2048/tn-2048-art.h"

#include <math.h>
#include <string.h>

#include "2048/tn-2048-grid.h"
#include "2048/tn-2048-text.h"
#include "ui/2048/tn-2048-palette.h"
#include "ui/widgets/tn-drawing.h"

/* As shares of a tile's side. */
#define GAP 0.11
#define RADIUS 0.09
#define TEXT_SIZE 0.44
#define TEXT_WIDTH 0.82

#define N_EXPONENTS 64

struct Tn2048Art {
  GtkWidget *widget;
  Tn2048Metrics metrics;
  TnTheme theme;
  guint font_serial;
  GskRenderNode *tray;
  GskRenderNode *tiles[N_EXPONENTS];
};

Tn2048Metrics
tn_2048_metrics_fit (int size, int room, double scale)
{
  double pixels = floor (room * scale);
  double gap = fmax (1, round (GAP * pixels / (size + (size + 1) * GAP)));
  double tile = fmax (1, floor ((pixels - (size + 1) * gap) / size));

  return (Tn2048Metrics) { size, (float) (tile / scale), (float) (gap / scale),
                           (float) ((size * tile + (size + 1) * gap) / scale) };
}

graphene_rect_t
tn_2048_metrics_get_bounds (const Tn2048Metrics *metrics, int cell)
{
  float pitch = metrics->tile + metrics->gap;
  int column = cell % metrics->size;
  int row = cell / metrics->size;

  return GRAPHENE_RECT_INIT (metrics->gap + (float) column * pitch, metrics->gap + (float) row * pitch,
                             metrics->tile, metrics->tile);
}

float
tn_2048_metrics_get_radius (const Tn2048Metrics *metrics)
{
  return metrics->tile * (float) RADIUS;
}

Tn2048Art *
tn_2048_art_new (GtkWidget *widget, const Tn2048Metrics *metrics)
{
  Tn2048Art *art = g_new0 (Tn2048Art, 1);

  art->widget = widget;
  art->metrics = *metrics;
  art->theme = tn_theme_get ();
  art->font_serial = tn_get_font_serial (widget);
  return art;
}

void
tn_2048_art_free (Tn2048Art *art)
{
  for (int exponent = 0; exponent < N_EXPONENTS; exponent++)
    g_clear_pointer (&art->tiles[exponent], gsk_render_node_unref);
  g_clear_pointer (&art->tray, gsk_render_node_unref);
  g_free (art);
}

gboolean
tn_2048_art_is_current (const Tn2048Art *art, const Tn2048Metrics *metrics)
{
  return art->metrics.size == metrics->size && art->metrics.tile == metrics->tile &&
         art->metrics.gap == metrics->gap && tn_theme_equal (art->theme, tn_theme_get ()) &&
         art->font_serial == tn_get_font_serial (art->widget);
}

static void
draw_plate (const Tn2048Art *art,
            GtkSnapshot *snapshot,
            const graphene_rect_t *bounds,
            float radius,
            TnRgb colour,
            float outline_alpha)
{
  tn_snapshot_fill_rounded (snapshot, bounds, radius, tn_rgba (colour, 1));
  if (art->theme.high_contrast)
    tn_snapshot_outline_rounded (snapshot, bounds, radius, 1,
                                 tn_rgba (tn_2048_palette_get_tray (art->theme.dark).outline, outline_alpha));
}

GskRenderNode *
tn_2048_art_get_tray (Tn2048Art *art)
{
  const Tn2048Metrics *metrics = &art->metrics;
  TnTrayColours colours = tn_2048_palette_get_tray (art->theme.dark);
  float radius = tn_2048_metrics_get_radius (metrics);
  GtkSnapshot *snapshot;

  if (art->tray != NULL)
    return art->tray;

  snapshot = gtk_snapshot_new ();
  draw_plate (art, snapshot, &GRAPHENE_RECT_INIT (0, 0, metrics->side, metrics->side),
              radius + metrics->gap * 0.7F, colours.frame, 0.6F);
  for (int cell = 0; cell < metrics->size * metrics->size; cell++) {
    graphene_rect_t bounds = tn_2048_metrics_get_bounds (metrics, cell);

    draw_plate (art, snapshot, &bounds, radius, colours.slot, 0.25F);
  }

  art->tray = gtk_snapshot_free_to_node (snapshot);
  return art->tray;
}

/* Tiles with as many digits get the same size of text, and every number fits. */
static PangoLayout *
create_number (const Tn2048Art *art, int exponent)
{
  TnTileText digits = tn_2048_tile_to_text (exponent);
  g_autofree char *zeros = g_strnfill (strlen (digits.text), '0');
  double size = art->metrics.tile * TEXT_SIZE;
  g_autoptr (PangoLayout) widest = tn_create_board_text (art->widget, zeros, size);
  int width;

  pango_layout_get_pixel_size (widest, &width, NULL);
  return tn_create_board_text (art->widget, digits.text,
                               size * fmin (1, art->metrics.tile * TEXT_WIDTH / MAX (width, 1)));
}

GskRenderNode *
tn_2048_art_get_tile (Tn2048Art *art, int exponent)
{
  TnTileColours colours = tn_2048_palette_get_tile (exponent, art->theme.dark);
  GdkRGBA text_colour = tn_rgba (colours.text, 1);
  g_autoptr (PangoLayout) number = NULL;
  float side = art->metrics.tile;
  graphene_point_t corner;
  GtkSnapshot *snapshot;

  if (art->tiles[exponent] != NULL)
    return art->tiles[exponent];

  number = create_number (art, exponent);
  corner = tn_centre_text (number, side);
  snapshot = gtk_snapshot_new ();
  draw_plate (art, snapshot, &GRAPHENE_RECT_INIT (0, 0, side, side),
              tn_2048_metrics_get_radius (&art->metrics), colours.face, 1);
  gtk_snapshot_translate (snapshot, &corner);
  gtk_snapshot_append_layout (snapshot, number, &text_colour);

  art->tiles[exponent] = gtk_snapshot_free_to_node (snapshot);
  return art->tiles[exponent];
}
