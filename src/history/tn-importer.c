/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "history/tn-importer.h"

#include <glib/gi18n.h>

#include "2048/tn-2048-game.h"
#include "core/tn-error.h"
#include "core/tn-file.h"
#include "formats/tn-game-file.h"
#include "history/tn-import-search.h"
#include "mines/tn-mines-game.h"
#include "store/tn-codec.h"

/* These keep each write within a frame, and bound the games in memory. */
#define BATCH_SIZE 250
#define REPLAY_BATCH_SIZE 100
#define LONGEST_READ_US 100000

typedef struct {
  GFile *file;
  TnImportReport *report;
  guint n_entries_done;
  guint n_replays_read;
  TnImportList *batch; /* Replays that have been read, and wait to be written. */
} Import;

static void
import_free (gpointer data)
{
  Import *import = data;

  g_object_unref (import->file);
  g_clear_pointer (&import->batch, tn_import_list_free);
  g_free (import);
}

/* A replay is known by its board and its moves, whatever its file's name or format. */
static char *
make_key (TnGame *game)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  g_autofree char *digest = NULL;

  if (TN_IS_MINES_GAME (game)) {
    const TnMinesRecord *record = tn_mines_game_get_record (TN_MINES_GAME (game));

    g_byte_array_append (bytes, record->mines, tn_mines_setup_count_cells (&record->setup));
  }

  tn_codec_for_game (game)->pack_moves (game, 0, bytes);
  digest = g_compute_checksum_for_data (G_CHECKSUM_SHA256, bytes->data, bytes->len);
  return g_strdup_printf ("replay:%.32s", digest);
}

static gint64
get_modified_at (GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info != NULL ? (gint64) MIN (g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_TIME_MODIFIED),
                                      G_MAXUINT32)
                      : 0;
}

static gboolean
read_replay (TnImportList *batch, GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (TnGameFile) contents = tn_game_file_load (file, cancellable, error);
  g_autoptr (TnGame) game = NULL;
  g_autofree char *key = NULL;
  TnSummary summary;

  if (contents == NULL)
    return FALSE;

  if (contents->mines != NULL)
    game = (TnGame *) tn_mines_game_new_from_record (g_steal_pointer (&contents->mines), error);
  else
    game = (TnGame *) tn_2048_game_new_from_record (g_steal_pointer (&contents->tiles), error);
  if (game == NULL)
    return FALSE;
  if (!tn_game_has_begun (game))
    return tn_fail (error, _ ("This is a board with no moves, not a replay"));

  /* A replay that was made with help can be watched, but is no result. */
  summary = tn_codec_summarize (game, TRUE);
  summary.group.category = TN_CATEGORY_IMPORTED;
  summary.group.origin = TN_ORIGIN_DEALT;
  summary.counted = tn_standing_is_own (tn_game_get_standing (game));
  summary.player = contents->player;
  summary.played_at = contents->played_at;
  if (summary.played_at == 0 || !tn_summary_is_sane (&summary))
    summary.played_at = get_modified_at (file);

  key = make_key (game);
  tn_import_list_add (batch, key, &summary, game);
  return TRUE;
}

static void
read_in_thread (GTask *work, gpointer source, gpointer data, GCancellable *cancellable)
{
  Import *import = data;
  const GPtrArray *uris = import->report->found->replays;
  guint end = MIN (uris->len, import->n_replays_read + REPLAY_BATCH_SIZE);
  gint64 deadline = g_get_monotonic_time () + LONGEST_READ_US;

  import->batch = tn_import_list_new ();
  do {
    g_autoptr (GFile) file = g_file_new_for_uri (uris->pdata[import->n_replays_read++]);
    g_autofree char *name = tn_file_get_display_name (file);
    g_autoptr (GError) error = NULL;

    if (!read_replay (import->batch, file, cancellable, &error))
      tn_import_list_skip (import->batch, name, 0, error->message);
  } while (import->n_replays_read < end && g_get_monotonic_time () < deadline);

  g_task_return_boolean (work, TRUE);
}

static void
search_in_thread (GTask *work, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Import *import = data;

  g_task_return_pointer (work, tn_import_search (import->file, cancellable),
                         (GDestroyNotify) tn_import_list_free);
}

