/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "store/tn-summary.h"

#define TN_TYPE_HISTORY_ITEM (tn_history_item_get_type ())
G_DECLARE_FINAL_TYPE (TnHistoryItem, tn_history_item, TN, HISTORY_ITEM, GObject)

const TnSummary *tn_history_item_get_game (TnHistoryItem *self);

/* Games as TnHistoryItems. An item is made only when it is asked for. */
#define TN_TYPE_HISTORY_MODEL (tn_history_model_get_type ())
G_DECLARE_FINAL_TYPE (TnHistoryModel, tn_history_model, TN, HISTORY_MODEL, GObject)

/* `games` holds TnSummaries, which must last for as long as the model is in use. */
GListModel *tn_history_model_new (GPtrArray *games);

/* A list builds some two hundred rows at once, which takes too long for a frame. So the model starts with a
 * screenful, and each call gives it more. Returns FALSE when it has them all. */
gboolean tn_history_model_grow (TnHistoryModel *self);
