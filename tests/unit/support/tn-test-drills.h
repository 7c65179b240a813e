/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Checks of small Minesweeper positions by brute force. They share nothing with the solver, the prover or the
 * dealer of drills, and go only by the numbers on show. */

#pragma once

#include "mines/explain/tn-proof.h"
#include "mines/solver/tn-mines-position.h"

#define TN_TEST_MOST_CELLS 64

/* The chance of a mine in each covered cell, from a list of every layout. */
void tn_test_count_chances (const TnMinesPosition *position, double chances[TN_TEST_MOST_CELLS]);

/* Asserts that every flag follows from a single number, that the idea settles a cell, and that no idea of an
 * earlier lesson does, other than as part of a 1-2-1 or a 1-2-2-1. */
void tn_test_assert_sound_drill (const TnMinesPosition *position, TnIdea idea);
