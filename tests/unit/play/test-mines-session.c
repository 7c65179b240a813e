/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play/tn-fair-play.h"
#include "play/tn-mines-session.h"
#include "play/tn-settings.h"
#include "support/tn-test-mines.h"
#include "support/tn-test-sessions.h"
#include "support/tn-test.h"

static TnMinesGame *
get_game (TnTestSessions *fixture)
{
  return tn_mines_session_get_game (fixture->app->mines);
}

static void
assert_best (TnTestSessions *fixture, gint64 best_ms, gboolean is_new)
{
  g_assert_cmpint (tn_mines_session_get_best_time (fixture->app->mines), ==, best_ms);
  g_assert_cmpint (tn_mines_session_has_new_best (fixture->app->mines), ==, is_new);
}

static void
test_best_time_of_each_difficulty_survives_a_restart (TnTestSessions *fixture, gconstpointer data)
{
  gint64 times_ms[TN_DIFFICULTY_CUSTOM + 1];

  for (int difficulty = 0; difficulty <= TN_DIFFICULTY_CUSTOM; difficulty++) {
    g_settings_set_enum (fixture->app->settings, "mines-difficulty", difficulty);
    assert_best (fixture, TN_NO_BEST, FALSE);
    tn_test_win (get_game (fixture));
    times_ms[difficulty] = tn_mines_game_get_time (get_game (fixture));
  }

  tn_test_sessions_restart (fixture);
  for (int difficulty = 0; difficulty <= TN_DIFFICULTY_CUSTOM; difficulty++) {
    g_settings_set_enum (fixture->app->settings, "mines-difficulty", difficulty);
    assert_best (fixture, times_ms[difficulty], FALSE);
  }
}

static void
test_only_a_faster_win_is_a_new_best (TnTestSessions *fixture, gconstpointer data)
{
  gint64 first_ms;

  tn_test_win (tn_test_app_resume_mines (fixture->app, 20));
  first_ms = tn_mines_game_get_time (get_game (fixture));
  assert_best (fixture, first_ms, TRUE);

  tn_test_win (tn_test_app_resume_mines (fixture->app, 30));
  assert_best (fixture, first_ms, FALSE);

  tn_mines_game_play (tn_test_app_resume_mines (fixture->app, 10), TN_MINES_REVEAL, 1);
  assert_best (fixture, first_ms, FALSE);

  tn_test_win (tn_test_app_resume_mines (fixture->app, 10));
  assert_best (fixture, tn_mines_game_get_time (get_game (fixture)), TRUE);
}

static void
test_win_on_the_first_click_is_a_time_of_0 (TnTestSessions *fixture, gconstpointer data)
{
  tn_settings_set_mines_setup (fixture->app->settings, &(TnMinesSetup) { 4, 4, 15 }, TRUE);
  tn_test_win (get_game (fixture));
  assert_best (fixture, 0, TRUE);

  tn_session_new_game (TN_SESSION (fixture->app->mines), NULL);
  tn_test_win (get_game (fixture));
  assert_best (fixture, 0, FALSE);
}

static void
test_assisted_game_sets_no_best (TnTestSessions *fixture, gconstpointer data)
{
  const guint64 seed = G_MAXUINT64;

  tn_session_new_game (TN_SESSION (fixture->app->mines), &seed);
  g_assert_cmpuint (tn_mines_game_get_record (get_game (fixture))->seed, ==, seed);
  tn_test_win (get_game (fixture));
  assert_best (fixture, TN_NO_BEST, FALSE);

  tn_game_mark_assisted (TN_GAME (tn_test_app_resume_mines (fixture->app, 1)));
  tn_test_win (get_game (fixture));
  assert_best (fixture, TN_NO_BEST, FALSE);
}

static void
test_only_a_change_of_board_starts_one_new_game (TnTestSessions *fixture, gconstpointer data)
{
  const TnMinesSetup custom = { 5, 6, 7, TN_BOARD_CLASSIC };
  int n_changes = 0;

  tn_test_count_signal (fixture->app->mines, "game-changed", &n_changes);
  g_settings_set_boolean (fixture->app->settings, "mines-question-marks", FALSE);
  g_settings_set_int (fixture->app->settings, "mines-custom-width", 50);
  g_assert_cmpint (n_changes, ==, 0);

  tn_settings_set_mines_setup (fixture->app->settings, &custom, TRUE);
  g_assert_cmpint (n_changes, ==, 1);
  g_assert_true (tn_mines_setup_equal (&tn_mines_game_get_field (get_game (fixture))->setup, &custom));
}

static void
test_only_a_game_in_progress_is_offered_back (TnTestSessions *fixture, gconstpointer data)
{
  tn_session_new_game (TN_SESSION (fixture->app->mines), NULL);
  g_assert_null (fixture->replaced_mines);

  tn_test_win (get_game (fixture));
  tn_session_new_game (TN_SESSION (fixture->app->mines), NULL);
  g_assert_null (fixture->replaced_mines);

  tn_mines_game_play (get_game (fixture), TN_MINES_FLAG, 0);
  tn_session_new_game (TN_SESSION (fixture->app->mines), NULL);
  g_assert_null (fixture->replaced_mines);

  tn_test_app_resume_mines (fixture->app, 1);
  tn_session_new_game (TN_SESSION (fixture->app->mines), NULL);
  g_assert_nonnull (fixture->replaced_mines);
}

