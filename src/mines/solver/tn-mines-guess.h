/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/solver/tn-mines-solver.h"

/* The cell to open: a safe one, or else the guess most likely to lead to a win, which is not always the
 * safest. TN_NO_CELL when only mines are left. */
int tn_mines_choose_move (const TnMinesPosition *position, const TnMinesOdds *odds);

typedef enum {
  TN_CHOSEN_AS_SAFEST,
  TN_CHOSEN_AS_COIN_TOSS, /* Nothing can ever tell it from another cell, so waiting gains nothing. */
  TN_CHOSEN_BY_ENDGAME,   /* It wins the most of the layouts that are left. */
  TN_CHOSEN_BY_FORESIGHT, /* It is likelier than the safest cell to head off a 50/50. */
  TN_CHOSEN_BY_LOOK_AHEAD,
} TnChoiceReason;

/* The same, and how it was chosen. */
int tn_mines_choose_move_with_reason (const TnMinesPosition *position,
                                      const TnMinesOdds *odds,
                                      TnChoiceReason *reason);
