/* SPDX-License-Identifier: GPL-3.0-or-later */

/* This is the static evaluation at the end of the look-ahead. It asks how likely another guess is to be
 * needed soon, and how risky that guess would be.
 *
 * The weights here and in tn-look-ahead.c were fitted together by least squares. The data were Expert
 * positions in which each of the best few guesses was played to the end on the same layout. */

#include "mines/solver/tn-outlook.h"

/* What a guess that is sure to free other cells is let off its risk. */
#define PROMISE_DISCOUNT 0.07
#define WORST_RISK 0.4

/* With no safe cell that tells anything. */
#define GUESS_COST 0.01
#define LOWEST_RISK_COST 0.53
#define SECOND_RISK_COST 0.26

/* With one, for the chance that it leads nowhere. */
#define DEAD_END_COST 0.43

#define TWO_SAFE_CELLS_BONUS 0.018
#define THREE_TELLING_CELLS_BONUS (TN_BEST_OUTLOOK - TWO_SAFE_CELLS_BONUS)

#define TELLS_NOTHING (-1.0)

TnClue
tn_list_undecided_neighbours (const TnMinesSetup *setup, const double *chances, int cell)
{
  TnClue around = { cell };
  int neighbours[8];
  int n_neighbours = tn_mines_setup_get_neighbours (setup, cell, neighbours);

  for (int i = 0; i < n_neighbours; i++)
    if (tn_chance_is_undecided (chances[neighbours[i]]))
      around.cells[around.n_cells++] = neighbours[i];

  return around;
}

/* A bit for each neighbour that a clue holds. 0 unless all the clue's undecided cells are among them. */
static guint
find_enclosed (const TnOutlook *self, const TnClue *around, const TnClue *clue)
{
  guint enclosed = 0;

  for (int i = 0; i < clue->n_cells; i++) {
    int place = 0;

    if (clue->cells[i] == around->source || !tn_chance_is_undecided (self->chances[clue->cells[i]]))
      continue;

    while (place < around->n_cells && around->cells[place] != clue->cells[i])
      place++;
    if (place == around->n_cells)
      return 0;
    enclosed |= 1U << place;
  }

  return enclosed;
}

static double
get_chance_of_no_mine (const TnOutlook *self, const TnClue *around, guint left_out)
{
  double chance = 1;

  for (int i = 0; i < around->n_cells; i++)
    if (!(left_out >> i & 1))
      chance *= 1 - self->chances[around->cells[i]];

  return chance;
}

/* Roughly the chance that a cell's number frees its neighbours, by showing no mine but those of one clue. */
static double
get_promise (TnOutlook *self, int cell)
{
  TnClue around = tn_list_undecided_neighbours (self->setup, self->chances, cell);
  double promise = get_chance_of_no_mine (self, &around, 0);

  if (around.n_cells < 1)
    return TELLS_NOTHING;

  self->work += 1 + (int) self->clues->len / 16;
  for (guint i = 0; i < self->clues->len; i++) {
    const TnClue *clue = &g_array_index (self->clues, TnClue, i);
    gboolean is_near = ABS (clue->source - cell) <= 2 * self->setup->width + 2;
    guint enclosed = is_near ? find_enclosed (self, &around, clue) : 0;

    if (enclosed == (1U << around.n_cells) - 1)
      return TELLS_NOTHING;
    if (enclosed != 0)
      promise = MAX (promise, get_chance_of_no_mine (self, &around, enclosed));
  }

  return promise;
}

double
tn_outlook_judge (TnOutlook *self)
{
  double lowest_risk = WORST_RISK;
  double second_risk = WORST_RISK;
  double dead_end_chance = 1;
  gboolean is_solved = TRUE;
  int n_safe = 0;
  int n_telling = 0;
  double bonus;

  for (guint i = 0; i < self->cells->len; i++) {
    int cell = g_array_index (self->cells, int, i);
    double chance = self->chances[cell];
    double promise;

    is_solved &= !tn_chance_is_undecided (chance);
    n_safe += chance == 0;
    if (chance == TN_CHANCE_OPEN || chance > second_risk + PROMISE_DISCOUNT)
      continue;

    promise = get_promise (self, cell);
    if (promise != TELLS_NOTHING && chance == 0) {
      n_telling++;
      dead_end_chance *= 1 - promise;
    } else if (promise != TELLS_NOTHING) {
      double risk = chance - PROMISE_DISCOUNT * promise;

      second_risk = CLAMP (risk, lowest_risk, second_risk);
      lowest_risk = MIN (risk, lowest_risk);
    }
  }

  if (is_solved)
    return TN_BEST_OUTLOOK;

  bonus = (n_safe >= 2 ? TWO_SAFE_CELLS_BONUS : 0) + (n_telling >= 3 ? THREE_TELLING_CELLS_BONUS : 0);
  if (n_telling > 0)
    return bonus - DEAD_END_COST * dead_end_chance * MAX (second_risk, 0);

  return bonus - MAX (GUESS_COST + LOWEST_RISK_COST * lowest_risk + SECOND_RISK_COST * second_risk, 0);
}
