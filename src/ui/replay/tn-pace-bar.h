/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/mines/tn-mines-board.h"

/* A speed player's view of a Minesweeper replay: 3BV solved, 3BV/s and clicks at the position on show, a
 * switch for the odds, and a menu of the stalls, whose items activate replay.go-to. */
#define TN_TYPE_PACE_BAR (tn_pace_bar_get_type ())
G_DECLARE_FINAL_TYPE (TnPaceBar, tn_pace_bar, TN, PACE_BAR, AdwBin)

/* The board is watching the record, and both must outlast every call. */
TnPaceBar *tn_pace_bar_new (const TnMinesRecord *record, TnMinesBoard *board);

/* Call once the board shows the position. */
void tn_pace_bar_show (TnPaceBar *self, guint position);
