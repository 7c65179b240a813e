/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/explain/tn-mines-verdict.h"
#include "mines/tn-mines-game.h"

/* Follows a game, and works out hints, odds and the verdict on a loss in other threads. Whatever it returns
 * is about the position as it is now, or NULL.
 *
 * Signals: hint-changed, odds-changed, verdict-changed; advising, before it gives a hint or odds.
 */
#define TN_TYPE_MINES_COACH (tn_mines_coach_get_type ())
G_DECLARE_FINAL_TYPE (TnMinesCoach, tn_mines_coach, TN, MINES_COACH, GObject)

TnMinesCoach *tn_mines_coach_new (void);

/* Drops the hint and turns the odds off. If the game takes back a chord, a hint then points out its wrong
 * flags. */
void tn_mines_coach_set_game (TnMinesCoach *self, TnMinesGame *game);

/* FALSE while the game is being dealt, is paused or is over. */
gboolean tn_mines_coach_can_help (TnMinesCoach *self);

/* The hint lasts until the next move or pause. */
void tn_mines_coach_ask_hint (TnMinesCoach *self, int near);
void tn_mines_coach_dismiss_hint (TnMinesCoach *self);
gboolean tn_mines_coach_is_seeking_hint (TnMinesCoach *self);
const TnMinesHint *tn_mines_coach_get_hint (TnMinesCoach *self);

/* Makes the moves that the hint suggests. */
void tn_mines_coach_follow_hint (TnMinesCoach *self);

/* There are none before the first reveal, which is always safe. */
void tn_mines_coach_set_wants_odds (TnMinesCoach *self, gboolean wanted);
gboolean tn_mines_coach_get_wants_odds (TnMinesCoach *self);
const TnMinesOdds *tn_mines_coach_get_odds (TnMinesCoach *self);

const TnMinesVerdict *tn_mines_coach_get_verdict (TnMinesCoach *self);
