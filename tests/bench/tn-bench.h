/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define TN_BENCH_NO_TARGET (-1.0)

/* The CPU time of the whole process, and a steady clock. */
double tn_bench_cpu_ms (void);
double tn_bench_wall_ms (void);

/* The nearest rank, so 100 gives the largest. Sorts the samples. */
double tn_bench_percentile (double *samples, int n_samples, double percent);

/* These print as report.py does. A miss is reported, and is not a failure. */
void tn_bench_heading (const char *text);
void tn_bench_figure (const char *name, double value, const char *unit, double at_most);

/* A percentage with Wilson's 95% interval, which holds near 100% too. `at_least` is 0 for no target. */
void tn_bench_share (const char *name, int count, int total, double at_least);
