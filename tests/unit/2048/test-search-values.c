/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The searches against a plain expectimax that uses the game's own rules. */

#include <math.h>

#include "2048/advisor/tn-fast-search.h"
#include "2048/advisor/tn-general-search.h"
#include "2048/advisor/tn-network-search.h"
#include "2048/advisor/tn-network.h"
#include "support/tn-test-2048.h"

typedef double (*Evaluate) (const Tn2048Grid *root, const Tn2048Grid *leaf);

static double
value_move (Evaluate evaluate, const Tn2048Grid *root, Tn2048Grid grid, TnDirection direction, int depth);

static double
value_best_move (Evaluate evaluate, const Tn2048Grid *root, const Tn2048Grid *grid, int depth)
{
  double best = 0;

  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++)
    best = fmax (best, value_move (evaluate, root, *grid, direction, depth));

  return best;
}

static double
value_move (Evaluate evaluate, const Tn2048Grid *root, Tn2048Grid grid, TnDirection direction, int depth)
{
  Tn2048Slide slide;
  double sum = 0;
  int n_empty = 0;

  if (!tn_2048_grid_slide (&grid, direction, &slide))
    return 0;
  if (depth < 0)
    return evaluate (root, &grid);

  for (int cell = 0; cell < tn_2048_grid_count_cells (&grid); cell++) {
    if (grid.cells[cell] != 0)
      continue;

    grid.cells[cell] = 1;
    sum += 0.9 * value_best_move (evaluate, root, &grid, depth - 1);
    grid.cells[cell] = 2;
    sum += 0.1 * value_best_move (evaluate, root, &grid, depth - 2);
    grid.cells[cell] = 0;
    n_empty++;
  }

  return sum / n_empty;
}

static void
assert_values (Evaluate evaluate,
               const Tn2048Grid *grid,
               int depth,
               const double values[TN_N_DIRECTIONS],
               double tolerance)
{
  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++) {
    double expected = value_move (evaluate, grid, *grid, direction, depth);

    g_assert_cmpfloat (fabs (values[direction] - expected), <=, tolerance * expected);
  }
}

/* Crowded, so that the plain search is quick and some lines of play die. */
static Tn2048Grid
make_grid (int size, int top_exponent, TnRandom *random)
{
  Tn2048Grid grid = { .size = size };

  for (int cell = 0; cell < size * size; cell++)
    grid.cells[cell] = 1 + tn_random_below (random, top_exponent);
  grid.cells[tn_random_below (random, size * size)] = 0;

  return grid;
}

static double
evaluate_bitboard (const Tn2048Grid *root, const Tn2048Grid *leaf)
{
  const TnNetwork *network = tn_network_get ();
  TnBitboard root_board;
  TnBitboard board;

  g_assert_true (tn_bitboard_from_grid (root, &root_board));
  g_assert_true (tn_bitboard_from_grid (leaf, &board));
  if (tn_network_judges (root_board))
    return tn_network_evaluate (network, tn_network_get_stage (network, root_board), board);

  return fmax (tn_bitboard_evaluate (tn_row_tables_get (), board), 1);
}

static void
test_fast_search (void)
{
  g_autoptr (TnFastSearch) search = tn_fast_search_new ();
  TnRandom random = tn_random_from_seed (1);

  for (int i = 0; i < 32; i++) {
    TnFastLimits limits = { .work = 1000000, .horizon = i % 4, .blunder = INFINITY };
    Tn2048Grid grid = make_grid (4, 10, &random);
    double values[TN_N_DIRECTIONS] = { 0 };
    TnBitboard board;

    g_assert_true (tn_bitboard_from_grid (&grid, &board));
    tn_fast_search_run (search, board, &limits, NULL, values);
    assert_values (evaluate_bitboard, &grid, limits.horizon, values, 1e-5);
  }
}

