/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The drills of 2048: their times, their soundness, and whether a deep search bears them out. Then how far a
 * pupil gets as each lesson is added. Usage: bench-2048-lessons [DRILLS_PER_LESSON [GAMES]] */

#include <math.h>

#include "2048/tn-2048-text.h"
#include "learn/2048/tn-2048-lessons.h"
#include "support/tn-test-2048-drills.h"
#include "support/tn-test-2048-play.h"
#include "tn-bench.h"

#define FIRST_SEED 100000
#define MOST_DRILL_MS 100

/* The last lesson's big merges are those that make this tile or a larger one. */
#define LEAST_BIG_TILE 6

/* What a pupil sees in a position. */
typedef struct {
  Tn2048Facts facts;
  int home;
  double merges[TN_N_DIRECTIONS];
} View;

typedef struct {
  guint lesson; /* Where it is taught, from 1. */
  double (*rate) (const View *view, TnDirection direction);
  Tn2048FactKind avoided; /* If there is nothing to rate. */
} Rule;

typedef struct {
  guint n_lessons;
  Tn2048Home home;
  TnRandom random;
} Pupil;

static double
rate_survival (const View *view, TnDirection direction)
{
  return view->facts.moves[direction].chances[TN_FACT_DEATH] < 1;
}

static double
rate_recovery (const View *view, TnDirection direction)
{
  const Tn2048MoveFacts *move = &view->facts.moves[direction];

  return move->chances[TN_FACT_REACHES_CORNER] > 0 && view->home != TN_2048_NO_HOME &&
         move->slid.cells[view->home] >= view->facts.top;
}

static double
rate_chain (const View *view, TnDirection direction)
{
  return -view->facts.moves[direction].split_tiles[1];
}

static double
rate_lock (const View *view, TnDirection direction)
{
  return view->facts.moves[direction].chances[TN_FACT_LOCKS_ROW];
}

/* Rates each move by the largest tile that it is sure to make within three moves, the sooner the better. */
static void
plan_merges (View *view)
{
  Tn2048Facts facts = view->facts;

  for (int tile = LEAST_BIG_TILE; tile <= facts.top + 1; tile++) {
    gint64 at_hand = 0;

    for (int cell = 0; cell < tn_2048_grid_count_cells (&facts.grid); cell++)
      if (facts.grid.cells[cell] < tile && facts.grid.cells[cell] >= tile - TN_2048_MERGE_MOVES)
        at_hand += tn_2048_tile_value (facts.grid.cells[cell]);
    if (at_hand < tn_2048_tile_value (tile))
      continue;

    tn_2048_facts_set_goal (&facts, (Tn2048Goal) { tile, -1, TN_2048_MERGE_MOVES });
    for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++)
      if (facts.moves[direction].merged_tile != 0)
        view->merges[direction] = tile - 0.1 * facts.moves[direction].moves_to_merge;
  }
}

static double
rate_big_merge (const View *view, TnDirection direction)
{
  return view->merges[direction];
}

static double
rate_points (const View *view, TnDirection direction)
{
  return (double) view->facts.moves[direction].slide.gained;
}

static double
rate_homeward (const View *view, TnDirection direction)
{
  return view->home != TN_2048_NO_HOME &&
         (direction == (view->home / 4 == 0 ? TN_DIRECTION_UP : TN_DIRECTION_DOWN) ||
          direction == (view->home % 4 == 0 ? TN_DIRECTION_LEFT : TN_DIRECTION_RIGHT));
}

/* Each rule chooses among the moves that those before it leave level. */
static const Rule rules[] = {
  { 1, rate_survival },
  { 5, .avoided = TN_FACT_DEATH },
  { 2, .avoided = TN_FACT_LEAVES_CORNER },
  { 6, rate_recovery },
  { 6, .avoided = TN_FACT_OFF_EDGE },
  { 5, .avoided = TN_FACT_FORCED },
  { 4, rate_chain },
  { 3, rate_lock },
  { 7, rate_big_merge },
  { 1, rate_points },
  { 2, rate_homeward },
};

/* Keeps the moves that the rule rates highest, and returns how many those are. */
static int
narrow (const Rule *rule, const View *view, TnDirection *moves, int n_moves)
{
  double best = -G_MAXDOUBLE;
  int n_kept = 0;

  for (int i = 0; i < n_moves; i++) {
    double rating = rule->rate != NULL ? rule->rate (view, moves[i])
                                       : -view->facts.moves[moves[i]].chances[rule->avoided];

    if (rating > best + 1e-9) {
      best = rating;
      n_kept = 0;
    }
    if (rating > best - 1e-9)
      moves[n_kept++] = moves[i];
  }

  return n_kept;
}

