/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/tn-mines-setup.h"
#include "ui/widgets/tn-accessible-grid.h"

/* Where a minefield lies in its widget. A *cell* is numbered as the rules know it, and a *place* as it is
 * seen; they differ when a wide board is turned to fit a portrait window. */
typedef struct {
  int columns;
  int rows;
  gboolean turned;
  int cell_pixels;  /* In device pixels, so that cells stay sharp at any scale. */
  double cell_size; /* The same, in the widget's units. */
  double width;
  double height;
  double x; /* The top left corner of the board. */
  double y;
} TnMinesViewport;

typedef enum {
  TN_CELLS_FOR_MOUSE,
  TN_CELLS_FOR_FINGER,
  TN_CELLS_FOR_WATCHING,
} TnCellUse;

/* The size of cell that suits that much room, until the player zooms. */
double tn_mines_viewport_choose_cell_size (const TnMinesSetup *setup, int width, int height, TnCellUse use);
double tn_mines_viewport_clamp_cell_size (double cell_size);

/* Chooses the orientation, rounds the cells down to device pixels, and leaves the corner at 0, 0. */
TnMinesViewport
tn_mines_viewport_fit (const TnMinesSetup *setup, int width, int height, double scale, double cell_size);

int tn_mines_viewport_get_cell (const TnMinesViewport *viewport, TnPlace place);
TnPlace tn_mines_viewport_get_place (const TnMinesViewport *viewport, int cell);
graphene_rect_t tn_mines_viewport_get_bounds (const TnMinesViewport *viewport, TnPlace place);

/* The cell at a point, or TN_NO_CELL. The gaps between cells belong to the cells. */
int tn_mines_viewport_pick (const TnMinesViewport *viewport, double x, double y);
