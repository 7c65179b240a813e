/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/mines/tn-mines-highlights.h"

#include <math.h>

#include "ui/mines/tn-mines-palette.h"
#include "ui/widgets/tn-drawing.h"

/* The opacity of what is not really on the board. */
#define GHOST 0.55

typedef struct {
  GtkSnapshot *snapshot;
  TnMinesArt *art;
  const TnMinesPalette *palette;
  graphene_rect_t bounds;
  float size;
  float radius;
} Brush;

static graphene_rect_t
inset (const Brush *brush, float share)
{
  float margin = roundf (brush->size * share);
  graphene_rect_t bounds;

  graphene_rect_inset_r (&brush->bounds, margin, margin, &bounds);
  return bounds;
}

static void
draw_look (const Brush *brush, TnLook look, TnLayers layers, double opacity)
{
  gtk_snapshot_push_opacity (brush->snapshot, opacity);
  gtk_snapshot_append_texture (brush->snapshot, tn_mines_art_get_texture (brush->art, look, layers),
                               &brush->bounds);
  gtk_snapshot_pop (brush->snapshot);
}

/* Stripes, so that it can be told without colour. They run on from one cell into the next. */
static void
draw_shading (const Brush *brush)
{
  graphene_rect_t area = inset (brush, 0.04F);
  graphene_point_t start = brush->bounds.origin;
  graphene_point_t end = { start.x + brush->size / 6, start.y + brush->size / 6 };
  GdkRGBA stripe = tn_rgba (brush->palette->shading, 0.5F);
  GdkRGBA gap = tn_rgba (brush->palette->shading, 0.12F);
  const GskColorStop stops[] = {
    { 0, stripe }, { 0.36F, stripe }, { 0.46F, gap }, { 0.9F, gap }, { 1, stripe }
  };
  GskRoundedRect clip;

  gtk_snapshot_push_rounded_clip (brush->snapshot,
                                  gsk_rounded_rect_init_from_rect (&clip, &area, brush->radius));
  gtk_snapshot_append_repeating_linear_gradient (brush->snapshot, &area, &start, &end, stops,
                                                 G_N_ELEMENTS (stops));
  gtk_snapshot_pop (brush->snapshot);
}

/* A small copy of a number's shape, in a corner of a cell that the number touches. */
static void
draw_pip (const Brush *brush, gboolean is_boxed)
{
  float side = fmaxf (5, roundf (brush->size * 0.19F));
  float margin = fmaxf (2, roundf (brush->size * 0.09F));
  graphene_rect_t pip =
      GRAPHENE_RECT_INIT (brush->bounds.origin.x + (is_boxed ? brush->size - margin - side : margin),
                          brush->bounds.origin.y + brush->size - margin - side, side, side);
  graphene_rect_t rim;

  graphene_rect_inset_r (&pip, -1, -1, &rim);
  tn_snapshot_fill_rounded (brush->snapshot, &rim, is_boxed ? 0 : side / 2 + 1,
                            tn_rgba (brush->palette->open, 1));
  tn_snapshot_fill_rounded (brush->snapshot, &pip, is_boxed ? 0 : side / 2,
                            tn_rgba (is_boxed ? brush->palette->boxed : brush->palette->circled, 1));
}

static void
draw_shape (const Brush *brush, gboolean is_boxed)
{
  graphene_rect_t bounds = inset (brush, is_boxed ? 0.07F : 0.02F);
  TnRgb colour = is_boxed ? brush->palette->boxed : brush->palette->circled;

  tn_snapshot_outline_rounded (brush->snapshot, &bounds, is_boxed ? 0 : bounds.size.width / 2,
                               fmaxf (2, roundf (brush->size / 14)), tn_rgba (colour, 1));
}

/* The tick of a safe cell that has been revealed moves aside for its number. */
static void
draw_small_tick (const Brush *brush)
{
  float side = roundf (brush->size * 0.36F);

  gtk_snapshot_append_texture (
      brush->snapshot, tn_mines_art_get_texture (brush->art, TN_LOOK_SAFE, TN_LAYER_BOTH),
      &GRAPHENE_RECT_INIT (brush->bounds.origin.x + brush->size - side, brush->bounds.origin.y, side, side));
}

static void
draw_cell (const Brush *brush, TnRoles roles, TnLook look)
{
  if (roles & TN_ROLE_SHADED) {
    draw_shading (brush);
    draw_look (brush, look, TN_LAYER_SYMBOL, 1);
  }

  if ((roles & TN_ROLE_KNOWN_MINE) && look == TN_FACE_COVERED)
    draw_look (brush, TN_FACE_FLAG, TN_LAYER_SYMBOL, GHOST);
  if ((roles & TN_ROLE_KNOWN_MINE) || ((roles & TN_ROLE_MINE) && look == TN_FACE_FLAG))
    tn_snapshot_outline_rounded (brush->snapshot, &brush->bounds, brush->radius,
                                 fmaxf (2, roundf (brush->size / 20)), tn_rgba (brush->palette->flag, 1));
  if (roles & (TN_ROLE_KNOWN_SAFE | TN_ROLE_SUPPOSED_SAFE))
    draw_look (brush, TN_LOOK_SAFE, TN_LAYER_BOTH, GHOST - 0.1);
  if ((roles & TN_ROLE_SAFE) && tn_face_is_open (look))
    draw_small_tick (brush);
  if (roles & TN_ROLE_SUPPOSED_MINE)
    draw_look (brush, TN_FACE_MINE, TN_LAYER_SYMBOL, GHOST);

  if (roles & TN_ROLE_BY_CIRCLED)
    draw_pip (brush, FALSE);
  if (roles & TN_ROLE_BY_BOXED)
    draw_pip (brush, TRUE);
  if (roles & TN_ROLES_OF_NUMBERS)
    draw_shape (brush, (roles & TN_ROLE_BOXED) != 0);
}

void
tn_mines_highlights_snapshot (const TnMinesOverlay *overlay,
                              GtkSnapshot *snapshot,
                              TnMinesArt *art,
                              const TnMinefield *field,
                              const TnMinesViewport *viewport,
                              const graphene_rect_t *visible)
{
  Brush brush = { snapshot, art, tn_mines_palette_get (tn_theme_get ().dark),
                  .size = (float) viewport->cell_size,
                  .radius = (float) tn_mines_art_get_corner_radius (viewport->cell_size) };
  GHashTableIter iter;
  gpointer key;
  gpointer roles;

  if (overlay->roles == NULL)
    return;

  g_hash_table_iter_init (&iter, overlay->roles);
  while (g_hash_table_iter_next (&iter, &key, &roles)) {
    int cell = GPOINTER_TO_INT (key);

    brush.bounds = tn_mines_viewport_get_bounds (viewport, tn_mines_viewport_get_place (viewport, cell));
    if (graphene_rect_intersection (&brush.bounds, visible, NULL))
      draw_cell (&brush, GPOINTER_TO_INT (roles),
                 tn_mines_overlay_get_look (overlay, cell, field->faces[cell]));
  }
}
