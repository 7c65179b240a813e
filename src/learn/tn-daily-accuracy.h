/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/tn-calendar.h"

/* Works out in a thread how accurate a first attempt at 2048 was up to its result, and enters that in the
 * calendar. It is the review's figure, which rests on exact chances and so on no search. */
void tn_daily_accuracy_measure (TnCalendar *calendar, TnGame *game, const TnDailyResult *result);

gboolean tn_daily_accuracy_is_pending (TnGame *game);
