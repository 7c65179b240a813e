/* SPDX-License-Identifier: GPL-3.0-or-later */

/* MVF, the replays of Minesweeper Clone from version 0.97 on. An event holds the state of the buttons, the
 * place and the time, in bits that are shuffled by a key. */

#include <glib/gi18n.h>
#include <math.h>

#include "core/tn-error.h"
#include "formats/mines/tn-mines-readers.h"

/* The last digit of the year in the copyright notice tells the version. */
#define YEAR_OFFSET 27
#define MODE_CHEAT 4
#define MAX_EVENT_BITS 48

/* An event's fields, from its lowest bit: the buttons, y, x and the time. */
#define N_BUTTONS 3
#define OLD_PLACE_BITS 9
#define OLD_HUNDREDTHS_BITS 7
#define OLD_SECONDS_BITS 10
#define PLACE_BITS 11
#define PLACE_MARGIN 32
#define TIME_BITS 22

typedef struct {
  TnByteCursor *cursor;
  TnMouseDecoder *decoder;
  gboolean is_old; /* Version 0.97, and not 2006 or 2007. */
  int event_size;
  int bit_places[MAX_EVENT_BITS];
} Reader;

gboolean
tn_mvf_detect (TnByteCursor *cursor)
{
  return tn_byte_cursor_peek (cursor, 0) == 0x11 && tn_byte_cursor_peek (cursor, 1) == 'M';
}

static gboolean
read_version (Reader *self, GError **error)
{
  TnByteCursor *cursor = self->cursor;
  guint signature = tn_byte_cursor_read (cursor, 2);
  guint year;

  if (signature != (0x11 << 8 | 'M'))
    return tn_fail (error, _ ("The file is from Minesweeper Clone 0.96 or earlier, or is no MVF replay. "
                              "Only those of 0.97, 2006 and 2007 can be opened"));

  tn_byte_cursor_take (cursor, YEAR_OFFSET - cursor->offset);
  tn_byte_cursor_mark (cursor);
  year = tn_byte_cursor_read (cursor, 1);
  if (year < '5' || year > '7')
    return tn_fail (error, _ ("This version of Minesweeper Clone is unknown"));

  self->is_old = year == '5';
  self->event_size = self->is_old ? 5 : 6;
  tn_byte_cursor_take (cursor, (self->is_old ? 74 : 71) - cursor->offset);
  return TRUE;
}

static gint64
read_date (TnByteCursor *cursor)
{
  int month = (int) tn_byte_cursor_read (cursor, 1);
  int day = (int) tn_byte_cursor_read (cursor, 1);
  int year = (int) tn_byte_cursor_read (cursor, 2);
  int hour = (int) tn_byte_cursor_read (cursor, 1);
  int minute = (int) tn_byte_cursor_read (cursor, 1);
  g_autoptr (GDateTime) date =
      g_date_time_new_local (year, month, day, hour, minute, tn_byte_cursor_read (cursor, 1));

  return date != NULL ? g_date_time_to_unix (date) : 0;
}

/* The key gives a decimal digit for each place. Sorted by their digits, the places hold the bits in order. */
static void
find_bit_places (Reader *self, guint key)
{
  double a = sqrt (key);
  double b = sqrt (key + 1000.0);
  double c = sqrt (a + 1000);
  double e = sqrt (b + 1000);
  const double values[] = {
    cos (c + 1000), sin (sqrt (b)), cos (c), sin (sqrt (a) + 1000), cos (e), sin (e)
  };
  g_autoptr (GString) digits = g_string_new (NULL);
  int n_found = 0;

  for (int i = 0; i < self->event_size; i++) {
    g_string_append_printf (digits, "%08ld", lrint (fabs (values[i]) * 1e8));
    /* A value that rounds to 1 has a ninth digit. */
    g_string_truncate (digits, 8 * (gsize) (i + 1));
  }

  for (int digit = '0'; digit <= '9'; digit++)
    for (int place = 0; place < 8 * self->event_size; place++)
      if (digits->str[place] == digit)
        self->bit_places[n_found++] = place;
}

static int
take_bits (guint64 *bits, int n_bits)
{
  int value = (int) (*bits & ((1U << n_bits) - 1));

  *bits >>= n_bits;
  return value;
}

