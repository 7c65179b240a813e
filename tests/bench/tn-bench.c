/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tn-bench.h"

#include <glib/gprintf.h>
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
  /* No locale is set, so g_print() would turn “3×3” into “3?3”. */
  g_printf ("\n%s (load average %.1f)\n", text, load);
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

void
tn_bench_share (const char *name, int count, int total, double at_least)
{
  double z = 1.96;
  double n = MAX (total, 1);
  double share = count / n;
  double centre = (share + z * z / (2 * n)) / (1 + z * z / n);
  double margin = z * sqrt (share * (1 - share) / n + z * z / (4 * n * n)) / (1 + z * z / n);

  g_print ("  %-44s%8.1f %% (%.0f to %.0f) of %d", name, 100 * share, 100 * (centre - margin),
           100 * (centre + margin), total);
  if (at_least > 0)
    g_print (", at least %g: %s", at_least, 100 * share >= at_least ? "met" : "MISSED");
  g_print ("\n");
}