static void
test_restore_brings_back_a_game_and_its_board (TnTestSessions *fixture, gconstpointer data)
{
  g_autoptr (TnMinesGame) game = g_object_ref (tn_test_app_resume_mines (fixture->app, 1));
  TnMinesSetup chosen;

  g_settings_set_string (fixture->app->settings, "mines-difficulty", "expert");
  g_assert_true (fixture->replaced_mines == game);
  g_assert_false (tn_mines_game_is_timing (game));

  tn_session_restore (TN_SESSION (fixture->app->mines), TN_GAME (game));
  chosen = tn_settings_get_mines_setup (fixture->app->settings);
  g_assert_true (get_game (fixture) == game);
  g_assert_true (tn_mines_game_get_paused (game));
  g_assert_true (tn_mines_setup_equal (&chosen, &tn_mines_game_get_field (game)->setup));

  tn_mines_game_set_paused (game, FALSE);
  tn_test_win (game);
  g_assert_true (tn_mines_session_has_new_best (fixture->app->mines));
}

static void
test_no_guessing_remembers_the_ordinary_kind (TnTestSessions *fixture, gconstpointer data)
{
  for (TnBoardKind kind = TN_BOARD_CLASSIC; kind <= TN_BOARD_OPENING; kind++) {
    g_settings_set_enum (fixture->app->settings, "mines-board-kind", (int) kind);
    g_settings_set_enum (fixture->app->settings, "mines-board-kind", TN_BOARD_NO_GUESS);
    tn_test_sessions_restart (fixture);
    g_assert_cmpint (tn_settings_get_ordinary_kind (fixture->app->settings), ==, kind);
  }
}

static void
test_each_start_of_a_custom_board_deals_once (TnTestSessions *fixture, gconstpointer data)
{
  const TnMinesSetup custom = { 5, 6, 7, TN_BOARD_OPENING };
  int n_changes = 0;

  tn_test_count_signal (fixture->app->mines, "game-changed", &n_changes);
  for (int n_starts = 1; n_starts <= 2; n_starts++) {
    tn_mines_session_start_custom (fixture->app->mines, &custom);
    g_assert_cmpint (n_changes, ==, n_starts);
    g_assert_true (tn_mines_setup_equal (&tn_mines_game_get_field (get_game (fixture))->setup, &custom));
  }
}

