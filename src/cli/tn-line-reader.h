/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* In characters. The largest board of either game needs under half of it. */
#define TN_MAX_LINE_LENGTH 4096

/* Reads lines of UTF-8 or UTF-16, ended by LF, CRLF or CR. Unlike GDataInputStream, it bounds a line and does
 * not wait for what follows a CR, so it can take turns with another program. */
typedef struct {
  GInputStream *text;
  guint64 number; /* Of the line that was last read or refused, from 1. */
  int last_byte;
} TnLineReader;

/* Reads the file at `path`, or standard input if that is NULL. */
gboolean tn_line_reader_open (TnLineReader *self, const char *path, GError **error);
void tn_line_reader_clear (TnLineReader *self);

/* The next line that is not blank, as trimmed UTF-8 in which every kind of space is a plain one.
 * Returns NULL at the end, and on an error, for which `error` must not be NULL. */
char *tn_line_reader_next (TnLineReader *self, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TnLineReader, tn_line_reader_clear)
