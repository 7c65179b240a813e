/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play/tn-2048-practice.h"
#include "play/tn-fair-play.h"
#include "support/tn-test-2048.h"
#include "support/tn-test-sessions.h"

#define N_MOVES 12
#define N_GIVEN 5

static Tn2048Game *
get_game (TnTestSessions *fixture)
{
  return tn_2048_session_get_game (fixture->app->tiles);
}

static const Tn2048Record *
get_record (TnTestSessions *fixture)
{
  return tn_2048_game_get_record (get_game (fixture));
}

/* The same choices each time, so that only the new tiles can differ. */
static Tn2048Grid
play (TnTestSessions *fixture, int n_moves)
{
  TnRandom random = tn_random_from_seed (1);

  for (int i = 0; i < n_moves; i++)
    g_assert_true (tn_test_move_at_random (get_game (fixture), &random));

  return *tn_2048_game_get_grid (get_game (fixture));
}

static void
assert_attempt (TnTestSessions *fixture, const Tn2048Grid *grid, guint n_retries)
{
  g_assert_true (tn_2048_grid_equal (tn_2048_game_get_grid (get_game (fixture)), grid));
  g_assert_cmpuint (get_record (fixture)->n_retries, ==, n_retries);
  g_assert_cmpint (get_record (fixture)->standing.origin, ==, TN_ORIGIN_PRACTICE);
}

/* Plays a game, and then practises it from the returned position. */
static Tn2048Grid
start_practice (TnTestSessions *fixture)
{
  Tn2048Grid given = play (fixture, N_GIVEN);

  play (fixture, N_MOVES);
  tn_2048_practice_from (fixture->app->tiles, N_GIVEN);
  assert_attempt (fixture, &given, 0);
  return given;
}

static void
test_retry (TnTestSessions *fixture, gconstpointer data)
{
  Tn2048Grid given = start_practice (fixture);
  gint64 score = tn_2048_game_get_score (get_game (fixture));
  guint64 seed = get_record (fixture)->seed;

  play (fixture, N_MOVES);
  tn_2048_practice_retry (fixture->app->tiles);
  assert_attempt (fixture, &given, 1);
  g_assert_cmpint (tn_2048_game_get_score (get_game (fixture)), ==, score);
  g_assert_cmpuint (get_record (fixture)->seed, !=, seed);
}

static void
test_survives_a_restart (TnTestSessions *fixture, gconstpointer data)
{
  Tn2048Grid given = start_practice (fixture);

  tn_2048_practice_retry (fixture->app->tiles);
  tn_test_sessions_restart (fixture);
  assert_attempt (fixture, &given, 1);

  play (fixture, N_MOVES);
  tn_test_sessions_restart (fixture);
  tn_2048_practice_retry (fixture->app->tiles);
  assert_attempt (fixture, &given, 2);
}

static void
play_from_here (TnTestSessions *fixture, const TnGameFile *file, guint n_moves)
{
  g_autoptr (TnGame) game = tn_game_new_from_file (file, n_moves);

  tn_session_play (TN_SESSION (fixture->app->tiles), game);
}

static void
test_play_from_here (TnTestSessions *fixture, gconstpointer data)
{
  Tn2048Grid given = play (fixture, N_GIVEN);
  g_autoptr (TnGameFile) file = tn_game_hand_out (TN_GAME (get_game (fixture)));
  guint64 seed = file->tiles->seed;

  for (guint n_retries = 0; n_retries < 3; n_retries++) {
    play_from_here (fixture, file, N_GIVEN);
    assert_attempt (fixture, &given, n_retries);
    g_assert_cmpuint (get_record (fixture)->seed, !=, seed);
    seed = get_record (fixture)->seed;
    play (fixture, N_MOVES);
  }

  play_from_here (fixture, file, 0);
  assert_attempt (fixture, &file->tiles->start.grid, 0);
}

static void
test_unplayed_board_keeps_its_tiles (TnTestSessions *fixture, gconstpointer data)
{
  g_autoptr (TnGameFile) file = tn_game_hand_out (TN_GAME (get_game (fixture)));
  Tn2048Grid first = play (fixture, N_MOVES);

  play_from_here (fixture, file, 0);
  play (fixture, N_MOVES);
  assert_attempt (fixture, &first, 0);
}

static void
test_unplayed_position_survives_a_restart (TnTestSessions *fixture, gconstpointer data)
{
  g_autoptr (TnGameFile) file = tn_game_hand_out (TN_GAME (get_game (fixture)));

  play_from_here (fixture, file, 0);
  tn_2048_practice_retry (fixture->app->tiles);
  tn_test_sessions_restart (fixture);
  assert_attempt (fixture, &file->tiles->start.grid, 1);
}

static void
test_undo_into_given_moves (TnTestSessions *fixture, gconstpointer data)
{
  Tn2048Grid given = start_practice (fixture);
  Tn2048Grid earlier;

  tn_2048_game_undo (get_game (fixture));
  tn_2048_practice_retry (fixture->app->tiles);
  assert_attempt (fixture, &given, 1);

  tn_2048_game_undo (get_game (fixture));
  earlier = *tn_2048_game_get_grid (get_game (fixture));
  play (fixture, N_MOVES);
  tn_test_sessions_restart (fixture);
  tn_2048_practice_retry (fixture->app->tiles);
  assert_attempt (fixture, &earlier, 1);
}

static void
test_own_game_is_left_alone (TnTestSessions *fixture, gconstpointer data)
{
  g_autoptr (Tn2048Game) own = g_object_ref (get_game (fixture));

  g_assert_false (tn_2048_practice_can_retry (own));
  start_practice (fixture);
  g_assert_true (tn_2048_practice_can_retry (get_game (fixture)));
  g_assert_true (tn_game_sets_bests (TN_GAME (own)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tn_test_add_with_sessions ("/play/2048-practice/retry", test_retry);
  tn_test_add_with_sessions ("/play/2048-practice/survives-a-restart", test_survives_a_restart);
  tn_test_add_with_sessions ("/play/2048-practice/play-from-here", test_play_from_here);
  tn_test_add_with_sessions ("/play/2048-practice/unplayed-board", test_unplayed_board_keeps_its_tiles);
  tn_test_add_with_sessions ("/play/2048-practice/unplayed-position",
                             test_unplayed_position_survives_a_restart);
  tn_test_add_with_sessions ("/play/2048-practice/undo-into-given-moves", test_undo_into_given_moves);
  tn_test_add_with_sessions ("/play/2048-practice/own-game", test_own_game_is_left_alone);

  return g_test_run ();
}
