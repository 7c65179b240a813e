/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "learn/2048/tn-2048-dealer.h"
#include "learn/2048/tn-2048-lessons.h"
#include "support/tn-test-2048-drills.h"
#include "support/tn-test-2048.h"
#include "support/tn-test.h"

/* bench-2048-lessons makes the same checks of thousands. */
#define N_ROUNDS 6

static TnDrill *
set_exercise (guint lesson, guint number, const char *board)
{
  Tn2048Grid grid = tn_test_grid (board);

  return tn_2048_drill_new (tn_2048_lesson_get_recipe (tn_2048_lesson_get_nth (lesson), number), &grid, 1);
}

static void
assert_move (TnDrill *drill, TnDirection direction, TnDrillState state, const char *sentence)
{
  tn_2048_drill_move (TN_2048_DRILL (drill), direction);
  g_assert_cmpint (tn_drill_get_state (drill), ==, state);
  g_assert_cmpstr (tn_2048_drill_get_sentence (TN_2048_DRILL (drill)), ==, sentence);
}

static void
test_order (void)
{
  static const char *const ids[] = { "slide-and-merge",  "keep-a-corner",   "lock-the-row",
                                     "build-the-chain",  "dont-get-forced", "recover-the-corner",
                                     "finish-a-big-tile" };

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    g_assert_cmpstr (tn_2048_lesson_get_nth (i)->id, ==, ids[i]);
  g_assert_null (tn_2048_lesson_get_nth (G_N_ELEMENTS (ids)));
}

static void
test_facts_have_lessons (void)
{
  for (Tn2048FactKind kind = 0; kind < TN_N_FACTS; kind++)
    g_assert_nonnull (tn_2048_lesson_for_fact (kind));

  g_assert_null (tn_2048_lesson_for_fact (TN_NO_REASON));
  for (guint i = 1; tn_2048_lesson_get_nth (i) != NULL; i++) {
    const TnLesson *lesson = tn_2048_lesson_get_nth (i);

    for (guint number = 0; number <= lesson->n_drills; number++)
      g_assert_true (tn_2048_lesson_for_fact (tn_2048_lesson_get_recipe (lesson, number)->kind) == lesson);
  }
}

/* A longer search than the dealer's may see a close call now and then, but not often. */
static void
test_sound (gconstpointer data)
{
  const TnLesson *lesson = data;
  g_autoptr (Tn2048Advisor) advisor = tn_2048_advisor_new ();
  g_autoptr (GHashTable) boards =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  guint n_drills = N_ROUNDS * (lesson->n_drills + 1);
  TnRandom random = tn_random_from_seed (1);
  guint n_disputed = 0;

  for (guint i = 0; i < n_drills; i++) {
    guint number = i % (lesson->n_drills + 1);
    const Tn2048Recipe *recipe = tn_2048_lesson_get_recipe (lesson, number);
    g_autoptr (TnDrill) drill = lesson->deal (lesson, number, &random);
    const Tn2048Grid *grid = tn_test_2048_drill_get_grid (drill);
    guint bounced = tn_test_check_2048_drill (recipe, grid, i);
    Tn2048Advice advice;

    g_assert_cmpint (tn_game_get_standing (tn_drill_get_game (drill))->origin, ==, TN_ORIGIN_PRACTICE);
    g_hash_table_add (boards, g_bytes_new (grid->cells, 16));
    if (!recipe->is_rule) {
      tn_2048_advise (advisor, grid, TN_EFFORT_QUICK, NULL, &advice);
      n_disputed += bounced >> advice.best & 1;
    }
  }

  g_assert_cmpuint (n_disputed, <=, 1);
  g_assert_cmpuint (g_hash_table_size (boards), >=, n_drills - 2);
}

static void
test_fallbacks (void)
{
  for (guint i = 0; tn_2048_lesson_get_nth (i) != NULL; i++) {
    const TnLesson *lesson = tn_2048_lesson_get_nth (i);

    for (guint number = 0; number <= lesson->n_drills; number++) {
      const Tn2048Recipe *recipe = tn_2048_lesson_get_recipe (lesson, number);
      Tn2048Grid grid = tn_test_grid (recipe->fallback);
      int work = 0;

      g_test_message ("%s", recipe->fallback);
      g_assert_true (tn_2048_recipe_suits (recipe, &grid, &work));
      tn_test_check_2048_drill (recipe, &grid, number);
    }
  }
}

