/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/tn-playback.h"
#include "support/tn-test.h"

static gint64
get_wait_ms (gpointer data, guint position)
{
  return GPOINTER_TO_INT (data);
}

static void
play_to_the_end (TnPlayback *playback)
{
  tn_playback_set_playing (playback, TRUE);
  while (tn_playback_get_playing (playback))
    g_main_context_iteration (NULL, TRUE);
}

static void
test_quick_moves_share_a_frame (void)
{
  g_autoptr (TnPlayback) playback = tn_playback_new (1000, get_wait_ms, GINT_TO_POINTER (0));
  int n_changes = 0;

  tn_playback_set_speed (playback, TN_PLAYBACK_FASTEST);
  tn_test_count_signal (playback, "changed", &n_changes);
  play_to_the_end (playback);

  g_assert_cmpuint (tn_playback_get_position (playback), ==, 1000);
  g_assert_cmpint (n_changes, <=, 4);
}

static void
test_plays_again_from_the_start (void)
{
  g_autoptr (TnPlayback) playback = tn_playback_new (2, get_wait_ms, GINT_TO_POINTER (G_MAXINT));

  tn_playback_set_speed (playback, TN_PLAYBACK_FASTEST);
  play_to_the_end (playback);
  g_assert_cmpuint (tn_playback_get_position (playback), ==, 2);

  tn_playback_set_playing (playback, TRUE);
  g_assert_cmpuint (tn_playback_get_position (playback), ==, 0);
  g_assert_true (tn_playback_get_playing (playback));
}

static void
test_limits (void)
{
  g_autoptr (TnPlayback) playback = tn_playback_new (10, get_wait_ms, GINT_TO_POINTER (100));
  g_autoptr (TnPlayback) empty = tn_playback_new (0, get_wait_ms, NULL);

  tn_playback_set_playing (playback, TRUE);
  tn_playback_stop_at (playback, -1);
  g_assert_cmpuint (tn_playback_get_position (playback), ==, 0);
  g_assert_false (tn_playback_get_playing (playback));

  tn_playback_stop_at (playback, 11);
  g_assert_cmpuint (tn_playback_get_position (playback), ==, 10);

  tn_playback_set_speed (playback, 0);
  g_assert_cmpfloat (tn_playback_get_speed (playback), ==, TN_PLAYBACK_SLOWEST);

  tn_playback_set_playing (empty, TRUE);
  g_assert_false (tn_playback_get_playing (empty));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/playback/quick-moves-share-a-frame", test_quick_moves_share_a_frame);
  g_test_add_func ("/playback/plays-again-from-the-start", test_plays_again_from_the_start);
  g_test_add_func ("/playback/limits", test_limits);
  return g_test_run ();
}
