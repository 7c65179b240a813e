/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/tn-window.h"

#include "mines/tn-mines-game.h"
#include "store/tn-games.h"
#include "ui/2048/tn-2048-page.h"
#include "ui/mines/tn-mines-page.h"
#include "ui/replay/tn-replay-view.h"
#include "ui/tn-focus.h"

#define LARGEST_SIDE 16384

struct _TnWindow {
  AdwApplicationWindow parent_instance;

  GSettings *settings;
  TnStore *store;
  AdwBanner *banner;
  AdwToastOverlay *toasts;
  GtkWidget *games;
  AdwBin *replay_holder;
  AdwToggleGroup *switcher;

  /* Not a stack: its hidden pages stay in the accessible tree, where they trip up Orca's flat review. */
  AdwBin *mines_holder;
  AdwBin *tiles_holder;
};

G_DEFINE_FINAL_TYPE (TnWindow, tn_window, ADW_TYPE_APPLICATION_WINDOW)

static gboolean
is_showing_mines (TnWindow *self)
{
  return g_str_equal (tn_window_get_game (self), "mines");
}

/* Builds the page on first use. */
static TnPage *
get_page (TnWindow *self)
{
  AdwBin *holder = is_showing_mines (self) ? self->mines_holder : self->tiles_holder;

  if (adw_bin_get_child (holder) == NULL)
    adw_bin_set_child (holder, is_showing_mines (self) ? tn_mines_page_new (self->settings, self->store)
                                                       : tn_2048_page_new (self->settings, self->store));

  return TN_PAGE (adw_bin_get_child (holder));
}

/* NULL unless one is being watched. */
static GtkWidget *
get_replay (TnWindow *self)
{
  return adw_bin_get_child (self->replay_holder);
}

static GtkWidget *
get_view (TnWindow *self)
{
  return get_replay (self) != NULL ? get_replay (self) : GTK_WIDGET (get_page (self));
}

static void
focus_board (TnWindow *self)
{
  if (gtk_widget_get_mapped (get_view (self)) && !tn_is_behind_dialog (GTK_WIDGET (self)))
    gtk_widget_grab_focus (get_view (self));
}

/* NULL goes back to the games. Out of sight they pause, and are otherwise left alone. */
static void
set_replay (TnWindow *self, TnReplayView *replay)
{
  if (replay == NULL && get_replay (self) == NULL)
    return;

  adw_bin_set_child (self->replay_holder, GTK_WIDGET (replay));
  gtk_widget_set_visible (GTK_WIDGET (self->replay_holder), replay != NULL);
  gtk_widget_set_visible (self->games, replay == NULL);
  focus_board (self);
}

static void
play (TnWindow *self, GObject *game)
{
  tn_window_show_game (self, TN_IS_MINES_GAME (game) ? "mines" : "2048");
  TN_PAGE_GET_CLASS (get_page (self))->restore (get_page (self), game, TRUE);
}

static void
replay_finished_cb (TnWindow *self, GObject *game)
{
  if (game != NULL)
    play (self, game);
  else
    set_replay (self, NULL);
}

static void
watch (TnWindow *self, TnReplayView *replay)
{
  g_signal_connect_swapped (replay, "finished", G_CALLBACK (replay_finished_cb), self);
  set_replay (self, replay);
}

static GObject *
get_game (TnWindow *self)
{
  return TN_PAGE_GET_CLASS (get_page (self))->get_game (get_page (self));
}

static void
watch_game (TnWindow *self, GObject *game)
{
  watch (self, tn_replay_view_new_for_game (game));
}

static void
replay_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TnWindow *self = TN_WINDOW (widget);

  if (get_replay (self) == NULL && !tn_is_behind_dialog (widget))
    watch_game (self, get_game (self));
}

/* Left on the menu's button, the focus would make Enter and Space open the menu again. */
static void
menu_toggled_cb (TnWindow *self, GParamSpec *pspec, GtkMenuButton *button)
{
  if (!gtk_menu_button_get_active (button) && gtk_widget_get_mapped (GTK_WIDGET (button)))
    tn_focus_after_menu (get_view (self));
}

/* A dialog gives the focus back to where it was, which may be the button of the menu that opened it. */
static void
dialog_changed_cb (TnWindow *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    tn_focus_after_menu (get_view (self));
}

static void
game_switched_cb (TnWindow *self)
{
  g_autofree char *remembered = g_settings_get_string (self->settings, "game");

  if (!g_str_equal (remembered, tn_window_get_game (self)))
    g_settings_set_string (self->settings, "game", tn_window_get_game (self));

  gtk_widget_set_visible (GTK_WIDGET (self->mines_holder), is_showing_mines (self));
  gtk_widget_set_visible (GTK_WIDGET (self->tiles_holder), !is_showing_mines (self));
  focus_board (self);
}

/* The game's keys work wherever the focus is, except in a menu or a dialog. */
static gboolean
key_pressed_cb (
    TnWindow *self, guint keyval, guint keycode, GdkModifierType state, GtkEventControllerKey *controller)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (self));
  GtkWidget *page = get_view (self);

  if (tn_is_behind_dialog (GTK_WIDGET (self)))
    return GDK_EVENT_PROPAGATE;
  if (tn_is_menu_open (page) || (focus != NULL && gtk_widget_is_ancestor (focus, page)))
    return GDK_EVENT_PROPAGATE;

  /* Tab stops on only one of the switcher's tabs, so it needs these keys to reach the other. */
  if (focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->switcher)) &&
      (keyval == GDK_KEY_Left || keyval == GDK_KEY_Right))
    return GDK_EVENT_PROPAGATE;

  return gtk_event_controller_key_forward (controller, page);
}

