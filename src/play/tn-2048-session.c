/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play/tn-2048-session.h"

#include "core/tn-random.h"
#include "play/tn-settings.h"

/* In a Flatpak each write to GSettings rewrites and syncs a file, which is too slow for every move. */
#define REST_BEFORE_WRITING_MS 1000

struct _Tn2048Session {
  GObject parent_instance;

  GSettings *settings;
  TnStore *store;
  Tn2048Game *games[TN_2048_MAX_SIZE + 1];

  /* To tell a written best's own game from one that ties it. */
  Tn2048Game *best_setters[TN_2048_MAX_SIZE + 1];
  int size;
  gint64 written_best;
  guint flush_source;
};

G_DEFINE_FINAL_TYPE (Tn2048Session, tn_2048_session, G_TYPE_OBJECT)

static guint game_changed_signal;

static gint64
get_game_best (Tn2048Session *self)
{
  Tn2048Game *game = self->games[self->size];

  return game != NULL ? tn_2048_game_get_record (game)->best_score : 0;
}

static void
rested_cb (gpointer data)
{
  Tn2048Session *self = data;

  self->flush_source = 0;
  tn_2048_session_flush (self);
}

static void
moved_cb (Tn2048Session *self)
{
  g_clear_handle_id (&self->flush_source, g_source_remove);

  if (tn_2048_game_get_state (tn_2048_session_get_game (self)) != TN_2048_PLAYING)
    tn_2048_session_flush (self);
  else if (get_game_best (self) > self->written_best)
    self->flush_source = g_timeout_add_once (REST_BEFORE_WRITING_MS, rested_cb, self);
}

/* Shows a game, in place of any other of its size. */
static void
show_game (Tn2048Session *self, Tn2048Game *game)
{
  g_autoptr (Tn2048Game) replaced = NULL;

  tn_2048_session_flush (self);
  if (self->games[self->size] != NULL)
    g_signal_handlers_disconnect_by_data (self->games[self->size], self);

  self->size = tn_2048_game_get_grid (game)->size;
  self->written_best = tn_settings_get_best_score (self->settings, self->size);
  replaced = self->games[self->size];
  self->games[self->size] = g_object_ref (game);
  tn_store_set_current (self->store, game);

  /* A kill can come before a rising best is written. */
  tn_2048_session_flush (self);
  g_signal_connect_object (game, "moved", G_CALLBACK (moved_cb), self, G_CONNECT_SWAPPED);

  /* Even a game that is over can be undone and played on, so it too is worth having back. */
  if (replaced == game || (replaced != NULL && tn_2048_game_get_record (replaced)->moves->len == 0))
    g_clear_object (&replaced);
  g_signal_emit (self, game_changed_signal, 0, replaced);
}

static void
start_game (Tn2048Session *self, int size, const guint64 *seed)
{
  g_autoptr (Tn2048Game) game = tn_2048_game_new (size, seed != NULL ? *seed : tn_random_make_seed ());

  if (seed != NULL)
    tn_game_mark_assisted (TN_GAME (game));
  show_game (self, game);
}

static void
size_changed_cb (Tn2048Session *self)
{
  int size = tn_settings_get_2048_size (self->settings);

  if (self->games[size] == NULL)
    self->games[size] = tn_store_load_current (self->store, TN_GAME_2048, size);

  if (self->games[size] == NULL)
    start_game (self, size, NULL);
  else if (size != self->size)
    show_game (self, self->games[size]);
}

static void
bests_changed_cb (Tn2048Session *self)
{
  self->written_best = tn_settings_get_best_score (self->settings, self->size);
}

static void
tn_2048_session_dispose (GObject *object)
{
  Tn2048Session *self = TN_2048_SESSION (object);

  tn_2048_session_flush (self);
  for (int size = TN_2048_MIN_SIZE; size <= TN_2048_MAX_SIZE; size++) {
    g_clear_object (&self->games[size]);
    g_clear_object (&self->best_setters[size]);
  }
  g_clear_object (&self->store);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (tn_2048_session_parent_class)->dispose (object);
}

