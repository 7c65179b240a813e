/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Reads big-endian fields, and never past `limit`. A read that would go past it sets `overrun`, and from
 * then on every read gives 0 or nothing. So a reader needs to check only where it loops. */
typedef struct {
  const guint8 *data;
  gsize size;
  gsize limit; /* The end of the current section, or else the size. */
  gsize offset;
  gsize mark; /* The start of the item being read, which an error is about. */
  gboolean overrun;
} TnByteCursor;

typedef struct {
  const guint8 *data;
  gsize size;
} TnByteSpan;

TnByteCursor tn_byte_cursor_start (GBytes *bytes);

TnByteSpan tn_byte_cursor_take (TnByteCursor *self, gsize size);

/* Takes the bytes up to a delimiter, and passes over the delimiter too. */
TnByteSpan tn_byte_cursor_take_until (TnByteCursor *self, guint8 delimiter);

/* Takes a length that is `width` bytes wide, then that many bytes. */
TnByteSpan tn_byte_cursor_take_counted (TnByteCursor *self, int width);

/* An unsigned number of 1 to 4 bytes. */
guint32 tn_byte_cursor_read (TnByteCursor *self, int width);
int tn_byte_cursor_read_int16 (TnByteCursor *self);

/* The byte that lies `distance` ahead, or -1 past the limit. It never overruns. */
int tn_byte_cursor_peek (const TnByteCursor *self, gsize distance);

/* Makes what has been read so far a section, which others can follow. */
void tn_byte_cursor_end_section (TnByteCursor *self);

/* Skips the rest of the current section, and confines reading to the `size` bytes that follow it. */
void tn_byte_cursor_next_section (TnByteCursor *self, gsize size);

static inline void
tn_byte_cursor_mark (TnByteCursor *self)
{
  self->mark = self->offset;
}

/* Says in `error` which byte a reader failed at. After an overrun, it replaces the reader's own error,
 * which was caused by the zeros that such reads give. Returns FALSE. */
gboolean tn_byte_cursor_locate_error (const TnByteCursor *self, GError **error);
