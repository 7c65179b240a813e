/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The facts pick out the positions in which an idea separates the moves, and a search must agree with it. */

#include "learn/2048/tn-2048-recipe.h"

#define SIZE TN_2048_DRILL_SIZE

/* How many simulated moves take as long. */
#define FACTS_WORK 2
#define SEARCH_WORK 130

/* The share of the best move's worth that a wrong move must give up. It is well beyond a close call. */
#define LEAST_COST 0.01

/* A short search overrates a merge that falls just within its sight. */
#define LEAST_COST_OF_DELAY 0.02

/* A smaller chance of being forced, or a smaller tile kept out of the row, seldom costs enough. */
#define LEAST_FORCING 0.15
#define LEAST_LOCKING_TILE 6

/* With more, a guess would usually be right. */
#define MOST_RIGHT_MOVES 2

static gboolean
does_task (const Tn2048MoveFacts *move, Tn2048FactKind kind)
{
  if (kind == TN_FACT_REACHES_CORNER || kind == TN_FACT_LOCKS_ROW || kind == TN_FACT_BIG_MERGE)
    return move->chances[kind] > 0;

  return move->is_legal && move->chances[kind] == 0 &&
         (kind == TN_FACT_DEATH || move->chances[TN_FACT_LEAVES_CORNER] == 0);
}

Tn2048Reason
tn_2048_find_taught_reason (const Tn2048Facts *facts,
                            Tn2048FactKind kind,
                            TnDirection better,
                            TnDirection worse)
{
  if (kind != TN_NO_REASON && tn_2048_fact_favours (facts, kind, better, worse))
    return tn_2048_make_reason (facts, kind, better, worse);

  return tn_2048_find_reason (facts, better, worse);
}

Tn2048Goal
tn_2048_recipe_get_goal (const Tn2048Recipe *recipe, const Tn2048Grid *grid)
{
  Tn2048Home home = TN_2048_HOME_INIT;

  if (recipe->kind != TN_FACT_BIG_MERGE)
    return (Tn2048Goal) { 0 };

  if (!recipe->is_rule)
    tn_2048_home_follow (&home, grid);
  return (Tn2048Goal) { tn_2048_grid_get_top_exponent (grid) + 1, home.cell, recipe->n_moves };
}

static void
find_facts (const Tn2048Grid *grid, Tn2048Goal goal, gboolean looks_far, Tn2048Facts *facts)
{
  (looks_far ? tn_2048_find_facts : tn_2048_find_near_facts) (grid, facts);
  if (goal.tile != 0)
    tn_2048_facts_set_goal (facts, goal);
}

/* The advisor is kept, as it sets aside far more memory than these short searches touch. */
static Tn2048Advice
search (const Tn2048Grid *grid)
{
  static GPrivate advisor = G_PRIVATE_INIT ((GDestroyNotify) tn_2048_advisor_free);
  Tn2048Advice advice;

  if (g_private_get (&advisor) == NULL)
    g_private_set (&advisor, tn_2048_advisor_new ());

  tn_2048_advise (g_private_get (&advisor), grid, TN_EFFORT_GLANCE, NULL, &advice);
  return advice;
}

void
tn_2048_recipe_judge (const Tn2048Recipe *recipe,
                      const Tn2048Grid *grid,
                      Tn2048Goal goal,
                      Tn2048Explanation *explanation)
{
  Tn2048Advice *advice = &explanation->advice;
  Tn2048Home home = TN_2048_HOME_INIT;

  find_facts (grid, goal, TRUE, &explanation->facts);
  *advice = search (grid);
  advice->best = TN_N_DIRECTIONS;
  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++) {
    if (does_task (&explanation->facts.moves[direction], recipe->kind)) {
      advice->moves[direction].grade = TN_GRADE_CLOSE;
      if (advice->best == TN_N_DIRECTIONS || advice->moves[direction].cost < advice->moves[advice->best].cost)
        advice->best = direction;
    } else {
      advice->moves[direction].grade = MIN (advice->moves[direction].grade, TN_GRADE_WORSE);
    }
  }

  g_return_if_fail (advice->best != TN_N_DIRECTIONS);
  advice->moves[advice->best].grade = TN_GRADE_BEST;

  tn_2048_home_follow (&home, &explanation->facts.moves[advice->best].slid);
  explanation->home = home.cell;
}

static int
count_cells (const Tn2048Grid *grid, int exponent)
{
  int count = 0;

  for (int cell = 0; cell < SIZE * SIZE; cell++)
    count += grid->cells[cell] == exponent;

  return count;
}

/* Whether the large tiles stand where the idea applies. This rules most positions out before their facts are
 * found. */
