/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/tn-summary.h"

/* Every game in the store at one moment, oldest first. */
typedef struct {
  GArray *games; /* of TnSummary */
  GStringChunk *texts;
} TnHistory;

TnHistory *tn_history_new (void);
TnHistory *tn_history_ref (TnHistory *history);
void tn_history_unref (TnHistory *history);

/* Each copies the summary and its texts. `place` is one of the history's own. */
void tn_history_set (TnHistory *history, TnSummary *place, const TnSummary *summary);
void tn_history_add (TnHistory *history, const TnSummary *summary);
void tn_history_sort (TnHistory *history);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnHistory, tn_history_unref)
