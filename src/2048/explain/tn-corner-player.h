/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/tn-2048-grid.h"
#include "core/tn-random.h"

/* A simulated person who has picked up the usual method: keep the largest tile in the top left corner and
 * the others in order behind it. It looks two moves ahead, gives no thought to the new tiles, and knows
 * nothing of the advisor or the facts. */
typedef struct {
  TnRandom random;
  int moves_per_slip; /* One move in this many is made at random. 0 for none. */
} TnCornerPlayer;

/* The grid must have a move. */
TnDirection tn_corner_player_choose (const Tn2048Grid *grid, TnCornerPlayer *player);
