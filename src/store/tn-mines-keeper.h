/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "mines/tn-mines-game.h"

/* Holds the Minesweeper game on show. It follows the preferences, and records best times.
 *
 * Signal: game-changed (TnMinesGame *replaced), where `replaced` is NULL unless it was in progress.
 */
#define TN_TYPE_MINES_KEEPER (tn_mines_keeper_get_type ())
G_DECLARE_FINAL_TYPE (TnMinesKeeper, tn_mines_keeper, TN, MINES_KEEPER, GObject)

TnMinesKeeper *tn_mines_keeper_new (GSettings *settings);

TnMinesGame *tn_mines_keeper_get_game (TnMinesKeeper *self);

/* Starts a game on the chosen board. With a seed, the game is assisted. */
void tn_mines_keeper_new_game (TnMinesKeeper *self, const guint64 *seed);

/* Puts a replaced game back on show, and chooses its board in the preferences. */
void tn_mines_keeper_restore (TnMinesKeeper *self, TnMinesGame *game);

/* The best time on this game's board, or TN_NO_BEST; and whether this game set it. */
gint64 tn_mines_keeper_get_best_time (TnMinesKeeper *self);
gboolean tn_mines_keeper_has_new_best (TnMinesKeeper *self);
