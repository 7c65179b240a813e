/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/explain/tn-knowledge.h"

#define MOST_PARTNERS 24

/* The best step so far. One that needs no new flag beats a nearer one that does. */
typedef struct {
  TnSimpleStep step;
  int cell;
  gboolean needs_flags;
  int distance;
} Choice;

TnKnowledge *
tn_knowledge_new (const TnMinesPosition *position, const TnMinesOdds *odds, int near, int target)
{
  int n_cells = tn_mines_setup_count_cells (&position->setup);
  TnKnowledge *self = g_new (TnKnowledge, 1);

  *self = (TnKnowledge) { position, odds->chances, MAX (near, 0), target };
  self->mines = g_new0 (guint8, n_cells);
  self->reasons = g_new (TnSimpleStep, n_cells);
  for (int cell = 0; cell < n_cells; cell++)
    if (position->faces[cell] == TN_FACE_FLAG && odds->chances[cell] == 1 && cell != target)
      self->mines[cell] = TN_MINE_FLAGGED;

  return self;
}

void
tn_knowledge_free (TnKnowledge *self)
{
  g_free (self->mines);
  g_free (self->reasons);
  g_free (self);
}

TnClue
tn_knowledge_read_clue (const TnKnowledge *self, int number)
{
  TnClue clue = { number };
  int neighbours[8];
  int n_neighbours;

  if (number == TN_NO_CELL || !tn_face_is_open (self->position->faces[number]))
    return clue;

  clue.n_mines = self->position->faces[number];
  n_neighbours = tn_mines_setup_get_neighbours (&self->position->setup, number, neighbours);
  for (int i = 0; i < n_neighbours; i++) {
    if (self->mines[neighbours[i]] != TN_MINE_UNKNOWN)
      clue.n_mines--;
    else if (!tn_face_is_open (self->position->faces[neighbours[i]]))
      clue.cells[clue.n_cells++] = neighbours[i];
  }

  return clue;
}

int
tn_knowledge_get_distance (const TnKnowledge *self, int cell)
{
  int width = self->position->setup.width;
  int columns = cell % width - self->near % width;
  int rows = cell / width - self->near / width;

  return columns * columns + rows * rows;
}

TnMinesHint *
tn_knowledge_new_hint (const TnKnowledge *self, int cell, TnProof proof)
{
  TnMinesHint *hint = tn_mines_hint_new (self->chances[cell] == 1 ? TN_HINT_MINE : TN_HINT_SAFE, cell);

  hint->proof = proof;
  hint->chance = self->chances[cell];
  return hint;
}

static gboolean
touches (const TnKnowledge *self, int number, int cell)
{
  return number != TN_NO_CELL && tn_mines_setup_get_distance (&self->position->setup, number, cell) == 1;
}

/* Lists the neighbours of a number that are not also another's. */
static int
list_own_cells (const TnKnowledge *self, int number, int other, int cells[8])
{
  int n_all =
      number != TN_NO_CELL ? tn_mines_setup_get_neighbours (&self->position->setup, number, cells) : 0;
  int n_own = 0;

  for (int i = 0; i < n_all; i++)
    if (!touches (self, other, cells[i]))
      cells[n_own++] = cells[i];

  return n_own;
}

/* Lists the open cells that are close enough to share a neighbour with a number. */
static int
list_partners (const TnKnowledge *self, int number, int partners[MOST_PARTNERS])
{
  const TnMinesSetup *setup = &self->position->setup;
  int x = number % setup->width;
  int y = number / setup->width;
  int n = 0;

  for (int row = MAX (y - 2, 0); row <= MIN (y + 2, setup->height - 1); row++)
    for (int column = MAX (x - 2, 0); column <= MIN (x + 2, setup->width - 1); column++)
      if ((row != y || column != x) && tn_face_is_open (self->position->faces[row * setup->width + column]))
        partners[n++] = row * setup->width + column;

  return n;
}

static gboolean
step_holds (const TnKnowledge *self, const TnClue *needy, const TnClue *full)
{
  int surplus = needy->n_mines - full->n_mines;

  for (int i = 0; i < needy->n_cells && surplus >= 0; i++)
    surplus -= !touches (self, full->source, needy->cells[i]);

  return surplus == 0;
}

/* Of the mines that are not flagged, a step needs only those that `full` has to itself. */
static gboolean
needs_flags (const TnKnowledge *self, TnSimpleStep step)
{
  int cells[8];
  int n_cells = list_own_cells (self, step.full, step.needy, cells);

  for (int i = 0; i < n_cells; i++)
    if (self->mines[cells[i]] == TN_MINE_DEDUCED)
      return TRUE;

  return FALSE;
}

static void
offer_cells (const TnKnowledge *self, TnSimpleStep step, const TnClue *clue, Choice *best)
{
  int other = clue->source == step.needy ? step.full : step.needy;

  for (int i = 0; i < clue->n_cells; i++) {
    Choice choice = { step, clue->cells[i] };

    if (!tn_knowledge_wants (self, choice.cell) || touches (self, other, choice.cell))
      continue;

    choice.needs_flags = needs_flags (self, step);
    choice.distance = tn_knowledge_get_distance (self, choice.cell);
    if (best->cell == TN_NO_CELL || choice.needs_flags < best->needs_flags ||
        (choice.needs_flags == best->needs_flags && choice.distance < best->distance))
      *best = choice;
  }
}

static void
offer_step (const TnKnowledge *self, const TnClue *needy, const TnClue *full, Choice *best)
{
  TnSimpleStep step = { needy->source, full->source };

  if (step_holds (self, needy, full)) {
    offer_cells (self, step, needy, best);
    offer_cells (self, step, full, best);
  }
}

