/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The checks that several readers of text make. Each returns FALSE with an error that names no line. */

gboolean tn_fail_expecting_line (const char *example, GError **error);

/* `row` counts from 0. */
gboolean tn_fail_for_missing_row (int row, int height, GError **error);

gboolean tn_fail_for_missing_key (const char *key, GError **error);
gboolean tn_check_row_length (int length, int width, GError **error);

/* A row of a minefield, without its separators. `allowed` lists its characters with spaces between them. */
gboolean tn_check_row (const char *row, const char *allowed, int width, GError **error);

gboolean tn_check_move_count (guint n_moves, GError **error);
