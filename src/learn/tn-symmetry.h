/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* One of the eight ways to turn or mirror a board. It mirrors first, and then swaps rows with columns. */
typedef enum {
  TN_SYMMETRY_MIRROR_X = 1 << 0,
  TN_SYMMETRY_MIRROR_Y = 1 << 1,
  TN_SYMMETRY_TRANSPOSE = 1 << 2,
  TN_N_SYMMETRIES = 8,
} TnSymmetry;

/* Where a cell goes. The sides are from before. */
static inline int
tn_symmetry_move_cell (TnSymmetry symmetry, int width, int height, int cell)
{
  int x = symmetry & TN_SYMMETRY_MIRROR_X ? width - 1 - cell % width : cell % width;
  int y = symmetry & TN_SYMMETRY_MIRROR_Y ? height - 1 - cell / width : cell / width;

  return symmetry & TN_SYMMETRY_TRANSPOSE ? x * height + y : y * width + x;
}

/* Copies a board that has a byte for each cell. */
static inline void
tn_symmetry_move_cells (TnSymmetry symmetry, int width, int height, const void *from, void *to)
{
  for (int cell = 0; cell < width * height; cell++)
    ((char *) to)[tn_symmetry_move_cell (symmetry, width, height, cell)] = ((const char *) from)[cell];
}
