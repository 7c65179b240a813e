/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/explain/tn-mines-verdict.h"

#include "mines/explain/tn-mines-sentences.h"
#include "mines/tn-mines-timeline.h"

void
tn_mines_verdict_free (TnMinesVerdict *verdict)
{
  g_clear_pointer (&verdict->hint, tn_mines_hint_free);
  g_free (verdict->sentence);
  g_free (verdict);
}

TnMinesVerdict *
tn_mines_judge (const TnMinesPosition *position, const TnMinesOdds *odds, int cell, GCancellable *cancellable)
{
  g_autoptr (TnMinesVerdict) verdict = g_new0 (TnMinesVerdict, 1);

  verdict->cell = cell;
  verdict->chance = MAX (odds->chances[cell], 0);
  verdict->survival = 1 - verdict->chance;
  verdict->best_chance = verdict->chance;
  for (int other = 0; other < tn_mines_setup_count_cells (&position->setup); other++)
    if (odds->chances[other] >= 0)
      verdict->best_chance = MIN (verdict->best_chance, odds->chances[other]);

  if (verdict->chance == 1) {
    verdict->kind = TN_VERDICT_PROVABLE_MINE;
    verdict->hint = tn_mines_explain_cell (position, odds, cell, cancellable);
  } else if (verdict->chance > 0) {
    verdict->kind = odds->n_safe > 0 ? TN_VERDICT_NEEDLESS_GUESS : TN_VERDICT_FORCED_GUESS;
    verdict->hint = tn_mines_explain_move (position, odds, cell, cancellable);
  }

  if (g_cancellable_is_cancelled (cancellable))
    return NULL;

  verdict->sentence = tn_mines_word_verdict (position, odds, verdict);
  return g_steal_pointer (&verdict);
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

/* Takes the hint, which is NULL for a safe cell. */
static TnMinesVerdict *
judge_opening (const TnMinesPosition *position, const TnMinesOdds *odds, int cell, TnMinesHint *hint)
{
  TnMinesVerdict *verdict = g_new0 (TnMinesVerdict, 1);

  verdict->kind = hint != NULL ? TN_VERDICT_NEEDLESS_GUESS : TN_VERDICT_SAFE;
  verdict->cell = cell;
  verdict->chance = hint != NULL ? odds->chances[cell] : 0;
  verdict->survival = 1 - verdict->chance;
  verdict->hint = hint;
  verdict->sentence = tn_mines_word_verdict (position, odds, verdict);
  return verdict;
}

/* No one cell of the chord had to be a mine, but one of them did, so the fault is shown in the flags. */
static void
blame_flags (TnMinesVerdict *verdict, const TnMinesPosition *position, const TnMinesOdds *odds, int number)
{
  int neighbours[8];
  int n_neighbours = tn_mines_setup_get_neighbours (&position->setup, number, neighbours);

  g_clear_pointer (&verdict->hint, tn_mines_hint_free);
  for (int i = 0; i < n_neighbours; i++) {
    if (position->faces[neighbours[i]] != TN_FACE_FLAG)
      continue;

    if (verdict->hint == NULL)
      verdict->hint = tn_mines_hint_new (TN_HINT_WRONG_FLAG, neighbours[i]);
    else
      g_array_append_vals (verdict->hint->cells, &neighbours[i], 1);
  }

  g_assert (verdict->hint != NULL);
  g_array_append_val (verdict->hint->numbers, number);
  verdict->kind = TN_VERDICT_PROVABLE_MINE;
  g_free (verdict->sentence);
  verdict->sentence = tn_mines_word_verdict (position, odds, verdict);
  verdict->hint->sentence = g_strdup (verdict->sentence);
}

TnMinesVerdict *
tn_mines_judge_reveal (const TnMinesPosition *position,
                       const TnMinesOdds *odds,
                       const TnMinesReveal *reveal,
                       int start,
                       GCancellable *cancellable)
{
  int cell = find_worst_cell (reveal, odds, start);
  TnMinesVerdict *verdict;

  if (is_promised_safe (position, reveal, cell, start))
    return judge_opening (position, odds, cell, NULL);
  if (start != TN_NO_CELL && odds->chances[cell] > 0 && tn_mines_position_is_untouched (position))
    return judge_opening (position, odds, cell, tn_mines_find_hint (position, odds, cell, start, NULL));

  verdict = tn_mines_judge (position, odds, cell, cancellable);
  if (verdict == NULL)
    return NULL;

  verdict->survival = get_survival (position, odds, reveal, start);
  if (verdict->survival == 0 && verdict->kind != TN_VERDICT_PROVABLE_MINE && reveal->n_mines > 0)
    blame_flags (verdict, position, odds, reveal->clicked);

  return verdict;
}

TnMinesVerdict *
tn_mines_judge_loss (const TnMinesRecord *record, GCancellable *cancellable)
{
  g_autoptr (TnMinesTimeline) timeline = tn_mines_timeline_new (record);
  const TnMinefield *field = tn_mines_timeline_get_field (timeline);
  g_autoptr (TnMinesPosition) position = NULL;
  g_autoptr (TnMinesOdds) odds = NULL;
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

  return tn_mines_judge_reveal (position, odds, &reveal, record->start, cancellable);
}
