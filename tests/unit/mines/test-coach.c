/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/tn-mines-coach.h"
#include "support/tn-test-mines.h"
#include "support/tn-test.h"

#define START 40

typedef struct {
  TnMinesGame *game;
  TnMinesCoach *coach;
} Fixture;

/* As a session would. */
static void
advising_cb (Fixture *fixture)
{
  tn_game_mark_assisted (TN_GAME (fixture->game));
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  TnMinesSetup setup = tn_mines_setup_for_difficulty (TN_DIFFICULTY_BEGINNER, TN_BOARD_OPENING);

  fixture->game = tn_mines_game_new (&setup, 7);
  fixture->coach = tn_mines_coach_new ();
  g_signal_connect_swapped (fixture->coach, "advising", G_CALLBACK (advising_cb), fixture);
  tn_mines_coach_set_game (fixture->coach, fixture->game);
  tn_mines_game_play (fixture->game, TN_MINES_REVEAL, START);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_object_unref (fixture->coach);
  g_object_unref (fixture->game);
}

static int
find_covered (TnMinesGame *game, gboolean mine)
{
  int cell = 0;

  while (tn_mines_game_get_field (game)->faces[cell] != TN_FACE_COVERED ||
         tn_mines_game_get_record (game)->mines[cell] != mine)
    cell++;
  return cell;
}

static void
test_stale_answers (Fixture *fixture, gconstpointer data)
{
  int safe = find_covered (fixture->game, FALSE);
  const TnMinesOdds *odds;

  tn_mines_coach_ask_hint (fixture->coach, START);
  tn_mines_coach_set_wants_odds (fixture->coach, TRUE);
  tn_mines_game_play (fixture->game, TN_MINES_REVEAL, safe);
  while (tn_mines_coach_get_odds (fixture->coach) == NULL)
    g_main_context_iteration (NULL, TRUE);

  odds = tn_mines_coach_get_odds (fixture->coach);
  g_assert_cmpfloat (odds->chances[safe], ==, TN_CHANCE_OPEN);
  g_assert_null (tn_mines_coach_get_hint (fixture->coach));
  g_assert_false (tn_mines_coach_is_seeking_hint (fixture->coach));
  g_assert_false (tn_standing_is_own (&tn_mines_game_get_record (fixture->game)->standing));

  tn_mines_game_play (fixture->game, TN_MINES_FLAG, find_covered (fixture->game, TRUE));
  g_assert_true (tn_mines_coach_get_odds (fixture->coach) == odds);
}

static void
test_pause (Fixture *fixture, gconstpointer data)
{
  tn_mines_game_set_paused (fixture->game, TRUE);
  tn_mines_coach_ask_hint (fixture->coach, START);
  tn_mines_coach_set_wants_odds (fixture->coach, TRUE);
  g_assert_false (tn_mines_coach_is_seeking_hint (fixture->coach));
  g_assert_true (tn_standing_is_own (&tn_mines_game_get_record (fixture->game)->standing));
}

static void
test_verdict (Fixture *fixture, gconstpointer data)
{
  tn_mines_game_play (fixture->game, TN_MINES_REVEAL, find_covered (fixture->game, TRUE));
  while (tn_mines_coach_get_verdict (fixture->coach) == NULL)
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpfloat (tn_mines_coach_get_verdict (fixture->coach)->chance, >, 0);
  g_assert_true (tn_standing_is_own (&tn_mines_game_get_record (fixture->game)->standing));
}

static void
test_take_back_points_out_the_flag (Fixture *fixture, gconstpointer data)
{
  g_autoptr (TnMinesGame) lost = tn_test_mines_game (".*...*.");
  g_autoptr (TnMinesGame) game = NULL;

  tn_mines_coach_set_game (fixture->coach, lost);
  tn_mines_game_play (lost, TN_MINES_REVEAL, 0);
  tn_mines_game_play (lost, TN_MINES_REVEAL, 2);
  tn_mines_game_play (lost, TN_MINES_FLAG, 3);
  tn_mines_game_play (lost, TN_MINES_CHORD, 2);
  game = tn_mines_game_new_taken_back (lost);
  tn_mines_game_set_paused (game, FALSE);
  tn_mines_coach_set_game (fixture->coach, game);
  while (tn_mines_coach_is_seeking_hint (fixture->coach))
    g_main_context_iteration (NULL, TRUE);

  tn_test_assert_contains (tn_mines_coach_get_hint (fixture->coach)->sentence,
                           "it lost you the game. This 1 already touches its one mine.");
  g_assert_cmpint (tn_mines_coach_get_hint (fixture->coach)->idea, ==, TN_IDEA_ALL_SAFE);
  tn_mines_coach_follow_hint (fixture->coach);
  tn_test_assert_faces (tn_mines_game_get_field (game), "1#1####");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/coach/stale-answers-are-dropped", Fixture, NULL, set_up, test_stale_answers, tear_down);
  g_test_add ("/coach/no-help-while-paused", Fixture, NULL, set_up, test_pause, tear_down);
  g_test_add ("/coach/verdict-is-no-assistance", Fixture, NULL, set_up, test_verdict, tear_down);
  g_test_add ("/coach/take-back-points-out-the-flag", Fixture, NULL, set_up,
              test_take_back_points_out_the_flag, tear_down);
  return g_test_run ();
}
