/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <sys/wait.h>
#include <unistd.h>

#include "store/tn-schema.h"
#include "support/tn-test-store.h"
#include "support/tn-test.h"

#define N_FORMAT_1_GAMES 7
#define N_MANY_GAMES 30000

static const char *
get_problem (TnStore *store)
{
  return tn_supervisor_get_problem (tn_store_get_supervisor (store));
}

static void
assert_no_repair (const char *folder)
{
  g_autoptr (GBytes) aside = tn_test_read_file (folder, "games.db.damaged-1");

  g_assert_null (aside);
}

/* The first fails in the middle of the new columns, and the second at the very end. */
static void
test_failure_leaves_the_file_as_it_was (void)
{
  static const char *const obstacles[] = {
    "ALTER TABLE games ADD lost INT",
    "CREATE TRIGGER obstacle BEFORE UPDATE ON games BEGIN SELECT raise (FAIL, 'lost cause'); END",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (obstacles); i++) {
    g_autoptr (TnTestFolder) folder = tn_test_folder_new_format_1 ();
    g_autoptr (TnTestApp) app = NULL;
    g_autoptr (GBytes) before = NULL;
    g_autoptr (GBytes) after = NULL;

    tn_test_run_sql (folder, obstacles[i]);
    before = tn_test_read_file (folder, "games.db");
    app = tn_test_app_launch (folder, NULL);
    tn_test_app_play (app, 0, 20);
    tn_test_assert_contains (tn_test_app_get_problem (app), "could not be upgraded");
    tn_test_assert_contains (tn_test_app_get_problem (app), "lost");
    g_clear_pointer (&app, tn_test_app_quit);

    after = tn_test_read_file (folder, "games.db");
    g_assert_true (g_bytes_equal (before, after));
    g_assert_cmpint (tn_test_ask_sql (folder, "PRAGMA user_version"), ==, 1);
    assert_no_repair (folder);
  }
}

static void
test_refused_write_starts_no_repair (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestApp) app = tn_test_app_launch (folder, NULL);

  tn_test_app_play (app, 0, 20);
  tn_test_run_sql (folder,
                   "CREATE TRIGGER obstacle BEFORE UPDATE ON games BEGIN SELECT raise (ABORT, 'no'); END");
  tn_test_app_play (app, 20, 20);
  tn_test_assert_contains (tn_test_app_get_problem (app), "not being saved for now: no");
  assert_no_repair (folder);

  tn_test_run_sql (folder, "DROP TRIGGER obstacle");
  tn_supervisor_retry (tn_store_get_supervisor (app->store));
  tn_test_assert_saved (app);
}

static void
kill_at_row_cb (void *n_left, int operation, const char *database, const char *table, sqlite3_int64 id)
{
  if (--*(int *) n_left == 0)
    (void) raise (SIGKILL);
}

/* With so small a cache, the unfinished transaction has reached the disk by then. */
static int
plant_kill (sqlite3 *connection, char **error, const void *api)
{
  static int n_left = N_MANY_GAMES / 2;

  sqlite3_update_hook (connection, kill_at_row_cb, &n_left);
  return sqlite3_exec (connection, "PRAGMA cache_size = 10", NULL, NULL, NULL);
}

