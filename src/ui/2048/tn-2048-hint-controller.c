/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/2048/tn-2048-hint-controller.h"

#include <glib/gi18n.h>

#include "2048/explain/tn-2048-sentences.h"
#include "learn/2048/tn-2048-lessons.h"
#include "ui/2048/tn-2048-labels.h"
#include "ui/page/tn-assistance.h"
#include "ui/page/tn-lesson-link.h"
#include "ui/page/tn-page.h"
#include "ui/widgets/tn-actions.h"
#include "ui/widgets/tn-announce.h"
#include "ui/widgets/tn-drawing.h"
#include "ui/widgets/tn-focus.h"
#include "ui/widgets/tn-shortcuts.h"

struct _Tn2048HintController {
  GObject parent_instance;

  GtkWidget *page;
  Tn2048Session *session;
  Tn2048Board *board;
  TnMessageArea *area;
  GtkWidget *autoplay_controls;

  Tn2048Coach *coach;
  GSignalGroup *game_signals;
  GSimpleActionGroup *actions;

  /* On the window while the page is on show. */
  GtkEventController *watcher;
};

G_DEFINE_FINAL_TYPE (Tn2048HintController, tn_2048_hint_controller, G_TYPE_OBJECT)

static void
enable_actions (Tn2048HintController *self)
{
  gboolean can_help = tn_2048_coach_can_help (self->coach);

  tn_actions_set_enabled (self->actions, "hint", can_help);
  tn_actions_set_enabled (self->actions, "autoplay", can_help);
  tn_actions_set_enabled (self->actions, "flat-out", can_help);
}

static void
show_hint (Tn2048HintController *self, const Tn2048Explanation *hint)
{
  const char *move = tn_name_2048_move (hint->advice.best);
  g_autofree char *sentences = tn_2048_word_hint (hint);
  g_autofree char *chances = tn_2048_word_chances (hint);
  g_autofree char *speech = g_strjoin ("\n", move, sentences, chances, NULL);
  TnMessage message = { .text = sentences, .figures = chances, .dismiss_action = "help.dismiss" };

  message.buttons[0] = (TnMessageButton) { move, "help.follow", .suggested = TRUE };
  if (hint->reason.kind != TN_NO_REASON) {
    /* Translators: a button that plays out what goes wrong after a poor move. */
    message.buttons[1] = (TnMessageButton) { _ ("Show Me"), "help.show-me" };
    message.buttons[2] = tn_link_to_lesson (tn_2048_lesson_for_fact (hint->reason.kind));
  }
  if (!tn_2048_coach_keeps_hints_on (self->coach))
    /* Translators: a button that makes a hint appear after every move. */
    message.buttons[3] = (TnMessageButton) { _ ("Keep Hints On"), "help.keep-on" };

  tn_message_area_show (self->area, TN_TOPIC_ADVICE, &message);
  tn_announce (self->page, speech);
}

static void
hint_changed_cb (Tn2048HintController *self)
{
  const Tn2048Explanation *hint = tn_2048_coach_get_hint (self->coach);

  /* While hints stay on, the old message stays until the next hint arrives, so that it does not blink. */
  tn_2048_board_show_explanation (self->board, hint);
  if (hint != NULL)
    show_hint (self, hint);
  else if (!tn_2048_coach_is_seeking_hint (self->coach))
    tn_message_area_hide (self->area, TN_TOPIC_ADVICE);
  else if (!tn_2048_coach_keeps_hints_on (self->coach))
    tn_message_area_show_wait (self->area, _ ("Looking for a hint…"), "help.dismiss");
}

static void
autoplay_changed_cb (Tn2048HintController *self)
{
  TnAutoplay autoplay = tn_2048_coach_get_autoplay (self->coach);
  g_autofree char *speech = tn_describe_autoplay (autoplay, tn_2048_session_get_game (self->session));

  tn_actions_set_state (self->actions, "autoplay", g_variant_new_boolean (autoplay != TN_AUTOPLAY_OFF));
  tn_actions_set_state (self->actions, "flat-out", g_variant_new_boolean (autoplay == TN_AUTOPLAY_FLAT_OUT));
  tn_2048_board_set_autoplay (self->board, autoplay);

  /* Otherwise the result is being read out. */
  if (tn_2048_coach_can_help (self->coach))
    tn_announce (self->page, speech);
}

static void
stop_autoplay (Tn2048HintController *self)
{
  tn_2048_coach_set_autoplay (self->coach, TN_AUTOPLAY_OFF);
}

static void
run_autoplay (Tn2048HintController *self, TnAutoplay autoplay)
{
  if (!gtk_widget_get_mapped (self->page) || !tn_2048_coach_can_help (self->coach))
    return;

  /* Left on the button, the focus would make Space stop autoplay and start it again. */
  tn_focus_board (self->page);
  tn_2048_coach_set_autoplay (self->coach, autoplay);
}

static void
ask_hint (gpointer data)
{
  tn_2048_coach_ask_hint (TN_2048_HINT_CONTROLLER (data)->coach);
}

static void
toggle_autoplay (gpointer data)
{
  Tn2048HintController *self = data;

  if (tn_2048_coach_get_autoplay (self->coach) == TN_AUTOPLAY_OFF)
    run_autoplay (self, TN_AUTOPLAY_WATCHABLE);
  else
    stop_autoplay (self);
}

static void
toggle_flat_out (gpointer data)
{
  Tn2048HintController *self = data;

  run_autoplay (self, tn_2048_coach_get_autoplay (self->coach) == TN_AUTOPLAY_FLAT_OUT
                          ? TN_AUTOPLAY_WATCHABLE
                          : TN_AUTOPLAY_FLAT_OUT);
}

