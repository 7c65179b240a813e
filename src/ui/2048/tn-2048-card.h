/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "learn/tn-learner.h"
#include "play/tn-2048-session.h"

/* The card that lies over the board after a win or a game over. */
#define TN_TYPE_2048_CARD (tn_2048_card_get_type ())
G_DECLARE_FINAL_TYPE (Tn2048Card, tn_2048_card, TN, 2048_CARD, AdwBin)

/* Both must outlive the card. */
void tn_2048_card_follow (Tn2048Card *self, Tn2048Session *session, TnLearner *learner);

/* Shows, announces and focuses the result of the session's game. */
void tn_2048_card_present (Tn2048Card *self);

const char *tn_2048_card_get_title (Tn2048Card *self);
