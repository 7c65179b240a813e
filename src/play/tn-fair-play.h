/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "formats/tn-game-file.h"
#include "store/tn-summary.h"

/* What counts toward a record. No other file decides what is help, or what may be done with a game. */

typedef enum {
  TN_REQUEST_ADVICE,    /* A hint, autoplay, or odds that are on the board. */
  TN_REQUEST_ODDS,      /* Turning them on, which can come before there are any. */
  TN_REQUEST_TAKE_BACK, /* The help falls on the game that goes on, and the loss stays as it is. */
  TN_REQUEST_UNDO,
  TN_REQUEST_HAND_OUT, /* A review, Retry, Save As or Copy Board. */
  TN_REQUEST_PLAY_ON_A_COPY,
} TnRequest;

typedef enum {
  TN_COST_FREE,
  TN_COST_HELP,        /* The player asked for help, so the cost is explained only the first time. */
  TN_COST_HIDDEN_HELP, /* It doesn't look like help, so the player is asked every time. */
} TnCost;

/* Strict Play leaves out hints, odds, autoplay, undo and take-back. */
gboolean tn_request_is_offered (TnRequest request, GSettings *settings);

TnCost tn_request_get_cost (TnRequest request, TnGame *game);

/* Makes the game assisted if the request costs it anything. */
void tn_request_charge (TnRequest request, TnGame *game);

/* A copy of the game to watch or to save, charged as TN_REQUEST_HAND_OUT. */
TnGameFile *tn_game_hand_out (TnGame *game);

/* What Play From Here asks of the game that is being watched, after that many moves. */
TnRequest tn_request_for_play_from (TnGame *game, guint n_moves);

/* A practice game at the position after that many moves. */
TnGame *tn_game_new_from_file (const TnGameFile *file, guint n_moves);

/* The player is looking at what a review says of the move that follows `n_moves`. */
void tn_game_open_advice (TnGame *game, guint n_moves);

/* Whether it is still the player's own, so that what they reach in it can be a best. */
gboolean tn_game_sets_bests (TnGame *game);

gboolean tn_game_can_be_watched (TnGame *game);
gboolean tn_summary_can_be_resumed (const TnSummary *summary);

/* “Practice” or “Assisted”, or NULL for a game that needs no badge. */
const char *tn_game_get_badge (TnGame *game);
