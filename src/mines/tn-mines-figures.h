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

#define TN_NO_UNIT (-1)

/* Gives each cell the number of the 3BV that it must be open for: the empty cells of an opening share one,
 * and a number beside no opening has its own. Returns the 3BV. The mines must be laid. */
int tn_minefield_number_units (const TnMinefield *field, int *units);

/* A cell in the largest opening, or else any safe cell. The mines must be laid. */
int tn_minefield_find_start (const TnMinefield *field);

/* 3BV/s. The time must be over 0. */
static inline double
tn_mines_get_speed (int bbbv_solved, gint64 time_ms)
{
  return bbbv_solved * 1000.0 / (double) time_ms;
}

/* The time that the whole board would have taken at the same speed. Some 3BV must be solved. */
static inline gint64
tn_mines_estimate_time (const TnBoardFigures *figures, gint64 time_ms)
{
  return (gint64) ((double) time_ms * figures->bbbv / figures->bbbv_solved);
}

static inline double
tn_mines_get_efficiency (int bbbv_solved, guint n_clicks)
{
  return (double) bbbv_solved / MAX (n_clicks, 1);
}
