/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A stopwatch on the monotonic clock. A zeroed one is stopped at 0. */
typedef struct {
  gint64 elapsed_ms; /* Before it was last started. */
  gint64 started_us;
  gboolean running;
} TnClock;

void tn_clock_start (TnClock *clock);
void tn_clock_stop_at (TnClock *clock, gint64 time_ms);
gint64 tn_clock_get_ms (const TnClock *clock);