/* Returns the buttons that are held, a bit each. */
static int
decode_event (const Reader *self, const guint8 *bytes, TnMouseEvent *event)
{
  guint64 bits = 0;
  int held;

  for (int i = 0; i < 8 * self->event_size; i++)
    bits |= (guint64) ((bytes[self->bit_places[i] / 8] >> (self->bit_places[i] % 8)) & 1) << i;

  held = take_bits (&bits, N_BUTTONS);
  if (self->is_old) {
    event->y = take_bits (&bits, OLD_PLACE_BITS);
    event->x = take_bits (&bits, OLD_PLACE_BITS);
    event->time_ms = 10 * (gint64) take_bits (&bits, OLD_HUNDREDTHS_BITS);
    event->time_ms += 1000 * (gint64) take_bits (&bits, OLD_SECONDS_BITS);
  } else {
    event->y = take_bits (&bits, PLACE_BITS) - PLACE_MARGIN;
    event->x = take_bits (&bits, PLACE_BITS) - PLACE_MARGIN;
    event->time_ms = take_bits (&bits, TIME_BITS);
  }

  return held;
}

static gboolean
feed_changes (TnMouseDecoder *decoder, TnMouseEvent event, int held_before, int held, GError **error)
{
  /* Presses go first, and left before right, so that both going down together mark nothing. */
  static const struct {
    int bit;
    gboolean is_press;
    TnMouseCode code;
  } changes[] = {
    { 4, TRUE, TN_MOUSE_LEFT_DOWN }, { 1, TRUE, TN_MOUSE_RIGHT_DOWN }, { 2, TRUE, TN_MOUSE_MIDDLE_DOWN },
    { 4, FALSE, TN_MOUSE_LEFT_UP },  { 1, FALSE, TN_MOUSE_RIGHT_UP },  { 2, FALSE, TN_MOUSE_MIDDLE_UP },
  };

  event.code = TN_MOUSE_MOVE;
  if (held == held_before)
    return tn_mouse_decoder_feed (decoder, event, error);

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++) {
    int changed = changes[i].is_press ? held & ~held_before : held_before & ~held;

    event.code = changes[i].code;
    if ((changed & changes[i].bit) != 0 && !tn_mouse_decoder_feed (decoder, event, error))
      return FALSE;
  }

  return TRUE;
}

static gboolean
read_events (Reader *self, GError **error)
{
  int held = 0;

  find_bit_places (self, tn_byte_cursor_read (self->cursor, 2));
  for (guint n_left = tn_byte_cursor_read (self->cursor, 3); n_left > 0; n_left--) {
    int held_before = held;
    TnMouseEvent event;
    TnByteSpan bytes;

    tn_byte_cursor_mark (self->cursor);
    bytes = tn_byte_cursor_take (self->cursor, self->event_size);
    if (self->cursor->overrun)
      break;

    held = decode_event (self, bytes.data, &event);
    if (!feed_changes (self->decoder, event, held_before, held, error))
      return FALSE;
  }

  return TRUE;
}

gboolean
tn_mvf_read (TnByteCursor *cursor, TnMouseDecoder *decoder, GError **error)
{
  Reader reader = { cursor, decoder };
  gboolean is_solved = FALSE;
  TnByteSpan name;

  if (!read_version (&reader, error))
    return FALSE;

  decoder->played_at = read_date (cursor);
  tn_byte_cursor_take (cursor, 1); /* The level. */
  decoder->is_cheat = tn_byte_cursor_read (cursor, 1) == MODE_CHEAT;
  tn_byte_cursor_take (cursor, 3); /* The time, which can be a little later than the last event. */
  if (reader.is_old) {
    guint bbbv = tn_byte_cursor_read (cursor, 2);

    is_solved = tn_byte_cursor_read (cursor, 2) == bbbv;
    tn_byte_cursor_take (cursor, 6); /* The counts of clicks. */
  }

  decoder->mouse.question_marks = tn_byte_cursor_read (cursor, 1) != 0;
  if (!tn_mbf_read_board (cursor, 1, decoder, error))
    return FALSE;

  name = tn_byte_cursor_take_counted (cursor, 1);
  decoder->player = tn_player_name_decode (name.data, name.size);
  if (!read_events (&reader, error))
    return FALSE;

  if (reader.is_old)
    tn_mouse_decoder_check_result (decoder, TN_MINES_WON, is_solved);
  return TRUE;
}
