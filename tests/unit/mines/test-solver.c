/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>

#include "mines/solver/tn-dilemma.h"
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

static guint
get_covered (const TnMinesPosition *position)
{
  guint covered = 0;

  for (int cell = 0; cell < tn_mines_setup_count_cells (&position->setup); cell++)
    covered |= (guint) !tn_face_is_open (position->faces[cell]) << cell;

  return covered;
}

/* Each has a bit for each mine. */
static GArray *
list_layouts (const TnMinesPosition *position)
{
  GArray *layouts = g_array_new (FALSE, FALSE, sizeof (guint));
  guint covered = get_covered (position);

  for (guint layout = covered; layout != 0; layout = (layout - 1) & covered)
    if (__builtin_popcount (layout) == position->setup.n_mines && fits (position, layout))
      g_array_append_val (layouts, layout);

  return layouts;
}

static void
assert_equals_brute_force (const TnMinesPosition *position)
{
  g_autoptr (TnMinesOdds) odds = tn_mines_solve (position, NULL);
  g_autoptr (GArray) layouts = list_layouts (position);
  int n_cells = tn_mines_setup_count_cells (&position->setup);
  int n_with_mine[32] = { 0 };
  int n_layouts = (int) layouts->len;
  guint covered = get_covered (position);

  for (int i = 0; i < n_layouts; i++)
    for (int cell = 0; cell < n_cells; cell++)
      n_with_mine[cell] += (int) (g_array_index (layouts, guint, i) >> cell & 1);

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
test_start (void)
{
  static const struct {
    TnMinesSetup setup;
    int cell;
  } cases[] = { { { 30, 16, 99, TN_BOARD_CLASSIC }, 0 },
                { { 30, 16, 99, TN_BOARD_OPENING }, 3 * 30 + 3 },
                { { 9, 9, 10, TN_BOARD_OPENING }, 2 * 9 + 2 },
                { { 4, 1, 1, TN_BOARD_OPENING }, 1 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (TnMinesPosition) position = tn_mines_position_new (&cases[i].setup, NULL);
    g_autoptr (TnMinesOdds) odds = tn_mines_solve (position, NULL);

    g_assert_cmpint (tn_mines_choose_move (position, odds), ==, cases[i].cell);
  }
}

static int count_wins_by_brute_force (const TnMinesSetup *setup, const GArray *layouts, guint covered);

static int
count_wins_after (const TnMinesSetup *setup, const GArray *layouts, guint covered, int cell)
{
  guint around = 0;
  int n_wins = 0;

  for (guint left = covered; left != 0; left &= left - 1)
    if (tn_mines_setup_get_distance (setup, cell, __builtin_ctz (left)) == 1)
      around |= left & -left;

  for (int number = 0; number <= setup->n_mines; number++) {
    g_autoptr (GArray) left = g_array_new (FALSE, FALSE, sizeof (guint));

    for (guint i = 0; i < layouts->len; i++) {
      guint layout = g_array_index (layouts, guint, i);

      if (!(layout >> cell & 1) && __builtin_popcount (layout & around) == number)
        g_array_append_val (left, layout);
    }
    n_wins += count_wins_by_brute_force (setup, left, covered & ~(1U << cell));
  }

  return n_wins;
}

/* Tries every guess, but opens a safe cell first. */
static int
count_wins_by_brute_force (const TnMinesSetup *setup, const GArray *layouts, guint covered)
{
  guint safe = covered;
  int best = 0;

  if (layouts->len <= 1)
    return (int) layouts->len;

  for (guint i = 0; i < layouts->len; i++)
    safe &= ~g_array_index (layouts, guint, i);
  if (safe != 0)
    return count_wins_after (setup, layouts, covered, __builtin_ctz (safe));

  for (guint untried = covered; untried != 0; untried &= untried - 1) {
    int n_wins = count_wins_after (setup, layouts, covered, __builtin_ctz (untried));

    best = MAX (best, n_wins);
  }

  return best;
}

/* Returns whether the advice passes over the safest cells. Hints then say that it wins more often. */
static gboolean
assert_advice_is_best (const TnMinesPosition *position, const TnMinesOdds *odds)
{
  const TnMinesSetup *setup = &position->setup;
  g_autoptr (GArray) layouts = list_layouts (position);
  guint covered = get_covered (position);
  TnChoiceReason reason;
  int move = tn_mines_choose_move_with_reason (position, odds, &reason);
  double least = 1;
  int n_wins;

  if (move == TN_NO_CELL || layouts->len > 40)
    return FALSE;

  n_wins = count_wins_after (setup, layouts, covered, move);
  g_assert_cmpint (n_wins, ==, count_wins_by_brute_force (setup, layouts, covered));

  for (guint left = covered; left != 0; left &= left - 1)
    least = MIN (least, odds->chances[__builtin_ctz (left)]);
  if (reason != TN_CHOSEN_BY_ENDGAME || odds->chances[move] < least + 1e-9)
    return FALSE;

  for (guint left = covered; left != 0; left &= left - 1)
    if (odds->chances[__builtin_ctz (left)] < least + 1e-9)
      g_assert_cmpint (count_wins_after (setup, layouts, covered, __builtin_ctz (left)), <, n_wins);

  return TRUE;
}

static void
test_endgames_equal_brute_force (void)
{
  TnRandom random = tn_random_from_seed (3);
  int n_riskier = 0;

  for (int i = 0; i < 1500; i++) {
    TnMinesSetup setup = { i % 2 == 0 ? 4 : 7, i % 2 == 0 ? 4 : 2, 4 + tn_random_below (&random, 2) };
    g_autofree guint8 *mines = NULL;
    g_autoptr (TnMinesPosition) position = make_position (&setup, 45, &random, &mines);
    g_autoptr (TnMinesOdds) odds = tn_mines_solve (position, NULL);

    if (odds->n_safe == 0)
      n_riskier += assert_advice_is_best (position, odds);
  }

  g_assert_cmpint (n_riskier, >, 5);
}

/* Three mines lie anyhow in two rows of three, which makes 20 layouts. */
static void
test_foresight (void)
{
  static const int all[] = { 0, 1, 2, 3, 4, 5 };
  static const double chances[] = { 0.5, 0.5, 0.5, 0.5, 0.5, 0.5 };
  static const guint8 is_wanted[6] = { TRUE, TRUE };
  TnMinesSetup setup = { 3, 2, 3 };
  g_autoptr (GArray) clues = g_array_new (FALSE, FALSE, sizeof (TnClue));
  g_autoptr (GArray) cells = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (int)), all, 6);
  g_autoptr (TnLayoutCounter) counter = tn_layout_counter_new (6);
  TnDilemma dilemma = { &setup, chances, clues, cells, 0, setup.n_mines, counter, log (20) };
  g_autofree double *coin_tosses = tn_dilemma_foresee_coin_tosses (&dilemma, is_wanted);

  /* A pair in a row is a 50/50 in 2 layouts, a column in 12, and a square in 4. A corner is in one of each,
   * and witnesses two pairs. A middle cell is in two pairs, a column and two squares. */
  g_assert_cmpfloat_with_epsilon (coin_tosses[0], (3 * 2 + 12 + 4) / 20.0, 1e-9);
  g_assert_cmpfloat_with_epsilon (coin_tosses[1], (2 * 2 + 12 + 2 * 4) / 20.0, 1e-9);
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
  g_test_add_func ("/solver/start", test_start);
  g_test_add_func ("/solver/endgames-equal-brute-force", test_endgames_equal_brute_force);
  g_test_add_func ("/solver/foresight", test_foresight);
  g_test_add_func ("/solver/advice-wins-most-beginner-games", test_advice_wins_most_beginner_games);

  return g_test_run ();
}
