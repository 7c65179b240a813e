/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/explain/tn-2048-reason.h"

#define TN_NO_TURNING_POINT (-1)

typedef enum {
  TN_2048_VERDICT_ONLY_MOVE,
  TN_2048_VERDICT_HOPELESS, /* No move had much chance, so none is blamed. */
  TN_2048_VERDICT_GOOD,     /* The best move, or one close to it. */
  TN_2048_VERDICT_INACCURACY,
  TN_2048_VERDICT_MISTAKE,
  TN_2048_VERDICT_BLUNDER,
} Tn2048Verdict;

/* One move, in the position that the player saw. */
typedef struct {
  Tn2048Grid grid;
  int home;
  TnDirection played;
  Tn2048Advice advice;
  Tn2048Verdict verdict;
  double standing; /* How the game stood, from 0 to 1. With exact advice, the chance of the goal. */
  double drop;     /* How much of that the move gave up. */
} Tn2048ReviewedMove;

typedef struct {
  guint n_moves;
  Tn2048ReviewedMove *moves;
  GArray *marks;     /* of guint: the mistakes and blunders, as moves from 0, in order */
  int turning_point; /* The mark with the largest drop, or TN_NO_TURNING_POINT. */
  gboolean is_over;

  /* If the game began within the table, the product of each move's chance over the best move's, up to the
   * goal. Otherwise the share of the moves that were good, among those with a choice that mattered. */
  double accuracy;

  /* Only if it began within the table. The first three add up to the last, which is 1 if the goal was made.
   */
  gboolean is_exact;
  double first_chance;
  double skill; /* What the moves did to the chance: 0 or less. */
  double luck;  /* What the new tiles did to it. */
  double last_chance;
} Tn2048Review;

/* With no table, or beyond it, the search judges. The same record and table always give the same review.
 * Another thread may read `n_done`, atomically, for how many moves are done. NULL if cancelled. */
Tn2048Review *tn_2048_review (const Tn2048Record *record,
                              const TnExactTable *table,
                              guint *n_done,
                              GCancellable *cancellable);
void tn_2048_review_free (Tn2048Review *review);

/* For any move, marked or not. It needs no search. */
void tn_2048_review_explain (const Tn2048Review *review, guint move, Tn2048Explanation *explanation);

/* Its name for scripts, such as "blunder". */
const char *tn_2048_verdict_to_string (Tn2048Verdict verdict);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Tn2048Review, tn_2048_review_free)
