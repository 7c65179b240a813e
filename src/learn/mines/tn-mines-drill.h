/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "learn/tn-drill.h"
#include "mines/explain/tn-hint-stage.h"
#include "mines/tn-mines-game.h"

#define TN_TYPE_MINES_DRILL (tn_mines_drill_get_type ())
G_DECLARE_FINAL_TYPE (TnMinesDrill, tn_mines_drill, TN, MINES_DRILL, TnDrill)

/* Asks for a safe cell in a position from a real game, which must have one that can be proven. `mines` has a
 * byte for each cell. The explanation is of the simplest one near a cell. */
TnDrill *tn_mines_drill_new_at (const TnMinesPosition *position, const guint8 *mines, int near);

/* Plays a move that can be proven, and bounces any other. A lucky click is a wrong move. */
void tn_mines_drill_play (TnMinesDrill *self, TnMinesAction action, int cell);

/* What is being said and highlighted, until the next change. It may be NULL. */
const TnHintStage *tn_mines_drill_get_stage (TnMinesDrill *self);
