/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/tn-test-2048.h"
#include "support/tn-test-reference.h"
#include "support/tn-test.h"

#define N_REFERENCE_MOVES 16000

static void
assert_slide (const char *before, TnDirection direction, const char *after, gint64 gained)
{
  Tn2048Grid grid = tn_test_grid (before);
  Tn2048Slide slide;

  g_assert_true (tn_2048_grid_slide (&grid, direction, &slide));
  tn_test_assert_grid (&grid, after);
  g_assert_cmpint (slide.gained, ==, gained);
}

static gboolean
can_move (const char *board)
{
  Tn2048Grid grid = tn_test_grid (board);

  return tn_2048_grid_can_move (&grid);
}

static void
test_one_spawn_in_ten_is_a_4 (void)
{
  const int n_spawns = 100000;
  Tn2048Grid grid = { .size = 4 };
  int n_fours = 0;

  for (int i = 0; i < n_spawns; i++) {
    Tn2048Spawn spawn = tn_2048_grid_pick_spawn (&grid, i / 1000, i % 1000);

    g_assert_true (spawn.exponent == 1 || spawn.exponent == 2);
    n_fours += spawn.exponent == 2;
  }

  /* The standard error is 0.00095. */
  g_assert_cmpfloat_with_epsilon ((double) n_fours / n_spawns, 0.1, 0.004);
}

static void
test_spawns_spread_over_empty_cells (void)
{
  Tn2048Grid grid = tn_test_grid ("0,2,0,2, 0,2,0,2, 0,2,0,2, 0,2,0,2");
  int counts[2][8] = { { 0 } };

  for (guint move = 0; move < 40000; move++) {
    Tn2048Spawn spawn = tn_2048_grid_pick_spawn (&grid, 1, move);

    g_assert_cmpint (spawn.cell, <, 16);
    g_assert_cmpint (grid.cells[spawn.cell], ==, 0);
    counts[spawn.exponent == 2][spawn.cell / 2]++;
  }

  tn_test_assert_uniform (counts[0], G_N_ELEMENTS (counts[0]));
  tn_test_assert_uniform (counts[1], G_N_ELEMENTS (counts[1]));
}

static void
test_starts_with_two_tiles (void)
{
  int counts[16] = { 0 };

  for (guint64 seed = 0; seed < 4000; seed++) {
    Tn2048Grid grid = tn_2048_grid_new_game (4, seed);

    g_assert_cmpint (tn_test_count_tiles (&grid), ==, 2);
    g_assert_cmpint (tn_2048_grid_get_top_exponent (&grid), <=, 2);
    for (int cell = 0; cell < 16; cell++)
      counts[cell] += grid.cells[cell] != 0;
  }

  tn_test_assert_uniform (counts, G_N_ELEMENTS (counts));
}

static void
test_slides_as_far_as_it_can (void)
{
  const char *board = "2,0,4, 0,8,0, 16,0,0";

  assert_slide (board, TN_DIRECTION_UP, "2,8,4, 16,0,0, 0,0,0", 0);
  assert_slide (board, TN_DIRECTION_DOWN, "0,0,0, 2,0,0, 16,8,4", 0);
  assert_slide (board, TN_DIRECTION_LEFT, "2,4,0, 8,0,0, 16,0,0", 0);
  assert_slide (board, TN_DIRECTION_RIGHT, "0,2,4, 0,0,8, 0,0,16", 0);
}

static void
test_equal_tiles_merge (void)
{
  assert_slide ("2,0,2, 0,8,8, 4,2,4", TN_DIRECTION_LEFT, "4,0,0, 16,0,0, 4,2,4", 20);
}

static void
test_merges_once (void)
{
  assert_slide ("4,4,8,0, 8,4,4,0, 2,2,2,2, 0,0,0,0", TN_DIRECTION_LEFT, "8,8,0,0, 8,8,0,0, 4,4,0,0, 0,0,0,0",
                24);
}

static void
test_stuck_when_full_with_no_equal_neighbours (void)
{
  /* Equal tiles meet here only across corners, and from one row's end to the next one's start. */
  g_assert_false (can_move ("2,4,2, 4,2,4, 2,4,2"));
  g_assert_false (can_move ("2,4,8, 8,2,4, 4,8,2"));

  g_assert_true (can_move ("2,4,2, 4,2,4, 2,4,0"));
  g_assert_true (can_move ("2,4,2, 4,2,4, 2,8,8"));
  g_assert_true (can_move ("2,4,2, 4,2,8, 2,4,8"));
}

static void
test_merges_start_at_the_leading_edge (void)
{
  assert_slide ("2,2,2, 0,0,0, 0,0,0", TN_DIRECTION_LEFT, "4,2,0, 0,0,0, 0,0,0", 4);
  assert_slide ("2,2,2, 0,0,0, 0,0,0", TN_DIRECTION_RIGHT, "0,2,4, 0,0,0, 0,0,0", 4);
  assert_slide ("2,0,0, 2,0,0, 2,0,0", TN_DIRECTION_UP, "4,0,0, 2,0,0, 0,0,0", 4);
  assert_slide ("2,0,0, 2,0,0, 2,0,0", TN_DIRECTION_DOWN, "0,0,0, 2,0,0, 4,0,0", 4);
}