static TnDirection
choose (const Tn2048Grid *grid, gpointer data)
{
  TnDirection moves[TN_N_DIRECTIONS] = { 0 };
  Pupil *pupil = data;
  int n_moves = 0;
  View view = { 0 };

  tn_2048_home_follow (&pupil->home, grid);
  view.home = pupil->home.cell;
  tn_2048_find_near_facts (grid, &view.facts);
  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++)
    if (view.facts.moves[direction].is_legal)
      moves[n_moves++] = direction;

  for (gsize i = 0; i < G_N_ELEMENTS (rules) && n_moves > 1; i++) {
    if (rules[i].lesson > pupil->n_lessons)
      continue;

    /* Planning is slow, so it waits until there is a choice left for it to make. */
    if (rules[i].rate == rate_big_merge)
      plan_merges (&view);
    n_moves = narrow (&rules[i], &view, moves, n_moves);
  }

  return moves[tn_random_below (&pupil->random, n_moves)];
}

static void
measure_pupil (guint n_lessons, int n_games)
{
  g_autofree char *heading = g_strconcat (
      "A pupil after ", n_lessons > 0 ? tn_2048_lesson_get_nth (n_lessons - 1)->id : "no lesson", NULL);
  int n_reached[3] = { 0 };
  double mean = 0;
  double mean_square = 0;

  for (int game = 0; game < n_games; game++) {
    guint64 seed = FIRST_SEED + game;
    Pupil pupil = { n_lessons, TN_2048_HOME_INIT, tn_random_from_seed (~seed) };
    Tn2048Grid grid = tn_2048_grid_new_game (4, seed);
    double score = (double) tn_test_play_2048 (&grid, seed, G_MAXINT, choose, &pupil);

    mean += score / n_games;
    mean_square += score * score / n_games;
    for (int i = 0; i < 3; i++)
      n_reached[i] += tn_2048_grid_get_top_exponent (&grid) >= 9 + i;
  }

  tn_bench_heading (heading);
  tn_bench_figure ("mean score", mean, "", TN_BENCH_NO_TARGET);
  tn_bench_figure ("its 95% margin", 1.96 * sqrt ((mean_square - mean * mean) / n_games), "",
                   TN_BENCH_NO_TARGET);
  tn_bench_share ("made 512", n_reached[0], n_games, 0);
  tn_bench_share ("made 1024", n_reached[1], n_games, 0);
  tn_bench_share ("made 2048", n_reached[2], n_games, 0);
}

static gboolean
search_agrees (Tn2048Advisor *advisor, const Tn2048Grid *grid, guint bounced)
{
  Tn2048Advice advice;

  tn_2048_advise (advisor, grid, TN_EFFORT_DEEP, NULL, &advice);
  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++)
    if (bounced & 1U << direction && advice.moves[direction].grade >= TN_GRADE_CLOSE)
      return FALSE;

  return TRUE;
}

static void
measure_drills (const TnLesson *lesson, int n_drills)
{
  g_autoptr (Tn2048Advisor) advisor = tn_2048_advisor_new ();
  g_autoptr (GHashTable) boards = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree double *times = g_new (double, n_drills);
  TnRandom random = tn_random_from_seed (FIRST_SEED);
  int n_searched = 0;
  int n_agreed = 0;

  for (int i = 0; i < n_drills; i++) {
    guint number = i % (lesson->n_drills + 1);
    const Tn2048Recipe *recipe = tn_2048_lesson_get_recipe (lesson, number);
    double start = tn_bench_cpu_ms ();
    g_autoptr (TnDrill) drill = lesson->deal (lesson, number, &random);
    const Tn2048Grid *grid = tn_test_2048_drill_get_grid (drill);
    guint bounced;

    times[i] = tn_bench_cpu_ms () - start;
    bounced = tn_test_check_2048_drill (recipe, grid, i);
    g_hash_table_add (boards, tn_2048_grid_to_rows (grid));
    n_searched += !recipe->is_rule;
    n_agreed += !recipe->is_rule && search_agrees (advisor, grid, bounced);
  }

  tn_bench_heading (lesson->id);
  tn_bench_figure ("a drill, median", tn_bench_percentile (times, n_drills, 50), "ms", TN_BENCH_NO_TARGET);
  tn_bench_figure ("a drill, 99th percentile", tn_bench_percentile (times, n_drills, 99), "ms",
                   MOST_DRILL_MS);
  tn_bench_figure ("a drill, slowest", tn_bench_percentile (times, n_drills, 100), "ms", TN_BENCH_NO_TARGET);
  tn_bench_share ("boards not seen before", (int) g_hash_table_size (boards), n_drills, 0);
  if (n_searched > 0)
    tn_bench_share ("a deep search faults every bounced move", n_agreed, n_searched, 0);
}

int
main (int argc, char **argv)
{
  int n_drills = argc > 1 ? (int) g_ascii_strtoll (argv[1], NULL, 10) : 600;
  int n_games = argc > 2 ? (int) g_ascii_strtoll (argv[2], NULL, 10) : 2000;
  guint n_lessons = 0;

  for (; tn_2048_lesson_get_nth (n_lessons) != NULL; n_lessons++)
    if (n_drills > 0)
      measure_drills (tn_2048_lesson_get_nth (n_lessons), n_drills);

  for (guint n_learnt = 0; n_learnt <= n_lessons && n_games > 0; n_learnt++)
    measure_pupil (n_learnt, n_games);

  return 0;
}
