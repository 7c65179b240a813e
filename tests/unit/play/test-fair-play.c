/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play/tn-fair-play.h"
#include "play/tn-settings.h"
#include "support/tn-test-2048.h"
#include "support/tn-test-mines.h"
#include "support/tn-test-sessions.h"
#include "support/tn-test-store.h"
#include "support/tn-test.h"

/* Shows a game that has had one move. */
static TnGame *
start_2048 (TnTestApp *app)
{
  g_autoptr (Tn2048Game) game = tn_test_2048_game ("2,2,0,0, 0,0,0,0, 0,0,0,0, 0,0,0,0");

  tn_session_restore (TN_SESSION (app->tiles), TN_GAME (game));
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
  tn_session_new_game (TN_SESSION (fixture->app->mines), NULL);
  tn_session_new_game (TN_SESSION (fixture->app->tiles), NULL);
  tn_test_sessions_restart (fixture);

  before = tn_test_read_history (fixture->app->store, NULL);
  g_assert_cmpuint (before->games->len, ==, 2);
  for (guint i = 0; i < before->games->len; i++) {
    gint64 id = g_array_index (before->games, TnSummary, i).id;
    g_autoptr (TnGame) game = tn_store_load (fixture->app->store, id, NULL);

    g_assert_true (tn_game_sets_bests (game));
    tn_game_mark_assisted (game);
    g_assert_false (tn_game_sets_bests (game));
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
    g_assert_false (tn_game_sets_bests (game));
  }
}

static void
assert_branches (TnGame *game)
{
  g_autoptr (TnGameFile) file = tn_game_hand_out (game);
  g_autoptr (TnGame) start = tn_game_new_from_file (file, 0);
  g_autoptr (TnGame) end = tn_game_new_from_file (file, 1);
  g_autoptr (TnGameFile) start_file = tn_game_hand_out (start);
  g_autoptr (TnGameFile) end_file = tn_game_hand_out (end);

  g_assert_true (G_OBJECT_TYPE (end) == G_OBJECT_TYPE (game));
  g_assert_false (tn_game_file_is_replay (start_file));
  g_assert_true (tn_game_file_is_replay (end_file));
  g_assert_false (tn_game_sets_bests (start));
  g_assert_false (tn_game_sets_bests (end));
  g_assert_true (tn_game_sets_bests (game));
}

static void
test_only_the_branch_is_practice (TnTestSessions *fixture, gconstpointer data)
{
  TnMinesGame *won = tn_test_app_resume_mines (fixture->app, 1);

  tn_test_win (won);
  assert_branches (TN_GAME (won));
  assert_branches (start_2048 (fixture->app));
}

static void
test_a_win_made_before_help_stands (TnTestSessions *fixture, gconstpointer data)
{
  g_autoptr (Tn2048Game) game = tn_test_2048_game ("1024,1024,0,0, 0,0,0,0, 0,0,0,0, 4,4,0,0");

  tn_session_restore (TN_SESSION (fixture->app->tiles), TN_GAME (game));
  g_assert_true (tn_2048_game_move (game, TN_DIRECTION_LEFT));
  tn_2048_coach_ask_hint (tn_2048_session_get_coach (fixture->app->tiles));
  while (tn_2048_coach_is_seeking_hint (tn_2048_session_get_coach (fixture->app->tiles)))
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpint (tn_game_get_standing (TN_GAME (game))->first_help, ==, 1);
  g_assert_cmpstr (tn_game_get_badge (TN_GAME (game)), ==, "Assisted");
  g_assert_cmpint (tn_2048_game_get_record (game)->best_exponent, ==, 11);
  g_assert_cmpint (tn_settings_get_best_score (fixture->app->settings, 4), ==, 2056);
}

static void
test_a_file_has_the_date_of_the_last_move (TnTestSessions *fixture, gconstpointer data)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new_format_1 ();
  g_autoptr (TnTestApp) app = tn_test_app_launch (folder, NULL);
  TnMinesGame *game = tn_test_app_get_mines (app);
  g_autoptr (TnGameFile) stored = tn_game_hand_out (TN_GAME (game));
  g_autoptr (TnGameFile) played = NULL;
  gint64 before = g_get_real_time () / G_USEC_PER_SEC;

  g_assert_cmpint (stored->played_at, ==, 1700000004);
  tn_test_win (TN_MINES_GAME (tn_test_app_resume_mines (fixture->app, 1)));
  played = tn_game_hand_out (TN_GAME (tn_test_app_get_mines (fixture->app)));
  g_assert_cmpint (played->played_at, >=, before);
}

static void
test_only_undoing_an_advised_move_is_help (TnTestSessions *fixture, gconstpointer data)
{
  TnGame *game = start_2048 (fixture->app);
  TnRandom random = tn_random_from_seed (1);

  for (int i = 0; i < 3; i++)
    g_assert_true (tn_test_move_at_random (TN_2048_GAME (game), &random));
  tn_game_file_free (tn_game_hand_out (game));
  tn_game_open_advice (game, 1);
  tn_game_open_advice (game, 0);

  tn_2048_session_undo (fixture->app->tiles);
  tn_2048_session_undo (fixture->app->tiles);
  g_assert_true (tn_game_sets_bests (game));
  g_assert_cmpint (tn_request_get_cost (TN_REQUEST_UNDO, game), ==, TN_COST_HELP);

  tn_2048_session_undo (fixture->app->tiles);
  g_assert_false (tn_game_sets_bests (game));
  g_assert_cmpuint (tn_game_count_played (game), ==, 1);
}

