/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What saving costs. Given a folder, it only fills that with a long history for the other benchmarks:
 * of Expert, or of 2048 if that follows. */

#include "2048/advisor/tn-2048-advisor.h"
#include "history/tn-statistics.h"
#include "store/tn-repair.h"
#include "support/tn-test-2048-play.h"
#include "support/tn-test-2048.h"
#include "support/tn-test-mines.h"
#include "support/tn-test-store.h"
#include "tn-bench.h"

#define N_SAMPLES 2000
#define N_RUNS 5
#define LONG_GAME 100000
#define LONG_HISTORY 100000
#define N_EXPERT_GAMES 200

static const TnMinesSetup expert = { 30, 16, 99, TN_BOARD_OPENING };

typedef void (*MoveFunc) (gpointer game, TnRandom *random);

static void
move_2048 (gpointer game, TnRandom *random)
{
  if (!tn_test_move_at_random (game, random))
    g_error ("The game ended early");
}

static void
move_mines (gpointer game, TnRandom *random)
{
  int cell = tn_random_below (random, tn_mines_setup_count_cells (&expert));

  tn_mines_game_play (game, tn_minefield_get_next_mark (tn_mines_game_get_field (game), cell, TRUE), cell);
}

static void
time_moves (const char *name, gpointer game, MoveFunc move, TnRandom *random)
{
  g_autofree char *p99 = g_strconcat (name, ", 99th percentile", NULL);
  g_autofree char *slowest = g_strconcat (name, ", slowest", NULL);
  g_autofree char *cpu_p99 = g_strconcat (name, ", the same in CPU time", NULL);
  double samples[N_SAMPLES];
  double cpu_samples[N_SAMPLES];

  for (int i = 0; i < N_SAMPLES; i++) {
    double cpu_start = tn_bench_cpu_ms ();
    double start = tn_bench_wall_ms ();

    move (game, random);
    samples[i] = tn_bench_wall_ms () - start;
    cpu_samples[i] = tn_bench_cpu_ms () - cpu_start;
  }

  tn_bench_figure (p99, tn_bench_percentile (samples, N_SAMPLES, 99), "ms", 0.3);
  tn_bench_figure (cpu_p99, tn_bench_percentile (cpu_samples, N_SAMPLES, 99), "ms", 0.3);
  tn_bench_figure (slowest, tn_bench_percentile (samples, N_SAMPLES, 100), "ms", TN_BENCH_NO_TARGET);
}

static void
bench_long_game (gpointer game, MoveFunc move, TnGameType type, int size)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnStore) store = tn_store_new (folder);
  TnRandom random = tn_random_from_seed (1);
  double samples[N_RUNS];

  tn_store_set_current (store, game);
  time_moves ("An early move", game, move, &random);
  for (int i = N_SAMPLES; i < LONG_GAME; i++)
    move (game, &random);
  time_moves ("From move 100,000", game, move, &random);

  for (int i = 0; i < N_RUNS; i++) {
    g_autoptr (TnGame) resumed = NULL;
    double start;

    g_clear_object (&store);
    start = tn_bench_wall_ms ();
    store = tn_store_new (folder);
    resumed = tn_store_load_current (store, type, size);
    g_assert_nonnull (resumed);
    tn_store_set_current (store, resumed);
    samples[i] = tn_bench_wall_ms () - start;
  }

  tn_bench_figure ("Resuming it", tn_bench_percentile (samples, N_RUNS, 50), "ms", 200);
}

/* Flags every mine and clicks every safe cell that is covered, with up to two seconds between clicks. */
static TnMinesGame *
win_expert (guint64 seed)
{
  g_autoptr (TnMinesGame) game = tn_mines_game_new (&expert, seed);
  const TnMinefield *field = tn_mines_game_get_field (game);
  TnRandom random = tn_random_from_seed (seed);
  TnMinesRecord *record;
  gint64 time_ms = 0;

  tn_mines_game_play (game, TN_MINES_REVEAL, 0);
  for (int cell = 0; cell < tn_mines_setup_count_cells (&expert); cell++)
    if (field->faces[cell] == TN_FACE_COVERED)
      tn_mines_game_play (game, field->contents[cell] == TN_FACE_MINE ? TN_MINES_FLAG : TN_MINES_REVEAL,
                          cell);

  record =
      tn_mines_record_branch (tn_mines_game_get_record (game), tn_mines_game_get_record (game)->moves->len);
  record->standing.origin = TN_ORIGIN_DEALT;
  for (guint i = 1; i < record->moves->len; i++) {
    time_ms += tn_random_below (&random, 2000);
    g_array_index (record->moves, TnMinesMove, i).time_ms = time_ms;
  }

  return tn_mines_game_new_from_record (record, NULL);
}

