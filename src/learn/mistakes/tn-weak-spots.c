/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "learn/mistakes/tn-weak-spots.h"

#define RECENT_GAMES 20
#define LEAST_GAMES 10
#define LEAST_MISSES 3

/* How seldom chance may give a change as large, in one direction. It is strict because each idea is tested
 * again after every game. */
#define SIGNIFICANCE 0.005

typedef struct {
  guint n_misses;
  guint n_games;
} Sample;

/* With no board, every game counts. */
static Sample
take_sample (const TnGameMisses *games, guint from, guint to, const TnLesson *lesson, const char *board)
{
  Sample sample = { 0 };

  for (guint i = from; i < to; i++) {
    if (board == NULL || g_str_equal (games[i].board, board)) {
      sample.n_games++;
      sample.n_misses += lesson != NULL && g_strv_contains (games[i].missed, lesson->id);
    }
  }

  return sample;
}

/* A larger board has more chances to go wrong, so moving up to one must not look like getting worse. */
static const char *
find_usual_board (const TnGameMisses *games, guint n_games)
{
  for (guint i = 0; i < n_games; i++)
    if (games[i].board[0] != '\0' &&
        take_sample (games, 0, n_games, NULL, games[i].board).n_games >= LEAST_GAMES)
      return games[i].board;

  return NULL;
}

static double
choose (guint n, guint k)
{
  double ways = k <= n;

  for (guint i = 1; i <= k && k <= n; i++)
    ways = ways * (n - k + i) / i;

  return ways;
}

/* Fisher's exact test: the chance that `more` would get at least its share of the misses by luck. */
static double
get_chance_of_excess (Sample more, Sample fewer)
{
  guint n_misses = more.n_misses + fewer.n_misses;
  double ways = 0;

  for (guint k = more.n_misses; k <= n_misses; k++)
    ways += choose (more.n_games, k) * choose (fewer.n_games, n_misses - k);

  return ways / choose (more.n_games + fewer.n_games, n_misses);
}

static TnTrend
find_trend (const TnGameMisses *games, guint n_recent, guint n_games, const TnLesson *lesson)
{
  const char *board = find_usual_board (games, n_recent);
  Sample recent = take_sample (games, 0, n_recent, lesson, board);
  Sample earlier = take_sample (games, n_recent, n_games, lesson, board);

  if (board == NULL || earlier.n_games < LEAST_GAMES)
    return TN_TREND_UNKNOWN;
  if (get_chance_of_excess (earlier, recent) < SIGNIFICANCE)
    return TN_TREND_BETTER;

  return get_chance_of_excess (recent, earlier) < SIGNIFICANCE ? TN_TREND_WORSE : TN_TREND_SAME;
}

static int
compare_misses (gconstpointer a, gconstpointer b)
{
  return (int) ((const TnWeakSpot *) b)->n_misses - (int) ((const TnWeakSpot *) a)->n_misses;
}

GArray *
tn_weak_spots_find (TnGameType type, const TnGameMisses *games, guint n_games)
{
  GArray *spots = g_array_new (FALSE, FALSE, sizeof (TnWeakSpot));
  guint n_recent = MIN (n_games, RECENT_GAMES);
  const TnLesson *lesson;

  for (guint i = 0; n_games >= LEAST_GAMES && (lesson = tn_lesson_get_nth (type, i)) != NULL; i++) {
    TnWeakSpot spot = { lesson, take_sample (games, 0, n_recent, lesson, NULL).n_misses, n_recent,
                        find_trend (games, n_recent, n_games, lesson) };

    /* An idea that has just been mastered is worth telling of too. */
    if (spot.n_misses >= LEAST_MISSES || (spot.n_misses > 0 && spot.trend == TN_TREND_BETTER))
      g_array_append_val (spots, spot);
  }

  g_array_sort (spots, compare_misses);
  return spots;
}
