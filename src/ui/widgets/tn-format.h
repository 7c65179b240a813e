/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* With the locale's digit grouping: “14,212”. */
char *tn_format_number (gint64 number);

/* In whole seconds: “0:47”, “1:02:03”. */
char *tn_format_time (gint64 time_ms);

/* To hundredths: “0:47.31”. */
char *tn_format_exact_time (gint64 time_ms);

/* How far apart two times are as that shows them. For two that look the same, it is their true gap. */
gint64 tn_get_shown_gap (gint64 first_ms, gint64 second_ms);

/* “30 × 16”, in that order in any direction of text. */
char *tn_format_size (int width, int height);

/* “78%” for 0.78. */
char *tn_format_percent (double share);

/* Text from a file, or a file's name, made fit to stand inside a line of ours. It loses the characters that
 * set a direction or break a line, and right-to-left writing in it can't reorder what is around it. */
char *tn_format_foreign_text (const char *text);

/* Adds an item to a line of separate facts, and frees it. */
void tn_take_fact (GString *line, char *fact);
