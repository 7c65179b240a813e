/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Reads lines from bytes in memory. They may be UTF-8 or UTF-16, with or without a byte-order mark, and lines
 * may end in LF, CRLF or CR. It never fails: a byte that is not UTF-8 is read as Latin-1, and what is no
 * character at all, such as a NUL, as U+FFFD. */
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
