/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/tn-minefield.h"

#include <string.h>

TnMinefield *
tn_minefield_new (const TnMinesSetup *setup)
{
  TnMinefield *field;

  g_return_val_if_fail (tn_mines_setup_check (setup, NULL), NULL);

  field = g_new0 (TnMinefield, 1);
  field->setup = *setup;
  field->faces = g_malloc (tn_mines_setup_count_cells (setup));
  memset (field->faces, TN_FACE_COVERED, tn_mines_setup_count_cells (setup));
  return field;
}

void
tn_minefield_free (TnMinefield *field)
{
  g_free (field->faces);
  g_free (field->contents);
  g_free (field);
}

void
tn_minefield_lay (TnMinefield *field, const guint8 *mines)
{
  int n_cells = tn_mines_setup_count_cells (&field->setup);

  g_return_if_fail (field->contents == NULL);

  field->contents = g_new0 (guint8, n_cells);
  for (int cell = 0; cell < n_cells; cell++) {
    int neighbours[8];
    int n_neighbours;

    if (!mines[cell])
      continue;

    field->contents[cell] = TN_FACE_MINE;
    n_neighbours = tn_mines_setup_get_neighbours (&field->setup, cell, neighbours);
    for (int i = 0; i < n_neighbours; i++)
      if (!mines[neighbours[i]])
        field->contents[neighbours[i]]++;
  }
}

static void
set_face (TnMinefield *field, int cell, TnFace face, int wave, GArray *changes)
{
  TnCellChange change = { cell, wave };

  field->faces[cell] = face;
  g_array_append_val (changes, change);
}

static void
open_cell (TnMinefield *field, int cell, int wave, GArray *changes)
{
  if (!tn_face_can_be_revealed (field->faces[cell]))
    return;

  if (field->contents[cell] == TN_FACE_MINE) {
    field->state = TN_MINES_LOST;
    set_face (field, cell, TN_FACE_FATAL_MINE, wave, changes);
    return;
  }

  if (field->state == TN_MINES_READY)
    field->state = TN_MINES_PLAYING;
  field->n_open++;
  set_face (field, cell, field->contents[cell], wave, changes);
}

static void
open_neighbours (TnMinefield *field, int cell, int wave, GArray *changes)
{
  int neighbours[8];
  int n_neighbours = tn_mines_setup_get_neighbours (&field->setup, cell, neighbours);

  for (int i = 0; i < n_neighbours; i++)
    open_cell (field, neighbours[i], wave, changes);
}

/* A breadth-first fill, whose queue is the list of changes itself. */
static void
flood (TnMinefield *field, guint first_change, GArray *changes)
{
  for (guint i = first_change; i < changes->len; i++) {
    TnCellChange change = g_array_index (changes, TnCellChange, i);

    if (field->faces[change.cell] == TN_FACE_EMPTY)
      open_neighbours (field, change.cell, change.wave + 1, changes);
  }
}

TnSurroundings
tn_minefield_look_around (const TnMinefield *field, int cell)
{
  int neighbours[8];
  int n_neighbours = tn_mines_setup_get_neighbours (&field->setup, cell, neighbours);
  TnSurroundings around = { 0 };

  for (int i = 0; i < n_neighbours; i++) {
    TnFace face = field->faces[neighbours[i]];

    around.n_open += tn_face_is_open (face);
    around.n_flags += face == TN_FACE_FLAG;
    if (tn_face_can_be_revealed (face))
      around.unflagged[around.n_unflagged++] = neighbours[i];
  }

  return around;
}

int
tn_minefield_list_wrong_flags (const TnMinefield *field, int cell, int flags[8])
{
  int n_neighbours = tn_mines_setup_get_neighbours (&field->setup, cell, flags);
  int n_flags = 0;

  for (int i = 0; i < n_neighbours; i++)
    if (field->faces[flags[i]] == TN_FACE_WRONG_FLAG)
      flags[n_flags++] = flags[i];

  return n_flags;
}

static gboolean
can_chord (const TnMinefield *field, int cell)
{
  return tn_face_is_open (field->faces[cell]) &&
         tn_minefield_look_around (field, cell).n_flags == field->faces[cell];
}

static void
mark (TnMinefield *field, int cell, TnFace face, int wave, GArray *changes)
{
  TnFace old_face = field->faces[cell];

  if (tn_face_is_open (old_face) || old_face == face)
    return;

  field->n_flags += (face == TN_FACE_FLAG) - (old_face == TN_FACE_FLAG);
  set_face (field, cell, face, wave, changes);
}

/* A win flags the remaining mines; a loss shows them, and the flags that were wrong. */
static void
show_mines (TnMinefield *field, int last_cell, GArray *changes)
{
  for (int cell = 0; cell < tn_mines_setup_count_cells (&field->setup); cell++) {
    gboolean is_mine = field->contents[cell] == TN_FACE_MINE;
    int wave = tn_mines_setup_get_distance (&field->setup, cell, last_cell);

    if (field->state == TN_MINES_WON)
      mark (field, cell, TN_FACE_FLAG, wave, changes);
    else if (is_mine && tn_face_can_be_revealed (field->faces[cell]))
      set_face (field, cell, TN_FACE_MINE, wave, changes);
    else if (!is_mine && field->faces[cell] == TN_FACE_FLAG)
      set_face (field, cell, TN_FACE_WRONG_FLAG, wave, changes);
  }
}

gboolean
tn_minefield_play (TnMinefield *field, TnMinesAction action, int cell, GArray *changes)
{
  g_autoptr (GArray) scratch = NULL;
  int n_cells = tn_mines_setup_count_cells (&field->setup);
  guint first_change;

  g_return_val_if_fail (cell >= 0 && cell < n_cells, FALSE);
  g_return_val_if_fail (field->contents || action != TN_MINES_REVEAL || field->faces[cell] == TN_FACE_FLAG,
                        FALSE);

  if (tn_minefield_is_over (field))
    return FALSE;

  if (changes == NULL) {
    scratch = g_array_new (FALSE, FALSE, sizeof (TnCellChange));
    changes = scratch;
  }
  first_change = changes->len;

  switch (action) {
  case TN_MINES_REVEAL:
    open_cell (field, cell, 0, changes);
    break;
  case TN_MINES_LEFT_CHORD:
  case TN_MINES_CHORD:
    if (can_chord (field, cell))
      open_neighbours (field, cell, 1, changes);
    break;
  case TN_MINES_FLAG:
    mark (field, cell, TN_FACE_FLAG, 0, changes);
    break;
  case TN_MINES_QUESTION:
    mark (field, cell, TN_FACE_QUESTION, 0, changes);
    break;
  case TN_MINES_UNMARK:
    mark (field, cell, TN_FACE_COVERED, 0, changes);
    break;
  default:
    g_return_val_if_reached (FALSE);
  }

  flood (field, first_change, changes);
  if (field->state == TN_MINES_PLAYING && field->n_open == n_cells - field->setup.n_mines)
    field->state = TN_MINES_WON;
  if (tn_minefield_is_over (field))
    show_mines (field, cell, changes);

  return changes->len > first_change;
}

TnMinesAction
tn_minefield_get_next_mark (const TnMinefield *field, int cell, gboolean question_marks)
{
  switch (field->faces[cell]) {
  case TN_FACE_FLAG:
    return question_marks ? TN_MINES_QUESTION : TN_MINES_UNMARK;
  case TN_FACE_QUESTION:
    return TN_MINES_UNMARK;
  default:
    return TN_MINES_FLAG;
  }
}
