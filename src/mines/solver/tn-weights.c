/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/solver/tn-weights.h"

#include <float.h>
#include <math.h>

#define TOLERATED_DRIFT 1e8

double
tn_weights_normalize (double *weights, int length)
{
  double largest = 0;
  double factor = 1;

  for (int i = 0; i < length; i++)
    largest = MAX (largest, weights[i]);
  if (largest > TOLERATED_DRIFT || (largest > 0 && largest < 1 / TOLERATED_DRIFT))
    factor = 1 / largest;

  for (int i = 0; i < length; i++)
    if (weights[i] > 0)
      weights[i] = MAX (weights[i] * factor, TN_LEAST_WEIGHT);

  return factor == 1 ? 0 : log (largest);
}

double
tn_weights_get_share (double weight, double other)
{
  if (weight == 0 || other == 0)
    return weight > 0;

  return CLAMP (weight / (weight + other), DBL_MIN, 1 - DBL_EPSILON);
}
