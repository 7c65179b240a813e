/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Nothing expires and nothing is written as time passes, so a clock that jumps can lose nothing. */

#include "learn/mistakes/tn-schedule.h"

/* A change of time zone can put the date back by this many days. Any more is a clock that was wrong. */
#define ZONE_DAYS 2

#define MOST_ANSWERS 1000000

static const int intervals[] = { 0, 1, 3, 7, 21 };

gboolean
tn_schedule_is_sane (const TnSchedule *schedule)
{
  return (guint) schedule->n_solved < G_N_ELEMENTS (intervals) && schedule->n_answers >= 0 &&
         schedule->n_answers <= MOST_ANSWERS && schedule->answered_on >= 0;
}

/* An answer from far in the future would otherwise keep its puzzle away for years. */
gboolean
tn_schedule_is_due (const TnSchedule *schedule, TnDay today)
{
  int elapsed = today - schedule->answered_on;

  return schedule->n_solved == 0 || elapsed >= intervals[schedule->n_solved] || elapsed < -ZONE_DAYS;
}

gboolean
tn_schedule_answer (TnSchedule *schedule, TnDay today, gboolean was_missed)
{
  if (was_missed || tn_schedule_is_due (schedule, today))
    *schedule = (TnSchedule) { was_missed ? 0 : schedule->n_solved + 1,
                               schedule->n_answers % MOST_ANSWERS + 1, today };

  return schedule->n_solved < (int) G_N_ELEMENTS (intervals);
}

static gboolean
is_for_today (const TnPuzzleQuota *quota, TnDay today)
{
  return quota->day >= today && quota->day <= today + ZONE_DAYS;
}

int
tn_puzzle_quota_count_left (const TnPuzzleQuota *quota, TnDay today)
{
  return TN_PUZZLES_A_DAY - (is_for_today (quota, today) ? CLAMP (quota->n_used, 0, TN_PUZZLES_A_DAY) : 0);
}

void
tn_puzzle_quota_use (TnPuzzleQuota *quota, TnDay today)
{
  quota->n_used = TN_PUZZLES_A_DAY - tn_puzzle_quota_count_left (quota, today) + 1;
  if (!is_for_today (quota, today))
    quota->day = today;
}
