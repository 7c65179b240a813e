/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "2048/advisor/tn-2048-advisor.h"

#include "2048/advisor/tn-fast-search.h"
#include "2048/advisor/tn-general-search.h"
#include "2048/advisor/tn-network-search.h"
#include "2048/advisor/tn-network.h"

#define MOST_CLOSE_COST 0.004
#define MOST_WORSE_COST 0.04

struct Tn2048Advisor {
  TnFastSearch *fast;
  TnNetworkSearch *late;
};

int
tn_2048_advice_count_moves (const Tn2048Advice *advice, Tn2048Grade least_grade)
{
  int count = 0;

  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++)
    count += advice->moves[direction].grade >= least_grade;

  return count;
}

Tn2048Advisor *
tn_2048_advisor_new (void)
{
  return g_new0 (Tn2048Advisor, 1);
}

void
tn_2048_advisor_free (Tn2048Advisor *self)
{
  g_clear_pointer (&self->fast, tn_fast_search_free);
  g_clear_pointer (&self->late, tn_network_search_free);
  g_free (self);
}

TnEffort
tn_2048_get_hint_effort (const Tn2048Grid *grid)
{
  return grid->size == 4 ? TN_EFFORT_QUICK : TN_EFFORT_DEEP;
}

static double
get_sudden_death (Tn2048Grid slid)
{
  double deadly = 0;
  int n_empty = 0;

  for (int cell = 0; cell < tn_2048_grid_count_cells (&slid); cell++) {
    if (slid.cells[cell] != 0)
      continue;

    for (slid.cells[cell] = 1; slid.cells[cell] <= 2; slid.cells[cell]++)
      deadly += tn_2048_grid_can_move (&slid) ? 0 : tn_2048_get_spawn_chance (slid.cells[cell]);
    slid.cells[cell] = 0;
    n_empty++;
  }

  return deadly / MAX (n_empty, 1);
}

static Tn2048Grade
get_grade (double cost)
{
  if (cost <= MOST_CLOSE_COST)
    return TN_GRADE_CLOSE;

  return cost <= MOST_WORSE_COST ? TN_GRADE_WORSE : TN_GRADE_POOR;
}

/* When every move loses, all that is left to give up is the chance of outliving the next tile. */
static double
get_cost (const Tn2048Advice *advice, const double values[TN_N_DIRECTIONS], TnDirection direction)
{
  double best_survival = 1 - advice->moves[advice->best].sudden_death;

  if (values[advice->best] > 0)
    return 1 - values[direction] / values[advice->best];

  return best_survival > 0 ? 1 - (1 - advice->moves[direction].sudden_death) / best_survival : 0;
}

static void
grade_moves (const Tn2048Grid *grid, const double values[TN_N_DIRECTIONS], Tn2048Advice *advice)
{
  *advice = (Tn2048Advice) { .best = TN_N_DIRECTIONS };

  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++) {
    Tn2048Grid slid = *grid;
    Tn2048Slide slide;

    if (!tn_2048_grid_slide (&slid, direction, &slide))
      continue;

    advice->moves[direction].grade = TN_GRADE_BEST;
    advice->moves[direction].sudden_death = get_sudden_death (slid);
    if (advice->best == TN_N_DIRECTIONS || values[direction] > values[advice->best] ||
        (values[direction] == values[advice->best] &&
         advice->moves[direction].sudden_death < advice->moves[advice->best].sudden_death))
      advice->best = direction;
  }

  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++) {
    if (advice->moves[direction].grade == TN_GRADE_ILLEGAL || direction == advice->best)
      continue;

    advice->moves[direction].cost = get_cost (advice, values, direction);
    advice->moves[direction].grade = get_grade (advice->moves[direction].cost);
  }
}

/* The fewest tiles with the same sum, from the largest down along a snake. */
static Tn2048Grid
tidy_up (const Tn2048Grid *grid)
{
  Tn2048Grid tidy = { grid->size };
  gint64 sum = 0;
  int place = 0;

  for (int cell = 0; cell < tn_2048_grid_count_cells (grid); cell++)
    sum += tn_2048_tile_value (grid->cells[cell]);

  for (int exponent = 62; exponent > 0 && place < tn_2048_grid_count_cells (grid); exponent--) {
    int row = place / grid->size;
    int column = row % 2 == 0 ? place % grid->size : grid->size - 1 - place % grid->size;

    if (sum >> exponent & 1) {
      tidy.cells[row * grid->size + column] = exponent;
      place++;
    }
  }

  return tidy;
}

gboolean
tn_2048_advise (Tn2048Advisor *self,
                const Tn2048Grid *grid,
                TnEffort effort,
                GCancellable *cancellable,
                Tn2048Advice *advice)
{
  double values[TN_N_DIRECTIONS] = { 0 };
  Tn2048Grid tidy = tidy_up (grid);
  double face_value = 1;
  double tidy_value = 1;
  TnBitboard board;
  TnBitboard tidy_board;

  if (!tn_bitboard_from_grid (grid, &board) || !tn_bitboard_from_grid (&tidy, &tidy_board)) {
    tn_general_search_run (grid, effort, cancellable, values);
    face_value = tn_general_search_evaluate (grid, grid);
    tidy_value = tn_general_search_evaluate (grid, &tidy);
  } else if (tn_network_judges (board)) {
    TnNetworkLimits limits = tn_network_limits_for (effort);

    /* Its values are shares already. */
    if (self->late == NULL)
      self->late = tn_network_search_new ();
    tn_network_search_run (self->late, board, &limits, cancellable, values);
  } else {
    TnFastLimits limits = tn_fast_limits_for (board, effort);

    if (self->fast == NULL)
      self->fast = tn_fast_search_new ();
    tn_fast_search_run (self->fast, board, &limits, cancellable, values);
    face_value = MAX (tn_bitboard_evaluate (tn_row_tables_get (), board), 1);
    tidy_value = MAX (tn_bitboard_evaluate (tn_row_tables_get (), tidy_board), 1);
  }

  grade_moves (grid, values, advice);
  if (advice->best != TN_N_DIRECTIONS) {
    advice->outlook = MIN (values[advice->best] / face_value, 1);
    advice->worth = advice->outlook * MIN (face_value / tidy_value, 1);
  }

  return !g_cancellable_is_cancelled (cancellable);
}

gboolean
tn_2048_advise_exactly (const TnExactTable *table, const Tn2048Grid *grid, Tn2048Advice *advice)
{
  TnExactChances chances;

  if (table == NULL || !tn_exact_table_look_up (table, grid, &chances))
    return FALSE;

  grade_moves (grid, chances.moves, advice);
  advice->is_exact = TRUE;
  advice->outlook = advice->worth = chances.chance;
  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++)
    advice->moves[direction].win = MAX (chances.moves[direction], 0);

  return TRUE;
}
