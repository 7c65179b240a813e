/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/tn-test-mines.h"

#include <string.h>

TnMinesRecord *
tn_test_mines_record (const char *layout)
{
  TnMinesSetup setup = { .width = (int) strcspn (layout, " "), .height = 1 };
  guint8 *mines = g_new0 (guint8, strlen (layout));
  TnMinesRecord *record;
  int n_cells = 0;

  for (const char *symbol = layout; *symbol != '\0'; symbol++) {
    setup.height += *symbol == ' ';
    setup.n_mines += *symbol == '*';
    if (*symbol != ' ')
      mines[n_cells++] = *symbol == '*';
  }

  record = tn_mines_record_new (&setup, 0);
  record->mines = mines;
  g_assert_cmpint (n_cells, ==, tn_mines_setup_count_cells (&setup));
  return record;
}

TnMinefield *
tn_test_minefield (const char *layout)
{
  g_autoptr (TnMinesRecord) record = tn_test_mines_record (layout);

  return tn_mines_record_replay (record, NULL);
}

TnMinesGame *
tn_test_mines_game (const char *layout)
{
  return tn_mines_game_new_from_record (tn_test_mines_record (layout), NULL);
}

void
tn_test_assert_faces (const TnMinefield *field, const char *picture)
{
  static const char symbols[TN_N_FACES + 1] = "012345678#F?*!X";
  g_autoptr (GString) faces = g_string_new (NULL);

  for (int cell = 0; cell < tn_mines_setup_count_cells (&field->setup); cell++) {
    if (cell > 0 && cell % field->setup.width == 0)
      g_string_append_c (faces, ' ');
    g_string_append_c (faces, symbols[field->faces[cell]]);
  }

  g_assert_cmpstr (faces->str, ==, picture);
}

void
tn_test_add_move (TnMinesRecord *record, gint64 time_ms, TnMinesAction action, int cell)
{
  TnMinesMove move = { .time_ms = time_ms, .cell = cell, .action = action };

  g_array_append_val (record->moves, move);
}

void
tn_test_win (TnMinesGame *game)
{
  const TnMinefield *field = tn_mines_game_get_field (game);

  for (int cell = 0; cell < tn_mines_setup_count_cells (&field->setup); cell++)
    if (field->contents == NULL || field->contents[cell] != TN_FACE_MINE)
      tn_mines_game_play (game, TN_MINES_REVEAL, cell);

  g_assert_cmpint (field->state, ==, TN_MINES_WON);
}
