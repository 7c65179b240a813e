/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/solver/tn-mines-solver.h"

/* No outlook is judged better than this. */
#define TN_BEST_OUTLOOK 0.029

/* A position that a guess could lead to. */
typedef struct {
  const TnMinesSetup *setup;
  double *chances;
  GArray *clues; /* of TnClue */
  GArray *cells; /* of int: those that the next move might open. */
  int work;      /* In the layout counter's units. */
} TnOutlook;

/* What the position is expected to add to the logarithm of the chance of winning. It is mostly negative. */
double tn_outlook_judge (TnOutlook *self);

/* A clue of no mines over the neighbours of a cell whose chances are between 0 and 1. */
TnClue tn_list_undecided_neighbours (const TnMinesSetup *setup, const double *chances, int cell);
