/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/mines/tn-mines-loupe.h"

#include <math.h>

#include "ui/widgets/tn-drawing.h"

#define FINGER_RADIUS 36
#define PICTURE_SIDE 48
#define RIM 3

/* Above the finger or, at the top of the board, on the side with more room. */
static graphene_rect_t
place_picture (GtkWidget *board, graphene_point_t centre, float clearance)
{
  float half = PICTURE_SIDE / 2.0F;
  float width = (float) gtk_widget_get_width (board);
  float reach = clearance + half + 2 * RIM;

  if (centre.y - reach >= half + RIM)
    centre.y -= reach;
  else
    centre.x += centre.x < width / 2 ? reach : -reach;

  return GRAPHENE_RECT_INIT (roundf (fmaxf (RIM, fminf (centre.x - half, width - PICTURE_SIDE - RIM))),
                             roundf (fmaxf (RIM, centre.y - half)), PICTURE_SIDE, PICTURE_SIDE);
}

void
tn_mines_loupe_snapshot (GtkWidget *board, GtkSnapshot *snapshot, const graphene_rect_t *cell, TnLook look)
{
  TnMinesArt *art = tn_mines_art_new (board, (int) round (PICTURE_SIDE * tn_get_device_scale (board)));
  float radius = fmaxf (FINGER_RADIUS, cell->size.width * 0.8F);
  g_autoptr (GdkRGBA) accent = adw_style_manager_get_accent_color_rgba (adw_style_manager_get_default ());
  graphene_point_t centre;
  graphene_rect_t picture;
  graphene_rect_t frame;

  graphene_rect_get_center (cell, &centre);
  tn_snapshot_outline_rounded (
      snapshot, &GRAPHENE_RECT_INIT (centre.x - radius, centre.y - radius, 2 * radius, 2 * radius), radius,
      RIM, *accent);

  picture = place_picture (board, centre, radius);
  graphene_rect_inset_r (&picture, -RIM, -RIM, &frame);
  tn_snapshot_fill_rounded (snapshot, &frame, (float) tn_mines_art_get_corner_radius (PICTURE_SIDE) + RIM,
                            *accent);
  gtk_snapshot_append_texture (snapshot, tn_mines_art_get_texture (art, look, TN_LAYER_BOTH), &picture);
  tn_mines_art_free (art);
}

/* Dark with a light rim, so that it stands out on any cell. */
void
tn_mines_loupe_snapshot_ring (GtkSnapshot *snapshot, const graphene_rect_t *cell)
{
  float width = CLAMP (cell->size.width / 14, 2, 4);
  graphene_rect_t ring;

  graphene_rect_inset_r (cell, -width - 1, -width - 1, &ring);
  tn_snapshot_outline_rounded (snapshot, &ring, ring.size.width / 2, width + 2, tn_rgba (0xffffff, 1));
  graphene_rect_inset (&ring, 1, 1);
  tn_snapshot_outline_rounded (snapshot, &ring, ring.size.width / 2, width, tn_rgba (0x241f31, 1));
}
