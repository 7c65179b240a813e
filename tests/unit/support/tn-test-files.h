/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/tn-game-file.h"

/* A game played at random, which depends only on the seed. Even seeds give Minesweeper, odd ones 2048. */
TnGameFile *tn_test_make_game_file (guint64 seed);

TnGameFile *tn_test_parse_text (const char *text, GError **error);

/* Checks that every field is the same after a trip through .tilenook. */
void tn_test_assert_round_trip (const TnGameFile *file);
void tn_test_assert_same_file (const TnGameFile *a, const TnGameFile *b);

/* The path of a file in tests/data/tilenook-1. */
char *tn_test_get_tilenook_sample (const char *name);
