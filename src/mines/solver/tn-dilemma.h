/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/solver/tn-mines-solver.h"

/* A position with no safe cell, cut down to what is still undecided. */
typedef struct {
  const TnMinesSetup *setup;
  const double *chances;
  GArray *clues; /* of TnClue */
  GArray *cells; /* of int: the undecided ones, with those that clues touch first. */
  guint n_frontier_cells;
  int n_mines; /* Among them. */
  TnLayoutCounter *counter;
  double log_count; /* Of the layouts that fit. */
} TnDilemma;

static inline gboolean
tn_dilemma_is_undecided (const TnDilemma *dilemma, int cell)
{
  return dilemma->chances[cell] > 0 && dilemma->chances[cell] < 1;
}

/* Each strategy gives TN_NO_CELL where it does not apply. */

/* A cell of a 50/50 that nothing can ever settle. Taking it now costs nothing, and may show something. */
int tn_dilemma_find_coin_toss (const TnDilemma *dilemma);

/* Adds to each cell the chance that it will end up in a 50/50 with a neighbour. */
void tn_dilemma_foresee_coin_tosses (const TnDilemma *dilemma, double *risks);

/* The guess that wins the most layouts, by a full search, when few are left. */
int tn_dilemma_search_endgame (const TnDilemma *dilemma);

/* The guess with the best chance of surviving the next one too, and of making progress. */
int tn_dilemma_look_ahead (const TnDilemma *dilemma);
