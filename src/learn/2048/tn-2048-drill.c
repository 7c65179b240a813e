/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "learn/2048/tn-2048-drill.h"

#include <glib/gi18n.h>

#include "2048/explain/tn-2048-sentences.h"

struct _Tn2048Drill {
  TnDrill parent_instance;

  Tn2048Game *game;
  const Tn2048Recipe *recipe; /* NULL in a position from a real game. */
  Tn2048Explanation answer;   /* Its advice says which moves are right. */
  char *task;

  char *sentence;
  Tn2048Explanation shown;
  Tn2048Line line;
};

G_DEFINE_FINAL_TYPE (Tn2048Drill, tn_2048_drill, TN_TYPE_DRILL)

static Tn2048FactKind
get_kind (Tn2048Drill *self)
{
  return self->recipe != NULL ? self->recipe->kind : TN_NO_REASON;
}

static char *
word_goal (const Tn2048Goal *goal)
{
  int tile = (int) tn_2048_tile_value (goal->tile);

  if (goal->cell >= 0)
    /* Translators: tasks in the lessons of 2048. The first number is a tile, such as 512. */
    return g_strdup_printf (
        ngettext ("Make %d in the corner in %d move.", "Make %d in the corner in %d moves.", goal->n_moves),
        tile, goal->n_moves);

  /* Translators: the first number is a tile, such as 16. */
  return g_strdup_printf (ngettext ("Make %d in %d move.", "Make %d in %d moves.", goal->n_moves), tile,
                          goal->n_moves);
}

static char *
word_task (Tn2048FactKind kind, const Tn2048Facts *facts)
{
  int top = (int) tn_2048_tile_value (facts->top);

  switch (kind) {
  case TN_FACT_DEATH:
    return g_strdup (_ ("Don’t let a new tile end the game."));
  case TN_FACT_REACHES_CORNER:
    /* Translators: here and in the other tasks, %d is a tile, such as 512. */
    return g_strdup_printf (_ ("Put your %d back in its corner."), top);
  case TN_FACT_LEAVES_CORNER:
    return g_strdup_printf (_ ("Keep your %d in its corner."), top);
  case TN_FACT_FORCED:
    return g_strdup_printf (_ ("Don’t let a new tile force your %d out of its corner."), top);
  case TN_FACT_BIG_MERGE:
    return word_goal (&facts->goal);
  case TN_FACT_SPLITS_CHAIN:
    return g_strdup_printf (_ ("Keep your %d in its corner and the chain unbroken."), top);
  case TN_FACT_OFF_EDGE:
    return g_strdup_printf (_ ("Keep your %d on an edge."), top);
  case TN_FACT_LOCKS_ROW:
    return g_strdup_printf (_ ("Lock the row of your %d."), top);
  default:
    return g_strdup (_ ("Find the best move."));
  }
}

static void
set_task (Tn2048Drill *self, Tn2048Goal goal)
{
  const char *note = self->recipe->note;

  tn_2048_recipe_judge (self->recipe, tn_2048_game_get_grid (self->game), goal, &self->answer);
  g_free (self->task);
  self->task = word_task (get_kind (self), &self->answer.facts);
  g_set_str (&self->sentence, note != NULL ? _ (note) : NULL);
}

static gboolean
is_right (Tn2048Drill *self, TnDirection direction)
{
  return self->answer.advice.moves[direction].grade >= TN_GRADE_CLOSE;
}

/* Ranks the wrong moves that could be explained. One that shows the lesson's own idea comes first, and then
 * the one that is nearest to being right. */
static double
get_interest (Tn2048Drill *self, const Tn2048Reason *reason)
{
  const Tn2048MoveFacts *move = &self->answer.facts.moves[reason->worse];

  return 4 * (reason->kind == get_kind (self)) + 2 * (move->chances[TN_FACT_LEAVES_CORNER] == 0) -
         self->answer.advice.moves[reason->worse].cost;
}

/* Says why a right move is right, by setting it against a wrong one. */
static void
explain_right_move (Tn2048Drill *self, TnDirection right)
{
  const Tn2048Facts *facts = &self->answer.facts;
  Tn2048Reason *chosen = &self->shown.reason;

  self->shown = self->answer;
  self->shown.advice.best = right;
  self->shown.played = TN_N_DIRECTIONS;
  *chosen = (Tn2048Reason) { TN_NO_REASON, right, TN_N_DIRECTIONS };

  for (TnDirection wrong = TN_DIRECTION_UP; wrong < TN_N_DIRECTIONS; wrong++) {
    Tn2048Reason reason;

    if (!facts->moves[wrong].is_legal || is_right (self, wrong))
      continue;

    reason = tn_2048_find_taught_reason (facts, get_kind (self), right, wrong);
    if (reason.kind != TN_NO_REASON &&
        (chosen->kind == TN_NO_REASON || get_interest (self, &reason) > get_interest (self, chosen)))
      *chosen = reason;
  }

  /* The sentence about a goal names no other move, so it holds even when every move is right. */
  if (facts->goal.tile != 0)
    *chosen = tn_2048_make_reason (facts, TN_FACT_BIG_MERGE, right, right);

  g_free (self->sentence);
  self->sentence = chosen->kind != TN_NO_REASON ? tn_2048_word_reason (facts, self->answer.home, chosen)
                                                : tn_2048_word_hint (&self->shown);
  self->line.n_moves = 0;
}

