/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/explain/tn-knowledge.h"

/* The first clue is empty, and stands for every cell that has none. */
#define NO_CLUE 0

static int
count_cells (const TnKnowledge *self)
{
  return tn_mines_setup_count_cells (&self->position->setup);
}

/* A number that needs all its cells does so whichever of them are known, so it leans on no deduced mine. */
static gboolean
is_taken_off (const TnKnowledge *self, int cell, int step, TnIdea idea)
{
  if (idea == TN_IDEA_ALL_MINES && self->chances[cell] == 1)
    return self->settled_by[cell] == TN_GIVEN;

  return self->settled_by[cell] < step;
}

static TnClue
read_clue (const TnKnowledge *self, int number, int step, TnIdea idea)
{
  TnClue clue = { number, self->position->faces[number] };
  int neighbours[8];
  int n_neighbours = tn_mines_setup_get_neighbours (&self->position->setup, number, neighbours);

  for (int i = 0; i < n_neighbours; i++) {
    if (is_taken_off (self, neighbours[i], step, idea))
      clue.n_mines -= self->chances[neighbours[i]] == 1;
    else
      clue.cells[clue.n_cells++] = neighbours[i];
  }

  return clue;
}

static TnClue
read_present_clue (const TnKnowledge *self, int number)
{
  return read_clue (self, number, TN_UNSETTLED, TN_IDEA_SUM);
}

TnKnowledge *
tn_knowledge_new (const TnMinesPosition *position, const TnMinesOdds *odds, int doubted)
{
  int n_cells = tn_mines_setup_count_cells (&position->setup);
  TnKnowledge *self = g_new (TnKnowledge, 1);

  *self = (TnKnowledge) {
    .position = position,
    .chances = odds->chances,
    .settled_by = g_new (int, n_cells),
    .steps = g_array_new (FALSE, FALSE, sizeof (TnSum)),
    .clues = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (TnClue)), NO_CLUE + 1),
    .clue_of = g_new0 (int, n_cells),
  };

  for (int cell = 0; cell < n_cells; cell++) {
    gboolean is_flagged =
        position->faces[cell] == TN_FACE_FLAG && odds->chances[cell] == 1 && cell != doubted;

    self->settled_by[cell] = is_flagged || tn_face_is_open (position->faces[cell]) ? TN_GIVEN : TN_UNSETTLED;
  }

  for (int cell = 0; cell < n_cells; cell++) {
    TnClue clue = tn_face_is_open (position->faces[cell]) ? read_present_clue (self, cell) : (TnClue) { 0 };

    if (clue.n_cells > 0) {
      self->clue_of[cell] = (int) self->clues->len;
      g_array_append_val (self->clues, clue);
    }
  }

  return self;
}

void
tn_knowledge_free (TnKnowledge *self)
{
  g_free (self->settled_by);
  g_array_unref (self->steps);
  g_array_unref (self->clues);
  g_free (self->clue_of);
  g_free (self);
}

int
tn_knowledge_list_numbers (const TnKnowledge *self, int cell, int numbers[8])
{
  int n_neighbours = tn_mines_setup_get_neighbours (&self->position->setup, cell, numbers);
  int n_numbers = 0;

  for (int i = 0; i < n_neighbours; i++)
    if (self->clue_of[numbers[i]] != NO_CLUE)
      numbers[n_numbers++] = numbers[i];

  return n_numbers;
}

static int
weigh (const TnKnowledge *self, const TnSum *sum, int cell)
{
  int weight = sum->counter;

  for (int i = 0; i < sum->n_numbers; i++)
    if (tn_mines_setup_get_distance (&self->position->setup, sum->numbers[i], cell) == 1)
      weight += sum->signs[i];

  return weight;
}

static void
add_neighbours (const TnKnowledge *self, int number, GArray *cells)
{
  int neighbours[8];
  int n_neighbours = tn_mines_setup_get_neighbours (&self->position->setup, number, neighbours);

  for (int i = 0; i < n_neighbours; i++)
    if (!tn_face_is_open (self->position->faces[neighbours[i]]) && !tn_cells_contain (cells, neighbours[i]))
      g_array_append_vals (cells, &neighbours[i], 1);
}

