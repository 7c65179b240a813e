/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "learn/mines/tn-mines-drill.h"
#include "support/tn-test-mines.h"
#include "support/tn-test-position.h"
#include "support/tn-test.h"

/* Cell 1 is a proven mine, and cell 3 is proven safe. Cells 4 to 7 hold two more mines. */
#define ROW_LAYOUT ".*..*.*."
#define ROW_FACES "1#1#####"

static TnDrill *
new_drill (const char *layout, const char *faces, TnMinesTask task)
{
  g_autoptr (TnMinesRecord) record = tn_test_mines_record (layout);
  g_autoptr (TnMinesPosition) position = tn_test_position (faces, record->setup.n_mines);

  return tn_mines_drill_new (position, record->mines, task);
}

static const TnMinefield *
get_field (TnDrill *drill)
{
  return tn_mines_game_get_field (TN_MINES_GAME (tn_drill_get_game (drill)));
}

/* `words` is NULL if there should be no stage. */
static void
assert_says (TnDrill *drill, TnDrillState state, const char *words)
{
  const TnHintStage *stage = tn_mines_drill_get_stage (TN_MINES_DRILL (drill));

  g_assert_cmpint (tn_drill_get_state (drill), ==, state);
  if (words == NULL)
    g_assert_null (stage);
  else
    tn_test_assert_contains (stage->text->str, words);
}

static void
play (TnDrill *drill, TnMinesAction action, int cell, TnDrillState state, const char *words)
{
  tn_mines_drill_play (TN_MINES_DRILL (drill), action, cell);
  assert_says (drill, state, words);
}

static void
test_wrong_moves_bounce_with_their_reasons (void)
{
  g_autoptr (TnDrill) drill = new_drill (ROW_LAYOUT, ROW_FACES, TN_MINES_TASK_OPEN);

  play (drill, TN_MINES_REVEAL, 1, TN_DRILL_BOUNCED, "so that cell is a mine");
  play (drill, TN_MINES_REVEAL, 5, TN_DRILL_BOUNCED, "That cell could be a mine.");
  play (drill, TN_MINES_FLAG, 4, TN_DRILL_BOUNCED, "That cell could be safe.");
  play (drill, TN_MINES_FLAG, 3, TN_DRILL_BOUNCED, "its other covered cell is safe");
  play (drill, TN_MINES_CHORD, 2, TN_DRILL_BOUNCED, "This 1 is one flag short");
  tn_test_assert_faces (get_field (drill), ROW_FACES);

  play (drill, TN_MINES_REVEAL, 3, TN_DRILL_SOLVED, "This 1 already touches its one mine.");
  g_assert_true (tn_drill_was_missed (drill));
  g_assert_false (tn_game_is_over (tn_drill_get_game (drill)));

  play (drill, TN_MINES_REVEAL, 4, TN_DRILL_SOLVED, "This 1 already touches its one mine.");
  tn_test_assert_faces (get_field (drill), "1#11####");
}

static void
test_harmless_moves_are_played (void)
{
  g_autoptr (TnDrill) drill = new_drill (ROW_LAYOUT, ROW_FACES, TN_MINES_TASK_OPEN);

  play (drill, TN_MINES_LEFT_CHORD, 2, TN_DRILL_ASKING, NULL);
  play (drill, TN_MINES_FLAG, 2, TN_DRILL_ASKING, NULL);
  play (drill, TN_MINES_QUESTION, 5, TN_DRILL_ASKING, NULL);
  play (drill, TN_MINES_FLAG, 1, TN_DRILL_ASKING, NULL);
  play (drill, TN_MINES_REVEAL, 1, TN_DRILL_ASKING, NULL);
  tn_test_assert_faces (get_field (drill), "1F1##?##");

  play (drill, TN_MINES_LEFT_CHORD, 2, TN_DRILL_SOLVED, "its other covered cell is safe");
  g_assert_false (tn_drill_was_missed (drill));
}

static void
test_explanation_outlasts_flags_and_bounces (void)
{
  g_autoptr (TnDrill) drill = new_drill (ROW_LAYOUT, ROW_FACES, TN_MINES_TASK_OPEN);

  tn_drill_explain (drill);
  assert_says (drill, TN_DRILL_EXPLAINING, "Count the covered cells");
  tn_drill_explain (drill);
  play (drill, TN_MINES_FLAG, 1, TN_DRILL_EXPLAINING, "so that cell is a mine");
  tn_drill_explain (drill);
  tn_drill_explain (drill);
  assert_says (drill, TN_DRILL_EXPLAINING, "its other covered cell is safe");
  g_assert_false (tn_drill_can_explain (drill));

  play (drill, TN_MINES_REVEAL, 4, TN_DRILL_BOUNCED, "could be a mine");
  play (drill, TN_MINES_REVEAL, 5, TN_DRILL_BOUNCED, "could be a mine");
  tn_drill_explain (drill);
  assert_says (drill, TN_DRILL_EXPLAINING, "its other covered cell is safe");
}