static void
test_kill_half_way_loses_nothing (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new_format_1 ();
  g_autoptr (TnTestFolder) copy = NULL;
  g_autoptr (TnStore) store = NULL;
  g_autoptr (GBytes) log = NULL;
  pid_t child;
  int status;

  tn_test_run_sql (folder, "UPDATE games SET category = 1 WHERE id = 1");
  tn_test_multiply_game (folder, N_MANY_GAMES);
  child = fork ();
  if (child == 0) {
    sqlite3_auto_extension (G_CALLBACK (plant_kill));
    tn_store_new (folder);
    _exit (0);
  }

  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  g_assert_true (WIFSIGNALED (status));
  log = tn_test_read_file (folder, "games.db-wal");
  g_assert_cmpuint (g_bytes_get_size (log), >, 100000);
  copy = tn_test_folder_copy (folder);
  g_assert_cmpint (tn_test_ask_sql (copy, "PRAGMA user_version"), ==, 1);

  store = tn_store_new (folder);
  g_assert_cmpstr (get_problem (store), ==, NULL);
  g_assert_cmpuint (tn_test_count_games (store), ==, N_MANY_GAMES);
  g_assert_cmpint (
      tn_test_ask_sql (folder, "SELECT count (*) FROM games WHERE category = 1 AND first_help != 0"), ==, 0);
  g_assert_cmpint (tn_test_ask_sql (folder, "PRAGMA user_version"), ==, TN_SCHEMA_VERSION);
}

/* A second process, a full disk and a read-only folder all read a file that they can't migrate. */
static void
test_old_format_can_be_read_without_writing (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new_format_1 ();
  g_autofree char *path = g_build_filename (folder, "games.db", NULL);
  g_autoptr (TnDatabase) database = tn_database_open (path, TN_DATABASE_READ, NULL);
  TnSummary summary;
  g_autoptr (TnGame) game = tn_database_read_game (database, 3, &summary, NULL);

  g_assert_cmpint (tn_game_get_standing (game)->first_help, ==, 0);
  g_assert_cmpint (tn_test_ask_sql (folder, "PRAGMA user_version"), ==, 1);
}

static void
test_old_format_without_its_header_is_recovered (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new_format_1 ();
  g_autoptr (TnStore) store = NULL;

  tn_test_zero_database (folder, 0, 100);
  store = tn_store_new (folder);
  g_assert_cmpuint (tn_test_count_games (store), ==, N_FORMAT_1_GAMES);
  g_assert_cmpint (tn_test_ask_sql (folder, "SELECT first_help FROM games WHERE id = 3"), ==, 0);
}

static void
test_old_format_resumes_its_games_during_a_long_repair (void)
{
  g_autoptr (TnTestFolder) sound_folder = tn_test_folder_new_format_1 ();
  g_autoptr (TnTestFolder) folder = tn_test_folder_new_format_1 ();
  g_autoptr (TnTestApp) sound = tn_test_app_launch (sound_folder, NULL);
  g_autoptr (TnTestApp) app = NULL;

  tn_test_multiply_game (folder, N_MANY_GAMES);
  tn_test_zero_database (folder, 0, 100);
  app = tn_test_app_launch (folder, sound->settings);
  tn_test_assert_contains (tn_test_app_get_problem (app), "Repairing");
  tn_test_assert_same_games (app, sound);

  g_assert_cmpuint (tn_test_count_games (app->store), ==, N_MANY_GAMES);
  g_assert_cmpint (tn_test_ask_sql (folder, "SELECT group_concat (id) = '4,5,6' FROM "
                                            "(SELECT id FROM games WHERE current ORDER BY id)"),
                   ==, TRUE);
  tn_test_app_play (app, 0, 10);
  tn_test_assert_saved (app);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/store/migration/failure-leaves-the-file-as-it-was",
                   test_failure_leaves_the_file_as_it_was);
  g_test_add_func ("/store/migration/refused-write-starts-no-repair", test_refused_write_starts_no_repair);
  g_test_add_func ("/store/migration/kill-half-way-loses-nothing", test_kill_half_way_loses_nothing);
  g_test_add_func ("/store/migration/old-format-can-be-read-without-writing",
                   test_old_format_can_be_read_without_writing);
  g_test_add_func ("/store/migration/old-format-without-its-header-is-recovered",
                   test_old_format_without_its_header_is_recovered);
  g_test_add_func ("/store/migration/old-format-resumes-its-games-during-a-long-repair",
                   test_old_format_resumes_its_games_during_a_long_repair);

  return g_test_run ();
}
