/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* With the locale's digit grouping: “14,212”. */
char *tn_format_number (gint64 number);

/* In whole seconds: “0:47”, “1:02:03”. */
char *tn_format_time (gint64 time_ms);

/* To hundredths: “0:47.31”. */
char *tn_format_exact_time (gint64 time_ms);

/* “30 × 16”, in that order in any direction of text. */
char *tn_format_size (int width, int height);

/* “78%” for 0.78. */
char *tn_format_percent (double share);
