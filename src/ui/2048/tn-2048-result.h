/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/2048/tn-2048-board.h"
#include "ui/2048/tn-2048-card.h"
#include "ui/page/tn-frame.h"

/* Shows a first-ever tile, the win and the end of the session's game. It enables the frame's
 * tiles.dismiss while the card is up, and must not outlive its arguments. */
#define TN_TYPE_2048_RESULT (tn_2048_result_get_type ())
G_DECLARE_FINAL_TYPE (Tn2048Result, tn_2048_result, TN, 2048_RESULT, GObject)

Tn2048Result *tn_2048_result_new (TnFrame *frame, Tn2048Card *card, Tn2048Session *session);

/* Call when the board has been given the session's game. */
void tn_2048_result_follow_game (Tn2048Result *self);

/* Takes the card away, and after a win goes on with the game. */
void tn_2048_result_dismiss (Tn2048Result *self);
