/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/2048/tn-2048-board.h"

#include <glib/gi18n.h>
#include <math.h>

#include "2048/explain/tn-2048-sentences.h"
#include "ui/2048/tn-2048-arrows.h"
#include "ui/2048/tn-2048-art.h"
#include "ui/2048/tn-2048-celebration.h"
#include "ui/2048/tn-2048-demonstration.h"
#include "ui/2048/tn-2048-labels.h"
#include "ui/2048/tn-2048-motion.h"
#include "ui/widgets/tn-announce.h"
#include "ui/widgets/tn-drawing.h"

#define NUDGE_MS 160
#define NUDGE_DISTANCE 5

struct _Tn2048Board {
  TnBoard parent_instance;

  Tn2048Game *game; /* NULL in a replay. */
  const Tn2048Grid *grid;
  Tn2048Metrics metrics;
  graphene_point_t corner;
  Tn2048Art *art;
  Tn2048Celebration *celebration;
  Tn2048Arrows arrows;
  Tn2048Demonstration *demonstration;
  TnAutoplay autoplay;

  /* What is being animated: the last step, or a refused move in its direction. */
  Tn2048Step step;
  gboolean refused;
};

G_DEFINE_FINAL_TYPE (Tn2048Board, tn_2048_board, TN_TYPE_BOARD)

TnPlace
tn_direction_get_step (TnDirection direction)
{
  static const TnPlace steps[] = {
    [TN_DIRECTION_UP] = { 0, -1 },
    [TN_DIRECTION_DOWN] = { 0, 1 },
    [TN_DIRECTION_LEFT] = { -1, 0 },
    [TN_DIRECTION_RIGHT] = { 1, 0 },
  };

  return steps[direction];
}

static Tn2048Metrics
fit_metrics (Tn2048Board *self, int width, int height)
{
  return tn_2048_metrics_fit (self->grid->size, MIN (width, height), tn_get_device_scale (GTK_WIDGET (self)));
}

static void
tn_2048_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  Tn2048Board *self = TN_2048_BOARD (widget);
  double x;
  double y;

  self->metrics = fit_metrics (self, width, height);
  x = (width - (double) self->metrics.side) / 2;
  y = (height - (double) self->metrics.side) / 2;
  tn_snap_to_device_pixels (widget, &x, &y);
  self->corner = GRAPHENE_POINT_INIT ((float) x, (float) y);
}

static void
snapshot_tile (Tn2048Board *self, GtkSnapshot *snapshot, const TnTilePose *pose)
{
  graphene_rect_t from = tn_2048_metrics_get_bounds (&self->metrics, pose->from);
  graphene_rect_t to = tn_2048_metrics_get_bounds (&self->metrics, pose->to);
  graphene_rect_t bounds;

  if (pose->scale < 0.02)
    return;

  graphene_rect_interpolate (&from, &to, pose->travelled, &bounds);
  tn_snapshot_save_placed (snapshot, &bounds, pose->scale);
  gtk_snapshot_append_node (snapshot, tn_2048_art_get_tile (self->art, pose->exponent));
  gtk_snapshot_restore (snapshot);
}

static void
nudge (GtkSnapshot *snapshot, TnDirection direction, double time_ms)
{
  TnPlace step = tn_direction_get_step (direction);
  double distance = round (NUDGE_DISTANCE * sin (G_PI * time_ms / NUDGE_MS));

  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT ((float) (step.column * distance), (float) (step.row * distance)));
}

/* A demonstration points out each move and the tile that follows it. */
static Tn2048Arrows
get_arrows (Tn2048Board *self)
{
  Tn2048Arrows arrows = { 0 };

  if (self->demonstration == NULL)
    return self->arrows;

  if (self->step.kind == TN_2048_STEP_MOVE) {
    arrows.styles[self->step.move.direction] = TN_ARROW_WARNING;
    arrows.ringed_cells = tn_2048_cell_bit (self->step.move.spawn.cell);
  }

  return arrows;
}

