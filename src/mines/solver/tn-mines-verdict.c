/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/solver/tn-mines-verdict.h"

#include "mines/solver/tn-mines-sentences.h"

void
tn_mines_verdict_free (TnMinesVerdict *verdict)
{
  g_clear_pointer (&verdict->hint, tn_mines_hint_free);
  g_free (verdict->sentence);
  g_free (verdict);
}

TnMinesVerdict *
tn_mines_judge (const TnMinesView *view, const TnMinesOdds *odds, int cell, GCancellable *cancellable)
{
  g_autoptr (TnMinesVerdict) verdict = g_new0 (TnMinesVerdict, 1);

  verdict->chance = MAX (odds->chances[cell], 0);
  verdict->best_chance = verdict->chance;
  for (int other = 0; other < tn_mines_setup_count_cells (&view->setup); other++)
    if (odds->chances[other] >= 0)
      verdict->best_chance = MIN (verdict->best_chance, odds->chances[other]);

  if (verdict->chance == 1) {
    verdict->kind = TN_VERDICT_PROVABLE_MINE;
    verdict->hint = tn_mines_explain_cell (view, odds, cell, cancellable);
  } else if (verdict->chance > 0) {
    verdict->kind = odds->n_safe > 0 ? TN_VERDICT_NEEDLESS_GUESS : TN_VERDICT_FORCED_GUESS;
    verdict->hint = tn_mines_explain_move (view, odds, cell, cancellable);
  }

  if (g_cancellable_is_cancelled (cancellable))
    return NULL;

  verdict->sentence = tn_mines_word_verdict (view, odds, verdict);
  return g_steal_pointer (&verdict);
}

/* A chord can open several mines. The likeliest is the one that the player should most have seen. */
static int
find_fatal_mine (const TnMinefield *lost, const TnMinesOdds *odds)
{
  int fatal = TN_NO_CELL;

  for (int cell = 0; cell < tn_mines_setup_count_cells (&lost->setup); cell++)
    if (lost->faces[cell] == TN_FACE_FATAL_MINE &&
        (fatal == TN_NO_CELL || odds->chances[cell] > odds->chances[fatal]))
      fatal = cell;

  return fatal;
}

/* The odds don't know that a ready-made board marks a safe cell. */
static TnMinesVerdict *
judge_ignored_start (const TnMinesView *view, const TnMinesOdds *odds, int cell, int start)
{
  TnMinesVerdict *verdict = g_new0 (TnMinesVerdict, 1);

  verdict->kind = TN_VERDICT_NEEDLESS_GUESS;
  verdict->chance = odds->chances[cell];
  verdict->hint = tn_mines_find_hint (view, odds, cell, start, NULL);
  verdict->sentence = tn_mines_word_verdict (view, odds, verdict);
  return verdict;
}

TnMinesVerdict *
tn_mines_judge_loss (const TnMinesRecord *record, GCancellable *cancellable)
{
  g_autoptr (TnMinefield) lost = tn_mines_record_replay (record, NULL);
  g_autoptr (TnMinesRecord) earlier = NULL;
  g_autoptr (TnMinefield) before = NULL;
  g_autoptr (TnMinesView) view = NULL;
  g_autoptr (TnMinesOdds) odds = NULL;
  int fatal;

  g_return_val_if_fail (lost != NULL && lost->state == TN_MINES_LOST, NULL);

  earlier = tn_mines_record_branch (record, record->moves->len - 1);
  before = tn_mines_record_replay (earlier, NULL);
  view = tn_mines_view_new (&before->setup, before->faces);
  odds = tn_mines_solve (view, NULL);
  if (g_cancellable_is_cancelled (cancellable))
    return NULL;

  fatal = find_fatal_mine (lost, odds);
  if (before->n_open == 0 && record->start != TN_NO_CELL)
    return judge_ignored_start (view, odds, fatal, record->start);

  return tn_mines_judge (view, odds, fatal, cancellable);
}
