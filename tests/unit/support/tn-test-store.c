/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/tn-test-store.h"

#include <glib/gstdio.h>
#include <sqlite3.h>

#include "history/tn-analysis.h"
#include "history/tn-history-reader.h"
#include "play/tn-settings.h"
#include "support/tn-test-2048.h"
#include "support/tn-test-mines.h"
#include "support/tn-test.h"

TnTestFolder *
tn_test_folder_new (void)
{
  char *folder = g_dir_make_tmp ("tilenook-XXXXXX", NULL);

  g_assert_nonnull (folder);
  return folder;
}

void
tn_test_folder_free (TnTestFolder *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name = g_dir_read_name (dir); name != NULL; name = g_dir_read_name (dir)) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    g_assert_no_errno (g_remove (path));
  }

  g_assert_no_errno (g_rmdir (folder));
  g_free (folder);
}

GBytes *
tn_test_read_file (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  char *contents;
  gsize size;

  return g_file_get_contents (path, &contents, &size, NULL) ? g_bytes_new_take (contents, size) : NULL;
}

void
tn_test_write_file (const char *folder, const char *name, GBytes *bytes)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  g_assert_true (g_file_set_contents_full (path, g_bytes_get_data (bytes, NULL),
                                           (gssize) g_bytes_get_size (bytes), G_FILE_SET_CONTENTS_NONE, 0600,
                                           NULL));
}

void
tn_test_zero_database (const char *folder, gsize start, gsize size)
{
  GByteArray *bytes = g_bytes_unref_to_array (tn_test_read_file (folder, "games.db"));
  g_autoptr (GBytes) damaged = NULL;

  memset (bytes->data + start, 0, size);
  damaged = g_byte_array_free_to_bytes (bytes);
  tn_test_write_file (folder, "games.db", damaged);
}

TnTestFolder *
tn_test_folder_copy (const char *folder)
{
  static const char *const names[] = { "games.db", "games.db-wal", "games.db-shm" };
  TnTestFolder *copy = tn_test_folder_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (GBytes) bytes = tn_test_read_file (folder, names[i]);

    if (bytes != NULL)
      tn_test_write_file (copy, names[i], bytes);
  }

  return copy;
}