/* Left would make a second 128. */
static void
test_no_twin (void)
{
  const Tn2048Recipe *recovery =
      tn_2048_lesson_get_recipe (tn_2048_lesson_for_fact (TN_FACT_REACHES_CORNER), 0);
  Tn2048Grid with_twin = tn_test_grid ("0,128,16,4,0,64,64,2,2,2,16,8,0,0,0,0");
  int work = 0;

  g_assert_false (tn_2048_recipe_suits (recovery, &with_twin, &work));
}

/* A chain needs two large tiles, which this recipe's games never have. */
static void
test_bounded_work (void)
{
  Tn2048Recipe impossible = { TN_FACT_SPLITS_CHAIN, 3, 3, .fallback = "2,4,8,16,0,0,0,0,0,0,0,0,0,0,0,0" };
  TnRandom random = tn_random_from_seed (1);
  Tn2048Grid grid = tn_2048_deal_position (&impossible, &random);

  tn_test_assert_grid (&grid, impossible.fallback);
}

static void
test_illegal_move (void)
{
  g_autoptr (TnDrill) drill = set_exercise (1, 0, "256,64,8,0,4,2,0,0,4,0,0,0,0,0,0,0");
  Tn2048Drill *self = TN_2048_DRILL (drill);
  int n_refused = 0;
  int n_changes = 0;

  tn_test_count_signal (tn_drill_get_game (drill), "refused", &n_refused);
  tn_test_count_signal (drill, "changed", &n_changes);
  g_assert_cmpstr (tn_drill_get_task (drill), ==, "Keep your 256 in its corner.");
  assert_move (drill, TN_DIRECTION_LEFT, TN_DRILL_ASKING, NULL);
  g_assert_cmpint (n_refused, ==, 1);
  g_assert_cmpint (n_changes, ==, 0);
  g_assert_false (tn_drill_was_missed (drill));
  g_assert_null (tn_2048_drill_get_explanation (self));
  g_assert_null (tn_2048_drill_get_line (self));
}

static void
test_bounce_then_solve (void)
{
  g_autoptr (TnDrill) drill = set_exercise (4, 0, "512,256,128,0,4,8,16,2,0,0,0,2,0,0,0,0");
  Tn2048Drill *self = TN_2048_DRILL (drill);
  const char *reason = "Left keeps your 512 in its corner. Up can leave you with only Down, which pulls it "
                       "out. That happens 1 time in 10.";

  assert_move (drill, TN_DIRECTION_RIGHT, TN_DRILL_BOUNCED, "Right pulls your 512 out of its corner.");
  assert_move (drill, TN_DIRECTION_UP, TN_DRILL_BOUNCED,
               "After Up, the new tile forces you to pull your 512 out of its corner 1 time in 10.");
  g_assert_true (tn_drill_was_missed (drill));

  tn_drill_explain (drill);
  g_assert_cmpstr (tn_2048_drill_get_sentence (self), ==, reason);
  g_assert_cmpint (tn_2048_drill_get_line (self)->n_moves, ==, 2);
  g_assert_false (tn_drill_can_explain (drill));

  assert_move (drill, TN_DIRECTION_LEFT, TN_DRILL_SOLVED, reason);
  assert_move (drill, TN_DIRECTION_DOWN, TN_DRILL_SOLVED, reason);
  g_assert_cmpuint (tn_game_count_played (tn_drill_get_game (drill)), ==, 1);
  g_assert_null (tn_2048_drill_get_explanation (self));
  g_assert_null (tn_2048_drill_get_line (self));
}

