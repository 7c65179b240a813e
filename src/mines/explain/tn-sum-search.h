/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/explain/tn-knowledge.h"

typedef enum {
  TN_WITHOUT_COUNTER,
  TN_COUNTER_AGAINST_NUMBERS, /* The counter is on one side of the sum, and every number on the other. */
  TN_COUNTER_AMONG_NUMBERS,
} TnCounterUse;

/* Which sums a search may find. */
typedef struct {
  int most_clues;
  TnCounterUse counter_use;
  TnIdea hardest;
} TnSumLimits;

/* Finds sums that settle cells, within one bound on work for all its searches. */
typedef struct TnSumSearch TnSumSearch;

/* The knowledge must outlive it, and may grow between searches. */
TnSumSearch *tn_sum_search_new (const TnKnowledge *knowledge);
void tn_sum_search_free (TnSumSearch *self);

/* The cell must be unknown, and certain by the odds. */
gboolean tn_sum_search_find (TnSumSearch *self, int cell, TnSumLimits limits, TnSum *sum);

gboolean tn_sum_search_is_spent (const TnSumSearch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnSumSearch, tn_sum_search_free)
