/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/mines/tn-mines-timer.h"

#include "ui/widgets/tn-format.h"

struct _TnMinesTimer {
  GObject parent_instance;

  TnVisibility *visibility;
  TnCounter *counter;
  TnMinesGame *game;
  guint tick_source;
};

G_DEFINE_FINAL_TYPE (TnMinesTimer, tn_mines_timer, G_TYPE_OBJECT)

static void show_time (TnMinesTimer *self);

static void
tick_cb (gpointer data)
{
  TnMinesTimer *self = data;

  self->tick_source = 0;
  tn_visibility_expect_frame (self->visibility);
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
tn_mines_timer_finalize (GObject *object)
{
  TnMinesTimer *self = TN_MINES_TIMER (object);

  g_clear_handle_id (&self->tick_source, g_source_remove);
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
tn_mines_timer_new (TnVisibility *visibility, TnCounter *counter)
{
  TnMinesTimer *self = g_object_new (TN_TYPE_MINES_TIMER, NULL);

  self->visibility = visibility;
  self->counter = counter;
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
