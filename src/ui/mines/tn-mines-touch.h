/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/mines/tn-mines-board.h"

/* Lets a finger play the board, for as long as the board lives. */
void tn_mines_touch_attach (TnMinesBoard *board, GSettings *settings);
