/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/tn-playhead.h"
#include "support/tn-test.h"

static gint64
get_wait_ms (gpointer data, guint position)
{
  return GPOINTER_TO_INT (data);
}

static void
play_to_the_end (TnPlayhead *playhead)
{
  tn_playhead_set_playing (playhead, TRUE);
  while (tn_playhead_get_playing (playhead))
    g_main_context_iteration (NULL, TRUE);
}

static void
test_quick_moves_share_a_frame (void)
{
  g_autoptr (TnPlayhead) playhead = tn_playhead_new (1000, get_wait_ms, GINT_TO_POINTER (0));
  int n_changes = 0;

  tn_playhead_set_speed (playhead, TN_PLAYHEAD_FASTEST);
  tn_test_count_signal (playhead, "changed", &n_changes);
  play_to_the_end (playhead);

  g_assert_cmpuint (tn_playhead_get_position (playhead), ==, 1000);
  g_assert_cmpint (n_changes, <=, 4);
}

static void
test_plays_again_from_the_start (void)
{
  g_autoptr (TnPlayhead) playhead = tn_playhead_new (2, get_wait_ms, GINT_TO_POINTER (G_MAXINT));

  tn_playhead_set_speed (playhead, TN_PLAYHEAD_FASTEST);
  play_to_the_end (playhead);
  g_assert_cmpuint (tn_playhead_get_position (playhead), ==, 2);

  tn_playhead_set_playing (playhead, TRUE);
  g_assert_cmpuint (tn_playhead_get_position (playhead), ==, 0);
  g_assert_true (tn_playhead_get_playing (playhead));
}

static void
test_limits (void)
{
  g_autoptr (TnPlayhead) playhead = tn_playhead_new (10, get_wait_ms, GINT_TO_POINTER (100));
  g_autoptr (TnPlayhead) empty = tn_playhead_new (0, get_wait_ms, NULL);

  tn_playhead_set_playing (playhead, TRUE);
  tn_playhead_stop_at (playhead, -1);
  g_assert_cmpuint (tn_playhead_get_position (playhead), ==, 0);
  g_assert_false (tn_playhead_get_playing (playhead));

  tn_playhead_stop_at (playhead, 11);
  g_assert_cmpuint (tn_playhead_get_position (playhead), ==, 10);

  tn_playhead_set_speed (playhead, 0);
  g_assert_cmpfloat (tn_playhead_get_speed (playhead), ==, TN_PLAYHEAD_SLOWEST);

  tn_playhead_set_playing (empty, TRUE);
  g_assert_false (tn_playhead_get_playing (empty));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/playhead/quick-moves-share-a-frame", test_quick_moves_share_a_frame);
  g_test_add_func ("/playhead/plays-again-from-the-start", test_plays_again_from_the_start);
  g_test_add_func ("/playhead/limits", test_limits);
  return g_test_run ();
}
