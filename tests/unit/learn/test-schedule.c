/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "learn/mistakes/tn-schedule.h"

#define DAY 740000

static int
count_days_until_due (const TnSchedule *schedule, TnDay today)
{
  int n_days = 0;

  while (!tn_schedule_is_due (schedule, today + n_days))
    n_days++;
  return n_days;
}

static void
test_intervals (void)
{
  static const int intervals[] = { 0, 1, 3, 7, 21 };
  TnSchedule schedule = { 0 };
  TnDay today = DAY;

  for (gsize i = 0; i < G_N_ELEMENTS (intervals); i++) {
    g_assert_cmpint (count_days_until_due (&schedule, today), ==, intervals[i]);
    today += intervals[i];
    g_assert_cmpint (tn_schedule_answer (&schedule, today, FALSE), ==, i + 1 < G_N_ELEMENTS (intervals));
  }
}

static void
test_a_miss_starts_again (void)
{
  TnSchedule schedule = { 4, 4, DAY };

  g_assert_true (tn_schedule_answer (&schedule, DAY + 21, TRUE));
  g_assert_cmpint (count_days_until_due (&schedule, DAY + 21), ==, 0);
  tn_schedule_answer (&schedule, DAY + 21, FALSE);
  g_assert_cmpint (count_days_until_due (&schedule, DAY + 21), ==, 1);
}

static void
test_solving_early_changes_nothing (void)
{
  TnSchedule schedule = { 2, 2, DAY };

  tn_schedule_answer (&schedule, DAY + 2, FALSE);
  g_assert_cmpint (count_days_until_due (&schedule, DAY), ==, 3);
}

static void
test_clock_jumps (void)
{
  TnSchedule schedule = { 1, 1, DAY };

  /* Flying west brings nothing back early. */
  g_assert_false (tn_schedule_is_due (&schedule, DAY - 1));

  /* An answer under a clock that was years ahead does not hide the puzzle for years. */
  tn_schedule_answer (&schedule, DAY + 4000, FALSE);
  g_assert_true (tn_schedule_is_due (&schedule, DAY + 1));

  /* Nor does one under a clock that was at its epoch. */
  tn_schedule_answer (&schedule, 719163, FALSE);
  g_assert_true (tn_schedule_is_due (&schedule, DAY + 1));
  g_assert_true (tn_schedule_is_sane (&schedule));
}

static void
test_quota (void)
{
  TnPuzzleQuota quota = { 0 };

  for (int n_left = 10; n_left > -2; n_left--) {
    g_assert_cmpint (tn_puzzle_quota_count_left (&quota, DAY), ==, MAX (n_left, 0));
    tn_puzzle_quota_use (&quota, DAY);
  }

  g_assert_cmpint (tn_puzzle_quota_count_left (&quota, DAY - 1), ==, 0);
  g_assert_cmpint (tn_puzzle_quota_count_left (&quota, DAY + 1), ==, 10);
  g_assert_cmpint (tn_puzzle_quota_count_left (&quota, DAY + 400), ==, 10);
  g_assert_cmpint (tn_puzzle_quota_count_left (&quota, DAY - 400), ==, 10);
  g_assert_cmpint (tn_puzzle_quota_count_left (&(TnPuzzleQuota) { DAY, G_MININT }, DAY), ==, 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/schedule/intervals", test_intervals);
  g_test_add_func ("/schedule/a-miss-starts-again", test_a_miss_starts_again);
  g_test_add_func ("/schedule/solving-early-changes-nothing", test_solving_early_changes_nothing);
  g_test_add_func ("/schedule/clock-jumps", test_clock_jumps);
  g_test_add_func ("/schedule/quota", test_quota);
  return g_test_run ();
}
