/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/tn-mines-mouse.h"
#include "ui/mines/tn-mines-board.h"

/* Lets keys, the mouse and fingers work a board, which must be the child of a scrolled window in the page.
 * Each move activates the page's action mines.play, with a TnMinesAction and a cell as "(ii)". */
void tn_mines_input_attach (TnMinesBoard *board, TnMinesMouse *mouse, GtkWidget *page);
