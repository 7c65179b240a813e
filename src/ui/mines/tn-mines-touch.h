/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/tn-mines-mouse.h"
#include "ui/mines/tn-mines-board.h"

/* Lets a finger play the board. The options must outlast it. */
void tn_mines_touch_attach (TnMinesBoard *board, const TnMinesMouse *options);