static void
test_only_a_new_flag_solves (void)
{
  g_autoptr (TnDrill) drill = new_drill (ROW_LAYOUT, "1F11####", TN_MINES_TASK_FLAG);

  play (drill, TN_MINES_UNMARK, 1, TN_DRILL_ASKING, NULL);
  play (drill, TN_MINES_FLAG, 1, TN_DRILL_ASKING, NULL);
  play (drill, TN_MINES_FLAG, 4, TN_DRILL_SOLVED, "so that cell is a mine");
}

static void
test_opening_on_the_way_to_a_flag (void)
{
  g_autoptr (TnDrill) drill = new_drill (ROW_LAYOUT, ROW_FACES, TN_MINES_TASK_FLAG);

  play (drill, TN_MINES_REVEAL, 3, TN_DRILL_ASKING, NULL);
  play (drill, TN_MINES_FLAG, 4, TN_DRILL_SOLVED, "so that cell is a mine");
}

static void
test_chord_task_never_strands_the_player (void)
{
  g_autoptr (TnDrill) drill = new_drill (ROW_LAYOUT, "1F1#####", TN_MINES_TASK_CHORD);

  play (drill, TN_MINES_UNMARK, 1, TN_DRILL_ASKING, NULL);
  play (drill, TN_MINES_LEFT_CHORD, 2, TN_DRILL_BOUNCED, "one flag short");
  play (drill, TN_MINES_REVEAL, 3, TN_DRILL_SOLVED, "is safe");
}

static void
test_whole_game_goes_on_until_won (void)
{
  g_autoptr (TnDrill) drill = new_drill (".*..*..*.", "1#1##1###", TN_MINES_TASK_WIN);

  play (drill, TN_MINES_REVEAL, 3, TN_DRILL_ASKING, NULL);
  play (drill, TN_MINES_REVEAL, 6, TN_DRILL_ASKING, NULL);
  play (drill, TN_MINES_REVEAL, 8, TN_DRILL_SOLVED, "the game is won");
  g_assert_cmpint (get_field (drill)->state, ==, TN_MINES_WON);
}

static void
test_right_guess_never_explodes (void)
{
  for (int cell = 0; cell <= 2; cell += 2) {
    g_autoptr (TnDrill) drill = new_drill ("*..*.. ......", "#1#### ######", TN_MINES_TASK_GUESS);
    g_autoptr (TnDrill) toss = new_drill ("*..* ....", "#11# #11#", TN_MINES_TASK_FIFTY_FIFTY);

    play (drill, TN_MINES_REVEAL, cell, TN_DRILL_BOUNCED,
          "The chance of a mine there is 20%. Another cell is safer.");
    play (drill, TN_MINES_REVEAL, 3 + cell, TN_DRILL_SOLVED, "17%, and no cell was safer");
    tn_test_assert_faces (get_field (drill), "#1#### ######");

    play (toss, TN_MINES_REVEAL, 2 * cell, TN_DRILL_SOLVED, "50");
    tn_test_assert_faces (get_field (toss), "#11# #11#");
  }
}

/* A wrong flag once stopped the flood at cell 2, and another is still there. */
static void
test_real_position_keeps_only_proven_flags (void)
{
  g_autoptr (TnMinesRecord) record = tn_test_mines_record ("....*..*.*");
  g_autoptr (TnMinesPosition) position = tn_test_position ("00#1F#F###", 3);
  g_autoptr (TnDrill) drill = tn_mines_drill_new_at (position, record->mines, 0);

  tn_test_assert_faces (get_field (drill), "00#1F#####");
  g_assert_cmpint (tn_game_get_standing (tn_drill_get_game (drill))->origin, ==, TN_ORIGIN_PRACTICE);
  play (drill, TN_MINES_REVEAL, 2, TN_DRILL_SOLVED, "safe");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/mines-drill/wrong-moves-bounce-with-their-reasons",
                   test_wrong_moves_bounce_with_their_reasons);
  g_test_add_func ("/mines-drill/harmless-moves-are-played", test_harmless_moves_are_played);
  g_test_add_func ("/mines-drill/explanation-outlasts-flags-and-bounces",
                   test_explanation_outlasts_flags_and_bounces);
  g_test_add_func ("/mines-drill/only-a-new-flag-solves", test_only_a_new_flag_solves);
  g_test_add_func ("/mines-drill/opening-on-the-way-to-a-flag", test_opening_on_the_way_to_a_flag);
  g_test_add_func ("/mines-drill/chord-task-never-strands-the-player",
                   test_chord_task_never_strands_the_player);
  g_test_add_func ("/mines-drill/whole-game-goes-on-until-won", test_whole_game_goes_on_until_won);
  g_test_add_func ("/mines-drill/right-guess-never-explodes", test_right_guess_never_explodes);
  g_test_add_func ("/mines-drill/real-position-keeps-only-proven-flags",
                   test_real_position_keeps_only_proven_flags);

  return g_test_run ();
}
