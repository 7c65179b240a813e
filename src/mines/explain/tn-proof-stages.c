/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/explain/tn-proof-stages.h"

#include <glib/gi18n.h>

#include "mines/explain/tn-sum-sentences.h"

/* A lone number is circled, whichever its sign. */
static gboolean
boxes_numbers (const TnProof *proof)
{
  return proof->idea != TN_IDEA_ALL_SAFE;
}

static void
highlight_sources (TnHintStage *stage, const GArray *clues, TnRoles role)
{
  for (guint i = 0; i < clues->len; i++)
    tn_hint_stage_highlight (stage, g_array_index (clues, TnClue, i).source, role);
}

static void
highlight_numbers (TnHintStage *stage, const TnProof *proof)
{
  highlight_sources (stage, proof->plus, TN_ROLE_CIRCLED);
  highlight_sources (stage, proof->minus, boxes_numbers (proof) ? TN_ROLE_BOXED : TN_ROLE_CIRCLED);
}

static void
highlight_clue (TnHintStage *stage, const TnClue *clue, TnRoles role)
{
  for (int i = 0; i < clue->n_cells; i++)
    tn_hint_stage_highlight (stage, clue->cells[i], role);
}

static void
highlight_cells (TnHintStage *stage, const GArray *cells, TnRoles role)
{
  for (guint i = 0; i < cells->len; i++)
    tn_hint_stage_highlight (stage, g_array_index (cells, int, i), role);
}

static void
highlight_known_around (TnHintStage *stage,
                        const TnMinesPosition *position,
                        const TnProof *proof,
                        const GArray *clues)
{
  for (guint i = 0; i < clues->len; i++) {
    const TnClue *clue = &g_array_index (clues, TnClue, i);
    int cells[8];
    int n_cells = tn_mines_setup_get_neighbours (&position->setup, clue->source, cells);

    for (int j = 0; j < n_cells; j++)
      if (!tn_face_is_open (position->faces[cells[j]]) && !tn_clue_contains (clue, cells[j]) &&
          !tn_cells_contain (proof->cleared, cells[j]))
        tn_hint_stage_highlight (stage, cells[j], TN_ROLE_KNOWN_MINE);
  }
}

void
tn_proof_show_known (const TnProof *proof, const TnMinesPosition *position, TnHintStage *stage)
{
  highlight_known_around (stage, position, proof, proof->plus);
  highlight_known_around (stage, position, proof, proof->minus);
  highlight_cells (stage, proof->cleared, TN_ROLE_KNOWN_SAFE);

  for (guint i = 0; proof->counter != 0 && i < proof->known->len; i++)
    if (position->faces[g_array_index (proof->known, int, i)] != TN_FACE_FLAG)
      tn_hint_stage_highlight (stage, g_array_index (proof->known, int, i), TN_ROLE_KNOWN_MINE);
}

static void
highlight_answers (TnHintStage *stage, const TnMinesPosition *position, const TnProof *proof)
{
  for (const TnProof *part = proof; part != NULL; part = part->sequel) {
    for (guint i = 0; i < part->safe->len; i++) {
      int cell = g_array_index (part->safe, int, i);

      tn_hint_stage_highlight (stage, cell,
                               position->faces[cell] == TN_FACE_FLAG ? TN_ROLE_WRONG_FLAG : TN_ROLE_SAFE);
    }
    highlight_cells (stage, part->mines, TN_ROLE_MINE);
  }
}

static void
say_pattern (TnHintStage *stage, const TnProof *proof)
{
  const char *name = tn_idea_to_string (proof->idea);
  guint n_numbers = proof->plus->len + proof->minus->len;

  tn_hint_stage_say (stage, _ ("Look at these %u numbers."), n_numbers);
  if (proof->known->len > 0)
    /* Translators: %s is the name of a pattern, such as 1-2-1. */
    tn_hint_stage_say (stage, _ ("Take off the mines that they already touch, and they make a %s pattern."),
                       name);
  else
    /* Translators: %s is the name of a pattern, such as 1-2-1. */
    tn_hint_stage_say (stage, _ ("They make a %s pattern."), name);
}

