/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/explain/tn-mines-verdict.h"

#include "mines/explain/tn-verdict-stage.h"
#include "mines/tn-mines-timeline.h"

void
tn_mines_verdict_free (TnMinesVerdict *verdict)
{
  g_clear_pointer (&verdict->hint, tn_mines_hint_free);
  g_clear_pointer (&verdict->stage, tn_hint_stage_free);
  g_clear_pointer (&verdict->position, tn_mines_position_free);
  g_free (verdict);
}

/* A verdict with its kind and figures, but no hint or stage yet. */
static TnMinesVerdict *
weigh_cell (const TnMinesPosition *position, const TnMinesOdds *odds, int cell, double chance)
{
  TnMinesVerdict *verdict = g_new0 (TnMinesVerdict, 1);

  verdict->cell = cell;
  verdict->chance = chance;
  verdict->survival = 1 - chance;
  verdict->best_chance = MIN (chance, tn_mines_find_least_chance (position, odds));
  if (chance == 1)
    verdict->kind = TN_VERDICT_PROVABLE_MINE;
  else if (chance > 0)
    verdict->kind = odds->n_safe > 0 ? TN_VERDICT_NEEDLESS_GUESS : TN_VERDICT_FORCED_GUESS;

  return verdict;
}

/* Takes the verdict, and gives it a hint if it has none, and its stage. */
static TnMinesVerdict *
explain (TnMinesVerdict *verdict,
         const TnMinesPosition *position,
         const TnMinesOdds *odds,
         const TnMinesReveal *chord,
         GCancellable *cancellable)
{
  if (verdict->hint == NULL && verdict->chance == 1)
    verdict->hint = tn_mines_explain_cell (position, odds, verdict->cell, cancellable);
  else if (verdict->hint == NULL && verdict->chance > 0)
    verdict->hint = tn_mines_explain_move (position, odds, verdict->cell, cancellable);

  if (g_cancellable_is_cancelled (cancellable)) {
    tn_mines_verdict_free (verdict);
    return NULL;
  }

  verdict->stage = tn_verdict_stage_new (position, odds, verdict, chord);
  verdict->sentence = verdict->stage->text->str;
  return verdict;
}

TnMinesVerdict *
tn_mines_judge (const TnMinesPosition *position, const TnMinesOdds *odds, int cell, GCancellable *cancellable)
{
  return explain (weigh_cell (position, odds, cell, MAX (odds->chances[cell], 0)), position, odds, NULL,
                  cancellable);
}

static void
add_opened_cells (TnMinesReveal *reveal, const TnMinefield *field, const TnMinesStep *step, gboolean mines)
{
  int wave = step->move.action == TN_MINES_REVEAL ? 0 : 1;

  for (guint i = 0; i < step->n_changes; i++) {
    TnFace face = field->faces[step->changes[i].cell];

    if (step->changes[i].wave == wave && (mines ? face == TN_FACE_FATAL_MINE : tn_face_is_open (face)))
      reveal->cells[reveal->n_cells++] = step->changes[i].cell;
  }
}

TnMinesReveal
tn_mines_reveal_from_step (const TnMinefield *field, const TnMinesStep *step)
{
  TnMinesReveal reveal = { step->move.cell };

  add_opened_cells (&reveal, field, step, TRUE);
  reveal.n_mines = reveal.n_cells;
  add_opened_cells (&reveal, field, step, FALSE);
  if (step->move.action != TN_MINES_REVEAL)
    reveal.n_wrong_flags = tn_minefield_list_wrong_flags (field, reveal.clicked, reveal.wrong_flags);
  return reveal;
}

/* Of the mines that a chord opened, or else of all its cells, the likeliest to have been a mine. */
static int
find_worst_cell (const TnMinesReveal *reveal, const TnMinesOdds *odds, int start)
{
  int worst = reveal->cells[0];

  for (int i = 1; i < (reveal->n_mines > 0 ? reveal->n_mines : reveal->n_cells); i++)
    if (reveal->cells[i] != start &&
        (worst == start || odds->chances[reveal->cells[i]] > odds->chances[worst]))
      worst = reveal->cells[i];

  return worst;
}

