/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/mines/tn-mines-keys.h"

#include "mines/tn-mines-mouse.h"
#include "ui/widgets/tn-focus.h"
#include "ui/widgets/tn-shortcuts.h"

/* Further than any board goes. */
#define FAR 1000

static gboolean
move_cursor (TnMinesBoard *board, int columns, int rows)
{
  if (tn_is_menu_open (GTK_WIDGET (board)) || !gtk_widget_get_mapped (GTK_WIDGET (board)))
    return GDK_EVENT_PROPAGATE;

  tn_board_move_cursor (TN_BOARD (board), (TnPlace) { columns, rows });
  tn_mines_board_scroll_to_cursor (board);
  return GDK_EVENT_STOP;
}

static gboolean
step_cb (GtkWidget *widget, GVariant *arguments, gpointer board)
{
  int columns;
  int rows;

  g_variant_get (arguments, "(ii)", &columns, &rows);
  return move_cursor (board, columns, rows);
}

static gboolean
page_cb (GtkWidget *widget, GVariant *pages, gpointer board)
{
  int rows_in_view = (int) (gtk_widget_get_height (board) / tn_mines_board_get_viewport (board)->cell_size);

  return move_cursor (board, 0, g_variant_get_int32 (pages) * MAX (rows_in_view - 1, 1));
}

/* A reveal chords on an open cell, and a mark that is already there is taken off. */
static gboolean
play (gpointer board, TnMinesAction action)
{
  const TnMinefield *field = tn_mines_game_get_field (tn_mines_board_get_game (board));
  int cell = tn_mines_viewport_get_cell (tn_mines_board_get_viewport (board), tn_board_get_cursor (board));

  if (!move_cursor (board, 0, 0))
    return GDK_EVENT_PROPAGATE;

  if (action == TN_MINES_REVEAL)
    action = tn_minefield_get_primary_action (field, cell);
  else if (field->faces[cell] == (action == TN_MINES_FLAG ? TN_FACE_FLAG : TN_FACE_QUESTION) &&
           action != TN_MINES_CHORD)
    action = TN_MINES_UNMARK;

  tn_mines_board_play (board, action, cell, TRUE);
  return GDK_EVENT_STOP;
}

static gboolean
play_cb (GtkWidget *widget, GVariant *action, gpointer board)
{
  return play (board, g_variant_get_int32 (action));
}

static gboolean
run_command (TnMinesBoard *board, const char *command)
{
  return !tn_is_menu_open (GTK_WIDGET (board)) &&
         gtk_widget_activate_action (GTK_WIDGET (board), command, NULL);
}

/* These keys follow their letters, whatever the case. A layout in another script has them where QWERTY does.
 */
static gboolean
letter_pressed_cb (TnMinesBoard *board, guint keyval, guint keycode, GdkModifierType state)
{
  static const struct {
    guint letter;
    guint keycode;
    TnMinesAction action;
    const char *command;
  } keys[] = {
    { GDK_KEY_f, 41, TN_MINES_FLAG },          { GDK_KEY_q, 24, TN_MINES_QUESTION },
    { GDK_KEY_c, 54, TN_MINES_CHORD },         { GDK_KEY_p, 33, .command = "mines.pause" },
    { GDK_KEY_h, 43, .command = "help.hint" }, { GDK_KEY_o, 32, .command = "help.odds" },
  };
  GUnicodeScript script = g_unichar_get_script (gdk_keyval_to_unicode (keyval));
  gboolean by_place = script != G_UNICODE_SCRIPT_LATIN && script != G_UNICODE_SCRIPT_COMMON;

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
    return GDK_EVENT_PROPAGATE;

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (by_place ? keycode == keys[i].keycode : gdk_keyval_to_lower (keyval) == keys[i].letter)
      return keys[i].command != NULL ? run_command (board, keys[i].command) : play (board, keys[i].action);

  return GDK_EVENT_PROPAGATE;
}

void
tn_mines_keys_attach (TnMinesBoard *board, GtkWidget *page)
{
  static const struct {
    const char *keys;
    int columns;
    int rows;
  } steps[] = {
    { "Left|KP_Left", -1, 0 },       { "Right|KP_Right", 1, 0 },   { "Up|KP_Up", 0, -1 },
    { "Down|KP_Down", 0, 1 },        { "Home|KP_Home", -FAR, 0 },  { "End|KP_End", FAR, 0 },
    { "<Control>Home", -FAR, -FAR }, { "<Control>End", FAR, FAR },
  };

  /* Ahead of the scrolled window, which has its own use for these keys. */
  GtkShortcutController *anywhere = tn_shortcuts_attach (page, GTK_PHASE_CAPTURE);
  GtkEventController *letters = gtk_event_controller_key_new ();
  GtkShortcutController *on_board = tn_shortcuts_attach (GTK_WIDGET (board), GTK_PHASE_BUBBLE);

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    tn_shortcuts_add (anywhere, steps[i].keys, step_cb,
                      g_variant_new ("(ii)", steps[i].columns, steps[i].rows), board);
  tn_shortcuts_add (anywhere, "Page_Up|KP_Page_Up", page_cb, g_variant_new_int32 (-1), board);
  tn_shortcuts_add (anywhere, "Page_Down|KP_Page_Down", page_cb, g_variant_new_int32 (1), board);
  tn_shortcuts_add (anywhere, "<Shift>space|<Shift>Return|<Shift>KP_Enter", play_cb,
                    g_variant_new_int32 (TN_MINES_FLAG), board);
  tn_shortcuts_add (anywhere, "question", play_cb, g_variant_new_int32 (TN_MINES_QUESTION), board);
  g_signal_connect_swapped (letters, "key-pressed", G_CALLBACK (letter_pressed_cb), board);

  /* Elsewhere these keys press the focused button. */
  tn_shortcuts_add (on_board, "Return|KP_Enter|ISO_Enter|space|KP_Space", play_cb,
                    g_variant_new_int32 (TN_MINES_REVEAL), board);

  gtk_event_controller_set_propagation_phase (letters, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (page, letters);
}
