/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "learn/tn-drill.h"
#include "mines/explain/tn-hint-stage.h"
#include "mines/tn-mines-game.h"

#define TN_TYPE_MINES_DRILL (tn_mines_drill_get_type ())
G_DECLARE_FINAL_TYPE (TnMinesDrill, tn_mines_drill, TN, MINES_DRILL, TnDrill)

/* What a drill asks for. */
typedef enum {
  TN_MINES_TASK_OPEN,
  TN_MINES_TASK_FLAG,
  TN_MINES_TASK_CHORD,
  TN_MINES_TASK_WIN,
  TN_MINES_TASK_FIFTY_FIFTY, /* The position has just one, and no other cell with an even chance. */
  TN_MINES_TASK_GUESS,       /* Any cell as safe as the safest. */
} TnMinesTask;

/* `mines` has a byte for each cell. Of the position's marks, only the flags that can be proven are kept. */
TnDrill *tn_mines_drill_new (const TnMinesPosition *position, const guint8 *mines, TnMinesTask task);

/* Asks for a safe cell in a position from a real game, which must have one that can be proven. `mines` has a
 * byte for each cell. The explanation is of the simplest one near a cell. */
TnDrill *tn_mines_drill_new_at (const TnMinesPosition *position, const guint8 *mines, int near);

/* Has the task say how the move is made with a mouse, a finger or keys. */
void tn_mines_drill_teach_controls (TnMinesDrill *self);

/* Plays a move that can be proven, and bounces any other. A lucky click is a wrong move. The right guess
 * solves its drill without being played, since it may still be a mine. */
void tn_mines_drill_play (TnMinesDrill *self, TnMinesAction action, int cell);

/* What is being said and highlighted, until the next change. It may be NULL. */
const TnHintStage *tn_mines_drill_get_stage (TnMinesDrill *self);
