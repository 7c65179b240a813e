/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/advisor/tn-2048-advisor.h"

/* Expectimax for any size and any tiles. It sets the worth of each legal move: 0 for a certain loss, and over
 * 0 otherwise, on a scale where a slip costs under 0.4% and a blunder over 4%. If cancelled it returns early.
 */
void tn_general_search_run (const Tn2048Grid *grid,
                            TnEffort effort,
                            GCancellable *cancellable,
                            double values[TN_N_DIRECTIONS]);

typedef struct {
  int work;       /* As tn_line_cache_get_work() counts it. The search goes as deep as this allows. */
  int horizon;    /* But boards whose tiles have grown by more than twice this are only evaluated. */
  int most_cells; /* With more empty cells than this, spawns are tried in an even sample of them. */
} TnGeneralLimits;

void tn_general_search_run_within (const Tn2048Grid *grid,
                                   const TnGeneralLimits *limits,
                                   GCancellable *cancellable,
                                   double values[TN_N_DIRECTIONS]);

/* The value that a search from `root` gives `leaf` when it looks no further. */
double tn_general_search_evaluate (const Tn2048Grid *root, const Tn2048Grid *leaf);
