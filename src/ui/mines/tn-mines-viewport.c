/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/mines/tn-mines-viewport.h"

#include <math.h>

#define SMALLEST_CELL 12
#define LARGEST_CELL 160

/* A board is shown whole until its cells would be too small for their use. For a mouse, that is the size of
 * the classic game's cells. Then it scrolls, with cells that are comfortable. */
static const struct {
  double smallest_whole;
  double smallest_scrolling; /* When it scrolls both ways. */
  double largest_scrolling;
} limits[] = {
  [TN_CELLS_FOR_MOUSE] = { 16, 22, 28 },
  [TN_CELLS_FOR_FINGER] = { 28, 36, 44 },
  [TN_CELLS_FOR_WATCHING] = { SMALLEST_CELL, 22, 28 },
};

static gboolean
should_turn (const TnMinesSetup *setup, int width, int height)
{
  return setup->width > setup->height && height > width;
}

double
tn_mines_viewport_choose_cell_size (const TnMinesSetup *setup, int width, int height, TnCellUse use)
{
  gboolean turned = should_turn (setup, width, height);
  double across = (double) width / (turned ? setup->height : setup->width);
  double down = (double) height / (turned ? setup->width : setup->height);

  if (fmin (across, down) >= limits[use].smallest_whole)
    return fmin (fmin (across, down), LARGEST_CELL);

  /* Scrolling along one axis is easier than along two. */
  if (fmax (across, down) >= limits[use].smallest_whole)
    return fmin (fmax (across, down), limits[use].largest_scrolling);

  return limits[use].smallest_scrolling;
}

double
tn_mines_viewport_clamp_cell_size (double cell_size)
{
  return CLAMP (cell_size, SMALLEST_CELL, LARGEST_CELL);
}

TnMinesViewport
tn_mines_viewport_fit (const TnMinesSetup *setup, int width, int height, double scale, double cell_size)
{
  TnMinesViewport viewport = { .turned = should_turn (setup, width, height) };

  viewport.columns = viewport.turned ? setup->height : setup->width;
  viewport.rows = viewport.turned ? setup->width : setup->height;
  viewport.cell_pixels = (int) floor (tn_mines_viewport_clamp_cell_size (cell_size) * scale + 1e-6);
  viewport.cell_size = viewport.cell_pixels / scale;
  viewport.width = viewport.columns * viewport.cell_pixels / scale;
  viewport.height = viewport.rows * viewport.cell_pixels / scale;
  return viewport;
}

/* A turned board has made a quarter turn clockwise. */
int
tn_mines_viewport_get_cell (const TnMinesViewport *viewport, TnPlace place)
{
  if (viewport->turned)
    return (viewport->columns - 1 - place.column) * viewport->rows + place.row;

  return place.row * viewport->columns + place.column;
}

TnPlace
tn_mines_viewport_get_place (const TnMinesViewport *viewport, int cell)
{
  if (viewport->turned)
    return (TnPlace) { viewport->columns - 1 - cell / viewport->rows, cell % viewport->rows };

  return (TnPlace) { cell % viewport->columns, cell / viewport->columns };
}

graphene_rect_t
tn_mines_viewport_get_bounds (const TnMinesViewport *viewport, TnPlace place)
{
  double size = viewport->cell_size;

  return GRAPHENE_RECT_INIT ((float) (viewport->x + place.column * size),
                             (float) (viewport->y + place.row * size), (float) size, (float) size);
}

int
tn_mines_viewport_pick (const TnMinesViewport *viewport, double x, double y)
{
  double column = floor ((x - viewport->x) / viewport->cell_size);
  double row = floor ((y - viewport->y) / viewport->cell_size);

  if (column < 0 || column >= viewport->columns || row < 0 || row >= viewport->rows)
    return TN_NO_CELL;

  return tn_mines_viewport_get_cell (viewport, (TnPlace) { (int) column, (int) row });
}
