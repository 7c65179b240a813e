/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tn-bench.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

static double
read_clock_ms (clockid_t id)
{
  struct timespec now;

  clock_gettime (id, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

double
tn_bench_cpu_ms (void)
{
  return read_clock_ms (CLOCK_PROCESS_CPUTIME_ID);
}

double
tn_bench_wall_ms (void)
{
  return read_clock_ms (CLOCK_MONOTONIC);
}

static int
compare_samples (const void *first, const void *second)
{
  double a = *(const double *) first;
  double b = *(const double *) second;

  return (a > b) - (a < b);
}

double
tn_bench_percentile (double *samples, int n_samples, double percent)
{
  int rank = (int) ceil (n_samples * percent / 100);

  qsort (samples, n_samples, sizeof *samples, compare_samples);
  return samples[CLAMP (rank, 1, n_samples) - 1];
}

void
tn_bench_heading (const char *text)
{
  double load = 0;

  getloadavg (&load, 1);
  g_print ("\n%s (load average %.1f)\n", text, load);
}

void
tn_bench_figure (const char *name, double value, const char *unit, double at_most)
{
  if (at_most < 0)
    g_print ("  %-44s%8.2f %s\n", name, value, unit);
  else
    g_print ("  %-44s%8.2f %-4s at most %g: %s\n", name, value, unit, at_most,
             value <= at_most ? "met" : "MISSED");
}
