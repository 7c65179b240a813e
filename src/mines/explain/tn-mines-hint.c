/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A hint works back from a cell to open. It finds the safe cell with the simplest proof, and shows the first
 * step of that proof, which may be a mine to flag. So a mine that leads nowhere is never shown. */

#include "mines/explain/tn-mines-hint.h"

#include <glib/gi18n.h>

#include "mines/explain/tn-proof-stages.h"
#include "mines/explain/tn-prover.h"

/* Of a longer proof, only the last steps get stages. */
#define MOST_STEPS_SHOWN 8

TnMinesHint *
tn_mines_hint_new (TnHintKind kind, int cell)
{
  TnMinesHint *hint = g_new (TnMinesHint, 1);

  *hint = (TnMinesHint) {
    .kind = kind,
    .idea = TN_IDEA_GUESS,
    .cell = cell,
    .chance = kind == TN_HINT_MINE,
    .cells = g_array_append_vals (tn_cells_new (), &cell, 1),
    .flags = tn_cells_new (),
    .proofs = g_ptr_array_new_with_free_func ((GDestroyNotify) tn_proof_free),
    .stages = g_ptr_array_new_with_free_func ((GDestroyNotify) tn_hint_stage_free),
  };
  return hint;
}

void
tn_mines_hint_free (TnMinesHint *hint)
{
  g_array_unref (hint->cells);
  g_array_unref (hint->flags);
  g_ptr_array_unref (hint->proofs);
  g_ptr_array_unref (hint->stages);
  g_free (hint);
}

/* Takes the hint, which may be NULL. */
static TnMinesHint *
finish (TnMinesHint *hint, GCancellable *cancellable)
{
  TnHintStage *last;

  if (g_cancellable_is_cancelled (cancellable))
    g_clear_pointer (&hint, tn_mines_hint_free);
  if (hint == NULL)
    return NULL;

  last = hint->stages->pdata[hint->stages->len - 1];
  last->focus = hint->cell;
  hint->sentence = last->text->str;
  return hint;
}

static TnHintStage *
insert_first_stage (TnMinesHint *hint)
{
  TnHintStage *stage = tn_hint_stage_new ();

  g_ptr_array_insert (hint->stages, 0, stage);
  return stage;
}

static void
list_moves (TnMinesHint *hint, const TnProof *proof)
{
  const GArray *cells = hint->kind == TN_HINT_MINE ? proof->mines : proof->safe;

  for (guint i = 0; i < cells->len; i++)
    if (g_array_index (cells, int, i) != hint->cell)
      g_array_append_val (hint->cells, g_array_index (cells, int, i));
  if (hint->kind == TN_HINT_SAFE)
    g_array_append_vals (hint->flags, proof->mines->data, proof->mines->len);
}

/* A number with only as many cells as it needs can be seen at a glance, so on the way it needs no stage. */
static gboolean
is_shown (const GPtrArray *proofs, guint index)
{
  const TnProof *proof = proofs->pdata[index];

  return index + 1 == proofs->len || proof->idea != TN_IDEA_ALL_MINES || proof->cleared->len > 0;
}

static guint
find_first_shown (const GPtrArray *proofs)
{
  guint first = proofs->len - 1;
  int n_shown = 1;

  for (guint i = first; i > 0 && n_shown < MOST_STEPS_SHOWN; i--) {
    if (is_shown (proofs, i - 1)) {
      first = i - 1;
      n_shown++;
    }
  }

  return first;
}

/* Takes the proofs, which may be NULL. */
static TnMinesHint *
describe (const TnMinesPosition *position, const TnMinesOdds *odds, GPtrArray *proofs, int cell)
{
  TnMinesHint *hint;

  if (proofs == NULL)
    return NULL;

  hint = tn_mines_hint_new (odds->chances[cell] == 1 ? TN_HINT_MINE : TN_HINT_SAFE, cell);
  hint->idea = tn_proofs_get_idea (proofs);
  for (const TnProof *part = tn_proofs_get_last (proofs); part != NULL; part = part->sequel)
    list_moves (hint, part);
  for (guint i = find_first_shown (proofs); i < proofs->len; i++)
    if (is_shown (proofs, i))
      tn_proof_add_stages (proofs->pdata[i], position, hint->stages);

  g_ptr_array_extend_and_steal (hint->proofs, proofs);
  return hint;
}

static TnMinesHint *
describe_guess (const TnMinesPosition *position, const TnMinesOdds *odds)
{
  TnGuess guess = tn_guess_choose (position, odds);
  TnMinesHint *hint;

  if (guess.cell == TN_NO_CELL)
    return NULL;

  hint = tn_mines_hint_new (TN_HINT_GUESS, guess.cell);
  hint->guess = guess;
  hint->chance = guess.chance;
  tn_guess_show_why (&guess, position, insert_first_stage (hint));
  return hint;
}

static TnMinesHint *
hint_start (int cell)
{
  TnMinesHint *hint = tn_mines_hint_new (TN_HINT_START, cell);
  TnHintStage *stage = insert_first_stage (hint);

  tn_hint_stage_highlight (stage, cell, TN_ROLE_SAFE);
  tn_hint_stage_say (stage, _ ("Start with the marked cell. It is safe."));
  return hint;
}

