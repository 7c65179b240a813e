/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "history/tn-history.h"
#include "play/tn-2048-session.h"
#include "play/tn-mines-session.h"

/* A new temporary folder, which is deleted with its files. */
typedef char TnTestFolder;
TnTestFolder *tn_test_folder_new (void);
void tn_test_folder_free (TnTestFolder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnTestFolder, tn_test_folder_free)

/* Reading gives NULL for a file that is not there. */
GBytes *tn_test_read_file (const char *folder, const char *name);
void tn_test_write_file (const char *folder, const char *name, GBytes *bytes);

/* Damages the folder's database by overwriting those bytes with zeros. */
void tn_test_zero_database (const char *folder, gsize start, gsize size);

/* Copies the database and its log as they are now, which is what a kill would leave. */
TnTestFolder *tn_test_folder_copy (const char *folder);

/* Runs SQL on the folder's database, behind the store's back. */
void tn_test_run_sql (const char *folder, const char *sql);

/* The number that a query gives, in the same way. */
gint64 tn_test_ask_sql (const char *folder, const char *sql);

/* Adds copies of game 1, none of them current, up to that many games. */
void tn_test_multiply_game (const char *folder, int n_games);

/* A copy of the database in tests/data/format-1. */
TnTestFolder *tn_test_folder_new_format_1 (void);

/* What the app holds between a launch and a quit. */
typedef struct {
  char *folder;
  GSettings *settings;
  TnStore *store;
  TnMinesSession *mines;
  Tn2048Session *tiles;
} TnTestApp;

/* With NULL, the settings are at their defaults, but for the saved minefield's board. */
TnTestApp *tn_test_app_launch (const char *folder, GSettings *settings);
void tn_test_app_restart (TnTestApp *app);
void tn_test_app_quit (TnTestApp *app);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnTestApp, tn_test_app_quit)

TnMinesGame *tn_test_app_get_mines (TnTestApp *app);
Tn2048Game *tn_test_app_get_2048 (TnTestApp *app);
const char *tn_test_app_get_problem (TnTestApp *app);

/* Shows a 4 × 4 game that has been under way for some minutes. Cell 0 is open, and 1 and 15 are the mines. */
TnMinesGame *tn_test_app_resume_mines (TnTestApp *app, gint64 minutes);

/* Takes steps in both games by turns. What a step does depends only on its number and the position.
 * Returns how many games it began. */
int tn_test_app_play (TnTestApp *app, int first_step, int n_steps);

/* A game's position and moves, without their times; and the same for both of an app's games. */
char *tn_test_describe (gpointer game);
char *tn_test_app_describe (TnTestApp *app);
void tn_test_assert_same_games (TnTestApp *a, TnTestApp *b);

/* Checks that a launch after a kill would show the app's games. */
void tn_test_assert_saved (TnTestApp *app);

/* Through the thread that the app uses. */
TnHistory *tn_test_read_history (TnStore *store, GError **error);
guint tn_test_count_games (TnStore *store);

/* The same, with every game analysed. */
TnHistory *tn_test_analyze_history (TnStore *store);

/* A GAsyncReadyCallback whose data is where to put the result, and a wait for that to happen. */
void tn_test_keep_result_cb (GObject *source, GAsyncResult *result, gpointer location);
GAsyncResult *tn_test_await (GAsyncResult **location);

/* Clears a session's statistics, and waits for that. Returns whether it worked. */
gboolean tn_test_clear (gpointer session);