static void
add_covered_cells (const TnKnowledge *self, GArray *cells)
{
  for (int cell = 0; cell < count_cells (self); cell++)
    if (!tn_face_is_open (self->position->faces[cell]))
      g_array_append_val (cells, cell);
}

/* The covered cells that a sum speaks of, whether or not they are known. */
static GArray *
list_cells (const TnKnowledge *self, const TnSum *sum)
{
  GArray *cells = tn_cells_new ();

  if (sum->counter != 0)
    add_covered_cells (self, cells);
  for (int i = 0; sum->counter == 0 && i < sum->n_numbers; i++)
    add_neighbours (self, sum->numbers[i], cells);

  return cells;
}

static void
settle (TnKnowledge *self, int cell)
{
  int numbers[8];
  int n_numbers = tn_knowledge_list_numbers (self, cell, numbers);

  self->settled_by[cell] = (int) self->steps->len;
  for (int i = 0; i < n_numbers; i++)
    g_array_index (self->clues, TnClue, self->clue_of[numbers[i]]) = read_present_clue (self, numbers[i]);
}

GArray *
tn_knowledge_apply (TnKnowledge *self, const TnSum *sum)
{
  GArray *cells = list_cells (self, sum);
  guint n_settled = 0;

  for (guint i = 0; i < cells->len; i++) {
    int cell = g_array_index (cells, int, i);

    if (tn_knowledge_is_unknown (self, cell) && weigh (self, sum, cell) != 0) {
      settle (self, cell);
      g_array_index (cells, int, n_settled++) = cell;
    }
  }

  g_array_append_vals (self->steps, sum, 1);
  return g_array_set_size (cells, n_settled);
}

void
tn_knowledge_cite (const TnKnowledge *self, TnProof *proof, int step)
{
  g_autoptr (GArray) cells = tn_cells_new ();

  if (proof->counter != 0)
    add_covered_cells (self, cells);
  for (guint i = 0; proof->counter == 0 && i < proof->plus->len; i++)
    add_neighbours (self, g_array_index (proof->plus, TnClue, i).source, cells);
  for (guint i = 0; proof->counter == 0 && i < proof->minus->len; i++)
    add_neighbours (self, g_array_index (proof->minus, TnClue, i).source, cells);

  for (guint i = 0; i < cells->len; i++) {
    int cell = g_array_index (cells, int, i);

    if (is_taken_off (self, cell, step, proof->idea))
      g_array_append_val (self->chances[cell] == 1 ? proof->known : proof->cleared, cell);
  }

  if (proof->counter != 0)
    proof->n_mines_left = self->position->setup.n_mines - (int) proof->known->len;
}

static void
conclude (TnProof *proof, int cell)
{
  int added = tn_clues_count_containing (proof->plus, cell) + (proof->counter > 0);
  int subtracted = tn_clues_count_containing (proof->minus, cell) + (proof->counter < 0);

  if (added > 0 && subtracted > 0)
    g_array_append_val (proof->shaded, cell);
  if (added != subtracted)
    g_array_append_val (added > subtracted ? proof->mines : proof->safe, cell);
}

TnProof *
tn_knowledge_recall (const TnKnowledge *self, int step)
{
  const TnSum *sum = &g_array_index (self->steps, TnSum, step);
  g_autoptr (GArray) cells = list_cells (self, sum);
  TnProof *proof = tn_proof_new (sum->idea);

  proof->counter = sum->counter;
  for (int i = 0; i < sum->n_numbers; i++) {
    TnClue clue = read_clue (self, sum->numbers[i], step, sum->idea);

    g_array_append_val (sum->signs[i] > 0 ? proof->plus : proof->minus, clue);
  }

  tn_knowledge_cite (self, proof, step);
  for (guint i = 0; i < cells->len; i++)
    if (!is_taken_off (self, g_array_index (cells, int, i), step, sum->idea))
      conclude (proof, g_array_index (cells, int, i));

  if (step + 1 < (int) self->steps->len && sum[1].is_sequel)
    proof->sequel = tn_knowledge_recall (self, step + 1);
  return proof;
}
