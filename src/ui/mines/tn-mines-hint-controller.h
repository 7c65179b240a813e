/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "play/tn-mines-session.h"
#include "ui/mines/tn-mines-board.h"
#include "ui/mines/tn-mines-result.h"
#include "ui/widgets/tn-message-area.h"

/* Shows and speaks what a TnMinesCoach finds, and the wait for a board. It gives the page the actions
 * help.hint and help.odds. */
#define TN_TYPE_MINES_HINT_CONTROLLER (tn_mines_hint_controller_get_type ())
G_DECLARE_FINAL_TYPE (TnMinesHintController, tn_mines_hint_controller, TN, MINES_HINT_CONTROLLER, GObject)

/* The widgets and the session must outlive it. */
TnMinesHintController *tn_mines_hint_controller_new (GtkWidget *page,
                                                     TnMinesSession *session,
                                                     TnMinesBoard *board,
                                                     TnMessageArea *area,
                                                     TnMinesResult *result);

/* Call once the board and the result have the game. */
void tn_mines_hint_controller_set_game (TnMinesHintController *self, TnMinesGame *game);
