/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/tn-saver.h"

#include "2048/tn-2048-grid.h"
#include "store/tn-codec.h"

#define N_SLOTS (TN_2048_MAX_SIZE + 1)

/* What is known of a game in memory. */
typedef struct {
  gint64 id;     /* 0 while it has no row. */
  guint n_saved; /* The moves from the start that the file has. At 0 the game is written whole. */
  gint64 played_at;
  gboolean was_current; /* In the file, when it was read. That stands until its slot has a game in memory. */
} Save;

struct _TnSaver {
  GObject parent_instance;

  TnSupervisor *supervisor;
  GHashTable *saves; /* Game, held weakly → Save */
  TnGame *current[N_SLOTS];
  gboolean slot_changed[N_SLOTS];
  GPtrArray *unsaved;
  gint64 last_id; /* A repair can drop the row of a game in memory, and its id must not go to another. */
};

G_DEFINE_FINAL_TYPE (TnSaver, tn_saver, G_TYPE_OBJECT)

static void changed_cb (TnSaver *self, TnGame *game);
static void paused_cb (TnSaver *self, GParamSpec *pspec, TnGame *game);

static void
game_gone_cb (gpointer data, GObject *gone)
{
  g_hash_table_remove (TN_SAVER (data)->saves, gone);
}

static Save *
get_save (TnSaver *self, TnGame *game)
{
  Save *save = g_hash_table_lookup (self->saves, game);

  if (save == NULL) {
    save = g_new0 (Save, 1);
    g_hash_table_insert (self->saves, game, save);
    g_object_weak_ref (G_OBJECT (game), game_gone_cb, self);

    /* Even a game in the history can change: watching it can make it assisted. */
    g_signal_connect_object (game, "standing-changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
    g_signal_connect_object (game, "notify::paused", G_CALLBACK (paused_cb), self, G_CONNECT_SWAPPED);
  }

  return save;
}

/* With some damage a write succeeds but can't be found again. This reads the game as the next launch will,
 * while it is still in memory and a repair can save it. */
static gboolean
read_back (TnDatabase *database, const TnSummary *written, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (TnGame) game = NULL;
  TnSummary summary;
  gint64 id;

  if (tn_database_find_current (database, tn_summary_get_slot (written), &id, &failure) && id == written->id)
    game = tn_database_read_game (database, id, &summary, &failure);
  if (failure == NULL || failure->domain != TN_DATABASE_ERROR)
    return game != NULL || tn_database_fail_as_damaged (error);

  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

static gboolean
write_game (TnSaver *self, TnDatabase *database, TnGame *game, GError **error)
{
  Save *save = get_save (self, game);
  TnSummary summary = tn_codec_summarize (game, FALSE);
  TnGame *in_slot = self->current[tn_summary_get_slot (&summary)];
  gboolean is_current = in_slot != NULL ? in_slot == game : save->was_current;
  g_autoptr (GBytes) chunk = NULL;

  /* An untouched board, with any marks on it, is kept only while it is on show. A daily that has had help
   * would come back without it. */
  if (!is_current && !tn_game_has_begun (game) &&
      (summary.group.origin != TN_ORIGIN_DAILY || summary.first_help == TN_NO_HELP)) {
    gint64 id = save->id;

    *save = (Save) { 0 };
    return tn_database_delete (database, id, error);
  }

  /* A game that can't go on as it is gets packed into one chunk. */
  if (!is_current || (summary.over && summary.group.type == TN_GAME_MINES)) {
    summary = tn_codec_summarize (game, TRUE);
    save->n_saved = 0;
  }

  if (save->id == 0 && !tn_saver_take_id (self, database, &save->id, error))
    return FALSE;

  summary.id = save->id;
  summary.played_at = save->played_at;
  summary.current = is_current;
  tn_summary_settle (&summary);
  if (!tn_database_put_summary (database, &summary, error))
    return FALSE;
  if (save->n_saved > 0 && save->n_saved == tn_codec_for_game (game)->count_moves (game))
    return TRUE;

  chunk = tn_codec_pack (game, save->n_saved);
  return tn_database_put_chunk (database, save->id, chunk, save->n_saved == 0, error) &&
         (save->n_saved > 0 || !is_current || read_back (database, &summary, error));
}

static gboolean
write_changes (TnSaver *self, TnDatabase *database, GError **error)
{
  for (int slot = 0; slot < N_SLOTS; slot++)
    if (self->slot_changed[slot] && !tn_database_clear_slot (database, slot, error))
      return FALSE;

  for (guint i = 0; i < self->unsaved->len; i++)
    if (!write_game (self, database, self->unsaved->pdata[i], error))
      return FALSE;

  return TRUE;
}

static void
flush (TnSaver *self)
{
  TnDatabase *database = tn_supervisor_get_writer (self->supervisor);
  g_autoptr (GError) error = NULL;

  if (!tn_supervisor_can_recover (self->supervisor))
    g_ptr_array_set_size (self->unsaved, 0);
  if (database == NULL)
    return;

  if (!tn_database_begin (database, &error) ||
      !tn_database_end (database, write_changes (self, database, &error), &error)) {
    /* A repair ends in ::replaced, which comes back here. */
    tn_supervisor_handle_error (self->supervisor, error);
    return;
  }

  for (guint i = 0; i < self->unsaved->len; i++) {
    TnGame *game = self->unsaved->pdata[i];
    Save *save = get_save (self, game);

    save->n_saved = save->id != 0 ? tn_codec_for_game (game)->count_moves (game) : 0;
  }
  g_ptr_array_set_size (self->unsaved, 0);
  memset (self->slot_changed, 0, sizeof self->slot_changed);
  tn_supervisor_note_success (self->supervisor);
}

static void
queue (TnSaver *self, TnGame *game)
{
  if (!g_ptr_array_find (self->unsaved, game, NULL))
    g_ptr_array_add (self->unsaved, g_object_ref (game));
}

static void
queue_if_stored (TnSaver *self, TnGame *game)
{
  if (game != NULL && get_save (self, game)->id != 0)
    queue (self, game);
}

static void
moved_cb (TnSaver *self, gconstpointer step, TnGame *game)
{
  Save *save = get_save (self, game);
  guint n_unchanged = tn_codec_for_game (game)->count_unchanged (game, step);

  save->n_saved = MIN (save->n_saved, n_unchanged);
  save->played_at = g_get_real_time () / G_USEC_PER_SEC;
  queue (self, game);
  flush (self);
}

static void
changed_cb (TnSaver *self, TnGame *game)
{
  queue_if_stored (self, game);
  flush (self);
}

static void
paused_cb (TnSaver *self, GParamSpec *pspec, TnGame *game)
{
  changed_cb (self, game);
}

static void
replaced_cb (TnSaver *self)
{
  GHashTableIter iter;
  gpointer game;
  gpointer save;

  g_hash_table_iter_init (&iter, self->saves);
  while (g_hash_table_iter_next (&iter, &game, &save)) {
    ((Save *) save)->n_saved = 0;
    queue_if_stored (self, game);
  }
  flush (self);
}

static void
tn_saver_dispose (GObject *object)
{
  TnSaver *self = TN_SAVER (object);
  GHashTableIter iter;
  gpointer game;

  /* The moves that are waiting get a last chance. */
  if (self->supervisor != NULL) {
    tn_supervisor_retry (self->supervisor);
    tn_supervisor_wait (self->supervisor);
  }
  g_clear_object (&self->supervisor);

  g_ptr_array_set_size (self->unsaved, 0);
  for (int slot = 0; slot < N_SLOTS; slot++)
    g_clear_object (&self->current[slot]);

  g_hash_table_iter_init (&iter, self->saves);
  while (g_hash_table_iter_next (&iter, &game, NULL)) {
    g_object_weak_unref (game, game_gone_cb, self);
    g_signal_handlers_disconnect_by_data (game, self);
    g_hash_table_iter_remove (&iter);
  }

  G_OBJECT_CLASS (tn_saver_parent_class)->dispose (object);
}

static void
tn_saver_finalize (GObject *object)
{
  g_hash_table_unref (TN_SAVER (object)->saves);
  g_ptr_array_unref (TN_SAVER (object)->unsaved);

  G_OBJECT_CLASS (tn_saver_parent_class)->finalize (object);
}

static void
tn_saver_class_init (TnSaverClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tn_saver_dispose;
  G_OBJECT_CLASS (klass)->finalize = tn_saver_finalize;
}

static void
tn_saver_init (TnSaver *self)
{
  self->saves = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->unsaved = g_ptr_array_new_with_free_func (g_object_unref);
}

TnSaver *
tn_saver_new (TnSupervisor *supervisor)
{
  TnSaver *self = g_object_new (TN_TYPE_SAVER, NULL);

  self->supervisor = g_object_ref (supervisor);
  g_signal_connect_object (self->supervisor, "recovered", G_CALLBACK (flush), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->supervisor, "replaced", G_CALLBACK (replaced_cb), self, G_CONNECT_SWAPPED);
  return self;
}

static void
vacate (TnSaver *self, int slot)
{
  g_autoptr (TnGame) game = g_steal_pointer (&self->current[slot]);

  self->slot_changed[slot] = TRUE;
  if (game == NULL)
    return;

  g_signal_handlers_disconnect_by_func (game, moved_cb, self);
  get_save (self, game)->was_current = FALSE;
  queue_if_stored (self, game);
}

void
tn_saver_set_current (TnSaver *self, TnGame *game)
{
  TnSummary summary = tn_codec_summarize (game, FALSE);
  int slot = tn_summary_get_slot (&summary);
  int side_slot = TN_SIDE_SLOT (summary.group.type);
  Save *save = get_save (self, game);

  if (self->current[slot] == game && (slot == side_slot || self->current[side_slot] == NULL))
    return;

  vacate (self, slot);
  vacate (self, side_slot);
  self->current[slot] = g_object_ref (game);
  g_signal_connect_object (game, "moved", G_CALLBACK (moved_cb), self, G_CONNECT_SWAPPED);

  if (save->id == 0)
    save->played_at = g_get_real_time () / G_USEC_PER_SEC;

  /* A side game, or a position for practice, is worth keeping before its first move. */
  if (save->id != 0 || slot == side_slot || tn_codec_for_game (game)->count_moves (game) > 0 ||
      (summary.group.type == TN_GAME_2048 && summary.group.origin == TN_ORIGIN_PRACTICE))
    queue (self, game);
  flush (self);
}

TnGame *
tn_saver_find (TnSaver *self, gint64 id)
{
  GHashTableIter iter;
  gpointer game;
  gpointer save;

  g_hash_table_iter_init (&iter, self->saves);
  while (g_hash_table_iter_next (&iter, &game, &save))
    if (((Save *) save)->id == id)
      return game;

  return NULL;
}

GPtrArray *
tn_saver_list_first_attempts (TnSaver *self, TnGameType type)
{
  GPtrArray *attempts = g_ptr_array_new_with_free_func (g_object_unref);
  GHashTableIter iter;
  gpointer game;

  g_hash_table_iter_init (&iter, self->saves);
  while (g_hash_table_iter_next (&iter, &game, NULL))
    if (tn_game_get_game_type (game) == type && tn_game_get_standing (game)->origin == TN_ORIGIN_DAILY)
      g_ptr_array_add (attempts, g_object_ref (game));

  return attempts;
}

gint64
tn_saver_get_id (TnSaver *self, TnGame *game)
{
  const Save *save = g_hash_table_lookup (self->saves, game);

  return save != NULL ? save->id : 0;
}

void
tn_saver_adopt (TnSaver *self, TnGame *game, const TnSummary *row)
{
  *get_save (self, game) =
      (Save) { row->id, tn_codec_for_game (game)->count_moves (game), row->played_at, row->current };
  self->last_id = MAX (self->last_id, MIN (row->id, TN_DATABASE_LAST_ID));
}

static gboolean
is_on_show (TnSaver *self, TnGame *game)
{
  TnSummary summary = tn_codec_summarize (game, FALSE);

  return self->current[tn_summary_get_slot (&summary)] == game;
}

/* Play went on during the clearing, so only the file knows which games were over when it began. */
void
tn_saver_forget_cleared (TnSaver *self)
{
  TnDatabase *database = tn_supervisor_get_reader (self->supervisor);
  g_autoptr (GPtrArray) games = g_hash_table_get_keys_as_ptr_array (self->saves);

  for (guint i = 0; i < games->len; i++) {
    TnGame *game = games->pdata[i];
    Save *save = get_save (self, game);
    TnSummary row;

    if (save->id == 0 || !tn_database_find (database, save->id, &row, NULL) || row.id != 0)
      continue;

    save->id = save->n_saved = 0;
    if (!is_on_show (self, game) || tn_game_is_over (game))
      g_ptr_array_remove (self->unsaved, game);
  }
}

gboolean
tn_saver_take_id (TnSaver *self, TnDatabase *database, gint64 *id, GError **error)
{
  gint64 last_id;

  if (!tn_database_find_last (database, &last_id, error))
    return FALSE;

  if (last_id > TN_DATABASE_LAST_ID)
    return tn_database_fail_as_damaged (error);

  *id = self->last_id = MAX (self->last_id, last_id) + 1;
  return TRUE;
}
