/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/explain/tn-2048-facts.h"
#include "2048/tn-2048-game.h"

/* Plays a line slowly on a copy of a grid, rests on its outcome, and winds it back. */
typedef struct Tn2048Demonstration Tn2048Demonstration;

/* Called after each step, and at the end with NULL, when it may free the demonstration. */
typedef void (*TnDemonstrationFunc) (gpointer data, const Tn2048Step *step);

/* The first step comes from the main loop. */
Tn2048Demonstration *tn_2048_demonstration_new (const Tn2048Grid *grid,
                                                const Tn2048Line *line,
                                                TnDemonstrationFunc stepped,
                                                gpointer data);
void tn_2048_demonstration_free (Tn2048Demonstration *self);

const Tn2048Grid *tn_2048_demonstration_get_grid (Tn2048Demonstration *self);
