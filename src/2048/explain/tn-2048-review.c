/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A shallow search of every move finds the suspects, and a deep search judges the costliest of them.
 *
 * The search plays far better than a person, and recovers from positions that a person would lose. So its
 * worth for a position is raised to a power, which gives a standing that falls as a person's chances do. A
 * move is blamed by its drop in standing, so losing the corner in a sound game counts for more than a poor
 * move in a lost one.
 */

#include "2048/explain/tn-2048-review.h"

#include <math.h>

/* There are at least this many deep searches, and one for every so many moves of a longer game. */
#define LEAST_SUSPECTS 40
#define MOVES_PER_SUSPECT 25

/* For progress only. */
#define GLANCES_PER_SUSPECT 30

/* Below these, the game was as good as lost whatever the move. */
#define HOPELESS_OUTLOOK 0.25
#define HOPELESS_CHANCE 0.05

/* With exact chances, the costs that players of solved 2048 call a mistake and a blunder. */
#define EXACT_MISTAKE 0.025
#define EXACT_BLUNDER 0.1

/* A chance that is missed once tends to be missed again within a few moves. That is one mistake. */
#define REPEAT_MOVES 3

typedef struct {
  double power;
  double mistake; /* The least harm of each verdict. */
  double blunder;
} Scale;

typedef struct {
  Tn2048Review *review;
  Tn2048Advisor *advisor;
  guint n_suspects;
  guint64 n_glances;
  guint *n_done;
  GCancellable *cancellable;
} Reviewer;

/* On 3×3 the standing stands in for the true chance. Elsewhere it follows play-outs by an ordinary player. */
static Scale
get_scale (const Tn2048ReviewedMove *move)
{
  if (move->grid.size == 3)
    return (Scale) { 1, EXACT_MISTAKE, EXACT_BLUNDER };

  return (Scale) { 8, 0.15, 0.35 };
}

/* How much more likely the move made it that the next tile would end the game. */
static double
get_added_risk (const Tn2048ReviewedMove *move)
{
  const Tn2048Advice *advice = &move->advice;

  return fmax (advice->moves[move->played].sudden_death - advice->moves[advice->best].sudden_death, 0);
}

/* Risking the end of the game is a mistake however untidy the board was. */
static double
get_harm (const Tn2048ReviewedMove *move)
{
  double cost = move->advice.moves[move->played].cost;

  return move->advice.is_exact ? cost : fmax (move->drop, fmin (cost, get_added_risk (move)));
}

static Tn2048Verdict
get_verdict (const Tn2048ReviewedMove *move)
{
  const Tn2048Advice *advice = &move->advice;

  if (tn_2048_advice_count_moves (advice, TN_GRADE_POOR) == 1)
    return TN_2048_VERDICT_ONLY_MOVE;
  if (advice->outlook < (advice->is_exact ? HOPELESS_CHANCE : HOPELESS_OUTLOOK))
    return TN_2048_VERDICT_HOPELESS;
  if (advice->moves[move->played].grade >= TN_GRADE_CLOSE)
    return TN_2048_VERDICT_GOOD;
  if (get_harm (move) > get_scale (move).blunder)
    return TN_2048_VERDICT_BLUNDER;

  return get_harm (move) > get_scale (move).mistake ? TN_2048_VERDICT_MISTAKE : TN_2048_VERDICT_INACCURACY;
}

/* The risk from the very next tile is the same for anyone, so the power leaves it alone. */
static double
get_kept_share (const Tn2048ReviewedMove *move, double power)
{
  double kept = 1 - move->advice.moves[move->played].cost;
  double survival = fmax (1 - get_added_risk (move), kept);

  return kept > 0 ? survival * pow (kept / survival, power) : 0;
}

static void
judge (Tn2048ReviewedMove *move)
{
  double power = get_scale (move).power;

  move->standing = pow (move->advice.worth, power);
  move->drop = move->standing * (1 - get_kept_share (move, power));
  move->verdict = get_verdict (move);
}

