/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "history/tn-import-list.h"

/* How far an import has come. It changes only on the main thread, so it can be read at any time. */
typedef struct {
  TnImportList *found; /* NULL until the search ends. Its skips grow as the replays are read. */
  guint n_to_do;
  guint n_done;

  guint n_scores;
  guint n_saved_games;
  guint n_replays;
  guint n_known;      /* Those that were in the history already. */
  TnGroup last_group; /* Of the last that was added. */
} TnImportReport;

void tn_import_report_clear (TnImportReport *report);

/* Adds the replays and the scores in a file or a folder to the history, a few at a time. The report must
 * start as zeros, and last until the callback. What was added before a failure or a cancellation stays. */
void tn_store_import_from (TnStore *store,
                           GFile *file,
                           TnImportReport *report,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer data);
gboolean tn_store_import_from_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TnImportReport, tn_import_report_clear)
