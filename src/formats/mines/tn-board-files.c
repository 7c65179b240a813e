/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The files that hold a board and no moves: MBF, .mine and a game ID of Simon Tatham's. */

#include <glib/gi18n.h>

#include "core/tn-error.h"
#include "formats/mines/tn-mine-text.h"
#include "formats/mines/tn-mines-readers.h"
#include "formats/mines/tn-tatham-id.h"

static gboolean
check_nothing_follows (gboolean has_more, GError **error)
{
  return !has_more || tn_fail (error, _ ("The file goes on after the end of the board"));
}

static gboolean
first_line_matches (TnText *text, const char *pattern)
{
  const char *line = tn_text_next_line (text);

  return line != NULL && g_regex_match_simple (pattern, line, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

gboolean
tn_mbf_read_board (TnByteCursor *cursor, TnMouseDecoder *decoder, GError **error)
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
    x = (int) tn_byte_cursor_read (cursor, 1);
    if (!tn_mouse_decoder_add_mine (decoder, x, (int) tn_byte_cursor_read (cursor, 1), error))
      return FALSE;
  }

  return tn_mouse_decoder_lay (decoder, error);
}

gboolean
tn_mbf_read (TnByteCursor *cursor, TnMouseDecoder *decoder, GError **error)
{
  if (!tn_mbf_read_board (cursor, decoder, error))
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

gboolean
tn_mine_file_detect (TnText *text)
{
  return first_line_matches (text, "^[0-9]+\\s*x\\s*[0-9]+\\s*x\\s*[0-9]+$");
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
  const char *header = tn_text_next_line (text);
  guint header_line = tn_text_get_line_number (text);
  guint row_lines[TN_MINES_MAX_SIDE] = { 0 };
  const char *row;
  int cell;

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

gboolean
tn_tatham_file_detect (TnText *text)
{
  return first_line_matches (text, "^[0-9]+x[0-9]++[0-9a-z%]*+[:#]");
}

gboolean
tn_tatham_file_read (TnText *text, TnMouseDecoder *decoder, guint *line, GError **error)
{
  const char *id = tn_text_next_line (text);

  decoder->record = tn_tatham_id_parse (id != NULL ? id : "", error);
  return decoder->record != NULL && check_nothing_follows (tn_text_next_line (text) != NULL, error);
}
