/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/2048/tn-2048-art.h"

/* Honours a tile: a burst that passes, and a spotlight that stays. It runs beside the board's own animation,
 * so the next move does not cut it short. */
typedef struct Tn2048Flourish Tn2048Flourish;

Tn2048Flourish *tn_2048_flourish_new (GtkWidget *board);
void tn_2048_flourish_free (Tn2048Flourish *self);

/* It begins once the move has landed. */
void tn_2048_flourish_burst (Tn2048Flourish *self, int cell, int exponent);

/* Gilds the board around a tile. A negative cell puts the light out. */
void tn_2048_flourish_set_spotlight (Tn2048Flourish *self, int cell, int exponent);

/* Draws over the tiles, with the origin at the board's top left corner. */
void tn_2048_flourish_snapshot (Tn2048Flourish *self,
                                GtkSnapshot *snapshot,
                                Tn2048Art *art,
                                const Tn2048Metrics *metrics);
