/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Repairing and clearing a long history, which go on behind play. */

#include <sys/resource.h>

#include "play/tn-settings.h"
#include "support/tn-test-2048.h"
#include "support/tn-test-mines.h"
#include "support/tn-test-store.h"
#include "support/tn-test.h"

#define N_GAMES 20000
#define PAGE_SIZE ((gsize) 4096)

/* The preferences choose the board that the tests play on. */
static TnTestApp *
launch (const char *folder)
{
  g_autoptr (GSettings) settings = tn_test_settings_new ();

  tn_settings_set_mines_setup (settings, &(TnMinesSetup) { 4, 4, 2, TN_BOARD_CLASSIC }, FALSE);
  return tn_test_app_launch (folder, settings);
}

/* The last two games are current, and under way. */
static TnTestFolder *
make_long_history (void)
{
  TnTestFolder *folder = tn_test_folder_new ();
  g_autoptr (TnTestApp) app = launch (folder);

  tn_test_win (tn_test_app_resume_mines (app, 1));
  tn_test_multiply_game (folder, N_GAMES - 2);
  tn_test_app_resume_mines (app, 2);
  tn_test_move_at_random (tn_test_app_get_2048 (app), &(TnRandom) { 1 });
  return folder;
}

static gsize
get_size (const char *folder, const char *name)
{
  g_autoptr (GBytes) bytes = tn_test_read_file (folder, name);

  return bytes != NULL ? g_bytes_get_size (bytes) : 0;
}

static void
play_in_both_games (TnTestApp *app)
{
  TnRandom random = tn_random_from_seed (1);

  tn_mines_game_set_paused (tn_test_app_get_mines (app), FALSE);
  tn_mines_game_play (tn_test_app_get_mines (app), TN_MINES_FLAG, 1);
  for (int i = 0; i < 10; i++)
    tn_test_move_at_random (tn_test_app_get_2048 (app), &random);
}

static void
test_zeroed_header_is_repaired_behind_play (void)
{
  g_autoptr (TnTestFolder) folder = make_long_history ();
  g_autofree char *aside = g_build_filename (folder, "games.db.damaged-1", NULL);
  g_autoptr (GBytes) before = NULL;
  g_autoptr (GBytes) after = NULL;
  g_autoptr (TnTestApp) app = NULL;

  tn_test_zero_database (folder, 0, 100);
  before = tn_test_read_file (folder, "games.db");
  app = launch (folder);
  tn_test_assert_contains (tn_test_app_get_problem (app), "Repairing the saved games… ");
  g_assert_true (tn_game_is_in_progress (TN_GAME (tn_test_app_get_mines (app))));
  g_assert_true (tn_game_is_in_progress (TN_GAME (tn_test_app_get_2048 (app))));
  play_in_both_games (app);

  g_assert_cmpuint (tn_test_count_games (app->store), ==, N_GAMES);
  tn_test_assert_contains (tn_test_app_get_problem (app), "20000 games were recovered");
  tn_test_assert_contains (tn_test_app_get_problem (app), aside);
  tn_test_assert_saved (app);
  after = tn_test_read_file (folder, "games.db.damaged-1");
  g_assert_true (g_bytes_equal (before, after));
}

static void
test_quitting_during_a_repair_keeps_the_moves (void)
{
  g_autoptr (TnTestFolder) folder = make_long_history ();
  g_autoptr (TnTestApp) app = NULL;
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  tn_test_zero_database (folder, 0, 100);
  app = launch (folder);
  play_in_both_games (app);
  before = tn_test_app_describe (app);
  tn_test_app_restart (app);
  after = tn_test_app_describe (app);
  g_assert_cmpstr (after, ==, before);
  g_assert_cmpstr (tn_test_app_get_problem (app), ==, NULL);
}

static void
test_repair_carries_over_every_table (void)
{
  g_autoptr (TnTestFolder) folder = make_long_history ();
  g_autoptr (TnTestApp) app = NULL;

  tn_test_run_sql (folder, "CREATE TABLE notes (id INTEGER PRIMARY KEY, text TEXT);"
                           "INSERT INTO notes VALUES (-5, 'a'), (7, 'b');"
                           "CREATE TABLE \"odd \"\"name\" (name TEXT PRIMARY KEY, n INT) WITHOUT ROWID;"
                           "INSERT INTO \"odd \"\"name\" VALUES ('c', 3)");
  tn_test_zero_database (folder, 20 * PAGE_SIZE, PAGE_SIZE);
  app = launch (folder);
  g_assert_cmpuint (tn_test_count_games (app->store), >, N_GAMES - 150);
  g_assert_cmpuint (tn_test_count_games (app->store), <, N_GAMES);
  g_assert_cmpint (tn_test_ask_sql (folder, "SELECT sum (id) FROM notes WHERE text IN ('a', 'b')"), ==, 2);
  g_assert_cmpint (tn_test_ask_sql (folder, "SELECT n FROM \"odd \"\"name\""), ==, 3);
}

