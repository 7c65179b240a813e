/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/tn-store.h"

#include <glib/gi18n.h>

#include "2048/tn-2048-grid.h"
#include "core/tn-error.h"
#include "store/tn-codec.h"

/* Minesweeper is in slot 0, and 2048 in the slot of its size. */
#define N_SLOTS (TN_2048_MAX_SIZE + 1)

/* What the store knows of a game in memory. */
typedef struct {
  gint64 id;     /* 0 while it has no row. */
  guint n_saved; /* The moves from the start that the file has. At 0 the game is written whole. */
  gint64 played_at;
} Save;

struct _TnStore {
  GObject parent_instance;

  TnVault *vault;
  GHashTable *saves; /* Game, held weakly → Save */
  GObject *current[N_SLOTS];
  gboolean slot_changed[N_SLOTS];
  GPtrArray *unsaved;
  gint64 last_id; /* A repair can drop the row of a game in memory, and its id must not go to another. */
};

G_DEFINE_FINAL_TYPE (TnStore, tn_store, G_TYPE_OBJECT)

static void changed_cb (TnStore *self, GParamSpec *pspec, GObject *game);

static void
game_gone_cb (gpointer data, GObject *game)
{
  g_hash_table_remove (TN_STORE (data)->saves, game);
}

static Save *
get_save (TnStore *self, GObject *game)
{
  Save *save = g_hash_table_lookup (self->saves, game);

  if (save == NULL) {
    save = g_new0 (Save, 1);
    g_hash_table_insert (self->saves, game, save);
    g_object_weak_ref (game, game_gone_cb, self);

    /* Even a game in the history can change: a review makes it assisted. */
    g_signal_connect_object (game, "notify::assisted", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
    g_signal_connect_object (game, "notify::paused", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  }

  return save;
}

static TnSummary
summarize (GObject *game, gboolean in_full)
{
  TnSummary summary;

  tn_codec_for_game (game)->summarize (game, in_full, &summary);
  return summary;
}

static int
get_slot (const TnGroup *group)
{
  return group->type == TN_GAME_MINES ? 0 : group->width;
}

static gboolean
fail_as_damaged (GError **error)
{
  g_set_error_literal (error, TN_DATABASE_ERROR, TN_DATABASE_ERROR_DAMAGED,
                       _ ("The file of saved games is damaged"));
  return FALSE;
}

/* Some damage lets writes succeed and hides them. This does what the next launch will, while that can be
 * mended. */
static gboolean
read_back (TnDatabase *database, const TnSummary *written, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (GObject) game = NULL;
  TnSummary summary;
  gint64 id;

  if (tn_database_find_current (database, &written->group, &id, &failure) && id == written->id)
    game = tn_database_read_game (database, id, &summary, &failure);
  if (failure == NULL || failure->domain != TN_DATABASE_ERROR)
    return game != NULL || fail_as_damaged (error);

  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

static gboolean
take_id (TnStore *self, TnDatabase *database, gint64 *id, GError **error)
{
  gint64 last_id;

  if (!tn_database_find_last (database, &last_id, error))
    return FALSE;

  if (last_id > TN_DATABASE_LAST_ID) {
    return fail_as_damaged (error);
  }

  *id = self->last_id = MAX (self->last_id, last_id) + 1;
  return TRUE;
}

static gboolean
write_game (TnStore *self, TnDatabase *database, GObject *game, GError **error)
{
  Save *save = get_save (self, game);
  TnSummary summary = summarize (game, FALSE);
  gboolean is_current = self->current[get_slot (&summary.group)] == game;
  g_autoptr (GBytes) chunk = NULL;

  /* A game that can't go on as it is gets packed into one chunk. */
  if (!is_current || (summary.over && summary.group.type == TN_GAME_MINES)) {
    summary = summarize (game, TRUE);
    save->n_saved = 0;
  }

  if (save->id == 0 && !take_id (self, database, &save->id, error))
    return FALSE;

  summary.id = save->id;
  summary.played_at = save->played_at;
  summary.current = is_current;
  if (!tn_database_put_summary (database, &summary, error))
    return FALSE;
  if (save->n_saved > 0 && save->n_saved == tn_codec_for_game (game)->count_moves (game))
    return TRUE;

  chunk = tn_codec_pack (game, save->n_saved);
  return tn_database_put_chunk (database, save->id, chunk, save->n_saved == 0, error) &&
         (save->n_saved > 0 || !is_current || read_back (database, &summary, error));
}

static gboolean
write_changes (TnStore *self, TnDatabase *database, GError **error)
{
  for (int slot = 0; slot < N_SLOTS; slot++) {
    TnGroup group = { slot == 0 ? TN_GAME_MINES : TN_GAME_2048, slot };

    if (self->slot_changed[slot] && !tn_database_clear_slot (database, &group, error))
      return FALSE;
  }

  for (guint i = 0; i < self->unsaved->len; i++)
    if (!write_game (self, database, self->unsaved->pdata[i], error))
      return FALSE;

  return TRUE;
}

static void
flush (TnStore *self)
{
  TnDatabase *database = tn_vault_get_writer (self->vault);
  g_autoptr (GError) error = NULL;

  if (!tn_vault_can_recover (self->vault))
    g_ptr_array_set_size (self->unsaved, 0);
  if (database == NULL)
    return;

  if (!tn_database_begin (database, &error) ||
      !tn_database_end (database, write_changes (self, database, &error), &error)) {
    /* A repair ends in ::replaced, which comes back here. */
    tn_vault_handle_error (self->vault, error);
    return;
  }

  for (guint i = 0; i < self->unsaved->len; i++) {
    GObject *game = self->unsaved->pdata[i];

    get_save (self, game)->n_saved = tn_codec_for_game (game)->count_moves (game);
  }
  g_ptr_array_set_size (self->unsaved, 0);
  memset (self->slot_changed, 0, sizeof self->slot_changed);
  tn_vault_note_success (self->vault);
}

static void
queue (TnStore *self, GObject *game)
{
  if (!g_ptr_array_find (self->unsaved, game, NULL))
    g_ptr_array_add (self->unsaved, g_object_ref (game));
}

static void
queue_if_kept (TnStore *self, GObject *game)
{
  if (game != NULL && get_save (self, game)->id != 0)
    queue (self, game);
}

static void
moved_cb (TnStore *self, gconstpointer step, GObject *game)
{
  Save *save = get_save (self, game);
  guint n_unchanged = tn_codec_for_game (game)->count_unchanged (game, step);

  save->n_saved = MIN (save->n_saved, n_unchanged);
  save->played_at = g_get_real_time () / G_USEC_PER_SEC;
  queue (self, game);
  flush (self);
}

static void
changed_cb (TnStore *self, GParamSpec *pspec, GObject *game)
{
  queue_if_kept (self, game);
  flush (self);
}

static void
replaced_cb (TnStore *self)
{
  GHashTableIter iter;
  gpointer game;
  gpointer save;

  g_hash_table_iter_init (&iter, self->saves);
  while (g_hash_table_iter_next (&iter, &game, &save)) {
    ((Save *) save)->n_saved = 0;
    queue_if_kept (self, game);
  }
  flush (self);
}

static void
tn_store_dispose (GObject *object)
{
  TnStore *self = TN_STORE (object);
  GHashTableIter iter;
  gpointer game;

  if (self->vault != NULL)
    tn_vault_retry (self->vault);
  g_clear_object (&self->vault);

  g_ptr_array_set_size (self->unsaved, 0);
  for (int slot = 0; slot < N_SLOTS; slot++)
    g_clear_object (&self->current[slot]);

  g_hash_table_iter_init (&iter, self->saves);
  while (g_hash_table_iter_next (&iter, &game, NULL)) {
    g_object_weak_unref (game, game_gone_cb, self);
    g_signal_handlers_disconnect_by_data (game, self);
    g_hash_table_iter_remove (&iter);
  }

  G_OBJECT_CLASS (tn_store_parent_class)->dispose (object);
}

static void
tn_store_finalize (GObject *object)
{
  g_hash_table_unref (TN_STORE (object)->saves);
  g_ptr_array_unref (TN_STORE (object)->unsaved);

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
  self->saves = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->unsaved = g_ptr_array_new_with_free_func (g_object_unref);
}

TnStore *
tn_store_new (const char *folder)
{
  TnStore *self = g_object_new (TN_TYPE_STORE, NULL);

  self->vault = tn_vault_new (folder);
  g_signal_connect_object (self->vault, "recovered", G_CALLBACK (flush), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->vault, "replaced", G_CALLBACK (replaced_cb), self, G_CONNECT_SWAPPED);
  return self;
}

TnVault *
tn_store_get_vault (TnStore *self)
{
  return self->vault;
}

static gboolean
fail_as_unavailable (TnStore *self, GError **error)
{
  const char *problem = tn_vault_get_problem (self->vault);

  return tn_fail (error, "%s", problem != NULL ? problem : _ ("The saved games can’t be reached"));
}

static GObject *
find_in_memory (TnStore *self, gint64 id)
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

gpointer
tn_store_load (TnStore *self, gint64 id, GError **error)
{
  GObject *game = find_in_memory (self, id);
  g_autoptr (GError) failure = NULL;
  TnSummary summary;

  if (game != NULL)
    return g_object_ref (game);

  if (tn_vault_get_reader (self->vault) == NULL) {
    fail_as_unavailable (self, error);
    return NULL;
  }

  game = tn_database_read_game (tn_vault_get_reader (self->vault), id, &summary, &failure);
  if (game != NULL) {
    *get_save (self, game) = (Save) { id, tn_codec_for_game (game)->count_moves (game), summary.played_at };
    self->last_id = MAX (self->last_id, MIN (id, TN_DATABASE_LAST_ID));
    return game;
  }

  if (failure->domain == TN_DATABASE_ERROR && tn_vault_handle_error (self->vault, failure))
    return tn_store_load (self, id, error);

  g_propagate_error (error, g_steal_pointer (&failure));
  return NULL;
}

gpointer
tn_store_load_current (TnStore *self, TnGameType type, int size)
{
  TnDatabase *database = tn_vault_get_reader (self->vault);
  TnGroup slot = { type, size };
  g_autoptr (GError) error = NULL;
  g_autoptr (GObject) game = NULL;
  g_autofree char *notice = NULL;
  gint64 id;

  /* Another process is still playing its own current games. */
  if (database == NULL || !tn_vault_can_recover (self->vault))
    return NULL;

  if (!tn_database_find_current (database, &slot, &id, &error))
    return tn_vault_handle_error (self->vault, error) ? tn_store_load_current (self, type, size) : NULL;
  if (id == 0)
    return NULL;

  game = tn_store_load (self, id, &error);
  if (game != NULL) {
    TnSummary summary = summarize (game, FALSE);

    /* A damaged index can point at any game. */
    return get_slot (&summary.group) == get_slot (&slot) ? g_steal_pointer (&game) : NULL;
  }

  /* Translators: %s is the reason, such as “Move 12 is impossible”. */
  notice = g_strdup_printf (_ ("The last game could not be resumed: %s"), error->message);
  if (tn_vault_get_problem (self->vault) == NULL)
    tn_vault_tell (self->vault, notice);
  return NULL;
}

void
tn_store_set_current (TnStore *self, gpointer game)
{
  TnSummary summary = summarize (game, FALSE);
  int slot = get_slot (&summary.group);
  Save *save = get_save (self, game);

  if (self->current[slot] == game)
    return;

  if (self->current[slot] != NULL)
    g_signal_handlers_disconnect_by_func (self->current[slot], moved_cb, self);
  queue_if_kept (self, self->current[slot]);

  g_set_object (&self->current[slot], game);
  self->slot_changed[slot] = TRUE;
  g_signal_connect_object (game, "moved", G_CALLBACK (moved_cb), self, G_CONNECT_SWAPPED);

  if (save->id == 0)
    save->played_at = g_get_real_time () / G_USEC_PER_SEC;
  if (save->id != 0 || tn_codec_for_game (game)->count_moves (game) > 0)
    queue (self, game);
  flush (self);
}

gboolean
tn_store_rank (TnStore *self, gpointer game, int *rank, int *n_wins)
{
  TnDatabase *database = tn_vault_get_writer (self->vault);
  TnSummary summary = summarize (game, FALSE);
  gint64 n_all;
  gint64 n_faster;

  if (database == NULL || summary.outcome != TN_OUTCOME_WON || summary.group.category != TN_CATEGORY_OWN ||
      !tn_database_rank (database, &summary, &n_all, &n_faster, NULL) || n_faster >= n_all)
    return FALSE;

  *rank = (int) n_faster + 1;
  *n_wins = (int) n_all;
  return TRUE;
}

/* For the writes that a player asks for, which fail with a message where a move would wait. */
static TnDatabase *
begin_request (TnStore *self, GError **error)
{
  TnDatabase *database;

  tn_vault_retry (self->vault);
  database = tn_vault_get_writer (self->vault);
  if (database == NULL)
    fail_as_unavailable (self, error);

  return database != NULL && tn_database_begin (database, error) ? database : NULL;
}

gboolean
tn_store_clear (TnStore *self, TnGameType type, GError **error)
{
  TnDatabase *database = begin_request (self, error);
  GHashTableIter iter;
  gpointer game;
  gpointer save;

  if (database == NULL || !tn_database_end (database, tn_database_clear (database, type, error), error))
    return FALSE;

  g_hash_table_iter_init (&iter, self->saves);
  while (g_hash_table_iter_next (&iter, &game, &save)) {
    TnSummary summary = summarize (game, FALSE);

    if (summary.group.type == type && (summary.over || game != self->current[get_slot (&summary.group)]))
      *(Save *) save = (Save) { 0 };
  }

  return TRUE;
}

static gboolean
add_import (TnStore *self, TnDatabase *database, const TnImport *import, guint *n_added, GError **error)
{
  TnSummary summary = import->game != NULL ? summarize (import->game, TRUE) : import->summary;
  g_autoptr (GBytes) chunk = import->game != NULL ? tn_codec_pack (import->game, 0) : NULL;
  gboolean added;

  summary.played_at = import->summary.played_at;
  if (!take_id (self, database, &summary.id, error) ||
      !tn_database_add_summary (database, &summary, import->key, &added, error))
    return FALSE;

  *n_added += added;
  return !added || chunk == NULL || tn_database_put_chunk (database, summary.id, chunk, TRUE, error);
}

gboolean
tn_store_import (TnStore *self, const TnImport *imports, guint n_imports, guint *n_added, GError **error)
{
  TnDatabase *database = begin_request (self, error);
  gboolean succeeded = database != NULL;

  *n_added = 0;
  for (guint i = 0; i < n_imports && succeeded; i++)
    succeeded = add_import (self, database, &imports[i], n_added, error);

  return database != NULL && tn_database_end (database, succeeded, error);
}
