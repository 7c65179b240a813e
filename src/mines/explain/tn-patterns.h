/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/explain/tn-knowledge.h"

/* The name of a sum that holds. It goes by what the numbers still need, so a 2 beside a known mine is a 1. */
TnIdea tn_patterns_name_sum (const TnKnowledge *knowledge, const TnSum *sum);

/* Finds a 1-2-2-1 or a 1-2-1 that has a number of `pair` in it and settles `cell`. It takes two sums. */
gboolean tn_patterns_find_row (const TnKnowledge *knowledge, const TnSum *pair, int cell, TnSum sums[2]);
