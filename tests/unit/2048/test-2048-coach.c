/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "2048/exact/tn-exact-cache.h"
#include "2048/tn-2048-coach.h"
#include "support/tn-test-2048.h"
#include "support/tn-test.h"

#define OPEN_BOARD "2,4,0, 0,0,0, 0,0,0"
#define ONLY_DOWN "2,4,8, 4,8,16, 0,0,0"
#define ONLY_UP "0,0,0, 2,4,8, 4,8,16"

#define WAIT_UNTIL(condition)                                                                                \
  while (!(condition))                                                                                       \
  g_main_context_iteration (NULL, TRUE)

typedef struct {
  Tn2048Coach *coach;
  Tn2048Game *game;
} Fixture;

static void
show (Fixture *fixture, const char *board)
{
  g_clear_object (&fixture->game);
  fixture->game = tn_test_2048_game (board);
  tn_2048_coach_set_game (fixture->coach, fixture->game);
}

/* As a session would. */
static void
advising_cb (Fixture *fixture)
{
  tn_game_mark_assisted (TN_GAME (fixture->game));
}

static void
set_up (Fixture *fixture, gconstpointer board)
{
  fixture->coach = tn_2048_coach_new ();
  g_signal_connect_swapped (fixture->coach, "advising", G_CALLBACK (advising_cb), fixture);
  show (fixture, board);
}

static void
tear_down (Fixture *fixture, gconstpointer board)
{
  g_assert_finalize_object (fixture->coach);
  g_assert_finalize_object (fixture->game);
}

static guint
count_moves (Fixture *fixture)
{
  return tn_2048_game_get_record (fixture->game)->n_played;
}

/* Searches run one at a time, so every earlier one has ended when this returns. */
static const Tn2048Advice *
find_hint (Fixture *fixture)
{
  tn_2048_coach_ask_hint (fixture->coach);
  WAIT_UNTIL (!tn_2048_coach_is_seeking_hint (fixture->coach));
  g_assert_nonnull (tn_2048_coach_get_hint (fixture->coach));
  return &tn_2048_coach_get_hint (fixture->coach)->advice;
}

static void
test_hint_lasts_until_a_move (Fixture *fixture, gconstpointer board)
{
  g_assert_true (tn_standing_is_own (&tn_2048_game_get_record (fixture->game)->standing));
  g_assert_cmpint (find_hint (fixture)->best, ==, TN_DIRECTION_DOWN);
  g_assert_false (tn_standing_is_own (&tn_2048_game_get_record (fixture->game)->standing));

  g_assert_false (tn_2048_game_move (fixture->game, TN_DIRECTION_UP));
  g_assert_nonnull (tn_2048_coach_get_hint (fixture->coach));
  tn_test_assert_grid (tn_2048_game_get_grid (fixture->game), board);

  tn_2048_coach_follow_hint (fixture->coach);
  g_assert_cmpuint (count_moves (fixture), ==, 1);
  g_assert_null (tn_2048_coach_get_hint (fixture->coach));
}

static void
test_hints_can_stay_on (Fixture *fixture, gconstpointer board)
{
  find_hint (fixture);
  tn_2048_coach_keep_hints_on (fixture->coach);

  for (int i = 0; i < 4; i++) {
    if (i < 3)
      tn_2048_coach_follow_hint (fixture->coach);
    else
      tn_2048_game_undo (fixture->game);

    g_assert_true (tn_2048_coach_is_seeking_hint (fixture->coach));
    WAIT_UNTIL (tn_2048_coach_get_hint (fixture->coach) != NULL);
    g_assert_true (tn_2048_grid_equal (&tn_2048_coach_get_hint (fixture->coach)->facts.grid,
                                       tn_2048_game_get_grid (fixture->game)));
  }

  /* They would make the next game an assisted one. */
  show (fixture, OPEN_BOARD);
  tn_2048_game_move (fixture->game, TN_DIRECTION_DOWN);
  g_assert_false (tn_2048_coach_is_seeking_hint (fixture->coach));
}

static void
test_hints_that_stay_on_let_a_win_show (Fixture *fixture, gconstpointer board)
{
  find_hint (fixture);
  tn_2048_coach_keep_hints_on (fixture->coach);
  tn_2048_game_move (fixture->game, TN_DIRECTION_LEFT);
  g_assert_cmpint (tn_2048_game_get_state (fixture->game), ==, TN_2048_WON);
  g_assert_false (tn_2048_coach_is_seeking_hint (fixture->coach));

  tn_2048_game_move (fixture->game, TN_DIRECTION_DOWN);
  WAIT_UNTIL (tn_2048_coach_get_hint (fixture->coach) != NULL);
}

static void
test_hint_knows_the_home_corner (Fixture *fixture, gconstpointer board)
{
  tn_2048_game_move (fixture->game, TN_DIRECTION_LEFT);
  find_hint (fixture);
  g_assert_cmpint (tn_2048_coach_get_hint (fixture->coach)->home, ==, 15);
}

static void
test_hint_on_3x3_becomes_exact (Fixture *fixture, gconstpointer board)
{
  find_hint (fixture);
  tn_2048_coach_dismiss_hint (fixture->coach);
  g_assert_nonnull (tn_exact_3x3_get (NULL));
  g_assert_cmpfloat_with_epsilon (find_hint (fixture)->worth, 0.7368, 1e-3);
}

