/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define TN_2048_MIN_SIZE 3
#define TN_2048_MAX_SIZE 8
#define TN_2048_MAX_CELLS (TN_2048_MAX_SIZE * TN_2048_MAX_SIZE)

#define TN_2048_SPAWNS_PER_FOUR 10

/* The largest tile taken as input. No game gets this far, and a full board of them scores in 64 bits. */
#define TN_2048_MAX_EXPONENT 56

/* These values are stored. */
typedef enum {
  TN_DIRECTION_UP,
  TN_DIRECTION_DOWN,
  TN_DIRECTION_LEFT,
  TN_DIRECTION_RIGHT,
  TN_N_DIRECTIONS,
} TnDirection;

/* Cells are in reading order. Each holds its tile's exponent (3 for an 8), or 0 when empty. */
typedef struct {
  guint8 size;
  guint8 cells[TN_2048_MAX_CELLS];
} Tn2048Grid;

/* Where one tile went. Both halves of a merge have `merged` set, and the exponent they had before it. */
typedef struct {
  guint8 from;
  guint8 to;
  guint8 exponent;
  guint8 merged;
} Tn2048Path;

typedef struct {
  gint64 gained;
  int n_paths;
  Tn2048Path paths[TN_2048_MAX_CELLS]; /* One for every tile, even those that stayed. */
} Tn2048Slide;

typedef struct {
  guint8 cell;
  guint8 exponent;
} Tn2048Spawn;

/* The two tiles that a game with this seed starts with. */
Tn2048Grid tn_2048_grid_new_game (int size, guint64 seed);

/* Slides and merges, with no spawn. Returns whether anything changed. */
gboolean tn_2048_grid_slide (Tn2048Grid *grid, TnDirection direction, Tn2048Slide *slide);

/* The tile that follows move number `move`, counted from 0. The grid must have an empty cell. */
Tn2048Spawn tn_2048_grid_pick_spawn (const Tn2048Grid *grid, guint64 seed, guint move);

gboolean tn_2048_grid_can_move (const Tn2048Grid *grid);
gboolean tn_2048_grid_equal (const Tn2048Grid *a, const Tn2048Grid *b);
int tn_2048_grid_get_top_exponent (const Tn2048Grid *grid);
int tn_2048_grid_get_goal_exponent (const Tn2048Grid *grid);

/* The name of a direction in files and commands. */
const char *tn_direction_to_string (TnDirection direction);
gboolean tn_direction_from_string (const char *name, TnDirection *direction);

static inline int
tn_2048_grid_count_cells (const Tn2048Grid *grid)
{
  return grid->size * grid->size;
}

static inline gint64
tn_2048_tile_value (int exponent)
{
  return exponent > 0 ? (gint64) 1 << exponent : 0;
}

/* Returns FALSE if the value is neither 0 nor a tile's. */
static inline gboolean
tn_2048_find_exponent (guint64 value, guint8 *exponent)
{
  *exponent = 0;
  while (*exponent < TN_2048_MAX_EXPONENT && (guint64) tn_2048_tile_value (*exponent) < value)
    ++*exponent;

  return (guint64) tn_2048_tile_value (*exponent) == value;
}

static inline double
tn_2048_get_spawn_chance (int exponent)
{
  return (exponent == 1 ? TN_2048_SPAWNS_PER_FOUR - 1.0 : 1.0) / TN_2048_SPAWNS_PER_FOUR;
}