static void
tn_2048_session_class_init (Tn2048SessionClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tn_2048_session_dispose;

  game_changed_signal = g_signal_new ("game-changed", TN_TYPE_2048_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                      NULL, G_TYPE_NONE, 1, TN_TYPE_2048_GAME);
}

static void
tn_2048_session_init (Tn2048Session *self)
{
}

Tn2048Session *
tn_2048_session_new (GSettings *settings, TnStore *store)
{
  Tn2048Session *self = g_object_new (TN_TYPE_2048_SESSION, NULL);

  self->settings = g_object_ref (settings);
  self->store = g_object_ref (store);
  g_signal_connect_object (settings, "changed::tiles-size", G_CALLBACK (size_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::tiles-best-scores", G_CALLBACK (bests_changed_cb), self,
                           G_CONNECT_SWAPPED);
  size_changed_cb (self);
  return self;
}

Tn2048Game *
tn_2048_session_get_game (Tn2048Session *self)
{
  return self->games[self->size];
}

void
tn_2048_session_new_game (Tn2048Session *self, const guint64 *seed)
{
  g_return_if_fail (TN_IS_2048_SESSION (self));

  start_game (self, self->size, seed);
}

void
tn_2048_session_restore (Tn2048Session *self, Tn2048Game *game)
{
  int size;

  g_return_if_fail (TN_IS_2048_SESSION (self));
  g_return_if_fail (TN_IS_2048_GAME (game));

  size = tn_2048_game_get_grid (game)->size;
  if (self->games[size] == NULL)
    self->games[size] = tn_store_load_current (self->store, TN_GAME_2048, size);

  show_game (self, game);
  if (tn_settings_get_2048_size (self->settings) != self->size)
    g_settings_set_int (self->settings, "tiles-size", self->size);
}

void
tn_2048_session_set_own_game_aside (Tn2048Session *self)
{
  const Tn2048Record *own = tn_2048_game_get_record (tn_2048_session_get_game (self));
  g_autoptr (Tn2048Game) copy = NULL;
  Tn2048Record *record;

  if (!tn_standing_is_own (&own->standing) || own->moves->len == 0)
    return;

  /* The bests stay with the game that earned them. */
  record = tn_2048_record_copy (own);
  record->standing.origin = TN_ORIGIN_PRACTICE;
  record->best_score = record->best_without_undo = 0;
  copy = tn_2048_game_new_from_record (record, NULL);
  show_game (self, copy);
}

gboolean
tn_2048_session_clear (Tn2048Session *self, GError **error)
{
  if (!tn_store_clear (self->store, TN_GAME_2048, error))
    return FALSE;

  /* A finished game would write its score as the best again. */
  g_signal_handlers_disconnect_by_data (self->games[self->size], self);
  for (int size = TN_2048_MIN_SIZE; size <= TN_2048_MAX_SIZE; size++)
    if (self->games[size] != NULL && !tn_2048_grid_can_move (tn_2048_game_get_grid (self->games[size])))
      g_clear_object (&self->games[size]);

  tn_settings_clear_bests (self->settings, TN_GAME_2048);
  if (self->games[self->size] != NULL)
    show_game (self, self->games[self->size]);
  else
    start_game (self, self->size, NULL);
  return TRUE;
}

gint64
tn_2048_session_get_best_score (Tn2048Session *self)
{
  return MAX (self->written_best, get_game_best (self));
}

gboolean
tn_2048_session_has_new_best (Tn2048Session *self)
{
  if (get_game_best (self) == self->written_best)
    return self->best_setters[self->size] == self->games[self->size];

  return get_game_best (self) > self->written_best;
}

void
tn_2048_session_flush (Tn2048Session *self)
{
  g_return_if_fail (TN_IS_2048_SESSION (self));

  g_clear_handle_id (&self->flush_source, g_source_remove);
  if (get_game_best (self) <= self->written_best)
    return;

  self->written_best = get_game_best (self);
  g_set_object (&self->best_setters[self->size], self->games[self->size]);
  tn_settings_set_best_score (self->settings, self->size, self->written_best);
}
