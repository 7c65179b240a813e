/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "history/tn-analysis.h"

#include "2048/tn-2048-game.h"
#include "mines/explain/tn-mines-verdict.h"
#include "store/tn-codec.h"

#define BATCH_SIZE 200

typedef struct {
  TnHistory *history;
  GPtrArray *waiting; /* Summaries in the history, the newest last. */
} Request;

/* What one thread works on: copies of the last summaries that are waiting. */
typedef struct {
  char *path;
  TnHistory *games;
} Batch;

static void
request_free (gpointer data)
{
  Request *request = data;

  tn_history_unref (request->history);
  g_ptr_array_unref (request->waiting);
  g_free (request);
}

static void
batch_free (gpointer data)
{
  Batch *batch = data;

  g_free (batch->path);
  tn_history_unref (batch->games);
  g_free (batch);
}

static TnLoss
judge_loss (TnMinesGame *game, GCancellable *cancellable)
{
  g_autoptr (TnMinesVerdict) verdict = tn_mines_judge_loss (tn_mines_game_get_record (game), cancellable);

  if (verdict == NULL)
    return TN_LOSS_UNKNOWN;

  return verdict->kind == TN_VERDICT_NEEDLESS_GUESS || verdict->kind == TN_VERDICT_PROVABLE_MINE
             ? TN_LOSS_AVOIDABLE
             : TN_LOSS_UNLUCKY;
}

static void
analyze_2048 (Tn2048Game *game, TnSummary *summary, GStringChunk *texts)
{
  const Tn2048Record *record = tn_2048_game_get_record (game);
  Tn2048Milestones milestones = tn_2048_record_find_milestones (record, record->moves->len);
  g_autofree char *text = tn_milestones_write (&milestones);

  summary->milestones = g_string_chunk_insert (texts, text);
  summary->first_help = record->standing.first_help;
  summary->best_exponent = record->best_exponent;
  summary->lost = record->lost;
  tn_summary_settle (summary);
}

/* A game that can't be read counts as analysed too, or it would be tried for ever. */
static void
analyze (TnDatabase *database, TnSummary *summary, GStringChunk *texts, GCancellable *cancellable)
{
  TnSummary stored;
  g_autoptr (TnGame) game = tn_database_read_game (database, summary->id, &stored, NULL);

  if (game != NULL && !tn_summary_is_same_state (summary, &stored))
    return;

  if (game != NULL && summary->group.type == TN_GAME_2048) {
    analyze_2048 (TN_2048_GAME (game), summary, texts);
  } else if (game != NULL) {
    summary->no_flags = tn_codec_summarize (game, TRUE).no_flags;
    if (summary->outcome == TN_OUTCOME_LOST)
      summary->loss = judge_loss (TN_MINES_GAME (game), cancellable);
  }

  summary->analyzed = !g_cancellable_is_cancelled (cancellable);
}

static void
analyze_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Batch *batch = data;
  GArray *games = batch->games->games;
  g_autoptr (TnDatabase) database = tn_database_open (batch->path, TN_DATABASE_READ, NULL);

  for (guint i = 0; i < games->len && database != NULL && !g_cancellable_is_cancelled (cancellable); i++)
    analyze (database, &g_array_index (games, TnSummary, i), batch->games->texts, cancellable);

  g_clear_pointer (&database, tn_database_close);
  g_task_return_boolean (task, TRUE);
}

static void start_batch (gpointer task);

static void
batch_done_cb (GObject *source, GAsyncResult *result, gpointer task)
{
  Request *request = g_task_get_task_data (task);
  GArray *games = ((Batch *) g_task_get_task_data (G_TASK (result)))->games->games;

  for (guint i = 0; i < games->len; i++) {
    TnSummary *summary = g_ptr_array_steal_index (request->waiting, request->waiting->len - 1);

    tn_history_set (request->history, summary, &g_array_index (games, TnSummary, i));
  }

  /* What could not be stored will be worked out again, and on a failing disk one batch is enough. */
  if (!tn_store_keep_analyses (g_task_get_source_object (task), games))
    g_ptr_array_set_size (request->waiting, 0);
  start_batch (task);
}

/* Takes the task. The thread holds no reference to the store, which must end on the main thread. */
static void
start_batch (gpointer task)
{
  Request *request = g_task_get_task_data (task);
  const char *path = tn_supervisor_get_path (tn_store_get_supervisor (g_task_get_source_object (task)));
  GPtrArray *waiting = request->waiting;
  g_autoptr (GTask) work = NULL;
  Batch *batch;

  if (waiting->len == 0 || path == NULL || g_cancellable_is_cancelled (g_task_get_cancellable (task))) {
    g_task_return_boolean (task, TRUE);
    g_object_unref (task);
    return;
  }

  batch = g_new (Batch, 1);
  *batch = (Batch) { g_strdup (path), tn_history_new () };
  for (guint i = 0; i < MIN (waiting->len, BATCH_SIZE); i++)
    tn_history_add (batch->games, waiting->pdata[waiting->len - 1 - i]);

  work = g_task_new (NULL, g_task_get_cancellable (task), batch_done_cb, task);
  g_task_set_priority (work, G_PRIORITY_DEFAULT_IDLE);
  g_task_set_task_data (work, batch, batch_free);
  g_task_run_in_thread (work, analyze_in_thread);
}

static GPtrArray *
list_unanalyzed (const TnHistory *history, TnGameType type)
{
  GPtrArray *list = g_ptr_array_new ();

  for (guint i = 0; i < history->games->len; i++) {
    TnSummary *game = &g_array_index (history->games, TnSummary, i);

    if (game->has_record && !game->analyzed && (type == TN_N_GAME_TYPES || game->group.type == type))
      g_ptr_array_add (list, game);
  }

  return list;
}

guint
tn_history_count_unanalyzed (const TnHistory *history, TnGameType type)
{
  g_autoptr (GPtrArray) list = list_unanalyzed (history, type);

  return list->len;
}

void
tn_history_analyze (TnHistory *history,
                    TnStore *store,
                    TnGameType type,
                    guint most,
                    GCancellable *cancellable,
                    GAsyncReadyCallback callback,
                    gpointer data)
{
  GTask *task = g_task_new (store, cancellable, callback, data);
  Request *request = g_new (Request, 1);

  *request = (Request) { tn_history_ref (history), list_unanalyzed (history, type) };
  if (request->waiting->len > most)
    g_ptr_array_remove_range (request->waiting, 0, request->waiting->len - most);

  g_task_set_task_data (task, request, request_free);
  start_batch (task);
}

gboolean
tn_history_analyze_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
