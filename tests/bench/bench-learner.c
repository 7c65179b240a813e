/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Simulated beginners play both games, and the progress that they leave is then read beside a long history.
 */

#include "mines/explain/tn-mines-verdict.h"
#include "support/tn-test-learner.h"
#include "tn-bench.h"

#define N_MINEFIELDS 300
#define N_TILE_GAMES 12
#define N_IN_HISTORY 100000
#define N_LAUNCHES 21

typedef struct {
  double reviews[N_MINEFIELDS];
  int n_reviews;
  double deals[N_MINEFIELDS];
  int n_deals;
} Times;

/* Each puzzle is solved on the day of its game, and the date stands still, so they pile up to the limit. */
static gboolean
review_and_try (TnTestLearner *self, TnGame *game, Times *times)
{
  g_autoptr (TnPuzzle) puzzle = NULL;
  double start = tn_bench_cpu_ms ();

  tn_test_learner_await (self);
  puzzle = tn_learner_find_mistake (self->learner, game);
  times->reviews[times->n_reviews++] = tn_bench_cpu_ms () - start;
  if (puzzle == NULL)
    return FALSE;

  start = tn_bench_cpu_ms ();
  g_object_unref (tn_learner_deal (self->learner, puzzle));
  times->deals[times->n_deals++] = tn_bench_cpu_ms () - start;
  tn_learner_answer (self->learner, puzzle, FALSE);
  return TRUE;
}

static void
report (Times *times)
{
  tn_bench_figure ("From the end to the mistake, median",
                   tn_bench_percentile (times->reviews, times->n_reviews, 50), "ms", TN_BENCH_NO_TARGET);
  tn_bench_figure ("The same, slowest", tn_bench_percentile (times->reviews, times->n_reviews, 100), "ms",
                   2000);
  tn_bench_figure ("Dealing the puzzle, slowest", tn_bench_percentile (times->deals, times->n_deals, 100),
                   "ms", 100);
}

static gboolean
was_avoidable_loss (TnMinesGame *game)
{
  g_autoptr (TnMinesVerdict) verdict = tn_mines_game_get_state (game) == TN_MINES_LOST
                                           ? tn_mines_judge_loss (tn_mines_game_get_record (game), NULL)
                                           : NULL;

  return verdict != NULL && verdict->kind >= TN_VERDICT_NEEDLESS_GUESS;
}

static void
bench_mines (TnTestLearner *self)
{
  Times times = { 0 };
  int n_avoidable = 0;
  int n_with_puzzle = 0;

  tn_bench_heading ("Minesweeper at the three levels by turns, CPU time");
  for (int seed = 0; seed < N_MINEFIELDS; seed++) {
    TnGame *game = tn_test_learner_play_mines (self, seed % 3, seed);
    gboolean has_puzzle = review_and_try (self, game, &times);

    if (was_avoidable_loss (TN_MINES_GAME (game))) {
      n_avoidable++;
      n_with_puzzle += has_puzzle;
    }
  }

  report (&times);
  tn_bench_share ("Avoidable losses that give a puzzle", n_with_puzzle, n_avoidable, 0);
}

static void
bench_2048 (TnTestLearner *self)
{
  Times times = { 0 };
  int n_with_puzzle = 0;

  tn_bench_heading ("2048 at 4x4, CPU time");
  for (int seed = 0; seed < N_TILE_GAMES; seed++)
    n_with_puzzle += review_and_try (self, tn_test_learner_play_2048 (self, seed), &times);

  report (&times);
  tn_bench_share ("Games that give a puzzle", n_with_puzzle, N_TILE_GAMES, 0);
}

static void
ask_for_newcomers (TnLearner *learner)
{
  for (TnGameType type = 0; type < TN_N_GAME_TYPES; type++)
    tn_learner_is_newcomer (learner, type);
}

static void
open_learn (TnLearner *learner)
{
  const TnLesson *lesson;

  for (guint i = 0; (lesson = tn_lesson_get_nth (TN_GAME_MINES, i)) != NULL; i++)
    tn_learner_is_lesson_done (learner, lesson);
  g_ptr_array_unref (tn_learner_list_due (learner, TN_GAME_MINES));
  g_array_unref (tn_learner_list_weak_spots (learner, TN_GAME_MINES));
}

/* Each time is the first in a store that has just been opened. */
static void
bench_reading (const char *name, const char *folder, void (*read) (TnLearner *learner))
{
  double times[N_LAUNCHES];

  for (int i = 0; i < N_LAUNCHES; i++) {
    g_autoptr (TnTestLearner) self = tn_test_learner_launch (folder);
    double start = tn_bench_cpu_ms ();

    read (self->learner);
    times[i] = tn_bench_cpu_ms () - start;
    tn_test_learner_await (self);
  }

  tn_bench_figure (name, tn_bench_percentile (times, N_LAUNCHES, 50), "ms", 10);
}

int
main (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestLearner) self = tn_test_learner_launch (folder);

  bench_mines (self);
  bench_2048 (self);
  g_clear_pointer (&self, tn_test_learner_quit);

  /* To find that there is no game of a type is the most work. */
  tn_test_multiply_game (folder, N_IN_HISTORY + N_TILE_GAMES);
  tn_test_run_sql (folder, "DELETE FROM games WHERE type = 1");
  tn_test_today++;

  tn_bench_heading ("With 100,000 minefields in the history, median CPU time");
  bench_reading ("Asking both games for a newcomer", folder, ask_for_newcomers);
  bench_reading ("All that Learn reads", folder, open_learn);
  return 0;
}
