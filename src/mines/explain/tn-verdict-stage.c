/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A verdict says once what kind of move it was, and then gives the last step of the reason. */

#include "mines/explain/tn-verdict-stage.h"

#include <glib/gi18n.h>
#include <math.h>

#include "mines/explain/tn-proof-stages.h"

static void
show_reason (TnHintStage *stage, const TnMinesPosition *position, const TnMinesHint *hint)
{
  if (hint->proofs->len > 0) {
    tn_proof_show_why (tn_proofs_get_last (hint->proofs), position, stage);
  } else {
    tn_hint_stage_highlight (stage, hint->cell, TN_ROLE_SAFE);
    tn_hint_stage_say (stage, _ ("The marked cell was the safe place to start."));
  }

  stage->focus = hint->cell;
}

/* Whether a cell stands or falls with the best guess, and that is a true 50/50. */
static gboolean
is_fifty_fifty (const TnMinesPosition *position, const TnMinesVerdict *verdict)
{
  g_autoptr (TnMinesOdds) supposed = NULL;

  if (!tn_guess_is_fifty_fifty (&verdict->hint->guess) || fabs (verdict->chance - 0.5) > TN_SAME_CHANCE)
    return FALSE;

  supposed = tn_mines_solve_supposing (position, &verdict->hint->cell, 1);
  return supposed != NULL && (supposed->chances[verdict->cell] == 0 || supposed->chances[verdict->cell] == 1);
}

static void
show_forced_guess (TnHintStage *stage,
                   const TnMinesPosition *position,
                   const TnMinesOdds *odds,
                   const TnMinesVerdict *verdict)
{
  g_autofree char *chance = tn_mines_word_chance (verdict->chance);
  g_autofree char *best = tn_mines_word_chance (verdict->hint->chance);

  if (odds->approximate) {
    tn_hint_stage_highlight (stage, verdict->hint->cell, TN_ROLE_GUESS);
    /* Translators: each %s is a chance, such as 25% or <1%. */
    tn_hint_stage_say (
        stage,
        _ ("No safe cell was found. The estimated chance of a mine was %s there, and %s at the marked cell."),
        chance, best);
  } else if (is_fifty_fifty (position, verdict)) {
    tn_hint_stage_say (stage, _ ("That was a true 50/50. Nothing on the board could ever have settled it."));
  } else if (verdict->chance <= verdict->best_chance + TN_SAME_CHANCE) {
    /* Translators: %s is a chance, such as 25% or <1%. */
    tn_hint_stage_say (
        stage, _ ("A guess was forced. The chance of a mine there was %s, and no cell was safer."), chance);
  } else if (verdict->chance <= verdict->hint->chance + TN_SAME_CHANCE || g_str_equal (chance, best)) {
    /* Translators: %s is a chance, such as 25% or <1%. */
    tn_hint_stage_say (stage, _ ("A guess was forced, and that was a good one: the chance of a mine was %s."),
                       chance);
  } else {
    tn_hint_stage_highlight (stage, verdict->hint->cell, TN_ROLE_GUESS);
    /* Translators: each %s is a chance, such as 25% or <1%. */
    tn_hint_stage_say (stage,
                       _ ("A guess was forced. The chance of a mine was %s there, and %s at the best guess, "
                          "which is marked."),
                       chance, best);
  }
}

static void
show_wrong_flags (TnHintStage *stage,
                  const TnMinesPosition *position,
                  const TnMinesVerdict *verdict,
                  const TnMinesReveal *chord)
{
  g_autofree char *chance = tn_mines_word_chance (verdict->survival);

  for (int i = 0; i < chord->n_wrong_flags; i++)
    tn_hint_stage_highlight (stage, chord->wrong_flags[i], TN_ROLE_WRONG_FLAG);
  tn_hint_stage_say (stage, "%s",
                     ngettext ("You opened the cells around a number, but the crossed flag was wrong.",
                               "You opened the cells around a number, but the crossed flags were wrong.",
                               chord->n_wrong_flags));

  if (verdict->kind == TN_VERDICT_PROVABLE_MINE && verdict->hint->proofs->len > 0) {
    show_reason (stage, position, verdict->hint);
    if (verdict->hint->kind == TN_HINT_MINE)
      tn_hint_stage_say (stage, _ ("That makes one flag too many."));
    return;
  }

  tn_hint_stage_highlight (stage, chord->clicked, TN_ROLE_CIRCLED);
  if (verdict->kind == TN_VERDICT_PROVABLE_MINE)
    tn_hint_stage_say (stage,
                       _ ("The other numbers show that the flags around this %s could not all be right."),
                       tn_hint_stage_name (position, chord->clicked).text);
  else
    /* Translators: the first %s is a number on the board, and the second a chance, such as 25% or <1%. */
    tn_hint_stage_say (
        stage,
        _ ("Nothing proved where the mines of this %s were. The chance that you had them right was %s."),
        tn_hint_stage_name (position, chord->clicked).text, chance);
}

TnHintStage *
tn_verdict_stage_new (const TnMinesPosition *position,
                      const TnMinesOdds *odds,
                      const TnMinesVerdict *verdict,
                      const TnMinesReveal *chord)
{
  TnHintStage *stage = tn_hint_stage_new ();
  g_autofree char *chance = tn_mines_word_chance (verdict->chance);

  if (verdict->kind == TN_VERDICT_SAFE) {
    tn_hint_stage_say (stage, _ ("That cell was sure to be safe."));
    return stage;
  }
  if (chord != NULL && chord->n_wrong_flags > 0) {
    show_wrong_flags (stage, position, verdict, chord);
    return stage;
  }

  if (chord != NULL)
    tn_hint_stage_say (stage, _ ("You opened the cells around a number whose flags were not proven."));

  if (verdict->kind == TN_VERDICT_FORCED_GUESS) {
    show_forced_guess (stage, position, odds, verdict);
    return stage;
  }

  if (verdict->kind == TN_VERDICT_PROVABLE_MINE)
    tn_hint_stage_say (stage, _ ("The numbers showed that mine."));
  else
    /* Translators: %s is a chance, such as 25% or <1%. */
    tn_hint_stage_say (stage, _ ("There was no need to take that %s risk."), chance);
  show_reason (stage, position, verdict->hint);
  return stage;
}
