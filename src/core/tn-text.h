/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* A stream of the same text in UTF-8. The bytes are in UTF-16 if they start as it does, and otherwise in
 * `usual_charset`. */
GInputStream *tn_text_decode (GInputStream *bytes, const char *usual_charset, GError **error);

/* Takes byte-order marks out of UTF-8, and makes spaces beyond ASCII plain ones. Works in place, and returns
 * `text`. */
char *tn_text_make_plain (char *text);

/* Reads lines from bytes in memory. They may be UTF-8, UTF-16 or Latin-1, and lines may end in LF, CRLF or
 * CR. A NUL is read as U+FFFD. */
typedef struct TnText TnText;

TnText *tn_text_new (const void *data, gsize size);
void tn_text_free (TnText *text);

/* The next line that is not blank, as UTF-8 without the spaces around it, or NULL at the end. It lasts as
 * long as `text`, and the caller may cut it up in place. */
char *tn_text_next_line (TnText *text);

/* Looks past a title for a line whose start, after any indent, matches a regular expression in any case.
 * Gives where the match begins, which \K can put after a label, or NULL if none of the next hundred lines has
 * one. */
const char *tn_text_find (const TnText *text, const char *pattern);

/* For the start of a pattern: it passes over a label such as “Board:”, if there is one. */
#define TN_TEXT_LABEL "(?:[^:=\\r\\n]*+[:=]\\h*+\\K)?"

/* Moves on to what tn_text_find() finds, if it finds anything. */
gboolean tn_text_skip_to (TnText *text, const char *pattern);

/* All that has not been read yet. */
const char *tn_text_get_rest (const TnText *text);

/* Of the latest line, from 1. Blank lines count. */
guint tn_text_get_line_number (const TnText *text);

/* Cuts the first word off a line, and moves `line` to the start of the next. Gives "" when none is left. */
char *tn_text_cut_word (char **line);

/* Takes out the spaces, commas and semicolons that people put between the cells of a row. Returns `row`. */
char *tn_text_remove_separators (char *row);

/* Valid UTF-8 without the controls that would reorder the text, such as a right-to-left override. */
char *tn_text_without_overrides (const char *text);

/* The same as one trimmed line of at most `max_length` characters, with no controls that a terminal would
 * obey. Returns NULL if nothing is left, or if `text` is NULL. */
char *tn_text_to_one_line (const char *text, int max_length);

/* Appends a time as files have it in any locale: “12.345”. */
void tn_text_append_seconds (GString *text, gint64 time_ms);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnText, tn_text_free)
