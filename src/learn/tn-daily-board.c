/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Everyone must get the same board, on any release. So the minefields are dealt and graded here, by a small
 * logic that is never tuned, and not by mines/no-guess. Any change to what this file deals needs a new
 * VERSION, and tests/unit/learn/test-daily-board.c pins it.
 *
 * The logic is the sum rule, with one number added and up to two of the numbers near it subtracted.
 */

#include "learn/tn-daily-board.h"

#define VERSION 1

/* After this many layouts, any that needs no guess will do. */
#define MOST_DRAWS 5000

#define MOST_CELLS 256

/* Numbers share covered cells up to this far apart. */
#define REACH 2
#define MOST_NEAR ((2 * REACH + 1) * (2 * REACH + 1))

/* A set of cells is a window of 8 × 8 bits, with the added number at row 3, column 3. */
#define WINDOW_SIDE 8
#define WINDOW_CENTRE 3

static const TnDailyLevel week[TN_DAYS_IN_WEEK] = {
  { { 9, 9, 10, TN_BOARD_NO_GUESS }, TN_GRADE_EASY },
  { { 10, 10, 15, TN_BOARD_NO_GUESS }, TN_GRADE_EASY },
  { { 11, 11, 19, TN_BOARD_NO_GUESS }, TN_GRADE_MEDIUM },
  { { 12, 12, 25, TN_BOARD_NO_GUESS }, TN_GRADE_MEDIUM },
  { { 14, 14, 36, TN_BOARD_NO_GUESS }, TN_GRADE_MEDIUM },
  { { 15, 15, 43, TN_BOARD_NO_GUESS }, TN_GRADE_HARD },
  { { 16, 16, 52, TN_BOARD_NO_GUESS }, TN_GRADE_HARD },
};

/* The mines around a cell that are still to be found, and the cells that may hold them. */
typedef struct {
  guint64 cells;
  int n_mines;
} Clue;

typedef struct {
  const TnMinesSetup *setup;
  const guint8 *mines;
  Clue clues[MOST_CELLS]; /* Each in its own window. */
  guint8 is_open[MOST_CELLS];
  int n_unknown;
  int n_unknown_mines;
} Logic;

static int
get_bit (int dx, int dy)
{
  return (WINDOW_CENTRE + dy) * WINDOW_SIDE + WINDOW_CENTRE + dx;
}

/* With 1 the cell joins its neighbours' clues as an unknown, and with -1 it leaves them. */
static void
count_cell (Logic *self, int cell, int change)
{
  int width = self->setup->width;
  int x = cell % width;
  int y = cell / width;

  for (int row = MAX (y - 1, 0); row <= MIN (y + 1, self->setup->height - 1); row++) {
    for (int column = MAX (x - 1, 0); column <= MIN (x + 1, width - 1); column++) {
      Clue *clue = &self->clues[row * width + column];

      clue->cells ^= (guint64) 1 << get_bit (x - column, y - row);
      clue->n_mines += change * self->mines[cell];
    }
  }

  self->n_unknown += change;
  self->n_unknown_mines += change * self->mines[cell];
}

/* Opens or flags the cells in the window of `centre`. */
static void
settle (Logic *self, int centre, guint64 cells)
{
  for (; cells != 0; cells &= cells - 1) {
    int bit = __builtin_ctzll (cells);
    int cell =
        centre + (bit / WINDOW_SIDE - WINDOW_CENTRE) * self->setup->width + bit % WINDOW_SIDE - WINDOW_CENTRE;

    count_cell (self, cell, -1);
    self->is_open[cell] = !self->mines[cell];
  }
}

/* The cells that a − b − c proves, which is all that have a weight if the sum is as large or as small as it
 * can be. */
static guint64
prove (Clue a, Clue b, Clue c)
{
  guint64 positive = a.cells & ~b.cells & ~c.cells;
  guint64 negative = ((b.cells | c.cells) & ~a.cells) | (b.cells & c.cells);
  guint64 twice_negative = b.cells & c.cells & ~a.cells;
  int sum = a.n_mines - b.n_mines - c.n_mines;

  return sum == __builtin_popcountll (positive) ||
                 -sum == __builtin_popcountll (negative) + __builtin_popcountll (twice_negative)
             ? positive | negative
             : 0;
}

