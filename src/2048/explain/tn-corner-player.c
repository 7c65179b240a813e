/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "2048/explain/tn-corner-player.h"

#include <math.h>

/* Each cell along the snake counts for this share of the one before it. */
#define FADING 0.5

/* The tiles' values, weighted along a path that snakes through the rows from the top left. */
static double
weigh (const Tn2048Grid *grid)
{
  double weight = 1;
  double sum = 0;

  for (int row = 0; row < grid->size; row++) {
    for (int i = 0; i < grid->size; i++) {
      int column = row % 2 == 0 ? i : grid->size - 1 - i;

      sum += weight * (double) tn_2048_tile_value (grid->cells[row * grid->size + column]);
      weight *= FADING;
    }
  }

  return sum;
}

/* The worth of a slide and the best one after it, or 0 if it is illegal. */
static double
weigh_move (Tn2048Grid grid, TnDirection direction)
{
  double best = 0;
  Tn2048Slide slide;

  if (!tn_2048_grid_slide (&grid, direction, &slide))
    return 0;

  for (TnDirection next = TN_DIRECTION_UP; next < TN_N_DIRECTIONS; next++) {
    Tn2048Grid later = grid;

    tn_2048_grid_slide (&later, next, &slide);
    best = fmax (best, weigh (&later));
  }

  return weigh (&grid) + best;
}

TnDirection
tn_corner_player_choose (const Tn2048Grid *grid, TnCornerPlayer *player)
{
  gboolean slips =
      player->moves_per_slip > 0 && tn_random_below (&player->random, player->moves_per_slip) == 0;
  TnDirection choice = TN_DIRECTION_UP;
  double best = 0;

  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++) {
    double worth = weigh_move (*grid, direction);

    if (slips && worth > 0)
      worth = 1.0 + tn_random_below (&player->random, G_MAXINT);
    if (worth > best) {
      best = worth;
      choice = direction;
    }
  }

  return choice;
}
