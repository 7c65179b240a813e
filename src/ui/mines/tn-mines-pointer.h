/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/mines/tn-mines-board.h"

/* Lets the mouse play the board, for as long as the board lives. */
void tn_mines_pointer_attach (TnMinesBoard *board, GSettings *settings);
