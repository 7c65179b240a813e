/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/explain/tn-mines-verdict.h"

/* The words and highlights of a verdict whose other fields are filled in. `chord` is NULL for a click. */
TnHintStage *tn_verdict_stage_new (const TnMinesPosition *position,
                                   const TnMinesOdds *odds,
                                   const TnMinesVerdict *verdict,
                                   const TnMinesReveal *chord);