static void
cite_mines (const TnKnowledge *self, TnSimpleStep step, GArray *mines)
{
  int cells[8];
  int n_cells = list_own_cells (self, step.full, step.needy, cells);

  for (int i = 0; i < n_cells; i++)
    if (self->mines[cells[i]] != TN_MINE_UNKNOWN)
      g_array_append_vals (mines, &cells[i], 1);

  n_cells = list_own_cells (self, step.needy, TN_NO_CELL, cells);
  for (int i = 0; i < n_cells; i++)
    if (self->mines[cells[i]] == TN_MINE_FLAGGED)
      g_array_append_vals (mines, &cells[i], 1);
}

static TnMinesHint *
describe_step (const TnKnowledge *self, TnSimpleStep step, int cell)
{
  gboolean is_pair = step.needy != TN_NO_CELL && step.full != TN_NO_CELL;
  TnMinesHint *hint =
      tn_knowledge_new_hint (self, cell, is_pair ? TN_PROOF_TWO_NUMBERS : TN_PROOF_ONE_NUMBER);
  int cells[8];
  int n_cells = hint->kind == TN_HINT_MINE ? list_own_cells (self, step.needy, step.full, cells)
                                           : list_own_cells (self, step.full, step.needy, cells);

  for (int i = 0; i < n_cells; i++)
    if (cells[i] != cell && self->chances[cells[i]] == hint->chance &&
        self->mines[cells[i]] != TN_MINE_FLAGGED)
      g_array_append_vals (hint->cells, &cells[i], 1);

  if (step.needy != TN_NO_CELL)
    g_array_append_val (hint->numbers, step.needy);
  if (step.full != TN_NO_CELL)
    g_array_append_val (hint->numbers, step.full);

  cite_mines (self, step, hint->mines);
  return hint;
}

static gboolean
has_wanted_cell (const TnKnowledge *self, const TnClue *clue)
{
  for (int i = 0; i < clue->n_cells; i++)
    if (tn_knowledge_wants (self, clue->cells[i]))
      return TRUE;

  return FALSE;
}

/* Lists the second numbers that a step can have: none, or each one nearby. */
static int
list_seconds (const TnKnowledge *self, int number, TnProof proof, int seconds[MOST_PARTNERS])
{
  seconds[0] = TN_NO_CELL;
  return proof == TN_PROOF_ONE_NUMBER ? 1 : list_partners (self, number, seconds);
}

static TnMinesHint *
find_step (const TnKnowledge *self, TnProof proof)
{
  Choice best = { .cell = TN_NO_CELL };

  for (int number = 0; number < tn_mines_setup_count_cells (&self->position->setup); number++) {
    TnClue clue = tn_knowledge_read_clue (self, number);
    int seconds[MOST_PARTNERS];
    int n_seconds = has_wanted_cell (self, &clue) ? list_seconds (self, number, proof, seconds) : 0;

    for (int i = 0; i < n_seconds; i++) {
      TnClue other = tn_knowledge_read_clue (self, seconds[i]);

      offer_step (self, &clue, &other, &best);
      offer_step (self, &other, &clue, &best);
    }
  }

  return best.cell != TN_NO_CELL ? describe_step (self, best.step, best.cell) : NULL;
}

/* Each new mine puts the numbers around it back in the queue. */
static void
deduce_from (TnKnowledge *self, const TnClue *needy, int full, GArray *queue)
{
  for (int i = 0; i < needy->n_cells; i++) {
    int cell = needy->cells[i];
    int neighbours[8];

    if (touches (self, full, cell) || self->chances[cell] != 1 || cell == self->target)
      continue;

    self->mines[cell] = TN_MINE_DEDUCED;
    self->reasons[cell] = (TnSimpleStep) { needy->source, full };
    if (queue != NULL)
      g_array_append_vals (queue, neighbours,
                           tn_mines_setup_get_neighbours (&self->position->setup, cell, neighbours));
  }
}

static void
deduce_by_single_numbers (TnKnowledge *self)
{
  for (int number = 0; number < tn_mines_setup_count_cells (&self->position->setup); number++) {
    TnClue clue = tn_knowledge_read_clue (self, number);

    if (clue.n_mines == clue.n_cells)
      deduce_from (self, &clue, TN_NO_CELL, NULL);
  }
}

static void
deduce_by_pairs (TnKnowledge *self)
{
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (int));

  for (int number = 0; number < tn_mines_setup_count_cells (&self->position->setup); number++)
    g_array_append_val (queue, number);

  for (guint next = 0; next < queue->len; next++) {
    TnClue full = tn_knowledge_read_clue (self, g_array_index (queue, int, next));
    int partners[MOST_PARTNERS];
    int n_partners = full.n_cells > 0 ? list_partners (self, full.source, partners) : 0;

    /* What is deduced here never touches `full`, so that clue stays true. */
    for (int i = 0; i < n_partners; i++) {
      TnClue needy = tn_knowledge_read_clue (self, partners[i]);

      if (step_holds (self, &needy, &full))
        deduce_from (self, &needy, full.source, queue);
    }
  }
}

static TnMinesHint *
find_easiest_step (const TnKnowledge *self)
{
  TnMinesHint *hint = find_step (self, TN_PROOF_ONE_NUMBER);

  return hint != NULL ? hint : find_step (self, TN_PROOF_TWO_NUMBERS);
}

TnMinesHint *
tn_knowledge_prove_simply (TnKnowledge *self)
{
  TnMinesHint *hint;

  deduce_by_single_numbers (self);
  hint = find_easiest_step (self);
  if (hint != NULL)
    return hint;

  deduce_by_pairs (self);
  return find_easiest_step (self);
}

TnMinesHint *
tn_knowledge_recall_mine (const TnKnowledge *self, int deduced_mine)
{
  return describe_step (self, self->reasons[deduced_mine], deduced_mine);
}
