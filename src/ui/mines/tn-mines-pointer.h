/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/tn-mines-mouse.h"
#include "ui/mines/tn-mines-board.h"

/* Lets the mouse play the board. The state machine must outlast it. */
void tn_mines_pointer_attach (TnMinesBoard *board, TnMinesMouse *mouse);