static void
tn_2048_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  Tn2048Board *self = TN_2048_BOARD (widget);
  const Tn2048Grid *grid =
      self->demonstration != NULL ? tn_2048_demonstration_get_grid (self->demonstration) : self->grid;
  Tn2048Arrows arrows = get_arrows (self);
  TnTilePose poses[TN_MAX_POSES];
  double time_ms;
  gboolean animating = tn_board_get_animation_time (TN_BOARD (self), &time_ms);
  int n_poses =
      tn_2048_motion_get_poses (grid, animating && !self->refused ? &self->step : NULL, time_ms, poses);

  if (self->art == NULL || !tn_2048_art_is_current (self->art, &self->metrics)) {
    g_clear_pointer (&self->art, tn_2048_art_free);
    self->art = tn_2048_art_new (widget, &self->metrics);
  }

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &self->corner);
  if (animating && self->refused)
    nudge (snapshot, self->step.move.direction, time_ms);
  gtk_snapshot_append_node (snapshot, tn_2048_art_get_tray (self->art));
  for (int i = 0; i < n_poses; i++)
    snapshot_tile (self, snapshot, &poses[i]);
  tn_2048_celebration_snapshot (self->celebration, snapshot, self->art, &self->metrics);
  tn_2048_arrows_snapshot (&arrows, snapshot, &self->metrics);
  gtk_snapshot_restore (snapshot);

  tn_board_snapshot_cursor (TN_BOARD (self), snapshot, tn_2048_metrics_get_radius (&self->metrics));
}

static void
moved_cb (Tn2048Board *self, const Tn2048Step *step)
{
  g_autofree char *description = NULL;

  if (self->autoplay == TN_AUTOPLAY_FLAT_OUT) {
    gtk_widget_queue_draw (GTK_WIDGET (self));
    return;
  }

  tn_2048_board_show_step (self, step);

  /* At the end of a game, the result is being read out. */
  if (self->autoplay != TN_AUTOPLAY_OFF || tn_2048_game_get_state (self->game) != TN_2048_PLAYING)
    return;

  description = tn_describe_2048_step (self->grid, step);
  tn_announce (GTK_WIDGET (self), description);
}

static void
refused_cb (Tn2048Board *self, TnDirection direction)
{
  double time_ms;

  tn_announce (GTK_WIDGET (self), tn_describe_refusal (direction));

  /* A nudge is not worth cutting a real move short for. */
  if (tn_board_get_animation_time (TN_BOARD (self), &time_ms) || self->demonstration != NULL)
    return;

  self->step.move.direction = direction;
  self->refused = TRUE;
  tn_board_animate (TN_BOARD (self), NUDGE_MS);
}

static int
get_cell_state (GtkWidget *widget, TnPlace place)
{
  const Tn2048Grid *grid = TN_2048_BOARD (widget)->grid;

  return grid->cells[place.row * grid->size + place.column];
}

static graphene_rect_t
get_place_bounds (GtkWidget *widget, TnPlace place)
{
  Tn2048Board *self = TN_2048_BOARD (widget);
  graphene_rect_t bounds =
      tn_2048_metrics_get_bounds (&self->metrics, place.row * self->metrics.size + place.column);

  return *graphene_rect_offset (&bounds, self->corner.x, self->corner.y);
}

static graphene_size_t
tn_2048_board_get_size_in (TnBoard *board, int width, int height)
{
  float side = fit_metrics (TN_2048_BOARD (board), width, height).side;

  return GRAPHENE_SIZE_INIT (side, side);
}

static void
tn_2048_board_finalize (GObject *object)
{
  Tn2048Board *self = TN_2048_BOARD (object);

  g_clear_pointer (&self->art, tn_2048_art_free);
  g_clear_pointer (&self->demonstration, tn_2048_demonstration_free);
  g_clear_pointer (&self->celebration, tn_2048_celebration_free);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (tn_2048_board_parent_class)->finalize (object);
}

static void
tn_2048_board_class_init (Tn2048BoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  TnBoardClass *board_class = TN_BOARD_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tn_2048_board_finalize;
  widget_class->size_allocate = tn_2048_board_size_allocate;
  widget_class->snapshot = tn_2048_board_snapshot;
  board_class->cells = (TnCellSource) { get_cell_state, tn_describe_tile, get_place_bounds };
  board_class->get_size_in = tn_2048_board_get_size_in;
}

