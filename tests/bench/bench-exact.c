/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The exact solver against published chances, and what the table of 3×3 costs. */

#include <glib/gstdio.h>
#include <string.h>
#include <sys/resource.h>

#include "2048/exact/tn-exact-cache.h"
#include "support/tn-test-2048.h"
#include "tn-bench.h"

#define MOST_CPU_S 30
#define MOST_MIB 256
#define MOST_DISK_MB 40
#define MOST_HINT_MS 150
#define N_GAMES 40
#define N_RANDOM_POSITIONS 1000

static const TnExactGame game_3x3 = { 3, 0, 9 };

static void
report_chance (const TnExactGame *game, const TnExactTable *table, const char *known, double start_ms)
{
  int n_decimals = (int) (strlen (known) - strlen ("0."));
  g_autofree char *found = g_strdup_printf ("%.*f", n_decimals, tn_exact_table_get_start_chance (table));

  g_print ("  %dx%d, %d rows locked, to %3d: %-11s in %5.0f ms, known as %s: %s\n", game->size, game->size,
           game->n_locked_rows, 1 << game->goal_exponent, found, tn_bench_cpu_ms () - start_ms, known,
           g_str_equal (found, known) ? "met" : "MISSED");
}

static void
solve (TnExactGame game, const Tn2048Grid *start, const char *known)
{
  double start_ms = tn_bench_cpu_ms ();
  g_autoptr (TnExactTable) table = tn_exact_table_new (&game, start, NULL);

  report_chance (&game, table, known, start_ms);
}

static void
make_3x3 (const char *path)
{
  double start_ms = tn_bench_cpu_ms ();
  g_autoptr (TnExactTable) table = tn_exact_cache_load (&game_3x3, path, NULL);
  GStatBuf status = { 0 };
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  g_stat (path, &status);
  report_chance (&game_3x3, table, "0.736774177", start_ms);
  tn_bench_figure ("Making and caching it", (tn_bench_cpu_ms () - start_ms) / 1000, "s", MOST_CPU_S);
  tn_bench_figure ("Peak memory of the process", usage.ru_maxrss / 1024.0, "MiB", MOST_MIB);
  tn_bench_figure ("On disk", status.st_size / 1e6, "MB", MOST_DISK_MB);
}

typedef struct {
  const TnExactTable *table;
  GArray *times_ms;
  int n_unanswered;
} LookUps;

static gboolean
look_up (LookUps *look_ups, const Tn2048Grid *grid, TnExactChances *chances)
{
  double start_ms = tn_bench_cpu_ms ();
  gboolean answered = tn_exact_table_look_up (look_ups->table, grid, chances);
  double time_ms = tn_bench_cpu_ms () - start_ms;

  g_array_append_val (look_ups->times_ms, time_ms);
  look_ups->n_unanswered += !answered;
  return answered;
}

static void
report_look_ups (LookUps *look_ups, const char *heading)
{
  double *times_ms = (double *) look_ups->times_ms->data;
  int n_times = (int) look_ups->times_ms->len;

  tn_bench_heading (heading);
  tn_bench_figure ("A look-up, median", tn_bench_percentile (times_ms, n_times, 50), "ms",
                   TN_BENCH_NO_TARGET);
  tn_bench_figure ("A look-up, 99th percentile", tn_bench_percentile (times_ms, n_times, 99), "ms",
                   TN_BENCH_NO_TARGET);
  tn_bench_figure ("A look-up, slowest", tn_bench_percentile (times_ms, n_times, 100), "ms", MOST_HINT_MS);
  g_print ("  %d of %d positions had no answer\n", look_ups->n_unanswered, n_times);
  g_array_set_size (look_ups->times_ms, 0);
  look_ups->n_unanswered = 0;
}

static void
play (LookUps *look_ups, guint64 seed)
{
  Tn2048Grid grid = tn_2048_grid_new_game (3, seed);
  TnExactChances chances;

  for (guint move = 0; !tn_exact_game_is_won (&game_3x3, &grid); move++) {
    Tn2048Spawn spawn;

    if (!look_up (look_ups, &grid, &chances) || chances.best == TN_N_DIRECTIONS)
      return;

    tn_2048_grid_slide (&grid, chances.best, &(Tn2048Slide) { 0 });
    spawn = tn_2048_grid_pick_spawn (&grid, seed, move);
    grid.cells[spawn.cell] = spawn.exponent;
  }
}

static void
use_3x3 (const char *path)
{
  double start_ms = tn_bench_cpu_ms ();
  g_autoptr (TnExactTable) table = tn_exact_cache_load (&game_3x3, path, NULL);
  g_autoptr (GArray) times_ms = g_array_new (FALSE, FALSE, sizeof (double));
  LookUps look_ups = { table, times_ms };
  TnRandom random = tn_random_from_seed (1);

  tn_bench_figure ("Reading it back", tn_bench_cpu_ms () - start_ms, "ms", TN_BENCH_NO_TARGET);

  for (int seed = 0; seed < N_GAMES; seed++)
    play (&look_ups, seed);
  report_look_ups (&look_ups, "In perfect games");

  for (int i = 0; i < N_RANDOM_POSITIONS; i++) {
    Tn2048Grid grid = { .size = 3 };

    for (int cell = 0; cell < tn_2048_grid_count_cells (&grid); cell++)
      grid.cells[cell] = tn_random_below (&random, game_3x3.goal_exponent);
    look_up (&look_ups, &grid, &(TnExactChances) { 0 });
  }
  report_look_ups (&look_ups, "With tiles laid at random");
}

int
main (void)
{
  Tn2048Grid locked = tn_test_grid ("32768,16384,8192,4096, 256,512,1024,2048, 2,2,2,4, 0,0,2,2");
  g_autofree char *folder = g_dir_make_tmp ("tilenook-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "table", NULL);

  tn_bench_heading ("Known chances");
  solve ((TnExactGame) { 2, 0, 4 }, NULL, "0.962511");
  solve ((TnExactGame) { 2, 0, 5 }, NULL, "0.082887");
  solve ((TnExactGame) { 4, 2, 6 }, &locked, "0.976849");
  solve ((TnExactGame) { 4, 2, 7 }, &locked, "0.782384");
  solve ((TnExactGame) { 4, 2, 8 }, &locked, "0.124619");
  solve ((TnExactGame) { 3, 0, 8 }, NULL, "0.995709643");

  tn_bench_heading ("The table of 3x3");
  make_3x3 (path);
  use_3x3 (path);

  g_unlink (path);
  g_rmdir (folder);
  return 0;
}
