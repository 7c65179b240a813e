/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/tn-mines-setup.h"

/* What the player sees in a cell. 0 to 8 are open cells with that many mines around them. */
typedef enum {
  TN_FACE_EMPTY = 0,
  TN_FACE_EIGHT = 8,
  TN_FACE_COVERED,
  TN_FACE_FLAG,
  TN_FACE_QUESTION,
  TN_FACE_MINE,
  TN_FACE_FATAL_MINE,
  TN_FACE_WRONG_FLAG,
  TN_N_FACES,
} TnFace;

typedef enum {
  TN_MINES_READY,
  TN_MINES_PLAYING,
  TN_MINES_WON,
  TN_MINES_LOST,
} TnMinesState;

/* These values are stored. A mark on an open cell is a right click that changed nothing. */
typedef enum {
  TN_MINES_REVEAL,
  TN_MINES_LEFT_CHORD, /* A chord that counts as a left click. */
  TN_MINES_CHORD,
  TN_MINES_FLAG,
  TN_MINES_QUESTION,
  TN_MINES_UNMARK,
  TN_N_MINES_ACTIONS,
} TnMinesAction;

/* A cell whose face a move changed, and how many steps from the move's own cell the change reached it. */
typedef struct {
  int cell;
  int wave;
} TnCellChange;

/* The rules of Minesweeper. Read the fields freely, and change them only through the functions. */
typedef struct {
  TnMinesSetup setup;
  TnMinesState state;
  int n_open;
  int n_flags;
  guint8 *faces;    /* A TnFace for each cell. */
  guint8 *contents; /* The face that each cell would show if opened. NULL until the mines are laid. */
} TnMinefield;

TnMinefield *tn_minefield_new (const TnMinesSetup *setup);
void tn_minefield_free (TnMinefield *field);

/* Takes a byte for each cell, 1 for a mine. Marks may come before this; a reveal may not. */
void tn_minefield_lay (TnMinefield *field, const guint8 *mines);

/* Makes a move, and returns whether it changed anything. Unless it is NULL, `changes` gains a
 * TnCellChange for each cell, with those that the move opened first. */
gboolean tn_minefield_play (TnMinefield *field, TnMinesAction action, int cell, GArray *changes);

/* The mark that a right click on the cell asks for. */
TnMinesAction tn_minefield_get_next_mark (const TnMinefield *field, int cell, gboolean question_marks);

/* What a player sees in the cells that touch one. */
typedef struct {
  int n_open;
  int n_flags;
  int n_unflagged; /* Covered, with a question mark or with no mark. */
  int unflagged[8];
} TnSurroundings;

TnSurroundings tn_minefield_look_around (const TnMinefield *field, int cell);

/* Lists the neighbours that a loss has shown to be wrongly flagged, and returns how many there are. */
int tn_minefield_list_wrong_flags (const TnMinefield *field, int cell, int flags[8]);

static inline gboolean
tn_face_is_open (TnFace face)
{
  return face <= TN_FACE_EIGHT;
}

static inline gboolean
tn_face_can_be_revealed (TnFace face)
{
  return face == TN_FACE_COVERED || face == TN_FACE_QUESTION;
}

static inline gboolean
tn_minefield_is_over (const TnMinefield *field)
{
  return field->state == TN_MINES_WON || field->state == TN_MINES_LOST;
}

static inline int
tn_minefield_count_mines_left (const TnMinefield *field)
{
  return field->setup.n_mines - field->n_flags;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnMinefield, tn_minefield_free)
