/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/explain/tn-mines-verdict.h"

/* A move that opened a cell which was not proven safe. */
typedef struct {
  guint move; /* From 0, which is also the position that the player saw. */
  int cell;
  TnMinesVerdict *verdict; /* Its hint has a kind, an idea and a cell, but no proof or stages. */
} TnMinesRisk;

/* What the player could have known at each move that opened something. */
typedef struct {
  GArray *risks;                              /* of TnMinesRisk, in order, and one at most for a move */
  guint counts[TN_VERDICT_PROVABLE_MINE + 1]; /* Moves, by TnVerdictKind. */
  double luck; /* The chance of surviving the guesses that the player survived. */
  gboolean approximate;
} TnMinesReview;

/* Another thread may read `n_done`, atomically, for how many moves are done. NULL if cancelled. */
TnMinesReview *tn_mines_review (const TnMinesRecord *record, guint *n_done, GCancellable *cancellable);
void tn_mines_review_free (TnMinesReview *review);

/* Translated: how many guesses there were, and how much luck the game needed. */
char *tn_mines_word_review (const TnMinesReview *review);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnMinesReview, tn_mines_review_free)