static void
bounce (Tn2048Drill *self, TnDirection wrong)
{
  const Tn2048Facts *facts = &self->answer.facts;
  Tn2048Reason reason = tn_2048_find_taught_reason (facts, get_kind (self), self->answer.advice.best, wrong);

  g_free (self->sentence);
  self->sentence = tn_2048_word_fault (facts, &reason);
  self->shown = (Tn2048Explanation) { *facts, self->answer.home, { .best = TN_N_DIRECTIONS }, wrong, reason };
  self->line = tn_2048_demonstrate (facts, wrong, reason.kind);
  tn_drill_set_state (TN_DRILL (self), TN_DRILL_BOUNCED);
}

static TnGame *
tn_2048_drill_get_game (TnDrill *drill)
{
  return TN_GAME (TN_2048_DRILL (drill)->game);
}

static const char *
tn_2048_drill_get_task (TnDrill *drill)
{
  return TN_2048_DRILL (drill)->task;
}

static gboolean
tn_2048_drill_can_explain (TnDrill *drill)
{
  return tn_drill_get_state (drill) != TN_DRILL_EXPLAINING;
}

static void
tn_2048_drill_explain (TnDrill *drill)
{
  Tn2048Drill *self = TN_2048_DRILL (drill);
  const Tn2048Reason *reason = &self->shown.reason;

  explain_right_move (self, self->answer.advice.best);

  /* What a tile that is still to come would do is hard to see from words alone. */
  if (reason->kind == TN_FACT_FORCED || reason->kind == TN_FACT_DEATH || reason->kind == TN_FACT_DEAD_END)
    self->line = tn_2048_demonstrate (&self->answer.facts, reason->worse, reason->kind);
}

static void
tn_2048_drill_finalize (GObject *object)
{
  Tn2048Drill *self = TN_2048_DRILL (object);

  g_clear_object (&self->game);
  g_free (self->task);
  g_free (self->sentence);

  G_OBJECT_CLASS (tn_2048_drill_parent_class)->finalize (object);
}

static void
tn_2048_drill_class_init (Tn2048DrillClass *klass)
{
  TnDrillClass *drill_class = TN_DRILL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tn_2048_drill_finalize;

  drill_class->get_game = tn_2048_drill_get_game;
  drill_class->get_task = tn_2048_drill_get_task;
  drill_class->can_explain = tn_2048_drill_can_explain;
  drill_class->explain = tn_2048_drill_explain;
}

static void
tn_2048_drill_init (Tn2048Drill *self)
{
}

static Tn2048Drill *
create (const Tn2048Grid *grid, guint64 seed)
{
  Tn2048Drill *self = g_object_new (TN_TYPE_2048_DRILL, NULL);
  Tn2048Position start = { *grid };

  self->game = tn_2048_game_new_from_record (tn_2048_record_new (&start, seed), NULL);
  tn_game_set_origin (TN_GAME (self->game), TN_ORIGIN_PRACTICE);
  return self;
}

TnDrill *
tn_2048_drill_new (const Tn2048Recipe *recipe, const Tn2048Grid *grid, guint64 seed)
{
  Tn2048Drill *self = create (grid, seed);

  self->recipe = recipe;
  set_task (self, tn_2048_recipe_get_goal (recipe, grid));
  return TN_DRILL (self);
}

TnDrill *
tn_2048_drill_new_at (const Tn2048Grid *grid, int home, const Tn2048Advice *advice, guint64 seed)
{
  Tn2048Drill *self = create (grid, seed);

  tn_2048_explain (grid, home, advice, TN_N_DIRECTIONS, &self->answer);
  self->task = word_task (TN_NO_REASON, &self->answer.facts);
  return TN_DRILL (self);
}

void
tn_2048_drill_move (Tn2048Drill *self, TnDirection direction)
{
  Tn2048Goal goal;
  gboolean goes_on;

  g_return_if_fail (TN_IS_2048_DRILL (self));
  g_return_if_fail (direction < TN_N_DIRECTIONS);

  if (tn_drill_get_state (TN_DRILL (self)) == TN_DRILL_SOLVED)
    return;

  if (self->answer.facts.moves[direction].is_legal && !is_right (self, direction)) {
    bounce (self, direction);
    return;
  }

  /* The game refuses a move that slides nothing, as it always does. */
  if (!tn_2048_game_move (self->game, direction))
    return;

  goal = self->answer.facts.goal;
  goes_on = goal.tile != 0 && self->answer.facts.moves[direction].moves_to_merge > 1;
  if (goes_on)
    set_task (self, (Tn2048Goal) { goal.tile, goal.cell, goal.n_moves - 1 });
  else
    explain_right_move (self, direction);

  tn_drill_set_state (TN_DRILL (self), goes_on ? TN_DRILL_ASKING : TN_DRILL_SOLVED);
}

static gboolean
shows_explanation (Tn2048Drill *self)
{
  TnDrillState state = tn_drill_get_state (TN_DRILL (self));

  return state == TN_DRILL_EXPLAINING || state == TN_DRILL_BOUNCED;
}

const char *
tn_2048_drill_get_sentence (Tn2048Drill *self)
{
  return self->sentence;
}

const Tn2048Explanation *
tn_2048_drill_get_explanation (Tn2048Drill *self)
{
  return shows_explanation (self) ? &self->shown : NULL;
}

const Tn2048Line *
tn_2048_drill_get_line (Tn2048Drill *self)
{
  return shows_explanation (self) && self->line.n_moves > 0 ? &self->line : NULL;
}
