/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/solver/tn-layout-counter.h"

#define TN_NO_BOX (-1)

/* Cells that touch the same clues. Only the number of mines among them matters. */
typedef struct {
  int size;
  int n_clues;
  int clues[8];
  gboolean is_placed;
  double chance;
} TnBox;

/* The cells that clues touch, as boxes, in an order that keeps few clues half-filled at a time. */
typedef struct {
  GArray *boxes; /* of TnBox. Some are empty, and are left out of the order. */
  GArray *order; /* of int */
  int *box_of;   /* For each cell of the board. */
  int n_cells;

  /*< private >*/
  GArray *cells;
  GArray *links;
  GArray *queue;
} TnFrontier;

TnFrontier *tn_frontier_new (int n_board_cells);
void tn_frontier_free (TnFrontier *self);

/* No cell may be in more than eight clues. */
void tn_frontier_build (TnFrontier *self, const TnClue *clues, int n_clues);

static inline TnBox *
tn_frontier_get_box (const TnFrontier *self, int index)
{
  return &g_array_index (self->boxes, TnBox, index);
}
