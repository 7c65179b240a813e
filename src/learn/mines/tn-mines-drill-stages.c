/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "learn/mines/tn-mines-drill-stages.h"

#include <glib/gi18n.h>

#include "mines/explain/tn-knowledge.h"
#include "mines/explain/tn-mines-verdict.h"
#include "mines/explain/tn-proof-stages.h"
#include "mines/explain/tn-prover.h"

/* A longer proof leaves out the mines that can be seen at a glance. */
#define MOST_STEPS_SPELLED_OUT 2

static int
find_unflagged_mine (const TnMinesPosition *position, const TnMinesOdds *odds)
{
  for (int cell = 0; cell < tn_mines_setup_count_cells (&position->setup); cell++)
    if (odds->chances[cell] == 1 && position->faces[cell] != TN_FACE_FLAG)
      return cell;

  return TN_NO_CELL;
}

/* As in a hint, a mine on the way to a safe cell comes before one that leads nowhere. */
static GPtrArray *
prove_answer (TnMinesTask task, const TnMinesPosition *position, const TnMinesOdds *odds, int near)
{
  g_autoptr (GPtrArray) proofs = NULL;
  int cell;

  if (odds->n_safe > 0)
    proofs = tn_prove_any_safe (position, odds, near, &cell, NULL);
  if (task != TN_MINES_TASK_FLAG)
    return g_steal_pointer (&proofs);

  if (proofs == NULL || ((const TnProof *) proofs->pdata[0])->mines->len == 0)
    return tn_prove_cell (position, odds, find_unflagged_mine (position, odds), NULL);

  g_ptr_array_set_size (proofs, 1);
  return g_steal_pointer (&proofs);
}

gboolean
tn_mines_task_can_be_done (TnMinesTask task, const TnMinesPosition *position, const TnMinesOdds *odds)
{
  g_autoptr (GPtrArray) proofs = NULL;

  if (task == TN_MINES_TASK_FLAG)
    return find_unflagged_mine (position, odds) != TN_NO_CELL;

  proofs = prove_answer (task, position, odds, TN_NO_CELL);
  return proofs != NULL &&
         (task != TN_MINES_TASK_CHORD || tn_proofs_get_last (proofs)->idea == TN_IDEA_ALL_SAFE);
}

/* A proof can settle both safe cells and mines. The cursor goes to the kind that the task asks for. */
static void
focus_on_answer (TnMinesTask task, const TnProof *proof, TnHintStage *stage)
{
  const GArray *cells = task == TN_MINES_TASK_FLAG ? proof->mines : proof->safe;

  if (task == TN_MINES_TASK_CHORD && proof->idea == TN_IDEA_ALL_SAFE)
    stage->focus = g_array_index (proof->minus, TnClue, 0).source;
  else if (cells->len > 0)
    stage->focus = g_array_index (cells, int, 0);
  else if (proof->sequel != NULL)
    focus_on_answer (task, proof->sequel, stage);
}

GPtrArray *
tn_mines_task_list_stages (TnMinesTask task,
                           const TnMinesPosition *position,
                           const TnMinesOdds *odds,
                           int near)
{
  g_autoptr (GPtrArray) proofs = NULL;
  GPtrArray *stages;

  if (task == TN_MINES_TASK_FIFTY_FIFTY || task == TN_MINES_TASK_GUESS) {
    g_autoptr (TnMinesHint) hint = tn_mines_find_hint (position, odds, near, TN_NO_CELL, NULL);

    return g_ptr_array_ref (hint->stages);
  }

  proofs = prove_answer (task, position, odds, near);
  stages = g_ptr_array_new_with_free_func ((GDestroyNotify) tn_hint_stage_free);
  for (guint i = 0; i < proofs->len; i++) {
    const TnProof *proof = proofs->pdata[i];
    TnHintStage *where;

    if (proofs->len > MOST_STEPS_SPELLED_OUT && proof->idea == TN_IDEA_ALL_MINES &&
        proof != tn_proofs_get_last (proofs))
      continue;

    where = tn_hint_stage_new ();
    g_ptr_array_add (stages, where);
    tn_proof_show_where (proof, position, where);
    tn_proof_show_known (proof, position, where);
    tn_proof_add_stages (proof, position, stages);
  }

  focus_on_answer (task, tn_proofs_get_last (proofs), stages->pdata[stages->len - 1]);
  return stages;
}

