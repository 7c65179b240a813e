/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/replay/tn-2048-replay-board.h"

#include <glib/gi18n.h>

#include "2048/exact/tn-exact-cache.h"
#include "2048/explain/tn-2048-sentences.h"
#include "2048/tn-2048-timeline.h"
#include "ui/2048/tn-2048-board.h"
#include "ui/2048/tn-2048-labels.h"
#include "ui/widgets/tn-format.h"

struct _Tn2048ReplayBoard {
  TnReplayBoard parent_instance;

  Tn2048Timeline *timeline;
  Tn2048Board *board;
  Tn2048Line line; /* What goes wrong in the last judgement. */
};

G_DEFINE_FINAL_TYPE (Tn2048ReplayBoard, tn_2048_replay_board, TN_TYPE_REPLAY_BOARD)

static const Tn2048Position *
get_position (TnReplayBoard *replay)
{
  return tn_2048_timeline_get_position (TN_2048_REPLAY_BOARD (replay)->timeline);
}

static TnBoard *
tn_2048_replay_board_get_board (TnReplayBoard *replay)
{
  return TN_BOARD (TN_2048_REPLAY_BOARD (replay)->board);
}

static char *
tn_2048_replay_board_name_board (TnReplayBoard *replay)
{
  return tn_format_size (get_position (replay)->grid.size, get_position (replay)->grid.size);
}

static guint
tn_2048_replay_board_count_moves (TnReplayBoard *replay)
{
  return tn_replay_board_get_file (replay)->tiles->n_played;
}

static gint64
tn_2048_replay_board_get_time (TnReplayBoard *replay, guint move)
{
  return g_array_index (tn_replay_board_get_file (replay)->tiles->moves, Tn2048Move, move).time_ms;
}

static gint64
tn_2048_replay_board_get_figure (TnReplayBoard *replay)
{
  return get_position (replay)->score;
}

static gboolean
tn_2048_replay_board_is_over (TnReplayBoard *replay)
{
  return !tn_2048_grid_can_move (&get_position (replay)->grid);
}

static void
tn_2048_replay_board_seek (TnReplayBoard *replay, guint position)
{
  tn_2048_timeline_seek (TN_2048_REPLAY_BOARD (replay)->timeline, position);
  tn_board_put_cursor_away (tn_2048_replay_board_get_board (replay));
}

static char *
tn_2048_replay_board_step (TnReplayBoard *replay)
{
  Tn2048ReplayBoard *self = TN_2048_REPLAY_BOARD (replay);
  Tn2048Step step = tn_2048_timeline_step (self->timeline);
  g_autofree char *effect = tn_describe_2048_step (&get_position (replay)->grid, &step);

  tn_2048_board_show_step (self->board, &step);
  return g_strjoin ("\n", tn_describe_played_move (step.move.direction), effect, NULL);
}

static gpointer
tn_2048_replay_board_review (const TnGameFile *file, guint *n_done, GCancellable *cancellable)
{
  const TnExactTable *table = NULL;

  /* If the table is not ready yet, this review uses the search. */
  if (tn_exact_3x3_covers (&file->tiles->start.grid))
    table = tn_exact_3x3_wait_briefly ();

  return tn_2048_review (file->tiles, table, n_done, cancellable);
}

static char *
tn_2048_replay_board_summarize (gconstpointer data, GArray *moments)
{
  const Tn2048Review *review = data;

  for (guint i = 0; i < review->marks->len; i++) {
    guint move = g_array_index (review->marks, guint, i);
    TnMoment moment = { move, TRUE, (int) move == review->turning_point };

    g_array_append_val (moments, moment);
  }

  return tn_2048_word_review (review);
}

