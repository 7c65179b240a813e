/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A proof by contradiction, for what no sum explains. The layout counter finds a few numbers that prove the
 * cell, and the opposite is then followed through them one number at a time, which is unit propagation. */

#include "mines/explain/tn-trial.h"

#define SHORTEST_CHAIN 3
#define MOST_NUMBERS 1024
#define MOST_CHAINS_COMPARED 12

/* Nobody follows a trial further than this. */
#define MOST_STEPS 12

/* In the counter's units. */
#define MOST_WORK 2000000
#define WORK_PER_NUMBER 10

typedef struct {
  const TnKnowledge *knowledge;
  GCancellable *cancellable;
  TnLayoutCounter *counter;
  GArray *clues;
  guint8 *is_listed; /* For each cell, and all FALSE between uses. */
  int n_unknown;
  int n_mines; /* TN_ANY_NUMBER while the count is left out. */
  int work;
} Prover;

static gboolean
is_spent (const Prover *self)
{
  return self->work > MOST_WORK || g_cancellable_is_cancelled (self->cancellable);
}

/* Whether the numbers prove the cell, leaving out those from `gap` to before `gap_end`. */
static gboolean
proves_without (Prover *self, int cell, const GArray *numbers, guint gap, guint gap_end)
{
  TnCountResult result;

  g_array_set_size (self->clues, 0);
  for (guint i = 0; i < numbers->len; i++)
    if (i < gap || i >= gap_end)
      g_array_append_vals (self->clues,
                           tn_knowledge_get_clue (self->knowledge, g_array_index (numbers, int, i)), 1);

  result = tn_layout_counter_run (self->counter, (const TnClue *) self->clues->data, (int) self->clues->len,
                                  self->n_unknown, self->n_mines);
  self->work += tn_layout_counter_get_work (self->counter) + WORK_PER_NUMBER * (int) numbers->len;
  if (result == TN_COUNT_APPROXIMATE)
    self->work += MOST_WORK;

  return result != TN_COUNT_IMPOSSIBLE &&
         tn_layout_counter_get_chance (self->counter, cell) == self->knowledge->chances[cell];
}

static gboolean
proves (Prover *self, int cell, const GArray *numbers)
{
  return proves_without (self, cell, numbers, 0, 0);
}

static void
list_numbers_around (Prover *self, int cell, GArray *numbers)
{
  int neighbours[8];
  int n_neighbours = tn_knowledge_list_numbers (self->knowledge, cell, neighbours);

  for (int i = 0; i < n_neighbours; i++) {
    if (!self->is_listed[neighbours[i]]) {
      self->is_listed[neighbours[i]] = TRUE;
      g_array_append_vals (numbers, &neighbours[i], 1);
    }
  }
}

/* Takes in numbers outward from the cell, twice as many each time, until they prove it. */
static gboolean
grow (Prover *self, int cell, GArray *numbers)
{
  gboolean is_proven = FALSE;
  guint n_tried = 0;
  guint next = 0;

  list_numbers_around (self, cell, numbers);
  while (!is_proven && n_tried < MOST_NUMBERS && !is_spent (self)) {
    for (; next < numbers->len && numbers->len < MAX (2 * n_tried, SHORTEST_CHAIN); next++) {
      const TnClue *clue = tn_knowledge_get_clue (self->knowledge, g_array_index (numbers, int, next));

      for (int i = 0; i < clue->n_cells; i++)
        list_numbers_around (self, clue->cells[i], numbers);
    }

    if (numbers->len == n_tried)
      break;

    n_tried = numbers->len;
    is_proven = proves (self, cell, numbers);
  }

  for (guint i = 0; i < numbers->len; i++)
    self->is_listed[g_array_index (numbers, int, i)] = FALSE;

  return is_proven;
}

/* Drops the numbers that are not needed, from the last, in runs that halve down to single ones. */
static void
prune (Prover *self, int cell, GArray *numbers)
{
  for (guint run = MAX (numbers->len / 4, 1); run > 0; run /= 2) {
    for (guint end = numbers->len; end > 0 && !is_spent (self);) {
      guint start = end - MIN (run, end);

      if (proves_without (self, cell, numbers, start, end))
        g_array_remove_range (numbers, start, end - start);
      end = start;
    }
  }
}

/* Takes a cell whose contents are supposed out of every clue. */
static void
suppose (GArray *clues, int cell, gboolean is_mine)
{
  for (guint i = 0; i < clues->len; i++) {
    TnClue *clue = &g_array_index (clues, TnClue, i);

    for (int j = 0; j < clue->n_cells; j++) {
      if (clue->cells[j] == cell) {
        clue->cells[j] = clue->cells[--clue->n_cells];
        clue->n_mines -= is_mine;
      }
    }
  }
}

