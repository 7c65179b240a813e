/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/tn-daily-result.h"
#include "store/tn-supervisor.h"

/* The result of each daily that has been won or lost. It outlasts the games themselves. This run's results
 * stay in memory too, so they hold while the file can't be written.
 *
 * Signals: changed.
 */
#define TN_TYPE_CALENDAR (tn_calendar_get_type ())
G_DECLARE_FINAL_TYPE (TnCalendar, tn_calendar, TN, CALENDAR, GObject)

TnCalendar *tn_calendar_new (TnSupervisor *supervisor);

/* Its state is TN_DAILY_UNPLAYED if the day is not decided. */
TnDailyResult tn_calendar_get (TnCalendar *self, TnGameType type, TnDay day);

/* Enters a first attempt's result if it has just been decided. What happens in the game later changes
 * nothing. */
void tn_calendar_note (TnCalendar *self, TnGame *game);

void tn_calendar_set_accuracy (TnCalendar *self, TnDay day, int accuracy);

/* For the store, which has deleted that game's results from the file. */
void tn_calendar_forget (TnCalendar *self, TnGameType type);
