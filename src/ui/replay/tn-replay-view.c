/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/replay/tn-replay-view.h"

#include <glib/gi18n.h>

#include "core/tn-playhead.h"
#include "ui/2048/tn-splits-popover.h"
#include "ui/page/tn-assistance.h"
#include "ui/replay/tn-2048-replay-board.h"
#include "ui/replay/tn-mines-replay-board.h"
#include "ui/replay/tn-pace-bar.h"
#include "ui/replay/tn-reviewer.h"
#include "ui/replay/tn-scrubber.h"
#include "ui/widgets/tn-announce.h"
#include "ui/widgets/tn-counter.h"
#include "ui/widgets/tn-focus.h"
#include "ui/widgets/tn-format.h"
#include "ui/widgets/tn-shortcuts.h"

struct _TnReplayView {
  AdwBin parent_instance;

  TnReplayBoard *replay;
  const TnReplayBoardClass *replay_class;
  TnPlayhead *playhead;
  TnReviewer *reviewer;
  gboolean awaits_review; /* It will go to the main moment, unless the player moves first. */
  TnGame *game;           /* NULL for a file. */
  GSettings *settings;
  GSimpleAction *speed_action;
  double shown_speed;

  AdwWindowTitle *title;
  GtkMenuButton *splits_button;
  TnPaceBar *pace_bar; /* Only in Minesweeper. */
  AdwBanner *warning;
  TnFrame *frame;
  AdwBin *stage;
  TnCounter *move_counter;
  TnCounter *time_counter;
  TnCounter *figure_counter;
  GtkWidget *transport;
  GtkButton *play_button;
  TnScrubber *scrubber;
  GtkMenuButton *speed_button;
};

G_DEFINE_FINAL_TYPE (TnReplayView, tn_replay_view, ADW_TYPE_BIN)

static guint finished_signal;

static guint
count_moves (TnReplayView *self)
{
  return self->replay_class->count_moves (self->replay);
}

static void
show_counters (TnReplayView *self, guint position)
{
  if (self->pace_bar != NULL)
    tn_pace_bar_show (self->pace_bar, position);
  tn_counter_take_value (self->move_counter, tn_format_number (position));
  tn_counter_take_value (self->time_counter,
                         tn_format_exact_time (tn_replay_board_get_time (self->replay, position)));
  tn_counter_take_value (self->figure_counter,
                         tn_format_number (self->replay_class->get_figure (self->replay)));
}

static void
show_speed (TnReplayView *self)
{
  double speed = tn_playhead_get_speed (self->playhead);
  g_autofree char *label = g_strdup_printf ("%g×", speed);

  if (speed == self->shown_speed)
    return;

  self->shown_speed = speed;
  gtk_menu_button_set_label (self->speed_button, label);
  g_simple_action_set_state (self->speed_action, g_variant_new_double (speed));
  tn_announce (GTK_WIDGET (self), label);
}

static void
show_controls (TnReplayView *self, guint position, gboolean playing)
{
  GtkWidget *widget = GTK_WIDGET (self);
  guint moment;

  gtk_range_set_value (GTK_RANGE (self->scrubber), position);
  gtk_button_set_icon_name (self->play_button,
                            playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play_button), playing ? _ ("Pause") : C_ ("replay", "Play"));
  gtk_widget_action_set_enabled (widget, "replay.previous-moment",
                                 tn_reviewer_find (self->reviewer, FALSE, &moment));
  gtk_widget_action_set_enabled (widget, "replay.next-moment",
                                 tn_reviewer_find (self->reviewer, TRUE, &moment));
  gtk_widget_action_set_enabled (widget, "replay.play-from-here",
                                 !self->replay_class->is_over (self->replay));
  show_speed (self);
}

static void
speak (TnReplayView *self, guint position, const char *step, const char *explanation)
{
  /* Translators: spoken in a replay. */
  g_autofree char *place = g_strdup_printf (_ ("Move %'u of %'u"), position, count_moves (self));
  g_autofree char *speech =
      g_strjoin ("\n", place, step != NULL ? step : explanation, step != NULL ? explanation : NULL, NULL);

  tn_announce (GTK_WIDGET (self), speech);
}

