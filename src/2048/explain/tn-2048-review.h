/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/advisor/tn-2048-advisor.h"
#include "2048/tn-2048-record.h"

#define TN_2048_MOST_MISTAKES 5

typedef struct {
  guint move; /* From 0, which is also the position that the player saw. */
  TnDirection played;
  Tn2048Advice advice;
} Tn2048Mistake;

/* The few played moves that cost most, as Tn2048Mistakes in the order of play. Another thread may read
 * `n_done`, atomically, for how many moves are done. NULL if cancelled. */
GArray *tn_2048_review (const Tn2048Record *record, guint *n_done, GCancellable *cancellable);
