/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/explain/tn-2048-review.h"

/* All of these are translated plain text. */

/* “Up” */
const char *tn_2048_word_direction (TnDirection direction);

/* What the better move does and what the worse one does. NULL for TN_NO_REASON. */
char *tn_2048_word_reason (const Tn2048Facts *facts, int home, const Tn2048Reason *reason);

/* Only what the worse move does, so that the better one stays hidden. */
char *tn_2048_word_fault (const Tn2048Facts *facts, const Tn2048Reason *reason);

/* The reason, or that there is no short one, with any warning that the position calls for. */
char *tn_2048_word_hint (const Tn2048Explanation *explanation);

/* The true chance of the goal after the best move, and after the played one. NULL unless it is exact. */
char *tn_2048_word_chances (const Tn2048Explanation *explanation);

/* The heading and the sentences for a move of a review. `explanation` is from tn_2048_review_explain().
 * The sentences are NULL if the heading says it all. */
char *tn_2048_word_verdict (const Tn2048Review *review, guint move, const Tn2048Explanation *explanation);
char *tn_2048_word_move (const Tn2048Review *review, guint move, const Tn2048Explanation *explanation);

/* One sentence, or NULL if there is no turning point. */
char *tn_2048_word_turning_point (const Tn2048Review *review);

/* The accuracy and the number of mistakes and, if the review is exact, the shares of skill and luck. */
char *tn_2048_word_review (const Tn2048Review *review);