static void
bench_size (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  TnStore *store = tn_store_new (folder);
  g_autoptr (GBytes) file = NULL;

  for (int i = 0; i < N_EXPERT_GAMES; i++) {
    g_autoptr (TnMinesGame) game = win_expert (i);

    tn_store_set_current (store, game);
  }

  g_object_unref (store);
  file = tn_test_read_file (folder, "games.db");
  tn_bench_figure ("File size for each won Expert game",
                   (double) g_bytes_get_size (file) / 1000 / N_EXPERT_GAMES, "KB", 4);
}

/* The advisor's first win at 4 × 4. */
static Tn2048Game *
win_2048 (void)
{
  g_autoptr (Tn2048Advisor) advisor = tn_2048_advisor_new ();

  for (guint64 seed = 1;; seed++) {
    g_autoptr (Tn2048Game) game = tn_2048_game_new (4, seed);

    while (tn_2048_game_get_state (game) == TN_2048_PLAYING)
      tn_2048_game_move (game, tn_test_choose_quickly (tn_2048_game_get_grid (game), advisor));
    if (tn_2048_game_get_state (game) == TN_2048_WON)
      return g_steal_pointer (&game);
  }
}

/* All are analysed wins on one board, which is the most work for the statistics. */
static void
fill_history (const char *folder, TnGameType type)
{
  g_autoptr (TnStore) store = tn_store_new (folder);
  g_autoptr (TnGame) game = type == TN_GAME_MINES ? TN_GAME (win_expert (1)) : TN_GAME (win_2048 ());

  tn_store_set_current (store, game);
  tn_history_unref (tn_test_analyze_history (store));
  g_clear_object (&store);
  tn_test_multiply_game (folder, LONG_HISTORY);
  tn_test_run_sql (
      folder,
      "UPDATE games SET current = 0, played_at = played_at + id, time_ms = time_ms + id * 7919 % 300000,"
      " bbbv = (type = 0) * (120 + id * 31 % 100), score = type * (20000 + id * 7919 % 50000),"
      " no_flags = type = 0 AND id % 2, undone = type = 1 AND id % 2");
}

static void
bench_history (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnStore) store = NULL;
  double samples[N_RUNS];

  fill_history (folder, TN_GAME_MINES);
  store = tn_store_new (folder);
  for (int i = 0; i < N_RUNS; i++) {
    double start = tn_bench_wall_ms ();
    g_autoptr (TnHistory) history = tn_test_read_history (store, NULL);
    g_autoptr (GArray) groups = tn_history_list_groups (history, TN_GAME_MINES);
    g_autoptr (TnStatistics) statistics = tn_statistics_new (history, &g_array_index (groups, TnGroup, 0));

    samples[i] = tn_bench_wall_ms () - start;
    g_assert_cmpint (statistics->n_won, ==, LONG_HISTORY);
  }

  tn_bench_figure ("Reading 100,000 games, with statistics", tn_bench_percentile (samples, N_RUNS, 50), "ms",
                   200);
}

static void
bench_clearing_and_repair (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autofree char *path = g_build_filename (folder, "games.db", NULL);
  g_autoptr (TnStore) store = NULL;
  g_autoptr (GAsyncResult) result = NULL;
  TnRepairReport repair;
  double start;
  int percent;

  fill_history (folder, TN_GAME_MINES);
  start = tn_bench_wall_ms ();
  g_assert_true (tn_repair (path, &percent, &repair, NULL));
  tn_bench_figure ("Repairing them, in the background", tn_bench_wall_ms () - start, "ms",
                   TN_BENCH_NO_TARGET);
  g_free (repair.old_path);

  store = tn_store_new (folder);
  start = tn_bench_wall_ms ();
  tn_store_clear (store, TN_GAME_MINES, tn_test_keep_result_cb, (gpointer) &result);
  g_assert_true (tn_store_clear_finish (tn_test_await (&result), NULL));
  tn_bench_figure ("Clearing them, in the background", tn_bench_wall_ms () - start, "ms", TN_BENCH_NO_TARGET);
}

int
main (int argc, char **argv)
{
  g_autoptr (Tn2048Game) tiles = tn_2048_game_new (TN_2048_MAX_SIZE, 1);
  g_autoptr (TnMinesGame) mines = tn_mines_game_new (&expert, 1);

  if (argc > 1) {
    fill_history (argv[1], argc > 2 && g_str_equal (argv[2], "2048") ? TN_GAME_2048 : TN_GAME_MINES);
    return 0;
  }

  tn_bench_heading ("Making and saving moves in 2048 at 8x8, wall time");
  bench_long_game (tiles, move_2048, TN_GAME_2048, TN_2048_MAX_SIZE);

  tn_bench_heading ("Making and saving moves on Expert, wall time");
  tn_mines_game_play (mines, TN_MINES_REVEAL, 0);
  bench_long_game (mines, move_mines, TN_GAME_MINES, 0);

  tn_bench_heading ("History");
  bench_size ();
  bench_history ();
  bench_clearing_and_repair ();
  return 0;
}
