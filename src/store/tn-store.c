/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/tn-store.h"

#include <glib/gi18n.h>

#include "store/tn-codec.h"
#include "store/tn-saver.h"

struct _TnStore {
  GObject parent_instance;

  TnSupervisor *supervisor;
  TnSaver *saver;
  TnCalendar *calendar;
  TnProgressTable *progress;
};

G_DEFINE_FINAL_TYPE (TnStore, tn_store, G_TYPE_OBJECT)

static void
tn_store_dispose (GObject *object)
{
  g_clear_object (&TN_STORE (object)->saver);
  tn_supervisor_close (TN_STORE (object)->supervisor);

  G_OBJECT_CLASS (tn_store_parent_class)->dispose (object);
}

/* Work in the background may still end after the store is closed, and ask the supervisor what it can do. */
static void
tn_store_finalize (GObject *object)
{
  g_object_unref (TN_STORE (object)->calendar);
  g_object_unref (TN_STORE (object)->progress);
  g_object_unref (TN_STORE (object)->supervisor);

  G_OBJECT_CLASS (tn_store_parent_class)->finalize (object);
}

static void
tn_store_class_init (TnStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tn_store_dispose;
  G_OBJECT_CLASS (klass)->finalize = tn_store_finalize;
}

static void
tn_store_init (TnStore *self)
{
}

TnStore *
tn_store_new (const char *folder)
{
  TnStore *self = g_object_new (TN_TYPE_STORE, NULL);

  self->supervisor = tn_supervisor_new (folder);
  self->calendar = tn_calendar_new (self->supervisor);
  self->saver = tn_saver_new (self->supervisor);
  self->progress = tn_progress_table_new (self->supervisor);
  return self;
}

TnSupervisor *
tn_store_get_supervisor (TnStore *self)
{
  return self->supervisor;
}

TnCalendar *
tn_store_get_calendar (TnStore *self)
{
  return self->calendar;
}

TnProgressTable *
tn_store_get_progress (TnStore *self)
{
  return self->progress;
}

gpointer
tn_store_load (TnStore *self, gint64 id, GError **error)
{
  TnGame *game = tn_saver_find (self->saver, id);
  g_autoptr (GError) failure = NULL;
  TnSummary summary;

  if (game != NULL)
    return g_object_ref (game);

  if (tn_supervisor_get_reader (self->supervisor) == NULL) {
    tn_supervisor_fail_as_unavailable (self->supervisor, error);
    return NULL;
  }

  game = tn_database_read_game (tn_supervisor_get_reader (self->supervisor), id, &summary, &failure);
  if (game != NULL) {
    /* An imported replay stays as it came, whatever is done with it. */
    if (summary.group.category != TN_CATEGORY_IMPORTED)
      tn_saver_adopt (self->saver, game, &summary);
    return game;
  }

  if (tn_supervisor_recover_now (self->supervisor, failure))
    return tn_store_load (self, id, error);

  g_propagate_error (error, g_steal_pointer (&failure));
  return NULL;
}

gpointer
tn_store_load_current (TnStore *self, TnGameType type, int slot)
{
  TnDatabase *database = tn_supervisor_get_reader (self->supervisor);
  g_autoptr (GError) error = NULL;
  g_autoptr (TnGame) game = NULL;
  g_autofree char *notice = NULL;
  gint64 id;

  /* Another process is still playing its own current games. */
  if (database == NULL || !tn_supervisor_can_recover (self->supervisor))
    return NULL;

  if (!tn_database_find_current (database, slot, &id, &error)) {
    if (tn_supervisor_recover_now (self->supervisor, error))
      return tn_store_load_current (self, type, slot);

    /* While a long repair runs, the damaged file is searched without its index. */
    database = tn_supervisor_get_reader (self->supervisor);
    if (database == NULL || !tn_database_find_current (database, slot, &id, NULL))
      return NULL;
    g_clear_error (&error);
  }

  if (id == 0)
    return NULL;

  game = tn_store_load (self, id, &error);
  if (game != NULL) {
    TnSummary summary = tn_codec_summarize (game, FALSE);

    /* A damaged index can point at any game. */
    return summary.group.type == type && tn_summary_get_slot (&summary) == slot ? g_steal_pointer (&game)
                                                                                : NULL;
  }

  /* Translators: %s is the reason, such as “Move 12 is impossible”. */
  notice = g_strdup_printf (_ ("The last game could not be resumed: %s"), error->message);
  if (tn_supervisor_get_problem (self->supervisor) == NULL)
    tn_supervisor_tell (self->supervisor, notice);
  return NULL;
}

static gboolean
is_of_day (gconstpointer game, gconstpointer day)
{
  return tn_game_get_standing ((TnGame *) game)->day == *(const TnDay *) day;
}

TnGame *
tn_store_load_first_attempt (TnStore *self, TnGameType type, TnDay day)
{
  TnDatabase *database = tn_supervisor_get_reader (self->supervisor);
  g_autoptr (GPtrArray) in_memory = tn_saver_list_first_attempts (self->saver, type);
  g_autoptr (GError) error = NULL;
  g_autoptr (TnGame) game = NULL;
  gint64 id = 0;
  guint index;

  if (g_ptr_array_find_with_equal_func (in_memory, &day, is_of_day, &index))
    return g_ptr_array_steal_index (in_memory, index);

  if (database != NULL && !tn_database_find_first_attempt (database, type, day, &id, &error))
    return tn_supervisor_recover_now (self->supervisor, error) ? tn_store_load_first_attempt (self, type, day)
                                                               : NULL;

  /* A damaged index can point at any game. */
  game = id != 0 ? tn_store_load (self, id, NULL) : NULL;
  return game != NULL && tn_game_get_game_type (game) == type && is_of_day (game, &day)
             ? g_steal_pointer (&game)
             : NULL;
}

