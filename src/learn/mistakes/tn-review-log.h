/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "learn/mistakes/tn-review-queue.h"
#include "store/tn-progress-table.h"

/* What the reviews of the last games found. The caller saves the progress after a change. */

/* Puts the review's puzzles in the box. It takes the place of any earlier review of the same game. */
void tn_review_log_add (TnProgressTable *progress, const TnReview *review);

/* Notes that a game is never to be reviewed. */
void tn_review_log_pass_over (TnProgressTable *progress, const TnSummary *summary);

/* Takes the games that are in the log out of an array of TnSummary. */
void tn_review_log_remove_known (TnProgressTable *progress, TnGameType type, GArray *summaries);

/* The highest number of any review, or 0. */
gint64 tn_review_log_get_last_number (TnProgressTable *progress, TnGameType type);

/* The worst puzzle of a game as it stands, or NULL. */
TnPuzzle *tn_review_log_find_worst (TnProgressTable *progress, TnGame *game);

/* As tn_weak_spots_find() gives them. */
GArray *tn_review_log_list_weak_spots (TnProgressTable *progress, TnGameType type);
