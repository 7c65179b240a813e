/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A backtracking search, which the solver's odds keep narrow.
 *
 * A sum holds just when every positive cell is certain to be a mine and every negative cell is certain to be
 * safe. So a cell whose weight is not like that is a fault, which only a number that touches it can mend. The
 * search takes the fault that the fewest numbers can mend, and tries each of them. */

#include "mines/explain/tn-sum-search.h"

#include "mines/explain/tn-patterns.h"

/* In inner nodes of the search, of a microsecond or two each. Each cell of the board adds one. */
#define MOST_WORK 100000

/* As many cells as the numbers of a sum can touch. */
#define MOST_CELLS (8 * TN_MOST_CLUES_IN_SUM)

/* The cells that the counter alone puts at fault. There may be more than are listed. */
typedef struct {
  int n_cells;
  int cells[MOST_CELLS];
} CounterFaults;

struct TnSumSearch {
  const TnKnowledge *knowledge;
  gint8 *weights; /* For each cell, from the numbers in the sum. */
  guint8 *barred; /* For each number, a bit for each sign with which it can't join the sum. */
  int work_left;

  CounterFaults counter_faults[2]; /* With the counter subtracted, and added. */
  int n_steps_in_faults;

  int target;
  TnSumLimits limits;
  TnSum sum;
};

/* The faults of a sum, and the numbers that can mend the one with the fewest. */
typedef struct {
  int sign;
  int n_numbers;
  int numbers[8];
  int n_apart; /* Faults too far apart for one number to mend two. */
  int apart[TN_MOST_CLUES_IN_SUM + 1];
} Faults;

TnSumSearch *
tn_sum_search_new (const TnKnowledge *knowledge)
{
  int n_cells = tn_mines_setup_count_cells (&knowledge->position->setup);
  TnSumSearch *self = g_new0 (TnSumSearch, 1);

  self->knowledge = knowledge;
  self->weights = g_new0 (gint8, n_cells);
  self->barred = g_new0 (guint8, n_cells);
  self->work_left = MOST_WORK + n_cells;
  self->n_steps_in_faults = -1;
  return self;
}

void
tn_sum_search_free (TnSumSearch *self)
{
  g_free (self->weights);
  g_free (self->barred);
  g_free (self);
}

gboolean
tn_sum_search_is_spent (const TnSumSearch *self)
{
  return self->work_left <= 0;
}

static guint8
get_bit (int sign)
{
  return sign > 0 ? 1 : 2;
}

/* The sign of a number that would mend a cell, or 0 if the cell is not at fault. */
static int
get_mending_sign (const TnSumSearch *self, int cell)
{
  int weight = self->sum.counter + self->weights[cell];
  double chance = self->knowledge->chances[cell];

  if (weight > 0)
    return chance == 1 ? 0 : -1;
  if (weight < 0)
    return chance == 0 ? 0 : 1;
  if (cell == self->target)
    return chance == 1 ? 1 : -1;

  return 0;
}

static gboolean
is_apart (const TnSumSearch *self, const Faults *faults, int cell)
{
  for (int i = 0; i < faults->n_apart; i++)
    if (tn_mines_setup_get_distance (&self->knowledge->position->setup, faults->apart[i], cell) <= 2)
      return FALSE;

  return TRUE;
}

static void
inspect_cell (const TnSumSearch *self, int cell, Faults *faults)
{
  int sign = get_mending_sign (self, cell);
  int numbers[8];
  int n_touching;
  int n_numbers = 0;

  if (sign == 0 || (faults->sign != 0 && faults->n_numbers == 0))
    return;

  if (faults->n_apart < (int) G_N_ELEMENTS (faults->apart) && is_apart (self, faults, cell))
    faults->apart[faults->n_apart++] = cell;

  n_touching = tn_knowledge_list_numbers (self->knowledge, cell, numbers);
  if (self->limits.counter_use == TN_COUNTER_AGAINST_NUMBERS && sign == self->sum.counter)
    n_touching = 0;
  for (int i = 0; i < n_touching; i++)
    if (!(self->barred[numbers[i]] & get_bit (sign)))
      numbers[n_numbers++] = numbers[i];

  if (faults->sign == 0 || n_numbers < faults->n_numbers) {
    faults->sign = sign;
    faults->n_numbers = n_numbers;
    for (int i = 0; i < n_numbers; i++)
      faults->numbers[i] = numbers[i];
  }
}

