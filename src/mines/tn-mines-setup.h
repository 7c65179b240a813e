/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define TN_MINES_MIN_CUSTOM_SIDE 4
#define TN_MINES_MAX_SIDE 255
#define TN_NO_CELL (-1)

/* The values of both enums are stored. */
typedef enum {
  TN_DIFFICULTY_BEGINNER,
  TN_DIFFICULTY_INTERMEDIATE,
  TN_DIFFICULTY_EXPERT,
  TN_DIFFICULTY_CUSTOM,
} TnDifficulty;

typedef enum {
  TN_BOARD_CLASSIC,  /* The first cell is safe. */
  TN_BOARD_OPENING,  /* So are its neighbours, where the mines leave room. */
  TN_BOARD_NO_GUESS, /* An opening, from which logic alone finishes the board. */
  TN_N_BOARD_KINDS,
} TnBoardKind;

/* Cells are numbered in reading order: y * width + x. */
typedef struct {
  int width;
  int height;
  int n_mines;
  TnBoardKind kind;
} TnMinesSetup;

TnMinesSetup tn_mines_setup_for_difficulty (TnDifficulty difficulty, TnBoardKind kind);

/* The nearest board that a player may choose. */
TnMinesSetup tn_mines_setup_custom (int width, int height, int n_mines, TnBoardKind kind);

TnDifficulty tn_mines_setup_get_difficulty (const TnMinesSetup *setup);
gboolean tn_mines_setup_equal (const TnMinesSetup *a, const TnMinesSetup *b);

/* Whether the rules can play it. They allow more than a player may choose: sides from 1, and no mines. */
gboolean tn_mines_setup_check (const TnMinesSetup *setup, GError **error);

/* The name of a kind in settings, files and commands. */
const char *tn_board_kind_to_string (TnBoardKind kind);
gboolean tn_board_kind_from_string (const char *name, TnBoardKind *kind);

static inline int
tn_mines_setup_count_cells (const TnMinesSetup *setup)
{
  return setup->width * setup->height;
}

/* Lists a cell's neighbours in reading order, and returns how many it has. */
static inline int
tn_mines_setup_get_neighbours (const TnMinesSetup *setup, int cell, int neighbours[8])
{
  int x = cell % setup->width;
  int y = cell / setup->width;
  int n = 0;

  for (int row = MAX (y - 1, 0); row <= MIN (y + 1, setup->height - 1); row++)
    for (int column = MAX (x - 1, 0); column <= MIN (x + 1, setup->width - 1); column++)
      if (row != y || column != x)
        neighbours[n++] = row * setup->width + column;

  return n;
}

/* How many king's moves apart two cells are. */
static inline int
tn_mines_setup_get_distance (const TnMinesSetup *setup, int a, int b)
{
  int columns = ABS (a % setup->width - b % setup->width);
  int rows = ABS (a / setup->width - b / setup->width);

  return MAX (columns, rows);
}
