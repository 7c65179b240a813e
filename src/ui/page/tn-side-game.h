/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "play/tn-session.h"
#include "ui/page/tn-frame.h"

/* Gives a page the actions side.daily, side.again, side.copy-result and side.leave, and introduces a daily
 * that has not begun in its message area. */
void tn_side_game_attach (TnFrame *frame, TnSession *session);

/* For a result: New Game, or the way back if a game in progress waits beside the one on show. */
TnMessageButton tn_side_game_get_next_button (TnSession *session);
