/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/tn-game.h"

#define TN_ACCURACY_UNKNOWN (-1)

typedef enum {
  TN_DAILY_UNPLAYED,
  TN_DAILY_UNFINISHED,
  TN_DAILY_WON,
  TN_DAILY_LOST,
} TnDailyState;

/* How the first attempt at a day's board stood at the move that won or lost it. Until then it has no figures.
 */
typedef struct {
  TnGameType type;
  TnDay day;
  TnDailyState state;
  gboolean assisted;
  gint64 time_ms;
  int n_moves;

  int cleared; /* The percentage of the safe cells that were opened. */

  gboolean undone;
  gint64 score;
  int top_exponent;
  int accuracy; /* A percentage, which comes later. */
} TnDailyResult;

/* How a first attempt stands now. */
TnDailyResult tn_daily_result_for_game (TnGame *game);

/* Whether the game is the first attempt, and stands where it was decided. */
gboolean tn_daily_result_is_position_of (const TnDailyResult *result, TnGame *game);

/* A damaged database can hold anything. */
gboolean tn_daily_result_is_sane (const TnDailyResult *result);

static inline gboolean
tn_daily_result_is_decided (const TnDailyResult *result)
{
  return result->state >= TN_DAILY_WON;
}
