/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The Minesweeper lessons: how long a drill takes to deal, and how far a pupil gets with what they teach.
 * Usage: bench-drills [BOARDS] */

#include "learn/mines/tn-mines-lessons.h"
#include "mines/explain/tn-sum-search.h"
#include "mines/no-guess/tn-no-guess.h"
#include "tn-bench.h"

#define N_DEALS 1000

/* What the pupil knows after a lesson. Those left out add speed, and no new reasoning. */
typedef struct {
  const char *id;
  TnSumLimits numbers;
  int most_clues_with_counter;
} Pupil;

/* The drills have no sum of more than three numbers, so neither has the pupil. */
static const Pupil pupils[] = {
  { "numbers", { 1, TN_WITHOUT_COUNTER, TN_IDEA_ALL_SAFE } },
  { "1-1", { 2, TN_WITHOUT_COUNTER, TN_IDEA_1_1 } },
  { "1-2", { 2, TN_WITHOUT_COUNTER, TN_IDEA_1_2 } },
  { "holes", { 2, TN_WITHOUT_COUNTER, TN_IDEA_OVERLAP } },
  { "corners", { 3, TN_WITHOUT_COUNTER, TN_IDEA_SUM } },
  { "counting", { 3, TN_WITHOUT_COUNTER, TN_IDEA_SUM }, 4 },
};

static gboolean
can_prove (const Pupil *pupil, TnSumSearch *search, int cell)
{
  TnSumLimits counting = { pupil->most_clues_with_counter, TN_COUNTER_AGAINST_NUMBERS, TN_IDEA_COUNT };
  TnSum sum;

  return tn_sum_search_find (search, cell, pupil->numbers, &sum) ||
         (counting.most_clues > 0 && tn_sum_search_find (search, cell, counting, &sum));
}

/* Plays every move that one step proves, and returns whether there was any. The odds only say where to look.
 */
static gboolean
play_round (const Pupil *pupil, TnMinefield *field)
{
  g_autoptr (TnMinesPosition) position = tn_mines_position_new (&field->setup, field->faces);
  g_autoptr (TnMinesOdds) odds = tn_mines_solve (position, NULL);
  g_autoptr (TnKnowledge) knowledge = tn_knowledge_new (position, odds, TN_NO_CELL);
  g_autoptr (TnSumSearch) search = tn_sum_search_new (knowledge);
  gboolean has_moved = FALSE;

  for (int cell = 0; cell < tn_mines_setup_count_cells (&field->setup); cell++)
    if (field->faces[cell] == TN_FACE_COVERED && (odds->chances[cell] == 0 || odds->chances[cell] == 1) &&
        can_prove (pupil, search, cell))
      has_moved |=
          tn_minefield_play (field, odds->chances[cell] == 1 ? TN_MINES_FLAG : TN_MINES_REVEAL, cell, NULL);

  return has_moved;
}

static void
measure_pupils (const char *heading, TnDifficulty difficulty, int n_boards, double target)
{
  TnMinesSetup setup = tn_mines_setup_for_difficulty (difficulty, TN_BOARD_NO_GUESS);
  int start = setup.height / 2 * setup.width + setup.width / 2;
  TnRandom random = tn_random_from_seed (1);
  int n_won[G_N_ELEMENTS (pupils)] = { 0 };

  for (int board = 0; board < n_boards; board++) {
    g_autofree guint8 *mines =
        tn_no_guess_generate (&setup, start, &random, TN_NO_GUESS_PATIENCE, NULL, NULL);
    g_autoptr (TnMinefield) field = tn_minefield_new (&setup);

    tn_minefield_lay (field, mines);
    tn_minefield_play (field, TN_MINES_REVEAL, start, NULL);

    /* Each pupil knows all that the one before does, and so can take over where that one is stuck. */
    for (gsize i = 0; i < G_N_ELEMENTS (pupils); i++) {
      while (!tn_minefield_is_over (field) && play_round (&pupils[i], field))
        ;
      n_won[i] += field->state == TN_MINES_WON;
    }
  }

  tn_bench_heading (heading);
  for (gsize i = 0; i < G_N_ELEMENTS (pupils); i++)
    tn_bench_share (tn_lesson_find (pupils[i].id)->title, n_won[i], n_boards,
                    i + 1 == G_N_ELEMENTS (pupils) ? target : 0);
}

static void
time_drills (void)
{
  TnRandom random = tn_random_from_seed (1);
  const TnLesson *lesson;
  double slowest = 0;

  tn_bench_heading ("Dealing a drill and showing its first stage, 99th percentile");
  for (guint i = 0; (lesson = tn_mines_lesson_get_nth (i)) != NULL; i++) {
    double times[N_DEALS];

    for (guint j = 0; j < N_DEALS; j++) {
      double start = tn_bench_cpu_ms ();
      g_autoptr (TnDrill) drill = lesson->deal (lesson, j % (lesson->n_drills + 1), &random);

      tn_drill_explain (drill);
      times[j] = tn_bench_cpu_ms () - start;
      slowest = MAX (slowest, times[j]);
    }
    tn_bench_figure (lesson->title, tn_bench_percentile (times, N_DEALS, 99), "ms", 100);
  }
  tn_bench_figure ("the slowest of all", slowest, "ms", TN_BENCH_NO_TARGET);
}

int
main (int argc, char **argv)
{
  int n_boards = argc > 1 ? (int) g_ascii_strtoll (argv[1], NULL, 10) : 5000;

  time_drills ();
  measure_pupils ("No Guessing Intermediate boards finished, by the last lesson taken",
                  TN_DIFFICULTY_INTERMEDIATE, n_boards, 95);
  measure_pupils ("The same on Expert", TN_DIFFICULTY_EXPERT, n_boards / 5, 0);
  return 0;
}
