/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/tn-2048-game.h"

/* Where a tile is at one moment: part of the way between two cells, at some scale. */
typedef struct {
  int exponent;
  int from;
  int to;
  double travelled; /* From 0 to 1. */
  double scale;
} TnTilePose;

/* A spawn or a merged tile can be drawn on top of a full board. */
#define TN_MAX_POSES (TN_2048_MAX_CELLS + 1)

guint tn_2048_motion_get_duration (const Tn2048Step *step);

/* Lists the tiles to draw, back to front, `time_ms` into the step that led to `grid`, and returns their
 * number. With no step they are at rest. */
int tn_2048_motion_get_poses (const Tn2048Grid *grid,
                              const Tn2048Step *step,
                              double time_ms,
                              TnTilePose poses[TN_MAX_POSES]);
