/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/2048/tn-2048-board.h"

/* Lets keys and swipes anywhere in `page` work the board. Each move activates the page's action tiles.move,
 * with a TnDirection as "i". */
void tn_2048_input_attach (Tn2048Board *board, GtkWidget *page);
