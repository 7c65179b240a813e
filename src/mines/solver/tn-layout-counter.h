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
  TN_COUNT_EXACT,
  TN_COUNT_APPROXIMATE, /* Certainties are still proven, but some may have been missed. */
  TN_COUNT_IMPOSSIBLE,
} TnCountResult;

/* Counts the layouts that fit some clues, within a bound on work and memory. Reuse saves allocations. */
typedef struct TnLayoutCounter TnLayoutCounter;

/* Cells are numbered below `n_board_cells`. */
TnLayoutCounter *tn_layout_counter_new (int n_board_cells);
void tn_layout_counter_free (TnLayoutCounter *self);

/* `n_mines` lie among `n_unknown` cells: those of the clues, and others that no clue touches. */
TnCountResult
tn_layout_counter_run (TnLayoutCounter *self, const TnClue *clues, int n_clues, int n_unknown, int n_mines);

/* The chance that an unknown cell is a mine. It is 0 or 1 only when that is certain. */
double tn_layout_counter_get_chance (const TnLayoutCounter *self, int cell);

/* The natural logarithm of the number of layouts, after an exact run with a number of mines. */
double tn_layout_counter_get_log_count (const TnLayoutCounter *self);

/* What the last run cost, in units of some tens of nanoseconds. */
int tn_layout_counter_get_work (const TnLayoutCounter *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnLayoutCounter, tn_layout_counter_free)
