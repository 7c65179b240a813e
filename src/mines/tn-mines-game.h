/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/tn-mines-record.h"

/* What one move did. Valid only while ::moved is being emitted. */
typedef struct {
  TnMinesMove move;
  const TnCellChange *changes;
  guint n_changes;
} TnMinesStep;

/* One game of Minesweeper: the rules, with a record and a clock.
 *
 * Properties: state, mines-left, paused, dealing.
 * Signals: moved (const TnMinesStep *), for every counted click, once the properties are up to date;
 * deal-failed (const char *message), when no No Guessing board was found. The board is then untouched.
 */
#define TN_TYPE_MINES_GAME (tn_mines_game_get_type ())
G_DECLARE_FINAL_TYPE (TnMinesGame, tn_mines_game, TN, MINES_GAME, TnGame)

TnMinesGame *tn_mines_game_new (const TnMinesSetup *setup, guint64 seed);

/* Takes the record, even when it proves impossible. A game under way starts paused. */
TnMinesGame *tn_mines_game_new_from_record (TnMinesRecord *record, GError **error);

/* The same game, from before its fatal move. */
TnMinesGame *tn_mines_game_new_taken_back (TnMinesGame *lost);

/* Does nothing while the game is paused or over. */
void tn_mines_game_play (TnMinesGame *self, TnMinesAction action, int cell);

const TnMinefield *tn_mines_game_get_field (TnMinesGame *self);
const TnMinesRecord *tn_mines_game_get_record (TnMinesGame *self);
TnMinesState tn_mines_game_get_state (TnMinesGame *self);
gint64 tn_mines_game_get_time (TnMinesGame *self);
gboolean tn_mines_game_is_timing (TnMinesGame *self);

/* A No Guessing board that is not found at once is searched for in a thread. The first reveal, and any moves
 * made meanwhile, are played when it arrives, so the wait is not on the clock. Cancelling forgets them. */
gboolean tn_mines_game_is_dealing (TnMinesGame *self);
void tn_mines_game_cancel_dealing (TnMinesGame *self);

/* Only a game whose clock has started can pause. Pausing one that is dealing cancels the search. */
void tn_mines_game_set_paused (TnMinesGame *self, gboolean paused);
gboolean tn_mines_game_get_paused (TnMinesGame *self);
