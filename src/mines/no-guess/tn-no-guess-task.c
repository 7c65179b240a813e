/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/no-guess/tn-no-guess-task.h"

typedef struct {
  TnMinesSetup setup;
  int start;
  TnRandom random;
} Request;

static void
generate_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Request *request = data;
  GError *error = NULL;
  guint8 *mines = tn_no_guess_generate (&request->setup, request->start, &request->random,
                                        TN_NO_GUESS_PATIENCE, cancellable, &error);

  if (mines != NULL)
    g_task_return_pointer (task, mines, g_free);
  else
    g_task_return_error (task, error);
}

void
tn_no_guess_generate_async (const TnMinesSetup *setup,
                            int start,
                            guint64 seed,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  Request request = { *setup, start, tn_random_from_seed (seed) };

  g_task_set_source_tag (task, tn_no_guess_generate_async);
  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), g_free);
  g_task_run_in_thread (task, generate_in_thread);
}

guint8 *
tn_no_guess_generate_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
