/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "mines/tn-mines-game.h"
#include "store/tn-store.h"

/* Holds the Minesweeper game on show. It follows the preferences, has the store save it, and records best
 * times.
 *
 * Signal: game-changed (TnMinesGame *replaced), where `replaced` is NULL unless it was in progress.
 */
#define TN_TYPE_MINES_SESSION (tn_mines_session_get_type ())
G_DECLARE_FINAL_TYPE (TnMinesSession, tn_mines_session, TN, MINES_SESSION, GObject)

/* Starts with the saved game, if there is one. */
TnMinesSession *tn_mines_session_new (GSettings *settings, TnStore *store);

/* Replaces the saved game if another board has been chosen since. Call it once ::game-changed is heard. */
void tn_mines_session_follow_settings (TnMinesSession *self);

TnMinesGame *tn_mines_session_get_game (TnMinesSession *self);

/* Starts a game on the chosen board. With a seed, the game is assisted. */
void tn_mines_session_new_game (TnMinesSession *self, const guint64 *seed);

/* Puts any game on show, and chooses its board in the preferences. One under way comes paused. */
void tn_mines_session_restore (TnMinesSession *self, TnMinesGame *game);

/* After a loss. Both start an assisted game on the same board. */
void tn_mines_session_retry (TnMinesSession *self);
void tn_mines_session_take_back (TnMinesSession *self);

/* Forgets the finished games and the best times. */
gboolean tn_mines_session_clear (TnMinesSession *self, GError **error);

/* The game's place among the player's own wins on its board, if it has one. */
gboolean tn_mines_session_get_rank (TnMinesSession *self, int *rank, int *n_wins);

/* The best time on this game's board, or TN_NO_BEST; and whether this game set it. */
gint64 tn_mines_session_get_best_time (TnMinesSession *self);
gboolean tn_mines_session_has_new_best (TnMinesSession *self);
