/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Iterative deepening over the number of clues in a sum. Whenever a step settles cells that are not the goal,
 * the search starts again from single numbers, as those cells may have made an easier step possible. */

#include "mines/explain/tn-prover.h"

#include "mines/explain/tn-patterns.h"
#include "mines/explain/tn-sum-search.h"
#include "mines/explain/tn-trial.h"

/* Beyond single numbers, only so many of the nearest cells are tried. All of Expert fits. */
#define MOST_CELLS_TRIED 512

typedef struct {
  TnKnowledge *knowledge;
  TnSumSearch *search;
  GCancellable *cancellable;
  int near;
  int target;         /* The cell to prove, or TN_NO_CELL for any safe one. */
  GArray *candidates; /* The cells that are certain and were unknown, the nearest first. */
  int proven;         /* The wanted cell that has been settled, or TN_NO_CELL. */
} Prover;

static gboolean
is_wanted (const Prover *self, int cell)
{
  return self->target != TN_NO_CELL ? cell == self->target : self->knowledge->chances[cell] == 0;
}

/* The square of the distance to where the player is working. */
static int
get_distance (const Prover *self, int cell)
{
  int width = self->knowledge->position->setup.width;
  int columns = cell % width - MAX (self->near, 0) % width;
  int rows = cell / width - MAX (self->near, 0) / width;

  return columns * columns + rows * rows;
}

static int
compare_distances (gconstpointer a, gconstpointer b, gpointer self)
{
  return get_distance (self, *(const int *) a) - get_distance (self, *(const int *) b);
}

/* The cells that no number touches are all alike, so the nearest stands for them. */
static void
list_candidates (Prover *self)
{
  const TnKnowledge *knowledge = self->knowledge;
  int untouched = TN_NO_CELL;
  int numbers[8];

  for (int cell = 0; cell < tn_mines_setup_count_cells (&knowledge->position->setup); cell++) {
    if (!tn_knowledge_is_unknown (knowledge, cell) ||
        (knowledge->chances[cell] != 0 && knowledge->chances[cell] != 1))
      continue;

    if (tn_knowledge_list_numbers (knowledge, cell, numbers) > 0)
      g_array_append_val (self->candidates, cell);
    else if (untouched == TN_NO_CELL || get_distance (self, cell) < get_distance (self, untouched))
      untouched = cell;
  }

  if (untouched != TN_NO_CELL)
    g_array_append_val (self->candidates, untouched);
  g_array_sort_with_data (self->candidates, compare_distances, self);
}

static void
take_step (Prover *self, const TnSum *sum)
{
  g_autoptr (GArray) settled = tn_knowledge_apply (self->knowledge, sum);

  for (guint i = 0; i < settled->len; i++) {
    int cell = g_array_index (settled, int, i);

    if (is_wanted (self, cell) &&
        (self->proven == TN_NO_CELL || get_distance (self, cell) < get_distance (self, self->proven)))
      self->proven = cell;
  }
}

static gboolean
try_cell (Prover *self, int cell, TnSumLimits limits)
{
  TnSum sum;
  TnSum row[2];

  if (!tn_knowledge_is_unknown (self->knowledge, cell) ||
      !tn_sum_search_find (self->search, cell, limits, &sum))
    return FALSE;

  if (sum.counter == 0 && sum.n_numbers == 2 && tn_patterns_find_row (self->knowledge, &sum, cell, row)) {
    take_step (self, &row[0]);
    take_step (self, &row[1]);
  } else {
    take_step (self, &sum);
  }

  return TRUE;
}

/* A wanted cell comes first, since its proof then needs no new flag. Returns whether it took any step. */
static gboolean
try_single_numbers (Prover *self)
{
  const TnSumLimits limits = { 1, TN_WITHOUT_COUNTER, TN_IDEA_ALL_SAFE };
  gboolean took_any = FALSE;

  for (int wanted = TRUE; wanted >= FALSE; wanted--)
    for (guint i = 0; i < self->candidates->len && self->proven == TN_NO_CELL; i++)
      if (is_wanted (self, g_array_index (self->candidates, int, i)) == wanted)
        took_any |= try_cell (self, g_array_index (self->candidates, int, i), limits);

  return took_any;
}

static gboolean
try_nearest (Prover *self, int most_clues, TnCounterUse counter_use, TnIdea hardest)
{
  int n_tried = 0;

  for (guint i = 0; i < self->candidates->len && n_tried < MOST_CELLS_TRIED; i++) {
    int cell = g_array_index (self->candidates, int, i);

    n_tried += tn_knowledge_is_unknown (self->knowledge, cell);
    if (try_cell (self, cell, (TnSumLimits) { most_clues, counter_use, hardest }))
      return TRUE;
  }

  return FALSE;
}