static int
find_wrong_flag (const TnMinesPosition *position, const TnMinesOdds *odds, int near)
{
  const TnMinesSetup *setup = &position->setup;
  int nearest = TN_NO_CELL;

  for (int cell = 0; cell < tn_mines_setup_count_cells (setup); cell++)
    if (position->faces[cell] == TN_FACE_FLAG && odds->chances[cell] == 0 &&
        (nearest == TN_NO_CELL || tn_mines_setup_get_distance (setup, cell, near) <
                                      tn_mines_setup_get_distance (setup, nearest, near)))
      nearest = cell;

  return nearest;
}

static TnMinesHint *
hint_wrong_flag (const TnMinesPosition *position,
                 const TnMinesOdds *odds,
                 int flag,
                 GCancellable *cancellable)
{
  TnMinesHint *hint = describe (position, odds, tn_prove_cell (position, odds, flag, cancellable), flag);
  TnHintStage *where;

  if (hint == NULL)
    return NULL;

  hint->kind = TN_HINT_WRONG_FLAG;
  g_array_set_size (hint->cells, 1);
  g_array_set_size (hint->flags, 0);
  tn_hint_stage_say (hint->stages->pdata[hint->stages->len - 1], _ ("The crossed flag is wrong."));

  where = insert_first_stage (hint);
  tn_hint_stage_say (where, _ ("One of your flags is wrong."));
  tn_proof_show_where (hint->proofs->pdata[find_first_shown (hint->proofs)], position, where);
  return hint;
}

static TnMinesHint *
hint_first_step (const TnMinesPosition *position,
                 const TnMinesOdds *odds,
                 int near,
                 GCancellable *cancellable)
{
  int cell;
  GPtrArray *proofs = tn_prove_any_safe (position, odds, near, &cell, cancellable);
  TnMinesHint *hint;

  if (proofs == NULL)
    return NULL;

  /* The proof ends with its first safe cell, so any step before that finds mines. */
  if (proofs->len > 1) {
    g_ptr_array_set_size (proofs, 1);
    cell = g_array_index (((const TnProof *) proofs->pdata[0])->mines, int, 0);
  }

  hint = describe (position, odds, proofs, cell);
  tn_proof_show_where (hint->proofs->pdata[0], position, insert_first_stage (hint));
  return hint;
}

static TnMinesHint *
hint_guess (const TnMinesPosition *position, const TnMinesOdds *odds)
{
  TnMinesHint *hint = describe_guess (position, odds);

  if (hint != NULL)
    tn_guess_show_kind (&hint->guess, insert_first_stage (hint));
  return hint;
}

TnMinesHint *
tn_mines_find_hint (
    const TnMinesPosition *position, const TnMinesOdds *odds, int near, int start, GCancellable *cancellable)
{
  int wrong_flag = find_wrong_flag (position, odds, MAX (near, 0));
  TnMinesHint *hint;

  if (tn_mines_position_is_untouched (position))
    hint = hint_start (start != TN_NO_CELL ? start : tn_mines_choose_move (position, odds));
  else if (wrong_flag != TN_NO_CELL)
    hint = hint_wrong_flag (position, odds, wrong_flag, cancellable);
  else if (odds->n_safe > 0)
    hint = hint_first_step (position, odds, near, cancellable);
  else
    hint = hint_guess (position, odds);

  return finish (hint, cancellable);
}

TnMinesHint *
tn_mines_explain_cell (const TnMinesPosition *position,
                       const TnMinesOdds *odds,
                       int cell,
                       GCancellable *cancellable)
{
  return finish (describe (position, odds, tn_prove_cell (position, odds, cell, cancellable), cell),
                 cancellable);
}

TnMinesHint *
tn_mines_explain_move (const TnMinesPosition *position,
                       const TnMinesOdds *odds,
                       int near,
                       GCancellable *cancellable)
{
  GPtrArray *proofs;
  int cell;

  if (odds->n_safe == 0)
    return finish (describe_guess (position, odds), cancellable);

  proofs = tn_prove_any_safe (position, odds, near, &cell, cancellable);
  return finish (describe (position, odds, proofs, cell), cancellable);
}

TnMinesHint *
tn_mines_explain_fatal_flags (const TnMinesPosition *position,
                              const TnMinesOdds *odds,
                              const GArray *flags,
                              GCancellable *cancellable)
{
  int first = g_array_index (flags, int, 0);
  TnMinesHint *hint = tn_mines_hint_new (TN_HINT_WRONG_FLAG, first);
  TnHintStage *stage = insert_first_stage (hint);

  g_array_append_vals (g_array_set_size (hint->cells, 0), flags->data, flags->len);
  for (guint i = 0; i < flags->len; i++)
    tn_hint_stage_highlight (stage, g_array_index (flags, int, i), TN_ROLE_WRONG_FLAG);
  tn_hint_stage_say (stage, "%s",
                     ngettext ("The crossed flag is wrong, and it lost you the game.",
                               "The crossed flags are wrong, and they lost you the game.", flags->len));

  if (odds->chances[first] == 0) {
    g_autoptr (GPtrArray) proofs = tn_prove_cell (position, odds, first, cancellable);

    if (proofs != NULL) {
      hint->idea = tn_proofs_get_idea (proofs);
      tn_proof_show_why (tn_proofs_get_last (proofs), position, stage);
    }
  }

  return finish (hint, cancellable);
}
