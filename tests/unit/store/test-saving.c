/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "history/tn-statistics.h"
#include "play/tn-settings.h"
#include "support/tn-test-2048.h"
#include "support/tn-test-mines.h"
#include "support/tn-test-store.h"

#define LAYOUT ".*.. .... .... ...*"

static void
play_2048 (TnTestApp *app, int n_moves)
{
  TnRandom random = tn_random_from_seed (1);

  while (n_moves > 0 && tn_test_move_at_random (tn_test_app_get_2048 (app), &random))
    n_moves--;
}

static void
assert_counts (TnTestApp *app, TnOrigin origin, int n_played, int n_won)
{
  TnCategory category = origin == TN_ORIGIN_DEALT ? TN_CATEGORY_OWN : TN_CATEGORY_ASSISTED;
  g_autoptr (TnHistory) history = tn_test_read_history (app->store, NULL);
  g_autoptr (TnStatistics) statistics =
      tn_statistics_new (history, &(TnGroup) { TN_GAME_MINES, 4, 4, 2, 0, category, origin });

  g_assert_cmpint (statistics->n_played, ==, n_played);
  g_assert_cmpint (statistics->n_won, ==, n_won);
}

static void
test_mines_resumes_paused_with_its_marks_and_time (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestApp) app = tn_test_app_launch (folder, NULL);
  TnMinesGame *game = tn_test_app_resume_mines (app, 3);
  gint64 time_ms;

  tn_mines_game_play (game, TN_MINES_FLAG, 1);
  tn_mines_game_play (game, TN_MINES_QUESTION, 2);
  g_usleep (5000);
  tn_mines_game_set_paused (game, TRUE);
  time_ms = tn_mines_game_get_time (game);
  g_assert_cmpint (time_ms, >, tn_mines_record_get_time (tn_mines_game_get_record (game)));

  tn_test_app_restart (app);
  game = tn_test_app_get_mines (app);
  tn_test_assert_faces (tn_mines_game_get_field (game), "1F?# #### #### ####");
  g_assert_true (tn_mines_game_get_paused (game));
  g_assert_cmpint (tn_mines_game_get_time (game), ==, time_ms);
}

static void
test_every_step_is_saved_as_it_is_made (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestApp) app = tn_test_app_launch (folder, NULL);

  for (int step = 0; step < 100; step++) {
    tn_test_app_play (app, step, 1);
    tn_test_assert_saved (app);
  }
}

static void
test_2048_resumes_with_its_undo_and_redo_line (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestApp) app = tn_test_app_launch (folder, NULL);
  Tn2048Grid first = *tn_2048_game_get_grid (tn_test_app_get_2048 (app));
  Tn2048Grid last;
  gint64 time_ms;

  play_2048 (app, 10);
  last = *tn_2048_game_get_grid (tn_test_app_get_2048 (app));
  g_usleep (5000);
  for (int i = 0; i < 3; i++)
    tn_2048_game_undo (tn_test_app_get_2048 (app));
  time_ms = tn_2048_game_get_record (tn_test_app_get_2048 (app))->time_ms;

  tn_test_app_restart (app);
  g_assert_cmpint (tn_2048_game_get_record (tn_test_app_get_2048 (app))->time_ms, ==, time_ms);
  for (int i = 0; i < 3; i++)
    g_assert_true (tn_2048_game_redo (tn_test_app_get_2048 (app)));
  g_assert_true (tn_2048_grid_equal (tn_2048_game_get_grid (tn_test_app_get_2048 (app)), &last));
  for (int i = 0; i < 10; i++)
    g_assert_true (tn_2048_game_undo (tn_test_app_get_2048 (app)));
  g_assert_true (tn_2048_grid_equal (tn_2048_game_get_grid (tn_test_app_get_2048 (app)), &first));
}

static void
test_each_2048_size_has_its_own_save (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestApp) app = tn_test_app_launch (folder, NULL);

  for (int size = TN_2048_MIN_SIZE; size <= TN_2048_MAX_SIZE; size++) {
    g_settings_set_int (app->settings, "tiles-size", size);
    play_2048 (app, size);
  }

  tn_test_app_restart (app);
  for (int size = TN_2048_MIN_SIZE; size <= TN_2048_MAX_SIZE; size++) {
    g_settings_set_int (app->settings, "tiles-size", size);
    g_assert_cmpuint (tn_2048_game_get_record (tn_test_app_get_2048 (app))->n_played, ==, size);
  }
}

static void
test_untouched_boards_are_not_kept (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestApp) app = tn_test_app_launch (folder, NULL);

  tn_session_new_game (TN_SESSION (app->mines), &(guint64) { 1 });
  tn_session_new_game (TN_SESSION (app->tiles), NULL);
  tn_game_mark_assisted (TN_GAME (tn_test_app_get_2048 (app)));
  tn_test_app_restart (app);
  g_assert_cmpuint (tn_test_count_games (app->store), ==, 0);
}

