/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A smaller positive weight is raised to this. No product then underflows, so 0 always means impossible. */
#define TN_LEAST_WEIGHT 1e-140

/* A sum below this may owe too much to weights that were raised to the least. */
#define TN_LEAST_EXACT_SUM 1e-80

/* A weight for each number of mines from `fewest` on. They lie in a shared pool of doubles. */
typedef struct {
  int fewest;
  int length;
  int offset;
} TnWeights;

static inline double *
tn_weights_get (const TnWeights *weights, GArray *pool)
{
  return &g_array_index (pool, double, weights->offset);
}

/* Brings the largest near 1, and returns the logarithm of what they were divided by. */
double tn_weights_normalize (double *weights, int length);

/* The share of the first in both, which is 0 or 1 only if a weight is 0. */
double tn_weights_get_share (double weight, double other);
