/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>

#include "mines/no-guess/tn-no-guess-logic.h"
#include "mines/no-guess/tn-no-guess.h"
#include "mines/tn-mines-generator.h"
#include "support/tn-test-checker.h"

static guint8 *
generate (const TnMinesSetup *setup, int start, TnRandom *random)
{
  g_autoptr (GError) error = NULL;
  guint8 *mines = tn_no_guess_generate (setup, start, random, TN_NO_GUESS_PATIENCE, NULL, &error);
  int n_mines = 0;

  g_assert_no_error (error);
  for (int cell = 0; cell < tn_mines_setup_count_cells (setup); cell++) {
    n_mines += mines[cell];
    g_assert_false (mines[cell] && tn_mines_setup_get_distance (setup, cell, start) <= 1);
  }
  g_assert_cmpint (n_mines, ==, setup->n_mines);
  return mines;
}

static void
test_checker_finishes_every_board (void)
{
  /* Width, height, mines, and how many boards. */
  static const int cases[][4] = {
    { 6, 6, 10, 80 },   { 9, 9, 10, 40 },   { 16, 16, 40, 16 }, { 30, 16, 99, 12 },
    { 50, 50, 500, 4 }, { 30, 16, 170, 8 }, { 9, 9, 35, 16 },   { 4, 60, 60, 8 },
    { 9, 9, 72, 4 },    { 8, 1, 1, 4 },     { 5, 5, 0, 4 },
  };
  TnRandom random = tn_random_from_seed (1);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    TnMinesSetup setup = { cases[i][0], cases[i][1], cases[i][2], TN_BOARD_NO_GUESS };
    int edge = setup.width / 2;
    int starts[] = { 0, edge, setup.height / 2 * setup.width + edge, setup.width * setup.height - 1 };

    for (int board = 0; board < cases[i][3]; board++) {
      g_autofree guint8 *mines = generate (&setup, starts[board % 4], &random);

      g_assert_true (tn_test_needs_no_guess (&setup, mines, starts[board % 4]));
    }
  }
}

/* Refusing a board that qualifies would bias the draw as surely as accepting one that does not. */
static void
test_logic_agrees_with_checker (void)
{
  const TnMinesSetup setup = { 7, 6, 9, TN_BOARD_OPENING };
  g_autoptr (TnLogic) logic = tn_logic_new (&setup, 16);
  TnRandom random = tn_random_from_seed (2);
  int n_finished = 0;

  for (int board = 0; board < 400; board++) {
    g_autofree guint8 *mines = tn_mines_generate (&setup, 16, &random);
    gboolean expected = tn_test_needs_no_guess (&setup, mines, 16);

    for (int cell = 0; cell < tn_mines_setup_count_cells (&setup); cell++)
      logic->mines[tn_logic_get_spot (logic, cell)] = mines[cell];
    tn_logic_restart (logic);
    g_assert_cmpint (tn_logic_play_fully (logic), ==, expected);
    n_finished += expected;
  }

  g_assert_cmpint (n_finished, >, 40);
  g_assert_cmpint (n_finished, <, 360);
}

static gboolean
qualifies (const TnMinesSetup *setup, guint bits)
{
  const guint opening = 0x33;
  guint8 mines[16];

  for (int cell = 0; cell < 16; cell++)
    mines[cell] = bits >> cell & 1;

  return __builtin_popcount (bits) == setup->n_mines && (bits & opening) == 0 &&
         tn_test_needs_no_guess (setup, mines, 0);
}

static void
test_draws_uniformly (void)
{
  const TnMinesSetup setup = { 4, 4, 3, TN_BOARD_NO_GUESS };
  const int n_draws = 20000;
  g_autofree int *counts = g_new0 (int, 1 << 16);
  TnRandom random = tn_random_from_seed (3);
  double squares = 0;
  int n_layouts = 0;

  for (int i = 0; i < n_draws; i++) {
    g_autofree guint8 *mines = generate (&setup, 0, &random);
    int bits = 0;

    for (int cell = 0; cell < 16; cell++)
      bits |= mines[cell] << cell;
    counts[bits]++;
  }

  for (int bits = 0; bits < 1 << 16; bits++) {
    g_assert_cmpint (counts[bits] > 0, ==, qualifies (&setup, bits));
    n_layouts += counts[bits] > 0;
    squares += (double) counts[bits] * counts[bits];
  }

  /* Chi-squared, within four standard deviations of its mean. */
  g_assert_cmpfloat (squares * n_layouts / n_draws - n_draws, <, n_layouts + 4 * sqrt (2.0 * n_layouts));
}

#define SIDE 40
#define N_BOARDS 150

