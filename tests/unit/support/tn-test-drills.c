/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/tn-test-drills.h"

#define BIT(cell) (G_GUINT64_CONSTANT (1) << (cell))
#define COUNT(cells) __builtin_popcountll (cells)

typedef struct {
  int x;
  int y;
  int value;
  guint64 cells;
} Clue;

/* What is left of a position once the mines that single numbers show are taken off. */
typedef struct {
  int width;
  guint64 known;
  Clue counter;
  Clue clues[TN_TEST_MOST_CELLS];
  int n_clues;
} Board;

static Board
read_board (const TnMinesPosition *position)
{
  int n_cells = tn_mines_setup_count_cells (&position->setup);
  Board board = { position->setup.width };
  Clue numbers[TN_TEST_MOST_CELLS] = { 0 };

  g_assert_cmpint (n_cells, <=, TN_TEST_MOST_CELLS);
  for (int cell = 0; cell < n_cells; cell++)
    if (!tn_face_is_open (position->faces[cell]))
      board.counter.cells |= BIT (cell);

  for (int cell = 0; cell < n_cells; cell++) {
    int around[8];

    if (!tn_face_is_open (position->faces[cell]))
      continue;

    numbers[cell] = (Clue) { cell % board.width, cell / board.width, position->faces[cell] };
    for (int i = tn_mines_setup_get_neighbours (&position->setup, cell, around); i-- > 0;)
      numbers[cell].cells |= BIT (around[i]) & board.counter.cells;
    if (COUNT (numbers[cell].cells) == numbers[cell].value)
      board.known |= numbers[cell].cells;
  }

  for (int cell = 0; cell < n_cells; cell++) {
    numbers[cell].value -= COUNT (numbers[cell].cells & board.known);
    numbers[cell].cells &= ~board.known;
    if (numbers[cell].cells != 0)
      board.clues[board.n_clues++] = numbers[cell];
  }

  board.counter.value = position->setup.n_mines - COUNT (board.known);
  board.counter.cells &= ~board.known;
  return board;
}

typedef struct {
  const Board *board;
  guint64 inland; /* The cells that no number touches. */
  double n_layouts;
  double n_with_mine[TN_TEST_MOST_CELLS];
} Tally;

static void
add_layouts (Tally *tally, guint64 mines)
{
  int n_cells = COUNT (tally->inland);
  int n_mines = tally->board->counter.value - COUNT (mines);
  double n_ways = n_mines >= 0 && n_mines <= n_cells;

  for (int i = 0; i < n_mines && n_ways > 0; i++)
    n_ways = n_ways * (n_cells - i) / (i + 1);

  tally->n_layouts += n_ways;
  for (int cell = 0; cell < TN_TEST_MOST_CELLS; cell++) {
    if (mines & BIT (cell))
      tally->n_with_mine[cell] += n_ways;
    else if (tally->inland & BIT (cell))
      tally->n_with_mine[cell] += n_ways * n_mines / n_cells;
  }
}

static void
list_layouts (Tally *tally, guint64 undecided, guint64 mines)
{
  guint64 next = undecided & -undecided;

  for (int i = 0; i < tally->board->n_clues; i++) {
    const Clue *clue = &tally->board->clues[i];

    if (COUNT (clue->cells & mines) > clue->value || COUNT (clue->cells & (mines | undecided)) < clue->value)
      return;
  }

  if (next == 0) {
    add_layouts (tally, mines);
  } else {
    list_layouts (tally, undecided & ~next, mines);
    list_layouts (tally, undecided & ~next, mines | next);
  }
}

void
tn_test_count_chances (const TnMinesPosition *position, double chances[TN_TEST_MOST_CELLS])
{
  Board board = read_board (position);
  Tally tally = { &board, board.counter.cells };

  for (int i = 0; i < board.n_clues; i++)
    tally.inland &= ~board.clues[i].cells;
  list_layouts (&tally, board.counter.cells & ~tally.inland, 0);

  for (int cell = 0; cell < TN_TEST_MOST_CELLS; cell++)
    chances[cell] = board.known & BIT (cell) ? 1 : tally.n_with_mine[cell] / tally.n_layouts;
}

/* The cells that the sum rule settles when the first clue stands against the others, whichever is added. */
static guint64
settle (const Clue *const *clues, int n_clues)
{
  int value = clues[0]->value;
  int n_positive = 0;
  int n_negative = 0;
  guint64 touched = 0;
  guint64 settled = 0;

  for (int i = 0; i < n_clues; i++) {
    value -= i > 0 ? clues[i]->value : 0;
    touched |= clues[i]->cells;
  }

  for (; touched != 0; touched &= touched - 1) {
    guint64 cell = touched & -touched;
    int weight = (clues[0]->cells & cell) != 0;

    for (int i = 1; i < n_clues; i++)
      weight -= (clues[i]->cells & cell) != 0;
    n_positive += MAX (weight, 0);
    n_negative += MAX (-weight, 0);
    settled |= weight != 0 ? cell : 0;
  }

  return value == n_positive || -value == n_negative ? settled : 0;
}