static void
test_large_tiles_merge (void)
{
  assert_slide ("131072,131072,0, 0,0,0, 0,0,0", TN_DIRECTION_LEFT, "262144,0,0, 0,0,0, 0,0,0", 262144);
  assert_slide ("4294967296,4294967296,0, 0,0,0, 0,0,0", TN_DIRECTION_LEFT, "8589934592,0,0, 0,0,0, 0,0,0",
                8589934592);
}

/* An animation has only the paths to go by, so they must lead from the old board to the new. */
static void
assert_paths_explain (const Tn2048Slide *slide, Tn2048Grid before, const Tn2048Grid *after)
{
  Tn2048Grid rebuilt = { .size = before.size };

  for (int i = 0; i < slide->n_paths; i++) {
    Tn2048Path path = slide->paths[i];

    g_assert_cmpint (before.cells[path.from], ==, path.exponent);
    before.cells[path.from] = 0;
    rebuilt.cells[path.to] = path.exponent + path.merged;
  }

  g_assert_cmpint (tn_test_count_tiles (&before), ==, 0);
  g_assert_true (tn_2048_grid_equal (&rebuilt, after));
}

static void
test_slides_conserve_the_sum_and_trace_every_tile (void)
{
  TnRandom random = tn_random_from_seed (1);

  for (int round = 0; round < 12000; round++) {
    Tn2048Grid before = { .size = TN_2048_MIN_SIZE + round % (TN_2048_MAX_SIZE - TN_2048_MIN_SIZE + 1) };
    Tn2048Slide slide;
    Tn2048Grid after;
    gboolean moved;

    for (int cell = 0; cell < tn_2048_grid_count_cells (&before); cell++)
      before.cells[cell] = tn_random_below (&random, 5);

    after = before;
    moved = tn_2048_grid_slide (&after, tn_random_below (&random, TN_N_DIRECTIONS), &slide);
    g_assert_cmpint (moved, ==, !tn_2048_grid_equal (&before, &after));
    g_assert_cmpint (tn_test_sum_tiles (&after), ==, tn_test_sum_tiles (&before));
    assert_paths_explain (&slide, before, &after);
  }
}

static void
check_reference_move (char **columns)
{
  enum {
    SIZE,
    BEFORE,
    DIRECTION,
    AFTER,
    GAINED,
    MOVED,
    WAS_OVER,
    N_COLUMNS
  };
  TnDirection direction;
  Tn2048Slide slide;
  Tn2048Grid grid;
  gboolean moved;

  g_assert_cmpuint (g_strv_length (columns), ==, N_COLUMNS);
  g_assert_true (tn_direction_from_string (columns[DIRECTION], &direction));
  grid = tn_test_grid (columns[BEFORE]);
  g_assert_cmpint (grid.size, ==, g_ascii_strtoll (columns[SIZE], NULL, 10));
  g_assert_cmpstr (tn_2048_grid_can_move (&grid) ? "0" : "1", ==, columns[WAS_OVER]);

  moved = tn_2048_grid_slide (&grid, direction, &slide);
  tn_test_assert_grid (&grid, columns[AFTER]);
  g_assert_cmpint (slide.gained, ==, g_ascii_strtoll (columns[GAINED], NULL, 10));
  g_assert_cmpstr (moved ? "1" : "0", ==, columns[MOVED]);
}

static void
test_moves_match_the_original_game (void)
{
  g_autoptr (GPtrArray) rows = tn_test_read_reference_table ("2048-moves.tsv");

  if (rows == NULL)
    return;

  g_assert_cmpuint (rows->len - 1, ==, N_REFERENCE_MOVES);
  for (guint i = 1; i < rows->len; i++)
    check_reference_move (rows->pdata[i]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/2048/T2-one-spawn-in-ten-is-a-4", test_one_spawn_in_ten_is_a_4);
  g_test_add_func ("/2048/T2-spawns-spread-over-empty-cells", test_spawns_spread_over_empty_cells);
  g_test_add_func ("/2048/T3-starts-with-two-tiles", test_starts_with_two_tiles);
  g_test_add_func ("/2048/T4-slides-as-far-as-it-can", test_slides_as_far_as_it_can);
  g_test_add_func ("/2048/T5-equal-tiles-merge", test_equal_tiles_merge);
  g_test_add_func ("/2048/T6-merges-once", test_merges_once);
  g_test_add_func ("/2048/T11-stuck-when-full-with-no-equal-neighbours",
                   test_stuck_when_full_with_no_equal_neighbours);
  g_test_add_func ("/2048/merges-start-at-the-leading-edge", test_merges_start_at_the_leading_edge);
  g_test_add_func ("/2048/large-tiles-merge", test_large_tiles_merge);
  g_test_add_func ("/2048/slides-conserve-the-sum-and-trace-every-tile",
                   test_slides_conserve_the_sum_and_trace_every_tile);
  g_test_add_func ("/2048/moves-match-the-original-game", test_moves_match_the_original_game);

  return g_test_run ();
}
