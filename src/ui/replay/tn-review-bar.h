/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/replay/tn-replay-board.h"

/* Reviews a replay in a thread, then sums it up or explains the moment on show. Its buttons activate
 * replay.previous-moment and replay.next-moment.
 *
 * Signal: reviewed.
 */
#define TN_TYPE_REVIEW_BAR (tn_review_bar_get_type ())
G_DECLARE_FINAL_TYPE (TnReviewBar, tn_review_bar, TN, REVIEW_BAR, GtkBox)

void tn_review_bar_start (TnReviewBar *self, TnReplayBoard *replay);

/* Of TnMoment, and empty until the review is done. */
GArray *tn_review_bar_get_moments (TnReviewBar *self);

/* The position of the next moment that is not being explained, or the previous one. Returns FALSE if there is
 * none. */
gboolean tn_review_bar_find (TnReviewBar *self, gboolean forwards, guint *position);

/* Follows the replay's position. Returns the explanation of the moment there, if it is wanted, or NULL. */
const char *tn_review_bar_update (TnReviewBar *self, gboolean explains);