static void
test_only_playing_on_from_the_live_position_is_help (TnTestSessions *fixture, gconstpointer data)
{
  TnGame *game = start_2048 (fixture->app);

  g_assert_cmpint (tn_request_get_cost (tn_request_for_play_from (game, 0), game), ==, TN_COST_FREE);
  g_assert_cmpint (tn_request_get_cost (tn_request_for_play_from (game, 1), game), ==, TN_COST_HELP);
}

static void
test_handing_out_a_live_minefield_is_help (TnTestSessions *fixture, gconstpointer data)
{
  g_autoptr (TnGame) game = g_object_ref (TN_GAME (tn_test_app_resume_mines (fixture->app, 1)));

  tn_session_new_game (TN_SESSION (fixture->app->mines), NULL);
  g_assert_cmpint (tn_request_get_cost (TN_REQUEST_HAND_OUT, game), ==, TN_COST_HIDDEN_HELP);
  g_assert_true (tn_game_sets_bests (game));

  tn_game_file_free (tn_game_hand_out (game));
  g_assert_cmpint (tn_request_get_cost (TN_REQUEST_HAND_OUT, game), ==, TN_COST_FREE);
  tn_session_play (TN_SESSION (fixture->app->mines), game);
  tn_test_win (TN_MINES_GAME (game));
  g_assert_cmpint (tn_mines_session_get_best_time (fixture->app->mines), ==, TN_NO_BEST);
}

static void
test_retry_costs_only_a_live_minefield (TnTestSessions *fixture, gconstpointer data)
{
  g_autoptr (TnGame) live = g_object_ref (TN_GAME (tn_test_app_resume_mines (fixture->app, 1)));
  g_autoptr (TnGame) lost = NULL;

  tn_mines_session_retry (fixture->app->mines);
  g_assert_cmpstr (tn_game_get_badge (live), ==, "Assisted");
  g_assert_cmpstr (tn_game_get_badge (TN_GAME (tn_test_app_get_mines (fixture->app))), ==, "Practice");

  lost = g_object_ref (TN_GAME (tn_test_app_resume_mines (fixture->app, 1)));
  tn_mines_game_play (TN_MINES_GAME (lost), TN_MINES_REVEAL, 1);
  tn_mines_session_retry (fixture->app->mines);
  g_assert_null (tn_game_get_badge (lost));
}

static void
test_a_take_back_is_help_for_the_game_that_goes_on (TnTestSessions *fixture, gconstpointer data)
{
  g_autoptr (TnGame) lost = g_object_ref (TN_GAME (tn_test_app_resume_mines (fixture->app, 1)));

  tn_mines_game_play (TN_MINES_GAME (lost), TN_MINES_REVEAL, 1);
  tn_mines_session_take_back (fixture->app->mines);
  g_assert_null (tn_game_get_badge (lost));
  g_assert_cmpstr (tn_game_get_badge (TN_GAME (tn_test_app_get_mines (fixture->app))), ==, "Assisted");
}

static void
test_a_hint_is_help_only_after_the_first_reveal (TnTestSessions *fixture, gconstpointer data)
{
  TnMinesCoach *coach = tn_mines_session_get_coach (fixture->app->mines);
  TnGame *game = TN_GAME (tn_test_app_get_mines (fixture->app));

  tn_mines_game_play (TN_MINES_GAME (game), TN_MINES_FLAG, 0);
  for (int round = 0; round < 2; round++) {
    tn_mines_coach_ask_hint (coach, 0);
    while (tn_mines_coach_is_seeking_hint (coach))
      g_main_context_iteration (NULL, TRUE);
    g_assert_cmpint (tn_game_sets_bests (game), ==, round == 0);
    game = TN_GAME (tn_test_app_resume_mines (fixture->app, 1));
  }
}

static void
test_clearing_forgets_the_peak_of_every_size (TnTestSessions *fixture, gconstpointer data)
{
  TnRandom random = tn_random_from_seed (1);
  gint64 scores[2];

  for (int i = 0; i < 2; i++) {
    Tn2048Game *game;

    g_settings_set_int (fixture->app->settings, "tiles-size", 5 - i);
    game = tn_test_app_get_2048 (fixture->app);
    for (int move = 0; move < 30; move++)
      g_assert_true (tn_test_move_at_random (game, &random));
    for (int move = 0; move < 20; move++)
      tn_2048_session_undo (fixture->app->tiles);
    scores[i] = tn_2048_game_get_score (game);
    g_assert_cmpint (tn_2048_session_get_best_score (fixture->app->tiles), >, scores[i]);
  }

  tn_test_sessions_restart (fixture);
  g_assert_true (tn_test_clear (TN_SESSION (fixture->app->tiles)));
  g_assert_cmpint (tn_2048_session_get_best_score (fixture->app->tiles), ==, scores[1]);

  tn_test_sessions_restart (fixture);
  for (int i = 0; i < 2; i++) {
    g_settings_set_int (fixture->app->settings, "tiles-size", 5 - i);
    g_assert_cmpint (tn_2048_session_get_best_score (fixture->app->tiles), ==, scores[i]);
  }
}

