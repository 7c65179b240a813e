/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "learn/2048/tn-2048-drill.h"
#include "learn/tn-exercise.h"
#include "support/tn-test-sessions.h"
#include "support/tn-test.h"

static void
solve (TnExercise *exercise)
{
  TnDrill *drill = tn_exercise_get_drill (exercise);

  while (tn_drill_get_state (drill) != TN_DRILL_SOLVED) {
    tn_drill_explain (drill);
    tn_2048_drill_move (TN_2048_DRILL (drill),
                        tn_2048_drill_get_explanation (TN_2048_DRILL (drill))->advice.best);
  }
}

static void
test_lesson_is_done_at_its_last_drill (TnTestSessions *fixture, gconstpointer data)
{
  const TnLesson *lesson = tn_lesson_get_nth (TN_GAME_2048, 0);
  g_autoptr (TnLearner) learner = tn_learner_new (fixture->app->store);
  g_autoptr (TnExercise) exercise = tn_exercise_new_for_lesson (learner, lesson, 7);

  for (guint number = 0; number <= lesson->n_drills; number++) {
    g_assert_cmpuint (tn_exercise_get_number (exercise), ==, number);
    g_assert_false (tn_learner_is_lesson_done (learner, lesson));
    solve (exercise);
    tn_exercise_go_on (exercise);
  }

  g_assert_true (tn_exercise_is_finished (exercise));
  g_assert_true (tn_learner_is_lesson_done (learner, lesson));
  g_assert_false (tn_learner_is_lesson_done (learner, tn_lesson_get_next (lesson)));
  g_assert_cmpuint (tn_test_count_games (fixture->app->store), ==, 0);
}

static void
test_only_the_example_explains_itself (TnTestSessions *fixture, gconstpointer data)
{
  g_autoptr (TnLearner) learner = tn_learner_new (fixture->app->store);
  g_autoptr (TnExercise) exercise =
      tn_exercise_new_for_lesson (learner, tn_lesson_get_nth (TN_GAME_2048, 1), 7);

  g_assert_true (tn_exercise_is_introducing (exercise));
  tn_exercise_go_on (exercise);
  g_assert_false (tn_exercise_is_introducing (exercise));
  g_assert_cmpint (tn_drill_get_state (tn_exercise_get_drill (exercise)), ==, TN_DRILL_EXPLAINING);

  solve (exercise);
  tn_exercise_go_on (exercise);
  tn_exercise_go_on (exercise);
  g_assert_cmpuint (tn_exercise_get_number (exercise), ==, 1);
  g_assert_cmpint (tn_drill_get_state (tn_exercise_get_drill (exercise)), ==, TN_DRILL_ASKING);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tn_test_add_with_sessions ("/exercise/lesson-is-done-at-its-last-drill",
                             test_lesson_is_done_at_its_last_drill);
  tn_test_add_with_sessions ("/exercise/only-the-example-explains-itself",
                             test_only_the_example_explains_itself);

  return g_test_run ();
}
