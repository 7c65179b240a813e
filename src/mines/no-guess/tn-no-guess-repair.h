/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/tn-random.h"
#include "mines/no-guess/tn-no-guess-logic.h"

/* Moves mines until logic finishes the layout from its first click. Returns FALSE when cancelled, or once the
 * logic's work has passed the limit. */
gboolean tn_no_guess_repair (TnLogic *logic, TnRandom *random, gint64 work_limit, GCancellable *cancellable);