static void
say_single_number (TnHintStage *stage, const TnMinesPosition *position, const TnProof *proof)
{
  int number = g_array_index (proof->plus->len > 0 ? proof->plus : proof->minus, TnClue, 0).source;
  TnNumberName name = tn_hint_stage_name (position, number);

  if (position->faces[number] == TN_FACE_EMPTY)
    tn_hint_stage_say (stage, _ ("Look at this empty cell. How many mines does it touch?"));
  else if (proof->idea == TN_IDEA_ALL_MINES)
    tn_hint_stage_say (stage, _ ("Look at this %s. Count the covered cells that it touches."), name.text);
  else
    tn_hint_stage_say (stage, _ ("Look at this %s. Count the mines that it already touches."), name.text);
}

void
tn_proof_show_where (const TnProof *proof, const TnMinesPosition *position, TnHintStage *stage)
{
  guint n_numbers = proof->plus->len + proof->minus->len;

  highlight_numbers (stage, proof);

  if (proof->idea <= TN_IDEA_ALL_SAFE)
    say_single_number (stage, position, proof);
  else if (proof->idea <= TN_IDEA_1_2_2_1)
    say_pattern (stage, proof);
  else if (proof->idea == TN_IDEA_OVERLAP)
    tn_hint_stage_say (
        stage, _ ("Look at these 2 numbers. They overlap: how many mines can be in the cells they share?"));
  else if (proof->idea == TN_IDEA_SUM)
    tn_hint_stage_say (stage,
                       _ ("Look at these %u numbers. Add up the mines that the circles need, and compare "
                          "that with the boxes."),
                       n_numbers);
  else if (n_numbers == 0)
    tn_hint_stage_say (stage, _ ("Count the mines that are left."));
  else if (proof->idea == TN_IDEA_COUNT)
    tn_hint_stage_say (stage, "%s",
                       ngettext ("Count the mines that are left, and compare that with this number.",
                                 "Count the mines that are left, and compare that with these numbers.",
                                 n_numbers));
  else
    tn_hint_stage_say (stage, _ ("This one takes a trial. Suppose something about a cell beside these "
                                 "numbers, and see whether it can work."));
}

/* Whether a flag stands on a cell that the proof treats as unknown, and leaves so. */
static gboolean
doubts_a_flag (const TnProof *proof, const TnMinesPosition *position, const TnHintStage *stage)
{
  for (guint i = 0; i < proof->shaded->len; i++) {
    int cell = g_array_index (proof->shaded, int, i);

    if (position->faces[cell] == TN_FACE_FLAG &&
        !(tn_hint_stage_get_roles (stage, cell) & TN_ROLES_OF_ANSWERS))
      return TRUE;
  }

  return FALSE;
}

static void
say_trial_outcome (TnHintStage *stage, const TnProof *proof)
{
  if (proof->safe->len > 0 && proof->counter != 0)
    tn_hint_stage_say (stage, _ ("With a mine in the ticked cell, the circled numbers and the count of mines "
                                 "could not all be right. So it is safe."));
  else if (proof->safe->len > 0)
    tn_hint_stage_say (
        stage,
        _ ("With a mine in the ticked cell, the circled numbers could not all be right. So it is safe."));
  else if (proof->counter != 0)
    tn_hint_stage_say (stage, _ ("Without a mine at the new flag, the circled numbers and the count of mines "
                                 "could not all be right."));
  else
    tn_hint_stage_say (stage,
                       _ ("Without a mine at the new flag, the circled numbers could not all be right."));
}

void
tn_proof_show_why (const TnProof *proof, const TnMinesPosition *position, TnHintStage *stage)
{
  highlight_answers (stage, position, proof);
  highlight_numbers (stage, proof);
  tn_proof_show_known (proof, position, stage);

  /* A 1-2-1 or a 1-2-2-1 has an answer for every cell. */
  if (proof->sequel == NULL)
    highlight_cells (stage, proof->shaded, TN_ROLE_SHADED);

  if (proof->cleared->len > 0)
    tn_hint_stage_say (stage, "%s",
                       ngettext ("An earlier step shows that the cell with a faint tick is safe.",
                                 "Earlier steps show that the cells with faint ticks are safe.",
                                 proof->cleared->len));
  if (proof->idea == TN_IDEA_CHAIN) {
    say_trial_outcome (stage, proof);
    return;
  }

  for (guint i = 0; i < proof->plus->len; i++)
    highlight_clue (stage, &g_array_index (proof->plus, TnClue, i), TN_ROLE_BY_CIRCLED);
  for (guint i = 0; i < proof->minus->len; i++)
    highlight_clue (stage, &g_array_index (proof->minus, TnClue, i),
                    boxes_numbers (proof) ? TN_ROLE_BY_BOXED : TN_ROLE_BY_CIRCLED);

  if (doubts_a_flag (proof, position, stage))
    tn_hint_stage_say (stage, _ ("A flag that is not proven counts as a covered cell."));
  tn_say_sum (stage, position, proof);
}

