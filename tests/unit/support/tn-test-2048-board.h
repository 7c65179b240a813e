/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/tn-2048-grid.h"

/* The rules of 2048 again, in the plainest way, to check the facts and the drills against. */
typedef struct {
  int size;
  int at[8][8]; /* Values, by row and column. */
  int made;     /* The values that the last slide merged, ORed together. */
} TnTestBoard;

typedef struct {
  int y;
  int x;
} TnTestPlace;

#define TN_TEST_EACH_PLACE(board, place)                                                                     \
  for (TnTestPlace place = { 0, 0 }; (place).y < (board).size;                                               \
       (place).x = ((place).x + 1) % (board).size, (place).y += (place).x == 0)

typedef double (*TnTestMeasure) (TnTestBoard board, int a, int b);

TnTestBoard tn_test_board_from_grid (const Tn2048Grid *grid);
gboolean tn_test_board_slide (TnTestBoard before, int direction, TnTestBoard *after);
int tn_test_board_count (TnTestBoard board, int value);

/* The cell of a line that is `i` from the edge that the tiles move to. */
int *tn_test_board_get_cell (TnTestBoard *board, int direction, int line, int i);

/* The mean of a measure over the next tile. */
double tn_test_board_expect (TnTestBoard board, TnTestMeasure measure, int a, int b);

double tn_test_measure_risk (TnTestBoard board, int n_moves, int unused);

/* 1 if there is a move and none keeps the corner. If `only_move` is a direction, there must be no other. */
double tn_test_measure_forcing (TnTestBoard board, int corner, int only_move);

gboolean tn_test_board_is_sure_of (TnTestBoard after, int value, int n_moves);
gboolean tn_test_board_has_neighbours (TnTestBoard board, int a, int b);
