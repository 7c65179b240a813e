/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/advisor/tn-2048-advisor.h"
#include "2048/advisor/tn-bitboard.h"

typedef struct {
  float least_stake; /* A board is searched if its chance of coming up, times the doubt about it, is this. */
  guint32 most_boards;
} TnNetworkLimits;

TnNetworkLimits tn_network_limits_for (TnEffort effort);

/* Selective expectimax for the late 4×4 boards that the network judges. */
typedef struct TnNetworkSearch TnNetworkSearch;

TnNetworkSearch *tn_network_search_new (void);
void tn_network_search_free (TnNetworkSearch *self);

/* Sets the worth of each legal move, from 0 to 1, unless it is cancelled. */
void tn_network_search_run (TnNetworkSearch *self,
                            TnBitboard board,
                            const TnNetworkLimits *limits,
                            GCancellable *cancellable,
                            double values[TN_N_DIRECTIONS]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnNetworkSearch, tn_network_search_free)
