/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play/tn-mines-session.h"

#include "core/tn-random.h"
#include "play/tn-settings.h"

struct _TnMinesSession {
  GObject parent_instance;

  GSettings *settings;
  TnStore *store;
  TnMinesSetup chosen_setup;
  TnMinesGame *game;
  gboolean has_new_best;
};

G_DEFINE_FINAL_TYPE (TnMinesSession, tn_mines_session, G_TYPE_OBJECT)

static guint game_changed_signal;

static void
state_changed_cb (TnMinesSession *self)
{
  const TnMinesRecord *record = tn_mines_game_get_record (self->game);
  gint64 time_ms = tn_mines_game_get_time (self->game);
  gint64 best_ms;

  if (tn_mines_game_get_state (self->game) != TN_MINES_WON || !tn_standing_is_own (&record->standing))
    return;

  best_ms = tn_mines_session_get_best_time (self);
  self->has_new_best = best_ms == TN_NO_BEST || time_ms < best_ms;
  if (self->has_new_best)
    tn_settings_set_best_time (self->settings, &record->setup, time_ms);
}

/* Whether playing one game would give away the mines of another. */
static gboolean
gives_away (TnMinesGame *game, TnMinesGame *other)
{
  const TnMinesRecord *a = tn_mines_game_get_record (game);
  const TnMinesRecord *b = tn_mines_game_get_record (other);

  return game != other && a->mines != NULL && b->mines != NULL && a->setup.width == b->setup.width &&
         a->setup.height == b->setup.height &&
         memcmp (a->mines, b->mines, tn_mines_setup_count_cells (&a->setup)) == 0;
}

static void
set_game (TnMinesSession *self, TnMinesGame *game)
{
  g_autoptr (TnMinesGame) replaced = self->game;

  if (replaced != NULL) {
    g_signal_handlers_disconnect_by_data (replaced, self);
    tn_mines_game_set_paused (replaced, TRUE);
    if (tn_game_is_in_progress (TN_GAME (replaced)) && gives_away (game, replaced))
      tn_game_mark_assisted (TN_GAME (replaced));
  }

  self->game = g_object_ref (game);
  self->has_new_best = FALSE;
  tn_store_set_current (self->store, game);
  g_signal_connect_object (game, "notify::state", G_CALLBACK (state_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_emit (
      self, game_changed_signal, 0,
      replaced != NULL && replaced != game && tn_game_is_in_progress (TN_GAME (replaced)) ? replaced : NULL);
}

void
tn_mines_session_follow_settings (TnMinesSession *self)
{
  TnMinesSetup setup = tn_settings_get_mines_setup (self->settings);

  if (tn_mines_setup_equal (&setup, &self->chosen_setup))
    return;

  self->chosen_setup = setup;
  if (!tn_mines_setup_equal (&setup, &tn_mines_game_get_record (self->game)->setup))
    tn_mines_session_new_game (self, NULL);
}

static void
tn_mines_session_finalize (GObject *object)
{
  TnMinesSession *self = TN_MINES_SESSION (object);

  /* The store saves the time at a pause. */
  tn_mines_game_set_paused (self->game, TRUE);
  g_clear_object (&self->game);
  g_clear_object (&self->store);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (tn_mines_session_parent_class)->finalize (object);
}

static void
tn_mines_session_class_init (TnMinesSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tn_mines_session_finalize;

  game_changed_signal = g_signal_new ("game-changed", TN_TYPE_MINES_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                      NULL, G_TYPE_NONE, 1, TN_TYPE_MINES_GAME);
}

static void
tn_mines_session_init (TnMinesSession *self)
{
}

TnMinesSession *
tn_mines_session_new (GSettings *settings, TnStore *store)
{
  TnMinesSession *self = g_object_new (TN_TYPE_MINES_SESSION, NULL);
  g_autoptr (TnMinesGame) saved = tn_store_load_current (store, TN_GAME_MINES, 0);

  self->settings = g_object_ref (settings);
  self->store = g_object_ref (store);
  g_signal_connect_object (settings, "changed", G_CALLBACK (tn_mines_session_follow_settings), self,
                           G_CONNECT_SWAPPED);
  self->chosen_setup = tn_settings_get_mines_setup (settings);

  if (saved == NULL) {
    tn_mines_session_new_game (self, NULL);
    return self;
  }

  set_game (self, saved);
  if (!tn_mines_game_get_record (saved)->standing.from_file)
    self->chosen_setup = tn_mines_game_get_record (saved)->setup;

  /* A kill can come between saving a win and writing its time. */
  state_changed_cb (self);
  return self;
}

TnMinesGame *
tn_mines_session_get_game (TnMinesSession *self)
{
  return self->game;
}

void
tn_mines_session_new_game (TnMinesSession *self, const guint64 *seed)
{
  g_autoptr (TnMinesGame) game = NULL;

  g_return_if_fail (TN_IS_MINES_SESSION (self));

  game = tn_mines_game_new (&self->chosen_setup, seed != NULL ? *seed : tn_random_make_seed ());
  if (seed != NULL)
    tn_game_mark_assisted (TN_GAME (game));
  set_game (self, game);
}

void
tn_mines_session_restore (TnMinesSession *self, TnMinesGame *game)
{
  const TnMinesSetup *setup;

  g_return_if_fail (TN_IS_MINES_SESSION (self));
  g_return_if_fail (TN_IS_MINES_GAME (game));

  setup = &tn_mines_game_get_record (game)->setup;
  set_game (self, game);

  if (!tn_mines_game_get_record (game)->standing.from_file &&
      !tn_mines_setup_equal (setup, &self->chosen_setup))
    tn_settings_set_mines_setup (self->settings, setup, FALSE);
}

void
tn_mines_session_retry (TnMinesSession *self)
{
  g_autoptr (TnMinesGame) game = tn_mines_game_new_retry (self->game);

  set_game (self, game);
}

void
tn_mines_session_take_back (TnMinesSession *self)
{
  g_autoptr (TnMinesGame) game = tn_mines_game_new_taken_back (self->game);

  tn_mines_game_set_paused (game, FALSE);
  set_game (self, game);
}

gboolean
tn_mines_session_clear (TnMinesSession *self, GError **error)
{
  if (!tn_store_clear (self->store, TN_GAME_MINES, error))
    return FALSE;

  tn_settings_clear_bests (self->settings, TN_GAME_MINES);
  if (tn_minefield_is_over (tn_mines_game_get_field (self->game)))
    tn_mines_session_new_game (self, NULL);
  return TRUE;
}

gboolean
tn_mines_session_get_rank (TnMinesSession *self, int *rank, int *n_wins)
{
  return tn_store_rank (self->store, self->game, rank, n_wins);
}

gint64
tn_mines_session_get_best_time (TnMinesSession *self)
{
  return tn_settings_get_best_time (self->settings, &tn_mines_game_get_record (self->game)->setup);
}

gboolean
tn_mines_session_has_new_best (TnMinesSession *self)
{
  return self->has_new_best;
}
