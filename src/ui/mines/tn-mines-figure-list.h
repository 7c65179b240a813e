/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mines/tn-mines-game.h"

/* Replaces a box's children with a row for each of a finished game's figures. */
void tn_mines_figure_list_fill (GtkBox *box, TnMinesGame *game);

/* The chief ones on a line, as Pango markup. */
char *tn_mines_figure_list_sum_up (TnMinesGame *game);
