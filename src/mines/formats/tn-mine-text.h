/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/tn-mines-setup.h"

/* Appends a whole board in JSMinesweeper's .mine format. `mines` has a byte for each cell, 1 for a mine. */
void tn_mine_text_print_board (const TnMinesSetup *setup, const guint8 *mines, GString *text);
