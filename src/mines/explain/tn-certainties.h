/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/solver/tn-mines-solver.h"

/* What has been proven in a game so far. A proof holds for the rest of the game, and most need only the
 * numbers nearby, so following a game with this seldom needs the whole board to be solved. */
typedef struct TnCertainties TnCertainties;

/* The position must outlive it. Cells may be opened in it at any time. */
TnCertainties *tn_certainties_new (const TnMinesPosition *position);
void tn_certainties_free (TnCertainties *self);

/* Whether a covered cell was proven safe before, or the numbers near it prove that. FALSE proves nothing. */
gboolean tn_certainties_prove_safe (TnCertainties *self, int cell);

void tn_certainties_learn (TnCertainties *self, const TnMinesOdds *odds);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnCertainties, tn_certainties_free)
