/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/learn/tn-lesson-offer.h"

#include <glib/gi18n.h>

#include "ui/page/tn-lesson-link.h"
#include "ui/widgets/tn-actions.h"
#include "ui/widgets/tn-announce.h"

static void
withdraw (TnFrame *page)
{
  tn_message_area_hide (tn_frame_get_message_area (page), TN_TOPIC_WELCOME);
}

static void
game_changed_cb (TnFrame *page, TnSession *session)
{
  g_signal_connect_object (tn_session_get_game (session), "moved", G_CALLBACK (withdraw), page,
                           G_CONNECT_SWAPPED);
}

/* A screen reader would cut it short for the board, if it came any sooner. */
static void
focus_entered_cb (GtkEventController *focus, GtkWidget *page)
{
  g_signal_handlers_disconnect_by_data (focus, page);
  tn_announce (page, _ ("New here? Press Ctrl+L for a two-minute lesson."));
}

void
tn_offer_first_lesson (TnPage *page, TnLearner *learner)
{
  TnSession *session = tn_page_get_session (page);
  TnGameType type = tn_session_get_game_type (session);
  const char *key = type == TN_GAME_MINES ? "mines-lesson-offered" : "tiles-lesson-offered";
  g_autoptr (GSimpleActionGroup) actions = NULL;
  GtkEventController *focus;

  if (g_settings_get_boolean (tn_session_get_settings (session), key))
    return;

  g_settings_set_boolean (tn_session_get_settings (session), key, TRUE);
  if (!tn_learner_is_newcomer (learner, type))
    return;

  actions = g_simple_action_group_new ();
  tn_actions_add (actions, "decline", G_CALLBACK (withdraw), page);
  gtk_widget_insert_action_group (GTK_WIDGET (page), "welcome", G_ACTION_GROUP (actions));

  tn_message_area_show (
      tn_frame_get_message_area (TN_FRAME (page)), TN_TOPIC_WELCOME,
      &(TnMessage) {
          .text = _ ("New here?"),
          .buttons = { { _ ("Two-Minute Lesson"), tn_get_lesson_action (tn_lesson_get_nth (type, 0)) } },
          .dismiss_action = "welcome.decline",
      });

  focus = gtk_event_controller_focus_new ();
  g_signal_connect (focus, "enter", G_CALLBACK (focus_entered_cb), page);
  gtk_widget_add_controller (GTK_WIDGET (page), focus);

  g_signal_connect_object (learner, "changed", G_CALLBACK (withdraw), page, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "game-changed", G_CALLBACK (game_changed_cb), page, G_CONNECT_SWAPPED);
  game_changed_cb (TN_FRAME (page), session);
}
