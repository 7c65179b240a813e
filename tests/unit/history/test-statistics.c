/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "history/tn-game-list.h"

static const TnGroup beginner = { TN_GAME_MINES, 9, 9, 10 };

/* W is a win, N one with no flags, L a loss, X an avoidable one, A an abandoned game and P the one in
 * progress. Each is faster than the last, and takes a click more. */
static void
add_games (TnHistory *history, const TnGroup *group, const char *games)
{
  for (int i = 0; games[i] != '\0'; i++) {
    TnSummary game = {
      .group = *group, .current = games[i] == 'P', .counted = TRUE, .time_ms = 1000 - 10 * i
    };

    game.over = strchr ("WNLX", games[i]) != NULL;
    game.no_flags = games[i] == 'N';
    game.bbbv = 10;
    game.n_moves = 20 + i;
    if (games[i] == 'L' || games[i] == 'X')
      game.loss = games[i] == 'X' ? TN_LOSS_AVOIDABLE : TN_LOSS_UNLUCKY;
    if (game.over)
      game.outcome = game.loss == TN_LOSS_UNKNOWN ? TN_OUTCOME_WON : TN_OUTCOME_LOST;
    tn_history_add (history, &game);
  }
}

static void
test_counts_and_streaks (void)
{
  g_autoptr (TnHistory) history = tn_history_new ();
  g_autoptr (TnStatistics) statistics = NULL;

  add_games (history, &beginner, "WLWWWAWWP");
  statistics = tn_statistics_new (history, &beginner);
  g_assert_cmpint (statistics->n_played, ==, 9);
  g_assert_cmpint (statistics->n_won, ==, 6);
  g_assert_cmpint (statistics->n_abandoned, ==, 1);
  g_assert_cmpint (statistics->longest_streak, ==, 3);
  g_assert_cmpint (statistics->current_streak, ==, 2);
}

static void
test_unfinished_daily_is_not_abandoned (void)
{
  const TnGroup daily = {
    TN_GAME_MINES, 9, 9, 10, .category = TN_CATEGORY_ASSISTED, .origin = TN_ORIGIN_DAILY
  };
  g_autoptr (TnHistory) history = tn_history_new ();
  g_autoptr (TnStatistics) statistics = NULL;

  add_games (history, &daily, "WA");
  statistics = tn_statistics_new (history, &daily);
  g_assert_cmpint (statistics->n_played, ==, 2);
  g_assert_cmpint (statistics->n_abandoned, ==, 0);
  g_assert_cmpint (statistics->current_streak, ==, 1);
}

static void
test_median_and_ten_best_are_of_wins (void)
{
  g_autoptr (TnHistory) history = tn_history_new ();
  g_autoptr (TnStatistics) statistics = NULL;

  add_games (history, &beginner, "WWWWWWWWWWWWLL");
  statistics = tn_statistics_new (history, &beginner);
  g_assert_cmpint (statistics->median, ==, 945);
  g_assert_cmpuint (statistics->best->len, ==, 10);
  for (int i = 0; i < 10; i++)
    g_assert_cmpint (tn_summary_get_result (statistics->best->pdata[i]), ==, 890 + 10 * i);
}

static void
test_assisted_games_are_kept_apart (void)
{
  const TnGroup assisted = { TN_GAME_MINES, 9, 9, 10, .category = TN_CATEGORY_ASSISTED };
  g_autoptr (TnHistory) history = tn_history_new ();
  g_autoptr (TnStatistics) statistics = NULL;
  g_autoptr (GArray) groups = NULL;

  add_games (history, &assisted, "WWW");
  add_games (history, &beginner, "L");
  statistics = tn_statistics_new (history, &beginner);
  g_assert_cmpint (statistics->n_played, ==, 1);
  g_assert_cmpuint (statistics->best->len, ==, 0);

  groups = tn_history_list_groups (history, TN_GAME_MINES);
  g_assert_cmpuint (groups->len, ==, 2);
  g_assert_true (tn_group_equal (&g_array_index (groups, TnGroup, 1), &assisted));
}

static void
test_2048_ranks_high_scores_first_and_counts_top_tiles (void)
{
  const TnGroup group = { TN_GAME_2048, 4, 4 };
  g_autoptr (TnHistory) history = tn_history_new ();
  g_autoptr (TnStatistics) statistics = NULL;

  for (int top = 7; top <= 9; top++)
    tn_history_add (
        history, &(TnSummary) { .group = group, .counted = TRUE, .score = 10 << top, .top_exponent = top });

  statistics = tn_statistics_new (history, &group);
  g_assert_cmpint (tn_summary_get_result (statistics->best->pdata[0]), ==, 5120);
  g_assert_cmpint (statistics->median, ==, 2560);
  g_assert_cmpint (statistics->n_reaching[8], ==, 2);
  g_assert_cmpint (statistics->n_reaching[10], ==, 0);
}