static void
update (TnReplayView *self)
{
  guint position = tn_playhead_get_position (self->playhead);
  gboolean playing = tn_playhead_get_playing (self->playhead);
  gboolean has_moved = position != tn_replay_board_get_position (self->replay);
  g_autofree char *step = tn_replay_board_show (self->replay, position);
  g_autofree char *explanation = tn_reviewer_update (self->reviewer, !playing);

  self->awaits_review = FALSE;
  if (explanation != NULL && self->game != NULL)
    tn_game_open_advice (self->game, position);

  show_counters (self, position);
  show_controls (self, position, playing);
  if (!playing && (has_moved || explanation != NULL))
    speak (self, position, step, explanation);
}

static void
reviewed_cb (TnReplayView *self)
{
  guint position;

  tn_scrubber_set_moments (self->scrubber, tn_reviewer_get_moments (self->reviewer));
  tn_scrubber_set_evaluations (self->scrubber, tn_reviewer_get_evaluations (self->reviewer));
  if (self->awaits_review && tn_reviewer_find_main_moment (self->reviewer, &position))
    tn_playhead_stop_at (self->playhead, position);
  else
    update (self);
}

static gboolean
scrubbed_cb (TnReplayView *self, GtkScrollType scroll, double value)
{
  tn_playhead_stop_at (self->playhead, (gint64) (value + 0.5));
  return GDK_EVENT_STOP;
}

static void
menu_toggled_cb (TnReplayView *self, GParamSpec *pspec, GtkMenuButton *button)
{
  if (!gtk_menu_button_get_active (button))
    tn_focus_after_menu (GTK_WIDGET (self));
}

static void
play_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TnPlayhead *playhead = TN_REPLAY_VIEW (widget)->playhead;

  tn_playhead_set_playing (playhead, !tn_playhead_get_playing (playhead));
}

static void
step_action (GtkWidget *widget, const char *name, GVariant *n_moves)
{
  TnReplayView *self = TN_REPLAY_VIEW (widget);

  tn_playhead_stop_at (self->playhead,
                       (gint64) tn_playhead_get_position (self->playhead) + g_variant_get_int32 (n_moves));
}

static void
go_to_action (GtkWidget *widget, const char *name, GVariant *position)
{
  tn_playhead_stop_at (TN_REPLAY_VIEW (widget)->playhead, g_variant_get_uint32 (position));
}

static void
moment_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TnReplayView *self = TN_REPLAY_VIEW (widget);
  guint position;

  if (tn_reviewer_find (self->reviewer, g_str_equal (name, "replay.next-moment"), &position))
    tn_playhead_stop_at (self->playhead, position);
}

static void
show_me_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TnReplayView *self = TN_REPLAY_VIEW (widget);

  if (self->replay_class->demonstrate != NULL)
    self->replay_class->demonstrate (self->replay);
}

static void
speed_chosen_cb (TnReplayView *self, GVariant *speed)
{
  tn_playhead_set_speed (self->playhead, g_variant_get_double (speed));
}

static void
scale_speed_action (GtkWidget *widget, const char *name, GVariant *factor)
{
  TnPlayhead *playhead = TN_REPLAY_VIEW (widget)->playhead;

  tn_playhead_set_speed (playhead, tn_playhead_get_speed (playhead) * g_variant_get_double (factor));
}

static TnRequest
get_play_request (TnReplayView *self)
{
  return tn_request_for_play_from (self->game, tn_replay_board_get_position (self->replay));
}

static void
play_from_here (gpointer data)
{
  TnReplayView *self = data;
  g_autoptr (TnGame) game = tn_game_new_from_file (tn_replay_board_get_file (self->replay),
                                                   tn_replay_board_get_position (self->replay));

  if (self->game != NULL)
    tn_request_charge (get_play_request (self), self->game);
  g_signal_emit (self, finished_signal, 0, game);
}

static void
play_from_here_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TnReplayView *self = TN_REPLAY_VIEW (widget);

  tn_playhead_set_playing (self->playhead, FALSE);
  if (self->game != NULL)
    tn_assistance_confirm (widget, self->settings, self->game, get_play_request (self), play_from_here, self);
  else
    play_from_here (self);
}

static void
back_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_signal_emit (widget, finished_signal, 0, NULL);
}

static void
focus_board_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TnReplayView *self = TN_REPLAY_VIEW (widget);

  gtk_widget_grab_focus (GTK_WIDGET (self->replay_class->get_board (self->replay)));
}

