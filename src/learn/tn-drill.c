/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "learn/tn-drill.h"

typedef struct {
  TnDrillState state;
  gboolean was_missed;
} TnDrillPrivate;

static guint changed_signal;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (TnDrill, tn_drill, G_TYPE_OBJECT)

static void
tn_drill_class_init (TnDrillClass *klass)
{
  changed_signal =
      g_signal_new ("changed", TN_TYPE_DRILL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tn_drill_init (TnDrill *self)
{
}

TnGame *
tn_drill_get_game (TnDrill *self)
{
  return TN_DRILL_GET_CLASS (self)->get_game (self);
}

TnDrillState
tn_drill_get_state (TnDrill *self)
{
  const TnDrillPrivate *priv = tn_drill_get_instance_private (self);

  return priv->state;
}

const char *
tn_drill_get_task (TnDrill *self)
{
  return TN_DRILL_GET_CLASS (self)->get_task (self);
}

gboolean
tn_drill_can_explain (TnDrill *self)
{
  return tn_drill_get_state (self) != TN_DRILL_SOLVED && TN_DRILL_GET_CLASS (self)->can_explain (self);
}

void
tn_drill_explain (TnDrill *self)
{
  if (!tn_drill_can_explain (self))
    return;

  TN_DRILL_GET_CLASS (self)->explain (self);
  tn_drill_set_state (self, TN_DRILL_EXPLAINING);
}

gboolean
tn_drill_was_missed (TnDrill *self)
{
  const TnDrillPrivate *priv = tn_drill_get_instance_private (self);

  return priv->was_missed;
}

void
tn_drill_set_state (TnDrill *self, TnDrillState state)
{
  TnDrillPrivate *priv = tn_drill_get_instance_private (self);

  priv->state = state;
  priv->was_missed |= state == TN_DRILL_BOUNCED || state == TN_DRILL_EXPLAINING;
  g_signal_emit (self, changed_signal, 0);
}