static TnJudgement
tn_2048_replay_board_judge (TnReplayBoard *replay, gconstpointer data, guint moment)
{
  Tn2048ReplayBoard *self = TN_2048_REPLAY_BOARD (replay);
  guint move = tn_replay_board_get_position (replay);
  const Tn2048Review *review = data;
  Tn2048Explanation explanation;

  self->line.n_moves = 0;
  if (review == NULL) {
    tn_2048_board_show_explanation (self->board, NULL);
    return (TnJudgement) { 0 };
  }

  tn_2048_review_explain (review, move, &explanation);
  tn_2048_board_show_explanation (self->board, &explanation);
  if (explanation.reason.kind != TN_NO_REASON)
    self->line = tn_2048_demonstrate (&explanation.facts, explanation.reason.worse, explanation.reason.kind);

  return (TnJudgement) { tn_2048_word_verdict (review, move, &explanation),
                         tn_2048_word_move (review, move, &explanation), NULL,
                         tn_2048_word_chances (&explanation), self->line.n_moves > 0 };
}

static void
tn_2048_replay_board_demonstrate (TnReplayBoard *replay)
{
  Tn2048ReplayBoard *self = TN_2048_REPLAY_BOARD (replay);

  if (self->line.n_moves > 0)
    tn_2048_board_demonstrate (self->board, &self->line);
}

static void
tn_2048_replay_board_list_evaluations (gconstpointer data, GArray *evaluations)
{
  const Tn2048Review *review = data;

  for (guint move = 0; move < review->n_moves; move++) {
    float evaluation = (float) review->moves[move].standing;

    g_array_append_val (evaluations, evaluation);
  }

  if (review->is_over)
    g_array_append_vals (evaluations, &(float) { 0 }, 1);
}

static void
tn_2048_replay_board_finalize (GObject *object)
{
  tn_2048_timeline_free (TN_2048_REPLAY_BOARD (object)->timeline);

  G_OBJECT_CLASS (tn_2048_replay_board_parent_class)->finalize (object);
}

static void
tn_2048_replay_board_class_init (Tn2048ReplayBoardClass *klass)
{
  TnReplayBoardClass *replay_class = TN_REPLAY_BOARD_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tn_2048_replay_board_finalize;

  replay_class->figure_caption = N_ ("Score");
  replay_class->previous_moment_name = N_ ("Previous Mistake");
  replay_class->next_moment_name = N_ ("Next Mistake");
  replay_class->shortest_wait_ms = 120; /* Autoplay moves faster than anyone can watch. */
  replay_class->judges_every_move = TRUE;
  replay_class->get_board = tn_2048_replay_board_get_board;
  replay_class->name_board = tn_2048_replay_board_name_board;
  replay_class->count_moves = tn_2048_replay_board_count_moves;
  replay_class->get_time = tn_2048_replay_board_get_time;
  replay_class->get_figure = tn_2048_replay_board_get_figure;
  replay_class->is_over = tn_2048_replay_board_is_over;
  replay_class->seek = tn_2048_replay_board_seek;
  replay_class->step = tn_2048_replay_board_step;
  replay_class->review = tn_2048_replay_board_review;
  replay_class->free_review = (GDestroyNotify) tn_2048_review_free;
  replay_class->summarize = tn_2048_replay_board_summarize;
  replay_class->judge = tn_2048_replay_board_judge;
  replay_class->demonstrate = tn_2048_replay_board_demonstrate;
  replay_class->list_evaluations = tn_2048_replay_board_list_evaluations;
}

static void
tn_2048_replay_board_init (Tn2048ReplayBoard *self)
{
  self->board = g_object_new (TN_TYPE_2048_BOARD, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->board), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("2048 Board"), -1);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->board));
}

TnReplayBoard *
tn_2048_replay_board_new (TnGameFile *file)
{
  Tn2048ReplayBoard *self = tn_replay_board_new (TN_TYPE_2048_REPLAY_BOARD, file);

  if (tn_exact_3x3_covers (&file->tiles->start.grid))
    tn_exact_3x3_get_async (NULL, NULL, NULL);

  self->timeline = tn_2048_timeline_new (file->tiles);
  tn_2048_board_watch (self->board, &tn_2048_timeline_get_position (self->timeline)->grid);
  return TN_REPLAY_BOARD (self);
}
