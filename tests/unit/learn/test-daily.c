/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "2048/exact/tn-exact-cache.h"
#include "learn/tn-daily.h"
#include "play/tn-2048-practice.h"
#include "play/tn-fair-play.h"
#include "play/tn-settings.h"
#include "support/tn-test-2048.h"
#include "support/tn-test-mines.h"
#include "support/tn-test-sessions.h"
#include "support/tn-test.h"

/* A Wednesday that is past. */
#define DAY tn_day_parse ("2025-01-01")

static TnSession *
get_session (TnTestApp *app, TnGameType type)
{
  return type == TN_GAME_MINES ? TN_SESSION (app->mines) : TN_SESSION (app->tiles);
}

static TnGame *
get_game (TnTestApp *app, TnGameType type)
{
  return tn_session_get_game (get_session (app, type));
}

static TnOrigin
get_origin (TnTestApp *app, TnGameType type)
{
  return tn_game_get_standing (get_game (app, type))->origin;
}

static TnDailyResult
get_result (TnTestApp *app, TnGameType type)
{
  return tn_daily_get_result (get_session (app, type), DAY);
}

static void
assert_shows (TnTestApp *app, TnGameType type, const char *description)
{
  g_autofree char *shown = tn_test_describe (get_game (app, type));

  g_assert_cmpstr (shown, ==, description);
}

/* Makes a first move in the game on show, and describes it. */
static char *
begin (TnTestApp *app, TnGameType type)
{
  TnRandom random = tn_random_from_seed (1);

  /* One click wins some Beginner boards, though no daily. */
  while (!tn_game_is_in_progress (get_game (app, type))) {
    if (tn_game_is_over (get_game (app, type)))
      tn_session_new_game (get_session (app, type), NULL);
    if (type == TN_GAME_MINES)
      tn_mines_session_play (app->mines, TN_MINES_REVEAL, 0);
    else
      tn_test_move_at_random (tn_test_app_get_2048 (app), &random);
  }

  return tn_test_describe (get_game (app, type));
}

static char *
begin_daily (TnTestApp *app, TnGameType type)
{
  tn_daily_play (get_session (app, type), DAY);
  return begin (app, type);
}

static void
lose (TnTestApp *app, TnGameType type)
{
  TnRandom random = tn_random_from_seed (2);

  g_free (begin (app, type));
  for (int cell = 0; !tn_game_is_over (get_game (app, type)); cell++)
    if (type == TN_GAME_2048)
      tn_test_move_at_random (tn_test_app_get_2048 (app), &random);
    else if (tn_mines_game_get_record (tn_test_app_get_mines (app))->mines[cell])
      tn_mines_session_play (app->mines, TN_MINES_REVEAL, cell);
}

static void
lose_daily (TnTestApp *app, TnGameType type)
{
  tn_daily_play (get_session (app, type), DAY);
  lose (app, type);
}

static int
await_accuracy (TnTestApp *app, TnDay day)
{
  tn_daily_get_result (TN_SESSION (app->tiles), day);
  while (tn_daily_is_measuring (TN_SESSION (app->tiles), day))
    g_main_context_iteration (NULL, TRUE);

  return tn_daily_get_result (TN_SESSION (app->tiles), day).accuracy;
}

static void
count_change_cb (int *count)
{
  ++*count;
}

