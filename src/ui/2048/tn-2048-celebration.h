/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/2048/tn-2048-art.h"

/* Marks a new largest tile with a brief burst of sparks, or a spotlight that stays. It runs beside the
 * board's own animation, so the next move does not cut it short. */
typedef struct Tn2048Celebration Tn2048Celebration;

Tn2048Celebration *tn_2048_celebration_new (GtkWidget *board);
void tn_2048_celebration_free (Tn2048Celebration *self);

/* It begins once the move has landed. */
void tn_2048_celebration_burst (Tn2048Celebration *self, int cell, int exponent);

/* Tints the board gold around a tile. A negative cell turns the spotlight off. */
void tn_2048_celebration_set_spotlight (Tn2048Celebration *self, int cell, int exponent);

/* Draws over the tiles, with the origin at the board's top left corner. */
void tn_2048_celebration_snapshot (Tn2048Celebration *self,
                                   GtkSnapshot *snapshot,
                                   Tn2048Art *art,
                                   const Tn2048Metrics *metrics);
