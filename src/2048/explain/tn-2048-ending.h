/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/explain/tn-2048-review.h"

/* In moves. A longer game would take too long for work that nobody asked for. */
#define TN_2048_LONGEST_ENDING 10000

/* The review of a game that has ended, with the table of 3×3 if that comes soon. Threads that ask about the
 * same game share one search. NULL if cancelled. */
Tn2048Review *tn_2048_review_ending (const Tn2048Record *record, GCancellable *cancellable);
