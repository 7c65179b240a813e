/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/app/tn-window.h"

#include <glib/gi18n.h>

#include "mines/tn-mines-game.h"
#include "ui/app/tn-games-view.h"
#include "ui/app/tn-learn-actions.h"
#include "ui/app/tn-linger.h"
#include "ui/learn/tn-exercise-view.h"
#include "ui/learn/tn-learn-dialog.h"
#include "ui/page/tn-assistance.h"
#include "ui/replay/tn-replay-view.h"
#include "ui/statistics/tn-statistics-dialog.h"
#include "ui/widgets/tn-focus.h"
#include "ui/widgets/tn-shortcuts.h"

#define LARGEST_SIDE 16384

struct _TnWindow {
  AdwApplicationWindow parent_instance;

  GSettings *settings;
  GtkOverlay *overlay;
  TnGamesView *games;
  AdwBin *view_holder; /* For a replay or an exercise, which takes the place of the games. */
  AdwDialog *origin;   /* Where that was chosen, or NULL. */
};

G_DEFINE_FINAL_TYPE (TnWindow, tn_window, ADW_TYPE_APPLICATION_WINDOW)

static GtkWidget *
get_view (TnWindow *self)
{
  GtkWidget *view = adw_bin_get_child (self->view_holder);

  return view != NULL ? view : GTK_WIDGET (self->games);
}

/* NULL unless one is being watched. */
static TnReplayView *
get_replay (TnWindow *self)
{
  return TN_IS_REPLAY_VIEW (get_view (self)) ? TN_REPLAY_VIEW (get_view (self)) : NULL;
}

/* NULL goes back to the games. Out of sight they pause, and are otherwise left alone. */
static void
set_view (TnWindow *self, GtkWidget *view)
{
  if (view == NULL && TN_IS_GAMES_VIEW (get_view (self)))
    return;

  g_clear_object (&self->origin);
  adw_bin_set_child (self->view_holder, view);
  gtk_widget_set_visible (GTK_WIDGET (self->view_holder), view != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->games), view == NULL);
  tn_focus_board (get_view (self));
}

/* A dialog that is shown a second time does not take the focus by itself. */
static void
present_again (TnWindow *self, AdwDialog *dialog)
{
  adw_dialog_present (dialog, GTK_WIDGET (self));
  gtk_widget_child_focus (GTK_WIDGET (dialog), GTK_DIR_TAB_FORWARD);
}

/* With a game to play, or with NULL to go back to where the view was chosen. */
static void
return_to_games (TnWindow *self, TnGame *game)
{
  g_autoptr (AdwDialog) origin = g_steal_pointer (&self->origin);

  set_view (self, NULL);
  if (game != NULL)
    tn_games_view_play (self->games, game);
  else if (origin != NULL)
    present_again (self, origin);
}

static void
enter_view (TnWindow *self, gpointer view)
{
  g_signal_connect_swapped (view, "finished", G_CALLBACK (return_to_games), self);
  set_view (self, view);
}

static void
watch_game_on_show (gpointer data)
{
  TnWindow *self = data;

  enter_view (self, tn_replay_view_new_for_game (tn_window_get_session (self),
                                                 tn_session_get_game (tn_window_get_session (self))));
}

static void
replay_chosen_cb (TnWindow *self, TnGame *game, AdwDialog *history)
{
  enter_view (self, tn_replay_view_new_for_game (tn_window_get_session (self), game));
  self->origin = g_object_ref (history);
}

static void
game_chosen_cb (TnWindow *self)
{
  set_view (self, NULL);
}

static void
replay_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TnWindow *self = TN_WINDOW (widget);
  TnSession *session = tn_window_get_session (self);

  if (!TN_IS_GAMES_VIEW (get_view (self)) || tn_is_behind_dialog (widget))
    return;

  if (tn_game_can_be_watched (tn_session_get_game (session)))
    tn_assistance_confirm_in (widget, session, TN_REQUEST_HAND_OUT, watch_game_on_show, self);
  else
    tn_window_show_news (self, _ ("Nothing to review until the game has begun"));
}

