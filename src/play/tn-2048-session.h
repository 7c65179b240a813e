/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "2048/tn-2048-game.h"
#include "store/tn-store.h"

/* Holds a game of 2048 for each size. It shows the one that the preferences choose, and records best scores.
 *
 * Signal: game-changed (Tn2048Game *replaced), where `replaced` is NULL unless it had a move in it.
 */
#define TN_TYPE_2048_SESSION (tn_2048_session_get_type ())
G_DECLARE_FINAL_TYPE (Tn2048Session, tn_2048_session, TN, 2048_SESSION, GObject)

Tn2048Session *tn_2048_session_new (GSettings *settings, TnStore *store);

Tn2048Game *tn_2048_session_get_game (Tn2048Session *self);

/* Starts a game of the chosen size. With a seed, the game is assisted. */
void tn_2048_session_new_game (Tn2048Session *self, const guint64 *seed);

/* Puts any game on show, and chooses its size in the preferences. */
void tn_2048_session_restore (Tn2048Session *self, Tn2048Game *game);

/* If the game on show is unassisted and has a move in it, keeps it as it is and shows an assisted copy
 * instead. */
void tn_2048_session_set_own_game_aside (Tn2048Session *self);

/* Forgets the finished games and the best scores. */
gboolean tn_2048_session_clear (Tn2048Session *self, GError **error);

/* The best score at this game's size, and whether this game set it. */
gint64 tn_2048_session_get_best_score (Tn2048Session *self);
gboolean tn_2048_session_has_new_best (Tn2048Session *self);

/* Writes a rising best score now, instead of when play rests. Disposing of the session does too. */
void tn_2048_session_flush (Tn2048Session *self);
