/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <math.h>

/* Rounds a chance to a whole percentage, which is 0 or 100 only for a certainty. */
static inline int
tn_chance_to_percent (double chance)
{
  int percent = (int) lround (100 * chance);

  return chance > 0 && chance < 1 ? CLAMP (percent, 1, 99) : percent;
}
