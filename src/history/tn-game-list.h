/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "history/tn-statistics.h"

typedef enum {
  TN_ORDER_NEWEST,
  TN_ORDER_OLDEST,
  TN_ORDER_RESULT, /* The fastest win, or the highest score. */
  TN_ORDER_SPEED,
  TN_ORDER_EFFICIENCY,
  TN_ORDER_TOP_TILE,
  TN_N_ORDERS,
} TnOrder;

typedef enum {
  TN_FILTER_WINS = 1 << 0,
  TN_FILTER_NO_FLAGS = 1 << 1,
  TN_FILTER_NO_UNDO = 1 << 2,
} TnFilters;

/* Takes summaries, oldest first, and lists those that pass every filter. Games that tie, or that lack the
 * figure, come newest first, and the latter at the end. */
GPtrArray *tn_list_games (const GPtrArray *games, TnOrder order, TnFilters filters);