/* The cells of a chord depend on each other, so each is weighed supposing that those before it are safe. */
static double
get_survival (const TnMinesPosition *position,
              const TnMinesOdds *odds,
              const TnMinesReveal *reveal,
              int start)
{
  double survival = 1;
  int supposed[8];
  int n_supposed = 0;

  for (int i = 0; i < reveal->n_cells && survival > 0; i++) {
    g_autoptr (TnMinesOdds) narrowed = NULL;
    int cell = reveal->cells[i];

    if (odds->chances[cell] == 0 || cell == start)
      continue;

    if (n_supposed > 0) {
      narrowed = tn_mines_solve_supposing (position, supposed, n_supposed);
      survival *= narrowed != NULL ? 1 - narrowed->chances[cell] : 0;
    } else {
      survival = 1 - odds->chances[cell];
    }
    supposed[n_supposed++] = cell;
  }

  return survival;
}

/* The odds don't know that a new board spares the first cell, or that a ready-made one marks a safe cell. */
static gboolean
is_promised_safe (const TnMinesPosition *position, const TnMinesReveal *reveal, int cell, int start)
{
  return start != TN_NO_CELL ? cell == start
                             : reveal->n_mines == 0 && tn_mines_position_is_untouched (position);
}

/* A chord that could not have been survived is shown by a flag that is provably wrong. Failing that it is
 * shown by a provable mine, for which this returns NULL, and failing that by its wrong flags together. */
static TnMinesHint *
blame_flags (const TnMinesPosition *position,
             const TnMinesOdds *odds,
             const TnMinesReveal *chord,
             int mine,
             GCancellable *cancellable)
{
  TnMinesHint *hint;

  for (int i = 0; i < chord->n_wrong_flags; i++)
    if (odds->chances[chord->wrong_flags[i]] == 0)
      return tn_mines_explain_cell (position, odds, chord->wrong_flags[i], cancellable);

  if (odds->chances[mine] == 1)
    return NULL;

  hint = tn_mines_hint_new (TN_HINT_WRONG_FLAG, chord->wrong_flags[0]);
  hint->idea = TN_IDEA_CHAIN;
  return hint;
}

TnMinesVerdict *
tn_mines_judge_reveal (const TnMinesPosition *position,
                       const TnMinesOdds *odds,
                       const TnMinesReveal *reveal,
                       int start,
                       GCancellable *cancellable)
{
  int cell = find_worst_cell (reveal, odds, start);
  TnMinesVerdict *verdict = weigh_cell (
      position, odds, cell, is_promised_safe (position, reveal, cell, start) ? 0 : odds->chances[cell]);

  if (verdict->kind != TN_VERDICT_SAFE)
    verdict->survival = get_survival (position, odds, reveal, start);

  if (verdict->kind != TN_VERDICT_SAFE && start != TN_NO_CELL && tn_mines_position_is_untouched (position)) {
    verdict->kind = TN_VERDICT_NEEDLESS_GUESS;
    verdict->hint = tn_mines_find_hint (position, odds, cell, start, cancellable);
  } else if (verdict->survival == 0 && reveal->n_wrong_flags > 0) {
    verdict->kind = TN_VERDICT_PROVABLE_MINE;
    verdict->hint = blame_flags (position, odds, reveal, cell, cancellable);
  }

  return explain (verdict, position, odds, cell != reveal->clicked ? reveal : NULL, cancellable);
}

TnMinesVerdict *
tn_mines_judge_loss (const TnMinesRecord *record, GCancellable *cancellable)
{
  g_autoptr (TnMinesTimeline) timeline = tn_mines_timeline_new (record);
  const TnMinefield *field = tn_mines_timeline_get_field (timeline);
  g_autoptr (TnMinesPosition) position = NULL;
  g_autoptr (TnMinesOdds) odds = NULL;
  TnMinesVerdict *verdict;
  TnMinesReveal reveal;
  TnMinesStep step;

  tn_mines_timeline_seek (timeline, record->moves->len - 1);
  position = tn_mines_position_new (&field->setup, field->faces);
  step = tn_mines_timeline_step (timeline);
  reveal = tn_mines_reveal_from_step (field, &step);
  g_return_val_if_fail (reveal.n_mines > 0, NULL);

  odds = tn_mines_solve (position, NULL);
  if (g_cancellable_is_cancelled (cancellable))
    return NULL;

  verdict = tn_mines_judge_reveal (position, odds, &reveal, record->start, cancellable);
  if (verdict != NULL)
    verdict->position = g_steal_pointer (&position);
  return verdict;
}
