/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "2048/advisor/tn-bitboard.h"

#include <math.h>

#define SIDE 4
#define TOP_EXPONENT 15

/* No search makes more than this in new tiles, so boards that sum to less than 65536 by it are safe. */
#define SEARCH_HEADROOM 256

/* A row's worth, which sets a lost game at 0. */
#define ALIVE 200000
#define EMPTY_CELL 600
#define READY_MERGE 900
#define DISORDER 20
#define DISORDER_POWER 4
#define BULK 11
#define BULK_POWER 3.5

typedef struct {
  double disorder[TOP_EXPONENT + 1];
  double bulk[TOP_EXPONENT + 1];
} Powers;

static guint16
slide_left (guint row)
{
  guint slid = 0;
  guint unmerged = 0;
  int shift = 0;

  for (; row != 0; row >>= 4) {
    guint tile = row & 0xf;

    if (tile != 0 && tile == unmerged && tile < TOP_EXPONENT) {
      slid += 1U << (shift - 4);
      unmerged = 0;
    } else if (tile != 0) {
      slid |= tile << shift;
      shift += 4;
      unmerged = tile;
    }
  }

  return slid;
}

static guint16
reverse (guint row)
{
  return (row & 0xf) << 12 | (row & 0xf0) << 4 | (row >> 4 & 0xf0) | row >> 12;
}

/* Room and ready merges are good. A row that both rises and falls is bad, and so are tiles left unmerged. */
static float
weigh_row (guint row, const Powers *powers)
{
  double worth = ALIVE;
  double rise = 0;
  double fall = 0;
  guint previous = 0;
  int run = 0;

  for (int i = 0; i < SIDE; i++) {
    guint tile = row >> 4 * i & 0xf;
    double step = i > 0 ? powers->disorder[tile] - powers->disorder[row >> 4 * (i - 1) & 0xf] : 0;

    *(step > 0 ? &rise : &fall) += fabs (step);
    worth += tile == 0 ? EMPTY_CELL : -powers->bulk[tile];
    if (tile == 0)
      continue;

    run = tile == previous ? run + 1 : 1;
    worth += run == 2 ? 2 * READY_MERGE : (run > 2) * READY_MERGE;
    previous = tile;
  }

  return (float) (worth - fmin (rise, fall));
}

const TnRowTables *
tn_row_tables_get (void)
{
  static TnRowTables tables;
  static gsize is_built;

  if (g_once_init_enter (&is_built)) {
    Powers powers;

    for (int tile = 0; tile <= TOP_EXPONENT; tile++) {
      powers.disorder[tile] = DISORDER * pow (tile, DISORDER_POWER);
      powers.bulk[tile] = BULK * pow (tile, BULK_POWER);
    }

    for (guint row = 0; row < TN_N_ROWS; row++) {
      tables.slid[row][0] = slide_left (row);
      tables.slid[row][1] = reverse (slide_left (reverse (row)));
      tables.worth[row] = weigh_row (row, &powers);
    }
    g_once_init_leave (&is_built, TRUE);
  }

  return &tables;
}

gboolean
tn_bitboard_from_grid (const Tn2048Grid *grid, TnBitboard *board)
{
  gint64 sum = 0;

  if (grid->size != SIDE || tn_2048_grid_get_top_exponent (grid) > TOP_EXPONENT)
    return FALSE;

  *board = 0;
  for (int cell = 0; cell < SIDE * SIDE; cell++) {
    *board |= (TnBitboard) grid->cells[cell] << 4 * cell;
    sum += tn_2048_tile_value (grid->cells[cell]);
  }

  return sum + SEARCH_HEADROOM < tn_2048_tile_value (TOP_EXPONENT + 1);
}

TnBitboard
tn_bitboard_slide (const TnRowTables *tables, TnBitboard board, TnDirection direction)
{
  if (direction == TN_DIRECTION_LEFT || direction == TN_DIRECTION_RIGHT)
    return tn_bitboard_slide_rows (tables, board, direction == TN_DIRECTION_RIGHT);

  return tn_bitboard_transpose (
      tn_bitboard_slide_rows (tables, tn_bitboard_transpose (board), direction == TN_DIRECTION_DOWN));
}