static void
report_progress (Reviewer *self, guint n_glances)
{
  guint64 n_moves = self->review->n_moves;

  self->n_glances += n_glances;
  if (self->n_done != NULL)
    g_atomic_int_set (self->n_done, self->n_glances * n_moves /
                                        (n_moves + (guint64) self->n_suspects * GLANCES_PER_SUSPECT));
}

static void
glance_at_moves (Reviewer *self,
                 const Tn2048Record *record,
                 const TnExactTable *table,
                 Tn2048Position *position)
{
  Tn2048Home home = TN_2048_HOME_INIT;

  for (guint i = 0; i < record->n_played && !g_cancellable_is_cancelled (self->cancellable); i++) {
    Tn2048ReviewedMove *move = &self->review->moves[i];

    tn_2048_home_follow (&home, &position->grid);
    *move =
        (Tn2048ReviewedMove) { position->grid, home.cell, tn_2048_record_get_move (record, i)->direction };
    if (!tn_2048_advise_exactly (table, &move->grid, &move->advice))
      tn_2048_advise (self->advisor, &move->grid, TN_EFFORT_GLANCE, self->cancellable, &move->advice);

    judge (move);
    tn_2048_record_play (record, i, i + 1, position);
    report_progress (self, 1);
  }
}

static int
compare_harm (gconstpointer a, gconstpointer b)
{
  return (get_harm (a) < get_harm (b)) - (get_harm (a) > get_harm (b));
}

static void
search_suspects (Reviewer *self)
{
  g_autoptr (GPtrArray) suspects = g_ptr_array_new ();

  for (guint i = 0; i < self->review->n_moves; i++)
    if (!self->review->moves[i].advice.is_exact && self->review->moves[i].verdict > TN_2048_VERDICT_GOOD)
      g_ptr_array_add (suspects, &self->review->moves[i]);
  g_ptr_array_sort_values (suspects, compare_harm);

  for (guint i = 0; i < self->n_suspects && !g_cancellable_is_cancelled (self->cancellable); i++) {
    Tn2048ReviewedMove *move = i < suspects->len ? suspects->pdata[i] : NULL;

    if (move != NULL &&
        tn_2048_advise (self->advisor, &move->grid, TN_EFFORT_DEEP, self->cancellable, &move->advice))
      judge (move);
    report_progress (self, GLANCES_PER_SUSPECT);
  }
}

static void
mark_mistakes (Tn2048Review *review)
{
  for (guint i = 0; i < review->n_moves; i++) {
    const Tn2048ReviewedMove *move = &review->moves[i];
    guint *last =
        review->marks->len > 0 ? &g_array_index (review->marks, guint, review->marks->len - 1) : NULL;

    if (move->verdict < TN_2048_VERDICT_MISTAKE)
      continue;

    if (last == NULL || i - *last > REPEAT_MOVES || review->moves[*last].advice.best != move->advice.best)
      g_array_append_val (review->marks, i);
    else if (move->drop > review->moves[*last].drop)
      *last = i;
  }
}

/* What came before the goal did not stop the player from making it. */
static int
find_turning_point (const Tn2048Review *review, gboolean has_goal)
{
  int worst = TN_NO_TURNING_POINT;

  for (guint i = 0; i < review->marks->len; i++) {
    guint mark = g_array_index (review->marks, guint, i);
    const Tn2048ReviewedMove *move = &review->moves[mark];

    if (has_goal && !tn_2048_position_has_goal (&(Tn2048Position) { move->grid }))
      continue;
    if (worst == TN_NO_TURNING_POINT || move->drop > review->moves[worst].drop)
      worst = (int) mark;
  }

  return worst;
}

