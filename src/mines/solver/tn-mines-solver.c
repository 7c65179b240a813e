/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/solver/tn-mines-solver.h"

#include <glib/gi18n.h>

#include "core/tn-error.h"

static TnClue
read_clue (const TnMinesPosition *position, const double *chances, int cell)
{
  TnClue clue = { cell, position->faces[cell] };
  int neighbours[8];
  int n_neighbours = tn_mines_setup_get_neighbours (&position->setup, cell, neighbours);

  for (int i = 0; i < n_neighbours; i++) {
    if (chances[neighbours[i]] == 1)
      clue.n_mines--;
    else if (chances[neighbours[i]] > 0 && !tn_face_is_open (position->faces[neighbours[i]]))
      clue.cells[clue.n_cells++] = neighbours[i];
  }

  return clue;
}

void
tn_mines_add_clue (const TnMinesPosition *position, const double *chances, int cell, GArray *clues)
{
  TnClue clue;

  if (!tn_face_is_open (position->faces[cell]) || position->faces[cell] == TN_FACE_EMPTY)
    return;

  clue = read_clue (position, chances, cell);
  if (clue.n_cells > 0)
    g_array_append_val (clues, clue);
}

void
tn_mines_list_clues (const TnMinesPosition *position, const double *chances, GArray *clues)
{
  for (int cell = 0; cell < tn_mines_setup_count_cells (&position->setup); cell++)
    tn_mines_add_clue (position, chances, cell, clues);
}

/* Numbers that are waiting to be looked at. */
typedef struct {
  int *cells;
  guint8 *is_waiting;
  int length;
} Stack;

static void
push_if_open (Stack *stack, const TnMinesPosition *position, int cell)
{
  if (tn_face_is_open (position->faces[cell]) && !stack->is_waiting[cell]) {
    stack->is_waiting[cell] = TRUE;
    stack->cells[stack->length++] = cell;
  }
}

/* Settles all that single numbers prove. That is most of a frontier, and cuts the rest into small parts. */
static gboolean
settle_by_single_numbers (const TnMinesPosition *position, double *chances, GError **error)
{
  int n_cells = tn_mines_setup_count_cells (&position->setup);
  g_autofree int *cells = g_new (int, n_cells);
  g_autofree guint8 *is_waiting = g_new0 (guint8, n_cells);
  Stack stack = { cells, is_waiting };

  for (int cell = 0; cell < n_cells; cell++)
    push_if_open (&stack, position, cell);

  while (stack.length > 0) {
    TnClue clue = read_clue (position, chances, cells[--stack.length]);

    is_waiting[clue.source] = FALSE;
    if (clue.n_mines < 0 || clue.n_mines > clue.n_cells)
      /* Translators: the first %d is a number shown on the board. */
      return tn_fail (error, _ ("No layout of mines fits the %d at row %d, column %d"),
                      position->faces[clue.source], clue.source / position->setup.width + 1,
                      clue.source % position->setup.width + 1);

    for (int i = 0; i < clue.n_cells && (clue.n_mines == 0 || clue.n_mines == clue.n_cells); i++) {
      int neighbours[8];
      int n_neighbours = tn_mines_setup_get_neighbours (&position->setup, clue.cells[i], neighbours);

      chances[clue.cells[i]] = clue.n_mines > 0;
      for (int j = 0; j < n_neighbours; j++)
        push_if_open (&stack, position, neighbours[j]);
    }
  }

  return TRUE;
}

static gboolean
settle_by_counting (const TnMinesPosition *position, TnMinesOdds *odds, GError **error)
{
  int n_cells = tn_mines_setup_count_cells (&position->setup);
  g_autoptr (GArray) clues = g_array_new (FALSE, FALSE, sizeof (TnClue));
  g_autoptr (TnLayoutCounter) counter = tn_layout_counter_new (n_cells);
  int n_mines = position->setup.n_mines;
  int n_undecided = 0;
  TnCountResult result = TN_COUNT_IMPOSSIBLE;

  for (int cell = 0; cell < n_cells; cell++) {
    n_undecided += odds->chances[cell] == TN_CHANCE_UNDECIDED;
    n_mines -= odds->chances[cell] == 1;
  }

  tn_mines_list_clues (position, odds->chances, clues);
  if (n_mines >= 0)
    result =
        tn_layout_counter_run (counter, (const TnClue *) clues->data, (int) clues->len, n_undecided, n_mines);
  if (result == TN_COUNT_IMPOSSIBLE)
    return tn_fail (error, _ ("No layout of mines fits both these numbers and the count of mines"));

  odds->approximate = result == TN_COUNT_APPROXIMATE;
  for (int cell = 0; cell < n_cells; cell++) {
    if (odds->chances[cell] == TN_CHANCE_UNDECIDED)
      odds->chances[cell] = tn_layout_counter_get_chance (counter, cell);
    odds->n_safe += odds->chances[cell] == 0;
  }

  return TRUE;
}

static TnMinesOdds *
solve (const TnMinesPosition *position, const int *safe_cells, int n_safe_cells, GError **error)
{
  int n_cells = tn_mines_setup_count_cells (&position->setup);
  g_autoptr (TnMinesOdds) odds = g_new0 (TnMinesOdds, 1);

  odds->chances = g_new0 (double, n_cells);
  for (int cell = 0; cell < n_cells; cell++)
    odds->chances[cell] = tn_face_is_open (position->faces[cell]) ? TN_CHANCE_OPEN : TN_CHANCE_UNDECIDED;
  for (int i = 0; i < n_safe_cells; i++)
    odds->chances[safe_cells[i]] = 0;

  if (!settle_by_single_numbers (position, odds->chances, error) ||
      !settle_by_counting (position, odds, error))
    return NULL;

  return g_steal_pointer (&odds);
}

TnMinesOdds *
tn_mines_solve (const TnMinesPosition *position, GError **error)
{
  return solve (position, NULL, 0, error);
}

TnMinesOdds *
tn_mines_solve_supposing (const TnMinesPosition *position, const int *safe_cells, int n_safe_cells)
{
  return solve (position, safe_cells, n_safe_cells, NULL);
}

void
tn_mines_odds_free (TnMinesOdds *odds)
{
  g_free (odds->chances);
  g_free (odds);
}
