/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A hint works back from a cell to open. It finds the safe cell with the easiest proof, and if that leans on
 * a mine with no flag, shows the mine instead. So a mine that leads nowhere is never shown. */

#include "mines/explain/tn-mines-hint.h"

#include "mines/explain/tn-long-proof.h"
#include "mines/explain/tn-mines-sentences.h"
#include "mines/solver/tn-mines-guess.h"

TnMinesHint *
tn_mines_hint_new (TnHintKind kind, int cell)
{
  TnMinesHint *hint = g_new0 (TnMinesHint, 1);

  hint->kind = kind;
  hint->cell = cell;
  hint->cells = g_array_new (FALSE, FALSE, sizeof (int));
  hint->numbers = g_array_new (FALSE, FALSE, sizeof (int));
  hint->mines = g_array_new (FALSE, FALSE, sizeof (int));
  g_array_append_val (hint->cells, cell);
  return hint;
}

void
tn_mines_hint_free (TnMinesHint *hint)
{
  g_array_unref (hint->cells);
  g_array_unref (hint->numbers);
  g_array_unref (hint->mines);
  g_free (hint->sentence);
  g_free (hint);
}

/* Takes the hint, which may be NULL, and gives it its sentence. */
static TnMinesHint *
finish (const TnMinesPosition *position,
        const TnMinesOdds *odds,
        TnMinesHint *hint,
        GCancellable *cancellable)
{
  if (g_cancellable_is_cancelled (cancellable))
    g_clear_pointer (&hint, tn_mines_hint_free);
  if (hint != NULL)
    hint->sentence = tn_mines_word_hint (position, odds, hint);

  return hint;
}

static TnMinesHint *
prove (TnKnowledge *knowledge, GCancellable *cancellable)
{
  TnMinesHint *hint = tn_knowledge_prove_simply (knowledge);

  return hint != NULL ? hint : tn_knowledge_prove_at_length (knowledge, cancellable);
}

static TnMinesHint *
prove_cell (const TnMinesPosition *position, const TnMinesOdds *odds, int cell, GCancellable *cancellable)
{
  g_autoptr (TnKnowledge) knowledge = tn_knowledge_new (position, odds, cell, cell);

  return prove (knowledge, cancellable);
}

static TnMinesHint *
guess (const TnMinesPosition *position, const TnMinesOdds *odds)
{
  int cell = tn_mines_choose_move (position, odds);
  TnMinesHint *hint;

  if (cell == TN_NO_CELL)
    return NULL;

  hint = tn_mines_hint_new (TN_HINT_GUESS, cell);
  hint->chance = odds->chances[cell];
  return hint;
}

static gboolean
is_nearer (const TnKnowledge *knowledge, int cell, int other)
{
  return other == TN_NO_CELL ||
         tn_knowledge_get_distance (knowledge, cell) < tn_knowledge_get_distance (knowledge, other);
}

static int
find_wrong_flag (const TnKnowledge *knowledge)
{
  int nearest = TN_NO_CELL;

  for (int cell = 0; cell < tn_mines_setup_count_cells (&knowledge->position->setup); cell++)
    if (knowledge->position->faces[cell] == TN_FACE_FLAG && knowledge->chances[cell] == 0 &&
        is_nearer (knowledge, cell, nearest))
      nearest = cell;

  return nearest;
}

static int
find_unflagged_mine (const TnKnowledge *knowledge, const TnMinesHint *hint)
{
  int nearest = TN_NO_CELL;

  for (guint i = 0; i < hint->mines->len; i++) {
    int mine = g_array_index (hint->mines, int, i);

    if (knowledge->mines[mine] == TN_MINE_DEDUCED && is_nearer (knowledge, mine, nearest))
      nearest = mine;
  }

  return nearest;
}

/* A mine leans only on those deduced before it, so this ends. */
static TnMinesHint *
find_first_step (TnKnowledge *knowledge, GCancellable *cancellable)
{
  TnMinesHint *hint = prove (knowledge, cancellable);

  for (int mine = find_unflagged_mine (knowledge, hint); mine != TN_NO_CELL;
       mine = find_unflagged_mine (knowledge, hint)) {
    tn_mines_hint_free (hint);
    hint = tn_knowledge_recall_mine (knowledge, mine);
  }

  return hint;
}

TnMinesHint *
tn_mines_find_hint (
    const TnMinesPosition *position, const TnMinesOdds *odds, int near, int start, GCancellable *cancellable)
{
  g_autoptr (TnKnowledge) knowledge = tn_knowledge_new (position, odds, near, TN_NO_CELL);
  int wrong_flag = find_wrong_flag (knowledge);
  TnMinesHint *hint;

  if (tn_mines_position_is_untouched (position)) {
    hint = tn_mines_hint_new (TN_HINT_START,
                              start != TN_NO_CELL ? start : tn_mines_choose_move (position, odds));
  } else if (wrong_flag != TN_NO_CELL) {
    hint = prove_cell (position, odds, wrong_flag, cancellable);
    hint->kind = TN_HINT_WRONG_FLAG;
    g_array_set_size (hint->cells, 1);
  } else {
    hint = odds->n_safe > 0 ? find_first_step (knowledge, cancellable) : guess (position, odds);
  }

  return finish (position, odds, hint, cancellable);
}

TnMinesHint *
tn_mines_explain_cell (const TnMinesPosition *position,
                       const TnMinesOdds *odds,
                       int cell,
                       GCancellable *cancellable)
{
  g_return_val_if_fail (odds->chances[cell] == 0 || odds->chances[cell] == 1, NULL);

  return finish (position, odds, prove_cell (position, odds, cell, cancellable), cancellable);
}

TnMinesHint *
tn_mines_explain_move (const TnMinesPosition *position,
                       const TnMinesOdds *odds,
                       int near,
                       GCancellable *cancellable)
{
  g_autoptr (TnKnowledge) knowledge = tn_knowledge_new (position, odds, near, TN_NO_CELL);

  return finish (position, odds, odds->n_safe > 0 ? prove (knowledge, cancellable) : guess (position, odds),
                 cancellable);
}
