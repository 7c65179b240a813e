/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The files that hold a board and no moves: MBF, as bytes or in hexadecimal, .mine and bare rows. */

#include <glib/gi18n.h>
#include <string.h>

#include "core/tn-error.h"
#include "formats/mines/tn-mine-text.h"
#include "formats/mines/tn-mines-readers.h"
#include "formats/tn-text-checks.h"

#define MINE_HEADER TN_TEXT_LABEL "\\d++\\h*(?:x|×)\\h*\\d++\\h*(?:x|×)\\h*\\d++\\h*$"
#define HEX_START TN_TEXT_LABEL "(?:(?:0x)?[[:xdigit:]]{2}[\\s,]++){3}(?:0x)?[[:xdigit:]]{2}\\b"

/* Any line with a cell in it and no word, so that a first row with a typo is not skipped as a title. */
#define FIRST_ROW "(?!.*[a-z0-9]{3})[^*.\\r\\n]*+[*.]"

static gboolean
check_nothing_follows (gboolean has_more, GError **error)
{
  return !has_more || tn_fail (error, _ ("The file goes on after the end of the board"));
}

gboolean
tn_mbf_read_board (TnByteCursor *cursor, int origin, TnMouseDecoder *decoder, GError **error)
{
  int width, height, n_mines;

  tn_byte_cursor_mark (cursor);
  width = (int) tn_byte_cursor_read (cursor, 1);
  height = (int) tn_byte_cursor_read (cursor, 1);
  n_mines = (int) tn_byte_cursor_read (cursor, 2);
  if (!tn_mouse_decoder_set_board (decoder, width, height, n_mines, error))
    return FALSE;

  for (int i = 0; i < n_mines; i++) {
    int x;

    tn_byte_cursor_mark (cursor);
    x = (int) tn_byte_cursor_read (cursor, 1) - origin;
    if (!tn_mouse_decoder_add_mine (decoder, x, (int) tn_byte_cursor_read (cursor, 1) - origin, error))
      return FALSE;
  }

  return tn_mouse_decoder_lay (decoder, error);
}

gboolean
tn_mbf_read (TnByteCursor *cursor, TnMouseDecoder *decoder, GError **error)
{
  if (!tn_mbf_read_board (cursor, 0, decoder, error))
    return FALSE;

  tn_byte_cursor_mark (cursor);
  return check_nothing_follows (cursor->offset < cursor->size, error);
}

/* MBF has no signature, but little else reads as a board to its last byte. */
gboolean
tn_mbf_detect (TnByteCursor *cursor)
{
  g_auto (TnMouseDecoder) decoder = { 0 };

  return tn_mbf_read (cursor, &decoder, NULL);
}

/* Returns NULL unless the text is all pairs of hexadecimal digits. */
static GBytes *
parse_hex (const char *text)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();

  while (*(text += strspn (text, " \t\r\n,")) != '\0') {
    guint8 byte;

    text += text[0] == '0' && g_ascii_tolower (text[1]) == 'x' ? 2 : 0;
    if (!g_ascii_isxdigit (text[0]) || !g_ascii_isxdigit (text[1]) || g_ascii_isalnum (text[2]))
      return NULL;

    byte = g_ascii_xdigit_value (text[0]) << 4 | g_ascii_xdigit_value (text[1]);
    g_byte_array_append (bytes, &byte, 1);
    text += 2;
  }

  return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
}

gboolean
tn_mbf_hex_detect (const TnText *text)
{
  const char *start = tn_text_find (text, HEX_START);
  g_autoptr (GBytes) bytes = start != NULL ? parse_hex (start) : NULL;

  return bytes != NULL;
}

gboolean
tn_mbf_hex_read (TnText *text, TnMouseDecoder *decoder, guint *line, GError **error)
{
  g_autoptr (GBytes) bytes = tn_text_skip_to (text, HEX_START) ? parse_hex (tn_text_get_rest (text)) : NULL;
  TnByteCursor cursor;

  *line = tn_text_get_line_number (text) + 1;
  if (bytes == NULL)
    return tn_fail_expecting_line ("04 03 00 01 02 02", error);

  cursor = tn_byte_cursor_start (bytes);
  return (tn_mbf_read (&cursor, decoder, error) && !cursor.overrun) ||
         tn_byte_cursor_locate_error (&cursor, error);
}

