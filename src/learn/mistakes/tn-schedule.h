/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/tn-day.h"

#define TN_PUZZLES_A_DAY 10

/* When a puzzle comes back: the same day, and then after 1, 3, 7 and 21 days. A zeroed one is new. */
typedef struct {
  int n_solved; /* In a row. */
  int n_answers;
  TnDay answered_on;
} TnSchedule;

gboolean tn_schedule_is_sane (const TnSchedule *schedule);
gboolean tn_schedule_is_due (const TnSchedule *schedule, TnDay today);

/* A miss starts it again. Solving it before it is due changes nothing. Returns FALSE once it is learnt. */
gboolean tn_schedule_answer (TnSchedule *schedule, TnDay today, gboolean was_missed);

/* How many of a day's puzzles have been answered. */
typedef struct {
  TnDay day;
  int n_used;
} TnPuzzleQuota;

int tn_puzzle_quota_count_left (const TnPuzzleQuota *quota, TnDay today);
void tn_puzzle_quota_use (TnPuzzleQuota *quota, TnDay today);