static void
tn_2048_board_init (Tn2048Board *self)
{
  self->celebration = tn_2048_celebration_new (GTK_WIDGET (self));
}

void
tn_2048_board_set_game (Tn2048Board *self, Tn2048Game *game)
{
  g_return_if_fail (TN_IS_2048_BOARD (self));

  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);

  g_set_object (&self->game, game);
  g_signal_connect_object (game, "moved", G_CALLBACK (moved_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "refused", G_CALLBACK (refused_cb), self, G_CONNECT_SWAPPED);

  tn_2048_board_watch (self, tn_2048_game_get_grid (game));
}

Tn2048Celebration *
tn_2048_board_get_celebration (Tn2048Board *self)
{
  return self->celebration;
}

void
tn_2048_board_watch (Tn2048Board *self, const Tn2048Grid *grid)
{
  GtkWidget *widget = GTK_WIDGET (self);

  tn_2048_board_demonstrate (self, NULL);
  self->grid = grid;
  tn_2048_board_size_allocate (widget, gtk_widget_get_width (widget), gtk_widget_get_height (widget), -1);
  tn_board_set_grid (TN_BOARD (self), grid->size, grid->size, (TnPlace) { 0, 0 });
}

static void
animate_step (Tn2048Board *self, const Tn2048Step *step)
{
  self->step = *step;
  self->refused = FALSE;
  tn_board_animate (TN_BOARD (self), tn_2048_motion_get_duration (step));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
tn_2048_board_show_step (Tn2048Board *self, const Tn2048Step *step)
{
  tn_2048_board_demonstrate (self, NULL);
  animate_step (self, step);
  tn_board_put_cursor_away (TN_BOARD (self));
  tn_board_refresh_cells (TN_BOARD (self));
}

void
tn_2048_board_show_explanation (Tn2048Board *self, const Tn2048Explanation *explanation)
{
  g_return_if_fail (TN_IS_2048_BOARD (self));

  tn_2048_board_demonstrate (self, NULL);
  self->arrows = explanation != NULL ? tn_2048_arrows_for (explanation) : (Tn2048Arrows) { 0 };
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
demonstration_stepped_cb (gpointer data, const Tn2048Step *step)
{
  Tn2048Board *self = data;
  g_autofree char *effect = NULL;
  g_autofree char *speech = NULL;

  if (step == NULL) {
    tn_2048_board_demonstrate (self, NULL);
    tn_announce (GTK_WIDGET (self), _ ("The board is back as it was"));
    return;
  }

  animate_step (self, step);
  if (step->kind == TN_2048_STEP_UNDO)
    return;

  effect = tn_describe_2048_step (self->grid, step);
  speech = g_strjoin ("\n", tn_2048_word_direction (step->move.direction), effect, NULL);
  tn_announce (GTK_WIDGET (self), speech);
}

void
tn_2048_board_demonstrate (Tn2048Board *self, const Tn2048Line *line)
{
  g_return_if_fail (TN_IS_2048_BOARD (self));

  if (line == NULL && self->demonstration == NULL)
    return;

  g_clear_pointer (&self->demonstration, tn_2048_demonstration_free);
  if (line != NULL)
    self->demonstration = tn_2048_demonstration_new (self->grid, line, demonstration_stepped_cb, self);

  self->step.kind = TN_2048_STEP_UNDO; /* Nothing is pointed out before the first step. */
  tn_board_animate (TN_BOARD (self), 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
tn_2048_board_set_autoplay (Tn2048Board *self, TnAutoplay autoplay)
{
  g_return_if_fail (TN_IS_2048_BOARD (self));

  self->autoplay = autoplay;
  if (autoplay == TN_AUTOPLAY_FLAT_OUT) {
    tn_board_animate (TN_BOARD (self), 0);
    tn_board_put_cursor_away (TN_BOARD (self));
  }
}
