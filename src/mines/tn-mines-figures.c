/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/tn-mines-figures.h"

/* Marks an opening, with the numbers on its border, and returns how many zeros it has. */
static int
trace_opening (const TnMinefield *field, int first, guint8 *in_opening, int *queue, gboolean *solved)
{
  int n_queued = 0;

  *solved = TRUE;
  queue[n_queued++] = first;
  in_opening[first] = TRUE;

  for (int next = 0; next < n_queued; next++) {
    int neighbours[8];
    int n_neighbours = tn_mines_setup_get_neighbours (&field->setup, queue[next], neighbours);

    *solved &= tn_face_is_open (field->faces[queue[next]]);
    for (int i = 0; i < n_neighbours; i++) {
      if (!in_opening[neighbours[i]] && field->contents[neighbours[i]] == TN_FACE_EMPTY)
        queue[n_queued++] = neighbours[i];
      in_opening[neighbours[i]] = TRUE;
    }
  }

  return n_queued;
}

TnBoardFigures
tn_minefield_get_figures (const TnMinefield *field)
{
  int n_cells = tn_mines_setup_count_cells (&field->setup);
  g_autofree guint8 *in_opening = g_new0 (guint8, n_cells);
  g_autofree int *queue = g_new (int, n_cells);
  TnBoardFigures figures = { 0 };

  if (field->contents == NULL)
    return figures;

  for (int cell = 0; cell < n_cells; cell++) {
    if (field->contents[cell] == TN_FACE_EMPTY && !in_opening[cell]) {
      gboolean solved;

      trace_opening (field, cell, in_opening, queue, &solved);
      figures.n_openings++;
      figures.bbbv_solved += solved;
    }
  }

  figures.bbbv = figures.n_openings;
  for (int cell = 0; cell < n_cells; cell++) {
    if (field->contents[cell] != TN_FACE_MINE && !in_opening[cell]) {
      figures.bbbv++;
      figures.bbbv_solved += tn_face_is_open (field->faces[cell]);
    }
  }

  return figures;
}

int
tn_minefield_number_units (const TnMinefield *field, int *units)
{
  int n_cells = tn_mines_setup_count_cells (&field->setup);
  g_autofree guint8 *in_opening = g_new0 (guint8, n_cells);
  g_autofree int *queue = g_new (int, n_cells);
  int n_units = 0;

  for (int cell = 0; cell < n_cells; cell++) {
    if (field->contents[cell] == TN_FACE_EMPTY && !in_opening[cell]) {
      gboolean solved;

      for (int i = trace_opening (field, cell, in_opening, queue, &solved); i > 0; i--)
        units[queue[i - 1]] = n_units;
      n_units++;
    }
  }

  for (int cell = 0; cell < n_cells; cell++)
    if (field->contents[cell] != TN_FACE_EMPTY)
      units[cell] = field->contents[cell] == TN_FACE_MINE || in_opening[cell] ? TN_NO_UNIT : n_units++;

  return n_units;
}

int
tn_minefield_find_start (const TnMinefield *field)
{
  int n_cells = tn_mines_setup_count_cells (&field->setup);
  g_autofree guint8 *in_opening = g_new0 (guint8, n_cells);
  g_autofree int *queue = g_new (int, n_cells);
  int start = TN_NO_CELL;
  int largest = -1;

  for (int cell = 0; cell < n_cells; cell++) {
    gboolean solved;
    int size = 0;

    if (field->contents[cell] == TN_FACE_EMPTY && !in_opening[cell])
      size = trace_opening (field, cell, in_opening, queue, &solved);
    if (field->contents[cell] != TN_FACE_MINE && size > largest) {
      largest = size;
      start = cell;
    }
  }

  return start;
}
