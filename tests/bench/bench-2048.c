/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How far the advisor gets on 4×4. Each game prints a line, so a run can be stopped or split and added up.
 *
 * Usage: bench-2048 [quick|deep] [N-GAMES] [FIRST-GAME] */

#include "2048/advisor/tn-2048-advisor.h"
#include "tn-bench.h"

/* The advisor was tuned on seeds below this. */
#define FIRST_SEED 5000000

#define N_GAMES 100

typedef struct {
  int n_reaching[TN_2048_MAX_EXPONENT + 1];
  double n_moves;
  double total_ms;
  double slowest_ms;
} Results;

static void
play (Tn2048Advisor *advisor, TnEffort effort, int game, Results *results)
{
  guint64 seed = FIRST_SEED + game;
  Tn2048Grid grid = tn_2048_grid_new_game (4, seed);
  double total_ms = 0;
  double slowest_ms = 0;
  guint move = 0;

  for (; tn_2048_grid_can_move (&grid); move++) {
    double ms = -tn_bench_cpu_ms ();
    Tn2048Advice advice;
    Tn2048Slide slide;
    Tn2048Spawn spawn;

    tn_2048_advise (advisor, &grid, effort, NULL, &advice);
    ms += tn_bench_cpu_ms ();
    total_ms += ms;
    slowest_ms = MAX (slowest_ms, ms);

    tn_2048_grid_slide (&grid, advice.best, &slide);
    spawn = tn_2048_grid_pick_spawn (&grid, seed, move);
    grid.cells[spawn.cell] = spawn.exponent;
  }

  for (int exponent = 1; exponent <= tn_2048_grid_get_top_exponent (&grid); exponent++)
    results->n_reaching[exponent]++;
  results->n_moves += move;
  results->total_ms += total_ms;
  results->slowest_ms = MAX (results->slowest_ms, slowest_ms);
  g_printerr ("game %d: made %d in %u moves and %.0f ms, at most %.1f ms a move\n", game,
              (int) tn_2048_tile_value (tn_2048_grid_get_top_exponent (&grid)), move, total_ms, slowest_ms);
}

int
main (int argc, char **argv)
{
  g_autoptr (Tn2048Advisor) advisor = tn_2048_advisor_new ();
  gboolean is_deep = argc > 1 && g_str_equal (argv[1], "deep");
  int n_games = argc > 2 ? (int) g_ascii_strtoll (argv[2], NULL, 10) : N_GAMES;
  int first_game = argc > 3 ? (int) g_ascii_strtoll (argv[3], NULL, 10) : 0;
  Results results = { 0 };

  for (int game = first_game; game < first_game + n_games; game++)
    play (advisor, is_deep ? TN_EFFORT_DEEP : TN_EFFORT_QUICK, game, &results);

  tn_bench_heading (is_deep ? "Whole games, deep" : "Whole games, quick");
  tn_bench_share ("Made 2048", results.n_reaching[11], n_games, 99);
  tn_bench_share ("Made 8192", results.n_reaching[13], n_games, 90);
  tn_bench_share ("Made 16384", results.n_reaching[14], n_games, 92);
  tn_bench_share ("Made 32768", results.n_reaching[15], n_games, 55);
  tn_bench_figure ("Mean CPU for a move", results.total_ms / results.n_moves, "ms", TN_BENCH_NO_TARGET);
  tn_bench_figure ("Slowest move", results.slowest_ms, "ms", 150);
  return 0;
}
