/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>

#include "mines/solver/tn-mines-guess.h"
#include "mines/tn-mines-generator.h"
#include "support/tn-test.h"

/* A random layout with a share of its safe cells open, wherever they fall. */
static TnMinesPosition *
make_position (const TnMinesSetup *setup, int percent_open, TnRandom *random, guint8 **mines)
{
  g_autoptr (TnMinefield) field = tn_minefield_new (setup);
  TnMinesPosition *position = tn_mines_position_new (setup, NULL);

  *mines = tn_mines_generate (setup, 0, random);
  tn_minefield_lay (field, *mines);
  for (int cell = 0; cell < tn_mines_setup_count_cells (setup); cell++) {
    if (!(*mines)[cell] && tn_random_below (random, 100) < percent_open)
      position->faces[cell] = field->contents[cell];
    else if (tn_random_below (random, 8) == 0)
      position->faces[cell] = TN_FACE_FLAG;
  }

  return position;
}

static gboolean
fits (const TnMinesPosition *position, guint layout)
{
  for (int cell = 0; cell < tn_mines_setup_count_cells (&position->setup); cell++) {
    int neighbours[8];
    int n_neighbours;
    guint n_mines = 0;

    if (!tn_face_is_open (position->faces[cell]))
      continue;

    n_neighbours = tn_mines_setup_get_neighbours (&position->setup, cell, neighbours);
    for (int i = 0; i < n_neighbours; i++)
      n_mines += layout >> neighbours[i] & 1;
    if (n_mines != position->faces[cell])
      return FALSE;
  }

  return TRUE;
}

static void
assert_equals_brute_force (const TnMinesPosition *position)
{
  g_autoptr (TnMinesOdds) odds = tn_mines_solve (position, NULL);
  int n_cells = tn_mines_setup_count_cells (&position->setup);
  int n_with_mine[32] = { 0 };
  int n_layouts = 0;
  guint covered = 0;

  for (int cell = 0; cell < n_cells; cell++)
    covered |= (guint) !tn_face_is_open (position->faces[cell]) << cell;

  for (guint layout = covered; layout != 0; layout = (layout - 1) & covered) {
    if (__builtin_popcount (layout) != position->setup.n_mines || !fits (position, layout))
      continue;

    n_layouts++;
    for (int cell = 0; cell < n_cells; cell++)
      n_with_mine[cell] += (int) (layout >> cell & 1);
  }

  g_assert_cmpint (odds == NULL, ==, n_layouts == 0);
  for (int cell = 0; cell < n_cells && odds != NULL; cell++) {
    if (!(covered >> cell & 1))
      continue;

    g_assert_cmpfloat_with_epsilon (odds->chances[cell], (double) n_with_mine[cell] / n_layouts, 1e-10);
    g_assert_cmpint (odds->chances[cell] == 0, ==, n_with_mine[cell] == 0);
    g_assert_cmpint (odds->chances[cell] == 1, ==, n_with_mine[cell] == n_layouts);
    g_assert_false (odds->approximate);
  }
}

static void
test_chances_equal_brute_force (void)
{
  TnRandom random = tn_random_from_seed (1);

  for (int i = 0; i < 4000; i++) {
    static const int sizes[][2] = { { 4, 4 }, { 5, 4 }, { 7, 3 }, { 10, 2 }, { 16, 1 } };
    TnMinesSetup setup = { sizes[i % 5][0], sizes[i % 5][1], 1 + tn_random_below (&random, 7) };
    g_autofree guint8 *mines = NULL;
    g_autoptr (TnMinesPosition) position =
        make_position (&setup, 25 + tn_random_below (&random, 50), &random, &mines);

    /* Some positions are spoilt, and most of those are then contradictory. */
    if (i % 7 == 0)
      position->faces[tn_random_below (&random, 16)] = tn_random_below (&random, 4);
    assert_equals_brute_force (position);
  }
}

