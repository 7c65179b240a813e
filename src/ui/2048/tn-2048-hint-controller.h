/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/tn-2048-coach.h"
#include "play/tn-2048-session.h"
#include "ui/2048/tn-2048-board.h"
#include "ui/widgets/tn-message-area.h"

/* Joins a coach to the 2048 page. It gives the page the actions help.hint, help.autoplay and help.flat-out,
 * with their keys. Any other key, or a press outside `autoplay_controls`, stops autoplay. */
#define TN_TYPE_2048_HINT_CONTROLLER (tn_2048_hint_controller_get_type ())
G_DECLARE_FINAL_TYPE (Tn2048HintController, tn_2048_hint_controller, TN, 2048_HINT_CONTROLLER, GObject)

/* It must not outlive any of these. */
Tn2048HintController *tn_2048_hint_controller_new (GtkWidget *page,
                                                   Tn2048Session *session,
                                                   Tn2048Board *board,
                                                   TnMessageArea *area,
                                                   GtkWidget *autoplay_controls);

void tn_2048_hint_controller_set_game (Tn2048HintController *self, Tn2048Game *game);