gint64
tn_store_get_id (TnStore *self, TnGame *game)
{
  return tn_saver_get_id (self->saver, game);
}

static void
daily_moved_cb (TnCalendar *calendar, gconstpointer step, TnGame *game)
{
  tn_calendar_note (calendar, game);
}

void
tn_store_set_current (TnStore *self, gpointer game)
{
  tn_saver_set_current (self->saver, game);
  if (tn_game_get_standing (game)->origin != TN_ORIGIN_DAILY)
    return;

  g_signal_handlers_disconnect_by_data (game, self->calendar);
  g_signal_connect_object (game, "moved", G_CALLBACK (daily_moved_cb), self->calendar, G_CONNECT_SWAPPED);

  /* A kill can come between saving the last move and entering the result. */
  tn_calendar_note (self->calendar, game);
}

gboolean
tn_store_rank (TnStore *self, gpointer game, int *rank, int *n_wins)
{
  TnDatabase *database = tn_supervisor_get_writer (self->supervisor);
  TnSummary summary = tn_codec_summarize (game, FALSE);
  gint64 n_all;
  gint64 n_faster;

  if (database == NULL || summary.outcome != TN_OUTCOME_WON || summary.group.category != TN_CATEGORY_OWN ||
      !tn_database_rank (database, &summary, &n_all, &n_faster, NULL) || n_faster >= n_all)
    return FALSE;

  *rank = (int) n_faster + 1;
  *n_wins = (int) n_all;
  return TRUE;
}

gboolean
tn_store_clear_calendar (TnStore *self, TnGameType type, GError **error)
{
  TnDatabase *database = tn_supervisor_demand_writer (self->supervisor, error);
  g_autoptr (GPtrArray) in_memory = NULL;

  if (database == NULL || !tn_database_begin (database, error) ||
      !tn_database_end (database, tn_database_clear_calendar (database, type, error), error))
    return FALSE;

  in_memory = tn_saver_list_first_attempts (self->saver, type);
  for (guint i = 0; i < in_memory->len; i++)
    tn_game_set_origin (in_memory->pdata[i], TN_ORIGIN_PRACTICE);
  tn_calendar_forget (self->calendar, type);
  return TRUE;
}

static gboolean
clear_in_thread (const char *path, gpointer task, int *percent, GError **error)
{
  g_autoptr (TnDatabase) database = tn_database_open (path, TN_DATABASE_WRITE, error);

  return database != NULL &&
         tn_database_clear (database, GPOINTER_TO_INT (g_task_get_task_data (task)), percent, error);
}

static void start_clearing (gpointer task);

static void
cleared_cb (gpointer task, const GError *error)
{
  TnStore *self = g_task_get_source_object (task);

  if (g_error_matches (error, TN_DATABASE_ERROR, TN_DATABASE_ERROR_DAMAGED) &&
      tn_supervisor_handle_error (self->supervisor, error)) {
    tn_supervisor_defer (self->supervisor, start_clearing, task);
    return;
  }

  if (error == NULL) {
    tn_saver_forget_cleared (self->saver);
    g_task_return_boolean (task, TRUE);
  } else {
    g_task_return_error (task, g_error_copy (error));
  }
  g_object_unref (task);
}

static void
start_clearing (gpointer task)
{
  TnStore *self = g_task_get_source_object (task);
  GError *error = NULL;

  if (tn_supervisor_demand_writer (self->supervisor, &error) != NULL) {
    tn_supervisor_start_job (self->supervisor, clear_in_thread, cleared_cb, task);
    return;
  }

  g_task_return_error (task, error);
  g_object_unref (task);
}

void
tn_store_clear (TnStore *self, TnGameType type, GAsyncReadyCallback callback, gpointer data)
{
  GTask *task = g_task_new (self, NULL, callback, data);

  g_task_set_task_data (task, GINT_TO_POINTER (type), NULL);
  tn_supervisor_defer (self->supervisor, start_clearing, task);
}

gboolean
tn_store_clear_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

static gboolean
add_import (TnStore *self, TnDatabase *database, const TnImport *import, guint *n_added, GError **error)
{
  TnSummary summary = import->summary;
  g_autoptr (GBytes) chunk = import->game != NULL ? tn_codec_pack (import->game, 0) : NULL;
  gboolean added;

  if (!tn_saver_take_id (self->saver, database, &summary.id, error) ||
      !tn_database_add_summary (database, &summary, import->key, &added, error))
    return FALSE;

  *n_added += added;
  return !added || chunk == NULL || tn_database_put_chunk (database, summary.id, chunk, TRUE, error);
}

gboolean
tn_store_import (TnStore *self, const TnImport *imports, guint n_imports, guint *n_added, GError **error)
{
  TnDatabase *database = tn_supervisor_demand_writer (self->supervisor, error);
  gboolean succeeded = TRUE;

  *n_added = 0;
  if (database == NULL || !tn_database_begin (database, error))
    return FALSE;

  for (guint i = 0; i < n_imports && succeeded; i++)
    succeeded = add_import (self, database, &imports[i], n_added, error);

  return tn_database_end (database, succeeded, error);
}

gboolean
tn_store_keep_analyses (TnStore *self, const GArray *summaries)
{
  TnDatabase *database = tn_supervisor_get_writer (self->supervisor);
  gboolean succeeded = TRUE;

  if (database == NULL || !tn_database_begin (database, NULL))
    return FALSE;

  for (guint i = 0; i < summaries->len && succeeded; i++) {
    const TnSummary *summary = &g_array_index (summaries, TnSummary, i);

    succeeded = !summary->analyzed || tn_database_put_analysis (database, summary, NULL);
  }

  return tn_database_end (database, succeeded, NULL);
}