static Faults
find_faults (const TnSumSearch *self)
{
  const CounterFaults *counter_faults = &self->counter_faults[self->sum.counter > 0];
  Faults faults = { 0 };

  inspect_cell (self, self->target, &faults);
  for (int i = 0; self->sum.counter != 0 && i < counter_faults->n_cells; i++)
    inspect_cell (self, counter_faults->cells[i], &faults);

  for (int i = 0; i < self->sum.n_numbers; i++) {
    const TnClue *clue = tn_knowledge_get_clue (self->knowledge, self->sum.numbers[i]);

    for (int j = 0; j < clue->n_cells; j++)
      inspect_cell (self, clue->cells[j], &faults);
  }

  return faults;
}

static void
add_weights (TnSumSearch *self, int number, int sign)
{
  const TnClue *clue = tn_knowledge_get_clue (self->knowledge, number);

  for (int i = 0; i < clue->n_cells; i++)
    self->weights[clue->cells[i]] = (gint8) (self->weights[clue->cells[i]] + sign);
}

/* Leaves `weights` and `barred` as it found them, and `sum` too unless it succeeds. */
static gboolean
extend (TnSumSearch *self)
{
  Faults faults = find_faults (self);
  TnSum *sum = &self->sum;
  gboolean found = FALSE;

  self->work_left -= sum->n_numbers < self->limits.most_clues;
  if (faults.sign == 0) {
    sum->idea = tn_patterns_name_sum (self->knowledge, sum);
    return sum->idea <= self->limits.hardest;
  }
  if (ABS (sum->counter) + sum->n_numbers + faults.n_apart > self->limits.most_clues)
    return FALSE;

  /* A number that has been tried stays barred while the others are, so that no sum is reached twice. */
  for (int i = 0; i < faults.n_numbers && !found && !tn_sum_search_is_spent (self); i++) {
    int number = faults.numbers[i];
    guint8 barred = self->barred[number];

    sum->numbers[sum->n_numbers] = number;
    sum->signs[sum->n_numbers++] = faults.sign;
    self->barred[number] = get_bit (1) | get_bit (-1);
    add_weights (self, number, faults.sign);
    found = extend (self);
    add_weights (self, number, -faults.sign);
    self->barred[number] = barred | get_bit (faults.sign);
    sum->n_numbers -= !found;
  }

  for (int i = 0; i < faults.n_numbers; i++)
    self->barred[faults.numbers[i]] &= ~get_bit (faults.sign);
  return found;
}

static void
list_counter_faults (TnSumSearch *self, gboolean is_added)
{
  const TnKnowledge *knowledge = self->knowledge;
  CounterFaults *faults = &self->counter_faults[is_added];
  int n_cells = tn_mines_setup_count_cells (&knowledge->position->setup);

  faults->n_cells = 0;
  for (int cell = 0; cell < n_cells && faults->n_cells < MOST_CELLS; cell++)
    if (tn_knowledge_is_unknown (knowledge, cell) && knowledge->chances[cell] != is_added)
      faults->cells[faults->n_cells++] = cell;

  self->work_left -= n_cells / 500;
}

static gboolean
search_with_counter (TnSumSearch *self, int sign)
{
  if (self->n_steps_in_faults != (int) self->knowledge->steps->len) {
    self->n_steps_in_faults = (int) self->knowledge->steps->len;
    list_counter_faults (self, FALSE);
    list_counter_faults (self, TRUE);
  }

  self->sum.counter = sign;
  return self->counter_faults[sign > 0].n_cells <= 8 * (self->limits.most_clues - 1) && extend (self);
}

gboolean
tn_sum_search_find (TnSumSearch *self, int cell, TnSumLimits limits, TnSum *sum)
{
  gboolean found;

  self->target = cell;
  self->limits = limits;
  self->sum = (TnSum) { 0 };
  if (limits.counter_use == TN_WITHOUT_COUNTER)
    found = extend (self);
  else
    found = search_with_counter (self, -1) || search_with_counter (self, 1);

  *sum = self->sum;
  return found;
}
