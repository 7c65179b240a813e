/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A cell is proved when no layout that fits the numbers has it the other way. */

#include "support/tn-test-checker.h"

#define UNKNOWN (-1)
#define FIRST_DEPTH 3

typedef struct {
  const TnMinesSetup *setup;
  const guint8 *mines;
  int n_cells;
  int *values; /* 0, 1 or UNKNOWN, whether proved or supposed. */
  guint8 *is_open;
  int n_unknown;
  int n_mines_left;
  int *order;
  int n_ordered;
  guint8 *is_ordered;
} Checker;

static void
set_value (Checker *self, int cell, int value)
{
  self->n_unknown += (value == UNKNOWN) - (self->values[cell] == UNKNOWN);
  self->n_mines_left += (self->values[cell] == 1) - (value == 1);
  self->values[cell] = value;
}

static int
list_numbers (const Checker *self, int cell, int numbers[8])
{
  int n_neighbours = tn_mines_setup_get_neighbours (self->setup, cell, numbers);
  int n_numbers = 0;

  for (int i = 0; i < n_neighbours; i++)
    if (self->is_open[numbers[i]])
      numbers[n_numbers++] = numbers[i];

  return n_numbers;
}

static gboolean
fits (const Checker *self, int cell)
{
  int numbers[8];

  for (int i = list_numbers (self, cell, numbers); i-- > 0;) {
    int around[8];
    int missing = 0;
    int room = 0;

    for (int j = tn_mines_setup_get_neighbours (self->setup, numbers[i], around); j-- > 0;) {
      missing += self->mines[around[j]] - (self->values[around[j]] == 1);
      room += self->values[around[j]] == UNKNOWN;
    }
    if (missing < 0 || missing > room)
      return FALSE;
  }

  return self->n_mines_left >= 0 && self->n_mines_left <= self->n_unknown;
}

static gboolean
can_suppose (Checker *self, int position, int value)
{
  int cell = self->order[position];
  gboolean can;

  set_value (self, cell, value);
  can = fits (self, cell) && (position + 1 == self->n_ordered || can_suppose (self, position + 1, 0) ||
                              can_suppose (self, position + 1, 1));
  set_value (self, cell, UNKNOWN);
  return can;
}

static void
add_to_order (Checker *self, int cell, int depth)
{
  if (self->values[cell] == UNKNOWN && !self->is_ordered[cell] && self->n_ordered < depth) {
    self->is_ordered[cell] = TRUE;
    self->order[self->n_ordered++] = cell;
  }
}

/* Adds a cell, then those that numbers link to it, nearest first. */
static void
add_linked (Checker *self, int cell, int depth)
{
  int next = self->n_ordered;

  for (add_to_order (self, cell, depth); next < self->n_ordered; next++) {
    int numbers[8];
    int around[8];

    for (int i = list_numbers (self, self->order[next], numbers); i-- > 0;)
      for (int j = tn_mines_setup_get_neighbours (self->setup, numbers[i], around); j-- > 0;)
        add_to_order (self, around[j], depth);
  }
}

/* Supposes at most `depth` cells. Those left out may hold anything, so a proof is still a proof. */
static gboolean
can_prove (Checker *self, int cell, int depth)
{
  int numbers[8];

  while (self->n_ordered > 0)
    self->is_ordered[self->order[--self->n_ordered]] = FALSE;

  add_linked (self, cell, depth);
  for (int other = 0; other < self->n_cells && depth >= self->n_cells; other++)
    if (self->values[other] == UNKNOWN && list_numbers (self, other, numbers) > 0)
      add_linked (self, other, depth);

  return !can_suppose (self, 0, !self->mines[cell]);
}

static void
settle (Checker *self, int cell)
{
  set_value (self, cell, self->mines[cell]);
  self->is_open[cell] = !self->mines[cell];
}

gboolean
tn_test_needs_no_guess (const TnMinesSetup *setup, const guint8 *mines, int start)
{
  int n_cells = tn_mines_setup_count_cells (setup);
  g_autofree int *values = g_new0 (int, n_cells);
  g_autofree int *order = g_new0 (int, n_cells);
  g_autofree guint8 *is_open = g_new0 (guint8, n_cells);
  g_autofree guint8 *is_ordered = g_new0 (guint8, n_cells);
  Checker self = { setup, mines, n_cells, values, is_open, n_cells, setup->n_mines, order, 0, is_ordered };

  for (int cell = 0; cell < n_cells; cell++)
    values[cell] = UNKNOWN;
  settle (&self, start);

  for (int depth = FIRST_DEPTH; self.n_unknown > 0 && depth < 2 * n_cells;) {
    int n_unknown = self.n_unknown;

    for (int cell = 0; cell < n_cells; cell++)
      if (values[cell] == UNKNOWN && can_prove (&self, cell, depth))
        settle (&self, cell);
    depth = self.n_unknown < n_unknown ? FIRST_DEPTH : 2 * depth;
  }

  return self.n_unknown == 0;
}
