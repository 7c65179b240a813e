/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/advisor/tn-2048-advisor.h"
#include "2048/advisor/tn-bitboard.h"

typedef struct {
  int work;      /* In spawns tried. The search goes as deep as this allows. */
  int horizon;   /* But boards whose tiles have grown by more than twice this are only evaluated. */
  float blunder; /* A move that looks worse than another by this much is only evaluated too. */
} TnFastLimits;

/* Crowded boards get more work than easy ones. */
TnFastLimits tn_fast_limits_for (TnBitboard board, TnEffort effort);

/* Expectimax for the 4×4 boards that the row tables judge. */
typedef struct TnFastSearch TnFastSearch;

TnFastSearch *tn_fast_search_new (void);
void tn_fast_search_free (TnFastSearch *self);

/* Sets the worth of each legal move, unless it is cancelled. */
void tn_fast_search_run (TnFastSearch *self,
                         TnBitboard board,
                         const TnFastLimits *limits,
                         GCancellable *cancellable,
                         double values[TN_N_DIRECTIONS]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnFastSearch, tn_fast_search_free)
