/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/explain/tn-2048-reason.h"
#include "2048/tn-2048-game.h"

typedef enum {
  TN_AUTOPLAY_OFF,
  TN_AUTOPLAY_WATCHABLE,
  TN_AUTOPLAY_FLAT_OUT,
} TnAutoplay;

/* Follows a game of 2048, and finds hints or plays it, with the searches off the main thread. Either ends
 * when the game is replaced or someone else moves in it.
 *
 * Signals: advising, before either begins; hint-changed, also when the search for one begins or is given up;
 * autoplay-changed.
 */
#define TN_TYPE_2048_COACH (tn_2048_coach_get_type ())
G_DECLARE_FINAL_TYPE (Tn2048Coach, tn_2048_coach, TN, 2048_COACH, GObject)

Tn2048Coach *tn_2048_coach_new (void);
void tn_2048_coach_set_game (Tn2048Coach *self, Tn2048Game *game);

/* Whether there is a move to make. */
gboolean tn_2048_coach_can_help (Tn2048Coach *self);

/* Stops autoplay. */
void tn_2048_coach_ask_hint (Tn2048Coach *self);
void tn_2048_coach_dismiss_hint (Tn2048Coach *self);
void tn_2048_coach_follow_hint (Tn2048Coach *self);
gboolean tn_2048_coach_is_seeking_hint (Tn2048Coach *self);

/* From now on each move brings another hint, until one is dismissed or the game is replaced. */
void tn_2048_coach_keep_hints_on (Tn2048Coach *self);
gboolean tn_2048_coach_keeps_hints_on (Tn2048Coach *self);

/* About the board as it is now, or NULL. */
const Tn2048Explanation *tn_2048_coach_get_hint (Tn2048Coach *self);

/* Autoplay dismisses a hint, plays on through the win, and turns itself off when the game is over. */
void tn_2048_coach_set_autoplay (Tn2048Coach *self, TnAutoplay autoplay);
TnAutoplay tn_2048_coach_get_autoplay (Tn2048Coach *self);
