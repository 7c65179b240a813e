/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/replay/tn-mines-replay-board.h"

#include <glib/gi18n.h>

#include "mines/explain/tn-mines-review.h"
#include "mines/tn-mines-timeline.h"
#include "ui/mines/tn-mines-labels.h"
#include "ui/mines/tn-mines-zoom.h"
#include "ui/mines/tn-stage-text.h"

struct _TnMinesReplayBoard {
  TnReplayBoard parent_instance;

  TnMinesTimeline *timeline;
  TnMinesBoard *board;
};

G_DEFINE_FINAL_TYPE (TnMinesReplayBoard, tn_mines_replay_board, TN_TYPE_REPLAY_BOARD)

static const TnMinefield *
get_field (TnReplayBoard *replay)
{
  return tn_mines_timeline_get_field (TN_MINES_REPLAY_BOARD (replay)->timeline);
}

static const TnMinesMove *
get_move (TnReplayBoard *replay, guint move)
{
  return &g_array_index (tn_replay_board_get_file (replay)->mines->moves, TnMinesMove, move);
}

static TnBoard *
tn_mines_replay_board_get_board (TnReplayBoard *replay)
{
  return TN_BOARD (TN_MINES_REPLAY_BOARD (replay)->board);
}

static char *
tn_mines_replay_board_name_board (TnReplayBoard *replay)
{
  return tn_describe_mines_setup (&get_field (replay)->setup);
}

static guint
tn_mines_replay_board_count_moves (TnReplayBoard *replay)
{
  return tn_replay_board_get_file (replay)->mines->moves->len;
}

static gint64
tn_mines_replay_board_get_time (TnReplayBoard *replay, guint move)
{
  return get_move (replay, move)->time_ms;
}

static gint64
tn_mines_replay_board_get_figure (TnReplayBoard *replay)
{
  return tn_minefield_count_mines_left (get_field (replay));
}

static gboolean
tn_mines_replay_board_is_over (TnReplayBoard *replay)
{
  return tn_minefield_is_over (get_field (replay));
}

static void
point_at_last_move (TnReplayBoard *replay)
{
  guint position = tn_replay_board_get_position (replay);

  tn_mines_board_point_at (TN_MINES_REPLAY_BOARD (replay)->board,
                           position > 0 ? get_move (replay, position - 1)->cell : TN_NO_CELL);
}

static void
tn_mines_replay_board_seek (TnReplayBoard *replay, guint position)
{
  tn_mines_timeline_seek (TN_MINES_REPLAY_BOARD (replay)->timeline, position);
  point_at_last_move (replay);
}

static char *
tn_mines_replay_board_step (TnReplayBoard *replay)
{
  TnMinesReplayBoard *self = TN_MINES_REPLAY_BOARD (replay);
  TnMinesStep step = tn_mines_timeline_step (self->timeline);

  point_at_last_move (replay);
  tn_mines_board_show_step (self->board, &step);
  return tn_describe_watched_step (get_field (replay), &step, tn_mines_board_get_viewport (self->board));
}

static gpointer
tn_mines_replay_board_review (const TnGameFile *file, guint *n_done, GCancellable *cancellable)
{
  return tn_mines_review (file->mines, n_done, cancellable);
}

static char *
tn_mines_replay_board_summarize (gconstpointer data, GArray *moments)
{
  const TnMinesReview *review = data;

  for (guint i = 0; i < review->risks->len; i++) {
    const TnMinesRisk *risk = &g_array_index (review->risks, TnMinesRisk, i);
    TnMoment moment = { risk->move, risk->verdict->kind != TN_VERDICT_FORCED_GUESS };

    g_array_append_val (moments, moment);
  }

  return tn_mines_word_review (review);
}

static TnJudgement
tn_mines_replay_board_judge (TnReplayBoard *replay, gconstpointer data, guint moment)
{
  TnMinesBoard *board = TN_MINES_REPLAY_BOARD (replay)->board;
  const TnMinesReview *review = data;
  const TnMinesRisk *risk;

  if (review == NULL) {
    tn_mines_board_show_stage (board, NULL);
    point_at_last_move (replay);
    return (TnJudgement) { 0 };
  }

  risk = &g_array_index (review->risks, TnMinesRisk, moment);
  tn_mines_board_point_at (board, risk->cell);
  tn_mines_board_show_stage (board, risk->verdict->stage);
  return (TnJudgement) { .markup = tn_stage_to_markup (risk->verdict->stage) };
}

static void
tn_mines_replay_board_finalize (GObject *object)
{
  tn_mines_timeline_free (TN_MINES_REPLAY_BOARD (object)->timeline);

  G_OBJECT_CLASS (tn_mines_replay_board_parent_class)->finalize (object);
}

static void
tn_mines_replay_board_class_init (TnMinesReplayBoardClass *klass)
{
  TnReplayBoardClass *replay_class = TN_REPLAY_BOARD_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tn_mines_replay_board_finalize;

  replay_class->figure_caption = N_ ("Mines");
  replay_class->previous_moment_name = N_ ("Previous Guess or Mistake");
  replay_class->next_moment_name = N_ ("Next Guess or Mistake");
  replay_class->shortest_wait_ms = 10;
  replay_class->get_board = tn_mines_replay_board_get_board;
  replay_class->name_board = tn_mines_replay_board_name_board;
  replay_class->count_moves = tn_mines_replay_board_count_moves;
  replay_class->get_time = tn_mines_replay_board_get_time;
  replay_class->get_figure = tn_mines_replay_board_get_figure;
  replay_class->is_over = tn_mines_replay_board_is_over;
  replay_class->seek = tn_mines_replay_board_seek;
  replay_class->step = tn_mines_replay_board_step;
  replay_class->review = tn_mines_replay_board_review;
  replay_class->free_review = (GDestroyNotify) tn_mines_review_free;
  replay_class->summarize = tn_mines_replay_board_summarize;
  replay_class->judge = tn_mines_replay_board_judge;
}

static void
tn_mines_replay_board_init (TnMinesReplayBoard *self)
{
  GtkWidget *scroller = gtk_scrolled_window_new ();

  self->board = g_object_new (TN_TYPE_MINES_BOARD, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->board), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Minefield"), -1);
  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (scroller), GTK_WIDGET (self->board));
  gtk_widget_set_focusable (scroller, FALSE);
  gtk_widget_set_direction (scroller, GTK_TEXT_DIR_LTR);
  adw_bin_set_child (ADW_BIN (self), scroller);
}

TnReplayBoard *
tn_mines_replay_board_new (TnGameFile *file)
{
  TnMinesReplayBoard *self = tn_replay_board_new (TN_TYPE_MINES_REPLAY_BOARD, file);

  self->timeline = tn_mines_timeline_new (file->mines);
  tn_mines_board_watch (self->board, tn_mines_timeline_get_field (self->timeline));
  tn_mines_zoom_attach (self->board);
  return TN_REPLAY_BOARD (self);
}