static void
test_best_and_recent_pace (void)
{
  g_autoptr (TnHistory) history = tn_history_new ();
  g_autoptr (TnStatistics) statistics = NULL;
  const TnMeasured *measures;

  add_games (history, &beginner, "WNNWWWWWWWWWL");
  statistics = tn_statistics_new (history, &beginner);
  measures = statistics->measures;
  g_assert_cmpfloat (measures[TN_MEASURE_TIME].best, ==, 890);
  g_assert_cmpfloat (measures[TN_MEASURE_TIME].recent, ==, 935);
  g_assert_cmpfloat (measures[TN_MEASURE_TIME].best_without_flags, ==, 980);
  g_assert_cmpfloat_with_epsilon (measures[TN_MEASURE_SPEED].best, 10 / 0.89, 1e-9);
  g_assert_cmpfloat (measures[TN_MEASURE_EFFICIENCY].best, ==, 0.5);
  g_assert_cmpfloat_with_epsilon (measures[TN_MEASURE_EFFICIENCY].best_without_flags, 10.0 / 21, 1e-9);
}

static void
test_recent_wins_and_the_trend_of_avoidable_losses (void)
{
  g_autoptr (TnHistory) history = tn_history_new ();
  g_autoptr (TnStatistics) statistics = NULL;

  for (int i = 0; i < 40; i++)
    add_games (history, &beginner, i < 30 ? "WXXXL" : "WWWLLLLXAA");
  add_games (history, &beginner, "P");
  statistics = tn_statistics_new (history, &beginner);
  g_assert_cmpint (statistics->recent_wins.part, ==, 30);
  g_assert_cmpint (statistics->recent_wins.whole, ==, 100);
  g_assert_cmpint (statistics->avoidable_losses.part, ==, 10);
  g_assert_cmpint (statistics->avoidable_losses.whole, ==, 50);
  g_assert_cmpint (statistics->earlier_avoidable_losses.part, ==, 37);
}

/* `expected` has a digit for each game: its place in the history. */
static void
assert_list (const TnStatistics *statistics, TnOrder order, TnFilters filters, const char *expected)
{
  g_autoptr (GPtrArray) list = tn_list_games (statistics->games, order, filters);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < list->len; i++)
    g_string_append_printf (found, "%d", (int) ((TnSummary *) list->pdata[i])->n_moves - 20);
  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_sorting_and_filters (void)
{
  g_autoptr (TnHistory) history = tn_history_new ();
  g_autoptr (TnStatistics) statistics = NULL;

  add_games (history, &beginner, "WLNWA");
  g_array_index (history->games, TnSummary, 0).bbbv = 12;
  statistics = tn_statistics_new (history, &beginner);
  assert_list (statistics, TN_ORDER_NEWEST, 0, "43210");
  assert_list (statistics, TN_ORDER_OLDEST, TN_FILTER_WINS, "023");
  assert_list (statistics, TN_ORDER_RESULT, 0, "32041");
  assert_list (statistics, TN_ORDER_SPEED, TN_FILTER_WINS, "032");
  assert_list (statistics, TN_ORDER_EFFICIENCY, 0, "02341");
  assert_list (statistics, TN_ORDER_NEWEST, TN_FILTER_NO_FLAGS, "2");
}

static void
test_2048_sorting_and_filters (void)
{
  const TnGroup group = { TN_GAME_2048, 4, 4 };
  g_autoptr (TnHistory) history = tn_history_new ();
  g_autoptr (TnStatistics) statistics = NULL;

  for (int i = 0; i < 3; i++)
    tn_history_add (
        history,
        &(TnSummary) {
            .group = group, .n_moves = 20 + i, .score = 9 - i, .top_exponent = 5 + i % 2, .undone = i == 1 });
  statistics = tn_statistics_new (history, &group);
  assert_list (statistics, TN_ORDER_RESULT, 0, "012");
  assert_list (statistics, TN_ORDER_TOP_TILE, 0, "120");
  assert_list (statistics, TN_ORDER_NEWEST, TN_FILTER_NO_UNDO, "20");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/store/statistics/counts-and-streaks", test_counts_and_streaks);
  g_test_add_func ("/store/statistics/unfinished-daily-is-not-abandoned",
                   test_unfinished_daily_is_not_abandoned);
  g_test_add_func ("/store/statistics/median-and-ten-best-are-of-wins", test_median_and_ten_best_are_of_wins);
  g_test_add_func ("/store/statistics/assisted-games-are-kept-apart", test_assisted_games_are_kept_apart);
  g_test_add_func ("/store/statistics/2048-ranks-high-scores-first-and-counts-top-tiles",
                   test_2048_ranks_high_scores_first_and_counts_top_tiles);
  g_test_add_func ("/store/statistics/best-and-recent-pace", test_best_and_recent_pace);
  g_test_add_func ("/store/statistics/recent-wins-and-the-trend-of-avoidable-losses",
                   test_recent_wins_and_the_trend_of_avoidable_losses);
  g_test_add_func ("/store/statistics/sorting-and-filters", test_sorting_and_filters);
  g_test_add_func ("/store/statistics/2048-sorting-and-filters", test_2048_sorting_and_filters);

  return g_test_run ();
}
