/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/tn-test-2048-board.h"

#include <math.h>

TnTestBoard
tn_test_board_from_grid (const Tn2048Grid *grid)
{
  TnTestBoard board = { grid->size };

  TN_TEST_EACH_PLACE (board, p)
  board.at[p.y][p.x] = (int) tn_2048_tile_value (grid->cells[p.y * grid->size + p.x]);

  return board;
}

int *
tn_test_board_get_cell (TnTestBoard *board, int direction, int line, int i)
{
  int along = direction == TN_DIRECTION_UP || direction == TN_DIRECTION_LEFT ? i : board->size - 1 - i;

  return direction <= TN_DIRECTION_DOWN ? &board->at[along][line] : &board->at[line][along];
}

gboolean
tn_test_board_slide (TnTestBoard before, int direction, TnTestBoard *after)
{
  *after = (TnTestBoard) { before.size };
  for (int line = 0; line < before.size; line++) {
    int tiles[10] = { 0 };
    int n_tiles = 0;

    for (int i = 0; i < before.size; i++)
      if (*tn_test_board_get_cell (&before, direction, line, i) != 0)
        tiles[n_tiles++] = *tn_test_board_get_cell (&before, direction, line, i);

    for (int from = 0, to = 0; from < n_tiles; from++, to++) {
      if (tiles[from] == tiles[from + 1])
        after->made |= tiles[++from] *= 2;
      *tn_test_board_get_cell (after, direction, line, to) = tiles[from];
    }
  }

  return memcmp (before.at, after->at, sizeof before.at) != 0;
}

int
tn_test_board_count (TnTestBoard board, int value)
{
  int n = 0;

  TN_TEST_EACH_PLACE (board, p)
  n += board.at[p.y][p.x] == value;

  return n;
}

double
tn_test_board_expect (TnTestBoard board, TnTestMeasure measure, int a, int b)
{
  int n_empty = tn_test_board_count (board, 0);
  double sum = 0;

  TN_TEST_EACH_PLACE (board, p)
  {
    for (int value = 2; value <= 4 && board.at[p.y][p.x] == 0; value += 2) {
      TnTestBoard next = board;

      next.at[p.y][p.x] = value;
      sum += (value == 2 ? 0.9 : 0.1) / n_empty * measure (next, a, b);
    }
  }

  return sum;
}

double
tn_test_measure_risk (TnTestBoard board, int n_moves, int unused)
{
  double least = 1;
  TnTestBoard after;

  for (int direction = 0; direction < 4 && least > 0; direction++)
    if (tn_test_board_slide (board, direction, &after))
      least = tn_test_board_count (after, 0) > n_moves
                  ? 0
                  : fmin (least, tn_test_board_expect (after, tn_test_measure_risk, n_moves - 1, 0));

  return least;
}

double
tn_test_measure_forcing (TnTestBoard board, int corner, int only_move)
{
  int tile = board.at[corner / 8][corner % 8];
  gboolean can_move = FALSE;
  TnTestBoard after;

  for (int direction = 0; direction < 4; direction++) {
    if (!tn_test_board_slide (board, direction, &after))
      continue;
    if (after.at[corner / 8][corner % 8] >= tile || (only_move < 4 && direction != only_move))
      return 0;
    can_move = TRUE;
  }

  return can_move;
}

static double
measure_merging (TnTestBoard board, int value, int n_moves)
{
  TnTestBoard after;

  for (int direction = 0; direction < 4; direction++)
    if (tn_test_board_slide (board, direction, &after) &&
        tn_test_board_is_sure_of (after, value, n_moves - 1))
      return 1;

  return 0;
}

gboolean
tn_test_board_is_sure_of (TnTestBoard after, int value, int n_moves)
{
  return (after.made & value) != 0 ||
         (n_moves > 0 && tn_test_board_expect (after, measure_merging, value, n_moves) > 0.9999);
}

gboolean
tn_test_board_has_neighbours (TnTestBoard board, int a, int b)
{
  TN_TEST_EACH_PLACE (board, p)
  TN_TEST_EACH_PLACE (board, q)
  if (board.at[p.y][p.x] == a && board.at[q.y][q.x] == b && abs (p.x - q.x) + abs (p.y - q.y) == 1)
    return TRUE;

  return FALSE;
}
