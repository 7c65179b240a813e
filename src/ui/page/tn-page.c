/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/page/tn-page.h"

#include "ui/page/tn-frame-layout.h"
#include "ui/page/tn-restore-offer.h"
#include "ui/page/tn-side-game.h"

typedef struct {
  TnSession *session;
  TnVisibility *visibility;
} TnPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (TnPage, tn_page, TN_TYPE_FRAME)

static void
visibility_changed_cb (TnPage *self)
{
  TnPagePrivate *priv = tn_page_get_instance_private (self);

  tn_session_set_visibility (priv->session, tn_visibility_get (priv->visibility));
}

static void
tn_page_dispose (GObject *object)
{
  TnPagePrivate *priv = tn_page_get_instance_private (TN_PAGE (object));

  g_clear_object (&priv->visibility);
  g_clear_object (&priv->session);

  G_OBJECT_CLASS (tn_page_parent_class)->dispose (object);
}

static void
tn_page_class_init (TnPageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tn_page_dispose;
}

static void
tn_page_init (TnPage *self)
{
  TnPagePrivate *priv = tn_page_get_instance_private (self);

  priv->visibility = tn_visibility_new ();
  tn_visibility_watch (priv->visibility, GTK_WIDGET (self));
}

void
tn_page_set_session (TnPage *self, TnSession *session)
{
  TnPagePrivate *priv = tn_page_get_instance_private (self);

  priv->session = g_object_ref (session);
  g_signal_connect_swapped (priv->visibility, "changed", G_CALLBACK (visibility_changed_cb), self);
  g_signal_connect_object (session, "game-changed", G_CALLBACK (tn_frame_layout_reset),
                           gtk_widget_get_layout_manager (GTK_WIDGET (self)), G_CONNECT_SWAPPED);
  tn_restore_offer_attach (TN_FRAME (self), session);
  tn_side_game_attach (TN_FRAME (self), session);
}

TnSession *
tn_page_get_session (TnPage *self)
{
  TnPagePrivate *priv = tn_page_get_instance_private (self);

  return priv->session;
}

TnVisibility *
tn_page_get_visibility (TnPage *self)
{
  TnPagePrivate *priv = tn_page_get_instance_private (self);

  return priv->visibility;
}
