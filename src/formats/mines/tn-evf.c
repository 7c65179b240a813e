/* SPDX-License-Identifier: GPL-3.0-or-later */

/* EVF, the replays of Metasweeper, versions 0 to 4. Up to version 3 an event holds its own time and place.
 * In version 4 it holds the change since the event before. */

#include "formats/mines/tn-mines-readers.h"

#define LAST_VERSION 4
#define OLD_CHECKSUM_SIZE 32

enum {
  SUMMARY_WON = 0x80,
  SUMMARY_CONVERTED = 0x08,
  SUMMARY_UNUSED = 0x07,
};

/* The modes up to LAST_PLAIN differ only in how the mines came to be where they are. */
enum {
  MODE_CHEAT = 2,
  MODE_LAST_PLAIN = 10,
  MODE_LAST = 16,
  MODE_NONE = 0xffff,
};

/* Those from 1 to 8 are the TnMouseCode of the same number. */
enum {
  EVENT_END = 0,
  EVENT_BOTH_DOWN = 9,
  EVENT_LEFT_CHANGES = 10,
  EVENT_RIGHT_CHANGES = 11,
  EVENT_MIDDLE_CHANGES = 12,
  EVENT_RESTART = 81,
  EVENT_WON = 82,
  EVENT_LOST = 83,
  EVENT_ERROR = 99,
  EVENT_NUMBER_METRIC = 200,
  EVENT_TEXT_METRIC = 201,
  EVENT_PAUSE = 255,    /* In version 4. */
  EVENT_BARE_END = 255, /* Before it. */
};

typedef struct {
  guint version, summary, mode;
  int width, height, n_mines, square_size, bbbv;
  gsize board_offset;
} Header;

typedef struct {
  TnByteCursor *cursor;
  TnMouseDecoder *decoder;
  TnMouseEvent event;
  gboolean held[3]; /* By TnButton. */
} Reader;

static Header
read_header (TnByteCursor *cursor)
{
  Header header = { .version = tn_byte_cursor_read (cursor, 1) };

  header.summary = tn_byte_cursor_read (cursor, 1);

  /* The settings are skipped, since real files say that question marks are on when they were off. */
  tn_byte_cursor_take (cursor, header.version >= 3);
  header.board_offset = cursor->offset;
  header.height = (int) tn_byte_cursor_read (cursor, 1);
  header.width = (int) tn_byte_cursor_read (cursor, 1);
  header.n_mines = (int) tn_byte_cursor_read (cursor, 2);
  header.square_size = (int) tn_byte_cursor_read (cursor, 1);
  header.mode = tn_byte_cursor_read (cursor, 2);
  header.bbbv = (int) tn_byte_cursor_read (cursor, 2);
  tn_byte_cursor_take (cursor, header.version >= 4 ? 4 : 3); /* The time. */
  return header;
}

/* EVF has no signature, so every field of the header has to be plausible. */
gboolean
tn_evf_detect (TnByteCursor *cursor)
{
  Header header = read_header (cursor);

  return header.version <= LAST_VERSION && (header.summary & SUMMARY_UNUSED) == 0 && header.bbbv > 0 &&
         header.n_mines + header.bbbv <= header.width * header.height && header.square_size > 0 &&
         (header.mode <= MODE_LAST || header.mode == MODE_NONE);
}

gboolean
tn_evf_set_mode (TnMouseDecoder *decoder, guint mode, GError **error)
{
  decoder->is_cheat = mode == MODE_CHEAT;
  return mode <= MODE_LAST_PLAIN || mode == MODE_NONE || tn_fail_for_rules (error);
}

static gboolean
apply_header (TnByteCursor *cursor, const Header *header, TnMouseDecoder *decoder, GError **error)
{
  cursor->mark = header->board_offset;
  if (!tn_mouse_decoder_set_board (decoder, header->width, header->height, header->n_mines, error))
    return FALSE;

  cursor->mark += 4;
  if (!tn_mouse_decoder_set_square_size (decoder, header->square_size, error))
    return FALSE;

  cursor->mark += 1;
  return tn_evf_set_mode (decoder, header->mode, error);
}

static void
skip_strings (TnByteCursor *cursor, guint n_strings)
{
  for (guint i = 0; i < n_strings; i++)
    tn_byte_cursor_take_until (cursor, '\0');
}

/* Takes the player's name and the start of the game from among the program, the country and the IDs. */
static void
read_details (TnByteCursor *cursor, const Header *header, TnMouseDecoder *decoder)
{
  TnByteSpan name;

  if (header->version < 4) {
    TnByteSpan start;

    skip_strings (cursor, 1);
    name = tn_byte_cursor_take_until (cursor, '\0');
    skip_strings (cursor, 2);
    start = tn_byte_cursor_take_until (cursor, '\0');
    decoder->played_at = tn_replay_date_parse (start.data, start.size);
    skip_strings (cursor, header->version < 2 ? 2 : 3);
  } else {
    guint64 start_us;

    tn_byte_cursor_take (cursor, 2);
    start_us = (guint64) tn_byte_cursor_read (cursor, 4) << 32;
    start_us |= tn_byte_cursor_read (cursor, 4);
    decoder->played_at = (gint64) (start_us / G_USEC_PER_SEC);
    tn_byte_cursor_take (cursor, 8);
    skip_strings (cursor, header->summary & SUMMARY_CONVERTED ? 3 : 1);
    name = tn_byte_cursor_take_until (cursor, '\0');
    skip_strings (cursor, 2);
    tn_byte_cursor_take_counted (cursor, 2);
  }

  decoder->player = tn_player_name_decode (name.data, name.size);
}

