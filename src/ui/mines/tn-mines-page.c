/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/mines/tn-mines-page.h"

#include "play/tn-settings.h"
#include "ui/mines/tn-custom-board-dialog.h"
#include "ui/mines/tn-mines-board.h"
#include "ui/mines/tn-mines-hint-controller.h"
#include "ui/mines/tn-mines-input.h"
#include "ui/mines/tn-mines-labels.h"
#include "ui/mines/tn-mines-result.h"
#include "ui/mines/tn-mines-timer.h"
#include "ui/mines/tn-mode-switch.h"
#include "ui/mines/tn-no-guess.h"
#include "ui/page/tn-assistance.h"
#include "ui/page/tn-selector.h"
#include "ui/widgets/tn-announce.h"
#include "ui/widgets/tn-counter.h"
#include "ui/widgets/tn-focus.h"
#include "ui/widgets/tn-format.h"

struct _TnMinesPage {
  TnPage parent_instance;

  GSettings *settings;
  TnMinesSession *session;
  GSignalGroup *game_signals;
  GSimpleAction *difficulty_action;
  TnMinesMouse mouse;
  TnMinesTimer *timer;
  TnMinesResult *result;
  TnMinesHintController *hints;

  TnSelector *selector;
  TnCounter *mines_counter;
  TnCounter *time_counter;
  TnCounter *best_counter;
  TnMinesBoard *board;
  TnModeSwitch *mode_switch;
  TnMessageArea *message_area;
  GtkWidget *aids;
  GtkWidget *scroller;
  GtkWidget *pause_card;
};

G_DEFINE_FINAL_TYPE (TnMinesPage, tn_mines_page, TN_TYPE_PAGE)

static TnMinesGame *
get_game (TnMinesPage *self)
{
  return tn_mines_session_get_game (self->session);
}

static void
show_best (TnMinesPage *self)
{
  gint64 best_ms = tn_game_is_daily (TN_GAME (get_game (self)))
                       ? TN_NO_BEST
                       : tn_mines_session_get_best_time (self->session);

  gtk_widget_set_visible (GTK_WIDGET (self->best_counter), best_ms != TN_NO_BEST);
  if (best_ms != TN_NO_BEST)
    tn_counter_take_value (self->best_counter, tn_format_exact_time (best_ms));
  tn_counter_set_celebrating (self->best_counter, tn_mines_session_has_new_best (self->session));
}

static void
show_status (TnMinesPage *self)
{
  TnMinesGame *game = get_game (self);

  tn_counter_take_value (self->mines_counter,
                         tn_format_number (tn_minefield_count_mines_left (tn_mines_game_get_field (game))));
  tn_selector_set_badge (self->selector, tn_game_get_badge (TN_GAME (game)));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "mines.pause",
                                 tn_mines_game_get_state (game) == TN_MINES_PLAYING);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "mines.take-back",
                                 tn_mines_game_get_state (game) == TN_MINES_LOST);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "mines.retry",
                                 tn_mines_game_get_state (game) != TN_MINES_READY);
}

static void
show_result (TnMinesPage *self)
{
  show_best (self);
  tn_mines_result_update (self->result);
}

/* A result's rank is known once the store has heard the last move. */
static void
moved_cb (TnMinesPage *self)
{
  if (tn_minefield_is_over (tn_mines_game_get_field (get_game (self))))
    show_result (self);
}

/* A hidden board is out of the accessible tree too. */
static void
show_pause (TnMinesPage *self)
{
  gboolean paused = tn_mines_game_get_paused (get_game (self));

  gtk_widget_set_visible (self->scroller, !paused);
  gtk_widget_set_visible (self->pause_card, paused);
  tn_focus_board (GTK_WIDGET (self));
}

