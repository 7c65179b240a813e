/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a drill says. The reasons are the hints' own: these only choose among them. */

#pragma once

#include "learn/mines/tn-mines-drill.h"
#include "mines/solver/tn-mines-solver.h"

/* Whether a task other than a guess still has an answer. */
gboolean
tn_mines_task_can_be_done (TnMinesTask task, const TnMinesPosition *position, const TnMinesOdds *odds);

/* The TnHintStages that lead to the simplest answer. The first gives nothing away. `near` may be TN_NO_CELL.
 */
GPtrArray *tn_mines_task_list_stages (TnMinesTask task,
                                      const TnMinesPosition *position,
                                      const TnMinesOdds *odds,
                                      int near);

/* Why it is right or wrong to open a covered cell, or to flag it. */
TnHintStage *tn_mines_drill_stage_for_cell (const TnMinesPosition *position,
                                            const TnMinesOdds *odds,
                                            int cell,
                                            gboolean was_flagged);

/* Why a chord on a number whose mines are all proven is safe. */
TnHintStage *
tn_mines_drill_stage_for_chord (const TnMinesPosition *position, const TnMinesOdds *odds, int number);

/* Why a chord on a number that is short of flags opens nothing. */
TnHintStage *
tn_mines_drill_stage_for_early_chord (const TnMinesPosition *position, const TnMinefield *field, int number);

TnHintStage *tn_mines_drill_stage_for_guess (
    TnMinesTask task, const TnMinesPosition *position, const TnMinesOdds *odds, int cell, gboolean is_right);
