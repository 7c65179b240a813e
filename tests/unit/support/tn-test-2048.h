/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/tn-2048-game.h"
#include "core/tn-random.h"

/* Boards are written as tn_2048_grid_parse() reads them. */
Tn2048Grid tn_test_grid (const char *board);
Tn2048Game *tn_test_2048_game (const char *board);
void tn_test_assert_grid (const Tn2048Grid *grid, const char *board);

int tn_test_count_tiles (const Tn2048Grid *grid);
gint64 tn_test_sum_tiles (const Tn2048Grid *grid);

/* Makes some move that the rules allow. Returns FALSE if there is none. */
gboolean tn_test_move_at_random (Tn2048Game *game, TnRandom *random);
