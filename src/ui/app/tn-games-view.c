/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/app/tn-games-view.h"

#include "ui/2048/tn-2048-page.h"
#include "ui/app/tn-application.h"
#include "ui/learn/tn-lesson-offer.h"
#include "ui/mines/tn-mines-page.h"
#include "ui/widgets/tn-focus.h"

struct _TnGamesView {
  AdwBin parent_instance;

  GSettings *settings;
  TnStore *store;
  AdwBanner *banner;
  AdwToggleGroup *switcher;

  /* Not a stack: its hidden pages stay in the accessible tree, where they trip up Orca's flat review. */
  AdwBin *mines_holder;
  AdwBin *tiles_holder;
};

G_DEFINE_FINAL_TYPE (TnGamesView, tn_games_view, ADW_TYPE_BIN)

static gboolean
is_showing_mines (TnGamesView *self)
{
  return g_str_equal (tn_games_view_get_name (self), "mines");
}

/* Builds the page on first use. */
TnPage *
tn_games_view_get_page (TnGamesView *self)
{
  AdwBin *holder = is_showing_mines (self) ? self->mines_holder : self->tiles_holder;
  TnSession *session = tn_games_view_get_session (self);
  TnLearner *learner = tn_application_get_learner (tn_application_get_default ());
  GtkWidget *page = adw_bin_get_child (holder);

  if (page == NULL) {
    page = is_showing_mines (self) ? tn_mines_page_new (TN_MINES_SESSION (session), learner)
                                   : tn_2048_page_new (TN_2048_SESSION (session), learner);
    adw_bin_set_child (holder, page);
    tn_offer_first_lesson (TN_PAGE (page), learner);
  }

  return TN_PAGE (page);
}

static void
switched_cb (TnGamesView *self)
{
  g_autofree char *remembered = g_settings_get_string (self->settings, "game");

  if (!g_str_equal (remembered, tn_games_view_get_name (self)))
    g_settings_set_string (self->settings, "game", tn_games_view_get_name (self));

  gtk_widget_set_visible (GTK_WIDGET (self->mines_holder), is_showing_mines (self));
  gtk_widget_set_visible (GTK_WIDGET (self->tiles_holder), !is_showing_mines (self));
  tn_focus_board (GTK_WIDGET (tn_games_view_get_page (self)));
}

/* Left on the menu's button, the focus would make Enter and Space open the menu again. */
static void
menu_toggled_cb (TnGamesView *self, GParamSpec *pspec, GtkMenuButton *button)
{
  if (!gtk_menu_button_get_active (button))
    tn_focus_after_menu (GTK_WIDGET (self));
}

static void
show_problem (TnGamesView *self)
{
  const char *problem = tn_supervisor_get_problem (tn_store_get_supervisor (self->store));

  if (self->banner == NULL)
    return;

  if (problem != NULL)
    adw_banner_set_title (self->banner, problem);
  adw_banner_set_revealed (self->banner, problem != NULL);
}

static void
banner_dismissed_cb (TnGamesView *self)
{
  tn_supervisor_tell (tn_store_get_supervisor (self->store), NULL);
  adw_banner_set_revealed (self->banner, FALSE);
  tn_focus_board (GTK_WIDGET (self));
}

static void
focus_board_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  tn_focus_board (GTK_WIDGET (tn_games_view_get_page (TN_GAMES_VIEW (widget))));
}

static void
tn_games_view_dispose (GObject *object)
{
  TnGamesView *self = TN_GAMES_VIEW (object);

  if (self->switcher != NULL)
    g_signal_handlers_disconnect_by_data (self->switcher, self);
  gtk_widget_dispose_template (GTK_WIDGET (self), TN_TYPE_GAMES_VIEW);

  G_OBJECT_CLASS (tn_games_view_parent_class)->dispose (object);
}

static void
tn_games_view_finalize (GObject *object)
{
  g_clear_object (&TN_GAMES_VIEW (object)->settings);
  g_clear_object (&TN_GAMES_VIEW (object)->store);

  G_OBJECT_CLASS (tn_games_view_parent_class)->finalize (object);
}

static void
tn_games_view_class_init (TnGamesViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tn_games_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = tn_games_view_finalize;

  gtk_widget_class_install_action (widget_class, "view.focus-board", NULL, focus_board_action);

  gtk_widget_class_set_template_from_resource (widget_class, "/tilenook/app/tn-games-view.ui");
  gtk_widget_class_bind_template_child (widget_class, TnGamesView, switcher);
  gtk_widget_class_bind_template_child (widget_class, TnGamesView, banner);
  gtk_widget_class_bind_template_child (widget_class, TnGamesView, mines_holder);
  gtk_widget_class_bind_template_child (widget_class, TnGamesView, tiles_holder);
  gtk_widget_class_bind_template_callback (widget_class, menu_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, banner_dismissed_cb);
}

static void
tn_games_view_init (TnGamesView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tn_keep_focus_on_click (GTK_WIDGET (self->switcher));
}

void
tn_games_view_start (TnGamesView *self, GSettings *settings, const char *name)
{
  g_autofree char *remembered = g_settings_get_string (settings, "game");

  self->settings = g_object_ref (settings);
  self->store = g_object_ref (tn_application_get_store (tn_application_get_default ()));
  g_signal_connect_object (tn_store_get_supervisor (self->store), "notify::problem",
                           G_CALLBACK (show_problem), self, G_CONNECT_SWAPPED);
  show_problem (self);

  tn_games_view_show (self, name != NULL ? name : remembered);
  switched_cb (self);
  g_signal_connect_swapped (self->switcher, "notify::active", G_CALLBACK (switched_cb), self);
}

void
tn_games_view_show (TnGamesView *self, const char *name)
{
  adw_toggle_group_set_active_name (self->switcher, name);
}

const char *
tn_games_view_get_name (TnGamesView *self)
{
  return adw_toggle_group_get_active_name (self->switcher);
}

TnSession *
tn_games_view_get_session (TnGamesView *self)
{
  return tn_application_get_session (tn_application_get_default (),
                                     is_showing_mines (self) ? TN_GAME_MINES : TN_GAME_2048);
}

void
tn_games_view_play (TnGamesView *self, TnGame *game)
{
  tn_games_view_show (self, tn_game_get_game_type (game) == TN_GAME_MINES ? "mines" : "2048");
  tn_session_play (tn_games_view_get_session (self), game);
}