static void
show_selector (TnMinesPage *self)
{
  const TnMinesRecord *record = tn_mines_game_get_record (get_game (self));
  const TnMinesSetup *setup = &record->setup;
  g_autoptr (GVariant) difficulty = g_settings_get_value (self->settings, "mines-difficulty");

  g_simple_action_set_state (self->difficulty_action,
                             record->standing.is_side_game ? g_variant_new_string ("") : difficulty);
  if (record->standing.day != TN_NO_DAY) {
    tn_selector_show_daily (self->selector, record->standing.day);
    return;
  }

  tn_selector_set_note (self->selector,
                        setup->kind != TN_BOARD_OPENING ? tn_name_board_kind (setup->kind) : NULL);
  tn_selector_take_label (self->selector, tn_name_mines_setup (setup));
}

static void
game_changed_cb (TnMinesPage *self)
{
  TnMinesGame *game = get_game (self);
  g_autofree char *description = tn_describe_mines_game (game);

  g_signal_group_set_target (self->game_signals, game);
  tn_mines_board_set_game (self->board, game);
  tn_announce (GTK_WIDGET (self->board), description);
  tn_mode_switch_reset (self->mode_switch);
  show_selector (self);
  show_status (self);
  show_result (self);
  tn_mines_timer_set_game (self->timer, game);
  tn_mines_hint_controller_set_game (self->hints, game);

  show_pause (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
settings_changed_cb (TnMinesPage *self)
{
  show_selector (self);
  self->mouse.question_marks = g_settings_get_boolean (self->settings, "mines-question-marks");
  self->mouse.left_click_chords = g_settings_get_boolean (self->settings, "mines-left-click-chords");
  gtk_widget_set_visible (self->aids, tn_request_is_offered (TN_REQUEST_ADVICE, self->settings));
  show_best (self);
}

static void
difficulty_action (GSimpleAction *action, GVariant *difficulty, gpointer data)
{
  TnMinesPage *self = data;

  if (g_str_equal (g_variant_get_string (difficulty, NULL), "custom"))
    adw_dialog_present (tn_custom_board_dialog_new (self->session), GTK_WIDGET (self));
  else
    tn_mines_session_choose_difficulty (self->session, g_variant_get_string (difficulty, NULL));
}

static void
play_action (GtkWidget *widget, const char *name, GVariant *move)
{
  int action;
  int cell;

  g_variant_get (move, "(ii)", &action, &cell);
  tn_mines_session_play (TN_MINES_PAGE (widget)->session, action, cell);
}

static void
pause_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TnMinesGame *game = get_game (TN_MINES_PAGE (widget));

  tn_mines_game_set_paused (game, !tn_mines_game_get_paused (game));
}

static void
retry_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TnSession *session = tn_page_get_session (TN_PAGE (widget));

  tn_assistance_confirm_in (widget, session, TN_REQUEST_HAND_OUT, (TnProceedFunc) tn_mines_session_retry,
                            session);
}

static void
take_back_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TnSession *session = tn_page_get_session (TN_PAGE (widget));

  tn_assistance_confirm_in (widget, session, TN_REQUEST_TAKE_BACK, (TnProceedFunc) tn_mines_session_take_back,
                            session);
}

static void
tn_mines_page_dispose (GObject *object)
{
  TnMinesPage *self = TN_MINES_PAGE (object);

  g_clear_object (&self->timer);
  g_clear_object (&self->hints);
  g_clear_object (&self->result);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->difficulty_action);
  g_clear_object (&self->settings);
  gtk_widget_dispose_template (GTK_WIDGET (self), TN_TYPE_MINES_PAGE);

  G_OBJECT_CLASS (tn_mines_page_parent_class)->dispose (object);
}