static void
test_game_whose_moves_are_lost_keeps_its_figures (void)
{
  g_autoptr (TnTestFolder) folder = make_long_history ();
  g_autoptr (TnTestApp) app = NULL;

  /* The games were multiplied before their chunks, which so fill the end of the file. */
  tn_test_zero_database (folder, get_size (folder, "games.db") - 20 * PAGE_SIZE, PAGE_SIZE);
  tn_test_zero_database (folder, 0, 100);
  app = launch (folder);
  g_assert_cmpuint (tn_test_count_games (app->store), ==, N_GAMES);
  g_assert_cmpint (
      tn_test_ask_sql (folder, "SELECT count (*) BETWEEN 1 AND 200 FROM games WHERE NOT has_record"), ==, 1);
}

/* The limit lets each attempt do most of its work before it fails. */
static void
test_failing_repair_is_not_tried_for_ever (void)
{
  g_autoptr (TnTestFolder) folder = make_long_history ();
  g_autoptr (TnTestApp) app = NULL;
  gsize size = get_size (folder, "games.db");
  struct rlimit limit;

  tn_test_zero_database (folder, 0, 100);
  (void) signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit) { size / 2, limit.rlim_max }));
  app = launch (folder);
  for (int i = 0; i < 3; i++) {
    tn_supervisor_wait (tn_store_get_supervisor (app->store));
    tn_supervisor_retry (tn_store_get_supervisor (app->store));
  }
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));

  tn_test_assert_contains (tn_test_app_get_problem (app), "can’t be repaired");
  g_assert_false (tn_supervisor_can_recover (tn_store_get_supervisor (app->store)));
  g_assert_cmpuint (get_size (folder, "games.db"), ==, size);
  g_assert_cmpuint (get_size (folder, "games.db.new"), ==, 0);
}

static void
test_emptied_file_is_mentioned (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (GBytes) nothing = g_bytes_new_static ("", 0);
  g_autoptr (TnTestApp) app = NULL;

  tn_test_write_file (folder, "games.db", nothing);
  app = launch (folder);
  tn_test_app_play (app, 0, 10);
  tn_test_assert_contains (tn_test_app_get_problem (app), "found empty");
  tn_test_assert_saved (app);
}

static void
test_clearing_runs_behind_play_and_shrinks_the_file (void)
{
  g_autoptr (TnTestFolder) folder = make_long_history ();
  g_autoptr (TnTestApp) app = launch (folder);
  g_autoptr (GAsyncResult) result = NULL;
  gsize size = get_size (folder, "games.db");

  tn_store_clear (app->store, TN_GAME_MINES, tn_test_keep_result_cb, (gpointer) &result);
  play_in_both_games (app);
  tn_test_win (tn_test_app_get_mines (app));
  tn_test_app_resume_mines (app, 3);
  g_assert_true (tn_store_clear_finish (tn_test_await (&result), NULL));

  g_assert_cmpuint (tn_test_count_games (app->store), ==, 3);
  g_assert_cmpuint (get_size (folder, "games.db") + get_size (folder, "games.db-wal"), <, size / 10);
  tn_test_assert_saved (app);
}

static void
test_finished_game_that_is_replaced_while_clearing_stays_cleared (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestApp) app = launch (folder);
  g_autoptr (GAsyncResult) result = NULL;

  tn_test_win (tn_test_app_resume_mines (app, 1));
  tn_store_clear (app->store, TN_GAME_MINES, tn_test_keep_result_cb, (gpointer) &result);
  tn_test_app_resume_mines (app, 2);
  g_assert_true (tn_store_clear_finish (tn_test_await (&result), NULL));
  g_assert_cmpuint (tn_test_count_games (app->store), ==, 1);
  tn_test_assert_saved (app);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/store/maintenance/zeroed-header-is-repaired-behind-play",
                   test_zeroed_header_is_repaired_behind_play);
  g_test_add_func ("/store/maintenance/quitting-during-a-repair-keeps-the-moves",
                   test_quitting_during_a_repair_keeps_the_moves);
  g_test_add_func ("/store/maintenance/repair-carries-over-every-table",
                   test_repair_carries_over_every_table);
  g_test_add_func ("/store/maintenance/game-whose-moves-are-lost-keeps-its-figures",
                   test_game_whose_moves_are_lost_keeps_its_figures);
  g_test_add_func ("/store/maintenance/failing-repair-is-not-tried-for-ever",
                   test_failing_repair_is_not_tried_for_ever);
  g_test_add_func ("/store/maintenance/emptied-file-is-mentioned", test_emptied_file_is_mentioned);
  g_test_add_func ("/store/maintenance/clearing-runs-behind-play-and-shrinks-the-file",
                   test_clearing_runs_behind_play_and_shrinks_the_file);
  g_test_add_func ("/store/maintenance/finished-game-that-is-replaced-while-clearing-stays-cleared",
                   test_finished_game_that_is_replaced_while_clearing_stays_cleared);

  return g_test_run ();
}
