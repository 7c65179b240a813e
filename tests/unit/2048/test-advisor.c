/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "2048/advisor/tn-2048-advisor.h"
#include "support/tn-test-2048-play.h"
#include "support/tn-test-2048.h"

static Tn2048Advice
advise (const char *board, TnEffort effort)
{
  g_autoptr (Tn2048Advisor) advisor = tn_2048_advisor_new ();
  Tn2048Grid grid = tn_test_grid (board);
  Tn2048Advice advice;

  g_assert_true (tn_2048_advise (advisor, &grid, effort, NULL, &advice));
  return advice;
}

static Tn2048Grid
make_midgame (int size, guint64 seed)
{
  Tn2048Grid grid = tn_2048_grid_new_game (size, seed);

  tn_test_play_2048 (&grid, seed, size * size * size / 2, tn_test_choose_greedily, NULL);
  return grid;
}

static void
assert_sound (const Tn2048Grid *grid, const Tn2048Advice *advice)
{
  g_assert_cmpint (advice->best != TN_N_DIRECTIONS, ==, tn_2048_grid_can_move (grid));

  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++) {
    Tn2048Grid slid = *grid;
    Tn2048Slide slide;

    g_assert_cmpint (advice->moves[direction].grade != TN_GRADE_ILLEGAL, ==,
                     tn_2048_grid_slide (&slid, direction, &slide));
    g_assert_cmpint (advice->moves[direction].grade == TN_GRADE_BEST, ==, direction == advice->best);
    g_assert_cmpfloat (advice->moves[direction].cost, >=, 0);
    g_assert_cmpfloat (advice->moves[direction].cost, <=, 1);
  }
}

static void
assert_same (const Tn2048Advice *a, const Tn2048Advice *b)
{
  g_assert_cmpint (a->best, ==, b->best);
  for (int i = 0; i < TN_N_DIRECTIONS; i++)
    g_assert_cmpfloat (a->moves[i].cost, ==, b->moves[i].cost);
}

static void
test_is_always_legal (void)
{
  g_autoptr (Tn2048Advisor) advisor = tn_2048_advisor_new ();
  TnRandom random = tn_random_from_seed (1);

  for (int i = 0; i < 120; i++) {
    Tn2048Grid grid = { .size = TN_2048_MIN_SIZE + i % 6 };
    int top_exponent = i < 60 ? 8 : TN_2048_MAX_EXPONENT;
    Tn2048Advice advice;

    for (int cell = 0; cell < tn_2048_grid_count_cells (&grid); cell++)
      grid.cells[cell] = tn_random_below (&random, top_exponent + 1);

    g_assert_true (tn_2048_advise (advisor, &grid, TN_EFFORT_QUICK, NULL, &advice));
    assert_sound (&grid, &advice);
  }
}

static void
test_has_none_without_a_move (void)
{
  for (TnEffort effort = TN_EFFORT_QUICK; effort <= TN_EFFORT_DEEP; effort++) {
    g_assert_cmpint (advise ("2,4,2,4,2,4,2,4,2", effort).best, ==, TN_N_DIRECTIONS);
    g_assert_cmpint (advise ("2,4,2,4,4,2,4,2,2,4,2,4,4,2,4,2", effort).best, ==, TN_N_DIRECTIONS);
    g_assert_cmpint (advise ("0,0,0,0,0,0,0,0,0", effort).best, ==, TN_N_DIRECTIONS);
    g_assert_cmpint (advise ("0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0", effort).best, ==, TN_N_DIRECTIONS);
  }
}

static void
test_is_the_same_twice (void)
{
  g_autoptr (Tn2048Advisor) advisor = tn_2048_advisor_new ();

  for (int i = 0; i < 6; i++) {
    Tn2048Grid grid = make_midgame (3 + i / 2, 1);
    Tn2048Grid other = make_midgame (3 + i / 2, 2);
    Tn2048Advice first;
    Tn2048Advice second;

    tn_2048_advise (advisor, &grid, i % 2, NULL, &first);
    tn_2048_advise (advisor, &other, TN_EFFORT_QUICK, NULL, &second);
    tn_2048_advise (advisor, &grid, i % 2, NULL, &second);
    assert_sound (&grid, &first);
    assert_same (&first, &second);
  }
}

