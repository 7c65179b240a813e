/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Scores each of the safest cells by every number that it could show, and the outlook that would follow. A
 * score estimates the logarithm of the chance of winning, less a constant. */

#include <math.h>
#include <string.h>

#include "mines/solver/tn-dilemma.h"
#include "mines/solver/tn-outlook.h"

/* The sea is the cells that no clue touches. They are equally safe, so only the most promising are tried. */
#define SEA_CANDIDATES 8
#define FRONTIER_PROMISE 0.93

/* Part of a risk would have had to be run later anyway, and more if the cell is sure to free another. */
#define RISK_REFUND 0.255
#define FREEING_REFUND 0.11

#define COIN_TOSS_CREDIT 0.29
#define COST_OF_A_NEIGHBOUR 0.0007

/* In the counter's units, over all the positions that are tried. */
#define MOST_WORK 600000

#define SAME_SCORE 1e-9
#define NO_SCORE (-G_MAXDOUBLE)

typedef struct {
  int cell;
  double score; /* So far as it is known without looking ahead. */
} Candidate;

typedef struct {
  const TnDilemma *dilemma;
  TnOutlook outlook;
  guint n_candidates;    /* The outlook's cells begin with these. */
  guint8 *is_candidate;  /* For each cell of the board. */
  guint8 *may_be_a_mine; /* For each cell of the outlook, after some number that the guess could show. */
} Search;

static void
add_candidate (Search *search, int cell)
{
  g_array_append_val (search->outlook.cells, cell);
  search->is_candidate[cell] = TRUE;
  search->n_candidates++;
}

/* Roughly the chance that it has no undecided mine beside it, or only those that clues already hold. */
static double
get_sea_promise (const Search *search, int cell)
{
  const double *chances = search->dilemma->chances;
  TnClue around = tn_list_undecided_neighbours (search->dilemma->setup, chances, cell);
  double promise = around.n_cells > 0;

  for (int i = 0; i < around.n_cells; i++)
    promise *= search->is_candidate[around.cells[i]] ? FRONTIER_PROMISE : 1 - chances[around.cells[i]];

  return promise;
}

static void
find_candidates (Search *search)
{
  const TnDilemma *dilemma = search->dilemma;
  const int *cells = (const int *) dilemma->cells->data;
  Candidate sea[SEA_CANDIDATES + 1];
  int n_sea = 0;

  for (guint i = 0; i < dilemma->n_frontier_cells; i++)
    add_candidate (search, cells[i]);

  /* An insertion sort that lets the worst fall off the end. */
  for (guint i = dilemma->n_frontier_cells; i < dilemma->cells->len; i++) {
    Candidate candidate = { cells[i], get_sea_promise (search, cells[i]) };
    int place = n_sea;

    for (; place > 0 && sea[place - 1].score < candidate.score; place--)
      sea[place] = sea[place - 1];
    sea[place] = candidate;
    n_sea = MIN (n_sea + 1, SEA_CANDIDATES);
  }

  for (int i = 0; i < n_sea; i++)
    add_candidate (search, sea[i].cell);
}

static int
compare_candidates (gconstpointer first, gconstpointer second)
{
  double lead = ((const Candidate *) first)->score - ((const Candidate *) second)->score;

  return (lead < -SAME_SCORE) - (lead > SAME_SCORE);
}

static GArray *
rank_candidates (const Search *search)
{
  const TnDilemma *dilemma = search->dilemma;
  g_autofree double *coin_tosses = tn_dilemma_foresee_coin_tosses (dilemma, search->is_candidate);
  GArray *candidates = g_array_sized_new (FALSE, FALSE, sizeof (Candidate), search->n_candidates);

  for (guint i = 0; i < search->n_candidates; i++) {
    int cell = g_array_index (search->outlook.cells, int, i);
    double risk = dilemma->chances[cell];
    Candidate candidate = { cell, log1p (-risk) + RISK_REFUND * risk +
                                      COIN_TOSS_CREDIT * log1p (coin_tosses[cell] / (1 - risk)) };

    g_array_append_val (candidates, candidate);
  }

  g_array_sort (candidates, compare_candidates);
  return candidates;
}

/* Makes the outlook that of a cell being open. Returns the cell's own clue, whose number is still to set. */
static TnClue *
suppose_open (Search *search, int cell)
{
  const TnDilemma *dilemma = search->dilemma;
  TnOutlook *outlook = &search->outlook;
  TnClue *clues = (TnClue *) outlook->clues->data;
  TnClue *own = &clues[dilemma->clues->len];

  for (guint i = 0; i < dilemma->clues->len; i++) {
    const TnClue *clue = &g_array_index (dilemma->clues, TnClue, i);

    clues[i] = (TnClue) { clue->source, clue->n_mines };
    for (int j = 0; j < clue->n_cells; j++)
      if (clue->cells[j] != cell)
        clues[i].cells[clues[i].n_cells++] = clue->cells[j];
  }
  *own = tn_list_undecided_neighbours (dilemma->setup, dilemma->chances, cell);

  for (guint i = search->n_candidates; i < outlook->cells->len; i++) {
    int neighbour = g_array_index (outlook->cells, int, i);

    outlook->chances[neighbour] = dilemma->chances[neighbour];
  }

  g_array_set_size (outlook->cells, search->n_candidates);
  for (int i = 0; i < own->n_cells; i++)
    if (!search->is_candidate[own->cells[i]])
      g_array_append_vals (outlook->cells, &own->cells[i], 1);

  memset (search->may_be_a_mine, FALSE, outlook->cells->len);
  return own;
}

