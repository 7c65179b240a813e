/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every release must open these files. Never write them again: a new format gets a new folder. */

#include "config.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "play/tn-settings.h"
#include "support/tn-test-store.h"

/* Oldest first, with the fields in the order of the games table. */
static const char *const summaries[] = {
  "7 0 8 8 10 0 2 1600000000 1 1 0 1 0 42000 0 0 0 0 0 0 0 0 Joueur n° 1",
  "1 0 4 4 2 0 0 1700000001 1 1 0 1 1 2340 3 3 3 0 0 0 0 0",
  "2 0 4 4 2 0 0 1700000002 2 1 0 1 1 1500 2 3 1 0 0 0 0 0",
  "3 0 4 4 2 0 1 1700000003 0 0 0 0 1 1500 1 3 1 0 0 0 0 0",
  "4 0 4 4 2 0 0 1700000004 0 0 1 1 1 61000 3 0 0 0 0 0 0 0",
  "5 1 4 4 0 0 0 1700000005 0 0 1 1 1 33 10 0 0 24 36 36 1 3",
  "6 1 5 5 0 0 0 1700000006 0 0 1 1 1 33 12 0 0 36 36 36 0 3",
};

/* By id: a win, a loss, that loss taken back, and the three current games. */
static const char *const games[] = {
  "0@0 0@12 0@3 1a*1011100011001a*",
  "0@0 0@1 1d*9999999999999c*",
  "0@0 19*99999999999999*",
  "0@0 3@1 4@2 1a*b9999999999999*",
  "1@2 3@1 3@8 1@1 1@4 2@10 3@2 1@1 0@8 2@10 2@11 played 10 score 24 2120230010100000",
  "1@21 3@1 0@2 1@18 0@6 1@0 3@12 2@7 1@18 2@2 1@3 0@13 played 12 score 36 3211001300000100000000000",
};

static TnTestApp *
launch_on_a_copy (const char *folder)
{
  g_autofree char *source = g_build_filename (g_getenv ("TILENOOK_TESTS_DIR"), "data", "format-1", NULL);
  g_autofree char *path = g_build_filename (folder, "keyfile", NULL);
  g_autoptr (GBytes) database = tn_test_read_file (source, "games.db");
  g_autoptr (GBytes) keyfile = tn_test_read_file (source, "keyfile");
  g_autoptr (GSettingsBackend) backend = NULL;
  g_autoptr (GSettings) settings = NULL;

  tn_test_write_file (folder, "games.db", database);
  tn_test_write_file (folder, "keyfile", keyfile);
  backend = g_keyfile_settings_backend_new (path, "/", NULL);
  settings = g_settings_new_with_backend (TN_APP_ID, backend);
  return tn_test_app_launch (folder, settings);
}

static char *
describe_summary (const TnSummary *game)
{
  const TnGroup *group = &game->group;
  const gint64 fields[] = { game->id,          group->type,       group->width,     group->height,
                            group->n_mines,    group->kind,       group->category,  game->played_at,
                            game->outcome,     game->over,        game->current,    game->counted,
                            game->has_record,  game->time_ms,     game->n_moves,    game->bbbv,
                            game->bbbv_solved, game->score,       game->best_score, game->best_without_undo,
                            game->undone,      game->top_exponent };
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    g_string_append_printf (text, "%" G_GINT64_FORMAT " ", fields[i]);
  g_string_append (text, game->player != NULL ? game->player : "");
  return g_strchomp (g_string_free_and_steal (text));
}

static void
test_history (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestApp) app = launch_on_a_copy (folder);
  g_autoptr (TnHistory) history = tn_test_read_history (app->store, NULL);
  TnImport again = { (char *) "score-1", g_array_index (history->games, TnSummary, 0) };
  guint n_added;

  g_assert_cmpuint (history->games->len, ==, G_N_ELEMENTS (summaries));
  for (guint i = 0; i < history->games->len; i++) {
    g_autofree char *found = describe_summary (&g_array_index (history->games, TnSummary, i));

    g_assert_cmpstr (found, ==, summaries[i]);
  }

  g_assert_true (tn_store_import (app->store, &again, 1, &n_added, NULL));
  g_assert_cmpuint (n_added, ==, 0);
}

static void
test_games (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestApp) app = launch_on_a_copy (folder);
  TnMinesGame *mines = tn_test_app_get_mines (app);

  for (guint i = 0; i < G_N_ELEMENTS (games); i++) {
    g_autoptr (TnGame) game = tn_store_load (app->store, i + 1, NULL);
    g_autofree char *found = tn_test_describe (game);

    g_assert_cmpstr (found, ==, games[i]);
    if (i == 2)
      g_assert_true (tn_mines_game_get_record (TN_MINES_GAME (game))->took_back);
  }

  g_assert_cmpuint (tn_mines_game_get_record (mines)->seed, ==, G_MAXUINT64);
  g_assert_cmpint (tn_mines_game_get_record (mines)->start, ==, 0);
  g_assert_cmpint (tn_mines_record_get_time (tn_mines_game_get_record (mines)), ==, 900);
  g_assert_cmpint (tn_mines_game_get_time (mines), ==, 61000);
  g_assert_cmpuint (tn_2048_game_get_record (tn_test_app_get_2048 (app))->seed, ==, 5);
  g_assert_cmpstr (tn_test_app_get_problem (app), ==, NULL);
}

static void
test_settings (void)
{
  const TnMinesSetup expected = { 4, 4, 2, TN_BOARD_CLASSIC };
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestApp) app = launch_on_a_copy (folder);
  TnMinesSetup setup = tn_settings_get_mines_setup (app->settings);
  g_autofree char *game = g_settings_get_string (app->settings, "game");
  int width;
  int height;

  g_settings_get (app->settings, "window-size", "(ii)", &width, &height);
  g_assert_cmpint (width, ==, 900);
  g_assert_cmpint (height, ==, 700);
  g_assert_cmpstr (game, ==, "2048");
  g_assert_true (g_settings_get_boolean (app->settings, "window-maximized"));
  g_assert_false (g_settings_get_boolean (app->settings, "mines-question-marks"));
  g_assert_false (g_settings_get_boolean (app->settings, "mines-left-click-chords"));
  g_assert_true (tn_mines_setup_equal (&setup, &expected));
  g_assert_cmpint (tn_settings_get_best_time (app->settings, &setup), ==, 2340);
  g_assert_cmpint (tn_settings_get_2048_size (app->settings), ==, 5);
  g_assert_cmpint (tn_settings_get_best_score (app->settings, 4), ==, 36);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/store/format-1/history", test_history);
  g_test_add_func ("/store/format-1/games", test_games);
  g_test_add_func ("/store/format-1/settings", test_settings);

  return g_test_run ();
}