static void
confirm (Tn2048HintController *self, TnProceedFunc assist)
{
  tn_assistance_confirm_in (self->page, TN_SESSION (self->session), TN_REQUEST_ADVICE, assist, self);
}

static void
hint_activated_cb (Tn2048HintController *self)
{
  confirm (self, ask_hint);
}

static void
show_me_activated_cb (Tn2048HintController *self)
{
  const Tn2048Explanation *hint = tn_2048_coach_get_hint (self->coach);
  Tn2048Line line;

  if (hint == NULL || hint->reason.kind == TN_NO_REASON)
    return;

  line = tn_2048_demonstrate (&hint->facts, hint->reason.worse, hint->reason.kind);
  tn_2048_board_demonstrate (self->board, &line);
}

static void
autoplay_activated_cb (Tn2048HintController *self)
{
  confirm (self, toggle_autoplay);
}

static void
flat_out_activated_cb (Tn2048HintController *self)
{
  confirm (self, toggle_flat_out);
}

/* A modifier may be the start of a command, or meant for a screen reader. */
static gboolean
is_stopping_key (GdkEvent *event)
{
  return !gdk_key_event_is_modifier (event) && !tn_shortcuts_lead_to (event, TN_SCOPE_2048, "help.");
}

static gboolean
is_stopping_press (Tn2048HintController *self, GdkEvent *event)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (self->page));
  graphene_point_t point = tn_get_event_point (window, event);
  GtkWidget *target = gtk_widget_pick (window, point.x, point.y, GTK_PICK_DEFAULT);

  return target == NULL || !gtk_widget_is_ancestor (target, self->autoplay_controls);
}

static gboolean
window_event_cb (Tn2048HintController *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (tn_2048_coach_get_autoplay (self->coach) == TN_AUTOPLAY_OFF)
    return GDK_EVENT_PROPAGATE;

  if ((type == GDK_KEY_PRESS && is_stopping_key (event)) ||
      ((type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN) && is_stopping_press (self, event)))
    stop_autoplay (self);
  return GDK_EVENT_PROPAGATE;
}

static void
watch_window (Tn2048HintController *self)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (self->page));

  gtk_widget_add_controller (window, g_object_ref (self->watcher));
}

static void
leave_window (Tn2048HintController *self)
{
  GtkWidget *window = gtk_event_controller_get_widget (self->watcher);

  if (window != NULL)
    gtk_widget_remove_controller (window, self->watcher);
}

static void
tn_2048_hint_controller_finalize (GObject *object)
{
  Tn2048HintController *self = TN_2048_HINT_CONTROLLER (object);

  leave_window (self);
  gtk_widget_insert_action_group (self->page, "help", NULL);
  g_clear_object (&self->watcher);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->actions);

  G_OBJECT_CLASS (tn_2048_hint_controller_parent_class)->finalize (object);
}

static void
tn_2048_hint_controller_class_init (Tn2048HintControllerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tn_2048_hint_controller_finalize;
}

static void
tn_2048_hint_controller_init (Tn2048HintController *self)
{
  self->actions = g_simple_action_group_new ();

  self->game_signals = g_signal_group_new (TN_TYPE_2048_GAME);
  g_signal_group_connect_swapped (self->game_signals, "moved", G_CALLBACK (enable_actions), self);

  self->watcher = gtk_event_controller_legacy_new ();
  gtk_event_controller_set_propagation_phase (self->watcher, GTK_PHASE_CAPTURE);
  g_signal_connect_object (self->watcher, "event", G_CALLBACK (window_event_cb), self, G_CONNECT_SWAPPED);
}

Tn2048HintController *
tn_2048_hint_controller_new (GtkWidget *page,
                             Tn2048Session *session,
                             Tn2048Board *board,
                             TnMessageArea *area,
                             GtkWidget *autoplay_controls)
{
  Tn2048HintController *self = g_object_new (TN_TYPE_2048_HINT_CONTROLLER, NULL);

  self->page = page;
  self->session = session;
  self->coach = tn_2048_session_get_coach (session);
  self->board = board;
  self->area = area;
  self->autoplay_controls = autoplay_controls;

  g_signal_connect_object (self->coach, "hint-changed", G_CALLBACK (hint_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->coach, "autoplay-changed", G_CALLBACK (autoplay_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (page, "map", G_CALLBACK (watch_window), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (page, "unmap", G_CALLBACK (leave_window), self, G_CONNECT_SWAPPED);

  tn_actions_add (self->actions, "hint", G_CALLBACK (hint_activated_cb), self);
  tn_actions_add (self->actions, "show-me", G_CALLBACK (show_me_activated_cb), self);
  tn_actions_add (self->actions, "follow", G_CALLBACK (tn_2048_coach_follow_hint), self->coach);
  tn_actions_add (self->actions, "keep-on", G_CALLBACK (tn_2048_coach_keep_hints_on), self->coach);
  tn_actions_add (self->actions, "dismiss", G_CALLBACK (tn_2048_coach_dismiss_hint), self->coach);
  tn_actions_add_toggle (self->actions, "autoplay", G_CALLBACK (autoplay_activated_cb), self);
  tn_actions_add_toggle (self->actions, "flat-out", G_CALLBACK (flat_out_activated_cb), self);
  gtk_widget_insert_action_group (page, "help", G_ACTION_GROUP (self->actions));
  return self;
}

void
tn_2048_hint_controller_set_game (Tn2048HintController *self, Tn2048Game *game)
{
  g_signal_group_set_target (self->game_signals, game);
  enable_actions (self);
}
