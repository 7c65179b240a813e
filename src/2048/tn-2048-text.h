/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/tn-2048-grid.h"

/* A board as text: its tiles' values in reading order, with commas between them and 0 for an empty cell. */
gboolean tn_2048_grid_parse (Tn2048Grid *grid, const char *text, GError **error);
void tn_2048_grid_print (const Tn2048Grid *grid, GString *text);
