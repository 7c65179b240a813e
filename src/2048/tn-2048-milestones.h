/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/tn-2048-record.h"

/* Smaller tiles come in every game, and too soon to race for. */
#define TN_2048_FIRST_MILESTONE 7

/* When a tile was first made. */
typedef struct {
  guint n_moves; /* 0 if it never was. A replay shows the tile at the position after that many. */
  gint64 time_ms;
} Tn2048Milestone;

typedef struct {
  Tn2048Milestone tiles[TN_2048_MAX_EXPONENT + 1]; /* By exponent, from TN_2048_FIRST_MILESTONE. */
} Tn2048Milestones;

/* In the first `n_moves` of a record. Tiles as large as one that the game started with are no milestones. */
Tn2048Milestones tn_2048_record_find_milestones (const Tn2048Record *record, guint n_moves);

/* Keeps the fastest time and the fewest moves to a tile, which may come from different games. */
void tn_2048_milestone_improve (Tn2048Milestone *best, const Tn2048Milestone *other);
