/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/tn-random.h"
#include "mines/tn-mines-setup.h"

/* Lays out mines, uniformly among the layouts that the kind of board allows for that first cell.
 * No Guessing boards come from tn_no_guess_generate() instead.
 * Returns a byte for each cell, 1 for a mine. Free it with g_free(). */
guint8 *tn_mines_generate (const TnMinesSetup *setup, int start, TnRandom *random);
