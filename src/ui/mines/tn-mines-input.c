/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/mines/tn-mines-input.h"

#include "ui/mines/tn-mines-pointer.h"
#include "ui/mines/tn-mines-touch.h"
#include "ui/mines/tn-mines-zoom.h"
#include "ui/widgets/tn-shortcuts.h"

static void
page_action (GSimpleAction *action, GVariant *pages, gpointer board)
{
  int rows_in_view = (int) (gtk_widget_get_height (board) / tn_mines_board_get_viewport (board)->cell_size);

  tn_board_move_cursor (board, (TnPlace) { 0, g_variant_get_int32 (pages) * MAX (rows_in_view - 1, 1) });
}

/* A reveal chords on an open cell, and a mark that is already there is taken off. */
static void
play_action (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  const char *name = g_action_get_name (G_ACTION (action));
  const TnMinefield *field = tn_mines_board_get_field (board);
  int cell = tn_mines_viewport_get_cell (tn_mines_board_get_viewport (board), tn_board_get_cursor (board));
  TnMinesAction move = tn_minefield_get_primary_action (field, cell);

  if (g_str_equal (name, "flag"))
    move = field->faces[cell] == TN_FACE_FLAG ? TN_MINES_UNMARK : TN_MINES_FLAG;
  else if (g_str_equal (name, "question"))
    move = field->faces[cell] == TN_FACE_QUESTION ? TN_MINES_UNMARK : TN_MINES_QUESTION;
  else if (g_str_equal (name, "chord"))
    move = TN_MINES_CHORD;

  if (tn_board_move_cursor (board, (TnPlace) { 0, 0 }))
    tn_mines_board_play (board, move, cell, GDK_SOURCE_KEYBOARD);
}

void
tn_mines_input_attach (TnMinesBoard *board, TnMinesMouse *mouse, GtkWidget *page)
{
  static const GActionEntry entries[] = {
    { "reveal", play_action }, { "flag", play_action },      { "question", play_action },
    { "chord", play_action },  { "page", page_action, "i" },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), board);
  gtk_widget_insert_action_group (GTK_WIDGET (board), "minefield", G_ACTION_GROUP (actions));
  tn_shortcuts_add_view (page, GTK_WIDGET (board), TN_SCOPE_MINES);
  /* Scroll bars would mirror in right-to-left languages, and the board does not. */
  gtk_widget_set_direction (gtk_widget_get_parent (GTK_WIDGET (board)), GTK_TEXT_DIR_LTR);

  tn_mines_pointer_attach (board, mouse);
  tn_mines_touch_attach (board, mouse);
  tn_mines_zoom_attach (board);
}
