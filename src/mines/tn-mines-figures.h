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

/* 3BV/s. The time must be over 0. */
static inline double
tn_mines_get_speed (int bbbv_solved, gint64 time_ms)
{
  return bbbv_solved * 1000.0 / (double) time_ms;
}

static inline double
tn_mines_get_efficiency (int bbbv_solved, guint n_clicks)
{
  return (double) bbbv_solved / MAX (n_clicks, 1);
}
