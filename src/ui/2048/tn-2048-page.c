/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/2048/tn-2048-page.h"

#include "play/tn-2048-practice.h"
#include "ui/2048/tn-2048-board.h"
#include "ui/2048/tn-2048-card.h"
#include "ui/2048/tn-2048-clock.h"
#include "ui/2048/tn-2048-hint-controller.h"
#include "ui/2048/tn-2048-input.h"
#include "ui/2048/tn-2048-labels.h"
#include "ui/2048/tn-2048-result.h"
#include "ui/page/tn-assistance.h"
#include "ui/page/tn-selector.h"
#include "ui/widgets/tn-announce.h"
#include "ui/widgets/tn-counter.h"
#include "ui/widgets/tn-format.h"

/* Flat out, the counters and what screen readers see are brought up to date this often. */
#define CATCH_UP_MS 200

struct _Tn2048Page {
  TnPage parent_instance;

  Tn2048Session *session;
  Tn2048HintController *hints;
  Tn2048Result *result;
  GSignalGroup *game_signals;
  GSimpleAction *size_action;
  guint catch_up_source;

  TnSelector *selector;
  TnCounter *score_counter;
  TnCounter *best_counter;
  Tn2048Board *board;
  Tn2048Card *card;
  TnMessageArea *message_area;
  GtkWidget *aids;
  AdwBin *clock_holder;
  GtkWidget *undo_tools;
  GtkWidget *autoplay_controls;
  GtkButton *autoplay_button;
  GtkWidget *flat_out_button;
};

G_DEFINE_FINAL_TYPE (Tn2048Page, tn_2048_page, TN_TYPE_PAGE)

static Tn2048Game *
get_game (Tn2048Page *self)
{
  return tn_2048_session_get_game (self->session);
}

static void
show_status (Tn2048Page *self)
{
  Tn2048Game *game = get_game (self);
  g_autofree char *attempt = tn_describe_attempt (game);

  tn_counter_take_value (self->score_counter, tn_format_number (tn_2048_game_get_score (game)));
  tn_counter_take_value (self->best_counter,
                         tn_format_number (tn_2048_session_get_best_score (self->session)));
  tn_counter_set_celebrating (self->best_counter, tn_2048_session_has_new_best (self->session));
  if (!tn_game_is_daily (TN_GAME (game)))
    tn_selector_set_note (self->selector, attempt);
  tn_selector_set_badge (self->selector, tn_game_get_badge (TN_GAME (game)));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "tiles.retry", tn_2048_practice_can_retry (game));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "tiles.undo", tn_2048_game_can_undo (game));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "tiles.redo", tn_2048_game_can_redo (game));
}

static void
show_tools (Tn2048Page *self)
{
  GSettings *settings = tn_session_get_settings (TN_SESSION (self->session));

  gtk_widget_set_visible (self->aids, tn_request_is_offered (TN_REQUEST_ADVICE, settings));
  gtk_widget_set_visible (self->undo_tools, tn_request_is_offered (TN_REQUEST_UNDO, settings));
  adw_bin_set_child (self->clock_holder, g_settings_get_boolean (settings, "tiles-show-clock")
                                             ? tn_2048_clock_new (self->session)
                                             : NULL);
}

static void
catch_up_cb (gpointer data)
{
  Tn2048Page *self = data;

  self->catch_up_source = 0;
  show_status (self);
  tn_board_refresh_cells (TN_BOARD (self->board));
}

static void
autoplay_changed_cb (Tn2048Page *self)
{
  gboolean is_on = tn_2048_coach_get_autoplay (tn_2048_session_get_coach (self->session)) != TN_AUTOPLAY_OFF;

  gtk_button_set_icon_name (self->autoplay_button, is_on ? "tn-stop-symbolic" : "tn-autoplay-symbolic");
  gtk_widget_set_visible (self->flat_out_button, is_on);
  g_clear_handle_id (&self->catch_up_source, g_source_remove);
  catch_up_cb (self);
}

static void
moved_cb (Tn2048Page *self, const Tn2048Step *step)
{
  if (tn_2048_coach_get_autoplay (tn_2048_session_get_coach (self->session)) == TN_AUTOPLAY_FLAT_OUT) {
    if (self->catch_up_source == 0)
      self->catch_up_source = g_timeout_add_once (CATCH_UP_MS, catch_up_cb, self);
    return;
  }

  show_status (self);
  if (step->kind != TN_2048_STEP_UNDO && step->slide.gained > 0)
    tn_counter_float_gain (self->score_counter, step->slide.gained);
}

static void
game_changed_cb (Tn2048Page *self)
{
  Tn2048Game *game = get_game (self);
  g_autofree char *description = tn_describe_2048_game (game);
  const TnStanding *standing = tn_game_get_standing (TN_GAME (game));
  int size = tn_2048_game_get_grid (game)->size;

  tn_2048_hint_controller_set_game (self->hints, game);
  g_signal_group_set_target (self->game_signals, game);
  tn_2048_board_set_game (self->board, game);
  tn_announce (GTK_WIDGET (self->board), description);
  g_simple_action_set_state (self->size_action, g_variant_new_int32 (standing->is_side_game ? 0 : size));
  gtk_widget_set_visible (GTK_WIDGET (self->best_counter), !standing->is_side_game);
  if (standing->day != TN_NO_DAY)
    tn_selector_show_daily (self->selector, standing->day);
  else
    tn_selector_take_label (self->selector, tn_format_size (size, size));
  show_status (self);
  tn_2048_result_follow_game (self->result);

  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
size_chosen_cb (Tn2048Page *self, GVariant *size)
{
  tn_2048_session_choose_size (self->session, g_variant_get_int32 (size));
}

static void
move_action (GtkWidget *widget, const char *name, GVariant *direction)
{
  tn_2048_game_move (get_game (TN_2048_PAGE (widget)), g_variant_get_int32 (direction));
}

static void
undo_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TnSession *session = tn_page_get_session (TN_PAGE (widget));

  tn_assistance_confirm_in (widget, session, TN_REQUEST_UNDO, (TnProceedFunc) tn_2048_session_undo, session);
}

