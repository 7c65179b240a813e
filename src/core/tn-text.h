/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* A stream of the same text in UTF-8. The bytes are in UTF-16 if they start as it does, and otherwise in
 * `usual_charset`. */
GInputStream *tn_text_decode (GInputStream *bytes, const char *usual_charset, GError **error);

/* Takes byte-order marks and the spaces around it out of a line of UTF-8, and makes spaces beyond ASCII plain
 * ones. Works in place, and returns `line`. */
char *tn_text_trim (char *line);

/* Reads lines from bytes in memory. They may be UTF-8, UTF-16 or Latin-1, and lines may end in LF, CRLF or
 * CR. A NUL is read as U+FFFD. */
typedef struct TnText TnText;

TnText *tn_text_new (const void *data, gsize size);
void tn_text_free (TnText *text);

/* The next line that is not blank, as UTF-8 without the spaces around it, or NULL at the end. It lasts as
 * long as `text`, and the caller may cut it up in place. */
char *tn_text_next_line (TnText *text);

/* Of the latest line, from 1. Blank lines count. */
guint tn_text_get_line_number (const TnText *text);

/* Cuts the first word off a line, and moves `line` to the start of the next. Gives "" when none is left. */
char *tn_text_cut_word (char **line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnText, tn_text_free)
