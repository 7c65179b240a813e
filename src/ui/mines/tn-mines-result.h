/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "learn/tn-learner.h"
#include "play/tn-mines-session.h"
#include "ui/widgets/tn-message-area.h"

/* Tells how a game ended, in a message area. The area, the session and the learner must outlive it. */
#define TN_TYPE_MINES_RESULT (tn_mines_result_get_type ())
G_DECLARE_FINAL_TYPE (TnMinesResult, tn_mines_result, TN, MINES_RESULT, GObject)

TnMinesResult *tn_mines_result_new (TnMessageArea *area, TnMinesSession *session, TnLearner *learner);

/* Shows and announces the result of the session's game, or hides if it has none yet. */
void tn_mines_result_update (TnMinesResult *self);

/* Leads with what can be learnt from a loss, as Pango markup, until the next update. */
void tn_mines_result_set_verdict (TnMinesResult *self, const char *markup);
