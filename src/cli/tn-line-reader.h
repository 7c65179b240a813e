/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <stdio.h>

/* In bytes of UTF-8 or units of UTF-16. The largest board of either game needs under half of it. */
#define TN_MAX_LINE_LENGTH 4096

/* Reads lines as any system saves them: UTF-8 or UTF-16, ended by LF, CRLF or CR. It never waits for
 * input beyond the end of a line, so it can take turns with another program. */
typedef struct TnLineReader TnLineReader;

/* The file stays the caller's to close. */
TnLineReader *tn_line_reader_new (FILE *file);
void tn_line_reader_free (TnLineReader *self);

/* The next line that is not blank, as trimmed UTF-8 in which every kind of space is a plain one.
 * Returns NULL at the end, and on an error. Free it with g_free(). */
char *tn_line_reader_next (TnLineReader *self, GError **error);

/* The number of the line that was last read or refused, from 1. */
guint64 tn_line_reader_get_number (const TnLineReader *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnLineReader, tn_line_reader_free)