static void
test_leaves_the_main_game_and_the_preferences_alone (TnTestSessions *fixture, gconstpointer data)
{
  TnTestApp *app = fixture->app;
  int n_changes = 0;

  for (TnGameType type = 0; type < TN_N_GAME_TYPES; type++) {
    g_autofree char *main_game = NULL;
    gulong handler;

    /* The main game of 2048 is on the daily's size. */
    tn_2048_session_choose_size (app->tiles, 3);
    main_game = begin (app, type);
    tn_session_set_visibility (get_session (app, type), TN_PAGE_OUT_OF_VIEW);
    handler = g_signal_connect_swapped (app->settings, "changed", G_CALLBACK (count_change_cb), &n_changes);

    lose_daily (app, type);
    lose_daily (app, type);
    tn_session_new_game (get_session (app, type), NULL);
    assert_shows (app, type, main_game);
    g_signal_handler_disconnect (app->settings, handler);
  }

  g_assert_cmpint (n_changes, ==, 0);
  g_assert_null (fixture->replaced_mines);
  g_assert_null (fixture->replaced_2048);
  g_assert_cmpint (tn_test_ask_sql (app->folder, "SELECT count (*) FROM games WHERE category = 0"), ==, 2);
  tn_test_assert_saved (app);
}

static void
test_choosing_the_main_board_goes_back_to_it (TnTestSessions *fixture, gconstpointer data)
{
  TnTestApp *app = fixture->app;
  g_autofree char *mines = begin (app, TN_GAME_MINES);
  g_autofree char *tiles = begin (app, TN_GAME_2048);

  g_free (begin_daily (app, TN_GAME_MINES));
  g_free (begin_daily (app, TN_GAME_2048));
  tn_mines_session_choose_difficulty (app->mines, "beginner");
  tn_2048_session_choose_size (app->tiles, 4);
  assert_shows (app, TN_GAME_MINES, mines);
  assert_shows (app, TN_GAME_2048, tiles);

  /* Another board replaces the main game, as it always does. */
  tn_daily_play (TN_SESSION (app->mines), DAY);
  tn_mines_session_choose_difficulty (app->mines, "expert");
  g_assert_false (tn_game_is_daily (TN_GAME (fixture->replaced_mines)));
  g_assert_cmpint (get_result (app, TN_GAME_MINES).state, ==, TN_DAILY_UNFINISHED);
}

static void
test_both_games_resume_after_a_kill (TnTestSessions *fixture, gconstpointer data)
{
  for (TnGameType type = 0; type < TN_N_GAME_TYPES; type++) {
    g_autofree char *main_game = begin (fixture->app, type);
    g_autofree char *daily = begin_daily (fixture->app, type);
    g_autoptr (TnTestFolder) folder = tn_test_folder_copy (fixture->folder);
    g_autoptr (TnTestApp) app = tn_test_app_launch (folder, NULL);

    tn_test_app_restart (app);
    assert_shows (app, type, daily);
    g_assert_cmpint (get_origin (app, type), ==, TN_ORIGIN_DAILY);
    tn_session_leave_side_game (get_session (app, type));
    assert_shows (app, type, main_game);

    tn_test_app_restart (app);
    assert_shows (app, type, main_game);
    tn_daily_play (get_session (app, type), DAY - 1);
    tn_daily_play (get_session (app, type), DAY);
    assert_shows (app, type, daily);
    g_assert_cmpint (get_origin (app, type), ==, TN_ORIGIN_DAILY);
  }
}

static void
test_minefield_begins_at_its_marked_cell (TnTestSessions *fixture, gconstpointer data)
{
  const TnMinesRecord *record;
  int mine = 0;

  tn_daily_play (TN_SESSION (fixture->app->mines), DAY);
  record = tn_mines_game_get_record (tn_test_app_get_mines (fixture->app));
  while (!record->mines[mine])
    mine++;

  tn_mines_session_play (fixture->app->mines, TN_MINES_FLAG, record->start);
  tn_mines_session_play (fixture->app->mines, TN_MINES_REVEAL, mine);
  g_assert_cmpint (tn_mines_game_get_field (tn_test_app_get_mines (fixture->app))->faces[record->start], ==,
                   0);
  g_assert_cmpint (get_result (fixture->app, TN_GAME_MINES).state, ==, TN_DAILY_UNFINISHED);
}

