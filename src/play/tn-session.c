/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play/tn-session.h"

#include <glib/gi18n.h>

#include "core/tn-error.h"
#include "core/tn-random.h"
#include "play/tn-fair-play.h"
#include "play/tn-settings.h"
#include "store/tn-codec.h"

typedef struct {
  GSettings *settings;
  TnStore *store;
  TnGame *game;
  TnGame *main_game; /* The game on show is one of these two. */
  TnGame *side_game;
  TnGame *replaced;
} TnSessionPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (TnSession, tn_session, G_TYPE_OBJECT)

static guint game_changed_signal;
static guint replaced_changed_signal;

static TnSessionPrivate *
get_private (TnSession *self)
{
  return tn_session_get_instance_private (self);
}

static void
set_replaced (TnSession *self, TnGame *game)
{
  if (g_set_object (&get_private (self)->replaced, game))
    g_signal_emit (self, replaced_changed_signal, 0);
}

static void
tn_session_finalize (GObject *object)
{
  TnSessionPrivate *priv = get_private (TN_SESSION (object));

  g_clear_object (&priv->replaced);
  g_clear_object (&priv->game);
  g_clear_object (&priv->main_game);
  g_clear_object (&priv->side_game);
  g_clear_object (&priv->store);
  g_clear_object (&priv->settings);

  G_OBJECT_CLASS (tn_session_parent_class)->finalize (object);
}

