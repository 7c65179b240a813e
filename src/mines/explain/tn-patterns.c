/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/explain/tn-patterns.h"

#define LONGEST_ROW 4

static gboolean
are_side_by_side (const TnMinesSetup *setup, int a, int b)
{
  return ABS (a % setup->width - b % setup->width) + ABS (a / setup->width - b / setup->width) == 1;
}

/* Whether two numbers stand side by side along a wall of covered cells, of which they share two. */
static gboolean
share_a_wall (const TnMinesSetup *setup, const TnClue *a, const TnClue *b)
{
  int shared[8];
  int n_shared = 0;

  for (int i = 0; i < a->n_cells; i++)
    if (tn_clue_contains (b, a->cells[i]))
      shared[n_shared++] = a->cells[i];

  return are_side_by_side (setup, a->source, b->source) && n_shared == 2 &&
         are_side_by_side (setup, shared[0], shared[1]);
}

static TnIdea
name_pair (const TnKnowledge *knowledge, const TnSum *sum)
{
  const TnClue *added = tn_knowledge_get_clue (knowledge, sum->numbers[sum->signs[0] < 0]);
  const TnClue *subtracted = tn_knowledge_get_clue (knowledge, sum->numbers[sum->signs[0] > 0]);

  if (subtracted->n_mines != 1 || added->n_mines > 2 ||
      !share_a_wall (&knowledge->position->setup, added, subtracted))
    return TN_IDEA_OVERLAP;

  return added->n_mines == 1 ? TN_IDEA_1_1 : TN_IDEA_1_2;
}

TnIdea
tn_patterns_name_sum (const TnKnowledge *knowledge, const TnSum *sum)
{
  if (sum->counter != 0)
    return TN_IDEA_COUNT;
  if (sum->n_numbers == 1)
    return sum->signs[0] > 0 ? TN_IDEA_ALL_MINES : TN_IDEA_ALL_SAFE;

  return sum->n_numbers == 2 ? name_pair (knowledge, sum) : TN_IDEA_SUM;
}

/* Reads the row that has `number` at `index`. Returns FALSE if it runs off the board. */
static gboolean
read_row (const TnKnowledge *knowledge, int number, int index, gboolean is_upright, TnSum *row)
{
  const TnMinesSetup *setup = &knowledge->position->setup;
  int first = (is_upright ? number / setup->width : number % setup->width) - index;

  if (first < 0 || first + row->n_numbers > (is_upright ? setup->height : setup->width))
    return FALSE;

  for (int i = 0; i < row->n_numbers; i++) {
    row->numbers[i] = number + (i - index) * (is_upright ? setup->width : 1);
    row->signs[i] = i == 0 || i == row->n_numbers - 1 ? -1 : 1;
  }

  return TRUE;
}

/* Each 2 has three cells and shares two with the number on either side, so they all lie along one wall. */
static gboolean
is_pattern (const TnKnowledge *knowledge, const TnSum *row, int cell)
{
  const TnClue *previous = NULL;
  gboolean has_cell = FALSE;

  for (int i = 0; i < row->n_numbers; i++) {
    const TnClue *clue = tn_knowledge_get_clue (knowledge, row->numbers[i]);

    if (row->signs[i] > 0 ? clue->n_mines != 2 || clue->n_cells != 3 : clue->n_mines != 1)
      return FALSE;
    if (previous != NULL && !share_a_wall (&knowledge->position->setup, previous, clue))
      return FALSE;

    has_cell |= tn_clue_contains (clue, cell);
    previous = clue;
  }

  return has_cell;
}

/* A 1-2-1 leaves the 2 only the cells that it needs, and a 1-2-2-1 gives each 1 its mine. */
static TnSum
make_sequel (const TnSum *row)
{
  if (row->idea == TN_IDEA_1_2_1)
    return (TnSum) { row->idea, 0, 1, { row->numbers[1] }, { 1 }, TRUE };

  return (TnSum) { row->idea, 0, 2, { row->numbers[0], row->numbers[3] }, { -1, -1 }, TRUE };
}

static gboolean
find_row_through (const TnKnowledge *knowledge, int number, int cell, TnSum *row)
{
  for (int index = 0; index < row->n_numbers; index++)
    for (int is_upright = FALSE; is_upright <= TRUE; is_upright++)
      if (read_row (knowledge, number, index, is_upright, row) && is_pattern (knowledge, row, cell))
        return TRUE;

  return FALSE;
}

gboolean
tn_patterns_find_row (const TnKnowledge *knowledge, const TnSum *pair, int cell, TnSum sums[2])
{
  for (int length = LONGEST_ROW; length >= LONGEST_ROW - 1; length--) {
    TnSum row = { length == LONGEST_ROW ? TN_IDEA_1_2_2_1 : TN_IDEA_1_2_1, .n_numbers = length };

    if (find_row_through (knowledge, pair->numbers[0], cell, &row) ||
        find_row_through (knowledge, pair->numbers[1], cell, &row)) {
      sums[0] = row;
      sums[1] = make_sequel (&row);
      return TRUE;
    }
  }

  return FALSE;
}
