/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "2048/advisor/tn-wide-board.h"

#include <math.h>

#define CACHE_BITS 12
#define NEW_LINE_WORK 16

/* A board full of the largest tile could merge six times more. */
#define N_EXPONENTS (TN_2048_MAX_EXPONENT + 8)

#define EMPTY_CELL 300
#define READY_MERGE 1200
#define DISORDER 40
#define BULK 12

typedef struct {
  guint64 cells;
  guint64 slid[2]; /* Towards its first cell, and towards its last. */
  double worth;
} Line;

struct TnLineCache {
  int size;
  gint64 work;
  double heights[N_EXPONENTS];
  double bulks[N_EXPONENTS];
  Line lines[1 << CACHE_BITS];
};

static guint
get_tile (guint64 cells, int i)
{
  return cells >> 8 * i & 0xff;
}

static guint64
reverse (guint64 cells, int size)
{
  return GUINT64_SWAP_LE_BE (cells) >> 8 * (TN_2048_MAX_SIZE - size);
}

static guint64
slide_to_first (guint64 cells)
{
  guint64 slid = 0;
  guint64 unmerged = 0;
  guint64 last_place = 0;

  for (guint64 place = 1; cells != 0; cells >>= 8) {
    guint64 tile = cells & 0xff;

    if (tile != 0 && tile == unmerged) {
      slid += last_place;
      unmerged = 0;
    } else if (tile != 0) {
      slid += tile * place;
      last_place = place;
      place <<= 8;
      unmerged = tile;
    }
  }

  return slid;
}

/* Room and ready merges are good. A line that both rises and falls is bad, and so are tiles left unmerged. */
static double
weigh_line (const TnLineCache *self, guint64 cells)
{
  double worth = 0;
  double rise = 0;
  double fall = 0;
  guint previous = 0;

  for (int i = 0; i < self->size; i++) {
    guint tile = get_tile (cells, i);
    double step = self->heights[tile] - self->heights[get_tile (cells, MAX (i - 1, 0))];

    rise += MAX (step, 0);
    fall += MAX (-step, 0);
    if (tile == 0) {
      worth += EMPTY_CELL;
    } else {
      worth += (tile == previous) * READY_MERGE - self->bulks[tile];
      previous = tile;
    }
  }

  return worth - MIN (rise, fall);
}

static void
learn_line (TnLineCache *self, Line *line, guint64 cells)
{
  line->cells = cells;
  line->slid[0] = slide_to_first (cells);
  line->slid[1] = reverse (slide_to_first (reverse (cells, self->size)), self->size);
  line->worth = weigh_line (self, cells);
  self->work += NEW_LINE_WORK;
}

static inline const Line *
look_up (TnLineCache *self, guint64 cells)
{
  Line *line =
      &self->lines[(cells ^ cells >> 29) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> (64 - CACHE_BITS)];

  if (G_UNLIKELY (line->cells != cells))
    learn_line (self, line, cells);

  return line;
}

TnLineCache *
tn_line_cache_new (int size)
{
  TnLineCache *self = g_new0 (TnLineCache, 1);

  self->size = size;
  for (int tile = 0; tile < N_EXPONENTS; tile++) {
    double cube = (double) tile * tile * tile;

    self->heights[tile] = DISORDER * cube * tile;
    self->bulks[tile] = BULK * cube * sqrt (tile);
  }

  /* The empty line belongs here, and would pass for known already. */
  learn_line (self, &self->lines[0], 0);
  return self;
}

void
tn_line_cache_free (TnLineCache *self)
{
  g_free (self);
}

gint64
tn_line_cache_get_work (const TnLineCache *self)
{
  return self->work;
}

TnWideBoard
tn_wide_board_from_grid (const Tn2048Grid *grid)
{
  TnWideBoard board = { 0 };

  for (int cell = 0; cell < tn_2048_grid_count_cells (grid); cell++)
    board.rows[cell / grid->size] |= (guint64) grid->cells[cell] << 8 * (cell % grid->size);

  return board;
}

/* In each square of side 2 × `side`, swaps the top right quarter with the bottom left. */
static inline void
swap_quarters (TnWideBoard *board, int n_rows, int side, guint64 left_halves)
{
#pragma GCC unroll 8
  for (int row = 0; row < n_rows; row++) {
    if ((row & side) == 0) {
      guint64 swap = (board->rows[row] >> 8 * side ^ board->rows[row + side]) & left_halves;

      board->rows[row] ^= swap << 8 * side;
      board->rows[row + side] ^= swap;
    }
  }
}

static inline void
transpose (TnWideBoard *board, int size)
{
  if (size <= 4) {
    swap_quarters (board, 4, 1, 0x00ff00ff);
    swap_quarters (board, 4, 2, 0x0000ffff);
  } else {
    swap_quarters (board, 8, 1, G_GUINT64_CONSTANT (0x00ff00ff00ff00ff));
    swap_quarters (board, 8, 2, G_GUINT64_CONSTANT (0x0000ffff0000ffff));
    swap_quarters (board, 8, 4, G_GUINT64_CONSTANT (0x00000000ffffffff));
  }
}

/* Returns a bit for each of the two that differs from the board. */
static guint
slide_rows (TnLineCache *lines, const TnWideBoard *board, TnWideBoard *left, TnWideBoard *right)
{
  guint64 changes[2] = { 0 };

  *left = *right = (TnWideBoard) { 0 };
  for (int row = 0; row < lines->size; row++) {
    const Line *line = look_up (lines, board->rows[row]);

    left->rows[row] = line->slid[0];
    right->rows[row] = line->slid[1];
    changes[0] |= line->slid[0] ^ line->cells;
    changes[1] |= line->slid[1] ^ line->cells;
  }

  return (guint) (changes[0] != 0) | (guint) (changes[1] != 0) << 1;
}

guint
tn_wide_board_slide (TnLineCache *lines, const TnWideBoard *board, TnWideBoard slid[TN_N_DIRECTIONS])
{
  TnWideBoard columns = *board;
  guint legal = slide_rows (lines, board, &slid[TN_DIRECTION_LEFT], &slid[TN_DIRECTION_RIGHT])
                << TN_DIRECTION_LEFT;

  transpose (&columns, lines->size);
  legal |= slide_rows (lines, &columns, &slid[TN_DIRECTION_UP], &slid[TN_DIRECTION_DOWN]) << TN_DIRECTION_UP;
  transpose (&slid[TN_DIRECTION_UP], lines->size);
  transpose (&slid[TN_DIRECTION_DOWN], lines->size);

  lines->work += (gint64) 2 * lines->size;
  return legal;
}

double
tn_wide_board_weigh (TnLineCache *lines, const TnWideBoard *board)
{
  TnWideBoard columns = *board;
  double worth = 0;

  transpose (&columns, lines->size);
  for (int i = 0; i < lines->size; i++) {
    worth += look_up (lines, board->rows[i])->worth;
    worth += look_up (lines, columns.rows[i])->worth;
  }

  lines->work += (gint64) 2 * lines->size;
  return worth;
}
