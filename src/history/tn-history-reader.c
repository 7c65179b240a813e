/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "history/tn-history-reader.h"

/* Nearly all of the time goes in SQLite's decoding of rows, so a long history is shared among the cores. */
#define MOST_PARTS 4
#define SHORTEST_PART 8000

/* A range of ids, which one thread reads through a connection of its own. */
typedef struct {
  const char *path;
  gint64 first_id;
  gint64 last_id;
  GThread *thread;
  TnHistory *history;
  GError *error;
} Part;

static gboolean
add_summary (const TnSummary *summary, gpointer history)
{
  tn_history_add (history, summary);
  return TRUE;
}

/* A minefield that has only marks is stored while it is on show, and format 1 kept it even after that. */
static gboolean
is_only_marked (TnDatabase *database, const TnSummary *summary)
{
  g_autoptr (TnGame) game = NULL;
  TnSummary stored;

  if (summary->group.type == TN_GAME_MINES && !summary->over && summary->time_ms == 0 &&
      summary->bbbv_solved == 0)
    game = tn_database_read_game (database, summary->id, &stored, NULL);

  return game != NULL && !tn_game_has_begun (game);
}

static void
keep_only_games (TnDatabase *database, GArray *summaries)
{
  guint n_kept = 0;

  for (guint i = 0; i < summaries->len; i++)
    if (!is_only_marked (database, &g_array_index (summaries, TnSummary, i)))
      g_array_index (summaries, TnSummary, n_kept++) = g_array_index (summaries, TnSummary, i);

  g_array_set_size (summaries, n_kept);
}

static gpointer
read_part (gpointer data)
{
  Part *part = data;
  g_autoptr (TnDatabase) database = tn_database_open (part->path, TN_DATABASE_READ, &part->error);

  if (database != NULL)
    tn_database_read_summaries (database, part->first_id, part->last_id, add_summary, part->history,
                                &part->error);
  return NULL;
}

/* This thread reads the first part itself. */
static gboolean
read_all (TnDatabase *database, const char *path, TnHistory *history, GError **error)
{
  guint n_processors = g_get_num_processors ();
  Part parts[MOST_PARTS];
  gint64 last_id;
  gint64 length;
  int n_parts;
  gboolean succeeded;

  if (!tn_database_find_last (database, &last_id, error))
    return FALSE;

  n_parts = tn_database_is_copy (database)
                ? 1
                : (int) CLAMP (last_id / SHORTEST_PART, 1, MIN (n_processors, MOST_PARTS));
  length = last_id / n_parts;
  for (int i = 1; i < n_parts; i++) {
    parts[i] = (Part) { path, i * length + 1, i + 1 < n_parts ? (i + 1) * length : G_MAXINT64, NULL,
                        tn_history_new () };
    parts[i].thread = g_thread_new ("history", read_part, &parts[i]);
  }

  succeeded = tn_database_read_summaries (database, 1, n_parts > 1 ? length : G_MAXINT64, add_summary,
                                          history, error);
  for (int i = 1; i < n_parts; i++) {
    g_thread_join (parts[i].thread);
    for (guint j = 0; j < parts[i].history->games->len; j++)
      tn_history_add (history, &g_array_index (parts[i].history->games, TnSummary, j));
    tn_history_unref (parts[i].history);

    if (succeeded && parts[i].error != NULL) {
      g_propagate_error (error, g_steal_pointer (&parts[i].error));
      succeeded = FALSE;
    }
    g_clear_error (&parts[i].error);
  }

  return succeeded;
}

static void
read_in_thread (GTask *task, gpointer store, gpointer path, GCancellable *cancellable)
{
  g_autoptr (TnHistory) history = tn_history_new ();
  g_autoptr (TnDatabase) database = NULL;
  GError *error = NULL;

  if (path != NULL)
    database = tn_database_open (path, TN_DATABASE_READ, &error);
  if (database != NULL && read_all (database, path, history, &error))
    keep_only_games (database, history->games);
  g_clear_pointer (&database, tn_database_close);

  if (error != NULL) {
    g_task_return_error (task, error);
    return;
  }

  tn_history_sort (history);
  g_task_return_pointer (task, g_steal_pointer (&history), (GDestroyNotify) tn_history_unref);
}

static void start_reading (gpointer request);

static void
read_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) request = data;
  g_autoptr (GError) error = NULL;
  TnHistory *history = g_task_propagate_pointer (G_TASK (result), &error);
  TnSupervisor *supervisor = tn_store_get_supervisor (g_task_get_source_object (request));

  if (history != NULL)
    g_task_return_pointer (request, history, (GDestroyNotify) tn_history_unref);
  else if (g_error_matches (error, TN_DATABASE_ERROR, TN_DATABASE_ERROR_DAMAGED) &&
           tn_supervisor_handle_error (supervisor, error))
    tn_supervisor_defer (supervisor, start_reading, g_steal_pointer (&request));
  else
    g_task_return_error (request, g_steal_pointer (&error));
}

/* Takes the request. The thread holds no reference to the store, which must end on the main thread. */
static void
start_reading (gpointer request)
{
  TnSupervisor *supervisor = tn_store_get_supervisor (g_task_get_source_object (request));
  g_autoptr (GTask) task = g_task_new (NULL, g_task_get_cancellable (request), read_cb, request);

  g_task_set_task_data (task, g_strdup (tn_supervisor_get_path (supervisor)), g_free);
  g_task_run_in_thread (task, read_in_thread);
}

void
tn_store_read_history (TnStore *store, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  tn_supervisor_defer (tn_store_get_supervisor (store), start_reading,
                       g_task_new (store, cancellable, callback, data));
}

TnHistory *
tn_store_read_history_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
