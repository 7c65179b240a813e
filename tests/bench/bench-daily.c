/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How long a day's minefield takes to deal, and its result to read from a long history. */

#include "learn/tn-daily-board.h"
#include "learn/tn-daily.h"
#include "support/tn-test-store.h"
#include "tn-bench.h"

#define N_DAYS 7305
#define N_GAMES 100000
#define N_LAUNCHES 20
#define DAYS_IN_MONTH 31

static void
measure_dealing (void)
{
  g_autofree double *times = g_new (double, N_DAYS);
  TnDay first = tn_day_parse ("2027-01-01");

  for (int i = 0; i < N_DAYS; i++) {
    double start = tn_bench_cpu_ms ();

    tn_game_file_free (tn_daily_deal (TN_GAME_MINES, first + i));
    times[i] = tn_bench_cpu_ms () - start;
  }

  tn_bench_heading ("Dealing the minefields of 2027 to 2046");
  tn_bench_figure ("Median", tn_bench_percentile (times, N_DAYS, 50), "ms", TN_BENCH_NO_TARGET);
  tn_bench_figure ("99th percentile", tn_bench_percentile (times, N_DAYS, 99), "ms", TN_BENCH_NO_TARGET);
  tn_bench_figure ("Slowest", tn_bench_percentile (times, N_DAYS, 100), "ms", TN_BENCH_NO_TARGET);
}

static double
time_results (TnTestApp *app, int n_days)
{
  double start = tn_bench_cpu_ms ();

  for (int i = 0; i < n_days; i++)
    tn_daily_get_result (TN_SESSION (app->mines), tn_day_today () - i);
  return tn_bench_cpu_ms () - start;
}

/* An unfinished daily costs the most, because its game is read and played through. */
static void
measure_reading (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestApp) app = tn_test_app_launch (folder, NULL);
  double today[N_LAUNCHES];
  double month[N_LAUNCHES];

  tn_mines_session_play (app->mines, TN_MINES_REVEAL, 0);
  tn_test_multiply_game (folder, N_GAMES);
  for (int i = 0; i < DAYS_IN_MONTH; i++) {
    tn_daily_play (TN_SESSION (app->mines), tn_day_today () - i);
    tn_mines_session_play (app->mines, TN_MINES_REVEAL, 0);
  }
  tn_session_leave_side_game (TN_SESSION (app->mines));

  for (int i = 0; i < N_LAUNCHES; i++) {
    tn_test_app_restart (app);
    today[i] = time_results (app, 1);
    month[i] = time_results (app, DAYS_IN_MONTH);
  }

  tn_bench_heading ("Reading unfinished dailies among 100,000 games, slowest of 20 launches");
  tn_bench_figure ("Today's", tn_bench_percentile (today, N_LAUNCHES, 100), "ms", TN_BENCH_NO_TARGET);
  tn_bench_figure ("A month's", tn_bench_percentile (month, N_LAUNCHES, 100), "ms", TN_BENCH_NO_TARGET);
}

int
main (void)
{
  measure_dealing ();
  measure_reading ();
  return 0;
}
