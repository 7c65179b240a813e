/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "2048/advisor/tn-network.h"

#include "2048/tn-network-resources.h"

#define TOP_EXPONENT 15
#define MEDIUM_EXPONENT 7
#define N_STAGES (1 << (TOP_EXPONENT + 1 - TN_NETWORK_LARGE_EXPONENT))

/* The cells of all but the last two features: every block of 3 × 2, every block of 2 × 3, and the rows. */
static const guint64 tuples[] = {
  0xfff0fff000000000, 0x0fff0fff00000000, 0x0000fff0fff00000, 0x00000fff0fff0000,
  0x00000000fff0fff0, 0x000000000fff0fff, 0xff00ff00ff000000, 0x0ff00ff00ff00000,
  0x00ff00ff00ff0000, 0x0000ff00ff00ff00, 0x00000ff00ff00ff0, 0x000000ff00ff00ff,
  0x0000ffff00000000, 0x00000000ffff0000, 0x000000000000ffff, 0xffff000000000000,
};

G_STATIC_ASSERT (G_N_ELEMENTS (tuples) + 2 == TN_NETWORK_N_FEATURES);

/* The tables go by pairs of cells. */
struct TnNetwork {
  const gint8 *weights;
  guint8 stages[256];
  guint8 ranked[N_STAGES][256];
};

static int
rank_tile (int exponent, guint stage)
{
  if (exponent < TN_NETWORK_LARGE_EXPONENT)
    return exponent;

  return TOP_EXPONENT - __builtin_popcount (stage >> (exponent + 1 - TN_NETWORK_LARGE_EXPONENT));
}

const TnNetwork *
tn_network_get (void)
{
  static TnNetwork network;
  static GBytes *weights;

  if (g_once_init_enter_pointer (&weights)) {
    GBytes *bytes = g_resource_lookup_data (tn_network_get_resource (), "/tn-network.weights", 0, NULL);

    g_assert (g_bytes_get_size (bytes) == TN_NETWORK_N_WEIGHTS);
    network.weights = g_bytes_get_data (bytes, NULL);
    for (int pair = 0; pair < 256; pair++) {
      network.stages[pair] = (1 << (pair & 0xf) | 1 << (pair >> 4)) >> TN_NETWORK_LARGE_EXPONENT;
      for (guint stage = 0; stage < N_STAGES; stage++)
        network.ranked[stage][pair] = rank_tile (pair & 0xf, stage) | rank_tile (pair >> 4, stage) << 4;
    }
    g_once_init_leave_pointer (&weights, bytes);
  }

  return &network;
}

static inline guint
get_stage (const TnNetwork *self, TnBitboard board)
{
  guint stage = 0;

#pragma GCC unroll 8
  for (int shift = 0; shift < 64; shift += 8)
    stage |= self->stages[board >> shift & 0xff];

  return stage;
}

guint
tn_network_get_stage (const TnNetwork *self, TnBitboard board)
{
  return get_stage (self, board);
}

/* Swaps the cells of the mask with those that lie `shift` bits above them. */
static inline TnBitboard
swap_cells (TnBitboard board, guint64 mask, int shift)
{
  return (board & mask) << shift | (board >> shift & mask);
}

static inline TnBitboard
normalize (const TnNetwork *self, TnBitboard board, guint stage)
{
  TnBitboard ranked = 0;
  TnBitboard transposed;
  guint64 largest;

#pragma GCC unroll 8
  for (int shift = 0; shift < 64; shift += 8)
    ranked |= (TnBitboard) self->ranked[stage][board >> shift & 0xff] << shift;

  largest = tn_bitboard_find_empty (~ranked);
  if ((largest & 0xffffffff00000000) == 0)
    ranked = swap_cells (swap_cells (ranked, 0x00000000ffffffff, 32), 0x0000ffff0000ffff, 16);
  if ((largest & 0xff00ff00ff00ff00) == 0)
    ranked = swap_cells (swap_cells (ranked, 0x00ff00ff00ff00ff, 8), 0x0f0f0f0f0f0f0f0f, 4);

  transposed = tn_bitboard_transpose (ranked);
  return MAX (ranked, transposed);
}

TnBitboard
tn_network_normalize (const TnNetwork *self, TnBitboard board)
{
  return normalize (self, board, get_stage (self, board));
}

/* The board without its tiles below the exponent. Only those that stay carry out of their cell in the sum. */
static inline TnBitboard
keep_tiles_from (TnBitboard board, int exponent)
{
  const guint64 ones = 0x0101010101010101;
  guint64 even = (board & 0xf * ones) + (16 - exponent) * ones;
  guint64 odd = (board >> 4 & 0xf * ones) + (16 - exponent) * ones;

  return board & 0xf * ((even >> 4 & ones) | (odd & ones << 4));
}

/* Few of a feature's values ever turn up in good play, so they are hashed into a small table. */
static inline guint32
find_place (int feature, guint64 value)
{
  return (feature << TN_NETWORK_FEATURE_BITS) +
         (value * 0x9e3779b97f4a7c15 >> (64 - TN_NETWORK_FEATURE_BITS));
}

/* Where the tiles from this exponent on lie, and whether the next 512 will have another to merge with. */
static inline guint64
get_formation (TnBitboard board, int exponent, guint stage)
{
  guint64 tiles = keep_tiles_from (board, exponent);

  return (tiles ^ tiles >> 29) + ((stage & 1) << 20);
}

static inline __attribute__ ((always_inline)) guint
find_features (const TnNetwork *self, TnBitboard board, guint32 places[TN_NETWORK_N_FEATURES])
{
  const int n_tuples = G_N_ELEMENTS (tuples);
  guint stage = get_stage (self, board);

  board = normalize (self, board, stage);

#pragma GCC unroll 16
  for (int i = 0; i < n_tuples; i++)
    places[i] = find_place (i, (board & tuples[i]) >> __builtin_ctzll (tuples[i]));
  places[n_tuples] = find_place (n_tuples, get_formation (board, TN_NETWORK_LARGE_EXPONENT, stage));
  places[n_tuples + 1] = find_place (n_tuples + 1, get_formation (board, MEDIUM_EXPONENT, stage));
  return stage;
}

guint
tn_network_find_features (const TnNetwork *self, TnBitboard board, guint32 places[TN_NETWORK_N_FEATURES])
{
  return find_features (self, board, places);
}

float
tn_network_evaluate (const TnNetwork *self, guint stage, TnBitboard board)
{
  guint32 places[TN_NETWORK_N_FEATURES];
  guint board_stage = find_features (self, board, places);
  int sum = 0;

#pragma GCC unroll 18
  for (int i = 0; i < TN_NETWORK_N_FEATURES; i++)
    sum += self->weights[places[i]];

  return tn_network_to_worth ((float) sum * TN_NETWORK_WEIGHT_STEP, stage, board_stage);
}
