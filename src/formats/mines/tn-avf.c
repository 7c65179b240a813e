/* SPDX-License-Identifier: GPL-3.0-or-later */

/* AVF, the replays of Minesweeper Arbiter. It has no specification, and filler of unknown length lies between
 * its parts, so they are found by what they start with:
 *
 *   version, level, mines · filler · marks, [summary] · filler · events · filler · cs=checksum, lines of text
 */

#include <glib/gi18n.h>
#include <string.h>

#include "core/tn-error.h"
#include "formats/mines/tn-mines-readers.h"

#define LEVEL_OFFSET 5
#define FIRST_LEVEL 3
#define CUSTOM_LEVEL 6
#define MARKS_ON 17
#define EVENT_SIZE 8
#define CHECKSUM_SIZE 16

static const TnMouseCode mouse_codes[256] = {
  [1] = TN_MOUSE_MOVE,        [3] = TN_MOUSE_LEFT_DOWN,        [5] = TN_MOUSE_LEFT_UP,
  [21] = TN_MOUSE_LEFT_UP,    [9] = TN_MOUSE_RIGHT_DOWN,       [17] = TN_MOUSE_RIGHT_UP,
  [145] = TN_MOUSE_RIGHT_UP,  [33] = TN_MOUSE_MIDDLE_DOWN,     [65] = TN_MOUSE_MIDDLE_UP,
  [193] = TN_MOUSE_MIDDLE_UP, [11] = TN_MOUSE_SHIFT_LEFT_DOWN,
};

static gboolean
read_size (TnByteCursor *cursor, TnMouseDecoder *decoder, GError **error)
{
  static const TnMinesSetup levels[] = { { 8, 8, 10 }, { 16, 16, 40 }, { 30, 16, 99 } };
  TnMinesSetup setup;
  guint level;

  tn_byte_cursor_take (cursor, LEVEL_OFFSET);
  tn_byte_cursor_mark (cursor);
  level = tn_byte_cursor_read (cursor, 1);
  if (level < FIRST_LEVEL || level > CUSTOM_LEVEL)
    return tn_fail (error, _ ("The kind of board is unknown"));

  if (level == CUSTOM_LEVEL) {
    setup.width = (int) tn_byte_cursor_read (cursor, 1) + 1;
    setup.height = (int) tn_byte_cursor_read (cursor, 1) + 1;
    setup.n_mines = (int) tn_byte_cursor_read (cursor, 2);
  } else {
    setup = levels[level - FIRST_LEVEL];
  }

  return tn_mouse_decoder_set_board (decoder, setup.width, setup.height, setup.n_mines, error);
}

static gboolean
read_board (TnByteCursor *cursor, TnMouseDecoder *decoder, GError **error)
{
  if (!read_size (cursor, decoder, error))
    return FALSE;

  for (int i = 0; i < decoder->record->setup.n_mines; i++) {
    int row;

    tn_byte_cursor_mark (cursor);
    row = (int) tn_byte_cursor_read (cursor, 1);
    if (!tn_mouse_decoder_add_mine (decoder, (int) tn_byte_cursor_read (cursor, 1) - 1, row - 1, error))
      return FALSE;
  }

  return tn_mouse_decoder_lay (decoder, error);
}

/* The marks, a length, then such as "[2|". */
static gboolean
is_at_summary (const TnByteCursor *cursor)
{
  return tn_byte_cursor_peek (cursor, 2) == '[' && tn_byte_cursor_peek (cursor, 3) >= '0' &&
         tn_byte_cursor_peek (cursor, 3) <= '3' && tn_byte_cursor_peek (cursor, 4) == '|';
}

/* The first event is in the first second, and less than 512 pixels from the left. */
static gboolean
is_at_events (const TnByteCursor *cursor)
{
  return tn_byte_cursor_peek (cursor, 2) == 1 && tn_byte_cursor_peek (cursor, 1) <= 1;
}

static gboolean
is_at_checksum (const TnByteCursor *cursor)
{
  return tn_byte_cursor_peek (cursor, 0) == 'c' && tn_byte_cursor_peek (cursor, 1) == 's' &&
         tn_byte_cursor_peek (cursor, 2) == '=';
}

static void
skip_filler (TnByteCursor *cursor, gboolean (*is_at_end) (const TnByteCursor *cursor))
{
  while (!cursor->overrun && !is_at_end (cursor))
    tn_byte_cursor_take (cursor, 1);
}

gboolean
tn_avf_detect (TnByteCursor *cursor)
{
  g_auto (TnMouseDecoder) decoder = { 0 };

  if (!read_board (cursor, &decoder, NULL))
    return FALSE;

  skip_filler (cursor, is_at_summary);
  return TRUE;
}

static gboolean
read_events (TnByteCursor *cursor, TnMouseDecoder *decoder, GError **error)
{
  for (;;) {
    const guint8 *bytes;
    TnMouseEvent event;
    int second;

    tn_byte_cursor_mark (cursor);
    bytes = tn_byte_cursor_take (cursor, EVENT_SIZE).data;
    second = cursor->overrun ? 0 : bytes[6] << 8 | bytes[2];
    if (second == 0)
      return TRUE;

    event = (TnMouseEvent) {
      .code = mouse_codes[bytes[0]],
      .time_ms = (second - 1) * 1000 + bytes[4] * 10,
      .x = bytes[1] << 8 | bytes[3],
      .y = bytes[5] << 8 | bytes[7],
    };
    if (!tn_mouse_decoder_feed (decoder, event, error))
      return FALSE;
  }
}

static gboolean
has_prefix (TnByteSpan line, const char *prefix)
{
  return line.size >= strlen (prefix) && memcmp (line.data, prefix, strlen (prefix)) == 0;
}

/* The name is the first line with no key. The program's line follows it, so it must end in a CR. */
static char *
read_player (TnByteCursor *cursor)
{
  TnByteSpan line;

  skip_filler (cursor, is_at_checksum);
  tn_byte_cursor_take (cursor, strlen ("cs=") + CHECKSUM_SIZE + 1);
  do
    line = tn_byte_cursor_take_until (cursor, '\r');
  while (has_prefix (line, "RealTime:") || has_prefix (line, "Skin:"));

  return tn_player_name_decode (line.data, line.size);
}

gboolean
tn_avf_read (TnByteCursor *cursor, TnMouseDecoder *decoder, GError **error)
{
  TnByteSpan summary;

  if (!read_board (cursor, decoder, error))
    return FALSE;

  skip_filler (cursor, is_at_summary);
  decoder->mouse.question_marks = tn_byte_cursor_read (cursor, 1) == MARKS_ON;
  tn_byte_cursor_take (cursor, 1);

  /* The summary's figures are left unread: the events give them, and are right when the two differ. */
  summary = tn_byte_cursor_take_until (cursor, ']');
  decoder->played_at = tn_replay_date_parse (summary.data, summary.size);
  skip_filler (cursor, is_at_events);
  if (!read_events (cursor, decoder, error))
    return FALSE;

  decoder->player = read_player (cursor);
  return TRUE;
}
