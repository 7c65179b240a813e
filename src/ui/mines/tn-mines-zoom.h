/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/mines/tn-mines-board.h"

/* Lets a pinch, Ctrl+scroll and the action zoom.step zoom a board in a scrolled window. */
void tn_mines_zoom_attach (TnMinesBoard *board);
