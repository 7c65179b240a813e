/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The whole table of 3×3. It is made only if the build folder's cache lacks it. */

#include "2048/exact/tn-exact-cache.h"
#include "support/tn-test-2048.h"

static double
look_up (const Tn2048Grid *grid)
{
  TnExactChances chances;

  if (tn_2048_grid_get_top_exponent (grid) == tn_2048_grid_get_goal_exponent (grid))
    return 1;

  g_assert_true (tn_exact_table_look_up (tn_exact_3x3_peek (), grid, &chances));
  return chances.chance;
}

static double
get_mean_over_spawns (Tn2048Grid slid)
{
  int n_empty = tn_2048_grid_count_cells (&slid) - tn_test_count_tiles (&slid);
  double mean = 0;

  for (int cell = 0; cell < tn_2048_grid_count_cells (&slid); cell++) {
    for (int exponent = 1; exponent <= 2 && slid.cells[cell] == 0; exponent++) {
      Tn2048Grid next = slid;

      next.cells[cell] = exponent;
      mean += look_up (&next) * tn_2048_get_spawn_chance (exponent) / n_empty;
    }
  }

  return mean;
}

static void
test_start (void)
{
  const TnExactTable *table = tn_exact_3x3_get (NULL);

  g_assert_true (tn_exact_3x3_peek () == table);
  g_assert_true (tn_exact_3x3_wait_briefly () == table);
  g_assert_cmpfloat_with_epsilon (tn_exact_table_get_start_chance (table), 0.736774177, 5e-10);
}

/* Along a perfect game, the move's chance is the mean of the chances after each tile that can follow it. */
static void
test_game (void)
{
  const TnExactTable *table = tn_exact_3x3_get (NULL);
  Tn2048Grid grid = tn_2048_grid_new_game (3, 1);
  TnExactChances chances;
  guint n_moves = 0;

  while (tn_exact_table_look_up (table, &grid, &chances) && chances.best != TN_N_DIRECTIONS) {
    Tn2048Slide slide;
    Tn2048Spawn spawn;

    g_assert_true (tn_2048_grid_slide (&grid, chances.best, &slide));
    g_assert_cmpfloat_with_epsilon (chances.chance, get_mean_over_spawns (grid), 1e-6);
    spawn = tn_2048_grid_pick_spawn (&grid, 1, n_moves++);
    grid.cells[spawn.cell] = spawn.exponent;
  }

  g_assert_cmpint (tn_2048_grid_get_top_exponent (&grid), ==, tn_2048_grid_get_goal_exponent (&grid));
}

/* The table holds nothing that comes only of turning down a win. */
static void
test_declined_win (void)
{
  Tn2048Grid grid = tn_test_grid ("256,128,64, 2,256,32, 0,4,128");
  TnExactChances chances;

  g_assert_true (tn_exact_table_look_up (tn_exact_3x3_get (NULL), &grid, &chances));
  g_assert_true (tn_2048_grid_slide (&grid, chances.best, &(Tn2048Slide) { 0 }));
  g_assert_cmpfloat_with_epsilon (chances.chance, get_mean_over_spawns (grid), 1e-6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/2048/exact-3x3/start", test_start);
  g_test_add_func ("/2048/exact-3x3/game", test_game);
  g_test_add_func ("/2048/exact-3x3/declined-win", test_declined_win);

  return g_test_run ();
}
