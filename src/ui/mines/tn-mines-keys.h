/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/mines/tn-mines-board.h"

/* Lets the keyboard play the board while the focus is anywhere in `page`. */
void tn_mines_keys_attach (TnMinesBoard *board, GtkWidget *page);
