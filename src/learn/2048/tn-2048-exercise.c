/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Positions come from the games of a simulated person, taken up once the large tiles have been made. The
 * facts pick out those in which an idea separates the moves, and a search must then agree with the idea. */

#include "learn/2048/tn-2048-exercise.h"

#include "2048/explain/tn-corner-player.h"
#include "2048/tn-2048-text.h"

#define SIZE 4

/* Work is counted in moves played. */
#define MOST_WORK 8000
#define FULL_FACTS_WORK 15
#define SEARCH_WORK 100

/* The share of the best move's worth that a wrong move must give up. It is well beyond a close call. */
#define LEAST_COST 0.012

/* A game is dropped after this many moves, as it may have settled where the idea never comes up. */
#define MOST_MOVES 80
#define MOST_OPENING_MOVES 12

#define LEAST_GIVEN_TILE 6
#define MOVES_PER_SLIP 12
#define MOVES_PER_CLUMSY_SLIP 2

static gboolean
is_danger (Tn2048FactKind kind)
{
  return kind == TN_FACT_DEATH || kind == TN_FACT_DEAD_END;
}

static gboolean
does_task (const Tn2048MoveFacts *move, Tn2048FactKind kind)
{
  if (kind == TN_FACT_REACHES_CORNER || kind == TN_FACT_LOCKS_ROW || kind == TN_FACT_BIG_MERGE)
    return move->chances[kind] > 0;

  return move->is_legal && move->chances[kind] == 0 &&
         (is_danger (kind) || move->chances[TN_FACT_LEAVES_CORNER] == 0);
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
tn_2048_exercise_get_goal (const Tn2048Exercise *exercise, const Tn2048Grid *grid)
{
  Tn2048Home home = TN_2048_HOME_INIT;

  if (exercise->kind != TN_FACT_BIG_MERGE)
    return (Tn2048Goal) { 0 };

  if (exercise->rule == NULL)
    tn_2048_home_follow (&home, grid);
  return (Tn2048Goal) { tn_2048_grid_get_top_exponent (grid) + 1, home.cell, exercise->n_moves };
}

static void
find_facts (const Tn2048Grid *grid, Tn2048Goal goal, gboolean looks_far, Tn2048Facts *facts)
{
  (looks_far ? tn_2048_find_facts : tn_2048_find_near_facts) (grid, facts);
  if (goal.tile != 0)
    tn_2048_facts_set_goal (facts, goal);
}

static Tn2048Advice
search (const Tn2048Grid *grid)
{
  g_autoptr (Tn2048Advisor) advisor = tn_2048_advisor_new ();
  Tn2048Advice advice;

  tn_2048_advise (advisor, grid, TN_EFFORT_GLANCE, NULL, &advice);
  return advice;
}

void
tn_2048_exercise_judge (const Tn2048Exercise *exercise,
                        const Tn2048Grid *grid,
                        Tn2048Goal goal,
                        Tn2048Explanation *explanation)
{
  Tn2048Advice *advice = &explanation->advice;

  find_facts (grid, goal, TRUE, &explanation->facts);
  *advice = search (grid);
  advice->best = TN_N_DIRECTIONS;
  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++) {
    if (does_task (&explanation->facts.moves[direction], exercise->kind)) {
      advice->moves[direction].grade = TN_GRADE_CLOSE;
      if (advice->best == TN_N_DIRECTIONS || advice->moves[direction].cost < advice->moves[advice->best].cost)
        advice->best = direction;
    } else {
      advice->moves[direction].grade = MIN (advice->moves[direction].grade, TN_GRADE_WORSE);
    }
  }

  g_return_if_fail (advice->best != TN_N_DIRECTIONS);
  advice->moves[advice->best].grade = TN_GRADE_BEST;
}

static int
count_tiles (const Tn2048Grid *grid, int least_exponent)
{
  int count = 0;

  for (int cell = 0; cell < SIZE * SIZE; cell++)
    count += grid->cells[cell] >= least_exponent;

  return count;
}

/* Whether the large tiles stand where the idea applies. This spares most positions their facts. */
static gboolean
has_setting (const Tn2048Exercise *exercise, const Tn2048Grid *grid)
{
  int top = tn_2048_grid_get_top_exponent (grid);

  switch (exercise->kind) {
  case TN_FACT_DEATH:
  case TN_FACT_DEAD_END:
    return count_tiles (grid, 1) >= SIZE * SIZE - 1;
  case TN_FACT_REACHES_CORNER:
  case TN_FACT_OFF_EDGE:
    return grid->cells[1] == top || grid->cells[SIZE] == top;
  case TN_FACT_LOCKS_ROW:
    return grid->cells[0] == top && memchr (grid->cells, 0, SIZE) != NULL;
  case TN_FACT_BIG_MERGE:
    return (grid->cells[0] == top || exercise->rule != NULL) &&
           count_tiles (grid, MAX (top + 1 - exercise->n_moves, 1)) > exercise->n_moves;
  default:
    return grid->cells[0] == top;
  }
}