gboolean
tn_mine_file_detect (const TnText *text)
{
  return tn_text_find (text, MINE_HEADER) != NULL;
}

static gboolean
lay_shown_mines (const TnMineText *board, TnMouseDecoder *decoder, GError **error)
{
  const TnMinesSetup *setup = &board->setup;
  int n_shown = 0;

  if (!tn_mouse_decoder_set_board (decoder, setup->width, setup->height, setup->n_mines, error))
    return FALSE;

  for (int cell = 0; cell < tn_mines_setup_count_cells (setup); cell++) {
    decoder->record->mines[cell] = board->faces[cell] == TN_FACE_FLAG || board->faces[cell] == TN_FACE_MINE;
    n_shown += decoder->record->mines[cell];
  }

  if (n_shown != setup->n_mines)
    return tn_fail (error,
                    /* Translators: a position is a game under way. Both numbers count mines. */
                    _ ("This is a position whose mines are unknown: their number is %'d, but it marks %'d"),
                    setup->n_mines, n_shown);

  return tn_mouse_decoder_lay (decoder, error);
}

static int
find_wrong_number (const TnMineText *board, const TnMinefield *field)
{
  for (int cell = 0; cell < tn_mines_setup_count_cells (&board->setup); cell++)
    if (tn_face_is_open (board->faces[cell]) && board->faces[cell] != field->contents[cell])
      return cell;

  return TN_NO_CELL;
}

gboolean
tn_mine_file_read (TnText *text, TnMouseDecoder *decoder, guint *line, GError **error)
{
  g_auto (TnMineText) board = { 0 };
  guint row_lines[TN_MINES_MAX_SIDE] = { 0 };
  guint header_line;
  const char *header;
  const char *row;
  int cell;

  tn_text_skip_to (text, MINE_HEADER);
  header = tn_text_next_line (text);
  header_line = tn_text_get_line_number (text);
  if (!tn_mine_text_read_line (&board, header != NULL ? header : "", error))
    return FALSE;

  for (int y = 0; board.n_rows_left > 0 && (row = tn_text_next_line (text)) != NULL; y++) {
    row_lines[y] = tn_text_get_line_number (text);
    if (!tn_mine_text_read_line (&board, row, error))
      return FALSE;
  }

  if (!tn_mine_text_check_end (&board, error) ||
      !check_nothing_follows (tn_text_next_line (text) != NULL, error))
    return FALSE;

  *line = header_line;
  if (!lay_shown_mines (&board, decoder, error))
    return FALSE;

  cell = find_wrong_number (&board, decoder->field);
  if (cell == TN_NO_CELL)
    return TRUE;

  *line = row_lines[cell / board.setup.width];
  return tn_fail (error, _ ("The number in column %d does not match the mines around it"),
                  cell % board.setup.width + 1);
}

/* A binary file can hold such a line by chance, but it also holds a NUL, which is read as U+FFFD. */
gboolean
tn_rows_detect (const TnText *text)
{
  return tn_text_find (text, "[. \\t,;]*+\\*[*. \\t,;]*+$") != NULL &&
         strstr (tn_text_get_rest (text), "\ufffd") == NULL;
}

gboolean
tn_rows_read (TnText *text, TnMouseDecoder *decoder, guint *line, GError **error)
{
  g_autoptr (GString) cells = g_string_new (NULL);
  int width = 0;
  int height = 0;

  tn_text_skip_to (text, FIRST_ROW);
  for (char *row; (row = tn_text_next_line (text)) != NULL; height++) {
    tn_text_remove_separators (row);
    if (height == 0)
      width = (int) strlen (row);
    if (!tn_check_row (row, ". *", width, error))
      return FALSE;

    g_string_append (cells, row);
  }

  if (!tn_mouse_decoder_set_board (decoder, width, height, 0, error))
    return FALSE;

  for (gsize cell = 0; cell < cells->len; cell++)
    decoder->record->mines[cell] = cells->str[cell] == '*';

  return tn_mouse_decoder_count_and_lay (decoder, error);
}
