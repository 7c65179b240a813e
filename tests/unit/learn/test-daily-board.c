/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/tn-tilenook.h"
#include "learn/tn-daily-board.h"
#include "mines/no-guess/tn-no-guess-logic.h"
#include "support/tn-test-2048.h"
#include "support/tn-test-cli.h"
#include "support/tn-test.h"

/* If a pinned board changes, players of different releases no longer share it. Undo the change. */

#define A_MONDAY "2027-01-04"
#define N_DAYS (52 * TN_DAYS_IN_WEEK)

static void
test_days_are_dates (void)
{
  static const char *const bad[] = { "",           "2027-1-4",     "2027-02-29", "2027-13-01",
                                     "0000-01-01", "2027-01-04\n", "\xff" };
  g_autofree char *leap_day = tn_day_format (tn_day_parse ("2028-03-01") - 1, "%F");

  g_assert_cmpstr (leap_day, ==, "2028-02-29");
  g_assert_cmpint (tn_day_parse ("0001-01-01"), ==, 1);
  g_assert_cmpint (tn_day_parse ("9999-12-31"), ==, TN_LAST_DAY);
  g_assert_cmpint (tn_day_get_weekday (tn_day_parse (A_MONDAY)), ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_cmpint (tn_day_parse (bad[i]), ==, TN_NO_DAY);
}

static void
test_cli_prints_the_pinned_boards (void)
{
  tn_test_assert_answers ("daily mines --date=" A_MONDAY, NULL,
                          "tilenook 1\n"
                          "game mines\n"
                          "width 9\n"
                          "height 9\n"
                          "mines 10\n"
                          "kind no-guess\n"
                          "seed 14756447086461515403\n"
                          "board\n"
                          "..*......\n"
                          "*........\n"
                          ".**.....*\n"
                          ".*......*\n"
                          "....S..*.\n"
                          ".........\n"
                          "........*\n"
                          ".........\n"
                          "...*.....\n"
                          "end\n");
  tn_test_assert_answers ("daily 2048 --date=" A_MONDAY, NULL,
                          "tilenook 1\n"
                          "game 2048\n"
                          "size 3\n"
                          "seed 15815381816967782704\n"
                          "board\n"
                          "0 0 4\n"
                          "0 0 0\n"
                          "0 0 2\n"
                          "end\n");
}

static void
test_cli_defaults_to_today (void)
{
  TnDay before = tn_day_today ();
  g_auto (TnTestRun) run = tn_test_cli_run ("daily 2048", NULL);
  gboolean matches = FALSE;

  /* Midnight may have come. */
  for (TnDay day = before; day <= tn_day_today (); day++) {
    g_autoptr (TnGameFile) board = tn_daily_deal (TN_GAME_2048, day);
    g_autoptr (GString) text = g_string_new (NULL);

    tn_tilenook_print (board, text);
    matches |= g_str_equal (text->str, run.out);
  }
  g_assert_true (matches);
}

static void
test_cli_refuses_bad_usage (void)
{
  g_auto (TnTestRun) no_game = tn_test_cli_run ("daily", NULL);
  g_auto (TnTestRun) bad_game = tn_test_cli_run ("daily chess", NULL);
  g_auto (TnTestRun) bad_date = tn_test_cli_run ("daily mines --date=2027-02-30", NULL);

  tn_test_assert_failed (&no_game, 2, "mines|2048");
  tn_test_assert_failed (&bad_game, 2, "chess");
  tn_test_assert_failed (&bad_date, 2, "2027-02-30");
}

/* By the logic of mines/no-guess, which shares no code with the daily's. */
static TnGrade
judge (const TnMinesRecord *record)
{
  g_autoptr (TnLogic) logic = tn_logic_new (&record->setup, record->start);

  for (int cell = 0; cell < tn_mines_setup_count_cells (&record->setup); cell++) {
    int spot = tn_logic_get_spot (logic, cell);

    g_assert_true (!record->mines[cell] || tn_logic_can_hold_mine (logic, spot));
    logic->mines[spot] = record->mines[cell];
  }

  for (TnGrade grade = TN_GRADE_EASY; grade <= TN_GRADE_HARD; grade++) {
    logic->uses_pairs = grade > TN_GRADE_EASY;
    tn_logic_restart (logic);
    if (grade == TN_GRADE_HARD ? tn_logic_play_fully (logic) : tn_logic_play_simply (logic))
      return grade;
  }

  g_assert_not_reached ();
}

static void
test_a_year_of_minefields_is_graded_and_pinned (void)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA1);

  for (TnDay day = tn_day_parse (A_MONDAY), end = day + N_DAYS; day < end; day++) {
    g_autoptr (TnGameFile) board = tn_daily_deal (TN_GAME_MINES, day);
    g_autoptr (TnMinefield) field = tn_mines_record_replay (board->mines, NULL);

    g_assert_nonnull (field);
    g_assert_cmpint (judge (board->mines), ==, tn_daily_get_level (day)->grade);
    g_checksum_update (checksum, board->mines->mines, tn_mines_setup_count_cells (&board->mines->setup));
  }
  g_assert_cmpstr (g_checksum_get_string (checksum), ==, "6b187d1b3e2af196d2fded554d5b82e0ad1bf80c");
}

