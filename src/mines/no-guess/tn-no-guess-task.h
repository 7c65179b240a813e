/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/no-guess/tn-no-guess.h"

/* Runs tn_no_guess_generate() in a thread, with all its patience. Once cancelled, it can only fail. */
void tn_no_guess_generate_async (const TnMinesSetup *setup,
                                 int start,
                                 guint64 seed,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer data);
guint8 *tn_no_guess_generate_finish (GAsyncResult *result, GError **error);
