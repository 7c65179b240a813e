/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sets the deep search against the quick one, from the same positions, over the last 512 before 32768.
 *
 * Plain wins would take days to tell them apart, so the luck of each new tile is taken off: what the search
 * made of the board with that tile, less its average over all tiles. That is a control variate. Its mean is 0
 * however wrong the search is, so it narrows the interval and favours neither side.
 *
 * Usage: bench-2048-late [N-POSITIONS] [FIRST-POSITION] */

#include "2048/advisor/tn-network-search.h"
#include "2048/advisor/tn-network.h"
#include "support/tn-test-2048.h"
#include "tn-bench.h"

/* The advisor was tuned on other seeds. */
#define FIRST_SEED 4000000
#define N_POSITIONS 150
#define LAST_STAGE 63

typedef struct {
  double sum;
  double squares;
} Samples;

typedef struct {
  TnEffort effort;
  int n_won;
  Samples chances;
  double n_moves;
  double total_ms;
  double slowest_ms;
} Player;

static void
add_sample (Samples *samples, double value)
{
  samples->sum += value;
  samples->squares += value * value;
}

static void
report_mean (const char *name, const Samples *samples, int n_samples)
{
  double mean = samples->sum / n_samples;
  double variance = (samples->squares / n_samples - mean * mean) / MAX (n_samples - 1, 1);

  g_print ("  %-44s%8.1f %% ± %.1f\n", name, 100 * mean, 196 * sqrt (variance));
}

static TnBitboard
get_board (const Tn2048Grid *grid)
{
  TnBitboard board = 0;

  tn_bitboard_from_grid (grid, &board);
  return board;
}

static guint
get_stage (const Tn2048Grid *grid)
{
  return tn_network_get_stage (tn_network_get (), get_board (grid));
}

/* Returns the luck of the new tile. */
static double
play_move (TnNetworkSearch *search, Player *player, Tn2048Grid *grid, guint64 seed, guint move)
{
  TnNetworkLimits limits = tn_network_limits_for (player->effort);
  double values[TN_N_DIRECTIONS];
  double ms = -tn_bench_cpu_ms ();
  Tn2048Grid before = *grid;
  double best = -1;
  Tn2048Spawn spawn;

  tn_network_search_run (search, get_board (grid), &limits, NULL, values);
  ms += tn_bench_cpu_ms ();
  player->n_moves++;
  player->total_ms += ms;
  player->slowest_ms = MAX (player->slowest_ms, ms);

  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++) {
    Tn2048Grid slid = before;
    Tn2048Slide slide;

    if (tn_2048_grid_slide (&slid, direction, &slide) && values[direction] > best) {
      best = values[direction];
      *grid = slid;
    }
  }

  spawn = tn_2048_grid_pick_spawn (grid, seed, move);
  grid->cells[spawn.cell] = spawn.exponent;
  return tn_network_search_recall (search, get_board (grid)) - best;
}

/* Returns 1 for getting through the stage or 0 for a loss, less the luck. */
static double
play_stage (TnNetworkSearch *search, Player *player, Tn2048Grid *grid, guint64 seed)
{
  guint stage = get_stage (grid);
  double luck = 0;
  gboolean is_won;

  for (guint move = 0; tn_2048_grid_can_move (grid) && get_stage (grid) <= stage; move++)
    luck += play_move (search, player, grid, seed, move);

  is_won = get_stage (grid) > stage;
  player->n_won += is_won;
  add_sample (&player->chances, is_won - luck);
  return is_won - luck;
}

/* Where the stage before leaves the board. */
static Tn2048Grid
make_start (TnNetworkSearch *search, TnRandom *random)
{
  Player player = { TN_EFFORT_GLANCE };
  Tn2048Grid grid;

  do {
    grid = tn_test_grid ("16384,8192,4096,2048,0,2,4,1024,0,0,0,2,0,0,0,0");
    play_stage (search, &player, &grid, tn_random_next (random));
  } while (get_stage (&grid) != LAST_STAGE);

  return grid;
}

static void
report_player (const char *name, const Player *player, int n_positions)
{
  tn_bench_heading (name);
  tn_bench_share ("Made 32768", player->n_won, n_positions, 0);
  report_mean ("The same, with luck taken off", &player->chances, n_positions);
  tn_bench_figure ("Mean CPU for a move", player->total_ms / player->n_moves, "ms", TN_BENCH_NO_TARGET);
  tn_bench_figure ("Slowest move", player->slowest_ms, "ms", 150);
}

int
main (int argc, char **argv)
{
  g_autoptr (TnNetworkSearch) search = tn_network_search_new ();
  int n_positions = argc > 1 ? (int) g_ascii_strtoll (argv[1], NULL, 10) : N_POSITIONS;
  int first = argc > 2 ? (int) g_ascii_strtoll (argv[2], NULL, 10) : 0;
  Player quick = { TN_EFFORT_QUICK };
  Player deep = { TN_EFFORT_DEEP };
  Samples leads = { 0 };

  for (int i = first; i < first + n_positions; i++) {
    TnRandom random = tn_random_from_seed (FIRST_SEED + i);
    Tn2048Grid quick_grid = make_start (search, &random);
    Tn2048Grid deep_grid = quick_grid;
    guint64 seed = tn_random_next (&random);
    double quick_chance = play_stage (search, &quick, &quick_grid, seed);
    double deep_chance = play_stage (search, &deep, &deep_grid, seed);

    add_sample (&leads, deep_chance - quick_chance);
    g_printerr ("position %d: quick %.3f, deep %.3f\n", i, quick_chance, deep_chance);
  }

  report_player ("Quick", &quick, n_positions);
  report_player ("Deep", &deep, n_positions);
  report_mean ("Its lead, with luck taken off", &leads, n_positions);
  return 0;
}
