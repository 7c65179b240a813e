/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mines/tn-mines-game.h"

/* Fills a box with a finished game's figures, each explained in a tooltip: a row for each if it is vertical.
 */
void tn_mines_figure_list_fill (GtkBox *box, TnMinesGame *game);
