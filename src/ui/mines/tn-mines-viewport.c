/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/mines/tn-mines-viewport.h"

#include <math.h>

/* A board is shown whole down to the size of the classic game's cells. Below that it scrolls. */
#define SMALLEST_FITTED_CELL 16
#define LARGEST_FITTED_CELL 160
#define SMALLEST_SCROLLING_CELL 22
#define LARGEST_SCROLLING_CELL 28
#define SMALLEST_ZOOMED_CELL 12
#define LARGEST_ZOOMED_CELL 160

static gboolean
should_turn (const TnMinesSetup *setup, int width, int height)
{
  return setup->width > setup->height && height > width;
}

/* The sizes of cell at which the board would just fill the room's width, and its height. */
static void
get_filling_sizes (const TnMinesSetup *setup, int width, int height, double *across, double *down)
{
  gboolean turned = should_turn (setup, width, height);

  *across = (double) width / (turned ? setup->height : setup->width);
  *down = (double) height / (turned ? setup->width : setup->height);
}

static double
get_unzoomed_size (const TnMinesSetup *setup, int width, int height)
{
  double across;
  double down;
  double roomier;

  get_filling_sizes (setup, width, height, &across, &down);
  roomier = MAX (across, down);

  if (MIN (across, down) >= SMALLEST_FITTED_CELL)
    return fmin (MIN (across, down), LARGEST_FITTED_CELL);

  /* Scrolling along one axis is easier than along two. */
  return roomier >= SMALLEST_FITTED_CELL ? MIN (roomier, LARGEST_SCROLLING_CELL) : SMALLEST_SCROLLING_CELL;
}

double
tn_mines_viewport_clamp_zoom (const TnMinesSetup *setup, int width, int height, double zoom)
{
  double size = get_unzoomed_size (setup, width, height);

  return CLAMP (zoom, SMALLEST_ZOOMED_CELL / size, LARGEST_ZOOMED_CELL / size);
}

double
tn_mines_viewport_get_whole_zoom (const TnMinesSetup *setup, int width, int height)
{
  double across;
  double down;
  double size;

  get_filling_sizes (setup, width, height, &across, &down);
  size = fmin (across, down);

  return size >= SMALLEST_ZOOMED_CELL ? fmin (size / get_unzoomed_size (setup, width, height), 1) : 1;
}

TnMinesViewport
tn_mines_viewport_fit (const TnMinesSetup *setup, int width, int height, double scale, double zoom)
{
  TnMinesViewport viewport = { .turned = should_turn (setup, width, height) };
  double size =
      get_unzoomed_size (setup, width, height) * tn_mines_viewport_clamp_zoom (setup, width, height, zoom);

  viewport.columns = viewport.turned ? setup->height : setup->width;
  viewport.rows = viewport.turned ? setup->width : setup->height;
  viewport.cell_pixels = (int) floor (size * scale + 1e-6);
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
