/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/mines/tn-mines-timer.h"

#include <adwaita.h>

#include "ui/widgets/tn-format.h"

#define UNSEEN_TICKS_TO_PAUSE 2

struct _TnMinesTimer {
  GObject parent_instance;

  GtkWidget *page;
  TnCounter *counter;
  TnMinesGame *game;
  TnMinesGame *paused_for_dialog; /* Weak. */
  guint tick_source;
  gint64 frame_at_last_tick;
  int n_unseen_ticks;
};

G_DEFINE_FINAL_TYPE (TnMinesTimer, tn_mines_timer, G_TYPE_OBJECT)

static void show_time (TnMinesTimer *self);

/* On Wayland, GTK 4.18 reports a hidden window only with its next frame, which never comes. Each tick asks
 * for a frame, so going without them tells the same thing. */
static void
pause_if_unseen (TnMinesTimer *self)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (self->page);
  gint64 frame = clock != NULL ? gdk_frame_clock_get_frame_counter (clock) : 0;

  self->n_unseen_ticks = frame == self->frame_at_last_tick ? self->n_unseen_ticks + 1 : 0;
  self->frame_at_last_tick = frame;
  if (self->n_unseen_ticks >= UNSEEN_TICKS_TO_PAUSE)
    tn_mines_game_set_paused (self->game, TRUE);
}

static void
tick_cb (gpointer data)
{
  TnMinesTimer *self = data;

  self->tick_source = 0;
  pause_if_unseen (self);
  show_time (self);
}

/* Wakes only as each second turns. */
static void
show_time (TnMinesTimer *self)
{
  gint64 time_ms = tn_mines_game_get_time (self->game);

  tn_counter_take_value (self->counter, tn_format_time (time_ms));
  g_clear_handle_id (&self->tick_source, g_source_remove);
  if (tn_mines_game_is_timing (self->game))
    self->tick_source = g_timeout_add_once (1000 - time_ms % 1000, tick_cb, self);
}

static void
window_state_changed_cb (TnMinesTimer *self, GParamSpec *pspec, GdkToplevel *window)
{
  if (gdk_toplevel_get_state (window) & (GDK_TOPLEVEL_STATE_MINIMIZED | GDK_TOPLEVEL_STATE_SUSPENDED))
    tn_mines_game_set_paused (self->game, TRUE);
}

static GdkSurface *
get_surface (TnMinesTimer *self)
{
  return gtk_native_get_surface (gtk_widget_get_native (self->page));
}

/* A question about the game itself, such as whether to take help, leaves it running. */
static void
dialog_changed_cb (TnMinesTimer *self, GParamSpec *pspec, AdwApplicationWindow *window)
{
  AdwDialog *dialog = adw_application_window_get_visible_dialog (window);

  if (dialog != NULL && !ADW_IS_ALERT_DIALOG (dialog) && tn_mines_game_is_timing (self->game)) {
    g_set_weak_pointer (&self->paused_for_dialog, self->game);
    tn_mines_game_set_paused (self->game, TRUE);
  } else if (dialog == NULL && self->paused_for_dialog != NULL) {
    if (self->paused_for_dialog == self->game)
      tn_mines_game_set_paused (self->game, FALSE);
    g_clear_weak_pointer (&self->paused_for_dialog);
  }
}

static void
page_mapped_cb (TnMinesTimer *self)
{
  g_signal_connect_object (get_surface (self), "notify::state", G_CALLBACK (window_state_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_widget_get_root (self->page), "notify::visible-dialog",
                           G_CALLBACK (dialog_changed_cb), self, G_CONNECT_SWAPPED);
}

static void
page_unmapped_cb (TnMinesTimer *self)
{
  g_signal_handlers_disconnect_by_data (get_surface (self), self);
  g_signal_handlers_disconnect_by_data (gtk_widget_get_root (self->page), self);
  g_clear_weak_pointer (&self->paused_for_dialog);
  tn_mines_game_set_paused (self->game, TRUE);
}

static void
tn_mines_timer_finalize (GObject *object)
{
  TnMinesTimer *self = TN_MINES_TIMER (object);

  g_clear_handle_id (&self->tick_source, g_source_remove);
  g_clear_weak_pointer (&self->paused_for_dialog);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (tn_mines_timer_parent_class)->finalize (object);
}

static void
tn_mines_timer_class_init (TnMinesTimerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tn_mines_timer_finalize;
}

static void
tn_mines_timer_init (TnMinesTimer *self)
{
}

TnMinesTimer *
tn_mines_timer_new (GtkWidget *page, TnCounter *counter)
{
  TnMinesTimer *self = g_object_new (TN_TYPE_MINES_TIMER, NULL);

  self->page = page;
  self->counter = counter;
  g_signal_connect_object (page, "map", G_CALLBACK (page_mapped_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (page, "unmap", G_CALLBACK (page_unmapped_cb), self, G_CONNECT_SWAPPED);
  return self;
}

void
tn_mines_timer_set_game (TnMinesTimer *self, TnMinesGame *game)
{
  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);
  g_set_object (&self->game, game);
  g_signal_connect_object (game, "notify", G_CALLBACK (show_time), self, G_CONNECT_SWAPPED);
  show_time (self);
}
