/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How far the advisor gets on 4×4. A game ends when it makes 16384, so that the time goes into more games.
 * Usage: bench-2048 [quick|deep] */

#include <math.h>

#include "2048/advisor/tn-2048-advisor.h"
#include "tn-bench.h"

/* The advisor was tuned on seeds below this. */
#define FIRST_SEED 2000000

#define LAST_EXPONENT 14
#define QUICK_GAMES 100
#define DEEP_MS (60 * 60 * 1000)

typedef struct {
  int n_games;
  int n_reaching[LAST_EXPONENT + 1];
  double n_moves;
  double total_ms;
  double slowest_ms;
} Results;

static void
play (Tn2048Advisor *advisor, TnEffort effort, Results *results)
{
  guint64 seed = FIRST_SEED + results->n_games++;
  Tn2048Grid grid = tn_2048_grid_new_game (4, seed);

  for (guint move = 0; tn_2048_grid_can_move (&grid) && tn_2048_grid_get_top_exponent (&grid) < LAST_EXPONENT;
       move++) {
    double ms = -tn_bench_cpu_ms ();
    Tn2048Advice advice;
    Tn2048Slide slide;
    Tn2048Spawn spawn;

    tn_2048_advise (advisor, &grid, effort, NULL, &advice);
    ms += tn_bench_cpu_ms ();
    results->n_moves++;
    results->total_ms += ms;
    results->slowest_ms = MAX (results->slowest_ms, ms);

    tn_2048_grid_slide (&grid, advice.best, &slide);
    spawn = tn_2048_grid_pick_spawn (&grid, seed, move);
    grid.cells[spawn.cell] = spawn.exponent;
  }

  for (int exponent = 1; exponent <= tn_2048_grid_get_top_exponent (&grid); exponent++)
    results->n_reaching[exponent]++;
  g_printerr ("game %d: %d, %.2f ms a move so far, %.0f at most\n", results->n_games,
              (int) tn_2048_tile_value (tn_2048_grid_get_top_exponent (&grid)),
              results->total_ms / results->n_moves, results->slowest_ms);
}

static void
report_share (const Results *results, int exponent)
{
  g_autofree char *name = g_strdup_printf ("Reached %d", (int) tn_2048_tile_value (exponent));

  tn_bench_share (name, results->n_reaching[exponent], results->n_games, 0);
}

static void
measure (TnEffort effort)
{
  g_autoptr (Tn2048Advisor) advisor = tn_2048_advisor_new ();
  gboolean is_quick = effort == TN_EFFORT_QUICK;
  Results results = { 0 };

  while (is_quick ? results.n_games < QUICK_GAMES : results.total_ms < DEEP_MS)
    play (advisor, effort, &results);

  tn_bench_heading (is_quick ? "Quick; the targets are 99%, 90% and 55%"
                             : "An hour of deep; the aim is 16384 in 85%");
  report_share (&results, 11);
  report_share (&results, 13);
  report_share (&results, 14);
  tn_bench_figure ("Mean CPU for a move", results.total_ms / results.n_moves, "ms", is_quick ? 1.5 : 15);
  tn_bench_figure ("Slowest move", results.slowest_ms, "ms", is_quick ? TN_BENCH_NO_TARGET : 150);
}

int
main (int argc, char **argv)
{
  if (argc == 1 || g_str_equal (argv[1], "quick"))
    measure (TN_EFFORT_QUICK);
  if (argc == 1 || g_str_equal (argv[1], "deep"))
    measure (TN_EFFORT_DEEP);

  return 0;
}
