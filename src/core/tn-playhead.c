/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/tn-playhead.h"

#define LONGEST_WAIT_MS 2000

/* Moves that fall due within one frame are made together. */
#define FRAME_MS 16

struct _TnPlayhead {
  GObject parent_instance;

  guint n_moves;
  TnWaitFunc get_wait_ms;
  gpointer data;

  guint position;
  double speed;
  guint timer;
  gint64 due_us;
};

G_DEFINE_FINAL_TYPE (TnPlayhead, tn_playhead, G_TYPE_OBJECT)

static guint changed_signal;

static gboolean tick_cb (gpointer data);

static gint64
get_wait_us (TnPlayhead *self)
{
  gint64 wait_ms = self->get_wait_ms (self->data, self->position);

  return (gint64) ((double) CLAMP (wait_ms, 1, LONGEST_WAIT_MS) * G_TIME_SPAN_MILLISECOND / self->speed);
}

static void
set_timer (TnPlayhead *self)
{
  gint64 wait_ms = (self->due_us - g_get_monotonic_time ()) / G_TIME_SPAN_MILLISECOND + 1;

  /* Below the priority of drawing, so that a slow frame is still seen. */
  self->timer =
      g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, (guint) MAX (wait_ms, FRAME_MS), tick_cb, self, NULL);
}

static gboolean
tick_cb (gpointer data)
{
  TnPlayhead *self = data;
  gint64 now = g_get_monotonic_time ();

  self->timer = 0;
  while (self->due_us <= now && ++self->position < self->n_moves)
    self->due_us += get_wait_us (self);

  if (self->position < self->n_moves)
    set_timer (self);
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_REMOVE;
}

static void
restart (TnPlayhead *self, gboolean playing)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if (playing && self->position < self->n_moves) {
    self->due_us = g_get_monotonic_time () + get_wait_us (self);
    set_timer (self);
  }

  g_signal_emit (self, changed_signal, 0);
}

static void
tn_playhead_finalize (GObject *object)
{
  g_clear_handle_id (&TN_PLAYHEAD (object)->timer, g_source_remove);

  G_OBJECT_CLASS (tn_playhead_parent_class)->finalize (object);
}

static void
tn_playhead_class_init (TnPlayheadClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tn_playhead_finalize;

  changed_signal =
      g_signal_new ("changed", TN_TYPE_PLAYHEAD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tn_playhead_init (TnPlayhead *self)
{
  self->speed = 1;
}

TnPlayhead *
tn_playhead_new (guint n_moves, TnWaitFunc get_wait_ms, gpointer data)
{
  TnPlayhead *self = g_object_new (TN_TYPE_PLAYHEAD, NULL);

  self->n_moves = n_moves;
  self->get_wait_ms = get_wait_ms;
  self->data = data;
  return self;
}

void
tn_playhead_stop_at (TnPlayhead *self, gint64 position)
{
  self->position = (guint) CLAMP (position, 0, (gint64) self->n_moves);
  restart (self, FALSE);
}

guint
tn_playhead_get_position (TnPlayhead *self)
{
  return self->position;
}

void
tn_playhead_set_playing (TnPlayhead *self, gboolean playing)
{
  if (tn_playhead_get_playing (self) == !!playing)
    return;

  if (self->position == self->n_moves)
    self->position = 0;
  restart (self, playing);
}

gboolean
tn_playhead_get_playing (TnPlayhead *self)
{
  return self->timer != 0;
}

void
tn_playhead_set_speed (TnPlayhead *self, double speed)
{
  self->speed = CLAMP (speed, TN_PLAYHEAD_SLOWEST, TN_PLAYHEAD_FASTEST);
  restart (self, tn_playhead_get_playing (self));
}

double
tn_playhead_get_speed (TnPlayhead *self)
{
  return self->speed;
}
