/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/solver/tn-layout-counter.h"
#include "mines/solver/tn-mines-position.h"

#define TN_CHANCE_OPEN (-1.0)
#define TN_CHANCE_UNDECIDED 0.5

/* The one source of truth for hints, odds and verdicts. */
typedef struct {
  double *chances; /* Of a mine, for each cell. 0 and 1 are proven, and an open cell has TN_CHANCE_OPEN. */
  int n_safe;      /* Covered cells that are proven safe. */
  gboolean approximate;
} TnMinesOdds;

static inline gboolean
tn_chance_is_undecided (double chance)
{
  return chance > 0 && chance < 1;
}

/* Fails only for a position that no layout fits. */
TnMinesOdds *tn_mines_solve (const TnMinesPosition *position, GError **error);
void tn_mines_odds_free (TnMinesOdds *odds);

/* The odds if some covered cells are taken to be safe, with their numbers unseen. NULL if they can't be. */
TnMinesOdds *
tn_mines_solve_supposing (const TnMinesPosition *position, const int *safe_cells, int n_safe_cells);

/* Appends a TnClue for each number that touches an undecided cell: one whose chance is between 0 and 1. */
void tn_mines_list_clues (const TnMinesPosition *position, const double *chances, GArray *clues);

/* The same for one cell. */
void tn_mines_add_clue (const TnMinesPosition *position, const double *chances, int cell, GArray *clues);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnMinesOdds, tn_mines_odds_free)