/* A number that fails, or else one that settles its cells. */
static TnTrialStep
find_next_step (const GArray *clues, gboolean may_go_on)
{
  TnTrialStep next = { TN_TRIAL_NO_LAYOUT };

  for (guint i = 0; i < clues->len; i++) {
    const TnClue *clue = &g_array_index (clues, TnClue, i);

    if (clue->n_mines < 0 || clue->n_mines > clue->n_cells)
      return (TnTrialStep) { clue->n_mines < 0 ? TN_TRIAL_TOO_MANY : TN_TRIAL_TOO_FEW, *clue };
    if (may_go_on && next.outcome == TN_TRIAL_NO_LAYOUT && clue->n_cells > 0 &&
        (clue->n_mines == 0 || clue->n_mines == clue->n_cells))
      next = (TnTrialStep) { clue->n_mines == 0 ? TN_TRIAL_ALL_SAFE : TN_TRIAL_ALL_MINES, *clue };
  }

  return next;
}

static TnProof *
run_trial (const Prover *self, int cell, const GArray *numbers)
{
  gboolean is_mine = self->knowledge->chances[cell] == 1;
  TnProof *proof = tn_proof_new (TN_IDEA_CHAIN);
  g_autoptr (GArray) clues = NULL;

  proof->counter = self->n_mines != TN_ANY_NUMBER;
  g_array_append_val (is_mine ? proof->mines : proof->safe, cell);
  for (guint i = 0; i < numbers->len; i++)
    g_array_append_vals (proof->plus,
                         tn_knowledge_get_clue (self->knowledge, g_array_index (numbers, int, i)), 1);
  tn_knowledge_cite (self->knowledge, proof, TN_UNSETTLED);

  clues = g_array_copy (proof->plus);
  suppose (clues, cell, !is_mine);
  for (;;) {
    TnTrialStep step = find_next_step (clues, proof->trial->len < MOST_STEPS);

    g_array_append_val (proof->trial, step);
    if (step.outcome > TN_TRIAL_ALL_MINES)
      return proof;

    for (int i = 0; i < step.clue.n_cells; i++)
      suppose (clues, step.clue.cells[i], step.outcome == TN_TRIAL_ALL_MINES);
  }
}

/* A trial that ends at one number is easier to follow than any that does not. */
static guint
get_difficulty (const TnProof *proof)
{
  const TnTrialStep *last = &g_array_index (proof->trial, TnTrialStep, proof->trial->len - 1);

  return proof->plus->len + (last->outcome == TN_TRIAL_NO_LAYOUT ? MOST_STEPS : 0);
}

static TnProof *
find_easiest_chain (Prover *self, const GArray *wanted)
{
  TnProof *best = NULL;
  int n_found = 0;

  for (guint i = 0; i < wanted->len && n_found < MOST_CHAINS_COMPARED && !is_spent (self); i++) {
    int cell = g_array_index (wanted, int, i);
    g_autoptr (GArray) numbers = tn_cells_new ();
    g_autoptr (TnProof) proof = NULL;

    if (!grow (self, cell, numbers))
      continue;

    n_found++;
    prune (self, cell, numbers);
    proof = run_trial (self, cell, numbers);
    if (best == NULL || get_difficulty (proof) < get_difficulty (best)) {
      g_clear_pointer (&best, tn_proof_free);
      best = g_steal_pointer (&proof);
    }
  }

  return best;
}

/* All the numbers and the counter prove whatever the odds call certain, so this can't fail. */
static TnProof *
prove_with_counter (Prover *self, int cell)
{
  const TnKnowledge *knowledge = self->knowledge;
  g_autoptr (GArray) numbers = tn_cells_new ();

  self->n_mines = knowledge->position->setup.n_mines;
  for (int other = 0; other < tn_mines_setup_count_cells (&knowledge->position->setup); other++) {
    self->n_mines -= !tn_knowledge_is_unknown (knowledge, other) && knowledge->chances[other] == 1;
    if (tn_knowledge_get_clue (knowledge, other)->n_cells > 0)
      g_array_append_val (numbers, other);
  }

  if (numbers->len <= MOST_NUMBERS)
    prune (self, cell, numbers);
  return run_trial (self, cell, numbers);
}

TnProof *
tn_trial_prove (const TnKnowledge *knowledge, const GArray *wanted, GCancellable *cancellable)
{
  int n_cells = tn_mines_setup_count_cells (&knowledge->position->setup);
  g_autoptr (TnLayoutCounter) counter = tn_layout_counter_new (n_cells);
  g_autoptr (GArray) clues = g_array_new (FALSE, FALSE, sizeof (TnClue));
  g_autofree guint8 *is_listed = g_new0 (guint8, n_cells);
  Prover self = { knowledge, cancellable, counter, clues, is_listed, .n_mines = TN_ANY_NUMBER };
  TnProof *chain;

  for (int cell = 0; cell < n_cells; cell++)
    self.n_unknown += tn_knowledge_is_unknown (knowledge, cell);

  chain = find_easiest_chain (&self, wanted);
  return chain != NULL ? chain : prove_with_counter (&self, g_array_index (wanted, int, 0));
}