void
tn_test_run_sql (const char *folder, const char *sql)
{
  g_autofree char *path = g_build_filename (folder, "games.db", NULL);
  sqlite3 *connection;

  g_assert_cmpint (sqlite3_open (path, &connection), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (connection, sql, NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close (connection);
}

gint64
tn_test_ask_sql (const char *folder, const char *sql)
{
  g_autofree char *path = g_build_filename (folder, "games.db", NULL);
  sqlite3_stmt *statement;
  sqlite3 *connection;
  gint64 answer;

  g_assert_cmpint (sqlite3_open (path, &connection), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_prepare_v2 (connection, sql, -1, &statement, NULL), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_step (statement), ==, SQLITE_ROW);
  answer = sqlite3_column_int64 (statement, 0);
  sqlite3_finalize (statement);
  sqlite3_close (connection);
  return answer;
}

void
tn_test_multiply_game (const char *folder, int n_games)
{
  g_autofree char *sql = g_strdup_printf (
      "BEGIN; CREATE TEMP TABLE copies AS"
      " WITH RECURSIVE ids (n) AS (SELECT count (*) + 1 FROM games UNION ALL SELECT n + 1 FROM ids WHERE n < "
      "%d)"
      " SELECT games.* FROM games, ids WHERE id = 1;"
      "UPDATE copies SET id = rowid + (SELECT max (id) FROM games), current = 0;"
      "INSERT INTO games SELECT * FROM copies;"
      "INSERT INTO chunks SELECT (copies.id << 32) + (chunks.id & 0xffffffff), bytes FROM copies, chunks"
      " WHERE chunks.id BETWEEN 1 << 32 AND (2 << 32) - 1 ORDER BY 1; COMMIT",
      n_games);

  tn_test_run_sql (folder, sql);
}

TnTestFolder *
tn_test_folder_new_format_1 (void)
{
  g_autofree char *source = g_build_filename (g_getenv ("TILENOOK_TESTS_DIR"), "data", "format-1", NULL);

  return tn_test_folder_copy (source);
}

/* Any other board in the preferences would replace the saved game. */
static void
choose_saved_board (TnTestApp *app)
{
  g_autoptr (TnMinesGame) saved = tn_store_load_current (app->store, TN_GAME_MINES, 0);

  if (saved != NULL)
    tn_settings_set_mines_setup (app->settings, &tn_mines_game_get_record (saved)->setup, FALSE);
}

static void
start (TnTestApp *app, gboolean has_fresh_settings)
{
  app->store = tn_store_new (app->folder);
  if (has_fresh_settings)
    choose_saved_board (app);
  app->mines = tn_mines_session_new (app->settings, app->store);
  app->tiles = tn_2048_session_new (app->settings, app->store);
}

static void
stop (TnTestApp *app)
{
  g_assert_finalize_object (app->mines);
  g_assert_finalize_object (app->tiles);

  g_assert_finalize_object (app->store);
}

TnTestApp *
tn_test_app_launch (const char *folder, GSettings *settings)
{
  TnTestApp *app = g_new0 (TnTestApp, 1);

  app->folder = g_strdup (folder);
  app->settings = settings != NULL ? g_object_ref (settings) : tn_test_settings_new ();
  start (app, settings == NULL);
  return app;
}

void
tn_test_app_restart (TnTestApp *app)
{
  stop (app);
  start (app, FALSE);
}

void
tn_test_app_quit (TnTestApp *app)
{
  stop (app);
  g_object_unref (app->settings);
  g_free (app->folder);
  g_free (app);
}

TnMinesGame *
tn_test_app_get_mines (TnTestApp *app)
{
  return tn_mines_session_get_game (app->mines);
}

Tn2048Game *
tn_test_app_get_2048 (TnTestApp *app)
{
  return tn_2048_session_get_game (app->tiles);
}

const char *
tn_test_app_get_problem (TnTestApp *app)
{
  return tn_supervisor_get_problem (tn_store_get_supervisor (app->store));
}

TnMinesGame *
tn_test_app_resume_mines (TnTestApp *app, gint64 minutes)
{
  TnMinesRecord *record = tn_test_mines_record (".*.. .... .... ...*");
  g_autoptr (TnMinesGame) game = NULL;

  tn_test_add_move (record, minutes * 60000, TN_MINES_REVEAL, 0);
  game = tn_mines_game_new_from_record (record, NULL);
  tn_session_restore (TN_SESSION (app->mines), TN_GAME (game));
  tn_mines_game_set_paused (game, FALSE);
  return tn_test_app_get_mines (app);
}

static gboolean
step_mines (TnTestApp *app, guint64 seed, TnRandom *random)
{
  gboolean begins = tn_mines_game_get_record (tn_test_app_get_mines (app))->moves->len == 0;
  gboolean had_begun = tn_game_has_begun (TN_GAME (tn_test_app_get_mines (app)));
  const TnMinefield *field;
  TnMinesAction action = TN_MINES_REVEAL;
  int cell;

  if (begins)
    tn_session_new_game (TN_SESSION (app->mines), &seed);

  field = tn_mines_game_get_field (tn_test_app_get_mines (app));
  if (tn_minefield_is_over (field) || (!begins && tn_random_below (random, 40) == 0)) {
    tn_session_new_game (TN_SESSION (app->mines), NULL);
    return FALSE;
  }

  cell = tn_random_below (random, tn_mines_setup_count_cells (&field->setup));
  if (tn_random_below (random, 3) == 0)
    action = tn_minefield_get_next_mark (field, cell, TRUE);
  else if (tn_face_is_open (field->faces[cell]))
    action = TN_MINES_CHORD;

  tn_mines_game_set_paused (tn_test_app_get_mines (app), FALSE);
  tn_mines_game_play (tn_test_app_get_mines (app), action, cell);
  return !had_begun && tn_game_has_begun (TN_GAME (tn_test_app_get_mines (app)));
}

static gboolean
step_2048 (TnTestApp *app, guint64 seed, TnRandom *random)
{
  gboolean begins = tn_2048_game_get_record (tn_test_app_get_2048 (app))->moves->len == 0;
  int choice = tn_random_below (random, 60);
  Tn2048Game *game;

  if (begins)
    tn_session_new_game (TN_SESSION (app->tiles), &seed);

  game = tn_test_app_get_2048 (app);
  if ((choice > 45 && tn_2048_game_undo (game)) || (choice > 25 && choice <= 45 && tn_2048_game_redo (game)))
    return FALSE;

  if ((choice == 0 && !begins) || !tn_test_move_at_random (game, random))
    tn_session_new_game (TN_SESSION (app->tiles), NULL);
  return begins;
}

int
tn_test_app_play (TnTestApp *app, int first_step, int n_steps)
{
  int n_begun = 0;

  for (int step = first_step; step < first_step + n_steps; step++) {
    TnRandom random = tn_random_from_seed (step);

    n_begun += step % 2 == 0 ? step_mines (app, step, &random) : step_2048 (app, step, &random);
  }

  return n_begun;
}

static void
describe_mines (TnMinesGame *game, GString *text)
{
  const TnMinesRecord *record = tn_mines_game_get_record (game);
  const TnMinefield *field = tn_mines_game_get_field (game);

  for (guint i = 0; i < record->moves->len; i++) {
    const TnMinesMove *move = &g_array_index (record->moves, TnMinesMove, i);

    g_string_append_printf (text, "%d@%d ", move->action, move->cell);
  }

  for (int cell = 0; text->len > 0 && cell < tn_mines_setup_count_cells (&field->setup); cell++)
    g_string_append_printf (text, "%x%s", field->faces[cell],
                            record->mines != NULL && record->mines[cell] ? "*" : "");
}

static void
describe_2048 (Tn2048Game *game, GString *text)
{
  const Tn2048Record *record = tn_2048_game_get_record (game);
  const Tn2048Grid *grid = tn_2048_game_get_grid (game);

  if (record->moves->len == 0)
    return;

  for (guint i = 0; i < record->moves->len; i++) {
    const Tn2048Move *move = &g_array_index (record->moves, Tn2048Move, i);

    g_string_append_printf (text, "%d@%d ", move->direction, move->spawn.cell);
  }

  g_string_append_printf (text, "played %u score %" G_GINT64_FORMAT " ", record->n_played,
                          tn_2048_game_get_score (game));
  for (int cell = 0; cell < tn_2048_grid_count_cells (grid); cell++)
    g_string_append_printf (text, "%x", grid->cells[cell]);
}

char *
tn_test_describe (gpointer game)
{
  GString *text = g_string_new (NULL);

  if (TN_IS_MINES_GAME (game))
    describe_mines (game, text);
  else
    describe_2048 (game, text);

  return g_string_free_and_steal (text);
}

char *
tn_test_app_describe (TnTestApp *app)
{
  g_autofree char *mines = tn_test_describe (tn_test_app_get_mines (app));
  g_autofree char *tiles = tn_test_describe (tn_test_app_get_2048 (app));

  return g_strjoin ("|", mines, tiles, NULL);
}

void
tn_test_assert_same_games (TnTestApp *a, TnTestApp *b)
{
  g_autofree char *first = tn_test_app_describe (a);
  g_autofree char *second = tn_test_app_describe (b);

  g_assert_cmpstr (first, ==, second);
}

void
tn_test_assert_saved (TnTestApp *app)
{
  g_autoptr (TnTestFolder) copy = tn_test_folder_copy (app->folder);
  g_autoptr (TnTestApp) next = tn_test_app_launch (copy, app->settings);

  g_assert_cmpstr (tn_test_app_get_problem (next), ==, NULL);
  tn_test_assert_same_games (app, next);
}

void
tn_test_keep_result_cb (GObject *source, GAsyncResult *result, gpointer location)
{
  *(GAsyncResult **) location = g_object_ref (result);
}

GAsyncResult *
tn_test_await (GAsyncResult **location)
{
  while (*location == NULL)
    g_main_context_iteration (NULL, TRUE);

  return *location;
}

TnHistory *
tn_test_read_history (TnStore *store, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  tn_store_read_history (store, NULL, tn_test_keep_result_cb, (gpointer) &result);
  return tn_store_read_history_finish (tn_test_await (&result), error);
}

guint
tn_test_count_games (TnStore *store)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TnHistory) history = tn_test_read_history (store, &error);

  g_assert_no_error (error);
  return history->games->len;
}

TnHistory *
tn_test_analyze_history (TnStore *store)
{
  TnHistory *history = tn_test_read_history (store, NULL);
  g_autoptr (GAsyncResult) result = NULL;

  tn_history_analyze (history, store, TN_N_GAME_TYPES, G_MAXUINT, NULL, tn_test_keep_result_cb,
                      (gpointer) &result);
  g_assert_true (tn_history_analyze_finish (tn_test_await (&result), NULL));
  return history;
}

gboolean
tn_test_clear (gpointer session)
{
  g_autoptr (GAsyncResult) result = NULL;

  tn_session_clear (session, tn_test_keep_result_cb, (gpointer) &result);
  return tn_session_clear_finish (tn_test_await (&result), NULL);
}
