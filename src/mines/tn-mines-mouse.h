/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/tn-minefield.h"

typedef enum {
  TN_BUTTON_LEFT,
  TN_BUTTON_RIGHT,
  TN_BUTTON_MIDDLE,
  TN_BUTTON_SHIFT_LEFT, /* A press that chords when the left button is released. */
} TnButton;

/* Turns presses and releases into moves. Zero it, then set the options. */
typedef struct {
  gboolean left_click_chords;
  gboolean question_marks;
  gboolean flag_mode; /* A left click or a tap marks, and a long press reveals. */

  /*< private >*/
  gboolean left_held;
  gboolean right_held;
  gboolean middle_held;
  gboolean shifted;
  gboolean spent; /* A chord was made, so the button still held has nothing left to do. */
  gboolean right_marked;
  int right_cell;
  int chorded_cell; /* By the middle button, since left went down. */
} TnMinesMouse;

typedef struct {
  TnMinesAction action;
  int cell; /* TN_NO_CELL when the event makes no move. */
} TnMinesClick;

/* `cell` is the one under the pointer, or TN_NO_CELL off the board. */
TnMinesClick tn_mines_mouse_press (TnMinesMouse *mouse, const TnMinefield *field, TnButton button, int cell);
TnMinesClick
tn_mines_mouse_release (TnMinesMouse *mouse, const TnMinefield *field, TnButton button, int cell);

/* Forgets every held button, with no move. */
void tn_mines_mouse_cancel (TnMinesMouse *mouse);

/* Lists the cells that look pushed in while the pointer is over `cell`, and returns their number. */
int
tn_mines_mouse_get_depressed (const TnMinesMouse *mouse, const TnMinefield *field, int cell, int cells[9]);

/* What a finger does to a cell. */
TnMinesAction tn_mines_mouse_get_touch_action (const TnMinesMouse *mouse,
                                               const TnMinefield *field,
                                               int cell,
                                               gboolean long_press);

/* What Enter or a chording left click does: a chord on an open cell, and a reveal elsewhere. */
TnMinesAction tn_minefield_get_primary_action (const TnMinefield *field, int cell);
