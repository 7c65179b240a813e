/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Exactly `n_mines` of these cells are mines. */
typedef struct {
  int source; /* The cell whose number says so. */
  int n_mines;
  int n_cells;
  int cells[8];
} TnClue;

/* In place of a number of mines, for reasoning from the clues alone. */
#define TN_ANY_NUMBER (-1000)

typedef enum {
  TN_TALLY_EXACT,
  TN_TALLY_APPROXIMATE, /* Certainties are still proven, but some may have been missed. */
  TN_TALLY_IMPOSSIBLE,
} TnTallyResult;

/* Counts the layouts that fit some clues, within a bound on work and memory. Reuse saves allocations. */
typedef struct TnTally TnTally;

/* Cells are numbered below `n_board_cells`. */
TnTally *tn_tally_new (int n_board_cells);
void tn_tally_free (TnTally *self);

/* `n_mines` lie among `n_unknown` cells: those of the clues, and others that no clue touches. */
TnTallyResult tn_tally_run (TnTally *self, const TnClue *clues, int n_clues, int n_unknown, int n_mines);

/* The chance that an unknown cell is a mine. It is 0 or 1 only when that is certain. */
double tn_tally_get_chance (const TnTally *self, int cell);

/* The natural logarithm of the number of layouts, after an exact run with a number of mines. */
double tn_tally_get_log_count (const TnTally *self);

/* What the last run cost, in units of some tens of nanoseconds. */
int tn_tally_get_work (const TnTally *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnTally, tn_tally_free)