static gboolean
read_mines (TnByteCursor *cursor, TnMouseDecoder *decoder, GError **error)
{
  int n_cells = tn_mines_setup_count_cells (&decoder->record->setup);
  TnByteSpan bitmap;

  tn_byte_cursor_mark (cursor);
  bitmap = tn_byte_cursor_take (cursor, (n_cells + 7) / 8);
  for (int cell = 0; cell < n_cells && !cursor->overrun; cell++)
    decoder->record->mines[cell] = (bitmap.data[cell / 8] >> (7 - cell % 8)) & 1;

  return tn_mouse_decoder_lay (decoder, error);
}

static gboolean
feed_button (Reader *self, TnButton button, gboolean is_down, GError **error)
{
  self->held[button] = is_down;
  self->event.code = TN_MOUSE_LEFT_DOWN + 2 * button + !is_down;
  return tn_mouse_decoder_feed (self->decoder, self->event, error);
}

static gboolean
feed (Reader *self, guint code, GError **error)
{
  if (code >= TN_MOUSE_LEFT_DOWN && code <= TN_MOUSE_MIDDLE_UP)
    return feed_button (self, (code - TN_MOUSE_LEFT_DOWN) / 2, (code - TN_MOUSE_LEFT_DOWN) % 2 == 0, error);

  if (code >= EVENT_LEFT_CHANGES && code <= EVENT_MIDDLE_CHANGES)
    return feed_button (self, code - EVENT_LEFT_CHANGES, !self->held[code - EVENT_LEFT_CHANGES], error);

  /* Left goes first, so that right marks nothing if neither was held. */
  if (code == EVENT_BOTH_DOWN && !self->held[TN_BUTTON_LEFT])
    return feed_button (self, TN_BUTTON_LEFT, TRUE, error) &&
           (self->held[TN_BUTTON_RIGHT] || feed_button (self, TN_BUTTON_RIGHT, TRUE, error));
  if (code == EVENT_BOTH_DOWN)
    return feed_button (self, TN_BUTTON_RIGHT, TRUE, error);

  self->event.code = code <= TN_MOUSE_EARLY_FLAG ? code : TN_MOUSE_UNKNOWN;
  return tn_mouse_decoder_feed (self->decoder, self->event, error);
}

static guint
read_code (TnByteCursor *cursor)
{
  tn_byte_cursor_mark (cursor);
  return tn_byte_cursor_read (cursor, 1);
}

static gboolean
read_old_events (Reader *self, GError **error)
{
  guint code;

  while ((code = read_code (self->cursor)) != EVENT_END && code != EVENT_BARE_END) {
    self->event.time_ms = tn_byte_cursor_read (self->cursor, 3);
    self->event.x = tn_byte_cursor_read (self->cursor, 2);
    self->event.y = tn_byte_cursor_read (self->cursor, 2);
    if (!feed (self, code, error))
      return FALSE;
  }

  tn_byte_cursor_take (self->cursor, code == EVENT_END ? OLD_CHECKSUM_SIZE : 0);
  return TRUE;
}

/* Returns FALSE, having read nothing, unless the event is one that makes no difference to the game. */
static gboolean
skip_note (TnByteCursor *cursor, guint code)
{
  if (code == EVENT_NUMBER_METRIC || code == EVENT_TEXT_METRIC) {
    tn_byte_cursor_take (cursor, code == EVENT_NUMBER_METRIC ? 2 + 8 : 2);
    skip_strings (cursor, code == EVENT_TEXT_METRIC);
    return TRUE;
  }

  return code == EVENT_PAUSE || code == EVENT_ERROR || (code >= EVENT_RESTART && code <= EVENT_LOST);
}

static gboolean
read_events (Reader *self, GError **error)
{
  guint code;

  skip_strings (self->cursor, tn_byte_cursor_read (self->cursor, 2)); /* The names of the metrics. */

  while ((code = read_code (self->cursor)) != EVENT_END) {
    self->event.time_ms += tn_byte_cursor_read (self->cursor, code == EVENT_PAUSE ? 2 : 1);
    if (skip_note (self->cursor, code))
      continue;

    if (code <= EVENT_MIDDLE_CHANGES) {
      self->event.x += tn_byte_cursor_read_int16 (self->cursor);
      self->event.y += tn_byte_cursor_read_int16 (self->cursor);
    }
    if (!feed (self, code, error))
      return FALSE;
  }

  tn_byte_cursor_take_counted (self->cursor, 2); /* The checksum. */
  return TRUE;
}

gboolean
tn_evf_read (TnByteCursor *cursor, TnMouseDecoder *decoder, GError **error)
{
  Reader reader = { cursor, decoder };
  Header header;

  if (tn_byte_cursor_peek (cursor, 0) > LAST_VERSION)
    return tn_fail_for_version (tn_byte_cursor_peek (cursor, 0), error);

  header = read_header (cursor);
  if (!apply_header (cursor, &header, decoder, error))
    return FALSE;

  read_details (cursor, &header, decoder);
  if (!read_mines (cursor, decoder, error) ||
      !(header.version < 4 ? read_old_events (&reader, error) : read_events (&reader, error)))
    return FALSE;

  tn_mouse_decoder_check_result (decoder, TN_MINES_WON, (header.summary & SUMMARY_WON) != 0);
  return TRUE;
}