static void
redo_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  Tn2048Page *self = TN_2048_PAGE (widget);

  if (tn_request_is_offered (TN_REQUEST_UNDO, tn_session_get_settings (TN_SESSION (self->session))))
    tn_2048_game_redo (get_game (self));
}

static void
retry_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  tn_2048_practice_retry (TN_2048_PAGE (widget)->session);
}

static void
dismiss_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  tn_2048_result_dismiss (TN_2048_PAGE (widget)->result);
}

static void
tn_2048_page_dispose (GObject *object)
{
  Tn2048Page *self = TN_2048_PAGE (object);

  g_clear_handle_id (&self->catch_up_source, g_source_remove);
  g_clear_object (&self->hints);
  g_clear_object (&self->result);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->size_action);
  gtk_widget_dispose_template (GTK_WIDGET (self), TN_TYPE_2048_PAGE);

  G_OBJECT_CLASS (tn_2048_page_parent_class)->dispose (object);
}

static void
tn_2048_page_class_init (Tn2048PageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tn_2048_page_dispose;

  gtk_widget_class_install_action (widget_class, "tiles.move", "i", move_action);
  gtk_widget_class_install_action (widget_class, "tiles.undo", NULL, undo_action);
  gtk_widget_class_install_action (widget_class, "tiles.redo", NULL, redo_action);
  gtk_widget_class_install_action (widget_class, "tiles.retry", NULL, retry_action);
  gtk_widget_class_install_action (widget_class, "tiles.dismiss", NULL, dismiss_action);

  g_type_ensure (TN_TYPE_2048_BOARD);
  g_type_ensure (TN_TYPE_2048_CARD);
  g_type_ensure (TN_TYPE_COUNTER);
  g_type_ensure (TN_TYPE_SELECTOR);

  gtk_widget_class_set_template_from_resource (widget_class, "/tilenook/2048/tn-2048-page.ui");
  gtk_widget_class_bind_template_child (widget_class, Tn2048Page, selector);
  gtk_widget_class_bind_template_child (widget_class, Tn2048Page, score_counter);
  gtk_widget_class_bind_template_child (widget_class, Tn2048Page, best_counter);
  gtk_widget_class_bind_template_child (widget_class, Tn2048Page, board);
  gtk_widget_class_bind_template_child (widget_class, Tn2048Page, card);
  gtk_widget_class_bind_template_child (widget_class, Tn2048Page, message_area);
  gtk_widget_class_bind_template_child (widget_class, Tn2048Page, aids);
  gtk_widget_class_bind_template_child (widget_class, Tn2048Page, clock_holder);
  gtk_widget_class_bind_template_child (widget_class, Tn2048Page, undo_tools);
  gtk_widget_class_bind_template_child (widget_class, Tn2048Page, autoplay_controls);
  gtk_widget_class_bind_template_child (widget_class, Tn2048Page, autoplay_button);
  gtk_widget_class_bind_template_child (widget_class, Tn2048Page, flat_out_button);
}

static void
tn_2048_page_init (Tn2048Page *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->game_signals = g_signal_group_new (TN_TYPE_2048_GAME);
  g_signal_group_connect_swapped (self->game_signals, "moved", G_CALLBACK (moved_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "standing-changed", G_CALLBACK (show_status), self);
}

GtkWidget *
tn_2048_page_new (Tn2048Session *session, TnLearner *learner)
{
  Tn2048Page *self = g_object_new (TN_TYPE_2048_PAGE, NULL);
  GSettings *settings = tn_session_get_settings (TN_SESSION (session));
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  self->size_action =
      g_simple_action_new_stateful ("tiles-size", G_VARIANT_TYPE_INT32, g_variant_new_int32 (0));
  g_signal_connect_swapped (self->size_action, "activate", G_CALLBACK (size_chosen_cb), self);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (self->size_action));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "settings", G_ACTION_GROUP (actions));

  self->session = session;
  tn_page_set_session (TN_PAGE (self), TN_SESSION (session));
  tn_2048_card_follow (self->card, session, learner);
  self->result = tn_2048_result_new (TN_FRAME (self), self->card, session);
  self->hints = tn_2048_hint_controller_new (GTK_WIDGET (self), session, self->board, self->message_area,
                                             self->autoplay_controls);
  g_signal_connect_object (tn_2048_session_get_coach (session), "autoplay-changed",
                           G_CALLBACK (autoplay_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "game-changed", G_CALLBACK (game_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::tiles-best-scores", G_CALLBACK (show_status), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::strict-play", G_CALLBACK (show_tools), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::tiles-show-clock", G_CALLBACK (show_tools), self,
                           G_CONNECT_SWAPPED);
  game_changed_cb (self);
  show_tools (self);

  tn_2048_input_attach (self->board, GTK_WIDGET (self));
  return GTK_WIDGET (self);
}
