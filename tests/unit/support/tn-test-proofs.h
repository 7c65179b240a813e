/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/explain/tn-hint-stage.h"
#include "mines/solver/tn-mines-solver.h"

/* Redoes the arithmetic of each TnProof from the board, and asserts that the last settles `cell`. It shares
 * no code with the prover, and asks the odds only which flags may be taken as given. */
void tn_test_check_proofs (const TnMinesPosition *position,
                           const TnMinesOdds *odds,
                           const GPtrArray *proofs,
                           int cell);

/* Checks each number in a stage's English sentences against the board and the highlights. */
void
tn_test_check_sentences (const TnMinesPosition *position, const TnMinesOdds *odds, const TnHintStage *stage);
