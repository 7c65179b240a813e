/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/tn-2048-game.h"
#include "learn/2048/tn-2048-recipe.h"
#include "learn/tn-drill.h"

#define TN_TYPE_2048_DRILL (tn_2048_drill_get_type ())
G_DECLARE_FINAL_TYPE (Tn2048Drill, tn_2048_drill, TN, 2048_DRILL, TnDrill)

/* A lesson's drill, in a position that was dealt for its recipe. */
TnDrill *tn_2048_drill_new (const Tn2048Recipe *recipe, const Tn2048Grid *grid, guint64 seed);

/* Asks for the best move in a position from a real game. `home` is a corner's cell or TN_2048_NO_HOME. */
TnDrill *tn_2048_drill_new_at (const Tn2048Grid *grid, int home, const Tn2048Advice *advice, guint64 seed);

/* Plays any move that is as good as the best, and bounces a worse one. */
void tn_2048_drill_move (Tn2048Drill *self, TnDirection direction);

/* What is being said and drawn, until the next change. Each may be NULL. A sentence may come with the task.
 * The line plays out what would have gone wrong after a move that bounced, or a danger that the answer
 * avoids. After a bounce the explanation has no best move, so that nothing is given away. */
const char *tn_2048_drill_get_sentence (Tn2048Drill *self);
const Tn2048Explanation *tn_2048_drill_get_explanation (Tn2048Drill *self);
const Tn2048Line *tn_2048_drill_get_line (Tn2048Drill *self);
