/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Clues of one mine in two cells link into chains, which have just two layouts. If every cell outside a chain
 * that is or could become a number sees as many mines either way, the two can never be told apart. */

#include <math.h>

#include "mines/solver/tn-dilemma.h"

#define LONGEST_CHAIN 16

typedef struct {
  int length;
  int cells[LONGEST_CHAIN];
  int signs[LONGEST_CHAIN]; /* 1 for the mines of one layout, and -1 for those of the other. */
} Chain;

static int
get_sign (const Chain *chain, int cell)
{
  for (int i = 0; i < chain->length; i++)
    if (chain->cells[i] == cell)
      return chain->signs[i];

  return 0;
}

static Chain
trace_chain (const TnDilemma *dilemma, int first)
{
  Chain chain = { 1, { first }, { 1 } };

  for (int next = 0; next < chain.length; next++) {
    for (guint i = 0; i < dilemma->clues->len && chain.length < LONGEST_CHAIN; i++) {
      const TnClue *clue = &g_array_index (dilemma->clues, TnClue, i);
      int other;

      if (clue->n_cells != 2 || (clue->cells[0] != chain.cells[next] && clue->cells[1] != chain.cells[next]))
        continue;

      other = clue->cells[clue->cells[0] == chain.cells[next]];
      if (get_sign (&chain, other) == 0) {
        chain.cells[chain.length] = other;
        chain.signs[chain.length++] = -chain.signs[next];
      }
    }
  }

  return chain;
}

static gboolean
can_tell_apart (const TnDilemma *dilemma, const Chain *chain, int witness)
{
  int difference = 0;

  if (dilemma->chances[witness] == 1 || get_sign (chain, witness) != 0)
    return FALSE;

  for (int i = 0; i < chain->length; i++)
    if (tn_mines_setup_get_distance (dilemma->setup, witness, chain->cells[i]) == 1)
      difference += chain->signs[i];

  return difference != 0;
}

static gboolean
is_coin_toss (const TnDilemma *dilemma, const Chain *chain)
{
  int difference = 0;

  for (int i = 0; i < chain->length; i++) {
    int neighbours[8];
    int n_neighbours = tn_mines_setup_get_neighbours (dilemma->setup, chain->cells[i], neighbours);

    difference += chain->signs[i];
    for (int j = 0; j < n_neighbours; j++)
      if (can_tell_apart (dilemma, chain, neighbours[j]))
        return FALSE;
  }

  return difference == 0;
}

/* Two adjoining cells that nothing can tell apart, and that can't both be mines, are a 50/50 or both safe. */
static int
find_twins (const TnDilemma *dilemma, const TnClue *clue)
{
  for (int i = 0; i < clue->n_cells; i++) {
    for (int j = i + 1; j < clue->n_cells; j++) {
      Chain pair = { 2, { clue->cells[i], clue->cells[j] }, { 1, -1 } };

      if (fabs (dilemma->chances[pair.cells[0]] - dilemma->chances[pair.cells[1]]) < 1e-9 &&
          is_coin_toss (dilemma, &pair))
        return pair.cells[0];
    }
  }

  return TN_NO_CELL;
}

int
tn_dilemma_find_coin_toss (const TnDilemma *dilemma)
{
  for (guint i = 0; i < dilemma->clues->len; i++) {
    const TnClue *clue = &g_array_index (dilemma->clues, TnClue, i);
    int twin = clue->n_mines == 1 ? find_twins (dilemma, clue) : TN_NO_CELL;

    if (twin != TN_NO_CELL)
      return twin;

    if (clue->n_cells == 2 && fabs (dilemma->chances[clue->cells[0]] - 0.5) < 1e-9) {
      Chain chain = trace_chain (dilemma, clue->cells[0]);

      if (is_coin_toss (dilemma, &chain))
        return clue->cells[0];
    }
  }

  return TN_NO_CELL;
}
