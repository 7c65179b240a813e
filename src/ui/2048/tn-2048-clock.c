/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/2048/tn-2048-clock.h"

#include <glib/gi18n.h>

#include "ui/2048/tn-splits-popover.h"
#include "ui/widgets/tn-focus.h"
#include "ui/widgets/tn-format.h"

struct _Tn2048Clock {
  AdwBin parent_instance;

  Tn2048Session *session;
  GSignalGroup *game_signals;
  guint tick_source;
  GtkMenuButton *button;
  GtkLabel *label;
  TnSplitsPopover *splits;
};

G_DEFINE_FINAL_TYPE (Tn2048Clock, tn_2048_clock, ADW_TYPE_BIN)

static void show_time (Tn2048Clock *self);

static void
tick_cb (gpointer data)
{
  TN_2048_CLOCK (data)->tick_source = 0;
  show_time (data);
}

/* Wakes only as each second turns, and the game's time stands still a minute after a move. */
static void
show_time (Tn2048Clock *self)
{
  Tn2048Game *game = tn_2048_session_get_game (self->session);
  guint n_moves = tn_game_count_played (TN_GAME (game));
  gint64 time_ms = tn_2048_game_get_time (game);
  gboolean hides_time =
      g_settings_get_boolean (tn_session_get_settings (TN_SESSION (self->session)), "hide-clock");
  g_autofree char *time = tn_format_time (time_ms);
  g_autofree char *count = tn_format_number (n_moves);
  g_autofree char *moves = g_strdup_printf (ngettext ("%s move", "%s moves", n_moves), count);
  g_autofree char *text = g_strjoin ("\n", moves, hides_time ? NULL : time, NULL);

  gtk_label_set_text (self->label, text);
  g_clear_handle_id (&self->tick_source, g_source_remove);
  if (!hides_time && tn_2048_game_is_timing (game) && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->tick_source = g_timeout_add_once (1000 - time_ms % 1000, tick_cb, self);
}

static void
game_changed_cb (Tn2048Clock *self)
{
  g_signal_group_set_target (self->game_signals, tn_2048_session_get_game (self->session));
  tn_splits_popover_set_game (self->splits, tn_2048_session_get_game (self->session));
  show_time (self);
}

static void
tn_2048_clock_dispose (GObject *object)
{
  g_clear_handle_id (&TN_2048_CLOCK (object)->tick_source, g_source_remove);
  g_clear_object (&TN_2048_CLOCK (object)->game_signals);

  G_OBJECT_CLASS (tn_2048_clock_parent_class)->dispose (object);
}

static void
tn_2048_clock_class_init (Tn2048ClockClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tn_2048_clock_dispose;
}

static void
tn_2048_clock_init (Tn2048Clock *self)
{
  self->label = g_object_new (GTK_TYPE_LABEL, "justify", GTK_JUSTIFY_CENTER, "css-classes",
                              (const char *[]) { "caption-heading", "numeric", NULL }, NULL);
  /* Translators: the times at which a game of 2048 first made each large tile. */
  self->button = g_object_new (GTK_TYPE_MENU_BUTTON, "child", self->label, "tooltip-text", _ ("Splits"),
                               "has-frame", FALSE, "focus-on-click", FALSE, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Splits"),
                                  -1);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));

  self->game_signals = g_signal_group_new (TN_TYPE_2048_GAME);
  g_signal_group_connect_swapped (self->game_signals, "moved", G_CALLBACK (show_time), self);
  g_signal_connect (self, "map", G_CALLBACK (show_time), NULL);
}

GtkWidget *
tn_2048_clock_new (Tn2048Session *session)
{
  Tn2048Clock *self = g_object_new (TN_TYPE_2048_CLOCK, NULL);

  self->session = session;
  self->splits = tn_splits_popover_new (tn_session_get_store (TN_SESSION (session)), NULL);
  gtk_menu_button_set_popover (self->button, GTK_WIDGET (self->splits));
  g_signal_connect_object (self->splits, "closed", G_CALLBACK (tn_focus_after_menu), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "game-changed", G_CALLBACK (game_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tn_session_get_settings (TN_SESSION (session)), "changed::hide-clock",
                           G_CALLBACK (show_time), self, G_CONNECT_SWAPPED);
  game_changed_cb (self);
  return GTK_WIDGET (self);
}
