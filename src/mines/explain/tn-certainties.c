/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/explain/tn-certainties.h"

/* How far from the cell each attempt looks for numbers. */
static const int reaches[] = { 2, 5, 12 };

struct TnCertainties {
  const TnMinesPosition *position;
  double *chances; /* 0, 1 or TN_CHANCE_UNDECIDED. The position says which cells are open. */
  TnLayoutCounter *counter;
  GArray *clues;
};

TnCertainties *
tn_certainties_new (const TnMinesPosition *position)
{
  int n_cells = tn_mines_setup_count_cells (&position->setup);
  TnCertainties *self = g_new (TnCertainties, 1);

  self->position = position;
  self->chances = g_new (double, n_cells);
  self->counter = tn_layout_counter_new (n_cells);
  self->clues = g_array_new (FALSE, FALSE, sizeof (TnClue));
  for (int cell = 0; cell < n_cells; cell++)
    self->chances[cell] = TN_CHANCE_UNDECIDED;

  return self;
}

void
tn_certainties_free (TnCertainties *self)
{
  g_free (self->chances);
  tn_layout_counter_free (self->counter);
  g_array_unref (self->clues);
  g_free (self);
}

static void
keep_if_certain (TnCertainties *self, int cell, double chance)
{
  if (chance == 0 || chance == 1)
    self->chances[cell] = chance;
}

static void
list_clues_near (TnCertainties *self, int cell, int reach)
{
  const TnMinesSetup *setup = &self->position->setup;
  int x = cell % setup->width;
  int y = cell / setup->width;

  g_array_set_size (self->clues, 0);
  for (int row = MAX (y - reach, 0); row <= MIN (y + reach, setup->height - 1); row++)
    for (int column = MAX (x - reach, 0); column <= MIN (x + reach, setup->width - 1); column++)
      tn_mines_add_clue (self->position, self->chances, row * setup->width + column, self->clues);
}

static void
settle_near (TnCertainties *self, int cell, int reach)
{
  const TnClue *clues;
  int n_clues;

  list_clues_near (self, cell, reach);
  clues = (const TnClue *) self->clues->data;
  n_clues = (int) self->clues->len;
  if (n_clues == 0 ||
      tn_layout_counter_run (self->counter, clues, n_clues, 0, TN_ANY_NUMBER) == TN_COUNT_IMPOSSIBLE)
    return;

  for (int i = 0; i < n_clues; i++)
    for (int j = 0; j < clues[i].n_cells; j++)
      keep_if_certain (self, clues[i].cells[j],
                       tn_layout_counter_get_chance (self->counter, clues[i].cells[j]));
}

gboolean
tn_certainties_prove_safe (TnCertainties *self, int cell)
{
  for (gsize i = 0; i < G_N_ELEMENTS (reaches) && self->chances[cell] == TN_CHANCE_UNDECIDED; i++)
    settle_near (self, cell, reaches[i]);

  return self->chances[cell] == 0;
}

void
tn_certainties_learn (TnCertainties *self, const TnMinesOdds *odds)
{
  for (int cell = 0; cell < tn_mines_setup_count_cells (&self->position->setup); cell++)
    keep_if_certain (self, cell, odds->chances[cell]);
}
