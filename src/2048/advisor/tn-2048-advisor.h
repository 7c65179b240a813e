/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "2048/exact/tn-exact-table.h"
#include "2048/tn-2048-grid.h"

typedef enum {
  TN_EFFORT_QUICK,
  TN_EFFORT_DEEP,   /* The same as quick on a 4×4 board with an 8192. */
  TN_EFFORT_GLANCE, /* Less than quick, and no more on a crowded board than on an easy one. */
} TnEffort;

/* How a move compares with the best. */
typedef enum {
  TN_GRADE_ILLEGAL,
  TN_GRADE_POOR,
  TN_GRADE_WORSE,
  TN_GRADE_CLOSE,
  TN_GRADE_BEST,
} Tn2048Grade;

typedef struct {
  TnDirection best; /* TN_N_DIRECTIONS when nothing can move. */
  double outlook; /* The best move's worth as a share of what the board seems worth: 0 if every move loses. */
  double worth;   /* The outlook, times what the board seems worth as a share of the tidiest with its sum. */
  gboolean is_exact; /* Then a move's worth is its chance of the goal, and both shares are the best one's. */
  struct {
    Tn2048Grade grade;
    /* The share of the best move's worth that it gives up: 0 for the best, 1 for a certain loss. */
    double cost;
    double sudden_death; /* The chance that the very next tile ends the game. */
    double win;          /* If the advice is exact, the chance of the goal with perfect play. */
  } moves[TN_N_DIRECTIONS];
} Tn2048Advice;

/* The moves that have at least this grade. */
int tn_2048_advice_count_moves (const Tn2048Advice *advice, Tn2048Grade least_grade);

/* An expectimax search that sees only the board. It keeps nothing between searches but its memory, so the
 * same board and effort always give the same advice. One thread may use it at a time. */
typedef struct Tn2048Advisor Tn2048Advisor;

Tn2048Advisor *tn_2048_advisor_new (void);
void tn_2048_advisor_free (Tn2048Advisor *self);

/* The effort of a hint. On 4×4, the deep search has not been shown to play better than the quick one. */
TnEffort tn_2048_get_hint_effort (const Tn2048Grid *grid);

/* Returns FALSE if it was cancelled. */
gboolean tn_2048_advise (Tn2048Advisor *self,
                         const Tn2048Grid *grid,
                         TnEffort effort,
                         GCancellable *cancellable,
                         Tn2048Advice *advice);

/* Advice from a solved game. Returns FALSE if `table` is NULL or can't answer for this grid. */
gboolean tn_2048_advise_exactly (const TnExactTable *table, const Tn2048Grid *grid, Tn2048Advice *advice);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Tn2048Advisor, tn_2048_advisor_free)