static void
show_problem (TnWindow *self)
{
  const char *problem = tn_vault_get_problem (tn_store_get_vault (self->store));

  if (self->banner == NULL)
    return;

  if (problem != NULL)
    adw_banner_set_title (self->banner, problem);
  adw_banner_set_revealed (self->banner, problem != NULL);
}

static void
banner_dismissed_cb (TnWindow *self)
{
  tn_vault_tell (tn_store_get_vault (self->store), NULL);
  adw_banner_set_revealed (self->banner, FALSE);
  focus_board (self);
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
  focus_board (TN_WINDOW (widget));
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
  TnWindow *self = TN_WINDOW (object);

  if (self->switcher != NULL)
    g_signal_handlers_disconnect_by_data (self->switcher, self);
  gtk_widget_dispose_template (GTK_WIDGET (self), TN_TYPE_WINDOW);

  G_OBJECT_CLASS (tn_window_parent_class)->dispose (object);
}

static void
tn_window_finalize (GObject *object)
{
  g_clear_object (&TN_WINDOW (object)->settings);
  g_clear_object (&TN_WINDOW (object)->store);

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
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_e, GDK_CONTROL_MASK, "win.replay", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, "/tilenook/tn-window.ui");
  gtk_widget_class_bind_template_child (widget_class, TnWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, TnWindow, banner);
  gtk_widget_class_bind_template_child (widget_class, TnWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, TnWindow, games);
  gtk_widget_class_bind_template_child (widget_class, TnWindow, replay_holder);
  gtk_widget_class_bind_template_child (widget_class, TnWindow, mines_holder);
  gtk_widget_class_bind_template_child (widget_class, TnWindow, tiles_holder);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, menu_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, banner_dismissed_cb);
}

static void
tn_window_init (TnWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tn_keep_focus_on_click (GTK_WIDGET (self->switcher));
  g_signal_connect (self, "notify::visible-dialog", G_CALLBACK (dialog_changed_cb), NULL);
}

TnWindow *
tn_window_new (GtkApplication *application, GSettings *settings, const char *game)
{
  TnWindow *self = g_object_new (TN_TYPE_WINDOW, "application", application, NULL);
  g_autofree char *remembered = g_settings_get_string (settings, "game");
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "tilenook", NULL);

  self->settings = g_object_ref (settings);
  self->store = tn_store_new (folder);
  g_signal_connect_object (tn_store_get_vault (self->store), "notify::problem", G_CALLBACK (show_problem),
                           self, G_CONNECT_SWAPPED);
  show_problem (self);
  restore_size (self);
  tn_window_show_game (self, game != NULL ? game : remembered);
  game_switched_cb (self);
  g_signal_connect_swapped (self->switcher, "notify::active", G_CALLBACK (game_switched_cb), self);
  return self;
}

void
tn_window_show_game (TnWindow *self, const char *game)
{
  g_return_if_fail (TN_IS_WINDOW (self));

  set_replay (self, NULL);
  adw_toggle_group_set_active_name (self->switcher, game);
}

const char *
tn_window_get_game (TnWindow *self)
{
  return adw_toggle_group_get_active_name (self->switcher);
}

void
tn_window_new_game (TnWindow *self, const guint64 *seed)
{
  g_return_if_fail (TN_IS_WINDOW (self));

  set_replay (self, NULL);
  tn_page_new_game (get_page (self), seed);
}

void
tn_window_show_statistics (TnWindow *self)
{
  AdwDialog *dialog;

  g_return_if_fail (TN_IS_WINDOW (self));

  set_replay (self, NULL);
  dialog = tn_page_show_statistics (get_page (self), self->store);
  g_signal_connect_object (dialog, "replay", G_CALLBACK (watch_game), self, G_CONNECT_SWAPPED);
}

void
tn_window_open (TnWindow *self, const TnGameFile *file, const char *title)
{
  g_autoptr (GObject) game = NULL;

  g_return_if_fail (TN_IS_WINDOW (self));

  if (tn_game_file_is_replay (file)) {
    watch (self, tn_replay_view_new_for_file (file, title));
    return;
  }

  game = tn_game_new_from_file (file, 0);
  play (self, game);
}

TnGameFile *
tn_window_get_shown (TnWindow *self)
{
  g_return_val_if_fail (TN_IS_WINDOW (self), NULL);

  return get_replay (self) != NULL
             ? tn_game_file_copy (tn_replay_view_get_file (TN_REPLAY_VIEW (get_replay (self))))
             : tn_game_to_file (get_game (self));
}

void
tn_window_show_toast (TnWindow *self, const char *text)
{
  g_return_if_fail (TN_IS_WINDOW (self));

  adw_toast_overlay_add_toast (self->toasts,
                               g_object_new (ADW_TYPE_TOAST, "use-markup", FALSE, "title", text, NULL));
}
