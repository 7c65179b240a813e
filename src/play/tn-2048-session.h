/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/tn-2048-coach.h"
#include "play/tn-session.h"

/* Holds a game of 2048 for each size, and shows the one that the preferences choose. */
#define TN_TYPE_2048_SESSION (tn_2048_session_get_type ())
G_DECLARE_FINAL_TYPE (Tn2048Session, tn_2048_session, TN, 2048_SESSION, TnSession)

Tn2048Session *tn_2048_session_new (GSettings *settings, TnStore *store);

Tn2048Game *tn_2048_session_get_game (Tn2048Session *self);

/* It follows the game on show, and the session charges that game for its advice. */
Tn2048Coach *tn_2048_session_get_coach (Tn2048Session *self);

/* Shows the main game of that size, which the preferences then choose. */
void tn_2048_session_choose_size (Tn2048Session *self, int size);

/* Charged as TN_REQUEST_UNDO. */
void tn_2048_session_undo (Tn2048Session *self);

/* The best score at this game's size, and whether this game set it. */
gint64 tn_2048_session_get_best_score (Tn2048Session *self);
gboolean tn_2048_session_has_new_best (Tn2048Session *self);

/* The score that a new best has beaten, or 0 if there was none or it is no longer known. */
gint64 tn_2048_session_get_beaten_score (Tn2048Session *self);

/* Whether the last move made a tile of 256 or more that is larger than any the player has made unaided. */
gboolean tn_2048_session_made_first_ever (Tn2048Session *self);
