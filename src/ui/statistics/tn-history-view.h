/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "history/tn-statistics.h"

/* A group's games as a list that can be sorted and filtered. A row activates statistics.resume or
 * statistics.replay with its game's id. */
#define TN_TYPE_HISTORY_VIEW (tn_history_view_get_type ())
G_DECLARE_FINAL_TYPE (TnHistoryView, tn_history_view, TN, HISTORY_VIEW, GtkBox)

/* Offers that game's orders and filters. Call it once. */
void tn_history_view_set_game_type (TnHistoryView *self, TnGameType type);

/* The statistics, which may be NULL, must last until they are replaced. */
void tn_history_view_set_statistics (TnHistoryView *self, const TnStatistics *statistics);
