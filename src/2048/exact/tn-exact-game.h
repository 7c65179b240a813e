/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/tn-2048-grid.h"

/* A game that is small enough to solve: at most nine of its cells are free.
 *
 * With no locked rows, it is won by making the goal tile. Otherwise the top rows are taken never to move or
 * merge, and Down is not allowed. That game is won when the top right free cell holds half the goal, with its
 * equal to the left or below, and it is lost by making the goal before that. */
typedef struct {
  int size; /* From 2 to 4. */
  int n_locked_rows;
  int goal_exponent;
} TnExactGame;

gboolean tn_exact_game_is_won (const TnExactGame *game, const Tn2048Grid *grid);
