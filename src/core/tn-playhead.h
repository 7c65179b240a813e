/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#define TN_PLAYHEAD_SLOWEST 0.5
#define TN_PLAYHEAD_FASTEST 32.0

/* The place in a replay, and the timer that moves it on. Position n is the one after n moves.
 *
 * Signal: changed, for the position, the speed, or whether it is playing.
 */
#define TN_TYPE_PLAYHEAD (tn_playhead_get_type ())
G_DECLARE_FINAL_TYPE (TnPlayhead, tn_playhead, TN, PLAYHEAD, GObject)

/* How long the player took over the move that follows a position. */
typedef gint64 (*TnWaitFunc) (gpointer data, guint position);

TnPlayhead *tn_playhead_new (guint n_moves, TnWaitFunc get_wait_ms, gpointer data);

/* The position is clamped. */
void tn_playhead_stop_at (TnPlayhead *self, gint64 position);
guint tn_playhead_get_position (TnPlayhead *self);

/* It stops by itself at the end, and from there plays from the start. */
void tn_playhead_set_playing (TnPlayhead *self, gboolean playing);
gboolean tn_playhead_get_playing (TnPlayhead *self);

/* 1 is the player's own pace, with long waits cut short. */
void tn_playhead_set_speed (TnPlayhead *self, double speed);
double tn_playhead_get_speed (TnPlayhead *self);