static void
test_win_counts_only_in_the_calendar (TnTestSessions *fixture, gconstpointer data)
{
  gint64 time_ms;

  g_free (begin_daily (fixture->app, TN_GAME_MINES));
  tn_test_win (tn_test_app_get_mines (fixture->app));
  time_ms = tn_mines_game_get_time (tn_test_app_get_mines (fixture->app));
  tn_test_sessions_restart (fixture);

  g_assert_cmpint (tn_mines_session_get_best_time (fixture->app->mines), ==, TN_NO_BEST);
  g_assert_cmpint (get_result (fixture->app, TN_GAME_MINES).state, ==, TN_DAILY_WON);
  g_assert_cmpint (get_result (fixture->app, TN_GAME_MINES).time_ms, ==, time_ms);
  g_assert_false (get_result (fixture->app, TN_GAME_MINES).assisted);
  g_assert_cmpint (get_result (fixture->app, TN_GAME_2048).state, ==, TN_DAILY_UNPLAYED);
}

static void
test_later_attempts_are_practice (TnTestSessions *fixture, gconstpointer data)
{
  TnTestApp *app = fixture->app;
  g_autofree char *main_game = begin (app, TN_GAME_MINES);
  int cleared;

  lose_daily (app, TN_GAME_MINES);
  cleared = get_result (app, TN_GAME_MINES).cleared;
  g_assert_cmpint (tn_request_get_cost (TN_REQUEST_TAKE_BACK, get_game (app, TN_GAME_MINES)), ==,
                   TN_COST_FREE);

  for (int way = 0; way < 3; way++) {
    if (way == 0)
      tn_mines_session_take_back (app->mines);
    else if (way == 1)
      tn_mines_session_retry (app->mines);
    else
      tn_daily_play (TN_SESSION (app->mines), DAY);

    g_assert_cmpint (get_origin (app, TN_GAME_MINES), ==, TN_ORIGIN_PRACTICE);
    tn_test_win (tn_test_app_get_mines (app));
    g_assert_cmpint (get_result (app, TN_GAME_MINES).state, ==, TN_DAILY_LOST);
    g_assert_cmpint (get_result (app, TN_GAME_MINES).cleared, ==, cleared);
  }

  g_assert_cmpint (cleared, >, 0);
  g_assert_cmpint (cleared, <, 100);
  tn_session_leave_side_game (TN_SESSION (app->mines));
  assert_shows (app, TN_GAME_MINES, main_game);
}

static void
test_looking_at_the_board_is_help_even_before_it_begins (TnTestSessions *fixture, gconstpointer data)
{
  tn_daily_play (TN_SESSION (fixture->app->mines), DAY);
  g_assert_cmpint (tn_request_get_cost (TN_REQUEST_HAND_OUT, get_game (fixture->app, TN_GAME_MINES)), ==,
                   TN_COST_HIDDEN_HELP);
  tn_game_file_free (tn_game_hand_out (get_game (fixture->app, TN_GAME_MINES)));
  tn_session_leave_side_game (TN_SESSION (fixture->app->mines));
  tn_test_sessions_restart (fixture);

  lose_daily (fixture->app, TN_GAME_MINES);
  g_assert_true (get_result (fixture->app, TN_GAME_MINES).assisted);
}

static void
test_retry_does_not_end_the_first_attempt (TnTestSessions *fixture, gconstpointer data)
{
  TnTestApp *app = fixture->app;

  g_free (begin_daily (app, TN_GAME_MINES));
  tn_mines_session_retry (app->mines);
  tn_test_win (tn_test_app_get_mines (app));
  g_assert_cmpint (get_result (app, TN_GAME_MINES).state, ==, TN_DAILY_UNFINISHED);

  tn_daily_play (TN_SESSION (app->mines), DAY);
  tn_test_win (tn_test_app_get_mines (app));
  g_assert_cmpint (get_result (app, TN_GAME_MINES).state, ==, TN_DAILY_WON);
  g_assert_true (get_result (app, TN_GAME_MINES).assisted);
}