/* Works out the outlook's chances from its clues. */
static TnCountResult
count_outlook (Search *search, int opened)
{
  const TnDilemma *dilemma = search->dilemma;
  TnOutlook *outlook = &search->outlook;
  TnCountResult result =
      tn_layout_counter_run (dilemma->counter, (const TnClue *) outlook->clues->data,
                             (int) outlook->clues->len, (int) dilemma->cells->len - 1, dilemma->n_mines);

  outlook->work += tn_layout_counter_get_work (dilemma->counter);
  for (guint i = 0; i < outlook->cells->len && result == TN_COUNT_EXACT; i++) {
    int cell = g_array_index (outlook->cells, int, i);

    outlook->chances[cell] =
        cell != opened ? tn_layout_counter_get_chance (dilemma->counter, cell) : TN_CHANCE_OPEN;
    search->may_be_a_mine[i] |= outlook->chances[cell] != 0;
  }

  return result;
}

/* Gives NO_SCORE as soon as it can't beat `best`, and for a cell that can show only one number, and so tells
 * nothing. */
static double
score_guess (Search *search, const Candidate *candidate, double best)
{
  const TnDilemma *dilemma = search->dilemma;
  TnClue *own = suppose_open (search, candidate->cell);
  double risk = dilemma->chances[candidate->cell];
  double score = candidate->score - COST_OF_A_NEIGHBOUR * own->n_cells;
  double refund = FREEING_REFUND * risk;
  double unexplored = 1;
  int n_numbers = 0;

  for (; own->n_mines <= own->n_cells && unexplored > 1e-4; own->n_mines++) {
    TnCountResult result;
    double share;

    if (score + refund + unexplored * TN_BEST_OUTLOOK <= best)
      return NO_SCORE;

    result = count_outlook (search, candidate->cell);
    if (result == TN_COUNT_APPROXIMATE || search->outlook.work > MOST_WORK)
      return NO_SCORE;
    if (result == TN_COUNT_IMPOSSIBLE)
      continue;

    share = exp (tn_layout_counter_get_log_count (dilemma->counter) - dilemma->log_count) / (1 - risk);
    score += share * tn_outlook_judge (&search->outlook);
    unexplored -= share;
    n_numbers++;
    if (memchr (search->may_be_a_mine, FALSE, search->outlook.cells->len) == NULL)
      refund = 0;
  }

  return n_numbers > 1 ? score + refund : NO_SCORE;
}

/* Only the credit for 50/50s can rank a cell above a safer one. */
static gboolean
outranks_safest (const TnDilemma *dilemma, const Candidate *ranked, guint n_ranked, const Candidate *chosen)
{
  const Candidate *safest = ranked;

  for (guint i = 0; i < n_ranked; i++)
    if (dilemma->chances[ranked[i].cell] < dilemma->chances[safest->cell] - SAME_SCORE)
      safest = &ranked[i];

  return chosen < safest;
}

int
tn_dilemma_look_ahead (const TnDilemma *dilemma, gboolean *heads_off_coin_toss)
{
  int n_cells = tn_mines_setup_count_cells (dilemma->setup);
  g_autofree double *chances = g_memdup2 (dilemma->chances, n_cells * sizeof (double));
  g_autofree guint8 *is_candidate = g_new0 (guint8, n_cells);
  g_autofree guint8 *may_be_a_mine = g_new (guint8, n_cells);
  g_autoptr (GArray) clues = g_array_set_size (g_array_copy (dilemma->clues), dilemma->clues->len + 1);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) ranked = NULL;
  Search search = { dilemma, { dilemma->setup, chances, clues, cells }, 0, is_candidate, may_be_a_mine };
  const Candidate *best = NULL;
  double best_score = NO_SCORE;

  find_candidates (&search);
  ranked = rank_candidates (&search);

  for (guint i = 0; i < ranked->len && search.outlook.work <= MOST_WORK; i++) {
    const Candidate *candidate = &g_array_index (ranked, Candidate, i);
    double most = candidate->score + FREEING_REFUND * dilemma->chances[candidate->cell] + TN_BEST_OUTLOOK;
    double score = most > best_score ? score_guess (&search, candidate, best_score) : NO_SCORE;

    if (score > best_score + SAME_SCORE) {
      best_score = score;
      best = candidate;
    }
  }

  if (best == NULL)
    return TN_NO_CELL;

  *heads_off_coin_toss = outranks_safest (dilemma, (const Candidate *) ranked->data, ranked->len, best);
  return best->cell;
}
