/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "play/tn-2048-session.h"

/* Says where a finished game turned, and offers to retry it from there. It reviews the game in the background
 * while it is on screen, which is not help. */
#define TN_TYPE_2048_TURNING_POINT (tn_2048_turning_point_get_type ())
G_DECLARE_FINAL_TYPE (Tn2048TurningPoint, tn_2048_turning_point, TN, 2048_TURNING_POINT, AdwBin)

/* Starts afresh with the session's game, and hides unless that is over. The session must outlive it. */
void tn_2048_turning_point_follow (Tn2048TurningPoint *self, Tn2048Session *session);

/* Whether to offer the game's worst mistake as a puzzle too. */
void tn_2048_turning_point_offer_mistake (Tn2048TurningPoint *self, gboolean has_mistake);