typedef struct {
  double rows[SIDE];
  double columns[SIDE];
  double rings[SIDE];
  double crowded; /* Cells with six or more mines around them. */
} Census;

static void
add_board (Census *census, const TnMinesSetup *setup, const guint8 *mines)
{
  for (int cell = 0; cell < SIDE * SIDE; cell++) {
    int neighbours[8];
    int number = 0;

    for (int i = tn_mines_setup_get_neighbours (setup, cell, neighbours); i-- > 0;)
      number += mines[neighbours[i]];
    census->rows[cell / SIDE] += mines[cell];
    census->columns[cell % SIDE] += mines[cell];
    census->rings[tn_mines_setup_get_distance (setup, cell, 0)] += mines[cell];
    census->crowded += number >= 6;
  }
}

/* A tenth, on top of what chance explains. */
static void
assert_alike (double found, double uniform)
{
  g_assert_cmpfloat (fabs (found - uniform), <=, uniform / 10 + 4 * sqrt (uniform));
}

static void
test_repairs_leave_no_seams_or_piles (void)
{
  const TnMinesSetup setup = { SIDE, SIDE, 480, TN_BOARD_NO_GUESS };
  const TnMinesSetup ordinary = { SIDE, SIDE, 480, TN_BOARD_OPENING };
  TnRandom random = tn_random_from_seed (4);
  Census found = { 0 };
  Census uniform = { 0 };

  for (int i = 0; i < N_BOARDS; i++) {
    g_autofree guint8 *mines = generate (&setup, 0, &random);
    g_autofree guint8 *any = tn_mines_generate (&ordinary, 0, &random);

    add_board (&found, &setup, mines);
    add_board (&uniform, &setup, any);
  }

  for (int i = 0; i < SIDE; i++) {
    assert_alike (found.rows[i], uniform.rows[i]);
    assert_alike (found.columns[i], uniform.columns[i]);
    assert_alike (found.rings[i], uniform.rings[i]);
  }
  assert_alike (found.crowded, uniform.crowded);
}

static void
assert_fails (TnMinesSetup setup, int start, GCancellable *cancellable, GQuark domain, int code)
{
  g_autoptr (GError) error = NULL;
  TnRandom random = tn_random_from_seed (5);

  g_assert_null (tn_no_guess_generate (&setup, start, &random, TN_NO_GUESS_MOMENT, cancellable, &error));
  g_assert_error (error, domain, code);
}

static void
test_says_why_it_failed (void)
{
  const TnMinesSetup dense = { 100, 100, 7000, TN_BOARD_NO_GUESS };
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();

  /* No room for an opening; and a mine in one of two cells that every number sees alike. */
  assert_fails ((TnMinesSetup) { 9, 9, 73, TN_BOARD_NO_GUESS }, 40, NULL, TN_NO_GUESS_ERROR,
                TN_NO_GUESS_ERROR_IMPOSSIBLE);
  assert_fails ((TnMinesSetup) { 3, 2, 1, TN_BOARD_NO_GUESS }, 0, NULL, TN_NO_GUESS_ERROR,
                TN_NO_GUESS_ERROR_IMPOSSIBLE);
  assert_fails (dense, 0, NULL, TN_NO_GUESS_ERROR, TN_NO_GUESS_ERROR_NOT_FOUND);

  g_cancellable_cancel (cancelled);
  assert_fails (dense, 0, cancelled, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_effort_does_not_change_the_board (void)
{
  const TnMinesSetup setup = { 12, 12, 55, TN_BOARD_NO_GUESS };

  for (int seed = 0; seed < 10; seed++) {
    TnRandom random = tn_random_from_seed (seed);
    g_autofree guint8 *patient = generate (&setup, 0, &random);
    g_autofree guint8 *hurried = NULL;

    for (gint64 effort = 1; hurried == NULL; effort *= 2) {
      random = tn_random_from_seed (seed);
      hurried = tn_no_guess_generate (&setup, 0, &random, effort, NULL, NULL);
    }
    g_assert_cmpmem (hurried, 144, patient, 144);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/mines/no-guess/checker-finishes-every-board", test_checker_finishes_every_board);
  g_test_add_func ("/mines/no-guess/logic-agrees-with-checker", test_logic_agrees_with_checker);
  g_test_add_func ("/mines/no-guess/draws-uniformly", test_draws_uniformly);
  g_test_add_func ("/mines/no-guess/repairs-leave-no-seams-or-piles", test_repairs_leave_no_seams_or_piles);
  g_test_add_func ("/mines/no-guess/says-why-it-failed", test_says_why_it_failed);
  g_test_add_func ("/mines/no-guess/effort-does-not-change-the-board", test_effort_does_not_change_the_board);

  return g_test_run ();
}
