/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/tn-minefield.h"

typedef struct {
  int n_openings;
  int bbbv;        /* 3BV: the fewest left clicks that clear the board without chords. */
  int bbbv_solved; /* How many of those clicks the open cells account for. */
} TnBoardFigures;

/* All zero until the mines are laid. */
TnBoardFigures tn_minefield_get_figures (const TnMinefield *field);

/* A cell in the largest opening, or else any safe cell. The mines must be laid. */
int tn_minefield_find_start (const TnMinefield *field);
