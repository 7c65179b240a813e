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

/* Each strategy gives TN_NO_CELL where it does not apply. */

/* A cell of a 50/50 that nothing can ever settle. Taking it now costs nothing, and may show something. */
int tn_dilemma_find_coin_toss (const TnDilemma *dilemma);

/* For each wanted cell of the board, the summed chances of the 50/50s that opening it would head off. The
 * caller frees them. */
double *tn_dilemma_foresee_coin_tosses (const TnDilemma *dilemma, const guint8 *is_wanted);

/* The guess that wins the most layouts, by a full search, when few are left. */
int tn_dilemma_search_endgame (const TnDilemma *dilemma);

/* The guess with the best blend of safety and outlook. It also says whether the 50/50s that the guess heads
 * off are enough to prefer it to the safest cell. */
int tn_dilemma_look_ahead (const TnDilemma *dilemma, gboolean *heads_off_coin_toss);
