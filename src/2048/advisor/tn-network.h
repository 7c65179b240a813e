/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <math.h>

#include "2048/advisor/tn-bitboard.h"

/* An n-tuple network, which judges late 4×4 boards. Each of its features is the content of a few cells, and
 * has a learnt weight. The weights add up to the log-odds of getting through the stage, which ends when the
 * large tiles have grown by 512 and merged. train-network.c makes them. */

#define TN_NETWORK_N_FEATURES 18
#define TN_NETWORK_FEATURE_BITS 17
#define TN_NETWORK_N_WEIGHTS (TN_NETWORK_N_FEATURES << TN_NETWORK_FEATURE_BITS)

/* A weight is stored as a signed byte, in steps of this. */
#define TN_NETWORK_WEIGHT_STEP (1.0F / 64)

/* Tiles from 512 on are large. */
#define TN_NETWORK_LARGE_EXPONENT 9

/* Whether the board has a tile of 8192 or more. Before that the row tables seldom lose, and their values say
 * more to a person, because they mind any disorder. */
static inline gboolean
tn_network_judges (TnBitboard board)
{
  return (board & board << 1 & (board << 2 | board << 3) & 0x8888888888888888) != 0;
}

typedef struct TnNetwork TnNetwork;

/* Sets it up on first use. */
const TnNetwork *tn_network_get (void);

/* A bit for each value of large tile, with 512 lowest. Once they have merged, that is their sum over 512. */
guint tn_network_get_stage (const TnNetwork *self, TnBitboard board);

/* The board as the network sees it. Large tiles are numbered down from 15 by rank, so that what is learnt of
 * one stage of the game serves the others, and the board is turned to bring the largest nearest the last
 * cell. */
TnBitboard tn_network_normalize (const TnNetwork *self, TnBitboard board);

/* Finds the place of each feature's weight. Returns the board's stage. */
guint
tn_network_find_features (const TnNetwork *self, TnBitboard board, guint32 places[TN_NETWORK_N_FEATURES]);

/* What a board just after a move is worth to a player at `stage`, from 0 to 1. It is the same for the board
 * transposed. */
float tn_network_evaluate (const TnNetwork *self, guint stage, TnBitboard board);

/* A board of a later stage is judged against what is usual for a start with so many large tiles, and its
 * dangers count for half. In full, they would drown out those at hand. */
static inline float
tn_network_to_worth (float log_odds, guint stage, guint board_stage)
{
  static const float usual_chances[] = { 1, 1, 1, 1, 1, 0.93F, 0.6F, 0.6F };
  float chance = 1 / (1 + expf (-log_odds));

  if (board_stage <= stage)
    return chance;

  return sqrtf (fminf (chance / usual_chances[__builtin_popcount (board_stage)], 0.999F));
}
