/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "learn/mines/tn-mines-drill.h"
#include "learn/mines/tn-mines-lessons.h"
#include "support/tn-test-checker.h"
#include "support/tn-test-drills.h"
#include "support/tn-test-proofs.h"

#define N_ROUNDS 12
#define ROUNDING 1e-9

/* Of an introduction: about four lines under the board at 360 px. */
#define MOST_CHARACTERS 160

static const char *const ids[] = { "numbers", "flags", "chords",  "known-mines", "1-1",     "1-2",
                                   "1-2-1",   "holes", "corners", "counting",    "guessing" };

static const TnMinefield *
get_field (TnDrill *drill)
{
  return tn_mines_game_get_field (TN_MINES_GAME (tn_drill_get_game (drill)));
}

static int
find_role (const TnHintStage *stage, TnRoles roles)
{
  for (guint i = 0; i < stage->roles->len; i++)
    if (g_array_index (stage->roles, TnCellRole, i).role & roles)
      return g_array_index (stage->roles, TnCellRole, i).cell;

  return TN_NO_CELL;
}

static const TnHintStage *
check_stage (TnDrill *drill)
{
  const TnHintStage *stage = tn_mines_drill_get_stage (TN_MINES_DRILL (drill));

  g_assert_cmpuint (stage->text->len, >, 0);

  /* A pupil can count only the mines that are on show. */
  if (strstr (stage->text->str, "already touch") != NULL)
    g_assert_cmpint (find_role (stage, TN_ROLE_KNOWN_MINE), !=, TN_NO_CELL);
  return stage;
}

static void
assert_bounces (TnDrill *drill, TnMinesAction action, int cell)
{
  guint n_moves = tn_game_count_played (tn_drill_get_game (drill));

  tn_mines_drill_play (TN_MINES_DRILL (drill), action, cell);
  g_assert_cmpint (tn_drill_get_state (drill), ==, TN_DRILL_BOUNCED);
  g_assert_cmpuint (tn_game_count_played (tn_drill_get_game (drill)), ==, n_moves);
  check_stage (drill);
}

/* Tries every move that a list of all the layouts does not prove, save the guesses that a drill asks for. */
static void
make_every_mistake (TnDrill *drill, gboolean asks_for_guess)
{
  const TnMinefield *field = get_field (drill);
  const TnMinesPosition position = { field->setup, field->faces };
  double chances[TN_TEST_MOST_CELLS];
  double right = 1;

  tn_test_count_chances (&position, chances);
  for (int cell = 0; cell < tn_mines_setup_count_cells (&field->setup); cell++)
    right = field->faces[cell] == TN_FACE_COVERED ? MIN (right, chances[cell]) : right;
  if (strstr (tn_drill_get_task (drill), "50/50") != NULL)
    right = 0.5;
  g_assert_cmpint (right > 0, ==, asks_for_guess);

  for (int cell = 0; cell < tn_mines_setup_count_cells (&field->setup); cell++) {
    if (field->faces[cell] != TN_FACE_COVERED)
      continue;

    if (chances[cell] < 1 - ROUNDING)
      assert_bounces (drill, TN_MINES_FLAG, cell);
    if (!G_APPROX_VALUE (chances[cell], right, ROUNDING)) {
      assert_bounces (drill, TN_MINES_REVEAL, cell);
      if (chances[cell] > 0 && chances[cell] < 1 - ROUNDING)
        g_assert_cmpint (find_role (check_stage (drill), TN_ROLES_OF_ANSWERS), ==, TN_NO_CELL);
    }
  }
}

/* Reads the whole explanation, and makes the move that it marks. */
static void
follow_explanation (TnDrill *drill)
{
  g_autoptr (TnMinesPosition) position =
      tn_mines_position_new (&get_field (drill)->setup, get_field (drill)->faces);
  g_autoptr (TnMinesOdds) odds = tn_mines_solve (position, NULL);
  const char *task = tn_drill_get_task (drill);
  const TnHintStage *stage;

  tn_drill_explain (drill);
  stage = check_stage (drill);
  g_assert_cmpint (find_role (stage, TN_ROLES_OF_ANSWERS), ==, TN_NO_CELL);

  while (tn_drill_can_explain (drill)) {
    tn_drill_explain (drill);
    stage = check_stage (drill);
    if (odds->n_safe > 0)
      tn_test_check_sentences (position, odds, stage);
  }

  if (g_str_has_prefix (task, "Flag"))
    tn_mines_drill_play (TN_MINES_DRILL (drill), TN_MINES_FLAG, find_role (stage, TN_ROLE_MINE));
  else if (strstr (task, "all its flags") != NULL)
    tn_mines_drill_play (TN_MINES_DRILL (drill), TN_MINES_LEFT_CHORD, find_role (stage, TN_ROLE_CIRCLED));
  else
    tn_mines_drill_play (TN_MINES_DRILL (drill), TN_MINES_REVEAL,
                         find_role (stage, TN_ROLE_SAFE | TN_ROLE_GUESS));
}

