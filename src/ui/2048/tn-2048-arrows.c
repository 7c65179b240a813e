/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/2048/tn-2048-arrows.h"

#include <math.h>

#include "ui/2048/tn-2048-board.h"
#include "ui/widgets/tn-drawing.h"
#include "ui/widgets/tn-theme.h"

#define BEST_COLOUR 0x1c71d8
#define CLOSE_COLOUR 0x5e5c64
#define WARNING_COLOUR 0xc01c28
#define PAPER_COLOUR 0xffffff
#define RIM_COLOUR 0x241f31

/* The share of a tile that is blank above its number, and again below. */
#define BLANK 0.31f

/* On small tiles an arrow may stand out of the board by this much, so that it stays easy to see. */
#define OVERHANG 5
#define LEAST_DEPTH 24
#define MOST_DEPTH 40
#define LENGTH_PER_DEPTH 1.7f

/* The best move's arrow is the largest, however risky the move. */
#define OTHERS_SCALE 0.8f

Tn2048Arrows
tn_2048_arrows_for (const Tn2048Explanation *explanation)
{
  const Tn2048Advice *advice = &explanation->advice;
  Tn2048Arrows arrows = { .ringed_cells = explanation->reason.cells };

  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++) {
    gboolean is_close = advice->moves[direction].grade == TN_GRADE_CLOSE;
    gboolean is_hint = explanation->played == TN_N_DIRECTIONS;

    if (direction == advice->best)
      arrows.styles[direction] = TN_ARROW_BEST;
    else if (direction == explanation->played)
      arrows.styles[direction] = is_close ? TN_ARROW_CLOSE : TN_ARROW_WARNING;
    else if (direction == explanation->reason.worse || (is_hint && advice->moves[direction].sudden_death > 0))
      arrows.styles[direction] = TN_ARROW_WARNING;
    else if (is_hint && is_close)
      arrows.styles[direction] = TN_ARROW_CLOSE;
  }

  return arrows;
}

/* A number is wide but low. So there is room along the top and the bottom, and between rows at the sides. */
graphene_rect_t
tn_2048_arrows_get_bounds (const Tn2048Metrics *metrics, TnDirection direction)
{
  float room = metrics->gap + BLANK * metrics->tile;
  float overhang = CLAMP (LEAST_DEPTH - room, 0, OVERHANG);
  float depth = fminf (room + overhang, MOST_DEPTH);
  float length = LENGTH_PER_DEPTH * depth;
  float far = metrics->side + overhang - depth;
  int n_rows_above = metrics->size / 2;
  float between_rows = (float) n_rows_above * (metrics->tile + metrics->gap) + metrics->gap / 2;

  if (direction == TN_DIRECTION_UP || direction == TN_DIRECTION_DOWN)
    return GRAPHENE_RECT_INIT ((metrics->side - length) / 2, direction == TN_DIRECTION_UP ? -overhang : far,
                               length, depth);

  length = fminf (length, metrics->gap + 2 * BLANK * metrics->tile);
  return GRAPHENE_RECT_INIT (direction == TN_DIRECTION_LEFT ? -overhang : far, between_rows - length / 2,
                             depth, length);
}

/* It has a light rim and a dark one, to stand out from a tile of any colour. */
static void
snapshot_plate (GtkSnapshot *snapshot, graphene_rect_t bounds, TnArrowStyle style)
{
  TnRgb colour = style == TN_ARROW_BEST ? BEST_COLOUR : CLOSE_COLOUR;
  gboolean is_hollow = style == TN_ARROW_WARNING;
  const GdkRGBA layers[] = { tn_rgba (is_hollow ? WARNING_COLOUR : RIM_COLOUR, is_hollow ? 1 : 0.45f),
                             tn_rgba (is_hollow ? WARNING_COLOUR : PAPER_COLOUR, 1),
                             tn_rgba (is_hollow ? PAPER_COLOUR : colour, 1) };

  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++) {
    float half = fminf (bounds.size.width, bounds.size.height) / 2;

    tn_snapshot_fill_rounded (snapshot, &bounds, is_hollow ? half / 4 : half, layers[i]);
    graphene_rect_inset (&bounds, i == 0 ? 1 : 1.5f, i == 0 ? 1 : 1.5f);
  }
}

static void
snapshot_arrow (GtkSnapshot *snapshot, const graphene_rect_t *bounds, TnDirection direction, TnRgb colour)
{
  TnPlace step = tn_direction_get_step (direction);
  float depth = fminf (bounds->size.width, bounds->size.height);
  float x = 0.23f * depth * (float) step.column;
  float y = 0.23f * depth * (float) step.row;
  GskPathBuilder *builder = gsk_path_builder_new ();
  GskStroke *stroke = gsk_stroke_new (fmaxf (depth / 11, 1.5f));
  GdkRGBA ink = tn_rgba (colour, 1);
  g_autoptr (GskPath) path = NULL;
  graphene_point_t centre;

  graphene_rect_get_center (bounds, &centre);
  gsk_path_builder_move_to (builder, centre.x - x, centre.y - y);
  gsk_path_builder_line_to (builder, centre.x + x, centre.y + y);
  gsk_path_builder_move_to (builder, centre.x - y, centre.y + x);
  gsk_path_builder_line_to (builder, centre.x + x, centre.y + y);
  gsk_path_builder_line_to (builder, centre.x + y, centre.y - x);
  path = gsk_path_builder_free_to_path (builder);

  gsk_stroke_set_line_cap (stroke, GSK_LINE_CAP_ROUND);
  gsk_stroke_set_line_join (stroke, GSK_LINE_JOIN_ROUND);
  gtk_snapshot_append_stroke (snapshot, path, stroke, &ink);
  gsk_stroke_free (stroke);
}

static void
snapshot_ring (GtkSnapshot *snapshot, const Tn2048Metrics *metrics, int cell)
{
  graphene_rect_t bounds = tn_2048_metrics_get_bounds (metrics, cell);
  float width = fmaxf (2, roundf (metrics->gap / 2));
  float radius = tn_2048_metrics_get_radius (metrics) + width;

  graphene_rect_inset (&bounds, -width, -width);
  tn_snapshot_outline_rounded (snapshot, &bounds, radius, width + ceilf (width / 3),
                               tn_rgba (PAPER_COLOUR, 1));
  tn_snapshot_outline_rounded (snapshot, &bounds, radius, width, tn_rgba (BEST_COLOUR, 1));
}

void
tn_2048_arrows_snapshot (const Tn2048Arrows *arrows, GtkSnapshot *snapshot, const Tn2048Metrics *metrics)
{
  for (int cell = 0; cell < metrics->size * metrics->size; cell++)
    if (arrows->ringed_cells & tn_2048_cell_bit (cell))
      snapshot_ring (snapshot, metrics, cell);

  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++) {
    TnArrowStyle style = arrows->styles[direction];
    graphene_rect_t bounds = tn_2048_arrows_get_bounds (metrics, direction);
    float shrink = style == TN_ARROW_BEST ? 0 : (1 - OTHERS_SCALE) / 2;

    if (style == TN_ARROW_NONE)
      continue;

    graphene_rect_inset (&bounds, shrink * bounds.size.width, shrink * bounds.size.height);
    snapshot_plate (snapshot, bounds, style);
    snapshot_arrow (snapshot, &bounds, direction, style == TN_ARROW_WARNING ? WARNING_COLOUR : PAPER_COLOUR);
  }
}