static void
test_replaced_games_can_be_loaded (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestApp) app = tn_test_app_launch (folder, NULL);
  g_autoptr (TnMinesGame) mines = NULL;
  g_autoptr (Tn2048Game) tiles = NULL;
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  tn_test_app_resume_mines (app, 1);
  play_2048 (app, 5);
  before = tn_test_app_describe (app);
  tn_session_new_game (TN_SESSION (app->mines), NULL);
  tn_session_new_game (TN_SESSION (app->tiles), NULL);
  tn_test_app_restart (app);
  g_assert_false (tn_game_is_in_progress (TN_GAME (tn_test_app_get_mines (app))));
  g_assert_false (tn_2048_game_can_undo (tn_test_app_get_2048 (app)));

  mines = tn_store_load (app->store, 1, NULL);
  tiles = tn_store_load (app->store, 2, NULL);
  tn_session_restore (TN_SESSION (app->mines), TN_GAME (mines));
  tn_session_restore (TN_SESSION (app->tiles), TN_GAME (tiles));
  after = tn_test_app_describe (app);
  g_assert_cmpstr (after, ==, before);
  tn_test_assert_saved (app);
  g_assert_cmpuint (tn_test_count_games (app->store), ==, 2);
}

static void
test_retry_is_an_assisted_game_on_the_same_board (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestApp) app = tn_test_app_launch (folder, NULL);

  tn_mines_game_play (tn_test_app_resume_mines (app, 1), TN_MINES_REVEAL, 1);
  tn_mines_session_retry (app->mines);
  tn_test_assert_faces (tn_mines_game_get_field (tn_test_app_get_mines (app)), "#### #### #### ####");
  tn_test_win (tn_test_app_get_mines (app));
  tn_test_assert_faces (tn_mines_game_get_field (tn_test_app_get_mines (app)), "1F10 1110 0011 001F");

  assert_counts (app, TN_ORIGIN_DEALT, 1, 0);
  assert_counts (app, TN_ORIGIN_PRACTICE, 1, 1);
  g_assert_cmpint (tn_mines_session_get_best_time (app->mines), ==, TN_NO_BEST);
}

static void
test_taking_back_counts_the_loss_once (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestApp) app = tn_test_app_launch (folder, NULL);

  tn_test_app_resume_mines (app, 1);
  for (int i = 0; i < 2; i++) {
    tn_mines_game_play (tn_test_app_get_mines (app), TN_MINES_REVEAL, 1);
    tn_mines_session_take_back (app->mines);
    tn_test_app_restart (app);
    tn_test_assert_faces (tn_mines_game_get_field (tn_test_app_get_mines (app)), "1### #### #### ####");
    g_assert_false (tn_standing_is_own (&tn_mines_game_get_record (tn_test_app_get_mines (app))->standing));
    tn_mines_game_set_paused (tn_test_app_get_mines (app), FALSE);
  }

  tn_test_win (tn_test_app_get_mines (app));
  assert_counts (app, TN_ORIGIN_DEALT, 1, 0);
  assert_counts (app, TN_ORIGIN_PRACTICE, 0, 0);
  g_assert_cmpint (tn_mines_session_get_best_time (app->mines), ==, TN_NO_BEST);
}

static void
test_ready_made_board_keeps_its_start_cell (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestApp) app = tn_test_app_launch (folder, NULL);
  TnMinesRecord *record = tn_test_mines_record (LAYOUT);
  g_autoptr (TnMinesGame) game = NULL;

  record->start = 12;
  game = tn_mines_game_new_from_record (record, NULL);
  tn_session_restore (TN_SESSION (app->mines), TN_GAME (game));
  tn_mines_game_play (game, TN_MINES_FLAG, 1);
  tn_test_app_restart (app);
  g_assert_cmpint (tn_mines_game_get_record (tn_test_app_get_mines (app))->start, ==, 12);
}

static void
test_bests_are_made_good_after_a_kill (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestApp) app = tn_test_app_launch (folder, NULL);
  g_autoptr (TnTestFolder) copy = NULL;
  g_autoptr (TnTestApp) next = NULL;

  tn_test_win (tn_test_app_resume_mines (app, 1));
  play_2048 (app, 20);
  copy = tn_test_folder_copy (folder);
  next = tn_test_app_launch (copy, NULL);

  g_assert_cmpint (tn_settings_get_best_time (next->settings, &(TnMinesSetup) { 4, 4, 2 }), ==,
                   tn_mines_game_get_time (tn_test_app_get_mines (app)));
  g_assert_cmpint (tn_settings_get_best_score (next->settings, 4), ==,
                   tn_2048_game_get_score (tn_test_app_get_2048 (app)));
}

