/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "2048/explain/tn-2048-home.h"

/* After this many positions with the largest tile in another corner, that is the home. */
#define MOST_WEIGHT 8

void
tn_2048_home_follow (Tn2048Home *home, const Tn2048Grid *grid)
{
  int last = tn_2048_grid_count_cells (grid) - 1;
  const int corners[] = { 0, grid->size - 1, last - (grid->size - 1), last };
  int top = tn_2048_grid_get_top_exponent (grid);

  if (home->cell != TN_2048_NO_HOME && grid->cells[home->cell] == top) {
    home->weight = MIN (home->weight + 1, MOST_WEIGHT);
    return;
  }

  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++) {
    if (grid->cells[corners[i]] == top) {
      *home =
          home->weight > 1 ? (Tn2048Home) { home->cell, home->weight - 1 } : (Tn2048Home) { corners[i], 1 };
      return;
    }
  }
}

Tn2048Home
tn_2048_home_from_record (const Tn2048Record *record)
{
  Tn2048Position position = record->start;
  Tn2048Home home = TN_2048_HOME_INIT;

  tn_2048_home_follow (&home, &position.grid);
  for (guint move = 0; move < record->n_played; move++) {
    tn_2048_record_play (record, move, move + 1, &position);
    tn_2048_home_follow (&home, &position.grid);
  }

  return home;
}
