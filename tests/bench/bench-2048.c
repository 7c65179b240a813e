/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How far the advisor gets on 4×4. Each game prints a line, so a run can be stopped or split and added up.
 *
 * Usage: bench-2048 [games|late] [quick|deep] [N-GAMES] [FIRST-GAME]
 *   games  plays whole games to their end.
 *   late   plays from a new 16384 until 32768. */

#include "2048/advisor/tn-2048-advisor.h"
#include "tn-bench.h"

/* The advisor was tuned on seeds below this. */
#define FIRST_SEED 3000000

#define N_GAMES 100
#define GOAL_EXPONENT 15

typedef struct {
  int n_reaching[TN_2048_MAX_EXPONENT + 1];
  double n_moves;
  double total_ms;
  double slowest_ms;
} Results;

static void
add_tile (Tn2048Grid *grid, guint64 seed, guint move)
{
  Tn2048Spawn spawn = tn_2048_grid_pick_spawn (grid, seed, move);

  grid->cells[spawn.cell] = spawn.exponent;
}

/* A 16384 somewhere along the top, and a few new tiles. */
static Tn2048Grid
make_late_grid (guint64 seed)
{
  Tn2048Grid grid = { 4 };

  grid.cells[seed % 4] = GOAL_EXPONENT - 1;
  for (guint i = 0; i < 5; i++)
    add_tile (&grid, ~seed, i);

  return grid;
}

static void
play (Tn2048Advisor *advisor, gboolean is_late, TnEffort effort, int game, Results *results)
{
  guint64 seed = FIRST_SEED + game;
  Tn2048Grid grid = is_late ? make_late_grid (seed) : tn_2048_grid_new_game (4, seed);
  int last_exponent = is_late ? GOAL_EXPONENT : TN_2048_MAX_EXPONENT;
  double total_ms = 0;
  double slowest_ms = 0;
  guint move = 0;

  for (; tn_2048_grid_can_move (&grid) && tn_2048_grid_get_top_exponent (&grid) < last_exponent; move++) {
    double ms = -tn_bench_cpu_ms ();
    Tn2048Advice advice;
    Tn2048Slide slide;

    tn_2048_advise (advisor, &grid, effort, NULL, &advice);
    ms += tn_bench_cpu_ms ();
    total_ms += ms;
    slowest_ms = MAX (slowest_ms, ms);

    tn_2048_grid_slide (&grid, advice.best, &slide);
    add_tile (&grid, seed, move);
  }

  for (int exponent = 1; exponent <= tn_2048_grid_get_top_exponent (&grid); exponent++)
    results->n_reaching[exponent]++;
  results->n_moves += move;
  results->total_ms += total_ms;
  results->slowest_ms = MAX (results->slowest_ms, slowest_ms);
  g_printerr ("game %d: made %d in %u moves and %.0f ms, at most %.1f ms a move\n", game,
              (int) tn_2048_tile_value (tn_2048_grid_get_top_exponent (&grid)), move, total_ms, slowest_ms);
}

static void
measure (gboolean is_late, TnEffort effort, int n_games, int first_game)
{
  g_autoptr (Tn2048Advisor) advisor = tn_2048_advisor_new ();
  gboolean is_quick = effort == TN_EFFORT_QUICK;
  g_autofree char *heading =
      g_strdup_printf ("%s, %s", is_late ? "From 16384" : "Whole games", is_quick ? "quick" : "deep");
  Results results = { 0 };

  for (int game = first_game; game < first_game + n_games; game++)
    play (advisor, is_late, effort, game, &results);

  tn_bench_heading (heading);
  if (!is_late) {
    tn_bench_share ("Made 2048", results.n_reaching[11], n_games, 99);
    tn_bench_share ("Made 8192", results.n_reaching[13], n_games, 90);
    tn_bench_share ("Made 16384", results.n_reaching[14], n_games, 92);
  }
  tn_bench_share ("Made 32768", results.n_reaching[GOAL_EXPONENT], n_games, is_late ? 0 : 55);
  tn_bench_figure ("Mean CPU for a move", results.total_ms / results.n_moves, "ms", TN_BENCH_NO_TARGET);
  tn_bench_figure ("Slowest move", results.slowest_ms, "ms", is_quick ? TN_BENCH_NO_TARGET : 150);
}

int
main (int argc, char **argv)
{
  if (argc == 1) {
    measure (FALSE, TN_EFFORT_QUICK, N_GAMES, 0);
    measure (TRUE, TN_EFFORT_QUICK, N_GAMES, 0);
    return 0;
  }

  measure (g_str_equal (argv[1], "late"),
           argc > 2 && g_str_equal (argv[2], "deep") ? TN_EFFORT_DEEP : TN_EFFORT_QUICK,
           argc > 3 ? (int) g_ascii_strtoll (argv[3], NULL, 10) : N_GAMES,
           argc > 4 ? (int) g_ascii_strtoll (argv[4], NULL, 10) : 0);
  return 0;
}
