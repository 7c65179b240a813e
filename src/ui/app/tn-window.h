/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/tn-game-file.h"
#include "learn/tn-exercise.h"
#include "play/tn-session.h"
#include <adwaita.h>

/* Shows the games, a replay or an exercise, and remembers its size. */
#define TN_TYPE_WINDOW (tn_window_get_type ())
G_DECLARE_FINAL_TYPE (TnWindow, tn_window, TN, WINDOW, AdwApplicationWindow)

/* `game` is “mines” or “2048”, or NULL for the one last shown. */
TnWindow *tn_window_new (GtkApplication *application, GSettings *settings, const char *game);
void tn_window_show_game (TnWindow *self, const char *game);

const char *tn_window_get_game (TnWindow *self);

/* Starts a new game on the page on show. The seed may be NULL. */
void tn_window_new_game (TnWindow *self, const guint64 *seed);

void tn_window_show_statistics (TnWindow *self);
void tn_window_show_learn (TnWindow *self, TnLearner *learner);

/* Any dialog closes, and is shown again when the player goes back. */
void tn_window_show_exercise (TnWindow *self, TnExercise *exercise);

/* Watches a replay, or plays a board. The title is plain text. */
void tn_window_open (TnWindow *self, const TnGameFile *file, const char *title);

/* That of the page on show. */
TnSession *tn_window_get_session (TnWindow *self);

/* FALSE while it shows a minefield whose mines are yet to be laid. */
gboolean tn_window_has_board (TnWindow *self);

/* A copy of the replay being watched, or else of the game on show. That can cost the game its best, so call
 * it from `proceed`, which is called only if the player agrees. */
void tn_window_confirm_hand_out (TnWindow *self, void (*proceed) (TnWindow *self));
TnGameFile *tn_window_hand_out (TnWindow *self);

/* How many of that game's moves lead to the position on show. */
guint tn_window_count_shown_moves (TnWindow *self);

/* Shows plain text. */
void tn_window_show_news (TnWindow *self, const char *text);

/* For what lies over all of the window but its dialogs. */
GtkOverlay *tn_window_get_overlay (TnWindow *self);
