/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/page/tn-side-game.h"

#include <glib/gi18n.h>

#include "ui/page/tn-daily-labels.h"
#include "ui/widgets/tn-actions.h"
#include "ui/widgets/tn-announce.h"

#define TN_TYPE_SIDE_GAME (tn_side_game_get_type ())
G_DECLARE_FINAL_TYPE (TnSideGame, tn_side_game, TN, SIDE_GAME, GSimpleActionGroup)

struct _TnSideGame {
  GSimpleActionGroup parent_instance;

  TnFrame *frame;
  TnSession *session;
  GSignalGroup *game_signals;
};

G_DEFINE_FINAL_TYPE (TnSideGame, tn_side_game, G_TYPE_SIMPLE_ACTION_GROUP)

static TnDay
get_day (TnSideGame *self)
{
  return tn_game_get_standing (tn_session_get_game (self->session))->day;
}

static gboolean
has_waiting_game (TnSession *session)
{
  return tn_session_get_side_game (session) != NULL &&
         tn_game_is_in_progress (tn_session_get_main_game (session));
}

static char *
word_introduction (TnSideGame *self, const TnDailyResult *result)
{
  if (tn_daily_result_is_decided (result))
    return tn_describe_daily_on_show (self->session);

  return g_strdup (result->type == TN_GAME_MINES
                       ? _ ("Everyone gets this board. It needs no guessing. Only your first attempt counts.")
                       : _ ("Everyone gets this board. Make 512 to win. Only your first attempt counts."));
}

static void
hide_introduction (TnSideGame *self)
{
  g_signal_group_set_target (self->game_signals, NULL);
  tn_message_area_hide (tn_frame_get_message_area (self->frame), TN_TOPIC_DAILY);
}

static void
introduce (TnSideGame *self, const TnDailyResult *result)
{
  g_autofree char *sentence = word_introduction (self, result);
  TnMessage message = { .text = sentence, .dismiss_action = "side.dismiss" };

  if (tn_daily_result_is_decided (result))
    message.buttons[0] = (TnMessageButton) { _ ("Copy Result"), "side.copy-result" };
  if (has_waiting_game (self->session))
    message.buttons[1] = (TnMessageButton) { _ ("Back to Your Game"), "side.leave" };

  g_signal_group_set_target (self->game_signals, tn_session_get_game (self->session));
  tn_message_area_show (tn_frame_get_message_area (self->frame), TN_TOPIC_DAILY, &message);
  tn_announce (GTK_WIDGET (self->frame), sentence);
}

static void
update (TnSideGame *self)
{
  TnGame *game = tn_session_get_game (self->session);
  TnDailyResult result = { 0 };

  if (tn_game_is_daily (game))
    result = tn_daily_get_result (self->session, get_day (self));

  tn_actions_set_state (self, "daily", g_variant_new_string (tn_game_is_daily (game) ? "today" : ""));
  tn_actions_set_enabled (self, "leave", has_waiting_game (self->session));
  tn_actions_set_enabled (self, "copy-result", tn_daily_result_is_decided (&result));

  if (tn_game_is_daily (game) && !tn_game_has_begun (game) &&
      (tn_daily_result_is_decided (&result) || tn_game_get_standing (game)->origin == TN_ORIGIN_DAILY))
    introduce (self, &result);
  else
    hide_introduction (self);
}

/* It has a parameter and a state only so that a menu shows it as one of the choices of board. */
static void
daily_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tn_daily_play (TN_SIDE_GAME (self)->session, tn_day_today ());
}

static void
again_cb (TnSideGame *self)
{
  tn_daily_play (self->session, get_day (self));
}

static void
copy_result_cb (TnSideGame *self)
{
  tn_copy_daily_result (GTK_WIDGET (self->frame), self->session, get_day (self));
  tn_message_area_show_news (tn_frame_get_message_area (self->frame), TN_TONE_PLAIN, _ ("Result copied"));
}

static void
tn_side_game_finalize (GObject *object)
{
  g_clear_object (&TN_SIDE_GAME (object)->game_signals);

  G_OBJECT_CLASS (tn_side_game_parent_class)->finalize (object);
}

static void
tn_side_game_class_init (TnSideGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tn_side_game_finalize;
}

static void
tn_side_game_init (TnSideGame *self)
{
  static const GActionEntry daily = { "daily", daily_cb, "s", "''" };

  g_action_map_add_action_entries (G_ACTION_MAP (self), &daily, 1, self);
  self->game_signals = g_signal_group_new (TN_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "moved", G_CALLBACK (hide_introduction), self);
}

void
tn_side_game_attach (TnFrame *frame, TnSession *session)
{
  g_autoptr (TnSideGame) self = g_object_new (TN_TYPE_SIDE_GAME, NULL);

  self->frame = frame;
  self->session = session;
  tn_actions_add (self, "again", G_CALLBACK (again_cb), self);
  tn_actions_add (self, "copy-result", G_CALLBACK (copy_result_cb), self);
  tn_actions_add (self, "leave", G_CALLBACK (tn_session_leave_side_game), session);
  tn_actions_add (self, "dismiss", G_CALLBACK (hide_introduction), self);
  gtk_widget_insert_action_group (GTK_WIDGET (frame), "side", G_ACTION_GROUP (self));
  g_signal_connect_object (session, "game-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tn_session_get_calendar (session), "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
}

TnMessageButton
tn_side_game_get_next_button (TnSession *session)
{
  if (has_waiting_game (session))
    return (TnMessageButton) { _ ("Back to Your Game"), "side.leave", TRUE };

  return (TnMessageButton) { _ ("New Game"), "app.new-game", TRUE };
}