static void
test_several_moves (void)
{
  g_autoptr (TnDrill) drill = set_exercise (6, 3, "512,256,128,4,2,4,128,0,0,0,0,0,0,0,0,0");

  g_assert_cmpstr (tn_drill_get_task (drill), ==, "Make 1024 in the corner in 3 moves.");
  assert_move (drill, TN_DIRECTION_RIGHT, TN_DRILL_BOUNCED,
               "After Right, you can’t be sure of making 1024 in the corner in time.");
  assert_move (drill, TN_DIRECTION_UP, TN_DRILL_ASKING, NULL);
  assert_move (drill, TN_DIRECTION_LEFT, TN_DRILL_ASKING, NULL);
  g_assert_cmpstr (tn_drill_get_task (drill), ==, "Make 1024 in the corner in 1 move.");
  assert_move (drill, TN_DIRECTION_RIGHT, TN_DRILL_BOUNCED, "Right doesn’t make 1024 in the corner.");
  assert_move (drill, TN_DIRECTION_LEFT, TN_DRILL_SOLVED, "Left makes 1024.");
}

static void
test_rule_is_said (void)
{
  g_autoptr (TnDrill) drill = set_exercise (0, 1, "4,4,0,0,2,0,0,0,0,0,0,0,0,0,0,0");

  g_assert_cmpstr (tn_2048_drill_get_sentence (TN_2048_DRILL (drill)), ==,
                   "After each move, a new 2 or 4 appears.");
  assert_move (drill, TN_DIRECTION_DOWN, TN_DRILL_BOUNCED, "Down doesn’t make 8.");
  assert_move (drill, TN_DIRECTION_RIGHT, TN_DRILL_SOLVED, "Right makes 8.");
}

static void
test_real_position (void)
{
  Tn2048Grid grid = tn_test_grid ("64,32,8,0,4,0,0,2,0");
  Tn2048Advice advice = { TN_DIRECTION_LEFT, 1, 1,
                          .moves = { [TN_DIRECTION_DOWN] = { TN_GRADE_POOR, 0.2 },
                                     [TN_DIRECTION_LEFT] = { TN_GRADE_BEST },
                                     [TN_DIRECTION_RIGHT] = { TN_GRADE_CLOSE, 0.001 } } };
  g_autoptr (TnDrill) drill = tn_2048_drill_new_at (&grid, 0, &advice, 1);
  g_autoptr (TnDrill) other = NULL;

  g_assert_cmpstr (tn_drill_get_task (drill), ==, "Find the best move.");
  assert_move (drill, TN_DIRECTION_DOWN, TN_DRILL_BOUNCED, "Down pulls your 64 out of its corner.");
  tn_2048_drill_move (TN_2048_DRILL (drill), TN_DIRECTION_RIGHT);
  g_assert_cmpint (tn_drill_get_state (drill), ==, TN_DRILL_SOLVED);
  tn_test_assert_contains (tn_2048_drill_get_sentence (TN_2048_DRILL (drill)), "Right keeps your 64");

  advice.moves[TN_DIRECTION_RIGHT].grade = TN_GRADE_WORSE;
  other = tn_2048_drill_new_at (&grid, TN_2048_NO_HOME, &advice, 1);
  assert_move (other, TN_DIRECTION_RIGHT, TN_DRILL_BOUNCED,
               "Right works out worse over the next moves, for no one simple reason.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/2048-lessons/order", test_order);
  g_test_add_func ("/2048-lessons/facts-have-lessons", test_facts_have_lessons);
  g_test_add_func ("/2048-lessons/no-twin", test_no_twin);
  g_test_add_func ("/2048-lessons/bounded-work", test_bounded_work);
  g_test_add_func ("/2048-lessons/illegal-move", test_illegal_move);
  g_test_add_func ("/2048-lessons/bounce-then-solve", test_bounce_then_solve);
  g_test_add_func ("/2048-lessons/several-moves", test_several_moves);
  g_test_add_func ("/2048-lessons/rule-is-said", test_rule_is_said);
  g_test_add_func ("/2048-lessons/real-position", test_real_position);
  g_test_add_func ("/2048-lessons/fallbacks", test_fallbacks);
  for (guint i = 0; tn_2048_lesson_get_nth (i) != NULL; i++) {
    g_autofree char *path = g_strconcat ("/2048-lessons/sound/", tn_2048_lesson_get_nth (i)->id, NULL);

    g_test_add_data_func (path, tn_2048_lesson_get_nth (i), test_sound);
  }

  return g_test_run ();
}
