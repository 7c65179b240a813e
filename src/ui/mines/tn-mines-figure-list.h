/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "play/tn-mines-session.h"

/* Replaces a box's children with a row for each figure of the session's finished game. */
void tn_mines_figure_list_fill (GtkBox *box, TnMinesSession *session);

/* The chief ones on a line, as Pango markup. */
char *tn_mines_figure_list_sum_up (TnMinesGame *game);
