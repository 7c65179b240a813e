/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/explain/tn-long-proof.h"

#define SHORTEST_CHAIN 3
#define MOST_NUMBERS 1024
#define MOST_CHAINS_COMPARED 12

/* In the counter's units. */
#define MOST_WORK 2000000
#define WORK_PER_NUMBER 10

typedef struct {
  TnKnowledge *knowledge;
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
  for (guint i = 0; i < numbers->len; i++) {
    TnClue clue;

    if (i >= gap && i < gap_end)
      continue;

    clue = tn_knowledge_read_clue (self->knowledge, g_array_index (numbers, int, i));
    g_array_append_val (self->clues, clue);
  }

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
  const TnMinesPosition *position = self->knowledge->position;
  int neighbours[8];
  int n_neighbours = tn_mines_setup_get_neighbours (&position->setup, cell, neighbours);

  for (int i = 0; i < n_neighbours; i++) {
    if (tn_face_is_open (position->faces[neighbours[i]]) && !self->is_listed[neighbours[i]]) {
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
      TnClue clue = tn_knowledge_read_clue (self->knowledge, g_array_index (numbers, int, next));

      for (int i = 0; i < clue.n_cells; i++)
        list_numbers_around (self, clue.cells[i], numbers);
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

/* Adds the other cells that the hint's numbers settle in the same way. */
static void
add_like_cells (Prover *self, TnMinesHint *hint)
{
  const TnKnowledge *knowledge = self->knowledge;

  if (!proves (self, hint->cell, hint->numbers))
    return;

  for (int cell = 0; cell < tn_mines_setup_count_cells (&knowledge->position->setup); cell++)
    if (cell != hint->cell && knowledge->chances[cell] == hint->chance &&
        knowledge->mines[cell] == TN_MINE_UNKNOWN &&
        tn_layout_counter_get_chance (self->counter, cell) == hint->chance)
      g_array_append_val (hint->cells, cell);
}

static void
list_known_mines_around (Prover *self, const GArray *numbers, GArray *mines)
{
  for (guint i = 0; i < numbers->len; i++) {
    int neighbours[8];
    int n_neighbours = tn_mines_setup_get_neighbours (&self->knowledge->position->setup,
                                                      g_array_index (numbers, int, i), neighbours);

    for (int j = 0; j < n_neighbours; j++) {
      if (self->knowledge->mines[neighbours[j]] != TN_MINE_UNKNOWN && !self->is_listed[neighbours[j]]) {
        self->is_listed[neighbours[j]] = TRUE;
        g_array_append_vals (mines, &neighbours[j], 1);
      }
    }
  }

  for (guint i = 0; i < mines->len; i++)
    self->is_listed[g_array_index (mines, int, i)] = FALSE;
}

/* Leaves out the unflagged mines that a chain can do without, so that nobody is sent to flag them. */
static void
finish_chain (Prover *self, TnMinesHint *hint)
{
  g_autoptr (GArray) around = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) spared = g_array_new (FALSE, FALSE, sizeof (int));
  guint8 *mines = self->knowledge->mines;

  list_known_mines_around (self, hint->numbers, around);
  for (guint i = 0; i < around->len; i++) {
    int mine = g_array_index (around, int, i);

    if (mines[mine] == TN_MINE_DEDUCED && !is_spent (self)) {
      mines[mine] = TN_MINE_UNKNOWN;
      if (proves (self, hint->cell, hint->numbers))
        g_array_append_val (spared, mine);
      else
        mines[mine] = TN_MINE_DEDUCED;
    }
  }

  list_known_mines_around (self, hint->numbers, hint->mines);
  add_like_cells (self, hint);
  for (guint i = 0; i < spared->len; i++)
    mines[g_array_index (spared, int, i)] = TN_MINE_DEDUCED;
}

static TnMinesHint *
find_shortest_chain (Prover *self, const GArray *wanted)
{
  g_autoptr (TnMinesHint) best = NULL;
  int n_found = 0;

  for (guint i = 0; i < wanted->len && n_found < MOST_CHAINS_COMPARED && !is_spent (self); i++) {
    int cell = g_array_index (wanted, int, i);
    g_autoptr (TnMinesHint) hint = tn_knowledge_new_hint (self->knowledge, cell, TN_PROOF_CHAIN);

    if (!grow (self, cell, hint->numbers))
      continue;

    n_found++;
    prune (self, cell, hint->numbers);
    if (best == NULL || hint->numbers->len < best->numbers->len) {
      g_clear_pointer (&best, tn_mines_hint_free);
      best = g_steal_pointer (&hint);
    }
    if (best->numbers->len <= SHORTEST_CHAIN)
      break;
  }

  if (best != NULL)
    finish_chain (self, best);
  return g_steal_pointer (&best);
}

/* All the numbers and the count prove whatever the odds call certain, so this can't fail. */
static TnMinesHint *
prove_by_count (Prover *self, int cell)
{
  const TnKnowledge *knowledge = self->knowledge;
  TnMinesHint *hint = tn_knowledge_new_hint (knowledge, cell, TN_PROOF_MINE_COUNT);

  for (int other = 0; other < tn_mines_setup_count_cells (&knowledge->position->setup); other++) {
    if (knowledge->mines[other] != TN_MINE_UNKNOWN)
      g_array_append_val (hint->mines, other);
    else if (tn_knowledge_read_clue (knowledge, other).n_cells > 0)
      g_array_append_val (hint->numbers, other);
  }

  self->n_mines = knowledge->position->setup.n_mines - (int) hint->mines->len;
  if (self->n_mines == 0)
    g_array_set_size (hint->numbers, 0);

  if (hint->numbers->len <= MOST_NUMBERS && !is_spent (self)) {
    prune (self, cell, hint->numbers);
    add_like_cells (self, hint);
  }

  return hint;
}

static int
compare_distances (gconstpointer a, gconstpointer b, gpointer knowledge)
{
  return tn_knowledge_get_distance (knowledge, *(const int *) a) -
         tn_knowledge_get_distance (knowledge, *(const int *) b);
}

TnMinesHint *
tn_knowledge_prove_at_length (TnKnowledge *knowledge, GCancellable *cancellable)
{
  int n_cells = tn_mines_setup_count_cells (&knowledge->position->setup);
  g_autoptr (TnLayoutCounter) counter = tn_layout_counter_new (n_cells);
  g_autoptr (GArray) clues = g_array_new (FALSE, FALSE, sizeof (TnClue));
  g_autoptr (GArray) wanted = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree guint8 *is_listed = g_new0 (guint8, n_cells);
  Prover self = { knowledge, cancellable, counter, clues, is_listed, .n_mines = TN_ANY_NUMBER };
  TnMinesHint *chain;

  for (int cell = 0; cell < n_cells; cell++) {
    self.n_unknown += knowledge->chances[cell] >= 0 && knowledge->mines[cell] == TN_MINE_UNKNOWN;
    if (tn_knowledge_wants (knowledge, cell))
      g_array_append_val (wanted, cell);
  }

  g_array_sort_with_data (wanted, compare_distances, knowledge);
  chain = find_shortest_chain (&self, wanted);
  return chain != NULL ? chain : prove_by_count (&self, g_array_index (wanted, int, 0));
}