static void
test_minefields_get_harder_through_the_week (void)
{
  TnDay monday = tn_day_parse (A_MONDAY);

  g_assert_cmpint (tn_daily_get_level (monday)->grade, ==, TN_GRADE_EASY);
  g_assert_cmpint (tn_daily_get_level (monday - 1)->grade, ==, TN_GRADE_HARD);
  for (TnDay day = monday + 1; day < monday + TN_DAYS_IN_WEEK; day++) {
    const TnDailyLevel *before = tn_daily_get_level (day - 1);
    const TnDailyLevel *level = tn_daily_get_level (day);
    int n_cells_before = tn_mines_setup_count_cells (&before->setup);
    int n_cells = tn_mines_setup_count_cells (&level->setup);

    g_assert_cmpint (level->grade, >=, before->grade);
    g_assert_cmpint (n_cells, >, n_cells_before);
    g_assert_cmpfloat ((double) level->setup.n_mines / n_cells, >,
                       (double) before->setup.n_mines / n_cells_before);
  }
}

/* The tiles that follow are as much the board as the first two. */
static void
test_a_year_of_2048_is_pinned (void)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA1);

  for (TnDay day = tn_day_parse (A_MONDAY), end = day + N_DAYS; day < end; day++) {
    g_autoptr (TnGameFile) board = tn_daily_deal (TN_GAME_2048, day);
    g_autoptr (Tn2048Game) game = tn_2048_game_new_from_record (g_steal_pointer (&board->tiles), NULL);

    for (int i = 0; !tn_game_is_over (TN_GAME (game)); i++) {
      g_checksum_update (checksum, tn_2048_game_get_grid (game)->cells, 9);
      tn_2048_game_move (game, i % TN_N_DIRECTIONS);
    }
  }
  g_assert_cmpstr (g_checksum_get_string (checksum), ==, "d68cf6f160b5995c91ef02ee17c89dfee6118716");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/learn/daily-board/days-are-dates", test_days_are_dates);
  g_test_add_func ("/learn/daily-board/cli-prints-the-pinned-boards", test_cli_prints_the_pinned_boards);
  g_test_add_func ("/learn/daily-board/cli-defaults-to-today", test_cli_defaults_to_today);
  g_test_add_func ("/learn/daily-board/cli-refuses-bad-usage", test_cli_refuses_bad_usage);
  g_test_add_func ("/learn/daily-board/a-year-of-minefields-is-graded-and-pinned",
                   test_a_year_of_minefields_is_graded_and_pinned);
  g_test_add_func ("/learn/daily-board/minefields-get-harder-through-the-week",
                   test_minefields_get_harder_through_the_week);
  g_test_add_func ("/learn/daily-board/a-year-of-2048-is-pinned", test_a_year_of_2048_is_pinned);

  return g_test_run ();
}
