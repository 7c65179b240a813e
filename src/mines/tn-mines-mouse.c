/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The buttons behave as they do in the programs that speed players use, so that clicks count the same:
 *
 * - Right marks a covered cell as it goes down, unless left is held. Left acts as it comes up.
 * - With both held, the first to come up chords, and the second does nothing.
 * - Middle chords as it comes up, and the other two go on working while it is held.
 * - If left stays down through that chord, its own chord on the same cell can change nothing, and is no
 * click.
 * - A right click that marked nothing and joined no chord is still a click.
 * - Nothing happens off the board.
 */

#include "mines/tn-mines-mouse.h"

static const TnMinesClick no_click = { .cell = TN_NO_CELL };

TnMinesAction
tn_minefield_get_primary_action (const TnMinefield *field, int cell)
{
  return tn_face_is_open (field->faces[cell]) ? TN_MINES_LEFT_CHORD : TN_MINES_REVEAL;
}

TnMinesAction
tn_mines_mouse_get_touch_action (const TnMinesMouse *mouse,
                                 const TnMinefield *field,
                                 int cell,
                                 gboolean long_press)
{
  if (!tn_face_is_open (field->faces[cell]) && !long_press != !mouse->flag_mode)
    return tn_minefield_get_next_mark (field, cell, mouse->question_marks);

  return tn_minefield_get_primary_action (field, cell);
}

static TnMinesAction
get_left_action (const TnMinesMouse *mouse, const TnMinefield *field, int cell)
{
  if (cell == TN_NO_CELL || (tn_face_is_open (field->faces[cell]) && !mouse->left_click_chords))
    return TN_MINES_REVEAL;

  return tn_mines_mouse_get_touch_action (mouse, field, cell, FALSE);
}

void
tn_mines_mouse_cancel (TnMinesMouse *mouse)
{
  mouse->left_held = mouse->right_held = mouse->middle_held = FALSE;
}

TnMinesClick
tn_mines_mouse_press (TnMinesMouse *mouse, const TnMinefield *field, TnButton button, int cell)
{
  mouse->spent &= button == TN_BUTTON_MIDDLE;

  switch (button) {
  case TN_BUTTON_MIDDLE:
    mouse->middle_held = TRUE;
    return no_click;

  case TN_BUTTON_RIGHT:
    mouse->right_held = TRUE;
    mouse->right_cell = cell;
    mouse->right_marked = !mouse->left_held && cell != TN_NO_CELL && !tn_face_is_open (field->faces[cell]);
    if (!mouse->right_marked)
      return no_click;
    return (TnMinesClick) { tn_minefield_get_next_mark (field, cell, mouse->question_marks), cell };

  default:
    mouse->left_held = TRUE;
    mouse->chorded_cell = TN_NO_CELL;
    mouse->shifted = button == TN_BUTTON_SHIFT_LEFT;
    return no_click;
  }
}

TnMinesClick
tn_mines_mouse_release (TnMinesMouse *mouse, const TnMinefield *field, TnButton button, int cell)
{
  gboolean is_right = button == TN_BUTTON_RIGHT;
  gboolean *held = is_right ? &mouse->right_held : &mouse->left_held;
  gboolean both_held = mouse->left_held && mouse->right_held;

  if (button == TN_BUTTON_MIDDLE)
    held = &mouse->middle_held;
  if (!*held)
    return no_click;
  *held = FALSE;

  if (button == TN_BUTTON_MIDDLE) {
    mouse->chorded_cell = mouse->left_held ? cell : TN_NO_CELL;
    return (TnMinesClick) { TN_MINES_CHORD, cell };
  }
  if (mouse->spent)
    return no_click;

  if (both_held || (!is_right && mouse->shifted)) {
    mouse->spent = TRUE;
    return (TnMinesClick) { TN_MINES_CHORD, cell != mouse->chorded_cell ? cell : TN_NO_CELL };
  }

  if (!is_right)
    return (TnMinesClick) { get_left_action (mouse, field, cell), cell };

  /* The press was on an open cell, where a flag changes nothing. */
  return mouse->right_marked ? no_click : (TnMinesClick) { TN_MINES_FLAG, mouse->right_cell };
}

int
tn_mines_mouse_get_depressed (const TnMinesMouse *mouse, const TnMinefield *field, int cell, int cells[9])
{
  int candidates[9] = { cell };
  int n_candidates = 1;
  int n_cells = 0;

  if (cell == TN_NO_CELL || tn_minefield_is_over (field) ||
      !(mouse->middle_held || (mouse->left_held && !mouse->spent)))
    return 0;

  if (mouse->middle_held || mouse->right_held || mouse->shifted ||
      get_left_action (mouse, field, cell) == TN_MINES_LEFT_CHORD)
    n_candidates += tn_mines_setup_get_neighbours (&field->setup, cell, candidates + 1);

  for (int i = 0; i < n_candidates; i++)
    if (tn_face_can_be_revealed (field->faces[candidates[i]]))
      cells[n_cells++] = candidates[i];

  return n_cells;
}