static void
tn_mines_page_class_init (TnMinesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tn_mines_page_dispose;

  gtk_widget_class_install_action (widget_class, "mines.play", "(ii)", play_action);
  gtk_widget_class_install_action (widget_class, "mines.pause", NULL, pause_action);
  gtk_widget_class_install_action (widget_class, "mines.retry", NULL, retry_action);
  gtk_widget_class_install_action (widget_class, "mines.take-back", NULL, take_back_action);

  g_type_ensure (TN_TYPE_COUNTER);
  g_type_ensure (TN_TYPE_MINES_BOARD);
  g_type_ensure (TN_TYPE_MODE_SWITCH);
  g_type_ensure (TN_TYPE_SELECTOR);

  gtk_widget_class_set_template_from_resource (widget_class, "/tilenook/mines/tn-mines-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TnMinesPage, selector);
  gtk_widget_class_bind_template_child (widget_class, TnMinesPage, mines_counter);
  gtk_widget_class_bind_template_child (widget_class, TnMinesPage, time_counter);
  gtk_widget_class_bind_template_child (widget_class, TnMinesPage, best_counter);
  gtk_widget_class_bind_template_child (widget_class, TnMinesPage, board);
  gtk_widget_class_bind_template_child (widget_class, TnMinesPage, message_area);
  gtk_widget_class_bind_template_child (widget_class, TnMinesPage, aids);
  gtk_widget_class_bind_template_child (widget_class, TnMinesPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, TnMinesPage, pause_card);
  gtk_widget_class_bind_template_child (widget_class, TnMinesPage, mode_switch);
}

static void
tn_mines_page_init (TnMinesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  tn_mode_switch_set_mouse (self->mode_switch, &self->mouse);

  self->game_signals = g_signal_group_new (TN_TYPE_MINES_GAME);
  g_signal_group_connect_swapped (self->game_signals, "notify", G_CALLBACK (show_status), self);
  g_signal_group_connect_swapped (self->game_signals, "standing-changed", G_CALLBACK (show_status), self);
  g_signal_group_connect_swapped (self->game_signals, "moved", G_CALLBACK (moved_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "notify::paused", G_CALLBACK (show_pause), self);
}

static void
caption_difficulties (TnMinesPage *self)
{
  for (int difficulty = 0; difficulty < TN_DIFFICULTY_CUSTOM; difficulty++) {
    TnMinesSetup setup = tn_mines_setup_for_difficulty (difficulty, TN_BOARD_OPENING);

    tn_selector_take_caption (self->selector, tn_describe_mines_setup (&setup));
  }
}

static void
add_board_actions (TnMinesPage *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) no_guess = tn_no_guess_action_new (self->settings);

  self->difficulty_action =
      g_simple_action_new_stateful ("difficulty", G_VARIANT_TYPE_STRING, g_variant_new_string (""));
  g_signal_connect (self->difficulty_action, "activate", G_CALLBACK (difficulty_action), self);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (self->difficulty_action));
  g_action_map_add_action (G_ACTION_MAP (actions), no_guess);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "mines", G_ACTION_GROUP (actions));
}

GtkWidget *
tn_mines_page_new (TnMinesSession *session, TnLearner *learner)
{
  TnMinesPage *self = g_object_new (TN_TYPE_MINES_PAGE, NULL);
  GSettings *settings = tn_session_get_settings (TN_SESSION (session));

  self->settings = g_object_ref (settings);
  tn_mines_board_follow_settings (self->board, settings);
  g_settings_bind (settings, "hide-clock", self->time_counter, "visible",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_INVERT_BOOLEAN);
  self->session = session;
  tn_page_set_session (TN_PAGE (self), TN_SESSION (session));
  self->result = tn_mines_result_new (self->message_area, session, learner);
  self->timer = tn_mines_timer_new (tn_page_get_visibility (TN_PAGE (self)), self->time_counter);
  self->hints = tn_mines_hint_controller_new (GTK_WIDGET (self), session, self->board, self->message_area,
                                              self->result);
  add_board_actions (self);
  caption_difficulties (self);
  g_signal_connect_object (self->session, "game-changed", G_CALLBACK (game_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed", G_CALLBACK (settings_changed_cb), self, G_CONNECT_SWAPPED);
  game_changed_cb (self);
  settings_changed_cb (self);

  tn_mines_input_attach (self->board, &self->mouse, GTK_WIDGET (self));
  return GTK_WIDGET (self);
}