static void
test_lesson_can_be_finished (gconstpointer id)
{
  const TnLesson *lesson = tn_lesson_find (id);
  TnRandom random = tn_random_from_seed (2);

  g_assert_cmpint (g_utf8_strlen (lesson->introduction, -1), <=, MOST_CHARACTERS);
  for (guint i = 0; i < N_ROUNDS * (lesson->n_drills + 1); i++) {
    g_autoptr (TnDrill) drill = lesson->deal (lesson, i % (lesson->n_drills + 1), &random);
    gboolean is_whole_game = strstr (tn_drill_get_task (drill), "to win") != NULL;

    make_every_mistake (drill, g_str_equal (id, "guessing"));
    do
      follow_explanation (drill);
    while (is_whole_game && tn_drill_get_state (drill) == TN_DRILL_ASKING);

    g_assert_cmpint (tn_drill_get_state (drill), ==, TN_DRILL_SOLVED);
    g_assert_cmpint (get_field (drill)->state, ==, is_whole_game ? TN_MINES_WON : TN_MINES_PLAYING);
    check_stage (drill);
  }
}

static void
test_lessons_are_in_order (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    g_assert_cmpstr (tn_mines_lesson_get_nth (i)->id, ==, ids[i]);
  g_assert_null (tn_mines_lesson_get_nth (G_N_ELEMENTS (ids)));
}

static void
assert_task (const char *id, guint number, const char *expected)
{
  const TnLesson *lesson = tn_lesson_find (id);
  TnRandom random = tn_random_from_seed (4);
  g_autoptr (TnDrill) drill = lesson->deal (lesson, number, &random);

  g_assert_cmpstr (tn_drill_get_task (drill), ==, expected);
}

static void
test_first_drills_name_the_controls (void)
{
  assert_task ("numbers", 0, "Reveal a safe cell with a click, a tap or Enter.");
  assert_task ("numbers", 2, "Reveal a safe cell.");
  assert_task ("flags", 0, "Flag a mine with a right click, a long press or the F key.");
  assert_task ("chords", 0, "Click, tap or press Enter on a number that has all its flags.");
}

static void
test_each_idea_has_its_lesson (void)
{
  const char *const expected[TN_N_IDEAS] = { "flags", "chords",  "1-1",      "1-2", "1-2-1",   "1-2-1",
                                             "holes", "corners", "counting", NULL,  "guessing" };

  for (TnIdea idea = 0; idea < TN_N_IDEAS; idea++) {
    const TnLesson *lesson = tn_mines_lesson_for_idea (idea);

    g_assert_cmpstr (lesson != NULL ? lesson->id : NULL, ==, expected[idea]);
  }
}

static void
test_whole_boards_need_no_guess (void)
{
  TnRandom random = tn_random_from_seed (3);

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++) {
    g_autoptr (TnMinesGame) game = tn_mines_lesson_deal_board (tn_mines_lesson_get_nth (i), &random);
    const TnMinesRecord *record = tn_mines_game_get_record (game);

    g_assert_cmpint (record->standing.origin, ==, TN_ORIGIN_PRACTICE);
    g_assert_false (tn_game_has_begun (TN_GAME (game)));
    g_assert_true (tn_test_needs_no_guess (&record->setup, record->mines, record->start));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++) {
    g_autofree char *path = g_strconcat ("/mines-lessons/can-be-finished/", ids[i], NULL);

    g_test_add_data_func (path, ids[i], test_lesson_can_be_finished);
  }
  g_test_add_func ("/mines-lessons/are-in-order", test_lessons_are_in_order);
  g_test_add_func ("/mines-lessons/first-drills-name-the-controls", test_first_drills_name_the_controls);
  g_test_add_func ("/mines-lessons/each-idea-has-its-lesson", test_each_idea_has_its_lesson);
  g_test_add_func ("/mines-lessons/whole-boards-need-no-guess", test_whole_boards_need_no_guess);

  return g_test_run ();
}