static void
test_new_game_gets_no_stale_hint (Fixture *fixture, gconstpointer board)
{
  tn_2048_coach_ask_hint (fixture->coach);
  show (fixture, ONLY_UP);
  g_assert_false (tn_2048_coach_is_seeking_hint (fixture->coach));
  g_assert_true (tn_standing_is_own (&tn_2048_game_get_record (fixture->game)->standing));
  g_assert_cmpint (find_hint (fixture)->best, ==, TN_DIRECTION_UP);
}

static void
test_finished_search_can_still_go_stale (Fixture *fixture, gconstpointer board)
{
  int n_changes = 0;

  tn_2048_coach_ask_hint (fixture->coach);
  while (!g_main_context_pending (NULL))
    g_thread_yield ();

  tn_2048_coach_dismiss_hint (fixture->coach);
  tn_test_count_signal (fixture->coach, "hint-changed", &n_changes);
  g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (n_changes, ==, 0);
  g_assert_null (tn_2048_coach_get_hint (fixture->coach));
}

static void
test_coach_can_go_during_a_search (Fixture *fixture, gconstpointer board)
{
  tn_2048_coach_set_autoplay (fixture->coach, TN_AUTOPLAY_FLAT_OUT);
  g_assert_finalize_object (fixture->coach);
  fixture->coach = tn_2048_coach_new ();
  g_signal_connect_swapped (fixture->coach, "advising", G_CALLBACK (advising_cb), fixture);

  g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (count_moves (fixture), ==, 0);
}

static void
test_autoplay_passes_the_win_and_ends_with_the_game (Fixture *fixture, gconstpointer board)
{
  tn_2048_coach_set_autoplay (fixture->coach, TN_AUTOPLAY_FLAT_OUT);
  g_assert_false (tn_standing_is_own (&tn_2048_game_get_record (fixture->game)->standing));
  WAIT_UNTIL (tn_2048_coach_get_autoplay (fixture->coach) == TN_AUTOPLAY_OFF);
  g_assert_true (tn_2048_game_get_record (fixture->game)->won);
  g_assert_cmpint (tn_2048_game_get_state (fixture->game), ==, TN_2048_OVER);

  tn_2048_coach_ask_hint (fixture->coach);
  tn_2048_coach_set_autoplay (fixture->coach, TN_AUTOPLAY_WATCHABLE);
  g_assert_false (tn_2048_coach_is_seeking_hint (fixture->coach));
  g_assert_cmpint (tn_2048_coach_get_autoplay (fixture->coach), ==, TN_AUTOPLAY_OFF);
}

static void
test_player_takes_over (Fixture *fixture, gconstpointer board)
{
  for (TnAutoplay autoplay = TN_AUTOPLAY_WATCHABLE; autoplay <= TN_AUTOPLAY_FLAT_OUT; autoplay++) {
    tn_2048_coach_set_autoplay (fixture->coach, autoplay);
    WAIT_UNTIL (count_moves (fixture) == 2);
    tn_2048_game_undo (fixture->game);
    g_assert_cmpint (tn_2048_coach_get_autoplay (fixture->coach), ==, TN_AUTOPLAY_OFF);

    find_hint (fixture);
    g_assert_cmpuint (count_moves (fixture), ==, 1);
  }
}

static void
test_new_game_stops_autoplay (Fixture *fixture, gconstpointer board)
{
  tn_2048_coach_set_autoplay (fixture->coach, TN_AUTOPLAY_FLAT_OUT);
  show (fixture, OPEN_BOARD);
  g_assert_cmpint (tn_2048_coach_get_autoplay (fixture->coach), ==, TN_AUTOPLAY_OFF);
  find_hint (fixture);
  g_assert_cmpuint (count_moves (fixture), ==, 0);
}

static void
add (const char *path, const char *board, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, board, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add ("/coach/hint-lasts-until-a-move", ONLY_DOWN, test_hint_lasts_until_a_move);
  add ("/coach/hints-can-stay-on", OPEN_BOARD, test_hints_can_stay_on);
  add ("/coach/hints-that-stay-on-let-a-win-show", "256,256,0, 0,0,0, 0,0,0",
       test_hints_that_stay_on_let_a_win_show);
  add ("/coach/hint-knows-the-home-corner", "0,0,0,0, 0,0,0,0, 0,0,0,0, 0,0,4,64",
       test_hint_knows_the_home_corner);
  add ("/coach/hint-on-3x3-becomes-exact", OPEN_BOARD, test_hint_on_3x3_becomes_exact);
  add ("/coach/new-game-gets-no-stale-hint", ONLY_DOWN, test_new_game_gets_no_stale_hint);
  add ("/coach/finished-search-can-still-go-stale", OPEN_BOARD, test_finished_search_can_still_go_stale);
  add ("/coach/can-go-during-a-search", OPEN_BOARD, test_coach_can_go_during_a_search);
  add ("/coach/autoplay-passes-the-win", "256,256,128, 16,32,64, 0,0,2",
       test_autoplay_passes_the_win_and_ends_with_the_game);
  add ("/coach/player-takes-over", OPEN_BOARD, test_player_takes_over);
  add ("/coach/new-game-stops-autoplay", ONLY_DOWN, test_new_game_stops_autoplay);

  return g_test_run ();
}
