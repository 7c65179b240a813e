/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/mines/tn-mine-text.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/tn-error.h"
#include "core/tn-text.h"
#include "formats/tn-text-checks.h"

static void
print_header (const TnMinesSetup *setup, GString *text)
{
  g_string_append_printf (text, "%dx%dx%d\n", setup->width, setup->height, setup->n_mines);
}

static void
print_cell (const TnMinesSetup *setup, int cell, int letter, GString *text)
{
  g_string_append_c (text, (char) letter);
  if ((cell + 1) % setup->width == 0)
    g_string_append_c (text, '\n');
}

void
tn_mine_text_print_board (const TnMinesSetup *setup, const guint8 *mines, GString *text)
{
  print_header (setup, text);
  for (int cell = 0; cell < tn_mines_setup_count_cells (setup); cell++)
    print_cell (setup, cell, mines[cell] ? 'M' : 'H', text);
}

void
tn_mine_text_print_position (const TnMinefield *field, GString *text)
{
  print_header (&field->setup, text);
  for (int cell = 0; cell < tn_mines_setup_count_cells (&field->setup); cell++) {
    TnFace face = field->faces[cell];
    int covered = face == TN_FACE_FLAG ? 'F' : 'H';

    print_cell (&field->setup, cell, tn_face_is_open (face) ? '0' + (int) face : covered, text);
  }
}

static GStrv
split_header (const char *line)
{
  g_autoptr (GString) plain = g_string_new (line);

  g_string_replace (plain, "×", "x", 2);
  return g_strsplit_set (plain->str, "xX", 4);
}

static gboolean
parse_header (const char *line, TnMinesSetup *setup)
{
  g_auto (GStrv) parts = split_header (line);
  guint64 numbers[3];

  if (g_strv_length (parts) != G_N_ELEMENTS (numbers))
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (!g_ascii_string_to_unsigned (g_strstrip (parts[i]), 10, 0, G_MAXINT, &numbers[i], NULL))
      return FALSE;

  *setup = (TnMinesSetup) { (int) numbers[0], (int) numbers[1], (int) numbers[2], TN_BOARD_CLASSIC };
  return TRUE;
}

static gboolean
read_header (TnMineText *self, const char *line, GError **error)
{
  TnMinesSetup setup;

  if (!parse_header (line, &setup))
    /* Translators: W and H are the width and the height. Keep each “x”. */
    return tn_fail (error, _ ("Expected a board’s size as WxHxMINES, such as 30x16x99"));
  if (!tn_mines_setup_check (&setup, error))
    return FALSE;

  self->setup = setup;
  self->faces = g_realloc (self->faces, tn_mines_setup_count_cells (&setup));
  self->n_rows_left = setup.height;
  return TRUE;
}

static guint8
get_face (char letter)
{
  if (letter >= '0' && letter <= '8')
    return letter - '0';
  if (letter == 'F' || letter == 'f')
    return TN_FACE_FLAG;

  return strchr ("Mm?", letter) != NULL ? TN_FACE_MINE : TN_FACE_COVERED;
}

static gboolean
read_row (TnMineText *self, const char *typed, GError **error)
{
  g_autofree char *line = g_strdup (typed);
  int cell = (self->setup.height - self->n_rows_left) * self->setup.width;
  int length = (int) g_utf8_strlen (line, -1);
  TnMinesSetup next;

  /* In a row of the right length, even a space is a cell. */
  if (length > self->setup.width)
    length = (int) g_utf8_strlen (tn_text_remove_separators (line), -1);

  if (length != self->setup.width && parse_header (line, &next))
    return tn_mine_text_check_end (self, error);
  if (!tn_check_row_length (length, self->setup.width, error))
    return FALSE;

  for (const char *letter = line; *letter != '\0'; letter = g_utf8_next_char (letter))
    self->faces[cell++] = get_face (*letter);

  self->n_rows_left--;
  return TRUE;
}

gboolean
tn_mine_text_read_line (TnMineText *self, const char *line, GError **error)
{
  return self->n_rows_left > 0 ? read_row (self, line, error) : read_header (self, line, error);
}

gboolean
tn_mine_text_check_end (const TnMineText *self, GError **error)
{
  return self->n_rows_left == 0 ||
         tn_fail_for_missing_row (self->setup.height - self->n_rows_left, self->setup.height, error);
}

void
tn_mine_text_clear (TnMineText *self)
{
  g_free (self->faces);
}
