/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/tn-game.h"

/* The toast that offers a replaced game back. Signal: accepted (TnGame *game). */
#define TN_TYPE_RESTORE_OFFER (tn_restore_offer_get_type ())
G_DECLARE_FINAL_TYPE (TnRestoreOffer, tn_restore_offer, TN, RESTORE_OFFER, GObject)

TnRestoreOffer *tn_restore_offer_new (void);

/* NULL withdraws the offer. */
void tn_restore_offer_set_game (TnRestoreOffer *self, TnGame *game);

/* Where the toast can be seen, or NULL while it can't. The offer waits, so that it does not time out unseen.
 */
void tn_restore_offer_set_overlay (TnRestoreOffer *self, AdwToastOverlay *overlay);
