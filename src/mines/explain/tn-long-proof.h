/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/explain/tn-knowledge.h"

/* Proves a wanted cell, of which there must be one, by a chain of numbers or else by the count of mines.
 * Within a bound on work, no number that it cites can be spared. Past the bound it cites more. */
TnMinesHint *tn_knowledge_prove_at_length (TnKnowledge *knowledge, GCancellable *cancellable);
