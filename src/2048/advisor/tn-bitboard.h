/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/tn-2048-grid.h"

/* A 4×4 board in four bits a cell, with the first cell lowest. */
typedef guint64 TnBitboard;

#define TN_N_ROWS (1 << 16)

/* What is known of every possible row. */
typedef struct {
  guint16 slid[TN_N_ROWS][2]; /* To the left, and to the right. */
  float worth[TN_N_ROWS];
} TnRowTables;

/* Builds them on first use. */
const TnRowTables *tn_row_tables_get (void);

/* FALSE for another size, and for a board whose tiles could soon merge past 32768. */
gboolean tn_bitboard_from_grid (const Tn2048Grid *grid, TnBitboard *board);

TnBitboard tn_bitboard_slide (const TnRowTables *tables, TnBitboard board, TnDirection direction);

static inline TnBitboard
tn_bitboard_transpose (TnBitboard board)
{
  /* Swaps cells within each 2×2 block, and then the blocks. */
  TnBitboard swap = (board ^ board >> 12) & G_GUINT64_CONSTANT (0x0000f0f00000f0f0);

  board ^= swap | swap << 12;
  swap = (board ^ board >> 24) & G_GUINT64_CONSTANT (0x00000000ff00ff00);
  return board ^ (swap | swap << 24);
}

static inline TnBitboard
tn_bitboard_slide_rows (const TnRowTables *tables, TnBitboard board, gboolean to_right)
{
  return (TnBitboard) tables->slid[board & 0xffff][to_right] |
         (TnBitboard) tables->slid[board >> 16 & 0xffff][to_right] << 16 |
         (TnBitboard) tables->slid[board >> 32 & 0xffff][to_right] << 32 |
         (TnBitboard) tables->slid[board >> 48][to_right] << 48;
}

static inline float
tn_bitboard_weigh_rows (const TnRowTables *tables, TnBitboard board)
{
  return (tables->worth[board & 0xffff] + tables->worth[board >> 16 & 0xffff]) +
         (tables->worth[board >> 32 & 0xffff] + tables->worth[board >> 48]);
}

/* How promising a board looks with no search. It is the same for the board transposed. */
static inline float
tn_bitboard_evaluate (const TnRowTables *tables, TnBitboard board)
{
  return tn_bitboard_weigh_rows (tables, board) +
         tn_bitboard_weigh_rows (tables, tn_bitboard_transpose (board));
}

/* The lowest bit of each empty cell. */
static inline guint64
tn_bitboard_find_empty (TnBitboard board)
{
  board |= board >> 2;
  return ~(board | board >> 1) & G_GUINT64_CONSTANT (0x1111111111111111);
}

/* For a board with at least one tile. */
static inline int
tn_bitboard_count_empty (TnBitboard board)
{
  return (int) (tn_bitboard_find_empty (board) * G_GUINT64_CONSTANT (0x1111111111111111) >> 60);
}
