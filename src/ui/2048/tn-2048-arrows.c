/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/2048/tn-2048-arrows.h"

#include "ui/2048/tn-2048-board.h"
#include "ui/widgets/tn-drawing.h"
#include "ui/widgets/tn-theme.h"

#define BEST_COLOUR 0x1c71d8
#define OTHER_COLOUR 0x5e5c64
#define DANGER_COLOUR 0xc01c28
#define INK_COLOUR 0xffffff
#define RIM_COLOUR 0x241f31

/* However poor its move, a warning must be large enough to notice. */
#define LEAST_WARNING_SHARE 0.68f

static graphene_rect_t
get_bounds (const graphene_rect_t *tray, const Tn2048Advice *advice, TnDirection direction)
{
  static const float shares[] = {
    [TN_GRADE_POOR] = 0.45f, [TN_GRADE_WORSE] = 0.57f, [TN_GRADE_CLOSE] = 0.72f, [TN_GRADE_BEST] = 1
  };
  TnPlace step = tn_direction_get_step (direction);
  float least = advice->moves[direction].sudden_death > 0 ? LEAST_WARNING_SHARE : 0;
  float side = MAX (shares[advice->moves[direction].grade], least) * CLAMP (tray->size.width / 7.5f, 36, 72);
  float reach = (tray->size.width - side) / 2;

  return GRAPHENE_RECT_INIT (tray->origin.x + reach * (float) (1 + step.column),
                             tray->origin.y + reach * (float) (1 + step.row), side, side);
}

/* It has a light rim and a dark one, to stand out from a tile of any colour. */
static void
snapshot_plate (GtkSnapshot *snapshot, float radius, gboolean is_diamond, TnRgb colour)
{
  const GdkRGBA layers[] = { tn_rgba (RIM_COLOUR, 0.45f), tn_rgba (INK_COLOUR, 1), tn_rgba (colour, 1) };
  static const float insets[] = { 0, 1, 3 };

  gtk_snapshot_save (snapshot);
  if (is_diamond)
    gtk_snapshot_rotate (snapshot, 45);
  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++) {
    float half = (is_diamond ? 0.88f * radius : radius) - insets[i];

    tn_snapshot_fill_rounded (snapshot, &GRAPHENE_RECT_INIT (-half, -half, 2 * half, 2 * half),
                              is_diamond ? half / 3 : half, layers[i]);
  }
  gtk_snapshot_restore (snapshot);
}

static void
snapshot_arrow (GtkSnapshot *snapshot, float radius, TnDirection direction)
{
  TnPlace step = tn_direction_get_step (direction);
  float x = 0.42f * (radius - 2) * (float) step.column;
  float y = 0.42f * (radius - 2) * (float) step.row;
  GskPathBuilder *builder = gsk_path_builder_new ();
  GskStroke *stroke = gsk_stroke_new (MAX (radius / 6, 1.5f));
  GdkRGBA ink = tn_rgba (INK_COLOUR, 1);
  g_autoptr (GskPath) path = NULL;

  gsk_path_builder_move_to (builder, -x, -y);
  gsk_path_builder_line_to (builder, x, y);
  gsk_path_builder_move_to (builder, -y, x);
  gsk_path_builder_line_to (builder, x, y);
  gsk_path_builder_line_to (builder, y, -x);
  path = gsk_path_builder_free_to_path (builder);

  gsk_stroke_set_line_cap (stroke, GSK_LINE_CAP_ROUND);
  gsk_stroke_set_line_join (stroke, GSK_LINE_JOIN_ROUND);
  gtk_snapshot_append_stroke (snapshot, path, stroke, &ink);
  gsk_stroke_free (stroke);
}

void
tn_2048_arrows_snapshot (GtkSnapshot *snapshot, const graphene_rect_t *tray, const Tn2048Advice *advice)
{
  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++) {
    graphene_rect_t bounds = get_bounds (tray, advice, direction);
    gboolean is_risky = advice->moves[direction].sudden_death > 0;
    TnRgb colour = direction == advice->best ? BEST_COLOUR : OTHER_COLOUR;
    graphene_point_t centre;

    if (advice->moves[direction].grade == TN_GRADE_ILLEGAL)
      continue;

    graphene_rect_get_center (&bounds, &centre);
    gtk_snapshot_save (snapshot);
    gtk_snapshot_translate (snapshot, &centre);
    snapshot_plate (snapshot, bounds.size.width / 2, is_risky, is_risky ? DANGER_COLOUR : colour);
    snapshot_arrow (snapshot, bounds.size.width / 2, direction);
    gtk_snapshot_restore (snapshot);
  }
}

int
tn_2048_arrows_weigh (const graphene_rect_t *tray, const Tn2048Advice *advice, const graphene_rect_t *area)
{
  int weight = 0;

  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++) {
    graphene_rect_t bounds = get_bounds (tray, advice, direction);

    if (graphene_rect_intersection (&bounds, area, NULL))
      weight += (int) advice->moves[direction].grade;
  }

  return weight;
}