static void
test_undo_is_noted_and_changes_no_result (TnTestSessions *fixture, gconstpointer data)
{
  TnTestApp *app = fixture->app;
  TnDailyResult first;

  lose_daily (app, TN_GAME_2048);
  first = get_result (app, TN_GAME_2048);
  for (int i = 0; i < 10; i++)
    tn_2048_session_undo (app->tiles);
  tn_request_charge (TN_REQUEST_ADVICE, get_game (app, TN_GAME_2048));
  lose (app, TN_GAME_2048);

  g_assert_cmpint (await_accuracy (app, DAY), !=, TN_ACCURACY_UNKNOWN);
  g_assert_cmpint (get_result (app, TN_GAME_2048).score, ==, first.score);
  g_assert_cmpint (get_result (app, TN_GAME_2048).n_moves, ==, first.n_moves);
  g_assert_false (get_result (app, TN_GAME_2048).undone || get_result (app, TN_GAME_2048).assisted);

  tn_daily_play (TN_SESSION (app->tiles), DAY + 1);
  g_free (begin (app, TN_GAME_2048));
  tn_2048_session_undo (app->tiles);
  lose (app, TN_GAME_2048);
  g_assert_true (tn_daily_get_result (TN_SESSION (app->tiles), DAY + 1).undone);
  await_accuracy (app, DAY + 1);
}

static void
test_accuracy_is_the_product_of_the_moves_ratios (TnTestSessions *fixture, gconstpointer data)
{
  const TnExactTable *table = tn_exact_3x3_get (NULL);
  double accuracy = 1;
  Tn2048Game *game;

  tn_daily_play (TN_SESSION (fixture->app->tiles), DAY);
  game = tn_test_app_get_2048 (fixture->app);
  while (tn_2048_game_get_state (game) == TN_2048_PLAYING) {
    TnExactChances chances;
    TnDirection move;

    g_assert_true (tn_exact_table_look_up (table, tn_2048_game_get_grid (game), &chances));
    move = chances.best;
    for (TnDirection other = 0; other < TN_N_DIRECTIONS && accuracy > 0.9; other++)
      if (chances.moves[other] > 0.95 * chances.chance && chances.moves[other] < chances.moves[move])
        move = other;

    accuracy *= chances.chance > 0 ? chances.moves[move] / chances.chance : 1;
    tn_2048_game_move (game, move);
  }

  /* Nothing has asked for it before this quit. */
  tn_session_leave_side_game (TN_SESSION (fixture->app->tiles));
  tn_test_sessions_restart (fixture);
  g_assert_cmpfloat (accuracy, <, 0.9);
  g_assert_cmpfloat_with_epsilon (await_accuracy (fixture->app, DAY), 100 * accuracy, 0.51);
  g_assert_cmpint (tn_test_ask_sql (fixture->folder, "SELECT accuracy FROM calendar"), ==,
                   await_accuracy (fixture->app, DAY));
  g_assert_cmpint (tn_settings_get_best_score (fixture->app->settings, 3), ==, 0);
  g_assert_cmpint (g_settings_get_int (fixture->app->settings, "tiles-top-exponent"), ==, 0);
}

static void
test_practice_from_a_daily_stays_beside (TnTestSessions *fixture, gconstpointer data)
{
  TnTestApp *app = fixture->app;
  g_autofree char *main_game = NULL;

  tn_2048_session_choose_size (app->tiles, 3);
  main_game = begin (app, TN_GAME_2048);
  lose_daily (app, TN_GAME_2048);
  tn_2048_practice_from (app->tiles, 5);
  tn_2048_practice_retry (app->tiles);
  tn_session_leave_side_game (TN_SESSION (app->tiles));
  assert_shows (app, TN_GAME_2048, main_game);
}

