/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/tn-2048-record.h"

/* How far ahead a dead end and a big merge are looked for, counting the move itself. */
#define TN_2048_DEAD_END_MOVES 5
#define TN_2048_MERGE_MOVES 3

/* What can be said of one move, with no judgement. Each is worked out by listing the tiles that can follow.
 * A fact that names "the largest tile" has no chance unless there is only one of that value. */
typedef enum {
  TN_FACT_DEATH,          /* The next tile leaves no move. */
  TN_FACT_DEAD_END,       /* The game soon ends, even if every move is chosen to prevent it. */
  TN_FACT_REACHES_CORNER, /* The largest tile is in no corner, and the slide puts it in one. */
  TN_FACT_LEAVES_CORNER,  /* The largest tile is in a corner, and the slide takes it out. */
  TN_FACT_CORNER_TAKEN,   /* The slide does that, and the next tile lands in the corner. */
  TN_FACT_FORCED,         /* The slide keeps the corner, and the next tile leaves only moves that don't. */
  TN_FACT_BIG_MERGE,      /* A tile at least as large as any on the board is soon sure to be made. */
  TN_FACT_SPLITS_CHAIN,   /* After the slide, a tile of 64 or more doesn't touch the next in size. */
  TN_FACT_OFF_EDGE,       /* After the slide, the largest tile is on no edge. */
  TN_FACT_LOCKS_ROW,      /* After the slide, the home row is full and falls away from the corner. */
  TN_N_FACTS,
} Tn2048FactKind;

typedef struct {
  gboolean is_legal;
  Tn2048Grid slid;
  Tn2048Slide slide;
  double chances[TN_N_FACTS];

  /* The details of the facts that have a chance. Tiles are exponents. */
  TnDirection forced_move; /* TN_N_DIRECTIONS if more than one move may be left. */
  int merged_tile;
  int moves_to_merge;
  int split_tiles[2]; /* The largest pair that is apart, the larger first. */
  gboolean opens_row; /* The home row has an empty cell. */
} Tn2048MoveFacts;

/* A tile to be made, such as a lesson asks for. */
typedef struct {
  int tile;    /* An exponent, or 0 for no goal. */
  int cell;    /* Where, or -1 for anywhere. */
  int n_moves; /* At most TN_2048_MERGE_MOVES. */
} Tn2048Goal;

typedef struct {
  Tn2048Grid grid;
  int top;          /* The largest exponent. */
  int top_cell;     /* Where it is, or -1 if there are several. */
  guint64 home_row; /* If it is in a corner: a bit for each cell of the heavier of its row and column. */
  Tn2048Goal goal;
  Tn2048MoveFacts moves[TN_N_DIRECTIONS];
} Tn2048Facts;

/* Takes under a millisecond on most boards. */
void tn_2048_find_facts (const Tn2048Grid *grid, Tn2048Facts *facts);

/* Leaves out dead ends and big merges, which take most of that time. */
void tn_2048_find_near_facts (const Tn2048Grid *grid, Tn2048Facts *facts);

/* Makes TN_FACT_BIG_MERGE say, of each move, whether this goal is sure to be reached after it. */
void tn_2048_facts_set_goal (Tn2048Facts *facts, Tn2048Goal goal);

/* Its name for scripts, such as "leaves-corner". */
const char *tn_2048_fact_to_string (Tn2048FactKind kind);

/* A bit for each cell of the first two neighbours that have these exponents, or 0. */
guint64 tn_2048_find_neighbours (const Tn2048Grid *grid, const int exponents[2]);

/* A few moves, each with its new tile. */
typedef struct {
  int n_moves;
  Tn2048Move moves[TN_2048_DEAD_END_MOVES];
} Tn2048Line;

/* A legal move, and the tiles and replies by which one of its facts comes true. */
Tn2048Line tn_2048_demonstrate (const Tn2048Facts *facts, TnDirection direction, Tn2048FactKind kind);

/* Whether the home row runs across the board. */
static inline gboolean
tn_2048_facts_home_is_row (const Tn2048Facts *facts)
{
  return (facts->home_row & facts->home_row >> 1) != 0;
}

static inline guint64
tn_2048_cell_bit (int cell)
{
  return G_GUINT64_CONSTANT (1) << cell;
}
