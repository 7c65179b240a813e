/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#define TN_PLAYBACK_SLOWEST 0.5
#define TN_PLAYBACK_FASTEST 32.0

/* The place in a replay, and the timer that moves it on. Position n is the one after n moves.
 *
 * Signal: changed, for the position, the speed, or whether it is playing.
 */
#define TN_TYPE_PLAYBACK (tn_playback_get_type ())
G_DECLARE_FINAL_TYPE (TnPlayback, tn_playback, TN, PLAYBACK, GObject)

/* How long the player took over the move that follows a position. */
typedef gint64 (*TnWaitFunc) (gpointer data, guint position);

TnPlayback *tn_playback_new (guint n_moves, TnWaitFunc get_wait_ms, gpointer data);

/* The position is clamped. */
void tn_playback_stop_at (TnPlayback *self, gint64 position);
guint tn_playback_get_position (TnPlayback *self);

/* It stops by itself at the end, and from there plays from the start. */
void tn_playback_set_playing (TnPlayback *self, gboolean playing);
gboolean tn_playback_get_playing (TnPlayback *self);

/* 1 is the player's own pace, with long waits cut short. */
void tn_playback_set_speed (TnPlayback *self, double speed);
double tn_playback_get_speed (TnPlayback *self);
