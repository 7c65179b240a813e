/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/tn-clock.h"

void
tn_clock_start (TnClock *clock)
{
  if (clock->running)
    return;

  clock->started_us = g_get_monotonic_time ();
  clock->running = TRUE;
}

void
tn_clock_stop_at (TnClock *clock, gint64 time_ms)
{
  clock->elapsed_ms = time_ms;
  clock->running = FALSE;
}

gint64
tn_clock_get_ms (const TnClock *clock)
{
  if (!clock->running)
    return clock->elapsed_ms;

  return clock->elapsed_ms + (g_get_monotonic_time () - clock->started_us) / G_TIME_SPAN_MILLISECOND;
}
