/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/tn-test-sessions.h"

#include "support/tn-test.h"

static void
game_changed_cb (TnGame **location, TnSession *session)
{
  g_set_object (location, tn_session_get_replaced (session));
  tn_session_forget_replaced (session);
}

static void
launch (TnTestSessions *fixture, GSettings *settings)
{
  fixture->app = tn_test_app_launch (fixture->folder, settings);
  g_signal_connect_swapped (fixture->app->mines, "game-changed", G_CALLBACK (game_changed_cb),
                            (gpointer) &fixture->replaced_mines);
  g_signal_connect_swapped (fixture->app->tiles, "game-changed", G_CALLBACK (game_changed_cb),
                            (gpointer) &fixture->replaced_2048);
}

static void
quit (TnTestSessions *fixture)
{
  tn_test_app_quit (fixture->app);
  g_clear_object (&fixture->replaced_mines);
  g_clear_object (&fixture->replaced_2048);
}

static void
set_up (TnTestSessions *fixture, gconstpointer data)
{
  fixture->folder = tn_test_folder_new ();
  launch (fixture, NULL);
}

static void
tear_down (TnTestSessions *fixture, gconstpointer data)
{
  quit (fixture);
  tn_test_folder_free (fixture->folder);
}

void
tn_test_add_with_sessions (const char *path, void (*test) (TnTestSessions *fixture, gconstpointer data))
{
  g_test_add (path, TnTestSessions, NULL, set_up, test, tear_down);
}

void
tn_test_sessions_restart (TnTestSessions *fixture)
{
  g_autoptr (GSettings) settings = tn_test_settings_reopen (fixture->app->settings);

  quit (fixture);
  launch (fixture, settings);
}
