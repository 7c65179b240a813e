/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/tn-day.h"

#include <time.h>

TnDay
tn_day_today (void)
{
  GDate date = { 0 };

  /* The system's time zone may have changed since it was last read. */
  tzset ();
  g_date_set_time_t (&date, time (NULL));
  return (TnDay) MIN (g_date_get_julian (&date), TN_LAST_DAY);
}

TnDay
tn_day_parse (const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, "-", -1);
  guint64 numbers[3];
  GDate date = { 0 };

  if (!g_regex_match_simple ("\\A[0-9]{4}-[0-9]{2}-[0-9]{2}\\z", text, G_REGEX_RAW, G_REGEX_MATCH_DEFAULT))
    return TN_NO_DAY;

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    numbers[i] = g_ascii_strtoull (parts[i], NULL, 10);
  if (!g_date_valid_dmy (numbers[2], numbers[1], numbers[0]))
    return TN_NO_DAY;

  g_date_set_dmy (&date, numbers[2], numbers[1], numbers[0]);
  return (TnDay) g_date_get_julian (&date);
}

GDate
tn_day_to_date (TnDay day)
{
  GDate date = { 0 };

  g_date_set_julian (&date, day);
  return date;
}

char *
tn_day_format (TnDay day, const char *format)
{
  GDate date = tn_day_to_date (day);
  g_autoptr (GDateTime) midnight = g_date_time_new_utc (g_date_get_year (&date), g_date_get_month (&date),
                                                        g_date_get_day (&date), 0, 0, 0);

  return g_date_time_format (midnight, format);
}
