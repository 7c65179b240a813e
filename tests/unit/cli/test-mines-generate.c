/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "formats/mines/tn-mine-text.h"
#include "mines/tn-mines-game.h"
#include "support/tn-test-cli.h"

static char *
generate (const char *arguments)
{
  g_autofree char *command = g_strconcat ("mines generate ", arguments, NULL);
  g_auto (TnTestRun) run = tn_test_cli_run (command, NULL);

  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpint (run.status, ==, 0);
  return g_steal_pointer (&run.out);
}

static void
assert_prints (const char *arguments, const char *expected)
{
  g_autofree char *boards = generate (arguments);

  g_assert_cmpstr (boards, ==, expected);
}

static void
assert_matches_game (const char *arguments, TnBoardKind kind, guint64 seed, int x, int y)
{
  TnMinesSetup setup = tn_mines_setup_for_difficulty (TN_DIFFICULTY_EXPERT, kind);
  g_autoptr (TnMinesGame) game = tn_mines_game_new (&setup, seed);
  g_autoptr (GString) board = g_string_new (NULL);

  tn_mines_game_play (game, TN_MINES_REVEAL, y * setup.width + x);
  tn_mine_text_print_board (&setup, tn_mines_game_get_record (game)->mines, board);
  assert_prints (arguments, board->str);
}

/* Each of these set-ups allows just one layout. */
static void
test_prints_mine_text (void)
{
  assert_prints ("4x3/8 --start=3,0", "4x3x8\nMMHH\nMMHH\nMMMM\n");
  assert_prints ("3x2/5 --kind=classic --start=0,1 --count=2", "3x2x5\nMMM\nHMM\n3x2x5\nMMM\nHMM\n");
  assert_prints ("1x1/0", "1x1x0\nH\n");
}

static void
test_seed_gives_the_board_of_the_app (void)
{
  assert_matches_game ("30x16/99 --seed=010", TN_BOARD_OPENING, 10, 15, 8);
  assert_matches_game ("--seed 0 --kind opening --start 29,15 30x16/99", TN_BOARD_OPENING, 0, 29, 15);
  assert_matches_game ("30x16/99 --seed=18446744073709551615 --kind=classic --start=7,2", TN_BOARD_CLASSIC,
                       G_MAXUINT64, 7, 2);
  assert_matches_game ("30x16/99 --seed=3 --kind=no-guess --start=12,9", TN_BOARD_NO_GUESS, 3, 12, 9);
}

static void
test_says_when_every_board_needs_a_guess (void)
{
  g_auto (TnTestRun) run = tn_test_cli_run ("mines generate 9x9/73 --kind=no-guess", NULL);

  tn_test_assert_failed (&run, 1, "without guessing");
  g_assert_cmpstr (run.out, ==, "");
}

static void
test_grades (void)
{
  g_autofree char *easy = generate ("9x9/10 --seed=1 --kind=no-guess --logic=easy");
  g_autofree char *hard = generate ("9x9/10 --seed=1 --kind=no-guess --logic=hard");
  g_auto (TnTestRun) run = tn_test_cli_run ("mines generate 4x4/0 --kind=no-guess --logic=hard", NULL);

  g_assert_cmpstr (easy, !=, hard);
  tn_test_assert_failed (&run, 1, "No board of that grade");
}

static void
test_count_goes_on_to_other_boards (void)
{
  g_autofree char *one = generate ("9x9/10 --seed=1");
  g_autofree char *two = generate ("9x9/10 --seed=1 --count=2");

  g_assert_true (g_str_has_prefix (two, one));
  g_assert_cmpuint (strlen (two), ==, 2 * strlen (one));
  g_assert_cmpstr (two + strlen (one), !=, one);
}

static void
test_no_seed_gives_another_board_each_time (void)
{
  g_autofree char *first = generate ("30x16/99");
  g_autofree char *second = generate ("30x16/99");

  g_assert_cmpstr (first, !=, second);
}

static void
test_refuses_bad_arguments (void)
{
  static const char *const cases[][2] = {
    { "9x9", "WxH/MINES" },
    { "9x9/10x", "WxH/MINES" },
    { "4294967305x9/10", "WxH/MINES" },
    { "256x9/10", "from 1 to 255" },
    { "9x9/81", "from 0 to 80" },
    { "9x9/10 --kind=easy", "“easy”" },
    { "9x9/10 --kind=no-guess --logic=tough", "“tough”" },
    { "9x9/10 --logic=easy", "--kind=no-guess" },
    { "9x5/10 --start=9,0", "to 8,4" },
    { "9x5/10 --start=0,5", "to 8,4" },
    { "9x9/10 --start=1", "--start" },
    { "9x9/10 --seed=-1", "--seed" },
    { "9x9/10 --seed=18446744073709551616", "--seed" },
    { "9x9/10 --count=", "--count" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *command = g_strconcat ("mines generate ", cases[i][0], NULL);
    g_auto (TnTestRun) run = tn_test_cli_run (command, NULL);

    tn_test_assert_failed (&run, 2, cases[i][1]);
    g_assert_cmpstr (run.out, ==, "");
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/cli/mines-generate/prints-mine-text", test_prints_mine_text);
  g_test_add_func ("/cli/mines-generate/seed-gives-the-board-of-the-app",
                   test_seed_gives_the_board_of_the_app);
  g_test_add_func ("/cli/mines-generate/says-when-every-board-needs-a-guess",
                   test_says_when_every_board_needs_a_guess);
  g_test_add_func ("/cli/mines-generate/grades", test_grades);
  g_test_add_func ("/cli/mines-generate/count-goes-on-to-other-boards", test_count_goes_on_to_other_boards);
  g_test_add_func ("/cli/mines-generate/no-seed-gives-another-board-each-time",
                   test_no_seed_gives_another_board_each_time);
  g_test_add_func ("/cli/mines-generate/refuses-bad-arguments", test_refuses_bad_arguments);

  return g_test_run ();
}
