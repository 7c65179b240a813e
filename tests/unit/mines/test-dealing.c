/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "mines/no-guess/tn-no-guess.h"
#include "mines/tn-mines-game.h"

static const TnMinesSetup slow = { 150, 150, 6500, TN_BOARD_NO_GUESS };
static const TnMinesSetup hopeless = { 255, 255, 50000, TN_BOARD_NO_GUESS };

static void
keep_message (char **kept, const char *message)
{
  g_assert_null (*kept);
  *kept = g_strdup (message);
}

static void
count (int *n_calls)
{
  (*n_calls)++;
}

static TnMinesGame *
start_dealing (const TnMinesSetup *setup)
{
  TnMinesGame *game = tn_mines_game_new (setup, 7);

  tn_mines_game_play (game, TN_MINES_REVEAL, 0);
  g_assert_true (tn_mines_game_is_dealing (game));
  return game;
}

static void
wait_for_deal (TnMinesGame *game)
{
  while (tn_mines_game_is_dealing (game))
    g_main_context_iteration (NULL, TRUE);
}

static void
assert_untouched (TnMinesGame *game)
{
  g_assert_cmpint (tn_mines_game_get_state (game), ==, TN_MINES_READY);
  g_assert_null (tn_mines_game_get_record (game)->mines);
  g_assert_false (tn_game_is_in_progress (TN_GAME (game)));
  g_assert_false (tn_mines_game_is_timing (game));
}

static void
assert_dealt_from (TnMinesGame *game, int start)
{
  const TnMinesRecord *record = tn_mines_game_get_record (game);
  int n_cells = tn_mines_setup_count_cells (&record->setup);
  TnRandom random = tn_random_from_seed (record->seed);
  g_autofree guint8 *mines =
      tn_no_guess_generate (&record->setup, start, &random, TN_NO_GUESS_PATIENCE, NULL, NULL);

  g_assert_cmpint (tn_mines_game_get_state (game), ==, TN_MINES_PLAYING);
  g_assert_cmpmem (record->mines, n_cells, mines, n_cells);
  g_assert_cmpint (g_array_index (record->moves, TnMinesMove, 0).cell, ==, start);
  g_assert_cmpint (g_array_index (record->moves, TnMinesMove, 0).time_ms, ==, 0);
}

static void
test_standard_levels_arrive_at_once (void)
{
  for (TnDifficulty level = TN_DIFFICULTY_BEGINNER; level < TN_DIFFICULTY_CUSTOM; level++) {
    TnMinesSetup setup = tn_mines_setup_for_difficulty (level, TN_BOARD_NO_GUESS);
    g_autoptr (TnMinesGame) game = tn_mines_game_new (&setup, 7);

    tn_mines_game_play (game, TN_MINES_REVEAL, 40);
    assert_dealt_from (game, 40);
  }
}

static void
test_moves_wait_for_the_board (void)
{
  g_autoptr (TnMinesGame) game = start_dealing (&slow);
  int n_notices = 0;

  g_signal_connect_swapped (game, "notify::dealing", G_CALLBACK (count), &n_notices);
  tn_mines_game_play (game, TN_MINES_REVEAL, 1);
  assert_untouched (game);

  wait_for_deal (game);
  assert_dealt_from (game, 0);
  g_assert_cmpuint (tn_mines_game_get_record (game)->moves->len, ==, 2);
  g_assert_cmpint (n_notices, ==, 1);
}

static void
test_can_start_elsewhere_after_cancelling (void)
{
  g_autoptr (TnMinesGame) game = start_dealing (&slow);

  tn_mines_game_cancel_dealing (game);
  g_assert_false (tn_mines_game_is_dealing (game));
  assert_untouched (game);

  tn_mines_game_play (game, TN_MINES_REVEAL, 500);
  wait_for_deal (game);
  assert_dealt_from (game, 500);
}

static void
test_pausing_or_dropping_cancels (void)
{
  g_autoptr (TnMinesGame) paused = start_dealing (&hopeless);
  g_autoptr (TnMinesGame) later = NULL;

  g_assert_finalize_object (start_dealing (&hopeless));
  tn_mines_game_set_paused (paused, TRUE);
  g_assert_false (tn_mines_game_is_dealing (paused));

  /* The cancelled searches report back meanwhile. */
  later = start_dealing (&slow);
  wait_for_deal (later);
  assert_untouched (paused);
}

static void
test_failure_is_told (void)
{
  g_autoptr (TnMinesGame) game = tn_mines_game_new (&(TnMinesSetup) { 4, 4, 13, TN_BOARD_NO_GUESS }, 7);
  g_autofree char *message = NULL;

  g_signal_connect_swapped (game, "deal-failed", G_CALLBACK (keep_message), (gpointer) &message);
  tn_mines_game_play (game, TN_MINES_REVEAL, 0);
  wait_for_deal (game);
  g_assert_nonnull (strstr (message, "No board"));
  assert_untouched (game);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/mines/dealing/standard-levels-arrive-at-once", test_standard_levels_arrive_at_once);
  g_test_add_func ("/mines/dealing/moves-wait-for-the-board", test_moves_wait_for_the_board);
  g_test_add_func ("/mines/dealing/can-start-elsewhere-after-cancelling",
                   test_can_start_elsewhere_after_cancelling);
  g_test_add_func ("/mines/dealing/pausing-or-dropping-cancels", test_pausing_or_dropping_cancels);
  g_test_add_func ("/mines/dealing/failure-is-told", test_failure_is_told);

  return g_test_run ();
}
