/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/replay/tn-replay-board.h"

/* A slider along a replay's positions, with the review's moments marked on it. */
#define TN_TYPE_SCRUBBER (tn_scrubber_get_type ())
G_DECLARE_FINAL_TYPE (TnScrubber, tn_scrubber, TN, SCRUBBER, GtkScale)

/* It keeps a reference to the array of TnMoment. */
void tn_scrubber_set_moments (TnScrubber *self, GArray *moments);

/* With two or more floats from 0 to 1, one for each position, the trough becomes a graph of them. It keeps a
 * reference to the array. */
void tn_scrubber_set_evaluations (TnScrubber *self, GArray *evaluations);
