/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The advisor on every size but 4×4: `quick` against a greedy player on the same seeds, and the slowest
 * `deep` hint in those games. Usage: bench-2048-sizes [PERCENT-OF-THE-GAMES]
 *
 * Two players who both survive to a cap score nearly the same, and from 6×6 up even a greedy one survives for
 * very long. So those games start late, with all but 20 cells taken by a snake of tiles that halve down to
 * 8192. None of these can merge before the cap, so every point is earned in the room that is left.
 */

#include <math.h>

#include "2048/advisor/tn-2048-advisor.h"
#include "support/tn-test-2048-play.h"
#include "tn-bench.h"

#define FIRST_SEED 1000000000
#define HINTS_PER_SIZE 200
#define MOST_HINT_MS 150
#define LATE_ROOM 20
#define LATE_LEAST_EXPONENT 13

typedef struct {
  int size;
  int n_games;
  int most_moves;
  gboolean starts_late;
} Trial;

typedef struct {
  double sum;
  double sum_of_squares;
  int n_alive;
} Tally;

/* Plays `quick`, and keeps the positions that it meets. */
typedef struct {
  Tn2048Advisor *advisor;
  GArray *positions;
} Player;

static const Trial trials[] = {
  { 3, 40, 2000, FALSE }, { 5, 6, 6000, FALSE }, { 6, 6, 3000, TRUE },
  { 7, 6, 3000, TRUE },   { 8, 6, 3000, TRUE },
};

static Tn2048Grid
make_start (const Trial *trial, guint64 seed)
{
  Tn2048Grid grid = { .size = trial->size };
  int n_tiles = tn_2048_grid_count_cells (&grid) - LATE_ROOM;

  if (!trial->starts_late)
    return tn_2048_grid_new_game (trial->size, seed);

  for (int i = 0; i < n_tiles; i++) {
    int row = i / trial->size;
    int column = row % 2 == 0 ? i % trial->size : trial->size - 1 - i % trial->size;

    grid.cells[row * trial->size + column] = LATE_LEAST_EXPONENT + n_tiles - 1 - i;
  }

  return grid;
}

static TnDirection
choose_and_keep (const Tn2048Grid *grid, gpointer data)
{
  Player *player = data;

  g_array_append_vals (player->positions, grid, 1);
  return tn_test_choose_quickly (grid, player->advisor);
}

static void
play_games (const char *name, const Trial *trial, int n_games, TnTestChooser choose, gpointer data)
{
  Tally tally = { 0 };
  double mean;

  for (int game = 0; game < n_games; game++) {
    Tn2048Grid grid = make_start (trial, FIRST_SEED + game);
    double score = (double) tn_test_play_2048 (&grid, FIRST_SEED + game, trial->most_moves, choose, data);

    tally.sum += score;
    tally.sum_of_squares += score * score;
    tally.n_alive += tn_2048_grid_can_move (&grid);
  }

  mean = tally.sum / n_games;
  g_print ("  %-7s mean score %.0f +/- %.0f (standard error); alive at the cap in %d of %d\n", name, mean,
           sqrt (MAX (tally.sum_of_squares / n_games - mean * mean, 0) / (n_games - 1)), tally.n_alive,
           n_games);
}

static void
time_hints (const Player *player, int n_hints)
{
  double slowest_ms = 0;
  double total_ms = 0;

  for (gint64 i = 0; i < n_hints; i++) {
    const Tn2048Grid *grid =
        &g_array_index (player->positions, Tn2048Grid, i * player->positions->len / n_hints);
    double start_ms = tn_bench_cpu_ms ();
    Tn2048Advice advice;
    double ms;

    tn_2048_advise (player->advisor, grid, TN_EFFORT_DEEP, NULL, &advice);
    ms = tn_bench_cpu_ms () - start_ms;
    slowest_ms = MAX (slowest_ms, ms);
    total_ms += ms;
  }

  tn_bench_figure ("deep, mean", total_ms / n_hints, "ms", TN_BENCH_NO_TARGET);
  tn_bench_figure ("deep, slowest", slowest_ms, "ms", MOST_HINT_MS);
}

static void
measure (const Trial *trial, int percent)
{
  g_autoptr (Tn2048Advisor) advisor = tn_2048_advisor_new ();
  g_autoptr (GArray) positions = g_array_new (FALSE, FALSE, sizeof (Tn2048Grid));
  const char *start = trial->starts_late ? "a late position" : "a new game";
  g_autofree char *heading =
      g_strdup_printf ("%dx%d, at most %d moves from %s", trial->size, trial->size, trial->most_moves, start);
  Player player = { advisor, positions };
  int n_games = MAX (trial->n_games * percent / 100, 2);
  double start_ms;

  tn_bench_heading (heading);
  play_games ("greedy", trial, n_games, tn_test_choose_greedily, NULL);
  start_ms = tn_bench_cpu_ms ();
  play_games ("quick", trial, n_games, choose_and_keep, &player);
  tn_bench_figure ("quick, mean", (tn_bench_cpu_ms () - start_ms) / positions->len, "ms", TN_BENCH_NO_TARGET);
  time_hints (&player, MAX (HINTS_PER_SIZE * percent / 100, 1));
}

int
main (int argc, char **argv)
{
  int percent = argc > 1 ? (int) g_ascii_strtoll (argv[1], NULL, 10) : 100;

  for (gsize i = 0; i < G_N_ELEMENTS (trials); i++)
    measure (&trials[i], percent);

  return 0;
}