static void
tn_session_class_init (TnSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tn_session_finalize;

  game_changed_signal =
      g_signal_new ("game-changed", TN_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  replaced_changed_signal = g_signal_new ("replaced-changed", TN_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
}

static void
tn_session_init (TnSession *self)
{
}

gpointer
tn_session_new (GType type, GSettings *settings, TnStore *store)
{
  TnSession *self = g_object_new (type, NULL);

  get_private (self)->settings = g_object_ref (settings);
  get_private (self)->store = g_object_ref (store);
  return self;
}

void
tn_session_start (TnSession *self, void (*start) (gpointer self))
{
  TnGameType type = TN_SESSION_GET_CLASS (self)->type;
  g_autoptr (TnGame) side_game =
      tn_store_load_current (tn_session_get_store (self), type, TN_SIDE_SLOT (type));

  start (self);
  if (side_game != NULL)
    tn_session_restore (self, side_game);
}

GSettings *
tn_session_get_settings (TnSession *self)
{
  return get_private (self)->settings;
}

TnStore *
tn_session_get_store (TnSession *self)
{
  return get_private (self)->store;
}

TnGame *
tn_session_get_game (TnSession *self)
{
  return get_private (self)->game;
}

TnGroup
tn_session_get_group (TnSession *self)
{
  return tn_codec_summarize (tn_session_get_main_game (self), FALSE).group;
}

void
tn_session_set_game (TnSession *self, TnGame *game, TnGame *replaced)
{
  TnSessionPrivate *priv = get_private (self);
  g_autoptr (TnGame) offer = NULL;

  if (replaced != NULL && replaced != game && tn_game_is_in_progress (replaced))
    offer = g_object_ref (replaced);

  g_set_object (&priv->game, game);
  g_set_object (tn_game_get_standing (game)->is_side_game ? &priv->side_game : &priv->main_game, game);
  tn_store_set_current (priv->store, game);

  /* A second New Game in a row replaces an untouched board, so the earlier game stays on offer. */
  if (offer != NULL || game == priv->replaced)
    set_replaced (self, offer);
  g_signal_emit (self, game_changed_signal, 0);
}

void
tn_session_new_game (TnSession *self, const guint64 *seed)
{
  TnSessionPrivate *priv = get_private (self);

  /* The player can't see the game that a new one would replace. */
  if (seed == NULL && priv->game != priv->main_game && tn_game_is_in_progress (priv->main_game))
    tn_session_leave_side_game (self);
  else
    tn_session_deal (self, seed);
}

void
tn_session_deal (TnSession *self, const guint64 *seed)
{
  g_autoptr (TnGame) game =
      TN_SESSION_GET_CLASS (self)->deal (self, seed != NULL ? *seed : tn_random_make_seed ());

  if (seed != NULL)
    tn_game_set_origin (game, TN_ORIGIN_PRACTICE);
  tn_session_restore (self, game);
}

TnGame *
tn_session_load (TnSession *self, gint64 id, GError **error)
{
  g_autoptr (TnGame) game = tn_store_load (tn_session_get_store (self), id, error);

  /* This process can't record the help, so the one that saves could still set a best with the game. */
  if (game != NULL && !tn_session_keeps_bests (self) &&
      tn_request_get_cost (TN_REQUEST_HAND_OUT, game) != TN_COST_FREE) {
    tn_fail (error, _ ("An unfinished minefield can’t be opened while games are not being saved"));
    return NULL;
  }
  return g_steal_pointer (&game);
}

void
tn_session_restore (TnSession *self, TnGame *game)
{
  /* It may be the replaced game, which the session is about to let go of. */
  g_autoptr (TnGame) held = g_object_ref (game);

  g_return_if_fail (tn_game_get_game_type (game) == TN_SESSION_GET_CLASS (self)->type);

  TN_SESSION_GET_CLASS (self)->restore (self, held);
}

void
tn_session_play (TnSession *self, TnGame *game)
{
  tn_session_restore (self, game);
  if (TN_SESSION_GET_CLASS (self)->resume != NULL)
    TN_SESSION_GET_CLASS (self)->resume (self);
}

TnGame *
tn_session_get_main_game (TnSession *self)
{
  return get_private (self)->main_game;
}

TnGame *
tn_session_get_last_side_game (TnSession *self)
{
  return get_private (self)->side_game;
}

TnGame *
tn_session_get_side_game (TnSession *self)
{
  TnSessionPrivate *priv = get_private (self);

  return priv->game == priv->side_game ? priv->side_game : NULL;
}

void
tn_session_leave_side_game (TnSession *self)
{
  TnSessionPrivate *priv = get_private (self);

  if (priv->game != priv->main_game)
    tn_session_restore (self, priv->main_game);
}

TnGame *
tn_session_get_replaced (TnSession *self)
{
  return get_private (self)->replaced;
}

void
tn_session_forget_replaced (TnSession *self)
{
  set_replaced (self, NULL);
}

void
tn_session_set_visibility (TnSession *self, TnPageVisibility visibility)
{
  TN_SESSION_GET_CLASS (self)->set_visibility (self, visibility);
}

static void
store_cleared_cb (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  TnSession *self = g_task_get_source_object (task);
  TnSessionClass *klass = TN_SESSION_GET_CLASS (self);
  g_autoptr (TnGame) shown = NULL;
  GError *error = NULL;

  if (!tn_store_clear_finish (result, &error)) {
    g_task_return_error (task, error);
    return;
  }

  tn_session_forget_replaced (self);
  g_set_object (&shown, tn_session_get_side_game (self));
  tn_session_leave_side_game (self);
  klass->forget_results (self);
  if (shown != NULL && !tn_game_is_over (shown))
    tn_session_restore (self, shown);
  tn_settings_clear_bests (tn_session_get_settings (self), klass->type);
  g_task_return_boolean (task, TRUE);
}

void
tn_session_clear (TnSession *self, GAsyncReadyCallback callback, gpointer data)
{
  tn_store_clear (tn_session_get_store (self), TN_SESSION_GET_CLASS (self)->type, store_cleared_cb,
                  g_task_new (self, NULL, callback, data));
}

gboolean
tn_session_clear_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

gboolean
tn_session_keeps_bests (TnSession *self)
{
  return tn_supervisor_can_recover (tn_store_get_supervisor (tn_session_get_store (self)));
}
