/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Weighs each of the safest cells by every number that it could show, and the position that would follow. */

#include <math.h>

#include "mines/solver/tn-dilemma.h"

/* Of the safest cell's chance of survival. */
#define LEAST_SAFETY 0.88

#define SEA_CANDIDATES 6
#define FRONTIER_PROMISE 0.93
#define SECOND_SAFEST_SHARE 0.3
#define COIN_TOSS_CREDIT 0.5
#define PROGRESS_BONUS 0.03
#define BONUS_FOR_EACH_SAFE_CELL 0.01
#define MOST_REWARDED_SAFE_CELLS 4

/* In the counter's units, over all the positions that are tried. */
#define MOST_WORK 600000

typedef struct {
  int cell;
  double safety;
  double boost;   /* For a risk that would have to be run later anyway. */
  double promise; /* Orders cells that are equally safe. */
} Candidate;

typedef struct {
  const TnDilemma *dilemma;
  GArray *clues;
  int work;
} Search;

static TnClue
get_undecided_neighbours (const TnDilemma *dilemma, int cell)
{
  TnClue clue = { cell };
  int neighbours[8];
  int n_neighbours = tn_mines_setup_get_neighbours (dilemma->setup, cell, neighbours);

  for (int i = 0; i < n_neighbours; i++)
    if (tn_dilemma_is_undecided (dilemma, neighbours[i]))
      clue.cells[clue.n_cells++] = neighbours[i];

  return clue;
}

/* Roughly the chance that it has no undecided mine beside it, or only those that clues already hold. */
static Candidate
make_candidate (const TnDilemma *dilemma, int cell, const guint8 *is_frontier)
{
  TnClue around = get_undecided_neighbours (dilemma, cell);
  Candidate candidate = { cell, 1 - dilemma->chances[cell], 1, around.n_cells > 0 };

  for (int i = 0; i < around.n_cells; i++)
    candidate.promise *=
        is_frontier[around.cells[i]] ? FRONTIER_PROMISE : 1 - dilemma->chances[around.cells[i]];

  return candidate;
}

static int
compare_candidates (gconstpointer first, gconstpointer second)
{
  const Candidate *a = first;
  const Candidate *b = second;
  double lead = a->safety * a->boost - b->safety * b->boost;

  if (fabs (lead) > 1e-9)
    return lead > 0 ? -1 : 1;

  return (a->promise < b->promise) - (a->promise > b->promise);
}

static GArray *
list_candidates (const TnDilemma *dilemma)
{
  g_autofree guint8 *is_frontier = g_new0 (guint8, tn_mines_setup_count_cells (dilemma->setup));
  g_autofree double *risks = g_new0 (double, tn_mines_setup_count_cells (dilemma->setup));
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  const int *cells = (const int *) dilemma->cells->data;

  for (guint i = 0; i < dilemma->n_frontier_cells; i++)
    is_frontier[cells[i]] = TRUE;

  /* The sea comes first, so that it can be cut down to its most promising cells. */
  for (guint i = dilemma->cells->len; i-- > 0;) {
    Candidate candidate = make_candidate (dilemma, cells[i], is_frontier);

    g_array_append_val (candidates, candidate);
    if (i == dilemma->n_frontier_cells) {
      g_array_sort (candidates, compare_candidates);
      g_array_set_size (candidates, MIN (candidates->len, SEA_CANDIDATES));
    }
  }

  tn_dilemma_foresee_coin_tosses (dilemma, risks);
  for (guint i = 0; i < candidates->len; i++) {
    Candidate *candidate = &g_array_index (candidates, Candidate, i);

    candidate->boost += COIN_TOSS_CREDIT * risks[candidate->cell] / candidate->safety;
  }

  g_array_sort (candidates, compare_candidates);
  return candidates;
}

