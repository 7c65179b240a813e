/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/solver/tn-mines-solver.h"

/* The cell to open: a safe one, or else the guess most likely to lead to a win, which is not always the
 * safest. TN_NO_CELL when only mines are left. */
int tn_mines_choose_move (const TnMinesPosition *position, const TnMinesOdds *odds);
