/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/explain/tn-hint-stage.h"
#include "mines/explain/tn-proof.h"

/* Adds the arithmetic of a proof that is not a trial, and its conclusion. */
void tn_say_sum (TnHintStage *stage, const TnMinesPosition *position, const TnProof *proof);