static void
test_clearing_spares_games_in_progress_and_the_other_game (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestApp) app = tn_test_app_launch (folder, NULL);

  tn_test_win (tn_test_app_resume_mines (app, 1));
  tn_test_app_resume_mines (app, 2);
  play_2048 (app, G_MAXINT);
  g_assert_true (tn_test_clear (TN_SESSION (app->mines)));
  g_assert_cmpint (tn_mines_session_get_best_time (app->mines), ==, TN_NO_BEST);
  g_assert_cmpuint (tn_test_count_games (app->store), ==, 2);

  g_assert_true (tn_test_clear (TN_SESSION (app->tiles)));
  tn_test_app_restart (app);
  g_assert_cmpint (tn_2048_session_get_best_score (app->tiles), ==, 0);
  g_assert_cmpuint (tn_test_count_games (app->store), ==, 1);
  g_assert_true (tn_game_is_in_progress (TN_GAME (tn_test_app_get_mines (app))));
}

static void
test_a_win_is_ranked_among_unassisted_wins (void)
{
  static const int minutes[] = { 20, 10, 30, 15 };
  static const int ranks[] = { 1, 1, 3, 2 };
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestApp) app = tn_test_app_launch (folder, NULL);
  int rank;
  int n_wins;

  tn_game_mark_assisted (TN_GAME (tn_test_app_resume_mines (app, 1)));
  tn_test_win (tn_test_app_get_mines (app));
  g_assert_false (tn_mines_session_get_rank (app->mines, &rank, &n_wins));

  for (int i = 0; i < 4; i++) {
    tn_test_win (tn_test_app_resume_mines (app, minutes[i]));
    g_assert_true (tn_mines_session_get_rank (app->mines, &rank, &n_wins));
    g_assert_cmpint (rank, ==, ranks[i]);
    g_assert_cmpint (n_wins, ==, i + 1);
  }
}

static void
test_best_without_undo_stops_at_the_first_undo (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestApp) app = tn_test_app_launch (folder, NULL);
  g_autoptr (TnHistory) history = NULL;
  g_autoptr (TnStatistics) statistics = NULL;
  gint64 score;

  play_2048 (app, 15);
  score = tn_2048_game_get_score (tn_test_app_get_2048 (app));
  tn_2048_game_undo (tn_test_app_get_2048 (app));
  tn_test_app_restart (app);
  play_2048 (app, 20);

  history = tn_test_read_history (app->store, NULL);
  statistics = tn_statistics_new (history, &(TnGroup) { TN_GAME_2048, 4, 4 });
  g_assert_cmpint (statistics->best_without_undo, ==, score);
  g_assert_cmpint (statistics->median, >, score);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/store/saving/mines-resumes-paused-with-its-marks-and-time",
                   test_mines_resumes_paused_with_its_marks_and_time);
  g_test_add_func ("/store/saving/every-step-is-saved-as-it-is-made", test_every_step_is_saved_as_it_is_made);
  g_test_add_func ("/store/saving/2048-resumes-with-its-undo-and-redo-line",
                   test_2048_resumes_with_its_undo_and_redo_line);
  g_test_add_func ("/store/saving/each-2048-size-has-its-own-save", test_each_2048_size_has_its_own_save);
  g_test_add_func ("/store/saving/untouched-boards-are-not-kept", test_untouched_boards_are_not_kept);
  g_test_add_func ("/store/saving/replaced-games-can-be-loaded", test_replaced_games_can_be_loaded);
  g_test_add_func ("/store/saving/retry-is-an-assisted-game-on-the-same-board",
                   test_retry_is_an_assisted_game_on_the_same_board);
  g_test_add_func ("/store/saving/taking-back-counts-the-loss-once", test_taking_back_counts_the_loss_once);
  g_test_add_func ("/store/saving/ready-made-board-keeps-its-start-cell",
                   test_ready_made_board_keeps_its_start_cell);
  g_test_add_func ("/store/saving/bests-are-made-good-after-a-kill", test_bests_are_made_good_after_a_kill);
  g_test_add_func ("/store/saving/clearing-spares-games-in-progress-and-the-other-game",
                   test_clearing_spares_games_in_progress_and_the_other_game);
  g_test_add_func ("/store/saving/a-win-is-ranked-among-unassisted-wins",
                   test_a_win_is_ranked_among_unassisted_wins);
  g_test_add_func ("/store/saving/best-without-undo-stops-at-the-first-undo",
                   test_best_without_undo_stops_at_the_first_undo);

  return g_test_run ();
}
