/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A game of at most 64 cells, as sets of bits. A drill may be one position in thousands, and this plays a
 * game and rules most of its positions out in less time than the solver takes over one. */

#pragma once

#include "core/tn-random.h"
#include "mines/solver/tn-mines-position.h"

#define TN_SMALL_GAME_MOST_CELLS 64

typedef struct {
  TnMinesSetup setup;
  guint64 around[TN_SMALL_GAME_MOST_CELLS];
  guint64 all;
  guint64 mines;
  guint64 open;
  guint64 flags;
} TnSmallGame;

void tn_small_game_init (TnSmallGame *self, const TnMinesSetup *setup);

/* Lays new mines, and makes the first click. */
void tn_small_game_restart (TnSmallGame *self, TnRandom *random);

/* Flags the mines of each number that touches no other covered cell. */
void tn_small_game_flag (TnSmallGame *self);

/* How many cells that flags, and how many those flags then show to be safe, together. */
int tn_small_game_count_plain_cells (const TnSmallGame *self);

/* Plays until single numbers prove nothing more, and returns whether that won. */
gboolean tn_small_game_play_singles (TnSmallGame *self);

/* Whether opening each cell that has no chance of a mine would win. */
gboolean tn_small_game_would_win (const TnSmallGame *self, const double *chances);

/* Opens a safe cell beside a number, as a harder step or a lucky guess would. FALSE if there is none. */
gboolean tn_small_game_open_any (TnSmallGame *self, TnRandom *random);

/* Whether two numbers together prove something. Those that stand side by side along a wall are told apart. */
typedef struct {
  gboolean has_any;
  gboolean has_1_1;
  gboolean has_1_2;
} TnPairs;

TnPairs tn_small_game_find_pairs (const TnSmallGame *self);

/* Whether numbers in a line need as many more mines as some digits say, as in "121". */
gboolean tn_small_game_has_row (const TnSmallGame *self, const char *digits);

/* Whether a number needs one mine in two cells that no safe cell can tell apart. */
gboolean tn_small_game_has_coin_toss (const TnSmallGame *self);

TnMinesPosition *tn_small_game_get_position (const TnSmallGame *self);

/* Fills in a byte for each cell, 1 for a mine. */
void tn_small_game_get_mines (const TnSmallGame *self, guint8 *mines);
