/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "learn/2048/tn-2048-drill.h"

const Tn2048Grid *tn_test_2048_drill_get_grid (TnDrill *drill);

/* Tries every move at each step of a drill, and checks what happens against rules of its own. It then solves
 * the drill by its hints. Returns a bit for each first move that bounces. */
guint tn_test_check_2048_drill (const Tn2048Recipe *recipe, const Tn2048Grid *grid, guint64 seed);
