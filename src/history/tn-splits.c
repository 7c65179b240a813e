/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "history/tn-splits.h"

#include "history/tn-analysis.h"
#include "history/tn-history-reader.h"
#include "history/tn-statistics.h"

typedef struct {
  gint64 id;
  TnGroup group;
  Tn2048Milestones made;
  TnHistory *history;
} Request;

static void
request_free (gpointer data)
{
  Request *request = data;

  g_clear_pointer (&request->history, tn_history_unref);
  g_free (request);
}

static void
analyzed_cb (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  Request *request = g_task_get_task_data (task);
  GArray *splits = g_array_new (FALSE, FALSE, sizeof (TnSplit));
  g_autoptr (TnStatistics) statistics = NULL;

  for (guint i = 0; i < request->history->games->len; i++)
    if (g_array_index (request->history->games, TnSummary, i).id == request->id)
      g_array_index (request->history->games, TnSummary, i).counted = FALSE;

  statistics = tn_statistics_new (request->history, &request->group);
  for (int exponent = 0; exponent <= TN_2048_MAX_EXPONENT; exponent++) {
    TnSplit split = { exponent, request->made.tiles[exponent], statistics->milestones.tiles[exponent] };

    if (split.made.n_moves > 0)
      g_array_append_val (splits, split);
  }

  g_task_return_pointer (task, splits, (GDestroyNotify) g_array_unref);
}

static void
history_read_cb (GObject *store, GAsyncResult *result, gpointer task)
{
  Request *request = g_task_get_task_data (task);
  GError *error = NULL;

  request->history = tn_store_read_history_finish (result, &error);
  if (request->history != NULL) {
    tn_history_analyze (request->history, TN_STORE (store), TN_GAME_2048, G_MAXUINT,
                        g_task_get_cancellable (task), analyzed_cb, task);
    return;
  }

  g_task_return_error (task, error);
  g_object_unref (task);
}

void
tn_store_find_splits (
    TnStore *store, Tn2048Game *game, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  const Tn2048Record *record = tn_2048_game_get_record (game);
  int size = record->start.grid.size;
  GTask *task = g_task_new (store, cancellable, callback, data);
  Request *request = g_new (Request, 1);

  *request = (Request) { tn_store_get_id (store, TN_GAME (game)),
                         { TN_GAME_2048, size, size },
                         tn_2048_record_find_milestones (record, record->n_played) };
  g_task_set_task_data (task, request, request_free);
  tn_store_read_history (store, cancellable, history_read_cb, task);
}

GArray *
tn_store_find_splits_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
