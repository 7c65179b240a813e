/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "history/tn-history.h"
#include "store/tn-store.h"

/* Some figures are too slow to work out as a move is saved, or are newer than a game's row: the verdict on a
 * loss, the milestones, and whatever a game from format 1 lacks. They are found by replaying games in the
 * background, and stored, so that each game is analysed once. */

/* How many games of a type still lack them. TN_N_GAME_TYPES stands for both. */
guint tn_history_count_unanalyzed (const TnHistory *history, TnGameType type);

/* Analyses the newest `most` of those, and fills in their summaries in `history` as it goes. */
void tn_history_analyze (TnHistory *history,
                         TnStore *store,
                         TnGameType type,
                         guint most,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer data);

/* It fails only if it was cancelled. */
gboolean tn_history_analyze_finish (GAsyncResult *result, GError **error);