static void
tn_replay_view_dispose (GObject *object)
{
  TnReplayView *self = TN_REPLAY_VIEW (object);

  g_clear_object (&self->playhead);
  g_clear_object (&self->reviewer);
  g_clear_object (&self->speed_action);
  g_clear_object (&self->game);
  gtk_widget_dispose_template (GTK_WIDGET (self), TN_TYPE_REPLAY_VIEW);

  G_OBJECT_CLASS (tn_replay_view_parent_class)->dispose (object);
}

static void
tn_replay_view_class_init (TnReplayViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tn_replay_view_dispose;

  finished_signal = g_signal_new ("finished", TN_TYPE_REPLAY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_OBJECT);

  gtk_widget_class_install_action (widget_class, "view.focus-board", NULL, focus_board_action);
  gtk_widget_class_install_action (widget_class, "replay.play", NULL, play_action);
  gtk_widget_class_install_action (widget_class, "replay.step", "i", step_action);
  gtk_widget_class_install_action (widget_class, "replay.go-to", "u", go_to_action);
  gtk_widget_class_install_action (widget_class, "replay.previous-moment", NULL, moment_action);
  gtk_widget_class_install_action (widget_class, "replay.next-moment", NULL, moment_action);
  gtk_widget_class_install_action (widget_class, "replay.show-me", NULL, show_me_action);
  gtk_widget_class_install_action (widget_class, "replay.scale-speed", "d", scale_speed_action);
  gtk_widget_class_install_action (widget_class, "replay.play-from-here", NULL, play_from_here_action);
  gtk_widget_class_install_action (widget_class, "replay.back", NULL, back_action);

  g_type_ensure (TN_TYPE_COUNTER);
  g_type_ensure (TN_TYPE_FRAME);
  g_type_ensure (TN_TYPE_SCRUBBER);
  gtk_widget_class_set_template_from_resource (widget_class, "/tilenook/replay/tn-replay-view.ui");
  gtk_widget_class_bind_template_child (widget_class, TnReplayView, title);
  gtk_widget_class_bind_template_child (widget_class, TnReplayView, splits_button);
  gtk_widget_class_bind_template_child (widget_class, TnReplayView, warning);
  gtk_widget_class_bind_template_child (widget_class, TnReplayView, stage);
  gtk_widget_class_bind_template_child (widget_class, TnReplayView, move_counter);
  gtk_widget_class_bind_template_child (widget_class, TnReplayView, time_counter);
  gtk_widget_class_bind_template_child (widget_class, TnReplayView, figure_counter);
  gtk_widget_class_bind_template_child (widget_class, TnReplayView, frame);
  gtk_widget_class_bind_template_child (widget_class, TnReplayView, transport);
  gtk_widget_class_bind_template_child (widget_class, TnReplayView, play_button);
  gtk_widget_class_bind_template_child (widget_class, TnReplayView, scrubber);
  gtk_widget_class_bind_template_child (widget_class, TnReplayView, speed_button);
  gtk_widget_class_bind_template_callback (widget_class, scrubbed_cb);
  gtk_widget_class_bind_template_callback (widget_class, menu_toggled_cb);
}

static void
tn_replay_view_init (TnReplayView *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));

  /* Time runs the same way in every language. */
  gtk_widget_set_direction (self->transport, GTK_TEXT_DIR_LTR);

  self->speed_action =
      g_simple_action_new_stateful ("speed", G_VARIANT_TYPE_DOUBLE, g_variant_new_double (1));
  g_signal_connect_object (self->speed_action, "activate", G_CALLBACK (speed_chosen_cb), self,
                           G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (self->speed_action));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "replay", G_ACTION_GROUP (actions));
}

static void
show_title (TnReplayView *self, const char *title)
{
  g_autofree char *board = self->replay_class->name_board (self->replay);
  g_autofree char *subtitle = g_strjoin (" · ", board, tn_replay_board_get_file (self->replay)->player, NULL);

  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, subtitle);
}

