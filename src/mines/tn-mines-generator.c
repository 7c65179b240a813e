/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/tn-mines-generator.h"

/* How far from the first cell the board is kept free of mines. */
static int
get_safe_radius (const TnMinesSetup *setup, int start)
{
  int neighbours[8];
  int opening = 1 + tn_mines_setup_get_neighbours (setup, start, neighbours);

  return setup->kind != TN_BOARD_CLASSIC && setup->n_mines <= tn_mines_setup_count_cells (setup) - opening;
}

guint8 *
tn_mines_generate (const TnMinesSetup *setup, int start, TnRandom *random)
{
  int n_cells = tn_mines_setup_count_cells (setup);
  int safe_radius = get_safe_radius (setup, start);
  g_autofree int *candidates = g_new0 (int, n_cells);
  guint8 *mines = g_new0 (guint8, n_cells);
  int n_candidates = 0;

  for (int cell = 0; cell < n_cells; cell++)
    if (tn_mines_setup_get_distance (setup, cell, start) > safe_radius)
      candidates[n_candidates++] = cell;

  for (int i = 0; i < setup->n_mines; i++) {
    int drawn = tn_random_below (random, n_candidates);

    mines[candidates[drawn]] = 1;
    candidates[drawn] = candidates[--n_candidates];
  }

  return mines;
}