/* Returns whether the odds were approximate. */
static gboolean
assert_sound (const TnMinesPosition *position, const guint8 *mines)
{
  g_autoptr (TnMinesOdds) odds = tn_mines_solve (position, NULL);
  double expected_mines = 0;

  for (int cell = 0; cell < tn_mines_setup_count_cells (&position->setup); cell++) {
    if (tn_face_is_open (position->faces[cell]))
      continue;

    g_assert_true (odds->chances[cell] >= 0 && odds->chances[cell] <= 1);
    g_assert_cmpfloat (odds->chances[cell], !=, !mines[cell]);
    expected_mines += odds->chances[cell];
  }

  g_assert_cmpfloat_with_epsilon (expected_mines, position->setup.n_mines, odds->approximate ? 20 : 1e-5);
  return odds->approximate;
}

static void
test_huge_boards (void)
{
  static const struct {
    int n_mines;
    int percent_open;
    gboolean approximate;
  } cases[] = { { 1, 0, FALSE },     { 65000, 0, FALSE },  { 32000, 3, FALSE },
                { 13000, 5, FALSE }, { 13000, 80, FALSE }, { 20000, 35, TRUE } };
  TnRandom random = tn_random_from_seed (2);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    TnMinesSetup setup = { 255, 255, cases[i].n_mines };
    g_autofree guint8 *mines = NULL;
    g_autoptr (TnMinesPosition) position = make_position (&setup, cases[i].percent_open, &random, &mines);

    g_assert_cmpint (assert_sound (position, mines), ==, cases[i].approximate);
  }
}

/* A digit is open, and anything else is covered. */
static int
choose_move (int width, int n_mines, const char *picture)
{
  TnMinesSetup setup = { width, (int) strlen (picture) / width, n_mines };
  g_autoptr (TnMinesPosition) position = tn_mines_position_new (&setup, NULL);
  g_autoptr (TnMinesOdds) odds = NULL;

  for (int cell = 0; picture[cell] != '\0'; cell++)
    if (g_ascii_isdigit (picture[cell]))
      position->faces[cell] = picture[cell] - '0';

  odds = tn_mines_solve (position, NULL);
  return tn_mines_choose_move (position, odds);
}

static void
test_moves (void)
{
  g_assert_cmpint (choose_move (3, 1, "1##"), ==, 2);
  g_assert_cmpint (choose_move (2, 1, "1#"), ==, TN_NO_CELL);

  /* The 50/50 at the left is taken at once, though the cells at the right are far safer. */
  g_assert_cmpint (choose_move (14, 6,
                                "#3#4##########"
                                "#3#4##########") %
                       14,
                   ==, 0);
}

static void
test_advice_wins_most_beginner_games (void)
{
  TnMinesSetup setup = tn_mines_setup_for_difficulty (TN_DIFFICULTY_BEGINNER, TN_BOARD_CLASSIC);
  int n_won = 0;

  for (int seed = 0; seed < 300; seed++) {
    TnRandom random = tn_random_from_seed (seed);
    g_autofree guint8 *mines = tn_mines_generate (&setup, 0, &random);
    g_autoptr (TnMinefield) field = tn_minefield_new (&setup);
    TnMinesPosition position = { setup, field->faces };

    tn_minefield_lay (field, mines);
    tn_minefield_play (field, TN_MINES_REVEAL, 0, NULL);
    while (!tn_minefield_is_over (field)) {
      g_autoptr (TnMinesOdds) odds = tn_mines_solve (&position, NULL);

      g_assert_true (
          tn_minefield_play (field, TN_MINES_REVEAL, tn_mines_choose_move (&position, odds), NULL));
      g_assert_false (field->state == TN_MINES_LOST && odds->n_safe > 0);
    }
    n_won += field->state == TN_MINES_WON;
  }

  g_assert_cmpint (n_won, >, 260);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/solver/chances-equal-brute-force", test_chances_equal_brute_force);
  g_test_add_func ("/solver/huge-boards", test_huge_boards);
  g_test_add_func ("/solver/moves", test_moves);
  g_test_add_func ("/solver/advice-wins-most-beginner-games", test_advice_wins_most_beginner_games);

  return g_test_run ();
}
