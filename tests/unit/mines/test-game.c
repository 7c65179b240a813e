/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/tn-test-mines.h"
#include "support/tn-test.h"

/* Long enough to show on a clock that counts milliseconds. */
#define WAIT_MS 5

static const TnMinesSetup one_safe_cell = { 4, 4, 15, TN_BOARD_OPENING };

static void
let_time_pass (void)
{
  g_usleep (WAIT_MS * G_TIME_SPAN_MILLISECOND);
}

static void
test_first_reveal_lays_the_mines_and_is_safe (void)
{
  for (int cell = 0; cell < tn_mines_setup_count_cells (&one_safe_cell); cell++) {
    g_autoptr (TnMinesGame) game = tn_mines_game_new (&one_safe_cell, cell);

    g_assert_null (tn_mines_game_get_record (game)->mines);
    tn_mines_game_play (game, TN_MINES_REVEAL, cell);
    g_assert_cmpint (tn_mines_game_get_state (game), ==, TN_MINES_WON);
  }
}

static void
test_marks_may_come_before_the_first_reveal (void)
{
  g_autoptr (TnMinesGame) game = tn_mines_game_new (&one_safe_cell, 1);

  tn_mines_game_play (game, TN_MINES_FLAG, 0);
  tn_mines_game_play (game, TN_MINES_QUESTION, 1);
  tn_mines_game_play (game, TN_MINES_REVEAL, 0);
  tn_mines_game_play (game, TN_MINES_CHORD, 2);
  tn_test_assert_faces (tn_mines_game_get_field (game), "F?## #### #### ####");
  g_assert_null (tn_mines_game_get_record (game)->mines);

  tn_mines_game_play (game, TN_MINES_REVEAL, 1);
  tn_test_assert_faces (tn_mines_game_get_field (game), "F5FF FFFF FFFF FFFF");
}

static void
test_timer_starts_at_the_first_reveal (void)
{
  g_autoptr (TnMinesGame) game = tn_test_mines_game (".*.");

  tn_mines_game_play (game, TN_MINES_FLAG, 1);
  let_time_pass ();
  g_assert_cmpint (tn_mines_game_get_time (game), ==, 0);

  tn_mines_game_play (game, TN_MINES_REVEAL, 0);
  let_time_pass ();
  g_assert_cmpint (tn_mines_game_get_time (game), >=, WAIT_MS);
}

static void
test_timer_counts_milliseconds_to_the_last_move (void)
{
  for (int last_cell = 1; last_cell <= 2; last_cell++) {
    g_autoptr (TnMinesGame) game = tn_test_mines_game (".*.");
    gint64 began_us = g_get_monotonic_time ();
    gint64 longest_ms;

    tn_mines_game_play (game, TN_MINES_REVEAL, 0);
    let_time_pass ();
    tn_mines_game_play (game, TN_MINES_REVEAL, last_cell);
    longest_ms = (g_get_monotonic_time () - began_us) / G_TIME_SPAN_MILLISECOND;
    let_time_pass ();

    g_assert_cmpint (tn_mines_game_get_time (game), >=, WAIT_MS);
    g_assert_cmpint (tn_mines_game_get_time (game), <=, longest_ms);
    g_assert_cmpint (tn_mines_game_get_time (game), ==,
                     tn_mines_record_get_time (tn_mines_game_get_record (game)));
  }
}

static void
test_pause_stops_the_clock_and_the_moves (void)
{
  g_autoptr (TnMinesGame) game = tn_test_mines_game (".*.");
  gint64 paused_ms;

  tn_mines_game_play (game, TN_MINES_REVEAL, 0);
  tn_mines_game_set_paused (game, TRUE);
  paused_ms = tn_mines_game_get_time (game);
  let_time_pass ();
  tn_mines_game_play (game, TN_MINES_REVEAL, 2);
  g_assert_cmpint (tn_mines_game_get_time (game), ==, paused_ms);
  tn_test_assert_faces (tn_mines_game_get_field (game), "1##");

  tn_mines_game_set_paused (game, FALSE);
  let_time_pass ();
  g_assert_cmpint (tn_mines_game_get_time (game), >=, paused_ms + WAIT_MS);
}

static void
test_every_click_is_recorded_but_only_changes_notify (void)
{
  g_autoptr (TnMinesGame) game = tn_test_mines_game (".*.");
  int n_moved = 0;
  int n_states = 0;
  int n_counters = 0;

  tn_test_count_signal (game, "moved", &n_moved);
  tn_test_count_signal (game, "notify::state", &n_states);
  tn_test_count_signal (game, "notify::mines-left", &n_counters);

  tn_mines_game_play (game, TN_MINES_REVEAL, 0);
  tn_mines_game_play (game, TN_MINES_CHORD, 0);
  tn_mines_game_play (game, TN_MINES_FLAG, 1);
  tn_mines_game_play (game, TN_MINES_CHORD, 0);
  tn_mines_game_play (game, TN_MINES_REVEAL, 2);

  /* The game is over, so this is no click. */
  tn_mines_game_play (game, TN_MINES_UNMARK, 1);

  g_assert_cmpint (n_moved, ==, 5);
  g_assert_cmpuint (tn_mines_game_get_record (game)->moves->len, ==, 5);
  g_assert_cmpint (n_states, ==, 2);
  g_assert_cmpint (n_counters, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/mines/M2-first-reveal-lays-the-mines-and-is-safe",
                   test_first_reveal_lays_the_mines_and_is_safe);
  g_test_add_func ("/mines/marks-may-come-before-the-first-reveal",
                   test_marks_may_come_before_the_first_reveal);
  g_test_add_func ("/mines/M11-timer-starts-at-the-first-reveal", test_timer_starts_at_the_first_reveal);
  g_test_add_func ("/mines/timer-counts-milliseconds-to-the-last-move",
                   test_timer_counts_milliseconds_to_the_last_move);
  g_test_add_func ("/mines/pause-stops-the-clock-and-the-moves", test_pause_stops_the_clock_and_the_moves);
  g_test_add_func ("/mines/every-click-is-recorded-but-only-changes-notify",
                   test_every_click_is_recorded_but_only_changes_notify);

  return g_test_run ();
}