static void
test_knows_sudden_death (void)
{
  /* Right leaves the gap beside large tiles only. Down leaves it beside a 4 on the small board, and a 2 on
   * the other. */
  Tn2048Advice small = advise ("8,16,4,32,64,128,16,8,0", TN_EFFORT_DEEP);
  Tn2048Advice usual = advise ("8,16,8,2,16,8,16,32,8,16,8,64,32,64,128,0", TN_EFFORT_DEEP);

  g_assert_cmpfloat_with_epsilon (small.moves[TN_DIRECTION_DOWN].sudden_death, 0.9, 1e-9);
  g_assert_cmpfloat_with_epsilon (small.moves[TN_DIRECTION_RIGHT].sudden_death, 1, 1e-9);
  g_assert_cmpfloat_with_epsilon (usual.moves[TN_DIRECTION_DOWN].sudden_death, 0.1, 1e-9);
  g_assert_cmpfloat_with_epsilon (usual.moves[TN_DIRECTION_RIGHT].sudden_death, 1, 1e-9);
  g_assert_cmpfloat (usual.moves[TN_DIRECTION_RIGHT].cost, ==, 1);
  g_assert_cmpint (usual.best, ==, TN_DIRECTION_DOWN);
}

static void
test_avoids_a_certain_loss (void)
{
  /* Right ends the game. Down starts a chain of merges. */
  Tn2048Advice advice = advise ("16,32,16,64,16,32,128,64,0", TN_EFFORT_QUICK);

  g_assert_cmpint (advice.best, ==, TN_DIRECTION_DOWN);
  g_assert_cmpfloat (advice.moves[TN_DIRECTION_DOWN].sudden_death, ==, 0);
  g_assert_cmpfloat (advice.moves[TN_DIRECTION_RIGHT].cost, ==, 1);
  g_assert_cmpint (advice.moves[TN_DIRECTION_RIGHT].grade, ==, TN_GRADE_POOR);
}

static void
test_grades_lost_moves_by_sudden_death (void)
{
  /* Right ends the game at once. Down can put that off by a move. */
  Tn2048Advice advice = advise ("256,2048,4,32,64,128,512,1024,0", TN_EFFORT_DEEP);

  g_assert_cmpfloat (advice.outlook, ==, 0);
  g_assert_cmpint (advice.best, ==, TN_DIRECTION_DOWN);
  g_assert_cmpfloat (advice.moves[TN_DIRECTION_RIGHT].cost, ==, 1);
  g_assert_cmpint (advice.moves[TN_DIRECTION_RIGHT].grade, ==, TN_GRADE_POOR);
}

static void
test_is_sound_on_any_late_board (void)
{
  g_autoptr (Tn2048Advisor) advisor = tn_2048_advisor_new ();
  TnRandom random = tn_random_from_seed (2);

  for (int i = 0; i < 60; i++) {
    Tn2048Grid grid = { .size = 4 };
    Tn2048Advice advice;

    for (int cell = 0; cell < 16; cell++)
      grid.cells[cell] = tn_random_below (&random, 4 + i % 8);
    grid.cells[i % 16] = 13 + i / 20;

    g_assert_true (tn_2048_advise (advisor, &grid, i % 3, NULL, &advice));
    assert_sound (&grid, &advice);
    g_assert_cmpfloat (advice.worth, >=, 0);
    g_assert_cmpfloat (advice.worth, <=, 1);
  }
}

static void
test_keeps_a_late_board_in_order (void)
{
  Tn2048Advice advice = advise ("16384,8192,4096,2048,16,32,128,1024,8,4,2,0,2,0,0,0", TN_EFFORT_DEEP);

  g_assert_cmpint (advice.best, ==, TN_DIRECTION_RIGHT);
  g_assert_cmpint (advice.moves[TN_DIRECTION_DOWN].grade, ==, TN_GRADE_POOR);
}

/* Even perfect play can lose from here, so it has several tries. */
static void
test_makes_32768 (void)
{
  g_autoptr (Tn2048Advisor) advisor = tn_2048_advisor_new ();
  int n_made = 0;

  for (guint64 seed = 0; seed < 6; seed++) {
    Tn2048Grid grid = tn_test_grid ("16384,8192,4096,2048,128,256,512,1024,64,16,4,2,4,2,0,0");

    tn_test_play_2048 (&grid, seed, 60, tn_test_choose_quickly, advisor);
    n_made += tn_2048_grid_get_top_exponent (&grid) == 15;
  }

  g_assert_cmpint (n_made, >=, 3);
}

