/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play/tn-2048-session.h"
#include "play/tn-settings.h"
#include "support/tn-test-2048.h"
#include "support/tn-test-sessions.h"
#include "support/tn-test.h"

static Tn2048Game *
get_game (TnTestSessions *fixture)
{
  return tn_2048_session_get_game (fixture->app->tiles);
}

/* Shows a 4 × 4 game, and makes a move in it that scores `points`. */
static void
score (TnTestSessions *fixture, int points)
{
  g_autofree char *board = g_strdup_printf ("%d,%d,0,0, 0,0,0,0, 0,0,0,0, 0,0,0,0", points / 2, points / 2);
  g_autoptr (Tn2048Game) game = tn_test_2048_game (board);

  tn_session_restore (TN_SESSION (fixture->app->tiles), TN_GAME (game));
  g_assert_true (tn_2048_game_move (game, TN_DIRECTION_LEFT));
}

static void
assert_best (TnTestSessions *fixture, gint64 best, gboolean is_new)
{
  g_assert_cmpint (tn_2048_session_get_best_score (fixture->app->tiles), ==, best);
  g_assert_cmpint (tn_2048_session_has_new_best (fixture->app->tiles), ==, is_new);
}

static void
test_board_is_4x4 (TnTestSessions *fixture, gconstpointer data)
{
  g_assert_cmpint (tn_2048_game_get_grid (get_game (fixture))->size, ==, 4);
  g_assert_cmpint (tn_test_count_tiles (tn_2048_game_get_grid (get_game (fixture))), ==, 2);
}

static void
test_best_score_survives_a_restart (TnTestSessions *fixture, gconstpointer data)
{
  assert_best (fixture, 0, FALSE);
  score (fixture, 64);
  assert_best (fixture, 64, TRUE);
  tn_test_sessions_restart (fixture);
  assert_best (fixture, 64, FALSE);
}

static void
test_only_a_higher_score_is_a_new_best (TnTestSessions *fixture, gconstpointer data)
{
  score (fixture, 64);
  score (fixture, 32);
  assert_best (fixture, 64, FALSE);
  score (fixture, 64);
  assert_best (fixture, 64, FALSE);
  score (fixture, 128);
  assert_best (fixture, 128, TRUE);
}

static void
test_undo_never_lowers_the_best (TnTestSessions *fixture, gconstpointer data)
{
  score (fixture, 64);
  g_assert_true (tn_2048_game_undo (get_game (fixture)));
  assert_best (fixture, 64, TRUE);
  tn_test_sessions_restart (fixture);
  assert_best (fixture, 64, FALSE);
}

static void
test_best_is_written_when_play_rests (TnTestSessions *fixture, gconstpointer data)
{
  score (fixture, 64);
  g_assert_cmpint (tn_settings_get_best_score (fixture->app->settings, 4), ==, 0);

  while (tn_settings_get_best_score (fixture->app->settings, 4) == 0)
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpint (tn_settings_get_best_score (fixture->app->settings, 4), ==, 64);
  assert_best (fixture, 64, TRUE);
}

static void
test_best_is_written_at_once_on_a_win (TnTestSessions *fixture, gconstpointer data)
{
  score (fixture, 2048);
  g_assert_cmpint (tn_settings_get_best_score (fixture->app->settings, 4), ==, 2048);
}

static void
test_seeded_game_sets_no_best (TnTestSessions *fixture, gconstpointer data)
{
  const guint64 seed = G_MAXUINT64;
  Tn2048Grid expected = tn_2048_grid_new_game (4, seed);
  TnRandom random = tn_random_from_seed (1);

  tn_session_new_game (TN_SESSION (fixture->app->tiles), &seed);
  g_assert_true (tn_2048_grid_equal (tn_2048_game_get_grid (get_game (fixture)), &expected));
  while (tn_2048_game_get_score (get_game (fixture)) == 0)
    g_assert_true (tn_test_move_at_random (get_game (fixture), &random));

  assert_best (fixture, 0, FALSE);
  tn_test_sessions_restart (fixture);
  assert_best (fixture, 0, FALSE);
}

static void
test_assistance_freezes_the_best_even_after_undo (TnTestSessions *fixture, gconstpointer data)
{
  TnRandom random = tn_random_from_seed (1);

  score (fixture, 4);
  tn_game_mark_assisted (TN_GAME (get_game (fixture)));
  tn_2048_game_undo (get_game (fixture));
  while (tn_2048_game_get_score (get_game (fixture)) <= 4)
    g_assert_true (tn_test_move_at_random (get_game (fixture), &random));

  tn_test_sessions_restart (fixture);
  assert_best (fixture, 4, FALSE);
}

