/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/explain/tn-hint-stage.h"
#include "mines/explain/tn-proof.h"

/* These add to a stage, which may have a sentence of the caller's in it already. */

/* Outlines the numbers and names the idea, and gives nothing else away. */
void tn_proof_show_where (const TnProof *proof, const TnMinesPosition *position, TnHintStage *stage);

/* Marks what earlier steps have settled: the cells beside the numbers, and the unflagged mines that the
 * counter takes off. */
void tn_proof_show_known (const TnProof *proof, const TnMinesPosition *position, TnHintStage *stage);

/* Shades the cells, does the arithmetic and marks the answer. Of a trial it gives only the outcome. */
void tn_proof_show_why (const TnProof *proof, const TnMinesPosition *position, TnHintStage *stage);

/* Appends the stages that give the whole reason: one for a sum, and one for each step of a trial as well. */
void tn_proof_add_stages (const TnProof *proof, const TnMinesPosition *position, GPtrArray *stages);