/* Whether the exercise's idea is what speaks against this wrong move, and a learner might well play it. */
static gboolean
is_tempting (const Tn2048Exercise *exercise, const Tn2048Facts *facts, TnDirection right, TnDirection wrong)
{
  const Tn2048MoveFacts *good = &facts->moves[right];
  const Tn2048MoveFacts *bad = &facts->moves[wrong];

  if (!tn_2048_fact_favours (facts, exercise->kind, right, wrong))
    return FALSE;

  switch (exercise->kind) {
  case TN_FACT_DEATH:
    return exercise->rule == NULL || bad->chances[TN_FACT_DEATH] == 1;
  case TN_FACT_LEAVES_CORNER:
    return bad->slide.gained > 0;
  case TN_FACT_REACHES_CORNER:
    return good->slid.cells[0] == facts->top;
  case TN_FACT_OFF_EDGE:
    return good->chances[TN_FACT_REACHES_CORNER] == 0;
  case TN_FACT_LOCKS_ROW:
    return tn_2048_facts_home_is_row (facts) && bad->chances[TN_FACT_LEAVES_CORNER] == 0;
  case TN_FACT_BIG_MERGE:
    return good->moves_to_merge == exercise->n_moves &&
           (exercise->rule != NULL || good->slid.cells[0] >= facts->top);
  default:
    return bad->chances[TN_FACT_LEAVES_CORNER] == 0;
  }
}

/* Whether each right move has a reason over each wrong one, and a tempting one among them. */
static gboolean
shows_idea (const Tn2048Exercise *exercise, const Tn2048Facts *facts)
{
  gboolean has_answer = FALSE;

  for (TnDirection right = TN_DIRECTION_UP; right < TN_N_DIRECTIONS; right++) {
    gboolean has_rival = FALSE;

    if (!does_task (&facts->moves[right], exercise->kind))
      continue;

    for (TnDirection wrong = TN_DIRECTION_UP; wrong < TN_N_DIRECTIONS; wrong++) {
      if (!facts->moves[wrong].is_legal || does_task (&facts->moves[wrong], exercise->kind))
        continue;
      if (tn_2048_find_taught_reason (facts, exercise->kind, right, wrong).kind == TN_NO_REASON)
        return FALSE;

      has_rival |= is_tempting (exercise, facts, right, wrong);
    }

    if (!has_rival)
      return FALSE;
    has_answer = TRUE;
  }

  return has_answer;
}

static gboolean
search_agrees (const Tn2048Exercise *exercise, const Tn2048Facts *facts)
{
  Tn2048Advice advice = search (&facts->grid);

  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++) {
    gboolean is_good = advice.moves[direction].grade >= TN_GRADE_CLOSE;

    if (does_task (&facts->moves[direction], exercise->kind) != is_good ||
        (facts->moves[direction].is_legal && !is_good && advice.moves[direction].cost < LEAST_COST))
      return FALSE;
  }

  return TRUE;
}

/* The cheap tests come first. A rule of the game needs no search to bear it out. */
static gboolean
try_position (const Tn2048Exercise *exercise, const Tn2048Grid *grid, int *work)
{
  gboolean looks_far = exercise->kind == TN_FACT_DEAD_END;
  Tn2048Facts facts;

  if (!has_setting (exercise, grid))
    return FALSE;

  *work += looks_far ? FULL_FACTS_WORK : 1;
  find_facts (grid, tn_2048_exercise_get_goal (exercise, grid), looks_far, &facts);
  if (!shows_idea (exercise, &facts))
    return FALSE;
  if (exercise->rule != NULL)
    return TRUE;

  *work += SEARCH_WORK;
  if (!search_agrees (exercise, &facts))
    return FALSE;

  find_facts (grid, facts.goal, TRUE, &facts);
  return shows_idea (exercise, &facts);
}

gboolean
tn_2048_exercise_suits (const Tn2048Exercise *exercise, const Tn2048Grid *grid)
{
  int work = 0;

  return try_position (exercise, grid, &work);
}

/* A new game, with large tiles that fall away from the corner. For a merge, they have no value missing. */
static Tn2048Grid
take_up_game (const Tn2048Exercise *exercise, int top, TnRandom *random)
{
  Tn2048Grid grid = tn_2048_grid_new_game (SIZE, tn_random_next (random));
  gboolean is_merge = exercise->kind == TN_FACT_BIG_MERGE;

  for (int i = 0, tile = top; is_merge ? tile >= LEAST_GIVEN_TILE : i < SIZE - 1; i++) {
    grid.cells[i < SIZE ? i : 3 * SIZE - 1 - i] = tile;
    tile -= is_merge ? 1 : 1 + tn_random_below (random, 2);
  }

  return grid;
}

Tn2048Grid
tn_2048_exercise_deal (const Tn2048Exercise *exercise, TnRandom *random)
{
  int top = exercise->least_top + tn_random_below (random, exercise->most_top - exercise->least_top + 1);
  int n_opening_moves = (int) MIN (tn_2048_tile_value (top) / 2, MOST_OPENING_MOVES);
  TnCornerPlayer player = { tn_random_from_seed (tn_random_next (random)),
                            is_danger (exercise->kind) ? MOVES_PER_CLUMSY_SLIP : MOVES_PER_SLIP };
  Tn2048Grid grid = take_up_game (exercise, top, random);

  for (int work = 0, move = 1; work < MOST_WORK; work++, move++) {
    Tn2048Slide slide;
    Tn2048Spawn spawn;

    tn_2048_grid_slide (&grid, tn_corner_player_choose (&grid, &player), &slide);
    spawn = tn_2048_grid_pick_spawn (&grid, tn_random_next (random), move);
    grid.cells[spawn.cell] = spawn.exponent;

    if (move > MOST_MOVES || tn_2048_grid_get_top_exponent (&grid) > top || !tn_2048_grid_can_move (&grid)) {
      grid = take_up_game (exercise, top, random);
      move = 0;
    } else if (move >= n_opening_moves && tn_2048_grid_get_top_exponent (&grid) == top &&
               try_position (exercise, &grid, &work)) {
      return grid;
    }
  }

  tn_2048_grid_parse (&grid, exercise->spare, NULL);
  return grid;
}