/* Speed players open files or use Strict Play, so the bar then starts visible. */
static void
add_pace_bar (TnReplayView *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GPropertyAction) show = NULL;

  self->pace_bar = tn_pace_bar_new (tn_replay_board_get_file (self->replay)->mines,
                                    TN_MINES_BOARD (tn_frame_get_board (self->frame)));
  adw_toolbar_view_add_top_bar (ADW_TOOLBAR_VIEW (adw_bin_get_child (ADW_BIN (self))),
                                GTK_WIDGET (self->pace_bar));
  gtk_widget_set_visible (GTK_WIDGET (self->pace_bar),
                          self->game == NULL || g_settings_get_boolean (self->settings, "strict-play"));

  show = g_property_action_new ("show", self->pace_bar, "visible");
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (show));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "pace", G_ACTION_GROUP (actions));
}

static void
add_splits (TnReplayView *self, TnStore *store)
{
  TnSplitsPopover *splits = tn_splits_popover_new (store, "replay.go-to");
  g_autoptr (TnGame) game =
      self->game != NULL
          ? g_object_ref (self->game)
          : tn_game_new_from_file (tn_replay_board_get_file (self->replay), count_moves (self));

  tn_splits_popover_set_game (splits, TN_2048_GAME (game));
  gtk_menu_button_set_popover (self->splits_button, GTK_WIDGET (splits));
  gtk_widget_set_visible (GTK_WIDGET (self->splits_button), TRUE);
}

/* The warning stays in view, since the review has the message area to itself. */
static void
show_file_notes (TnReplayView *self, const TnGameFile *file)
{
  g_autofree char *marked =
      g_strjoin (" · ", _ ("Assisted"), adw_window_title_get_subtitle (self->title), NULL);

  if (tn_game_file_is_assisted (file))
    adw_window_title_set_subtitle (self->title, marked);
  if (file->warning != NULL)
    g_object_set (self->warning, "title", file->warning, "revealed", TRUE, NULL);
}

/* Takes the file. The game may be NULL. */
static TnReplayView *
create_view (TnSession *session, TnGame *game, TnGameFile *file, const char *title)
{
  TnReplayView *self = g_object_new (TN_TYPE_REPLAY_VIEW, NULL);

  self->replay = file->mines != NULL ? tn_mines_replay_board_new (file) : tn_2048_replay_board_new (file);
  self->replay_class = TN_REPLAY_BOARD_GET_CLASS (self->replay);
  adw_bin_set_child (self->stage, GTK_WIDGET (self->replay));
  g_set_object (&self->game, game);
  self->settings = tn_session_get_settings (session);
  if (file->mines != NULL)
    add_pace_bar (self);
  else
    add_splits (self, tn_session_get_store (session));
  show_title (self, title);
  g_object_set (self->figure_counter, "caption", _ (self->replay_class->figure_caption), NULL);
  gtk_range_set_range (GTK_RANGE (self->scrubber), 0, MAX (count_moves (self), 1));
  gtk_range_set_increments (GTK_RANGE (self->scrubber), 1, 1);
  self->reviewer = tn_reviewer_new (self->replay, tn_frame_get_message_area (self->frame));
  g_signal_connect_swapped (self->reviewer, "reviewed", G_CALLBACK (reviewed_cb), self);
  tn_shortcuts_add_view (GTK_WIDGET (self), GTK_WIDGET (tn_frame_get_board (self->frame)), TN_SCOPE_REPLAY);

  self->playhead = tn_playhead_new (count_moves (self), tn_replay_board_get_wait, self->replay);
  g_signal_connect_swapped (self->playhead, "changed", G_CALLBACK (update), self);
  return self;
}

TnReplayView *
tn_replay_view_new_for_file (TnSession *session, const TnGameFile *file, const char *title)
{
  TnReplayView *self = create_view (session, NULL, tn_game_file_copy (file), title);

  show_file_notes (self, file);
  tn_playhead_set_playing (self->playhead, TRUE);
  return self;
}

TnReplayView *
tn_replay_view_new_for_game (TnSession *session, TnGame *game)
{
  TnReplayView *self = create_view (session, game, tn_game_hand_out (game), _ ("Review"));

  tn_playhead_stop_at (self->playhead, count_moves (self));
  self->awaits_review = TRUE;
  return self;
}

const TnGameFile *
tn_replay_view_get_file (TnReplayView *self)
{
  return tn_replay_board_get_file (self->replay);
}

TnFrame *
tn_replay_view_get_frame (TnReplayView *self)
{
  return self->frame;
}

guint
tn_replay_view_get_position (TnReplayView *self)
{
  return tn_replay_board_get_position (self->replay);
}
