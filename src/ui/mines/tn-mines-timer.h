/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/tn-mines-game.h"
#include "ui/page/tn-visibility.h"
#include "ui/widgets/tn-counter.h"

/* Keeps a counter showing a game's time. */
#define TN_TYPE_MINES_TIMER (tn_mines_timer_get_type ())
G_DECLARE_FINAL_TYPE (TnMinesTimer, tn_mines_timer, TN, MINES_TIMER, GObject)

/* Both must outlive it. */
TnMinesTimer *tn_mines_timer_new (TnVisibility *visibility, TnCounter *counter);
void tn_mines_timer_set_game (TnMinesTimer *self, TnMinesGame *game);