static void take_step (gpointer task);

/* Each step lets the window draw first, and waits until any repair has ended. */
static void
continue_cb (gpointer task)
{
  tn_supervisor_defer (tn_store_get_supervisor (g_task_get_source_object (task)), take_step, task);
}

static void
thread_done_cb (GObject *source, GAsyncResult *result, gpointer task)
{
  TnImportReport *report = ((Import *) g_task_get_task_data (task))->report;

  if (report->found == NULL) {
    report->found = g_task_propagate_pointer (G_TASK (result), NULL);
    report->n_to_do = report->found->imports->len + report->found->replays->len;
  }

  g_idle_add_once (continue_cb, task);
}

/* The thread holds no reference to the store, which must end on the main thread. */
static void
run_in_thread (GTask *task, GTaskThreadFunc func)
{
  g_autoptr (GTask) work = g_task_new (NULL, g_task_get_cancellable (task), thread_done_cb, task);

  g_task_set_check_cancellable (work, FALSE);
  g_task_set_task_data (work, g_task_get_task_data (task), NULL);
  g_task_run_in_thread (work, func);
}

static gboolean
write_some (
    TnStore *store, TnImportReport *report, const TnImport *first, guint size, guint *count, GError **error)
{
  guint n_added;

  if (!tn_store_import (store, first, size, &n_added, error))
    return FALSE;

  *count += n_added;
  report->n_known += size - n_added;
  if (n_added > 0)
    report->last_group = first[size - 1].summary.group;
  return TRUE;
}

/* A batch is all scores or all saved games, so that the two can be counted apart. */
static gboolean
write_entries (TnStore *store, Import *import, GError **error)
{
  TnImportReport *report = import->report;
  const TnImport *first = &g_array_index (report->found->imports, TnImport, import->n_entries_done);
  guint n_left = report->found->imports->len - import->n_entries_done;
  guint size = 1;

  while (size < MIN (n_left, BATCH_SIZE) && (first[size].game != NULL) == (first->game != NULL))
    size++;

  import->n_entries_done += size;
  return write_some (store, report, first, size,
                     first->game != NULL ? &report->n_saved_games : &report->n_scores, error);
}

static gboolean
write_replays (TnStore *store, Import *import, GError **error)
{
  g_autoptr (TnImportList) batch = g_steal_pointer (&import->batch);
  TnImportReport *report = import->report;

  for (guint i = 0; i < batch->skips->len; i++) {
    const TnImportSkip *skip = &g_array_index (batch->skips, TnImportSkip, i);

    tn_import_list_skip (report->found, skip->file, skip->line, skip->reason);
  }

  return write_some (store, report, (const TnImport *) batch->imports->data, batch->imports->len,
                     &report->n_replays, error);
}

static void
take_step (gpointer task)
{
  TnStore *store = g_task_get_source_object (task);
  Import *import = g_task_get_task_data (task);
  TnImportReport *report = import->report;
  GError *error = NULL;

  if (!g_cancellable_set_error_if_cancelled (g_task_get_cancellable (task), &error)) {
    if (import->n_entries_done < report->found->imports->len)
      write_entries (store, import, &error);
    else if (import->batch != NULL)
      write_replays (store, import, &error);
  }

  report->n_done = import->n_entries_done + import->n_replays_read;
  if (error == NULL && report->n_done < report->n_to_do) {
    if (import->n_entries_done < report->found->imports->len)
      g_idle_add_once (continue_cb, task);
    else
      run_in_thread (task, read_in_thread);
    return;
  }

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
  g_object_unref (task);
}

void
tn_import_report_clear (TnImportReport *report)
{
  g_clear_pointer (&report->found, tn_import_list_free);
}

void
tn_store_import_from (TnStore *store,
                      GFile *file,
                      TnImportReport *report,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer data)
{
  GTask *task = g_task_new (store, cancellable, callback, data);
  Import *import = g_new (Import, 1);

  *import = (Import) { g_object_ref (file), report };
  g_task_set_task_data (task, import, import_free);
  run_in_thread (task, search_in_thread);
}

gboolean
tn_store_import_from_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