/* A cell may have several proofs, and the one that the lesson teaches comes first. */
static GPtrArray *
prove_cell (const TnMinesPosition *position, const TnMinesOdds *odds, int cell)
{
  g_autoptr (GPtrArray) answer = prove_answer (TN_MINES_TASK_OPEN, position, odds, TN_NO_CELL);

  if (answer == NULL || !tn_proof_settles (answer->pdata[0], cell))
    return tn_prove_cell (position, odds, cell, NULL);

  g_ptr_array_set_size (answer, 1);
  return g_steal_pointer (&answer);
}

TnHintStage *
tn_mines_drill_stage_for_cell (const TnMinesPosition *position,
                               const TnMinesOdds *odds,
                               int cell,
                               gboolean was_flagged)
{
  TnHintStage *stage = tn_hint_stage_new ();
  double chance = odds->chances[cell];

  if (chance == 0 || chance == 1) {
    g_autoptr (GPtrArray) proofs = prove_cell (position, odds, cell);

    tn_proof_show_why (tn_proofs_get_last (proofs), position, stage);
  } else if (odds->approximate) {
    tn_hint_stage_say (stage, "%s",
                       was_flagged ? _ ("No proof was found that this cell is a mine.")
                                   : _ ("No proof was found that this cell is safe."));
  } else {
    tn_guess_show_doubt (position, odds, cell, !was_flagged, stage);
  }

  stage->focus = cell;
  return stage;
}

TnHintStage *
tn_mines_drill_stage_for_chord (const TnMinesPosition *position, const TnMinesOdds *odds, int number)
{
  g_autoptr (TnMinesPosition) flagged = tn_mines_position_new (&position->setup, position->faces);
  const TnSum sum = { TN_IDEA_ALL_SAFE, .n_numbers = 1, .numbers = { number }, .signs = { -1 } };
  TnHintStage *stage = tn_hint_stage_new ();
  g_autoptr (TnKnowledge) knowledge = NULL;
  g_autoptr (TnProof) proof = NULL;

  for (int cell = 0; cell < tn_mines_setup_count_cells (&position->setup); cell++)
    if (odds->chances[cell] == 1)
      flagged->faces[cell] = TN_FACE_FLAG;

  knowledge = tn_knowledge_new (flagged, odds, TN_NO_CELL);
  g_array_unref (tn_knowledge_apply (knowledge, &sum));
  proof = tn_knowledge_recall (knowledge, 0);
  tn_proof_show_why (proof, flagged, stage);
  return stage;
}

TnHintStage *
tn_mines_drill_stage_for_early_chord (const TnMinesPosition *position, const TnMinefield *field, int number)
{
  int n_missing = field->faces[number] - tn_minefield_look_around (field, number).n_flags;
  TnHintStage *stage = tn_hint_stage_new ();

  tn_hint_stage_highlight (stage, number, TN_ROLE_CIRCLED);
  tn_hint_stage_say (stage,
                     /* Translators: %s is a number on the board. */
                     ngettext ("This %s is one flag short, so it can’t reveal the cells around it.",
                               "This %s is %d flags short, so it can’t reveal the cells around it.",
                               n_missing),
                     tn_hint_stage_name (position, number).text, n_missing);
  return stage;
}

TnHintStage *
tn_mines_drill_stage_for_guess (
    TnMinesTask task, const TnMinesPosition *position, const TnMinesOdds *odds, int cell, gboolean is_right)
{
  g_autofree char *chance = tn_mines_word_chance (odds->chances[cell]);
  TnHintStage *stage;

  if (is_right) {
    g_autoptr (TnMinesVerdict) verdict = tn_mines_judge (position, odds, cell, NULL);

    tn_hint_stage_highlight (verdict->stage, cell, TN_ROLE_GUESS);
    return g_steal_pointer (&verdict->stage);
  }

  stage = tn_hint_stage_new ();
  tn_hint_stage_highlight (stage, cell, TN_ROLE_SHADED);
  if (task == TN_MINES_TASK_GUESS)
    /* Translators: %s is a chance, such as 25% or <1%. */
    tn_hint_stage_say (stage, _ ("The chance of a mine there is %s. Another cell is safer."), chance);
  else
    /* Translators: %s is a chance, such as 25% or <1%. */
    tn_hint_stage_say (
        stage, _ ("The chance of a mine there is %s. Look for a pair of cells that hides one mine."), chance);
  return stage;
}
