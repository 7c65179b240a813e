/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/mines/tn-byte-cursor.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/tn-error.h"

TnByteCursor
tn_byte_cursor_start (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  return (TnByteCursor) { .data = size > 0 ? data : (const guint8 *) "", .size = size, .limit = size };
}

TnByteSpan
tn_byte_cursor_take (TnByteCursor *self, gsize size)
{
  TnByteSpan span = { self->data + self->offset, 0 };

  self->overrun |= size > self->limit - self->offset;
  if (!self->overrun)
    span.size = size;

  self->offset += span.size;
  return span;
}

TnByteSpan
tn_byte_cursor_take_until (TnByteCursor *self, guint8 delimiter)
{
  const guint8 *start = self->data + self->offset;
  const guint8 *end = self->overrun ? NULL : memchr (start, delimiter, self->limit - self->offset);
  TnByteSpan span = tn_byte_cursor_take (self, end != NULL ? (gsize) (end - start) : G_MAXSIZE);

  tn_byte_cursor_take (self, 1);
  return span;
}

TnByteSpan
tn_byte_cursor_take_counted (TnByteCursor *self, int width)
{
  return tn_byte_cursor_take (self, tn_byte_cursor_read (self, width));
}

guint32
tn_byte_cursor_read (TnByteCursor *self, int width)
{
  TnByteSpan span = tn_byte_cursor_take (self, width);
  guint32 number = 0;

  for (gsize i = 0; i < span.size; i++)
    number = number << 8 | span.data[i];

  return number;
}

int
tn_byte_cursor_read_int16 (TnByteCursor *self)
{
  int number = (int) tn_byte_cursor_read (self, 2);

  return number > G_MAXINT16 ? number - 0x10000 : number;
}

int
tn_byte_cursor_peek (const TnByteCursor *self, gsize distance)
{
  return !self->overrun && distance < self->limit - self->offset ? self->data[self->offset + distance] : -1;
}

void
tn_byte_cursor_end_section (TnByteCursor *self)
{
  if (!self->overrun)
    self->limit = self->offset;
}

void
tn_byte_cursor_next_section (TnByteCursor *self, gsize size)
{
  if (self->overrun)
    return;

  self->offset = self->limit;
  self->overrun = size > self->size - self->offset;
  self->limit = self->overrun ? self->size : self->offset + size;
  tn_byte_cursor_mark (self);
}

gboolean
tn_byte_cursor_locate_error (const TnByteCursor *self, GError **error)
{
  if (self->overrun) {
    g_clear_error (error);
    if (self->limit == self->size)
      tn_fail (error, _ ("The file is cut short"));
    else
      tn_fail (error, _ ("A section of the file ends before its contents do"));
  }

  /* Translators: the place in a file where something is wrong. What is wrong follows. */
  g_prefix_error (error, _ ("Byte %u: "), (guint) (self->overrun ? self->limit : self->mark));
  return FALSE;
}