/* At a stake that no board reaches, only the moves themselves are expanded. */
static void
test_network_search_looks_a_move_ahead (void)
{
  g_autoptr (TnNetworkSearch) search = tn_network_search_new ();
  TnRandom random = tn_random_from_seed (3);

  for (int i = 0; i < 32; i++) {
    TnNetworkLimits limits = { .least_stake = 2, .most_boards = 1000 };
    Tn2048Grid grid = make_grid (4, 10, &random);
    double values[TN_N_DIRECTIONS] = { 0 };
    TnBitboard board;

    grid.cells[i % 16] = 14;
    g_assert_true (tn_bitboard_from_grid (&grid, &board));
    tn_network_search_run (search, board, &limits, NULL, values);
    assert_values (evaluate_bitboard, &grid, 0, values, 1e-5);
  }
}

/* Every line from here is lost within a few moves, which only a search can see. */
static void
test_network_search_follows_a_line_to_its_end (void)
{
  g_autoptr (TnNetworkSearch) search = tn_network_search_new ();
  Tn2048Grid grid = tn_test_grid ("16384,8192,4096,2048,128,256,512,1024,64,32,256,128,2,2,64,32");
  TnNetworkLimits limits = { .least_stake = 1e-9F, .most_boards = 1000 };
  double values[TN_N_DIRECTIONS];
  TnBitboard board;

  g_assert_true (tn_bitboard_from_grid (&grid, &board));
  g_assert_cmpfloat (value_best_move (evaluate_bitboard, &grid, &grid, 0), >, 0);
  tn_network_search_run (search, board, &limits, NULL, values);
  assert_values (evaluate_bitboard, &grid, 40, values, 0);
}

static void
check_general_search (const Tn2048Grid *grid, int horizon)
{
  TnGeneralLimits limits = { .work = G_MAXINT, .horizon = horizon, .most_cells = TN_2048_MAX_CELLS };
  double values[TN_N_DIRECTIONS] = { 0 };

  tn_general_search_run_within (grid, &limits, NULL, values);
  assert_values (tn_general_search_evaluate, grid, horizon, values, 1e-9);
}

static void
test_general_search (void)
{
  TnRandom random = tn_random_from_seed (2);

  for (int i = 0; i < 8; i++) {
    Tn2048Grid grid = make_grid (3, 8, &random);

    check_general_search (&grid, i % 4);
  }

  for (int size = 4; size <= TN_2048_MAX_SIZE; size++) {
    Tn2048Grid grid = make_grid (size, TN_2048_MAX_EXPONENT, &random);

    check_general_search (&grid, size < 7 ? 1 : 0);
  }
}

static void
test_any_living_board_is_worth_something (void)
{
  Tn2048Grid tidy = tn_2048_grid_new_game (TN_2048_MAX_SIZE, 1);
  Tn2048Grid worst = { .size = TN_2048_MAX_SIZE };

  for (int cell = 0; cell < TN_2048_MAX_CELLS; cell++)
    worst.cells[cell] = (cell + cell / TN_2048_MAX_SIZE) % 2 * TN_2048_MAX_EXPONENT;

  g_assert_cmpfloat (tn_general_search_evaluate (&tidy, &worst), >, 0);
  g_assert_cmpfloat (tn_general_search_evaluate (&tidy, &worst), <,
                     tn_general_search_evaluate (&tidy, &tidy));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/2048/search-values/fast-search", test_fast_search);
  g_test_add_func ("/2048/search-values/network-search-looks-a-move-ahead",
                   test_network_search_looks_a_move_ahead);
  g_test_add_func ("/2048/search-values/network-search-follows-a-line-to-its-end",
                   test_network_search_follows_a_line_to_its_end);
  g_test_add_func ("/2048/search-values/general-search", test_general_search);
  g_test_add_func ("/2048/search-values/any-living-board-is-worth-something",
                   test_any_living_board_is_worth_something);

  return g_test_run ();
}