/* The numbers that share a covered cell with this one, in its window. */
static int
list_near (const Logic *self, int cell, Clue near[MOST_NEAR])
{
  int width = self->setup->width;
  int x = cell % width;
  int y = cell / width;
  int n_near = 0;

  for (int row = MAX (y - REACH, 0); row <= MIN (y + REACH, self->setup->height - 1); row++) {
    for (int column = MAX (x - REACH, 0); column <= MIN (x + REACH, width - 1); column++) {
      int other = row * width + column;
      int shift = get_bit (column - x, row - y) - get_bit (0, 0);
      Clue clue = self->clues[other];

      clue.cells = shift >= 0 ? clue.cells << shift : clue.cells >> -shift;
      if (other != cell && self->is_open[other] && (clue.cells & self->clues[cell].cells) != 0)
        near[n_near++] = clue;
    }
  }

  return n_near;
}

/* With one number for easy, two for medium and three for hard. */
static guint64
prove_from (const Logic *self, int cell, TnGrade grade)
{
  const Clue none = { 0 };
  Clue near[MOST_NEAR];
  guint64 proven = 0;
  int n_near;

  if (grade == TN_GRADE_EASY)
    return prove (self->clues[cell], none, none);

  n_near = list_near (self, cell, near);
  for (int i = 0; i < n_near; i++) {
    proven |= prove (self->clues[cell], near[i], none);
    for (int j = 0; j < i && grade == TN_GRADE_HARD; j++)
      proven |= prove (self->clues[cell], near[i], near[j]);
  }

  return proven;
}

/* Tries every number once, and returns whether that proved anything. */
static gboolean
try_each_number (Logic *self, TnGrade grade)
{
  int n_unknown = self->n_unknown;

  for (int cell = 0; cell < tn_mines_setup_count_cells (self->setup); cell++)
    if (self->is_open[cell] && self->clues[cell].cells != 0)
      settle (self, cell, prove_from (self, cell, grade));

  return self->n_unknown < n_unknown;
}

/* The simplest logic that finishes the board, or TN_GRADE_ANY if none up to `limit` does. */
static TnGrade
find_grade (const TnMinesRecord *record, TnGrade limit)
{
  Logic logic = { &record->setup, record->mines };
  TnGrade hardest = TN_GRADE_EASY;
  TnGrade grade = TN_GRADE_EASY;

  for (int cell = 0; cell < tn_mines_setup_count_cells (&record->setup); cell++)
    count_cell (&logic, cell, 1);
  settle (&logic, record->start, (guint64) 1 << get_bit (0, 0));

  while (logic.n_unknown_mines > 0 && logic.n_unknown_mines < logic.n_unknown) {
    if (grade > limit)
      return TN_GRADE_ANY;

    hardest = MAX (hardest, grade);
    grade = try_each_number (&logic, grade) ? TN_GRADE_EASY : grade + 1;
  }

  return hardest;
}

static void
draw_mines (TnMinesRecord *record, TnRandom *random)
{
  int n_cells = tn_mines_setup_count_cells (&record->setup);

  memset (record->mines, 0, n_cells);
  for (int n_mines = 0; n_mines < record->setup.n_mines;) {
    int cell = tn_random_below (random, n_cells);

    if (!record->mines[cell] && tn_mines_setup_get_distance (&record->setup, cell, record->start) > 1) {
      record->mines[cell] = 1;
      n_mines++;
    }
  }
}

static TnMinesRecord *
deal_mines (const TnDailyLevel *level, guint64 seed)
{
  const TnMinesSetup *setup = &level->setup;
  TnMinesRecord *record = tn_mines_record_new (setup, seed);
  TnRandom random = tn_random_from_seed (seed);

  record->start = setup->height / 2 * setup->width + setup->width / 2;
  record->mines = g_new (guint8, tn_mines_setup_count_cells (setup));
  for (int n_draws = 1;; n_draws++) {
    TnGrade grade;

    draw_mines (record, &random);
    grade = find_grade (record, level->grade);
    if (grade == level->grade || (grade != TN_GRADE_ANY && n_draws > MOST_DRAWS))
      return record;
  }
}

const TnDailyLevel *
tn_daily_get_level (TnDay day)
{
  return &week[tn_day_get_weekday (day)];
}

TnGameFile *
tn_daily_deal (TnGameType type, TnDay day)
{
  TnRandom seeds = tn_random_from_stream ((guint64) type << 32 | VERSION, day);
  guint64 seed = tn_random_next (&seeds);
  TnStanding standing = { .first_help = TN_NO_HELP, .is_side_game = TRUE, .day = day };
  TnGameFile *file = g_new0 (TnGameFile, 1);

  if (type == TN_GAME_MINES) {
    file->mines = deal_mines (tn_daily_get_level (day), seed);
    file->mines->standing = standing;
  } else {
    file->tiles =
        tn_2048_record_new (&(Tn2048Position) { tn_2048_grid_new_game (TN_DAILY_2048_SIZE, seed) }, seed);
    file->tiles->standing = standing;
  }

  return file;
}
