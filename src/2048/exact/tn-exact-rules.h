/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/advisor/tn-bitboard.h"
#include "2048/exact/tn-exact-game.h"

#define TN_EXACT_MAX_CELLS 9

/* A small game's rules on bitboards, whose top left corner holds the free cells. The solver spends its time
 * here, so most of it is inline. */
typedef struct {
  const TnRowTables *tables;
  gboolean locked;
  int width;
  int height;
  guint64 cells; /* The lowest bit of each free cell. */
  guint64 goal;  /* The goal's exponent. */
} TnExactRules;

/* What a slide leads to, where that is not a board still in play. */
#define TN_EXACT_WON G_MAXUINT64
#define TN_EXACT_LOST (G_MAXUINT64 - 1)
#define TN_EXACT_NO_MOVE (G_MAXUINT64 - 2)

TnExactRules tn_exact_rules_for_game (const TnExactGame *game);

/* Returns FALSE if the grid is of another size, or the game is already won or lost by its tiles. */
gboolean tn_exact_rules_read_grid (const TnExactRules *rules, const Tn2048Grid *grid, TnBitboard *board);

static inline gboolean
tn_exact_is_in_play (TnBitboard result)
{
  return result < TN_EXACT_NO_MOVE;
}

static inline gboolean
tn_exact_rules_has_goal (const TnExactRules *rules, TnBitboard board)
{
  return tn_bitboard_find_empty (board ^ rules->goal * G_GUINT64_CONSTANT (0x1111111111111111)) != 0;
}

static inline gboolean
tn_exact_rules_has_pair (const TnExactRules *rules, TnBitboard board)
{
  guint64 half = rules->goal - 1;
  TnBitboard at_right = board << 4 * (4 - rules->width);

  return (at_right >> 12 & 0xf) == half && ((at_right >> 8 & 0xf) == half || (at_right >> 28 & 0xf) == half);
}

static inline TnBitboard
tn_exact_rules_mirror (const TnExactRules *rules, TnBitboard board)
{
  const guint64 cells = G_GUINT64_CONSTANT (0x0f0f0f0f0f0f0f0f);
  const guint64 pairs = G_GUINT64_CONSTANT (0x00ff00ff00ff00ff);

  board = (board & cells) << 4 | (board >> 4 & cells);
  board = (board & pairs) << 8 | (board >> 8 & pairs);
  return board >> 4 * (4 - rules->width);
}

static inline TnBitboard
tn_exact_rules_flip (const TnExactRules *rules, TnBitboard board)
{
  const guint64 rows = G_GUINT64_CONSTANT (0x0000ffff0000ffff);

  board = board << 32 | board >> 32;
  board = (board & rows) << 16 | (board >> 16 & rows);
  return board >> 16 * (4 - rules->height);
}

/* The least of the boards that are this one turned or mirrored. */
static inline TnBitboard
tn_exact_rules_reduce (const TnExactRules *rules, TnBitboard board)
{
  TnBitboard least = board;

  for (int turn = 0; turn < 2; turn++, board = tn_bitboard_transpose (board)) {
    TnBitboard mirrored = tn_exact_rules_mirror (rules, board);
    TnBitboard flipped = tn_exact_rules_flip (rules, board);
    TnBitboard turned = tn_exact_rules_flip (rules, mirrored);

    least = MIN (least, MIN (MIN (board, mirrored), MIN (flipped, turned)));
  }

  return least;
}

/* The board after the slide and before its new tile, in the one form that stands for all its symmetries. */
static inline TnBitboard
tn_exact_rules_slide (const TnExactRules *rules, TnBitboard board, TnDirection direction)
{
  gboolean vertical = direction == TN_DIRECTION_UP || direction == TN_DIRECTION_DOWN;
  gboolean reversed = direction == TN_DIRECTION_DOWN || direction == TN_DIRECTION_RIGHT;
  TnBitboard rows = vertical ? tn_bitboard_transpose (board) : board;
  TnBitboard slid =
      tn_bitboard_slide_rows (rules->tables, rows, reversed) >> (reversed ? 4 * (4 - rules->width) : 0);

  if (slid == rows || (rules->locked && direction == TN_DIRECTION_DOWN))
    return TN_EXACT_NO_MOVE;
  if (tn_exact_rules_has_goal (rules, slid))
    return rules->locked ? TN_EXACT_LOST : TN_EXACT_WON;
  if (!rules->locked)
    return tn_exact_rules_reduce (rules, slid);

  slid = vertical ? tn_bitboard_transpose (slid) : slid;
  return tn_exact_rules_has_pair (rules, slid) ? TN_EXACT_WON : slid;
}