static void
test_merges_two_32768s (void)
{
  g_autoptr (Tn2048Advisor) advisor = tn_2048_advisor_new ();
  Tn2048Grid grid = tn_test_grid ("32768,32768,8,4,2,4,16,2,4,2,4,8,2,4,2,4");

  tn_test_play_2048 (&grid, 1, 100, tn_test_choose_quickly, advisor);
  g_assert_cmpint (tn_2048_grid_get_top_exponent (&grid), ==, 16);
  g_assert_true (tn_2048_grid_can_move (&grid));
}

static int n_polls;
static int n_polls_allowed;

/* This stands in for GIO's, so that a search is cancelled at a known point of its work. */
gboolean
g_cancellable_is_cancelled (GCancellable *cancellable)
{
  return cancellable != NULL && ++n_polls > n_polls_allowed;
}

/* Polls come at steady steps of work, so their number shows how far a search went. */
static int
count_polls (Tn2048Advisor *advisor, const Tn2048Grid *grid, int n_allowed, Tn2048Advice *advice)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  gboolean is_finished;

  n_polls = 0;
  n_polls_allowed = n_allowed;
  is_finished = tn_2048_advise (advisor, grid, TN_EFFORT_DEEP, cancellable, advice);
  g_assert_cmpint (is_finished, ==, n_polls <= n_allowed);
  return n_polls;
}

static void
test_can_be_cancelled (void)
{
  g_autoptr (Tn2048Advisor) advisor = tn_2048_advisor_new ();
  const Tn2048Grid grids[] = {
    tn_test_grid ("2048,1024,512,256,16,32,64,128,4,2,0,0,2,0,0,0"),
    tn_test_grid ("16384,8192,4096,2048,16,32,512,1024,4,2,0,0,2,0,0,0"),
    make_midgame (5, 1),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (grids); i++) {
    Tn2048Advice before;
    Tn2048Advice after;

    g_assert_cmpint (count_polls (advisor, &grids[i], G_MAXINT, &before), >, 8);
    g_assert_cmpint (count_polls (advisor, &grids[i], 2, &after), <=, 5);

    count_polls (advisor, &grids[i], G_MAXINT, &after);
    assert_same (&before, &after);
  }
}

static void
assert_beats_greed (Tn2048Grid start, int most_moves)
{
  g_autoptr (Tn2048Advisor) advisor = tn_2048_advisor_new ();
  Tn2048Grid grid = start;
  gint64 greedy = tn_test_play_2048 (&grid, 1, most_moves, tn_test_choose_greedily, NULL);

  g_assert_cmpint (tn_test_play_2048 (&start, 1, most_moves, tn_test_choose_quickly, advisor), >, 2 * greedy);
}

/* The larger boards start with too little room for greed to last. */
static void
test_beats_a_greedy_player (void)
{
  assert_beats_greed (tn_2048_grid_new_game (3, 1), 150);

  for (int size = 4; size <= 6; size++) {
    Tn2048Grid grid = { .size = size };
    int n_tiles = size * size - 12;

    for (int i = 0; i < n_tiles; i++)
      grid.cells[i / size * size + (i / size % 2 == 0 ? i % size : size - 1 - i % size)] = 9 + n_tiles - i;
    assert_beats_greed (grid, 250);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/2048/advisor/is-always-legal", test_is_always_legal);
  g_test_add_func ("/2048/advisor/has-none-without-a-move", test_has_none_without_a_move);
  g_test_add_func ("/2048/advisor/is-the-same-twice", test_is_the_same_twice);
  g_test_add_func ("/2048/advisor/knows-sudden-death", test_knows_sudden_death);
  g_test_add_func ("/2048/advisor/avoids-a-certain-loss", test_avoids_a_certain_loss);
  g_test_add_func ("/2048/advisor/grades-lost-moves-by-sudden-death", test_grades_lost_moves_by_sudden_death);
  g_test_add_func ("/2048/advisor/is-sound-on-any-late-board", test_is_sound_on_any_late_board);
  g_test_add_func ("/2048/advisor/keeps-a-late-board-in-order", test_keeps_a_late_board_in_order);
  g_test_add_func ("/2048/advisor/makes-32768", test_makes_32768);
  g_test_add_func ("/2048/advisor/merges-two-32768s", test_merges_two_32768s);
  g_test_add_func ("/2048/advisor/can-be-cancelled", test_can_be_cancelled);
  g_test_add_func ("/2048/advisor/beats-a-greedy-player", test_beats_a_greedy_player);

  return g_test_run ();
}
