/* SPDX-License-Identifier: GPL-3.0-or-later */

/* RMV, the replays of Viennasweeper, versions 1 and 2. The header lists the sizes of the sections. */

#include <glib/gi18n.h>
#include <string.h>

#include "core/tn-error.h"
#include "formats/mines/tn-mines-readers.h"

#define SIGNATURE "*rmv"

/* Version 1 counts pixels from the corner of the window. */
#define WINDOW_LEFT 12
#define WINDOW_TOP 56

enum {
  EVENT_TIMESTAMP = 0,
  EVENT_FIRST_CELL_CHANGE = 9,
  EVENT_LOST = 15,
  EVENT_WON = 16,
  EVENT_ABANDONED = 17,
  EVENT_LAST_CELL_CHANGE = 27,
  EVENT_SHORT_MOVE = 28,
};

typedef struct {
  guint version;
  gsize result, program, player, board, flags, properties, extensions, events, checksum;
} Header;

gboolean
tn_rmv_detect (TnByteCursor *cursor)
{
  TnByteSpan start = tn_byte_cursor_take (cursor, strlen (SIGNATURE));

  return !cursor->overrun && memcmp (start.data, SIGNATURE, start.size) == 0;
}

static gboolean
read_header (TnByteCursor *cursor, Header *header, GError **error)
{
  if (!tn_rmv_detect (cursor))
    /* Translators: %s is the letters that such a file starts with. */
    return tn_fail (error, _ ("Expected “%s”"), SIGNATURE);

  tn_byte_cursor_mark (cursor);
  header->version = tn_byte_cursor_read (cursor, 2);
  if (header->version != 1 && header->version != 2)
    return tn_fail_for_version (header->version, error);

  /* Version 2 names the program. The file's size follows, which real files get wrong. */
  tn_byte_cursor_take (cursor, header->version == 1 ? 4 : 6);
  header->result = header->version == 1 ? tn_byte_cursor_read (cursor, 2) : 0;
  header->program = tn_byte_cursor_read (cursor, 2);
  header->player = tn_byte_cursor_read (cursor, 2);
  header->board = tn_byte_cursor_read (cursor, 2);
  header->flags = tn_byte_cursor_read (cursor, 2);
  header->properties = tn_byte_cursor_read (cursor, 2);
  header->extensions = header->version == 2 ? tn_byte_cursor_read (cursor, 2) : 0;
  header->events = tn_byte_cursor_read (cursor, 4);
  header->checksum = tn_byte_cursor_read (cursor, 2);
  return TRUE;
}

/* The name, or else the nickname. */
static char *
read_player (TnByteCursor *cursor)
{
  guint n_fields = tn_byte_cursor_peek (cursor, 0) >= 0 ? tn_byte_cursor_read (cursor, 2) : 0;
  char *name = NULL;

  for (guint i = 0; i < MIN (n_fields, 2) && name == NULL; i++) {
    TnByteSpan field = tn_byte_cursor_take_counted (cursor, 1);

    name = tn_player_name_decode (field.data, field.size);
  }

  return name;
}

static gboolean
read_early_flags (TnByteCursor *cursor, TnMouseDecoder *decoder, GError **error)
{
  guint n_flags = tn_byte_cursor_peek (cursor, 0) >= 0 ? tn_byte_cursor_read (cursor, 2) : 0;

  for (guint i = 0; i < n_flags && !cursor->overrun; i++) {
    int x;

    tn_byte_cursor_mark (cursor);
    x = (int) tn_byte_cursor_read (cursor, 1);
    if (!tn_mouse_decoder_add_early_flag (decoder, x, (int) tn_byte_cursor_read (cursor, 1), error))
      return FALSE;
  }

  return TRUE;
}

static gboolean
read_properties (TnByteCursor *cursor, guint version, TnMouseDecoder *decoder, GError **error)
{
  decoder->mouse.question_marks = tn_byte_cursor_read (cursor, 1) != 0;
  tn_byte_cursor_take (cursor, 1); /* Whether flags were used. */
  tn_byte_cursor_mark (cursor);
  if (!tn_evf_set_mode (decoder, tn_byte_cursor_read (cursor, 1), error))
    return FALSE;
  if (version == 1)
    return TRUE;

  tn_byte_cursor_take (cursor, 3); /* The level and 3BV. */
  tn_byte_cursor_mark (cursor);
  return tn_mouse_decoder_set_square_size (decoder, (int) tn_byte_cursor_read (cursor, 1), error);
}

