/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/learn/tn-drill-frame.h"

typedef struct {
  TnDrill *drill;
} TnDrillFramePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (TnDrillFrame, tn_drill_frame, TN_TYPE_FRAME)

static void
tn_drill_frame_finalize (GObject *object)
{
  TnDrillFramePrivate *priv = tn_drill_frame_get_instance_private (TN_DRILL_FRAME (object));

  g_clear_object (&priv->drill);

  G_OBJECT_CLASS (tn_drill_frame_parent_class)->finalize (object);
}

static void
tn_drill_frame_class_init (TnDrillFrameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tn_drill_frame_finalize;
}

static void
tn_drill_frame_init (TnDrillFrame *self)
{
}

TnDrillText
tn_drill_frame_show (TnDrillFrame *self, TnDrill *drill)
{
  TnDrillFramePrivate *priv = tn_drill_frame_get_instance_private (self);

  if (g_set_object (&priv->drill, drill)) {
    TN_DRILL_FRAME_GET_CLASS (self)->start (self, drill);
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  }

  return TN_DRILL_FRAME_GET_CLASS (self)->show (self, drill);
}

TnDrill *
tn_drill_frame_get_drill (TnDrillFrame *self)
{
  TnDrillFramePrivate *priv = tn_drill_frame_get_instance_private (self);

  return priv->drill;
}

void
tn_drill_text_clear (TnDrillText *text)
{
  g_clear_pointer (&text->markup, g_free);
  g_clear_pointer (&text->speech, g_free);
}