/* The clues as they would be with a cell open. Its own comes last. */
static TnClue *
suppose_open (Search *search, int cell)
{
  const GArray *base = search->dilemma->clues;
  TnClue *clues = (TnClue *) search->clues->data;

  for (guint i = 0; i < base->len; i++) {
    const TnClue *clue = &g_array_index (base, TnClue, i);

    clues[i] = (TnClue) { clue->source, clue->n_mines };
    for (int j = 0; j < clue->n_cells; j++)
      if (clue->cells[j] != cell)
        clues[i].cells[clues[i].n_cells++] = clue->cells[j];
  }

  clues[base->len] = get_undecided_neighbours (search->dilemma, cell);
  return &clues[base->len];
}

static double
get_progress_value (int n_safe)
{
  return 1 + PROGRESS_BONUS + BONUS_FOR_EACH_SAFE_CELL * MIN (n_safe, MOST_REWARDED_SAFE_CELLS);
}

/* How good the position is that the counter has just counted. */
static double
value_position (const TnDilemma *dilemma, int opened)
{
  double lowest = 1;
  double second_lowest = 1;
  int n_safe = 0;

  for (guint i = 0; i < dilemma->cells->len; i++) {
    int cell = g_array_index (dilemma->cells, int, i);
    double chance = cell != opened ? tn_layout_counter_get_chance (dilemma->counter, cell) : 1;

    n_safe += chance == 0;
    if (chance < second_lowest) {
      second_lowest = MAX (chance, lowest);
      lowest = MIN (chance, lowest);
    }
  }

  if (lowest == 1)
    return get_progress_value (G_MAXINT);
  if (n_safe > 0)
    return get_progress_value (n_safe);

  return 1 - lowest - SECOND_SAFEST_SHARE * (second_lowest - lowest);
}

/* Gives 0 as soon as it can't beat `best`, and for a cell that can show only one number, and so tells
 * nothing. */
static double
value_guess (Search *search, const Candidate *candidate, double best)
{
  const TnDilemma *dilemma = search->dilemma;
  TnClue *own = suppose_open (search, candidate->cell);
  double unexplored = candidate->safety;
  double value = 0;
  int n_numbers = 0;

  for (; own->n_mines <= own->n_cells && unexplored > 1e-4; own->n_mines++) {
    TnCountResult result;
    double chance;

    if (value + unexplored * get_progress_value (G_MAXINT) <= best)
      return 0;

    search->work += tn_layout_counter_get_work (dilemma->counter);
    result =
        tn_layout_counter_run (dilemma->counter, (const TnClue *) search->clues->data,
                               (int) search->clues->len, (int) dilemma->cells->len - 1, dilemma->n_mines);
    if (result == TN_COUNT_IMPOSSIBLE)
      continue;
    if (result == TN_COUNT_APPROXIMATE || search->work > MOST_WORK)
      return 0;

    chance = exp (tn_layout_counter_get_log_count (dilemma->counter) - dilemma->log_count);
    value += chance * value_position (dilemma, candidate->cell);
    unexplored -= chance;
    n_numbers++;
  }

  return n_numbers > 1 ? value : 0;
}

int
tn_dilemma_look_ahead (const TnDilemma *dilemma)
{
  g_autoptr (GArray) candidates = list_candidates (dilemma);
  g_autoptr (GArray) clues =
      g_array_set_size (g_array_new (FALSE, FALSE, sizeof (TnClue)), dilemma->clues->len + 1);
  Search search = { dilemma, clues };
  double best_value = 0;
  double best_safety = 0;
  int best = TN_NO_CELL;

  for (guint i = 0; i < candidates->len && search.work <= MOST_WORK; i++) {
    const Candidate *candidate = &g_array_index (candidates, Candidate, i);
    double value;

    if (candidate->safety * candidate->boost < best_safety * LEAST_SAFETY)
      break;

    value = candidate->boost * value_guess (&search, candidate, best_value / candidate->boost);
    if (value > best_value + 1e-9) {
      best_value = value;
      best_safety = MAX (best_safety, candidate->safety);
      best = candidate->cell;
    }
  }

  return best;
}