static void
say_trial_step (TnHintStage *stage,
                const TnMinesPosition *position,
                const TnProof *proof,
                const TnTrialStep *step)
{
  TnNumberName name = tn_hint_stage_name (position, step->clue.source);
  int n = step->clue.n_cells;

  if (step->outcome == TN_TRIAL_ALL_SAFE)
    tn_hint_stage_say (
        stage,
        ngettext ("Then this %s would have all its mines, so its other covered cell would be safe.",
                  "Then this %s would have all its mines, so its other covered cells would be safe.", n),
        name.text);
  else if (step->outcome == TN_TRIAL_ALL_MINES)
    tn_hint_stage_say (stage,
                       ngettext ("Then this %s would need a mine in its last covered cell.",
                                 "Then this %s would need mines in its last %d covered cells.", n),
                       name.text, n);
  else if (step->outcome == TN_TRIAL_TOO_MANY)
    tn_hint_stage_say (stage, _ ("But then this %s would touch too many mines."), name.text);
  else if (step->outcome == TN_TRIAL_TOO_FEW)
    tn_hint_stage_say (stage, _ ("But then this %s would have too few cells left for its mines."), name.text);
  else if (proof->counter != 0)
    tn_hint_stage_say (stage, _ ("But then every way to fit the circled numbers would take too many mines or "
                                 "too few. Only trying each way shows that."));
  else
    tn_hint_stage_say (stage, _ ("But then no way of placing mines would fit all the circled numbers. Only "
                                 "trying each way shows that."));
}

/* What has been supposed, and what the first steps have made of it. */
static void
highlight_suppositions (TnHintStage *stage,
                        const TnMinesPosition *position,
                        const TnProof *proof,
                        guint n_steps)
{
  highlight_cells (stage, proof->safe, TN_ROLE_SUPPOSED_MINE);
  highlight_cells (stage, proof->mines, TN_ROLE_SUPPOSED_SAFE);
  tn_proof_show_known (proof, position, stage);

  for (guint i = 0; i < n_steps; i++) {
    const TnTrialStep *step = &g_array_index (proof->trial, TnTrialStep, i);

    if (step->outcome <= TN_TRIAL_ALL_MINES)
      highlight_clue (stage, &step->clue,
                      step->outcome == TN_TRIAL_ALL_MINES ? TN_ROLE_SUPPOSED_MINE : TN_ROLE_SUPPOSED_SAFE);
  }
}

static TnHintStage *
add_stage (GPtrArray *stages)
{
  TnHintStage *stage = tn_hint_stage_new ();

  g_ptr_array_add (stages, stage);
  return stage;
}

static void
add_trial_stages (const TnProof *proof, const TnMinesPosition *position, GPtrArray *stages)
{
  TnHintStage *stage = add_stage (stages);

  highlight_suppositions (stage, position, proof, 0);
  highlight_numbers (stage, proof);
  tn_hint_stage_say (stage, "%s",
                     proof->safe->len > 0 ? _ ("What if this cell were a mine?")
                                          : _ ("What if this cell were safe?"));

  for (guint i = 0; i < proof->trial->len; i++) {
    const TnTrialStep *step = &g_array_index (proof->trial, TnTrialStep, i);

    stage = add_stage (stages);
    if (step->outcome == TN_TRIAL_NO_LAYOUT)
      highlight_numbers (stage, proof);
    else
      tn_hint_stage_highlight (stage, step->clue.source, TN_ROLE_CIRCLED);
    highlight_clue (stage, &step->clue, TN_ROLE_BY_CIRCLED);
    highlight_suppositions (stage, position, proof, i + 1);
    say_trial_step (stage, position, proof, step);
  }
}

void
tn_proof_add_stages (const TnProof *proof, const TnMinesPosition *position, GPtrArray *stages)
{
  if (proof->idea == TN_IDEA_CHAIN)
    add_trial_stages (proof, position, stages);
  tn_proof_show_why (proof, position, add_stage (stages));
}