static void
test_changing_size_abandons_nothing (TnTestSessions *fixture, gconstpointer data)
{
  Tn2048Game *first;

  score (fixture, 64);
  first = get_game (fixture);

  g_settings_set_int (fixture->app->settings, "tiles-size", 8);
  g_assert_cmpint (tn_2048_game_get_grid (get_game (fixture))->size, ==, 8);
  g_assert_null (fixture->replaced_2048);
  assert_best (fixture, 0, FALSE);

  g_settings_set_int (fixture->app->settings, "tiles-size", 4);
  g_assert_true (get_game (fixture) == first);
  g_assert_null (fixture->replaced_2048);
  assert_best (fixture, 64, TRUE);
}

static void
test_untouched_game_is_not_offered_back (TnTestSessions *fixture, gconstpointer data)
{
  tn_session_new_game (TN_SESSION (fixture->app->tiles), NULL);
  g_assert_null (fixture->replaced_2048);
}

static void
test_restore_brings_back_a_game_and_its_size (TnTestSessions *fixture, gconstpointer data)
{
  g_autoptr (Tn2048Game) game = NULL;

  score (fixture, 64);
  game = g_object_ref (get_game (fixture));
  tn_session_new_game (TN_SESSION (fixture->app->tiles), NULL);
  g_assert_true (fixture->replaced_2048 == game);
  assert_best (fixture, 64, FALSE);

  g_settings_set_int (fixture->app->settings, "tiles-size", 5);
  tn_session_restore (TN_SESSION (fixture->app->tiles), TN_GAME (game));
  g_assert_true (get_game (fixture) == game);
  g_assert_cmpint (tn_settings_get_2048_size (fixture->app->settings), ==, 4);
  g_assert_true (tn_standing_is_own (&tn_2048_game_get_record (game)->standing));
  assert_best (fixture, 64, TRUE);
}

static gboolean
makes_first_ever (TnTestSessions *fixture, int tile)
{
  score (fixture, tile);
  return tn_2048_session_made_first_ever (fixture->app->tiles);
}

static void
test_each_first_ever_tile_from_256_is_noted_once (TnTestSessions *fixture, gconstpointer data)
{
  g_assert_false (makes_first_ever (fixture, 128));
  g_assert_true (makes_first_ever (fixture, 256));
  g_assert_true (tn_2048_game_move (get_game (fixture), TN_DIRECTION_DOWN));
  g_assert_false (tn_2048_session_made_first_ever (fixture->app->tiles));

  tn_test_sessions_restart (fixture);
  g_assert_false (makes_first_ever (fixture, 256));
  g_assert_true (makes_first_ever (fixture, 512));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tn_test_add_with_sessions ("/2048/session/T1-board-is-4x4", test_board_is_4x4);
  tn_test_add_with_sessions ("/2048/session/T9-best-score-survives-a-restart",
                             test_best_score_survives_a_restart);
  tn_test_add_with_sessions ("/2048/session/only-a-higher-score-is-a-new-best",
                             test_only_a_higher_score_is_a_new_best);
  tn_test_add_with_sessions ("/2048/session/undo-never-lowers-the-best", test_undo_never_lowers_the_best);
  tn_test_add_with_sessions ("/2048/session/best-is-written-when-play-rests",
                             test_best_is_written_when_play_rests);
  tn_test_add_with_sessions ("/2048/session/best-is-written-at-once-on-a-win",
                             test_best_is_written_at_once_on_a_win);
  tn_test_add_with_sessions ("/2048/session/seeded-game-sets-no-best", test_seeded_game_sets_no_best);
  tn_test_add_with_sessions ("/2048/session/assistance-freezes-the-best-even-after-undo",
                             test_assistance_freezes_the_best_even_after_undo);
  tn_test_add_with_sessions ("/2048/session/changing-size-abandons-nothing",
                             test_changing_size_abandons_nothing);
  tn_test_add_with_sessions ("/2048/session/untouched-game-is-not-offered-back",
                             test_untouched_game_is_not_offered_back);
  tn_test_add_with_sessions ("/2048/session/restore-brings-back-a-game-and-its-size",
                             test_restore_brings_back_a_game_and_its_size);
  tn_test_add_with_sessions ("/2048/session/each-first-ever-tile-from-256-is-noted-once",
                             test_each_first_ever_tile_from_256_is_noted_once);

  return g_test_run ();
}
