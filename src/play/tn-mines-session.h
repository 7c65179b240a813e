/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/tn-mines-coach.h"
#include "play/tn-session.h"

/* Holds the one game of Minesweeper. Choosing another board in the preferences replaces it. */
#define TN_TYPE_MINES_SESSION (tn_mines_session_get_type ())
G_DECLARE_FINAL_TYPE (TnMinesSession, tn_mines_session, TN, MINES_SESSION, TnSession)

/* Starts with the saved game, if there is one. */
TnMinesSession *tn_mines_session_new (GSettings *settings, TnStore *store);

TnMinesGame *tn_mines_session_get_game (TnMinesSession *self);

/* It follows the game on show, and the session charges that game for its advice. */
TnMinesCoach *tn_mines_session_get_coach (TnMinesSession *self);

/* Makes the player's move. If they like, one on a number whose covered neighbours must all be mines flags
 * those instead, each as a click of its own. A daily begins at its marked cell, wherever the click is. */
void tn_mines_session_play (TnMinesSession *self, TnMinesAction action, int cell);

/* Chooses a standard size by its name in the settings, and deals it unless it is the one on show. */
void tn_mines_session_choose_difficulty (TnMinesSession *self, const char *name);

/* Chooses a custom board and deals it, even if it was chosen already. */
void tn_mines_session_start_custom (TnMinesSession *self, const TnMinesSetup *setup);

/* The same mines from the start, charged as TN_REQUEST_HAND_OUT; and from before the fatal move. */
void tn_mines_session_retry (TnMinesSession *self);
void tn_mines_session_take_back (TnMinesSession *self);

/* The game's place among the player's own wins on its board, if it has one. */
gboolean tn_mines_session_get_rank (TnMinesSession *self, int *rank, int *n_wins);

/* The best time on this game's board, or TN_NO_BEST; and whether this game set it. */
gint64 tn_mines_session_get_best_time (TnMinesSession *self);
gboolean tn_mines_session_has_new_best (TnMinesSession *self);

/* The time that a new best has beaten, or TN_NO_BEST if it is the first. */
gint64 tn_mines_session_get_beaten_time (TnMinesSession *self);