static gboolean
take_simplest_step (Prover *self)
{
  if (try_single_numbers (self) || try_nearest (self, 1, TN_COUNTER_AGAINST_NUMBERS, TN_IDEA_COUNT) ||
      (self->near == TN_NO_CELL && try_nearest (self, 2, TN_WITHOUT_COUNTER, TN_IDEA_1_1)) ||
      try_nearest (self, 2, TN_WITHOUT_COUNTER, TN_IDEA_1_2))
    return TRUE;

  for (int n_clues = 2; n_clues <= TN_MOST_CLUES_IN_SUM; n_clues++)
    if (try_nearest (self, n_clues, TN_WITHOUT_COUNTER, TN_IDEA_SUM) ||
        try_nearest (self, n_clues, TN_COUNTER_AGAINST_NUMBERS, TN_IDEA_COUNT))
      return TRUE;

  /* These are the hardest to follow, however few their clues. */
  for (int n_clues = 3; n_clues <= TN_MOST_CLUES_IN_SUM; n_clues++)
    if (try_nearest (self, n_clues, TN_COUNTER_AMONG_NUMBERS, TN_IDEA_COUNT))
      return TRUE;

  return FALSE;
}

static TnProof *
prove_by_trial (Prover *self)
{
  g_autoptr (GArray) wanted = tn_cells_new ();
  TnProof *proof;

  for (guint i = 0; i < self->candidates->len; i++)
    if (is_wanted (self, g_array_index (self->candidates, int, i)))
      g_array_append_val (wanted, g_array_index (self->candidates, int, i));

  proof = tn_trial_prove (self->knowledge, wanted, self->cancellable);
  self->proven = g_array_index (proof->safe->len > 0 ? proof->safe : proof->mines, int, 0);
  return proof;
}

static int
get_first_step (const TnKnowledge *knowledge, int cell)
{
  int step = knowledge->settled_by[cell];

  return step != TN_GIVEN ? step - g_array_index (knowledge->steps, TnSum, step).is_sequel : TN_GIVEN;
}

static void
need_cells (const TnKnowledge *knowledge, const GArray *cells, guint8 *is_needed)
{
  for (guint i = 0; i < cells->len; i++) {
    int step = get_first_step (knowledge, g_array_index (cells, int, i));

    if (step != TN_GIVEN)
      is_needed[step] = TRUE;
  }
}

/* Takes the last proof, and works back through the steps that it leans on. */
static GPtrArray *
trace_back (const TnKnowledge *knowledge, TnProof *last)
{
  GPtrArray *proofs = g_ptr_array_new_with_free_func ((GDestroyNotify) tn_proof_free);
  g_autofree guint8 *is_needed = g_new0 (guint8, knowledge->steps->len + 1);
  g_autoptr (GSList) in_order = g_slist_prepend (NULL, last);

  for (int step = (int) knowledge->steps->len; step >= 0; step--) {
    if (is_needed[step])
      in_order = g_slist_prepend (in_order, tn_knowledge_recall (knowledge, step));
    else if (step < (int) knowledge->steps->len)
      continue;

    need_cells (knowledge, ((TnProof *) in_order->data)->known, is_needed);
    need_cells (knowledge, ((TnProof *) in_order->data)->cleared, is_needed);
  }

  for (const GSList *link = in_order; link != NULL; link = link->next)
    g_ptr_array_add (proofs, link->data);
  return proofs;
}

static GPtrArray *
prove (const TnMinesPosition *position, const TnMinesOdds *odds, Prover *self)
{
  g_autoptr (TnKnowledge) knowledge = tn_knowledge_new (position, odds, self->target);
  g_autoptr (TnSumSearch) search = tn_sum_search_new (knowledge);
  g_autoptr (GArray) candidates = tn_cells_new ();
  g_autoptr (GPtrArray) proofs = NULL;

  self->knowledge = knowledge;
  self->search = search;
  self->candidates = candidates;
  self->proven = TN_NO_CELL;
  list_candidates (self);

  while (self->proven == TN_NO_CELL && !tn_sum_search_is_spent (search) &&
         !g_cancellable_is_cancelled (self->cancellable))
    if (!take_simplest_step (self))
      break;

  proofs =
      trace_back (knowledge, self->proven != TN_NO_CELL
                                 ? tn_knowledge_recall (knowledge, get_first_step (knowledge, self->proven))
                                 : prove_by_trial (self));
  return g_cancellable_is_cancelled (self->cancellable) ? NULL : g_steal_pointer (&proofs);
}

GPtrArray *
tn_prove_any_safe (
    const TnMinesPosition *position, const TnMinesOdds *odds, int near, int *cell, GCancellable *cancellable)
{
  Prover self = { .cancellable = cancellable, .near = near, .target = TN_NO_CELL };
  GPtrArray *proofs;

  g_return_val_if_fail (odds->n_safe > 0, NULL);

  proofs = prove (position, odds, &self);
  *cell = self.proven;
  return proofs;
}

GPtrArray *
tn_prove_cell (const TnMinesPosition *position, const TnMinesOdds *odds, int cell, GCancellable *cancellable)
{
  Prover self = { .cancellable = cancellable, .near = cell, .target = cell };

  g_return_val_if_fail (odds->chances[cell] == 0 || odds->chances[cell] == 1, NULL);

  return prove (position, odds, &self);
}
