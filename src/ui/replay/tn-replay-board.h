/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "formats/tn-game-file.h"
#include "ui/widgets/tn-board.h"

/* A position at which the review has something to say about the next move. */
typedef struct {
  guint position;
  gboolean is_mistake; /* Otherwise it was a forced guess. */
  gboolean is_turning_point;
} TnMoment;

/* What a review says of one move. Any of the strings may be NULL. */
typedef struct {
  char *title;
  char *text;
  char *markup; /* In place of `text`. */
  char *figures;
  gboolean can_demonstrate;
} TnJudgement;

/* A recorded game on its board: all that differs between the replays of the two games.
 * Strings that are not const are translated, and are the caller's to free. */
#define TN_TYPE_REPLAY_BOARD (tn_replay_board_get_type ())
G_DECLARE_DERIVABLE_TYPE (TnReplayBoard, tn_replay_board, TN, REPLAY_BOARD, AdwBin)

struct _TnReplayBoardClass {
  AdwBinClass parent_class;

  /* Untranslated: the counter beside the time, and the buttons that go from one moment to another. */
  const char *figure_caption;
  const char *previous_moment_name;
  const char *next_moment_name;

  int shortest_wait_ms;
  gboolean judges_every_move; /* Otherwise only those at the moments. */

  TnBoard *(*get_board) (TnReplayBoard *self);
  char *(*name_board) (TnReplayBoard *self);
  guint (*count_moves) (TnReplayBoard *self);
  gint64 (*get_time) (TnReplayBoard *self, guint move);

  /* About the position on show. */
  gint64 (*get_figure) (TnReplayBoard *self);
  gboolean (*is_over) (TnReplayBoard *self);

  void (*seek) (TnReplayBoard *self, guint position);

  /* Animates the next move, and says what it did, or NULL. */
  char *(*step) (TnReplayBoard *self);

  /* Runs in a thread. NULL if cancelled. */
  gpointer (*review) (const TnGameFile *file, guint *n_done, GCancellable *cancellable);
  GDestroyNotify free_review;

  /* Appends the review's TnMoments in order, and sums it up. */
  char *(*summarize) (gconstpointer review, GArray *moments);

  /* Draws and judges the move that follows the position on show. If that is a moment, `moment` is its index.
   * With a NULL review it clears the drawing. */
  TnJudgement (*judge) (TnReplayBoard *self, gconstpointer review, guint moment);

  /* Plays out the last judgement, if that said it could. */
  void (*demonstrate) (TnReplayBoard *self);

  /* Optional. Appends how the game stood in each position, as a float from 0 to 1. */
  void (*list_evaluations) (gconstpointer review, GArray *evaluations);
};

/* For a subclass's constructor. It takes the file. */
gpointer tn_replay_board_new (GType type, TnGameFile *file);

const TnGameFile *tn_replay_board_get_file (TnReplayBoard *self);

/* On the game's own clock. */
gint64 tn_replay_board_get_time (TnReplayBoard *self, guint position);

/* A TnWaitFunc. */
gint64 tn_replay_board_get_wait (gpointer self, guint position);

/* Shows a position. Returns what the move did if it was the next one, or NULL. */
char *tn_replay_board_show (TnReplayBoard *self, guint position);
guint tn_replay_board_get_position (TnReplayBoard *self);
