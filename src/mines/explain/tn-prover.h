/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "mines/explain/tn-proof.h"
#include "mines/solver/tn-mines-solver.h"

/* Both return the steps of the simplest proof, each a TnProof that leans only on those before it and on flags
 * that are provably right. A step that leads nowhere is left out. They return NULL if cancelled. */

/* Proves some cell safe, of which the odds must have one, and sets `cell` to it. Among proofs that are as
 * simple as each other it takes the nearest to `near`. With TN_NO_CELL, a 1-1 comes before a 1-2. */
GPtrArray *tn_prove_any_safe (
    const TnMinesPosition *position, const TnMinesOdds *odds, int near, int *cell, GCancellable *cancellable);

/* Proves a cell that the odds call certain, whether safe or a mine. */
GPtrArray *
tn_prove_cell (const TnMinesPosition *position, const TnMinesOdds *odds, int cell, GCancellable *cancellable);