static double
get_share_of_good_moves (const Tn2048Review *review)
{
  guint n_judged = 0;
  guint n_good = 0;

  for (guint i = 0; i < review->n_moves; i++) {
    const Tn2048ReviewedMove *move = &review->moves[i];

    /* Where no move was wrong, being right shows nothing. */
    if (tn_2048_advice_count_moves (&move->advice, TN_GRADE_CLOSE) ==
        tn_2048_advice_count_moves (&move->advice, TN_GRADE_POOR))
      continue;

    n_judged += move->verdict >= TN_2048_VERDICT_GOOD;
    n_good += move->verdict == TN_2048_VERDICT_GOOD;
  }

  return n_judged > 0 ? (double) n_good / n_judged : 1;
}

static void
split_skill_from_luck (Tn2048Review *review, const TnExactTable *table, const Tn2048Position *end)
{
  Tn2048Advice advice;

  review->accuracy = 1;
  for (guint i = 0; i < review->n_moves && review->moves[i].advice.is_exact; i++) {
    const Tn2048ReviewedMove *move = &review->moves[i];

    review->accuracy *= move->standing > 0 ? 1 - move->advice.moves[move->played].cost : 1;
    review->skill -= move->drop;
  }

  review->first_chance = review->moves[0].standing;
  review->last_chance =
      tn_2048_advise_exactly (table, &end->grid, &advice) ? advice.worth : tn_2048_position_has_goal (end);
  review->luck = review->last_chance - review->first_chance - review->skill;
}

Tn2048Review *
tn_2048_review (const Tn2048Record *record,
                const TnExactTable *table,
                guint *n_done,
                GCancellable *cancellable)
{
  g_autoptr (Tn2048Review) review = g_new0 (Tn2048Review, 1);
  g_autoptr (Tn2048Advisor) advisor = tn_2048_advisor_new ();
  Reviewer self = { review, advisor, MAX (LEAST_SUSPECTS, record->n_played / MOVES_PER_SUSPECT) };
  Tn2048Position position = record->start;

  self.n_done = n_done;
  self.cancellable = cancellable;
  review->n_moves = record->n_played;
  review->moves = g_new0 (Tn2048ReviewedMove, record->n_played);
  review->marks = g_array_new (FALSE, FALSE, sizeof (guint));

  glance_at_moves (&self, record, table, &position);
  search_suspects (&self);
  if (g_cancellable_is_cancelled (cancellable))
    return NULL;

  mark_mistakes (review);
  review->turning_point = find_turning_point (review, tn_2048_position_has_goal (&position));
  review->is_over = !tn_2048_grid_can_move (&position.grid);
  review->is_exact = review->n_moves > 0 && review->moves[0].advice.is_exact;
  if (review->is_exact)
    split_skill_from_luck (review, table, &position);
  else
    review->accuracy = get_share_of_good_moves (review);

  return g_steal_pointer (&review);
}

void
tn_2048_review_free (Tn2048Review *review)
{
  g_array_unref (review->marks);
  g_free (review->moves);
  g_free (review);
}

void
tn_2048_review_explain (const Tn2048Review *review, guint move, Tn2048Explanation *explanation)
{
  const Tn2048ReviewedMove *reviewed = &review->moves[move];

  tn_2048_explain (&reviewed->grid, reviewed->home, &reviewed->advice, reviewed->played, explanation);
  if (reviewed->verdict == TN_2048_VERDICT_HOPELESS)
    explanation->reason = (Tn2048Reason) { TN_NO_REASON, explanation->advice.best, TN_N_DIRECTIONS };
}

const char *
tn_2048_verdict_to_string (Tn2048Verdict verdict)
{
  static const char *const names[] = {
    [TN_2048_VERDICT_ONLY_MOVE] = "only-move", [TN_2048_VERDICT_HOPELESS] = "hopeless",
    [TN_2048_VERDICT_GOOD] = "good",           [TN_2048_VERDICT_INACCURACY] = "inaccuracy",
    [TN_2048_VERDICT_MISTAKE] = "mistake",     [TN_2048_VERDICT_BLUNDER] = "blunder",
  };

  return names[verdict];
}
