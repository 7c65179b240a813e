/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "history/tn-statistics.h"

static const TnGroup beginner = { TN_GAME_MINES, 9, 9, 10 };

/* W is a win, L a loss, A an abandoned game and P the one in progress. Each is faster than the last. */
static void
add_games (TnHistory *history, const TnGroup *group, const char *games)
{
  for (int i = 0; games[i] != '\0'; i++) {
    TnSummary game = {
      .group = *group, .current = games[i] == 'P', .counted = TRUE, .time_ms = 1000 - 10 * i
    };

    game.over = games[i] == 'W' || games[i] == 'L';
    if (game.over)
      game.outcome = games[i] == 'W' ? TN_OUTCOME_WON : TN_OUTCOME_LOST;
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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/store/statistics/counts-and-streaks", test_counts_and_streaks);
  g_test_add_func ("/store/statistics/median-and-ten-best-are-of-wins", test_median_and_ten_best_are_of_wins);
  g_test_add_func ("/store/statistics/assisted-games-are-kept-apart", test_assisted_games_are_kept_apart);
  g_test_add_func ("/store/statistics/2048-ranks-high-scores-first-and-counts-top-tiles",
                   test_2048_ranks_high_scores_first_and_counts_top_tiles);

  return g_test_run ();
}
