/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/solver/tn-mines-guess.h"

#include "mines/solver/tn-dilemma.h"

/* Each guess that is weighed counts the whole frontier again, several times. */
#define MOST_CLUES_TO_PONDER 1000

#define MOST_CELLS_OF_A_SMALL_BOARD 256

static int
find_safest (const TnMinesPosition *position, const double *chances)
{
  int safest = TN_NO_CELL;

  for (int cell = 0; cell < tn_mines_setup_count_cells (&position->setup); cell++)
    if (chances[cell] >= 0 && chances[cell] < (safest != TN_NO_CELL ? chances[safest] : 1))
      safest = cell;

  return safest;
}

static void
list_undecided (TnDilemma *dilemma)
{
  int n_cells = tn_mines_setup_count_cells (dilemma->setup);
  g_autofree guint8 *is_listed = g_new0 (guint8, n_cells);

  for (guint i = 0; i < dilemma->clues->len; i++) {
    const TnClue *clue = &g_array_index (dilemma->clues, TnClue, i);

    for (int j = 0; j < clue->n_cells; j++) {
      if (!is_listed[clue->cells[j]])
        g_array_append_vals (dilemma->cells, &clue->cells[j], 1);
      is_listed[clue->cells[j]] = TRUE;
    }
  }
  dilemma->n_frontier_cells = dilemma->cells->len;

  for (int cell = 0; cell < n_cells; cell++) {
    dilemma->n_mines -= dilemma->chances[cell] == 1;
    if (!is_listed[cell] && tn_chance_is_undecided (dilemma->chances[cell]))
      g_array_append_val (dilemma->cells, cell);
  }
}

static int
ponder (const TnMinesPosition *position, const double *chances, TnChoiceReason *reason)
{
  g_autoptr (GArray) clues = g_array_new (FALSE, FALSE, sizeof (TnClue));
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (TnLayoutCounter) counter = tn_layout_counter_new (tn_mines_setup_count_cells (&position->setup));
  TnDilemma dilemma = { &position->setup,  chances, clues, cells, .n_mines = position->setup.n_mines,
                        .counter = counter };
  gboolean heads_off_coin_toss = FALSE;
  int cell;

  tn_mines_list_clues (position, chances, clues);
  if (clues->len > MOST_CLUES_TO_PONDER)
    return TN_NO_CELL;

  list_undecided (&dilemma);
  tn_layout_counter_run (counter, (const TnClue *) clues->data, (int) clues->len, (int) cells->len,
                         dilemma.n_mines);
  dilemma.log_count = tn_layout_counter_get_log_count (counter);

  *reason = TN_CHOSEN_AS_COIN_TOSS;
  cell = tn_dilemma_find_coin_toss (&dilemma);
  if (cell != TN_NO_CELL)
    return cell;

  *reason = TN_CHOSEN_BY_ENDGAME;
  cell = tn_dilemma_search_endgame (&dilemma);
  if (cell != TN_NO_CELL)
    return cell;

  cell = tn_dilemma_look_ahead (&dilemma, &heads_off_coin_toss);
  *reason = heads_off_coin_toss ? TN_CHOSEN_BY_FORESIGHT : TN_CHOSEN_BY_LOOK_AHEAD;
  return cell;
}

/* A corner is the likeliest to open an area. Where one is promised, it is better a little way in. */
static int
choose_start (const TnMinesSetup *setup)
{
  int inset = tn_mines_setup_count_cells (setup) > MOST_CELLS_OF_A_SMALL_BOARD ? 3 : 2;

  if (setup->kind == TN_BOARD_CLASSIC)
    return 0;

  return MIN (inset, (setup->height - 1) / 2) * setup->width + MIN (inset, (setup->width - 1) / 2);
}

int
tn_mines_choose_move_with_reason (const TnMinesPosition *position,
                                  const TnMinesOdds *odds,
                                  TnChoiceReason *reason)
{
  int safest = find_safest (position, odds->chances);
  int best = TN_NO_CELL;

  *reason = TN_CHOSEN_AS_SAFEST;
  if (tn_mines_position_is_untouched (position))
    return choose_start (&position->setup);

  if (safest != TN_NO_CELL && odds->n_safe == 0 && !odds->approximate)
    best = ponder (position, odds->chances, reason);
  if (best != TN_NO_CELL)
    return best;

  *reason = TN_CHOSEN_AS_SAFEST;
  return safest;
}

int
tn_mines_choose_move (const TnMinesPosition *position, const TnMinesOdds *odds)
{
  TnChoiceReason reason;

  return tn_mines_choose_move_with_reason (position, odds, &reason);
}
