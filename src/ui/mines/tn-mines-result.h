/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "play/tn-mines-session.h"

/* The bar that tells how a game ended. */
#define TN_TYPE_MINES_RESULT (tn_mines_result_get_type ())
G_DECLARE_FINAL_TYPE (TnMinesResult, tn_mines_result, TN, MINES_RESULT, AdwBin)

/* Shows and announces the result of the session's game, or hides if it has none yet. */
void tn_mines_result_update (TnMinesResult *self, TnMinesSession *session);

/* Adds whether the loss could have been avoided, until the next update. */
void tn_mines_result_set_verdict (TnMinesResult *self, const char *sentence);

/* A compact bar leaves the figures and the lesser buttons to its popover. */
void tn_mines_result_set_compact (TnMinesResult *self, gboolean compact);

/* How many lines the sentence under the title may take. Returns whether that is a change. */
gboolean tn_mines_result_set_lines (TnMinesResult *self, int n_lines);