static void
test_clearing_statistics_keeps_the_calendar (TnTestSessions *fixture, gconstpointer data)
{
  for (TnGameType type = 0; type < TN_N_GAME_TYPES; type++) {
    g_autofree char *waiting = NULL;
    g_autofree char *shown = NULL;

    lose_daily (fixture->app, type);
    tn_daily_play (get_session (fixture->app, type), DAY + 1);
    waiting = begin (fixture->app, type);
    tn_daily_play (get_session (fixture->app, type), DAY + 2);
    shown = begin (fixture->app, type);

    g_assert_true (tn_test_clear (get_session (fixture->app, type)));
    assert_shows (fixture->app, type, shown);
    tn_test_sessions_restart (fixture);
    assert_shows (fixture->app, type, shown);
    g_assert_cmpint (get_result (fixture->app, type).state, ==, TN_DAILY_LOST);
    tn_daily_play (get_session (fixture->app, type), DAY + 1);
    assert_shows (fixture->app, type, waiting);
  }

  g_assert_cmpint (tn_test_ask_sql (fixture->folder, "SELECT count (*) FROM games WHERE over"), ==, 0);
}

static void
test_forgetting_the_calendar_is_for_good (TnTestSessions *fixture, gconstpointer data)
{
  lose_daily (fixture->app, TN_GAME_2048);
  lose_daily (fixture->app, TN_GAME_MINES);
  tn_daily_play (TN_SESSION (fixture->app->mines), DAY + 1);
  lose (fixture->app, TN_GAME_MINES);

  g_assert_true (tn_daily_forget_calendar (TN_SESSION (fixture->app->mines), NULL));
  tn_test_sessions_restart (fixture);
  for (TnDay day = DAY; day <= DAY + 1; day++) {
    g_assert_cmpint (tn_daily_get_result (TN_SESSION (fixture->app->mines), day).state, ==,
                     TN_DAILY_UNPLAYED);
    tn_daily_play (TN_SESSION (fixture->app->mines), day);
    g_assert_cmpint (get_origin (fixture->app, TN_GAME_MINES), ==, TN_ORIGIN_DAILY);
  }
  g_assert_cmpint (tn_test_ask_sql (fixture->folder, "SELECT count (*) FROM calendar WHERE type = 1"), ==, 1);
}

static void
test_result_survives_a_kill_and_a_repair (TnTestSessions *fixture, gconstpointer data)
{
  g_autoptr (TnTestFolder) folder = NULL;
  g_autoptr (TnTestApp) app = NULL;

  lose_daily (fixture->app, TN_GAME_MINES);
  folder = tn_test_folder_copy (fixture->folder);

  /* As if the kill had come between the last move and the result. */
  tn_test_run_sql (folder, "DELETE FROM calendar");
  app = tn_test_app_launch (folder, NULL);
  g_assert_true (tn_test_clear (app->mines));
  g_clear_pointer (&app, tn_test_app_quit);

  tn_test_run_sql (folder, "DROP INDEX current_games");
  app = tn_test_app_launch (folder, NULL);
  tn_test_assert_contains (tn_test_app_get_problem (app), "damaged");
  g_assert_cmpint (get_result (app, TN_GAME_MINES).state, ==, TN_DAILY_LOST);

  tn_test_run_sql (folder, "UPDATE calendar SET top_exponent = 99");
  g_assert_cmpint (get_result (app, TN_GAME_MINES).state, ==, TN_DAILY_UNPLAYED);
}

static void
test_result_waits_while_it_cannot_be_written (TnTestSessions *fixture, gconstpointer data)
{
  TnTestApp *app = fixture->app;
  g_autofree char *path = g_build_filename (fixture->folder, "games.db", NULL);
  g_autoptr (TnDatabase) other = tn_database_open (path, TN_DATABASE_WRITE, NULL);

  g_assert_true (tn_database_begin (other, NULL));
  lose_daily (app, TN_GAME_MINES);
  tn_daily_play (TN_SESSION (app->mines), DAY);
  g_assert_nonnull (tn_test_app_get_problem (app));
  g_assert_cmpint (get_origin (app, TN_GAME_MINES), ==, TN_ORIGIN_PRACTICE);

  tn_database_end (other, FALSE, NULL);
  tn_supervisor_retry (tn_store_get_supervisor (app->store));
  g_assert_cmpint (tn_test_ask_sql (fixture->folder, "SELECT count (*) FROM calendar"), ==, 1);
}

