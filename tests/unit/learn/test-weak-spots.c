/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "learn/mistakes/tn-weak-spots.h"

#define N_GAMES 80

static const char *const nothing[] = { NULL };
static const char *const one[] = { "1-2", NULL };
static const char *const both[] = { "1-1", "1-2", NULL };

/* The newest game comes first. A 1-2 is missed in each capital, and the letter is the board. A is assisted.
 */
static GArray *
find_spots (const char *games)
{
  TnGameMisses misses[N_GAMES];

  for (int i = 0; games[i] != '\0'; i++) {
    char board = g_ascii_tolower (games[i]);

    misses[i] = (TnGameMisses) { board == 'a'   ? ""
                                 : board == 'b' ? "beginner"
                                                : "expert",
                                 g_ascii_isupper (games[i]) ? one : nothing };
  }

  return tn_weak_spots_find (TN_GAME_MINES, misses, strlen (games));
}

static void
assert_spot (const char *games, guint n_misses, TnTrend trend)
{
  g_autoptr (GArray) spots = find_spots (games);

  g_assert_cmpuint (spots->len, ==, n_misses > 0);
  if (n_misses == 0)
    return;

  g_assert_cmpstr (g_array_index (spots, TnWeakSpot, 0).lesson->id, ==, "1-2");
  g_assert_cmpuint (g_array_index (spots, TnWeakSpot, 0).n_misses, ==, n_misses);
  g_assert_cmpuint (g_array_index (spots, TnWeakSpot, 0).n_games, ==, MIN (strlen (games), 20));
  g_assert_cmpint (g_array_index (spots, TnWeakSpot, 0).trend, ==, trend);
}

static void
test_enough_games (void)
{
  assert_spot ("BBBBBBBBB", 0, 0);
  assert_spot ("BBbbbbbbbb", 0, 0);
  assert_spot ("BBBbbbbbbb", 3, TN_TREND_UNKNOWN);
  assert_spot ("BBBbbbbbbbbbbbbbbbbbBBBBBBBBB", 3, TN_TREND_UNKNOWN);
}

static void
test_trends (void)
{
  assert_spot ("BBBbbbbbbbbbbbbbbbbbBBBBBBBBBBBBBBbbbbbb", 3, TN_TREND_BETTER);
  assert_spot ("BBBBBBBBBBBBBBbbbbbbBBBbbbbbbbbbbbbbbbbb", 14, TN_TREND_WORSE);

  /* Half as many, in so few games, is no more than chance. */
  assert_spot ("BBBBBbbbbbbbbbbbbbbbBBBBBBBBBBbbbbbbbbbb", 5, TN_TREND_SAME);
}

static void
test_other_boards_and_help_make_no_trend (void)
{
  assert_spot ("EEEEEEEEEEEEEEEEEEEEbbbbbbbbbbbbbbbbbbbb", 20, TN_TREND_UNKNOWN);
  assert_spot ("AAAaaaaaaaaaaaaaaaaaAAAAAAAAAAAAAAAAAAAA", 3, TN_TREND_UNKNOWN);
}

static void
test_worst_comes_first (void)
{
  TnGameMisses games[10];
  g_autoptr (GArray) spots = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    games[i] = (TnGameMisses) { "beginner", i < 4 ? both : one };

  spots = tn_weak_spots_find (TN_GAME_MINES, games, G_N_ELEMENTS (games));
  g_assert_cmpuint (spots->len, ==, 2);
  g_assert_cmpstr (g_array_index (spots, TnWeakSpot, 0).lesson->id, ==, "1-2");
  g_assert_cmpuint (g_array_index (spots, TnWeakSpot, 1).n_misses, ==, 4);
}

static void
test_noise_is_seldom_a_trend (void)
{
  TnRandom random = tn_random_from_seed (1);
  int n_trends = 0;

  for (int player = 0; player < 2000; player++) {
    char games[N_GAMES + 1] = { 0 };
    g_autoptr (GArray) spots = NULL;

    for (int i = 0; i < N_GAMES; i++)
      games[i] = tn_random_below (&random, 10) < 2 + player % 6 ? 'B' : 'b';
    spots = find_spots (games);
    n_trends += spots->len > 0 && g_array_index (spots, TnWeakSpot, 0).trend != TN_TREND_SAME;
  }

  g_assert_cmpint (n_trends, <=, 20);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/weak-spots/enough-games", test_enough_games);
  g_test_add_func ("/weak-spots/trends", test_trends);
  g_test_add_func ("/weak-spots/other-boards-and-help-make-no-trend",
                   test_other_boards_and_help_make_no_trend);
  g_test_add_func ("/weak-spots/worst-comes-first", test_worst_comes_first);
  g_test_add_func ("/weak-spots/noise-is-seldom-a-trend", test_noise_is_seldom_a_trend);
  return g_test_run ();
}
