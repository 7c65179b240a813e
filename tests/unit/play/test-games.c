/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play/tn-games.h"
#include "support/tn-test-2048.h"
#include "support/tn-test-mines.h"
#include "support/tn-test-sessions.h"

/* Shows a game that has had one move. */
static TnGame *
start_2048 (TnTestApp *app)
{
  g_autoptr (Tn2048Game) game = tn_test_2048_game ("2,2,0,0, 0,0,0,0, 0,0,0,0, 0,0,0,0");

  tn_2048_session_restore (app->tiles, game);
  g_assert_true (tn_2048_game_move (game, TN_DIRECTION_LEFT));
  return TN_GAME (tn_test_app_get_2048 (app));
}

static void
test_a_game_from_the_history_is_saved_as_assisted (TnTestSessions *fixture, gconstpointer data)
{
  g_autoptr (TnTestFolder) after_a_kill = NULL;
  g_autoptr (TnStore) store = NULL;
  g_autoptr (TnHistory) before = NULL;
  g_autoptr (TnHistory) after = NULL;

  tn_test_app_resume_mines (fixture->app, 1);
  start_2048 (fixture->app);
  tn_mines_session_new_game (fixture->app->mines, NULL);
  tn_2048_session_new_game (fixture->app->tiles, NULL);
  tn_test_sessions_restart (fixture);

  before = tn_test_read_history (fixture->app->store, NULL);
  g_assert_cmpuint (before->games->len, ==, 2);
  for (guint i = 0; i < before->games->len; i++) {
    gint64 id = g_array_index (before->games, TnSummary, i).id;
    g_autoptr (TnGame) game = tn_store_load (fixture->app->store, id, NULL);

    g_assert_true (tn_game_is_in_the_running (game));
    tn_game_mark_assisted (game);
    g_assert_false (tn_game_is_in_the_running (game));
  }

  after_a_kill = tn_test_folder_copy (fixture->folder);
  store = tn_store_new (after_a_kill);
  after = tn_test_read_history (store, NULL);
  g_assert_cmpuint (after->games->len, ==, 2);
  for (guint i = 0; i < after->games->len; i++) {
    const TnSummary *summary = &g_array_index (after->games, TnSummary, i);
    g_autoptr (TnGame) game = tn_store_load (store, summary->id, NULL);

    g_assert_cmpint (summary->group.category, ==, TN_CATEGORY_ASSISTED);
    g_assert_cmpint (summary->played_at, ==, g_array_index (before->games, TnSummary, i).played_at);
    g_assert_false (summary->current);
    g_assert_false (tn_game_is_in_the_running (game));
  }
}

static void
test_a_finished_game_is_out_of_the_running (TnTestSessions *fixture, gconstpointer data)
{
  TnMinesGame *game = tn_test_app_resume_mines (fixture->app, 1);

  tn_test_win (game);
  g_assert_false (tn_game_is_in_the_running (TN_GAME (game)));
}

static void
assert_branches (TnGame *game)
{
  g_autoptr (TnGameFile) file = tn_game_to_file (game);
  g_autoptr (TnGame) start = tn_game_new_from_file (file, 0);
  g_autoptr (TnGame) end = tn_game_new_from_file (file, 1);
  g_autoptr (TnGameFile) start_file = tn_game_to_file (start);
  g_autoptr (TnGameFile) end_file = tn_game_to_file (end);

  g_assert_true (G_OBJECT_TYPE (end) == G_OBJECT_TYPE (game));
  g_assert_false (tn_game_file_is_replay (start_file));
  g_assert_true (tn_game_file_is_replay (end_file));
  g_assert_false (tn_game_is_in_the_running (start));
  g_assert_false (tn_game_is_in_the_running (end));
  g_assert_true (tn_game_is_in_the_running (game));
}

static void
test_only_the_branch_is_assisted (TnTestSessions *fixture, gconstpointer data)
{
  assert_branches (TN_GAME (tn_test_app_resume_mines (fixture->app, 1)));
  assert_branches (start_2048 (fixture->app));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tn_test_add_with_sessions ("/games/a-game-from-the-history-is-saved-as-assisted",
                             test_a_game_from_the_history_is_saved_as_assisted);
  tn_test_add_with_sessions ("/games/a-finished-game-is-out-of-the-running",
                             test_a_finished_game_is_out_of_the_running);
  tn_test_add_with_sessions ("/games/only-the-branch-is-assisted", test_only_the_branch_is_assisted);
  return g_test_run ();
}