static void
test_only_a_dialog_pauses_and_then_resumes (TnTestSessions *fixture, gconstpointer data)
{
  TnSession *session = TN_SESSION (fixture->app->mines);
  TnMinesGame *game = tn_test_app_resume_mines (fixture->app, 1);
  const struct {
    TnPageVisibility visibility;
    gboolean paused;
  } steps[] = {
    { TN_PAGE_BEHIND_ALERT, FALSE }, { TN_PAGE_BEHIND_DIALOG, TRUE }, { TN_PAGE_BEHIND_ALERT, TRUE },
    { TN_PAGE_BEHIND_DIALOG, TRUE }, { TN_PAGE_IN_VIEW, FALSE },      { TN_PAGE_OUT_OF_VIEW, TRUE },
    { TN_PAGE_IN_VIEW, TRUE },       { TN_PAGE_BEHIND_DIALOG, TRUE }, { TN_PAGE_IN_VIEW, TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++) {
    tn_session_set_visibility (session, steps[i].visibility);
    g_assert_cmpint (tn_mines_game_get_paused (game), ==, steps[i].paused);
  }
}

static void
test_any_dialog_ends_the_search_for_a_board (TnTestSessions *fixture, gconstpointer data)
{
  tn_mines_session_start_custom (fixture->app->mines, &(TnMinesSetup) { 255, 255, 30000, TN_BOARD_NO_GUESS });
  for (TnPageVisibility visibility = TN_PAGE_BEHIND_ALERT; visibility <= TN_PAGE_BEHIND_DIALOG;
       visibility++) {
    tn_mines_game_play (get_game (fixture), TN_MINES_REVEAL, 5050);
    g_assert_true (tn_mines_game_is_dealing (get_game (fixture)));
    tn_session_set_visibility (TN_SESSION (fixture->app->mines), visibility);
    g_assert_false (tn_mines_game_is_dealing (get_game (fixture)));
    g_assert_false (tn_mines_game_is_timing (get_game (fixture)));

    /* The cancelled search's answer. */
    g_main_context_iteration (NULL, TRUE);
  }
}

static void
test_a_click_on_a_number_can_flag_its_neighbours (TnTestSessions *fixture, gconstpointer data)
{
  TnMinesRecord *record = tn_test_mines_record ("*.*...*.");
  TnMinesSession *session = fixture->app->mines;
  g_autoptr (TnMinesGame) game = NULL;
  const TnMinefield *field;

  record->standing.from_file = TRUE;
  game = tn_mines_game_new_from_record (record, NULL);
  field = tn_mines_game_get_field (game);
  tn_session_play (TN_SESSION (session), TN_GAME (game));
  tn_mines_session_play (session, TN_MINES_REVEAL, 1);
  tn_mines_session_play (session, TN_MINES_REVEAL, 3);
  tn_mines_session_play (session, TN_MINES_QUESTION, 0);
  tn_mines_session_play (session, TN_MINES_LEFT_CHORD, 1);
  tn_test_assert_faces (field, "?2#1####");

  g_settings_set_boolean (fixture->app->settings, "mines-flag-neighbours", TRUE);
  tn_mines_session_play (session, TN_MINES_LEFT_CHORD, 3);
  tn_test_assert_faces (field, "?2#1####");
  g_assert_cmpuint (tn_game_count_played (TN_GAME (game)), ==, 5);

  tn_mines_session_play (session, TN_MINES_LEFT_CHORD, 1);
  tn_test_assert_faces (field, "F2F1####");
  g_assert_cmpuint (tn_game_count_played (TN_GAME (game)), ==, 7);

  tn_mines_session_play (session, TN_MINES_LEFT_CHORD, 3);
  tn_test_assert_faces (field, "F2F101##");
}

static void
test_strict_play_withdraws_help (TnTestSessions *fixture, gconstpointer data)
{
  TnMinesCoach *coach = tn_mines_session_get_coach (fixture->app->mines);
  GSettings *settings = fixture->app->settings;

  tn_mines_coach_set_wants_odds (coach, TRUE);
  g_assert_true (tn_request_is_offered (TN_REQUEST_ODDS, settings));

  g_settings_set_boolean (settings, "strict-play", TRUE);
  g_assert_false (tn_mines_coach_get_wants_odds (coach));
  g_assert_false (tn_request_is_offered (TN_REQUEST_ADVICE, settings));
  g_assert_false (tn_request_is_offered (TN_REQUEST_ODDS, settings));
  g_assert_false (tn_request_is_offered (TN_REQUEST_UNDO, settings));
  g_assert_false (tn_request_is_offered (TN_REQUEST_TAKE_BACK, settings));
  g_assert_true (tn_request_is_offered (TN_REQUEST_HAND_OUT, settings));
}

static void
test_strict_play_can_begin_before_the_page_is_built (TnTestSessions *fixture, gconstpointer data)
{
  TnMinesGame *game = get_game (fixture);

  /* Only the page asks for the coach, so there is none yet. */
  g_settings_set_boolean (fixture->app->settings, "strict-play", TRUE);
  g_assert_true (get_game (fixture) == game);
  g_assert_false (tn_mines_coach_get_wants_odds (tn_mines_session_get_coach (fixture->app->mines)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tn_test_add_with_sessions ("/mines/session/M12-best-time-of-each-difficulty-survives-a-restart",
                             test_best_time_of_each_difficulty_survives_a_restart);
  tn_test_add_with_sessions ("/mines/session/only-a-faster-win-is-a-new-best",
                             test_only_a_faster_win_is_a_new_best);
  tn_test_add_with_sessions ("/mines/session/win-on-the-first-click-is-a-time-of-0",
                             test_win_on_the_first_click_is_a_time_of_0);
  tn_test_add_with_sessions ("/mines/session/assisted-game-sets-no-best", test_assisted_game_sets_no_best);
  tn_test_add_with_sessions ("/mines/session/only-a-change-of-board-starts-one-new-game",
                             test_only_a_change_of_board_starts_one_new_game);
  tn_test_add_with_sessions ("/mines/session/only-a-game-in-progress-is-offered-back",
                             test_only_a_game_in_progress_is_offered_back);
  tn_test_add_with_sessions ("/mines/session/restore-brings-back-a-game-and-its-board",
                             test_restore_brings_back_a_game_and_its_board);

  tn_test_add_with_sessions ("/mines/session/no-guessing-remembers-the-ordinary-kind",
                             test_no_guessing_remembers_the_ordinary_kind);
  tn_test_add_with_sessions ("/mines/session/each-start-of-a-custom-board-deals-once",
                             test_each_start_of_a_custom_board_deals_once);
  tn_test_add_with_sessions ("/mines/session/only-a-dialog-pauses-and-then-resumes",
                             test_only_a_dialog_pauses_and_then_resumes);
  tn_test_add_with_sessions ("/mines/session/any-dialog-ends-the-search-for-a-board",
                             test_any_dialog_ends_the_search_for_a_board);
  tn_test_add_with_sessions ("/mines/session/a-click-on-a-number-can-flag-its-neighbours",
                             test_a_click_on_a_number_can_flag_its_neighbours);
  tn_test_add_with_sessions ("/mines/session/strict-play-withdraws-help", test_strict_play_withdraws_help);
  tn_test_add_with_sessions ("/mines/session/strict-play-can-begin-before-the-page-is-built",
                             test_strict_play_can_begin_before_the_page_is_built);

  return g_test_run ();
}
