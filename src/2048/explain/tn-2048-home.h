/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/tn-2048-record.h"

#define TN_2048_NO_HOME (-1)

/* The corner in which a player has lately kept their largest tile. It stays their home while the tile is
 * out of it, until the tile has spent some moves in another corner. */
typedef struct {
  int cell;
  int weight; /* It rises while the tile is at home, and falls while it is in another corner. */
} Tn2048Home;

#define TN_2048_HOME_INIT ((Tn2048Home) { TN_2048_NO_HOME, 0 })

/* Takes in the next position of a game. */
void tn_2048_home_follow (Tn2048Home *home, const Tn2048Grid *grid);

/* Plays through the record, up to and including its present position. */
Tn2048Home tn_2048_home_from_record (const Tn2048Record *record);
