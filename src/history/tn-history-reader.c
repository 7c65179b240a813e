/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "history/tn-history-reader.h"

static gboolean
add_summary (const TnSummary *summary, const char *import_key, gpointer history)
{
  tn_history_add (history, summary);
  return TRUE;
}

static void
read_in_thread (GTask *task, gpointer store, gpointer path, GCancellable *cancellable)
{
  g_autoptr (TnHistory) history = tn_history_new ();
  g_autoptr (TnDatabase) database = NULL;
  GError *error = NULL;

  if (path != NULL)
    database = tn_database_open (path, TN_DATABASE_READ, &error);
  if (database != NULL)
    tn_database_read_summaries (database, 1, G_MAXINT64, add_summary, history, &error);
  g_clear_pointer (&database, tn_database_close);

  if (error != NULL) {
    g_task_return_error (task, error);
    return;
  }

  tn_history_sort (history);
  g_task_return_pointer (task, g_steal_pointer (&history), (GDestroyNotify) tn_history_free);
}

static void start_reading (GTask *request);

static void
read_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) request = data;
  g_autoptr (GError) error = NULL;
  TnHistory *history = g_task_propagate_pointer (G_TASK (result), &error);
  TnSupervisor *supervisor = tn_store_get_supervisor (g_task_get_source_object (request));

  if (history != NULL)
    g_task_return_pointer (request, history, (GDestroyNotify) tn_history_free);
  else if (g_error_matches (error, TN_DATABASE_ERROR, TN_DATABASE_ERROR_DAMAGED) &&
           tn_supervisor_handle_error (supervisor, error))
    start_reading (g_steal_pointer (&request));
  else
    g_task_return_error (request, g_steal_pointer (&error));
}

/* Takes the request. The thread holds no reference to the store, which must end on the main thread. */
static void
start_reading (GTask *request)
{
  TnSupervisor *supervisor = tn_store_get_supervisor (g_task_get_source_object (request));
  g_autoptr (GTask) task = g_task_new (NULL, g_task_get_cancellable (request), read_cb, request);

  g_task_set_task_data (task, g_strdup (tn_supervisor_get_path (supervisor)), g_free);
  g_task_run_in_thread (task, read_in_thread);
}

void
tn_store_read_history (TnStore *store, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  start_reading (g_task_new (store, cancellable, callback, data));
}

TnHistory *
tn_store_read_history_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
