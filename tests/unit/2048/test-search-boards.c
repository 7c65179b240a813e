/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The searches have their own boards, which must slide as the game's do. */

#include "2048/advisor/tn-bitboard.h"
#include "2048/advisor/tn-wide-board.h"
#include "support/tn-test-2048.h"
#include "support/tn-test-reference.h"

#define N_BOARDS 5000

static void
check_wide_board (TnLineCache *lines,
                  const Tn2048Grid *before,
                  TnDirection direction,
                  const Tn2048Grid *after)
{
  TnWideBoard board = tn_wide_board_from_grid (before);
  TnWideBoard expected = tn_wide_board_from_grid (after);
  TnWideBoard slid[TN_N_DIRECTIONS];
  guint legal = tn_wide_board_slide (lines, &board, slid);

  g_assert_cmpmem (&slid[direction], sizeof expected, &expected, sizeof expected);
  g_assert_cmpint (legal >> direction & 1, ==, !tn_2048_grid_equal (before, after));
}

/* Returns FALSE if the board does not fit in one. */
static gboolean
check_bitboard (const Tn2048Grid *before, TnDirection direction, const Tn2048Grid *after)
{
  TnBitboard board;

  if (!tn_bitboard_from_grid (before, &board))
    return FALSE;

  board = tn_bitboard_slide (tn_row_tables_get (), board, direction);
  for (int cell = 0; cell < 16; cell++)
    g_assert_cmpint (board >> 4 * cell & 0xf, ==, after->cells[cell]);

  return TRUE;
}

/* The tiles are close in value, so that many merge. */
static Tn2048Grid
make_grid (int size, int top_exponent, TnRandom *random)
{
  Tn2048Grid grid = { .size = size };
  int spread = 1 + tn_random_below (random, 8);
  int least = 1 + tn_random_below (random, top_exponent - spread + 1);
  int emptiness = tn_random_below (random, 4);

  for (int cell = 0; cell < size * size; cell++)
    if (tn_random_below (random, 4) >= emptiness)
      grid.cells[cell] = least + tn_random_below (random, spread);

  return grid;
}

static void
test_bitboard_follows_the_rules (void)
{
  TnRandom random = tn_random_from_seed (1);
  int n_checked = 0;

  for (int i = 0; i < 4 * N_BOARDS; i++) {
    Tn2048Grid before = make_grid (4, 15, &random);
    Tn2048Grid after = before;
    Tn2048Slide slide;

    tn_2048_grid_slide (&after, i % TN_N_DIRECTIONS, &slide);
    n_checked += check_bitboard (&before, i % TN_N_DIRECTIONS, &after);
  }

  g_assert_cmpint (n_checked, >, N_BOARDS);
}

static void
test_bitboard_refuses_what_it_cannot_hold (void)
{
  static const char *const boards[] = {
    "2,0,0,0,0,0,0,0,0",
    "65536,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0",
    "32768,32768,0,0,0,0,0,0,0,0,0,0,0,0,0,0",
    "32768,16384,8192,8192,0,0,0,0,0,0,0,0,0,0,0,0",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (boards); i++) {
    Tn2048Grid grid = tn_test_grid (boards[i]);
    TnBitboard board;

    g_assert_false (tn_bitboard_from_grid (&grid, &board));
  }
}

static void
test_wide_board_follows_the_rules (void)
{
  TnRandom random = tn_random_from_seed (2);

  for (int size = TN_2048_MIN_SIZE; size <= TN_2048_MAX_SIZE; size++) {
    g_autoptr (TnLineCache) lines = tn_line_cache_new (size);

    for (int i = 0; i < N_BOARDS; i++) {
      Tn2048Grid before = make_grid (size, TN_2048_MAX_EXPONENT, &random);
      Tn2048Grid after = before;
      Tn2048Slide slide;

      tn_2048_grid_slide (&after, i % TN_N_DIRECTIONS, &slide);
      check_wide_board (lines, &before, i % TN_N_DIRECTIONS, &after);
    }
  }
}

static gboolean
check_reference_move (char **fields)
{
  Tn2048Grid before = tn_test_grid (fields[1]);
  Tn2048Grid after = tn_test_grid (fields[3]);
  g_autoptr (TnLineCache) lines = tn_line_cache_new (before.size);
  TnDirection direction;

  g_assert_true (tn_direction_from_string (fields[2], &direction));
  check_wide_board (lines, &before, direction, &after);
  return check_bitboard (&before, direction, &after);
}

static void
test_reference_moves (void)
{
  g_autoptr (GPtrArray) rows = tn_test_read_reference_table ("2048-moves.tsv");
  int n_bitboards = 0;

  if (rows == NULL)
    return;

  for (guint i = 1; i < rows->len; i++)
    n_bitboards += check_reference_move (rows->pdata[i]);

  g_assert_cmpint (n_bitboards, >, 100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/2048/search-boards/bitboard-follows-the-rules", test_bitboard_follows_the_rules);
  g_test_add_func ("/2048/search-boards/bitboard-refuses-what-it-cannot-hold",
                   test_bitboard_refuses_what_it_cannot_hold);
  g_test_add_func ("/2048/search-boards/wide-board-follows-the-rules", test_wide_board_follows_the_rules);
  g_test_add_func ("/2048/search-boards/reference-moves", test_reference_moves);

  return g_test_run ();
}
