/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/page/tn-restore-offer.h"

#include <glib/gi18n.h>

#include "ui/widgets/tn-actions.h"
#include "ui/widgets/tn-announce.h"

/* A quick player makes several moves before noticing that the game is gone, so these don't end the offer. */
#define GRACE_TIME (10 * G_TIME_SPAN_SECOND)

#define TN_TYPE_RESTORE_OFFER (tn_restore_offer_get_type ())
G_DECLARE_FINAL_TYPE (TnRestoreOffer, tn_restore_offer, TN, RESTORE_OFFER, GSimpleActionGroup)

struct _TnRestoreOffer {
  GSimpleActionGroup parent_instance;

  TnFrame *frame;
  TnSession *session;
  GSignalGroup *game_signals;
  gint64 made_at;
};

G_DEFINE_FINAL_TYPE (TnRestoreOffer, tn_restore_offer, G_TYPE_SIMPLE_ACTION_GROUP)

static void
replaced_changed_cb (TnRestoreOffer *self)
{
  TnMessageArea *area = tn_frame_get_message_area (self->frame);
  /* Translators: a new game has taken the place of one that was under way. */
  const char *title = _ ("Game replaced");
  TnMessage offer = { .text = title,
                      .buttons = { { _ ("Restore"), "offer.accept" } },
                      .dismiss_action = "offer.decline" };

  if (tn_session_get_replaced (self->session) == NULL) {
    g_signal_group_set_target (self->game_signals, NULL);
    tn_message_area_hide (area, TN_TOPIC_OFFER);
    return;
  }

  self->made_at = g_get_monotonic_time ();
  g_signal_group_set_target (self->game_signals, tn_session_get_game (self->session));
  tn_message_area_show (area, TN_TOPIC_OFFER, &offer);
  tn_announce (GTK_WIDGET (self->frame), title);
}

static void
game_changed_cb (TnRestoreOffer *self)
{
  if (tn_session_get_replaced (self->session) != NULL)
    g_signal_group_set_target (self->game_signals, tn_session_get_game (self->session));
}

static void
moved_cb (TnRestoreOffer *self)
{
  if (g_get_monotonic_time () - self->made_at > GRACE_TIME ||
      tn_game_is_over (tn_session_get_game (self->session)))
    tn_session_forget_replaced (self->session);
}

static void
accept_cb (TnRestoreOffer *self)
{
  g_autoptr (TnGame) game = NULL;

  if (g_set_object (&game, tn_session_get_replaced (self->session)))
    tn_session_play (self->session, game);
}

static void
tn_restore_offer_finalize (GObject *object)
{
  g_clear_object (&TN_RESTORE_OFFER (object)->game_signals);

  G_OBJECT_CLASS (tn_restore_offer_parent_class)->finalize (object);
}

static void
tn_restore_offer_class_init (TnRestoreOfferClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tn_restore_offer_finalize;
}

static void
tn_restore_offer_init (TnRestoreOffer *self)
{
  self->game_signals = g_signal_group_new (TN_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "moved", G_CALLBACK (moved_cb), self);
}

void
tn_restore_offer_attach (TnFrame *frame, TnSession *session)
{
  g_autoptr (TnRestoreOffer) self = g_object_new (TN_TYPE_RESTORE_OFFER, NULL);

  self->frame = frame;
  self->session = session;
  tn_actions_add (self, "accept", G_CALLBACK (accept_cb), self);
  tn_actions_add (self, "decline", G_CALLBACK (tn_session_forget_replaced), session);
  gtk_widget_insert_action_group (GTK_WIDGET (frame), "offer", G_ACTION_GROUP (self));
  g_signal_connect_object (session, "replaced-changed", G_CALLBACK (replaced_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "game-changed", G_CALLBACK (game_changed_cb), self, G_CONNECT_SWAPPED);
  replaced_changed_cb (self);
}
