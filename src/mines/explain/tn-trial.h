/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "mines/explain/tn-knowledge.h"

/* Proves one of some certain cells, the earlier the better, by supposing the opposite. It can't fail. Within
 * a bound on work, no number that it cites can be spared. Past the bound it cites more. */
TnProof *tn_trial_prove (const TnKnowledge *knowledge, const GArray *wanted, GCancellable *cancellable);
