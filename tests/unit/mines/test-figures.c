/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>

#include "mines/tn-mines-figures.h"
#include "mines/tn-mines-generator.h"
#include "support/tn-test-mines.h"

#define N_BOARDS 2500

typedef struct {
  TnMinesSetup setup;
  int start_xy; /* The first cell's column, and its row. */
  double mean_bbbv;
  double bbbv_deviation;
} Distribution;

static void
test_counts_openings_and_lone_cells (void)
{
  g_autoptr (TnMinefield) field = tn_test_minefield ("...*.*..");
  TnBoardFigures figures = tn_minefield_get_figures (field);

  g_assert_cmpint (figures.n_openings, ==, 2);
  g_assert_cmpint (figures.bbbv, ==, 3);

  /* A number on an opening's border solves nothing; the opening and the lone cell do. */
  tn_minefield_play (field, TN_MINES_REVEAL, 2, NULL);
  g_assert_cmpint (tn_minefield_get_figures (field).bbbv_solved, ==, 0);
  tn_minefield_play (field, TN_MINES_REVEAL, 0, NULL);
  tn_minefield_play (field, TN_MINES_REVEAL, 4, NULL);
  g_assert_cmpint (tn_minefield_get_figures (field).bbbv_solved, ==, 2);
}

static void
check_distribution (const Distribution *expected, TnRandom *random)
{
  const TnMinesSetup *setup = &expected->setup;
  int start = expected->start_xy * (setup->width + 1);
  double total = 0;

  for (int i = 0; i < N_BOARDS; i++) {
    g_autofree guint8 *mines = tn_mines_generate (setup, start, random);
    g_autoptr (TnMinefield) field = tn_minefield_new (setup);

    tn_minefield_lay (field, mines);
    total += tn_minefield_get_figures (field).bbbv;
  }

  /* Four standard errors. */
  g_assert_cmpfloat_with_epsilon (total / N_BOARDS, expected->mean_bbbv,
                                  4 * expected->bbbv_deviation / sqrt (N_BOARDS));
}

static void
test_mean_3bv_is_that_of_uniform_boards (void)
{
  /* From an independent simulation of a million boards each. */
  static const Distribution distributions[] = {
    { { 8, 8, 10, TN_BOARD_CLASSIC }, 0, 17.435, 5.491 },
    { { 8, 8, 10, TN_BOARD_OPENING }, 3, 15.263, 4.678 },
    { { 9, 9, 10, TN_BOARD_CLASSIC }, 0, 15.776, 5.129 },
    { { 9, 9, 10, TN_BOARD_OPENING }, 3, 14.790, 4.752 },
    { { 16, 16, 40, TN_BOARD_CLASSIC }, 0, 65.185, 11.702 },
    { { 16, 16, 40, TN_BOARD_OPENING }, 3, 63.806, 11.542 },
    { { 30, 16, 99, TN_BOARD_CLASSIC }, 0, 173.905, 19.436 },
    { { 30, 16, 99, TN_BOARD_OPENING }, 3, 171.294, 19.197 },
  };
  TnRandom random = tn_random_from_seed (1);

  for (gsize i = 0; i < G_N_ELEMENTS (distributions); i++)
    check_distribution (&distributions[i], &random);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/mines/figures/counts-openings-and-lone-cells", test_counts_openings_and_lone_cells);
  g_test_add_func ("/mines/figures/mean-3BV-is-that-of-uniform-boards",
                   test_mean_3bv_is_that_of_uniform_boards);

  return g_test_run ();
}
