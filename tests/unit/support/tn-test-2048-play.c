/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/tn-test-2048-play.h"

#include "2048/advisor/tn-2048-advisor.h"

TnDirection
tn_test_choose_greedily (const Tn2048Grid *grid, gpointer unused)
{
  static const TnDirection order[] = { TN_DIRECTION_UP, TN_DIRECTION_LEFT, TN_DIRECTION_RIGHT,
                                       TN_DIRECTION_DOWN };
  TnDirection best = TN_N_DIRECTIONS;
  gint64 most_gained = -1;

  for (gsize i = 0; i < G_N_ELEMENTS (order); i++) {
    Tn2048Grid slid = *grid;
    Tn2048Slide slide;

    if (tn_2048_grid_slide (&slid, order[i], &slide) && slide.gained > most_gained) {
      best = order[i];
      most_gained = slide.gained;
    }
  }

  return best;
}

TnDirection
tn_test_choose_quickly (const Tn2048Grid *grid, gpointer advisor)
{
  Tn2048Advice advice;

  g_assert_true (tn_2048_advise (advisor, grid, TN_EFFORT_QUICK, NULL, &advice));
  return advice.best;
}

gint64
tn_test_play_2048 (Tn2048Grid *grid, guint64 seed, int most_moves, TnTestChooser choose, gpointer data)
{
  gint64 score = 0;

  for (int move = 0; move < most_moves && tn_2048_grid_can_move (grid); move++) {
    TnDirection direction = choose (grid, data);
    Tn2048Slide slide;
    Tn2048Spawn spawn;

    g_assert_cmpint (direction, <, TN_N_DIRECTIONS);
    g_assert_true (tn_2048_grid_slide (grid, direction, &slide));
    spawn = tn_2048_grid_pick_spawn (grid, seed, move);
    grid->cells[spawn.cell] = spawn.exponent;
    score += slide.gained;
  }

  return score;
}