static TnMouseEvent
read_mouse_event (TnByteCursor *cursor, guint version, TnMouseCode code)
{
  TnMouseEvent event = { code, tn_byte_cursor_read (cursor, 3) };

  tn_byte_cursor_take (cursor, 1); /* Which buttons are held. */
  event.x = tn_byte_cursor_read_int16 (cursor) - (version == 1 ? WINDOW_LEFT : 0);
  event.y = tn_byte_cursor_read_int16 (cursor) - (version == 1 ? WINDOW_TOP : 0);
  return event;
}

/* The recording may begin after the first press, which then has to be supplied. */
static gboolean
feed (TnMouseDecoder *decoder, TnMouseEvent event, gboolean *has_clicked, GError **error)
{
  TnMouseEvent press = { TN_MOUSE_LEFT_DOWN, event.time_ms, event.x, event.y };

  if (!*has_clicked && event.code == TN_MOUSE_LEFT_UP && !tn_mouse_decoder_feed (decoder, press, error))
    return FALSE;

  *has_clicked |= event.code != TN_MOUSE_MOVE;
  return tn_mouse_decoder_feed (decoder, event, error);
}

static gboolean
read_events (TnByteCursor *cursor, guint version, TnMouseDecoder *decoder, GError **error)
{
  gboolean has_clicked = FALSE;

  while (!cursor->overrun) {
    TnMouseEvent event = { TN_MOUSE_UNKNOWN };
    guint code;

    tn_byte_cursor_mark (cursor);
    code = tn_byte_cursor_read (cursor, 1);
    if (code >= EVENT_LOST && code <= EVENT_ABANDONED) {
      tn_mouse_decoder_check_result (decoder, TN_MINES_WON, code == EVENT_WON);
      tn_mouse_decoder_check_result (decoder, TN_MINES_LOST, code == EVENT_LOST);
      return TRUE;
    }

    if ((code >= EVENT_FIRST_CELL_CHANGE && code <= EVENT_LAST_CELL_CHANGE) ||
        (code == EVENT_TIMESTAMP && version == 1)) {
      tn_byte_cursor_take (cursor, code == EVENT_TIMESTAMP ? 4 : 2);
      continue;
    }

    if (code >= TN_MOUSE_MOVE && code <= TN_MOUSE_MIDDLE_UP) {
      event = read_mouse_event (cursor, version, code);
    } else if (code == EVENT_SHORT_MOVE && version == 2) {
      /* Its steps need no adding up, since every click has its own time and place. */
      tn_byte_cursor_take (cursor, 2);
      event.code = TN_MOUSE_MOVE;
    }

    if (!feed (decoder, event, &has_clicked, error))
      return FALSE;
  }

  return TRUE;
}

gboolean
tn_rmv_read (TnByteCursor *cursor, TnMouseDecoder *decoder, GError **error)
{
  Header header = { 0 };

  if (!read_header (cursor, &header, error))
    return FALSE;

  tn_byte_cursor_take (cursor, header.result + header.program);
  tn_byte_cursor_end_section (cursor);
  tn_byte_cursor_next_section (cursor, header.player);
  decoder->player = read_player (cursor);

  tn_byte_cursor_next_section (cursor, header.board);
  decoder->played_at = tn_byte_cursor_read (cursor, 4);
  if (!tn_mbf_read_board (cursor, 0, decoder, error))
    return FALSE;

  tn_byte_cursor_next_section (cursor, header.flags);
  if (!read_early_flags (cursor, decoder, error))
    return FALSE;

  tn_byte_cursor_next_section (cursor, header.properties);
  if (!read_properties (cursor, header.version, decoder, error))
    return FALSE;

  tn_byte_cursor_next_section (cursor, header.extensions);
  tn_byte_cursor_next_section (cursor, header.events);
  if (!read_events (cursor, header.version, decoder, error))
    return FALSE;

  tn_byte_cursor_next_section (cursor, header.checksum);
  return TRUE;
}