/* These zones are 26 hours apart, so it is never the same day in both. */
static void
test_change_of_day_does_no_harm (TnTestSessions *fixture, gconstpointer data)
{
  TnSession *session = TN_SESSION (fixture->app->mines);
  TnDay east;

  g_setenv ("TZ", "EAST-14", TRUE);
  east = tn_day_today ();
  tn_daily_play (session, east + 2);
  g_assert_false (tn_game_is_daily (tn_session_get_game (session)));
  tn_daily_play (session, east);
  g_free (begin (fixture->app, TN_GAME_MINES));
  tn_session_leave_side_game (session);

  g_setenv ("TZ", "WEST+12", TRUE);
  g_assert_cmpint (tn_day_today (), <, east);
  g_assert_false (tn_daily_can_play (TN_SESSION (fixture->app->tiles), east));
  tn_daily_play (session, east);
  tn_test_win (tn_test_app_get_mines (fixture->app));
  g_assert_cmpint (tn_daily_get_result (session, east).state, ==, TN_DAILY_WON);
  g_assert_cmpint (tn_daily_get_result (session, tn_day_today ()).state, ==, TN_DAILY_UNPLAYED);
  g_unsetenv ("TZ");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tn_test_add_with_sessions ("/learn/daily/leaves-the-main-game-and-the-preferences-alone",
                             test_leaves_the_main_game_and_the_preferences_alone);
  tn_test_add_with_sessions ("/learn/daily/choosing-the-main-board-goes-back-to-it",
                             test_choosing_the_main_board_goes_back_to_it);
  tn_test_add_with_sessions ("/learn/daily/both-games-resume-after-a-kill",
                             test_both_games_resume_after_a_kill);
  tn_test_add_with_sessions ("/learn/daily/minefield-begins-at-its-marked-cell",
                             test_minefield_begins_at_its_marked_cell);
  tn_test_add_with_sessions ("/learn/daily/win-counts-only-in-the-calendar",
                             test_win_counts_only_in_the_calendar);
  tn_test_add_with_sessions ("/learn/daily/later-attempts-are-practice", test_later_attempts_are_practice);
  tn_test_add_with_sessions ("/learn/daily/looking-at-the-board-is-help-even-before-it-begins",
                             test_looking_at_the_board_is_help_even_before_it_begins);
  tn_test_add_with_sessions ("/learn/daily/retry-does-not-end-the-first-attempt",
                             test_retry_does_not_end_the_first_attempt);
  tn_test_add_with_sessions ("/learn/daily/undo-is-noted-and-changes-no-result",
                             test_undo_is_noted_and_changes_no_result);
  tn_test_add_with_sessions ("/learn/daily/accuracy-is-the-product-of-the-moves-ratios",
                             test_accuracy_is_the_product_of_the_moves_ratios);
  tn_test_add_with_sessions ("/learn/daily/practice-from-a-daily-stays-beside",
                             test_practice_from_a_daily_stays_beside);
  tn_test_add_with_sessions ("/learn/daily/clearing-statistics-keeps-the-calendar",
                             test_clearing_statistics_keeps_the_calendar);
  tn_test_add_with_sessions ("/learn/daily/forgetting-the-calendar-is-for-good",
                             test_forgetting_the_calendar_is_for_good);
  tn_test_add_with_sessions ("/learn/daily/result-survives-a-kill-and-a-repair",
                             test_result_survives_a_kill_and_a_repair);
  tn_test_add_with_sessions ("/learn/daily/result-waits-while-it-cannot-be-written",
                             test_result_waits_while_it_cannot_be_written);
  tn_test_add_with_sessions ("/learn/daily/change-of-day-does-no-harm", test_change_of_day_does_no_harm);

  return g_test_run ();
}
