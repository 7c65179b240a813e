/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/tn-2048-grid.h"

/* Picks a move on a board that has one. */
typedef TnDirection (*TnTestChooser) (const Tn2048Grid *grid, gpointer data);

/* The move that scores most at once; of equals, the first of up, left, right and down, which keeps to a
 * corner. */
TnDirection tn_test_choose_greedily (const Tn2048Grid *grid, gpointer unused);
TnDirection tn_test_choose_quickly (const Tn2048Grid *grid, gpointer advisor);

/* Plays on to the end or the cap, checking that each move is legal. Returns the points scored. */
gint64
tn_test_play_2048 (Tn2048Grid *grid, guint64 seed, int most_moves, TnTestChooser choose, gpointer data);
