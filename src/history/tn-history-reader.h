/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "history/tn-history.h"
#include "store/tn-store.h"

/* Reads every game's summary, off the main thread, once no repair or clearing is running. It is empty if the
 * database can't be reached. */
void tn_store_read_history (TnStore *store,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer data);
TnHistory *tn_store_read_history_finish (GAsyncResult *result, GError **error);
