/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "2048/tn-2048-grid.h"

#include <string.h>

#include "core/tn-random.h"

#define N_STARTING_TILES 2

static const char *const direction_names[TN_N_DIRECTIONS] = { "up", "down", "left", "right" };

static Tn2048Spawn
draw_spawn (const Tn2048Grid *grid, TnRandom *random)
{
  guint8 empty[TN_2048_MAX_CELLS] = { 0 };
  int n_empty = 0;
  Tn2048Spawn spawn;

  for (int cell = 0; cell < tn_2048_grid_count_cells (grid); cell++)
    if (grid->cells[cell] == 0)
      empty[n_empty++] = cell;

  spawn.exponent = tn_random_below (random, TN_2048_SPAWNS_PER_FOUR) == 0 ? 2 : 1;
  spawn.cell = empty[tn_random_below (random, n_empty)];
  return spawn;
}

Tn2048Grid
tn_2048_grid_new_game (int size, guint64 seed)
{
  Tn2048Grid grid = { .size = size };
  TnRandom random = tn_random_from_seed (seed);

  for (int i = 0; i < N_STARTING_TILES; i++) {
    Tn2048Spawn spawn = draw_spawn (&grid, &random);

    grid.cells[spawn.cell] = spawn.exponent;
  }

  return grid;
}

Tn2048Spawn
tn_2048_grid_pick_spawn (const Tn2048Grid *grid, guint64 seed, guint move)
{
  TnRandom random = tn_random_from_stream (seed, move);

  return draw_spawn (grid, &random);
}

/* Slides one row or column towards `edge`, the cell at its leading end. */
static gboolean
slide_line (Tn2048Grid *grid, int edge, int stride, Tn2048Slide *slide)
{
  Tn2048Path *unmerged = NULL;
  gboolean moved = FALSE;
  int free_cell = edge;

  for (int i = 0, from = edge; i < grid->size; i++, from += stride) {
    Tn2048Path *path;

    if (grid->cells[from] == 0)
      continue;

    path = &slide->paths[slide->n_paths++];
    *path = (Tn2048Path) { .from = from, .exponent = grid->cells[from] };
    grid->cells[from] = 0;

    if (unmerged != NULL && unmerged->exponent == path->exponent) {
      path->to = unmerged->to;
      path->merged = unmerged->merged = TRUE;
      slide->gained += tn_2048_tile_value (++grid->cells[path->to]);
      unmerged = NULL;
    } else {
      path->to = free_cell;
      grid->cells[path->to] = path->exponent;
      free_cell += stride;
      unmerged = path;
    }

    moved |= path->to != path->from;
  }

  return moved;
}

gboolean
tn_2048_grid_slide (Tn2048Grid *grid, TnDirection direction, Tn2048Slide *slide)
{
  gboolean vertical = direction == TN_DIRECTION_UP || direction == TN_DIRECTION_DOWN;
  gboolean from_far_end = direction == TN_DIRECTION_DOWN || direction == TN_DIRECTION_RIGHT;
  int along = vertical ? grid->size : 1;
  int across = vertical ? 1 : grid->size;
  int first_edge = from_far_end ? along * (grid->size - 1) : 0;
  gboolean moved = FALSE;

  slide->gained = 0;
  slide->n_paths = 0;
  for (int line = 0; line < grid->size; line++)
    moved |= slide_line (grid, first_edge + line * across, from_far_end ? -along : along, slide);

  return moved;
}

gboolean
tn_2048_grid_can_move (const Tn2048Grid *grid)
{
  int n_cells = tn_2048_grid_count_cells (grid);

  for (int cell = 0; cell < n_cells; cell++) {
    guint8 tile = grid->cells[cell];

    if (tile == 0 || ((cell + 1) % grid->size != 0 && grid->cells[cell + 1] == tile) ||
        (cell + grid->size < n_cells && grid->cells[cell + grid->size] == tile))
      return TRUE;
  }

  return FALSE;
}

gboolean
tn_2048_grid_equal (const Tn2048Grid *a, const Tn2048Grid *b)
{
  return a->size == b->size && memcmp (a->cells, b->cells, tn_2048_grid_count_cells (a)) == 0;
}

int
tn_2048_grid_get_top_exponent (const Tn2048Grid *grid)
{
  int top = 0;

  for (int cell = 0; cell < tn_2048_grid_count_cells (grid); cell++)
    top = MAX (top, grid->cells[cell]);

  return top;
}

int
tn_2048_grid_get_goal_exponent (const Tn2048Grid *grid)
{
  /* Nine cells can't hold the tiles that lead to 2048, so their goal is 512. */
  return grid->size == 3 ? 9 : 11;
}

const char *
tn_direction_to_string (TnDirection direction)
{
  g_return_val_if_fail (direction < TN_N_DIRECTIONS, NULL);

  return direction_names[direction];
}

gboolean
tn_direction_from_string (const char *name, TnDirection *direction)
{
  for (TnDirection candidate = TN_DIRECTION_UP; candidate < TN_N_DIRECTIONS; candidate++) {
    if (g_ascii_strcasecmp (name, direction_names[candidate]) == 0) {
      *direction = candidate;
      return TRUE;
    }
  }

  return FALSE;
}
