/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/tn-2048-grid.h"

/* A tile's value in digits, with no grouping. */
typedef struct {
  char text[24];
} TnTileText;

TnTileText tn_2048_tile_to_text (int exponent);

/* A board as text: its tiles' values in reading order, with commas between them and 0 for an empty cell. */
gboolean tn_2048_grid_parse (Tn2048Grid *grid, const char *text, GError **error);
void tn_2048_grid_print (const Tn2048Grid *grid, GString *text);

/* A position as people type it: `0` or `.` for an empty cell, and commas, spaces, tabs or line ends between
 * the values. The text is UTF-8. Whatever is mostly numbers is taken for one, so that a slip gets its own
 * message. */
gboolean tn_2048_text_is_position (const char *text);
gboolean tn_2048_grid_parse_typed (Tn2048Grid *grid, const char *text, GError **error);

/* A line for each row, in columns. */
char *tn_2048_grid_to_rows (const Tn2048Grid *grid);
