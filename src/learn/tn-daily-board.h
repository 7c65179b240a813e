/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/tn-game-file.h"
#include "mines/no-guess/tn-no-guess.h"

/* Each day's boards, which follow from the game, the date and the version of the generator alone. */

#define TN_DAILY_2048_SIZE 3

typedef struct {
  TnMinesSetup setup;
  TnGrade grade;
} TnDailyLevel;

/* The minefields get harder from Monday to Sunday. */
const TnDailyLevel *tn_daily_get_level (TnDay day);

/* The board with no moves. Its origin is left to whoever plays it. */
TnGameFile *tn_daily_deal (TnGameType type, TnDay day);
