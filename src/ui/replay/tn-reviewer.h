/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/replay/tn-replay-board.h"
#include "ui/widgets/tn-message-area.h"

/* Reviews a replay in a thread, then sums it up or explains the moment on show, in a message area. Its
 * buttons activate replay.previous-moment, replay.next-moment and replay.show-me.
 *
 * Signal: reviewed.
 */
#define TN_TYPE_REVIEWER (tn_reviewer_get_type ())
G_DECLARE_FINAL_TYPE (TnReviewer, tn_reviewer, TN, REVIEWER, GObject)

/* It starts at once. The area must outlive it. */
TnReviewer *tn_reviewer_new (TnReplayBoard *replay, TnMessageArea *area);

/* Of TnMoment, and empty until the review is done. */
GArray *tn_reviewer_get_moments (TnReviewer *self);

/* The same, for the floats of TnReplayBoardClass.list_evaluations. */
GArray *tn_reviewer_get_evaluations (TnReviewer *self);

/* The position of the next moment that is not being explained, or the previous one. Returns FALSE if there is
 * none. */
gboolean tn_reviewer_find (TnReviewer *self, gboolean forwards, guint *position);

/* The position of the moment that matters most: the turning point, or else the move that ended the game, or
 * else the first mistake, or else the first guess. Returns FALSE if there is none. */
gboolean tn_reviewer_find_main_moment (TnReviewer *self, guint *position);

/* Follows the replay's position. With `explains`, it shows what the review says of the next move, and
 * returns that as plain text. Otherwise, or if the review says nothing there, it returns NULL. */
char *tn_reviewer_update (TnReviewer *self, gboolean explains);
