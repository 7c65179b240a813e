/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/tn-game.h"

typedef struct {
  gint64 played_at;
} TnGamePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (TnGame, tn_game, G_TYPE_OBJECT)

static guint moved_signal;
static guint standing_changed_signal;

static void
tn_game_class_init (TnGameClass *klass)
{
  moved_signal = g_signal_new ("moved", TN_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                               G_TYPE_POINTER);
  standing_changed_signal =
      g_signal_new ("standing-changed", TN_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tn_game_init (TnGame *self)
{
}

TnGameType
tn_game_get_game_type (TnGame *self)
{
  return TN_GAME_GET_CLASS (self)->type;
}

const TnStanding *
tn_game_get_standing (TnGame *self)
{
  return TN_GAME_GET_CLASS (self)->get_standing (self);
}

guint
tn_game_count_played (TnGame *self)
{
  return TN_GAME_GET_CLASS (self)->count_played (self);
}

gboolean
tn_game_is_daily (TnGame *self)
{
  return tn_game_get_standing (self)->day != TN_NO_DAY;
}

gboolean
tn_game_has_begun (TnGame *self)
{
  return TN_GAME_GET_CLASS (self)->has_begun (self);
}

gboolean
tn_game_is_over (TnGame *self)
{
  return TN_GAME_GET_CLASS (self)->is_over (self);
}

gboolean
tn_game_is_in_progress (TnGame *self)
{
  return tn_game_has_begun (self) && !tn_game_is_over (self);
}

gint64
tn_game_get_played_at (TnGame *self)
{
  TnGamePrivate *priv = tn_game_get_instance_private (self);

  return priv->played_at;
}

void
tn_game_set_played_at (TnGame *self, gint64 played_at)
{
  TnGamePrivate *priv = tn_game_get_instance_private (self);

  priv->played_at = played_at;
}

void
tn_game_set_origin (TnGame *self, TnOrigin origin)
{
  TN_GAME_GET_CLASS (self)->get_standing (self)->origin = origin;
  tn_game_emit_standing_changed (self);
}

void
tn_game_mark_assisted (TnGame *self)
{
  TnStanding *standing = TN_GAME_GET_CLASS (self)->get_standing (self);

  if (standing->first_help != TN_NO_HELP)
    return;

  standing->first_help = (int) tn_game_count_played (self);
  tn_game_emit_standing_changed (self);
}

void
tn_game_emit_moved (TnGame *self, gconstpointer step)
{
  tn_game_set_played_at (self, g_get_real_time () / G_USEC_PER_SEC);
  g_signal_emit (self, moved_signal, 0, step);
}

void
tn_game_emit_standing_changed (TnGame *self)
{
  g_signal_emit (self, standing_changed_signal, 0);
}