static void
test_a_process_that_saves_nothing_sets_no_best (TnTestSessions *fixture, gconstpointer data)
{
  g_autoptr (GSettings) settings = tn_test_settings_reopen (fixture->app->settings);
  TnTestApp *second = tn_test_app_launch (fixture->folder, settings);

  start_2048 (second);
  tn_test_win (tn_test_app_resume_mines (second, 1));
  g_assert_cmpint (tn_mines_session_get_best_time (second->mines), ==, TN_NO_BEST);
  g_assert_false (tn_2048_session_has_new_best (second->tiles));
  tn_test_app_quit (second);
  g_assert_cmpint (tn_settings_get_best_score (settings, 4), ==, 0);
}

static void
test_only_an_unfinished_game_can_be_resumed (TnTestSessions *fixture, gconstpointer data)
{
  TnSummary game = { .group.type = TN_GAME_2048, .has_record = TRUE, .outcome = TN_OUTCOME_WON };

  g_assert_true (tn_summary_can_be_resumed (&game));
  game.over = TRUE;
  g_assert_false (tn_summary_can_be_resumed (&game));
}

static void
test_an_unlaid_board_is_handed_out_without_its_seed (TnTestSessions *fixture, gconstpointer data)
{
  TnMinesGame *game = tn_test_app_get_mines (fixture->app);
  g_autoptr (TnGameFile) file = tn_game_hand_out (TN_GAME (game));

  g_assert_cmpuint (file->mines->seed, !=, tn_mines_game_get_record (game)->seed);
  g_assert_true (tn_game_sets_bests (TN_GAME (game)));
}

static void
test_a_process_that_saves_nothing_opens_no_live_minefield (TnTestSessions *fixture, gconstpointer data)
{
  gint64 id = tn_store_get_id (fixture->app->store, TN_GAME (tn_test_app_resume_mines (fixture->app, 1)));
  g_autoptr (TnTestApp) second = tn_test_app_launch (fixture->folder, NULL);
  g_autoptr (TnGame) in_first = tn_session_load (TN_SESSION (fixture->app->mines), id, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_nonnull (in_first);
  g_assert_null (tn_session_load (TN_SESSION (second->mines), id, &error));
  tn_test_assert_contains (error->message, "unfinished minefield");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tn_test_add_with_sessions ("/fair-play/a-game-from-the-history-is-saved-as-assisted",
                             test_a_game_from_the_history_is_saved_as_assisted);
  tn_test_add_with_sessions ("/fair-play/only-the-branch-is-practice", test_only_the_branch_is_practice);
  tn_test_add_with_sessions ("/fair-play/a-file-has-the-date-of-the-last-move",
                             test_a_file_has_the_date_of_the_last_move);
  tn_test_add_with_sessions ("/fair-play/a-win-made-before-help-stands", test_a_win_made_before_help_stands);
  tn_test_add_with_sessions ("/fair-play/only-undoing-an-advised-move-is-help",
                             test_only_undoing_an_advised_move_is_help);
  tn_test_add_with_sessions ("/fair-play/only-playing-on-from-the-live-position-is-help",
                             test_only_playing_on_from_the_live_position_is_help);
  tn_test_add_with_sessions ("/fair-play/handing-out-a-live-minefield-is-help",
                             test_handing_out_a_live_minefield_is_help);
  tn_test_add_with_sessions ("/fair-play/retry-costs-only-a-live-minefield",
                             test_retry_costs_only_a_live_minefield);
  tn_test_add_with_sessions ("/fair-play/a-take-back-is-help-for-the-game-that-goes-on",
                             test_a_take_back_is_help_for_the_game_that_goes_on);
  tn_test_add_with_sessions ("/fair-play/a-hint-is-help-only-after-the-first-reveal",
                             test_a_hint_is_help_only_after_the_first_reveal);
  tn_test_add_with_sessions ("/fair-play/clearing-forgets-the-peak-of-every-size",
                             test_clearing_forgets_the_peak_of_every_size);
  tn_test_add_with_sessions ("/fair-play/a-process-that-saves-nothing-sets-no-best",
                             test_a_process_that_saves_nothing_sets_no_best);
  tn_test_add_with_sessions ("/fair-play/only-an-unfinished-game-can-be-resumed",
                             test_only_an_unfinished_game_can_be_resumed);
  tn_test_add_with_sessions ("/fair-play/an-unlaid-board-is-handed-out-without-its-seed",
                             test_an_unlaid_board_is_handed_out_without_its_seed);
  tn_test_add_with_sessions ("/fair-play/a-process-that-saves-nothing-opens-no-live-minefield",
                             test_a_process_that_saves_nothing_opens_no_live_minefield);

  return g_test_run ();
}