static gboolean
has_tiles_in_place (const Tn2048Recipe *recipe, const Tn2048Grid *grid)
{
  int top = tn_2048_grid_get_top_exponent (grid);

  switch (recipe->kind) {
  case TN_FACT_DEATH:
    return count_cells (grid, 0) <= 1;
  case TN_FACT_REACHES_CORNER:
  case TN_FACT_OFF_EDGE:
    /* If a move could make a twin of the largest tile, the task would not say which is meant. */
    return (grid->cells[1] == top || grid->cells[SIZE] == top) && count_cells (grid, top - 1) < 2;
  case TN_FACT_BIG_MERGE:
    return recipe->is_rule || grid->cells[0] == top;
  default:
    return grid->cells[0] == top;
  }
}

/* Putting off a merge does no harm while the chain stays as whole as it was. */
static gboolean
is_harmful (const Tn2048Recipe *recipe, const Tn2048Facts *facts, TnDirection right, TnDirection wrong)
{
  if (facts->goal.tile != 0 && !recipe->is_rule)
    return facts->moves[wrong].split_tiles[1] > facts->moves[right].split_tiles[1];

  return tn_2048_find_taught_reason (facts, recipe->kind, right, wrong).kind != TN_NO_REASON;
}

/* Whether the recipe's idea is what speaks against this wrong move, and a learner might well play it. */
static gboolean
is_tempting (const Tn2048Recipe *recipe, const Tn2048Facts *facts, TnDirection right, TnDirection wrong)
{
  const Tn2048MoveFacts *good = &facts->moves[right];
  const Tn2048MoveFacts *bad = &facts->moves[wrong];

  if (!tn_2048_fact_favours (facts, recipe->kind, right, wrong))
    return FALSE;

  switch (recipe->kind) {
  case TN_FACT_DEATH:
    return !recipe->is_rule || bad->chances[TN_FACT_DEATH] == 1;
  case TN_FACT_LEAVES_CORNER:
    return bad->slide.gained > 0;
  case TN_FACT_REACHES_CORNER:
    return good->slid.cells[0] == facts->top;
  case TN_FACT_OFF_EDGE:
    return good->chances[TN_FACT_REACHES_CORNER] == 0;
  case TN_FACT_LOCKS_ROW:
    return tn_2048_facts_home_is_row (facts) && good->slid.cells[SIZE - 1] >= LEAST_LOCKING_TILE &&
           bad->chances[TN_FACT_LEAVES_CORNER] == 0;
  case TN_FACT_FORCED:
    return bad->chances[TN_FACT_FORCED] >= LEAST_FORCING;
  case TN_FACT_BIG_MERGE:
    return good->moves_to_merge == recipe->n_moves &&
           (recipe->is_rule || (good->slid.cells[0] >= facts->top && bad->slid.cells[0] >= facts->top));
  default:
    return bad->chances[TN_FACT_LEAVES_CORNER] == 0;
  }
}

/* Whether each right move has a reason over each wrong one, and a tempting one among them. */
static gboolean
shows_idea (const Tn2048Recipe *recipe, const Tn2048Facts *facts)
{
  int n_right = 0;

  for (TnDirection right = TN_DIRECTION_UP; right < TN_N_DIRECTIONS; right++) {
    gboolean has_rival = FALSE;

    if (!does_task (&facts->moves[right], recipe->kind))
      continue;

    for (TnDirection wrong = TN_DIRECTION_UP; wrong < TN_N_DIRECTIONS; wrong++) {
      if (!facts->moves[wrong].is_legal || does_task (&facts->moves[wrong], recipe->kind))
        continue;
      if (!is_harmful (recipe, facts, right, wrong))
        return FALSE;

      has_rival |= is_tempting (recipe, facts, right, wrong);
    }

    if (!has_rival)
      return FALSE;
    n_right++;
  }

  return n_right > 0 && n_right <= MOST_RIGHT_MOVES;
}

static gboolean
search_agrees (const Tn2048Recipe *recipe, const Tn2048Facts *facts)
{
  double least_cost = facts->goal.tile != 0 ? LEAST_COST_OF_DELAY : LEAST_COST;
  Tn2048Advice advice = search (&facts->grid);

  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++) {
    gboolean is_good = advice.moves[direction].grade >= TN_GRADE_CLOSE;

    if (does_task (&facts->moves[direction], recipe->kind) != is_good ||
        (facts->moves[direction].is_legal && !is_good && advice.moves[direction].cost < least_cost))
      return FALSE;
  }

  return TRUE;
}

/* The cheap tests come first. A rule of the game needs no search to bear it out. */
gboolean
tn_2048_recipe_suits (const Tn2048Recipe *recipe, const Tn2048Grid *grid, int *work)
{
  Tn2048Facts facts;

  if (!has_tiles_in_place (recipe, grid))
    return FALSE;

  *work += FACTS_WORK + recipe->n_moves * recipe->n_moves;
  find_facts (grid, tn_2048_recipe_get_goal (recipe, grid), FALSE, &facts);
  if (!shows_idea (recipe, &facts))
    return FALSE;
  if (recipe->is_rule)
    return TRUE;

  *work += SEARCH_WORK;
  if (!search_agrees (recipe, &facts))
    return FALSE;

  find_facts (grid, facts.goal, TRUE, &facts);
  return shows_idea (recipe, &facts);
}