/* Everything that a clue settles against `n_more` others, from the clue at `from` on. */
static guint64
settle_against (const Board *board, const Clue **clues, int n_clues, int from, int n_more)
{
  guint64 settled = 0;

  if (n_more == 0)
    return settle (clues, n_clues);

  for (int i = from; i < board->n_clues; i++) {
    clues[n_clues] = &board->clues[i];
    if (clues[n_clues] != clues[0] && (clues[n_clues]->cells & clues[0]->cells) != 0)
      settled |= settle_against (board, clues, n_clues + 1, i + 1, n_more - 1);
  }

  return settled;
}

static gboolean
are_along_a_wall (const Board *board, const Clue *a, const Clue *b)
{
  guint64 shared = a->cells & b->cells;
  guint64 first = shared & -shared;

  return ABS (a->x - b->x) + ABS (a->y - b->y) == 1 && COUNT (shared) == 2 &&
         (shared == (first | first << 1) || shared == (first | first << board->width));
}

static TnIdea
name_pair (const Board *board, const Clue *a, const Clue *b)
{
  if (!are_along_a_wall (board, a, b) || a->value + b->value > 3)
    return TN_IDEA_OVERLAP;

  return a->value == b->value ? TN_IDEA_1_1 : TN_IDEA_1_2;
}

/* The cells of the rows that go on from a clue with some digits. Each 2 has three cells. */
static guint64
follow_row (const Board *board, const Clue *clue, int dx, const char *digits)
{
  if (clue->value != *digits - '0' || (*digits == '2' && COUNT (clue->cells) != 3))
    return 0;
  if (digits[1] == '\0')
    return clue->cells;

  for (const Clue *next = board->clues; next < board->clues + board->n_clues; next++) {
    if (next->x == clue->x + dx && next->y == clue->y + !dx && are_along_a_wall (board, clue, next)) {
      guint64 rest = follow_row (board, next, dx, digits + 1);

      return rest != 0 ? rest | clue->cells : 0;
    }
  }

  return 0;
}

/* Fills in the cells that each idea settles in one step. */
static void
apply_ideas (const Board *board, TnIdea hardest, guint64 settled[TN_N_IDEAS])
{
  const Clue *clues[4];

  for (const Clue *a = board->clues; a < board->clues + board->n_clues; a++) {
    clues[0] = a;
    settled[TN_IDEA_ALL_SAFE] |= a->value == 0 ? a->cells : 0;
    settled[TN_IDEA_SUM] |= hardest >= TN_IDEA_SUM ? settle_against (board, clues, 1, 0, 2) : 0;

    for (int dx = 0; dx <= 1; dx++) {
      settled[TN_IDEA_1_2_1] |= follow_row (board, a, dx, "121");
      settled[TN_IDEA_1_2_2_1] |= follow_row (board, a, dx, "1221");
    }

    for (clues[1] = board->clues; clues[1] < a; clues[1]++)
      if ((a->cells & clues[1]->cells) != 0)
        settled[name_pair (board, a, clues[1])] |= settle (clues, 2);
  }

  clues[0] = &board->counter;
  for (int n_numbers = 0; n_numbers <= 3 && hardest >= TN_IDEA_COUNT; n_numbers++)
    settled[TN_IDEA_COUNT] |= settle_against (board, clues, 1, 0, n_numbers);
}

void
tn_test_assert_sound_drill (const TnMinesPosition *position, TnIdea idea)
{
  Board board = read_board (position);
  guint64 settled[TN_N_IDEAS] = { 0 };
  guint64 flags = 0;

  for (int cell = 0; cell < tn_mines_setup_count_cells (&position->setup); cell++)
    flags |= position->faces[cell] == TN_FACE_FLAG ? BIT (cell) : 0;
  g_assert_cmphex (flags & ~board.known, ==, 0);

  apply_ideas (&board, idea, settled);
  settled[TN_IDEA_ALL_MINES] = board.known & ~flags;
  g_assert_true (idea == TN_IDEA_GUESS || settled[idea] != 0);

  /* The first lesson's safe cells are found with no flags. */
  for (TnIdea easier = 0; easier < idea && idea > TN_IDEA_ALL_SAFE; easier++) {
    gboolean is_part = easier >= TN_IDEA_1_1 && (idea == TN_IDEA_1_2_1 || idea == TN_IDEA_1_2_2_1);

    g_assert_cmphex (settled[easier] & ~(is_part ? settled[idea] : 0), ==, 0);
  }

  /* A 1-1 or a 1-2 that is all inside a longer pattern goes by that pattern's name. */
  if (idea == TN_IDEA_1_1 || idea == TN_IDEA_1_2)
    g_assert_cmphex (settled[idea] & ~(settled[TN_IDEA_1_2_1] | settled[TN_IDEA_1_2_2_1]), !=, 0);
}
