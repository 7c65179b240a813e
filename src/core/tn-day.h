/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A date with no time or zone, counted as GDate does: day 1 is Monday 1 January of year 1. It is stored. */
typedef int TnDay;

#define TN_NO_DAY 0
#define TN_LAST_DAY 3652059 /* 31 December 9999 */
#define TN_DAYS_IN_WEEK 7

/* By the clock and the time zone as they are now. */
TnDay tn_day_today (void);

/* Reads “2026-03-31”, and gives TN_NO_DAY for anything else. */
TnDay tn_day_parse (const char *text);

GDate tn_day_to_date (TnDay day);

/* With a format of g_date_time_format(). */
char *tn_day_format (TnDay day, const char *format);

/* From 0 for Monday. */
static inline int
tn_day_get_weekday (TnDay day)
{
  return (day - 1) % TN_DAYS_IN_WEEK;
}
