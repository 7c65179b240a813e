/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "store/tn-summary.h"

/* One game in the history. Its buttons activate statistics.resume and statistics.replay with its id. */
#define TN_TYPE_HISTORY_ROW (tn_history_row_get_type ())
G_DECLARE_FINAL_TYPE (TnHistoryRow, tn_history_row, TN, HISTORY_ROW, GtkBox)

/* Makes a row for each TnHistoryItem. */
GtkListItemFactory *tn_history_row_factory_new (void);