/* A dialog gives the focus back to where it was, which may be the button of the menu that opened it. */
static void
dialog_changed_cb (TnWindow *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    tn_focus_after_menu (get_view (self));
}

static void
restore_size (TnWindow *self)
{
  int width;
  int height;

  g_settings_get (self->settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), CLAMP (width, 1, LARGEST_SIDE),
                               CLAMP (height, 1, LARGEST_SIDE));
  if (g_settings_get_boolean (self->settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
}

static void
save_size (TnWindow *self)
{
  int width;
  int height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set (self->settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (self->settings, "window-maximized", gtk_window_is_maximized (GTK_WINDOW (self)));
}

static void
tn_window_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (tn_window_parent_class)->map (widget);
  tn_focus_board (get_view (TN_WINDOW (widget)));
}

static void
tn_window_unmap (GtkWidget *widget)
{
  save_size (TN_WINDOW (widget));
  GTK_WIDGET_CLASS (tn_window_parent_class)->unmap (widget);
}

static void
tn_window_dispose (GObject *object)
{
  g_clear_object (&TN_WINDOW (object)->origin);
  gtk_widget_dispose_template (GTK_WIDGET (object), TN_TYPE_WINDOW);

  G_OBJECT_CLASS (tn_window_parent_class)->dispose (object);
}

static void
tn_window_finalize (GObject *object)
{
  g_clear_object (&TN_WINDOW (object)->settings);

  G_OBJECT_CLASS (tn_window_parent_class)->finalize (object);
}

static void
tn_window_class_init (TnWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tn_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = tn_window_finalize;
  widget_class->map = tn_window_map;
  widget_class->unmap = tn_window_unmap;

  gtk_widget_class_install_action (widget_class, "win.replay", NULL, replay_action);
  tn_learn_actions_install (widget_class);

  g_type_ensure (TN_TYPE_GAMES_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/tilenook/app/tn-window.ui");
  gtk_widget_class_bind_template_child (widget_class, TnWindow, overlay);
  gtk_widget_class_bind_template_child (widget_class, TnWindow, games);
  gtk_widget_class_bind_template_child (widget_class, TnWindow, view_holder);
}

static void
tn_window_init (TnWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "notify::visible-dialog", G_CALLBACK (dialog_changed_cb), NULL);
  tn_let_dialogs_linger (ADW_APPLICATION_WINDOW (self));
}

TnWindow *
tn_window_new (GtkApplication *application, GSettings *settings, const char *game)
{
  TnWindow *self = g_object_new (TN_TYPE_WINDOW, "application", application, NULL);

  self->settings = g_object_ref (settings);
  tn_shortcuts_attach (GTK_WINDOW (self));
  restore_size (self);
  tn_games_view_start (self->games, settings, game);
  return self;
}

void
tn_window_show_game (TnWindow *self, const char *game)
{
  g_return_if_fail (TN_IS_WINDOW (self));

  set_view (self, NULL);
  tn_games_view_show (self->games, game);
}

const char *
tn_window_get_game (TnWindow *self)
{
  return tn_games_view_get_name (self->games);
}

void
tn_window_new_game (TnWindow *self, const guint64 *seed)
{
  g_return_if_fail (TN_IS_WINDOW (self));

  set_view (self, NULL);
  tn_session_new_game (tn_window_get_session (self), seed);
}

void
tn_window_show_statistics (TnWindow *self)
{
  AdwDialog *dialog;

  g_return_if_fail (TN_IS_WINDOW (self));

  dialog = tn_statistics_dialog_new (tn_window_get_session (self));
  g_signal_connect_object (dialog, "replay", G_CALLBACK (replay_chosen_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog, "resume", G_CALLBACK (game_chosen_cb), self, G_CONNECT_SWAPPED);
  adw_dialog_present (dialog, GTK_WIDGET (self));
}

/* Learn is the way out of an exercise. A replay waits behind it, unless the player chooses a daily. */
void
tn_window_show_learn (TnWindow *self, TnLearner *learner)
{
  AdwDialog *dialog;

  g_return_if_fail (TN_IS_WINDOW (self));

  if (get_replay (self) == NULL)
    set_view (self, NULL);

  dialog = tn_learn_dialog_new (tn_window_get_session (self), learner);
  g_signal_connect_object (dialog, "play", G_CALLBACK (game_chosen_cb), self, G_CONNECT_SWAPPED);
  adw_dialog_present (dialog, GTK_WIDGET (self));
}

/* One exercise can lead to another, which then goes back to the same place. */
void
tn_window_show_exercise (TnWindow *self, TnExercise *exercise)
{
  AdwDialog *dialog = adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (self));
  AdwDialog *origin = dialog != NULL ? g_object_ref (dialog) : g_steal_pointer (&self->origin);

  enter_view (self, tn_exercise_view_new (exercise));
  self->origin = origin;
  if (dialog != NULL)
    adw_dialog_close (dialog);
}

void
tn_window_open (TnWindow *self, const TnGameFile *file, const char *title)
{
  g_autoptr (TnGame) game = NULL;

  g_return_if_fail (TN_IS_WINDOW (self));

  if (tn_game_file_is_replay (file)) {
    enter_view (self, tn_replay_view_new_for_file (tn_window_get_session (self), file, title));
    return;
  }

  game = tn_game_new_from_file (file, 0);
  return_to_games (self, game);
}

TnSession *
tn_window_get_session (TnWindow *self)
{
  return tn_games_view_get_session (self->games);
}

gboolean
tn_window_has_board (TnWindow *self)
{
  TnGame *game = tn_session_get_game (tn_window_get_session (self));

  return get_replay (self) != NULL || !TN_IS_MINES_GAME (game) ||
         tn_mines_game_get_record (TN_MINES_GAME (game))->mines != NULL;
}

void
tn_window_confirm_hand_out (TnWindow *self, void (*proceed) (TnWindow *self))
{
  if (get_replay (self) != NULL)
    proceed (self);
  else if (TN_IS_GAMES_VIEW (get_view (self)))
    tn_assistance_confirm_in (GTK_WIDGET (self), tn_window_get_session (self), TN_REQUEST_HAND_OUT,
                              (TnProceedFunc) proceed, self);
  else
    tn_window_show_news (self, _ ("Only a game or a replay can be saved or copied"));
}

TnGameFile *
tn_window_hand_out (TnWindow *self)
{
  g_return_val_if_fail (TN_IS_WINDOW (self), NULL);

  return get_replay (self) != NULL ? tn_game_file_copy (tn_replay_view_get_file (get_replay (self)))
                                   : tn_game_hand_out (tn_session_get_game (tn_window_get_session (self)));
}

guint
tn_window_count_shown_moves (TnWindow *self)
{
  return get_replay (self) != NULL
             ? tn_replay_view_get_position (get_replay (self))
             : tn_game_count_played (tn_session_get_game (tn_window_get_session (self)));
}

void
tn_window_show_news (TnWindow *self, const char *text)
{
  TnFrame *frame;

  g_return_if_fail (TN_IS_WINDOW (self));

  if (TN_IS_EXERCISE_VIEW (get_view (self)))
    frame = tn_exercise_view_get_frame (TN_EXERCISE_VIEW (get_view (self)));
  else if (get_replay (self) != NULL)
    frame = tn_replay_view_get_frame (get_replay (self));
  else
    frame = TN_FRAME (tn_games_view_get_page (self->games));

  tn_message_area_show_news (tn_frame_get_message_area (frame), TN_TONE_PLAIN, text);
}

GtkOverlay *
tn_window_get_overlay (TnWindow *self)
{
  return self->overlay;
}
