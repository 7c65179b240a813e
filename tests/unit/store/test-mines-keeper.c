/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/tn-mines-keeper.h"
#include "store/tn-settings.h"
#include "support/tn-test-mines.h"
#include "support/tn-test-store.h"
#include "support/tn-test.h"

typedef struct {
  TnTestFolder *folder;
  GSettings *settings;
  TnMinesKeeper *keeper;
  TnMinesGame *replaced;
} Fixture;

static void
launch (Fixture *fixture, GSettings *settings)
{
  g_autoptr (TnStore) store = tn_store_new (fixture->folder);

  fixture->settings = settings;
  fixture->keeper = tn_mines_keeper_new (settings, store);
  tn_test_catch_replaced (fixture->keeper, (gpointer) &fixture->replaced);
}

static void
quit (Fixture *fixture)
{
  g_assert_finalize_object (fixture->keeper);
  g_clear_object (&fixture->replaced);
  g_object_unref (fixture->settings);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->folder = tn_test_folder_new ();
  launch (fixture, tn_test_settings_new ());
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  quit (fixture);
  tn_test_folder_free (fixture->folder);
}

static void
restart (Fixture *fixture)
{
  GSettings *settings = tn_test_settings_reopen (fixture->settings);

  quit (fixture);
  launch (fixture, settings);
}

static TnMinesGame *
get_game (Fixture *fixture)
{
  return tn_mines_keeper_get_game (fixture->keeper);
}

/* Shows a game that has been under way for some minutes. Cell 1 is a mine. */
static TnMinesGame *
resume_after (Fixture *fixture, gint64 minutes)
{
  TnMinesRecord *record = tn_test_mines_record (".*.. .... .... ....");
  g_autoptr (TnMinesGame) game = NULL;

  tn_test_add_move (record, minutes * 60000, TN_MINES_REVEAL, 0);
  game = tn_mines_game_new_from_record (record, NULL);
  tn_mines_keeper_restore (fixture->keeper, game);
  tn_mines_game_set_paused (game, FALSE);
  return get_game (fixture);
}

static void
assert_best (Fixture *fixture, gint64 best_ms, gboolean is_new)
{
  g_assert_cmpint (tn_mines_keeper_get_best_time (fixture->keeper), ==, best_ms);
  g_assert_cmpint (tn_mines_keeper_has_new_best (fixture->keeper), ==, is_new);
}

static void
test_best_time_of_each_difficulty_survives_a_restart (Fixture *fixture, gconstpointer data)
{
  gint64 times_ms[TN_DIFFICULTY_CUSTOM + 1];

  for (int difficulty = 0; difficulty <= TN_DIFFICULTY_CUSTOM; difficulty++) {
    g_settings_set_enum (fixture->settings, "mines-difficulty", difficulty);
    assert_best (fixture, TN_NO_BEST, FALSE);
    tn_test_win (get_game (fixture));
    times_ms[difficulty] = tn_mines_game_get_time (get_game (fixture));
  }

  restart (fixture);
  for (int difficulty = 0; difficulty <= TN_DIFFICULTY_CUSTOM; difficulty++) {
    g_settings_set_enum (fixture->settings, "mines-difficulty", difficulty);
    assert_best (fixture, times_ms[difficulty], FALSE);
  }
}

static void
test_only_a_faster_win_is_a_new_best (Fixture *fixture, gconstpointer data)
{
  gint64 first_ms;

  tn_test_win (resume_after (fixture, 20));
  first_ms = tn_mines_game_get_time (get_game (fixture));
  assert_best (fixture, first_ms, TRUE);

  tn_test_win (resume_after (fixture, 30));
  assert_best (fixture, first_ms, FALSE);

  tn_mines_game_play (resume_after (fixture, 10), TN_MINES_REVEAL, 1);
  assert_best (fixture, first_ms, FALSE);

  tn_test_win (resume_after (fixture, 10));
  assert_best (fixture, tn_mines_game_get_time (get_game (fixture)), TRUE);
}

static void
test_win_on_the_first_click_is_a_time_of_0 (Fixture *fixture, gconstpointer data)
{
  tn_settings_set_mines_setup (fixture->settings, &(TnMinesSetup) { 4, 4, 15 }, TRUE);
  tn_test_win (get_game (fixture));
  assert_best (fixture, 0, TRUE);

  tn_mines_keeper_new_game (fixture->keeper, NULL);
  tn_test_win (get_game (fixture));
  assert_best (fixture, 0, FALSE);
}

static void
test_assisted_game_sets_no_best (Fixture *fixture, gconstpointer data)
{
  const guint64 seed = G_MAXUINT64;

  tn_mines_keeper_new_game (fixture->keeper, &seed);
  g_assert_cmpuint (tn_mines_game_get_record (get_game (fixture))->seed, ==, seed);
  tn_test_win (get_game (fixture));
  assert_best (fixture, TN_NO_BEST, FALSE);

  tn_mines_game_mark_assisted (resume_after (fixture, 1));
  tn_test_win (get_game (fixture));
  assert_best (fixture, TN_NO_BEST, FALSE);
}

static void
test_only_a_change_of_board_starts_one_new_game (Fixture *fixture, gconstpointer data)
{
  const TnMinesSetup custom = { 5, 6, 7, TN_BOARD_CLASSIC };
  int n_changes = 0;

  tn_test_count_signal (fixture->keeper, "game-changed", &n_changes);
  g_settings_set_boolean (fixture->settings, "mines-question-marks", FALSE);
  g_settings_set_int (fixture->settings, "mines-custom-width", 50);
  g_assert_cmpint (n_changes, ==, 0);

  tn_settings_set_mines_setup (fixture->settings, &custom, TRUE);
  g_assert_cmpint (n_changes, ==, 1);
  g_assert_true (tn_mines_setup_equal (&tn_mines_game_get_field (get_game (fixture))->setup, &custom));
}

static void
test_only_a_game_in_progress_is_offered_back (Fixture *fixture, gconstpointer data)
{
  tn_mines_keeper_new_game (fixture->keeper, NULL);
  g_assert_null (fixture->replaced);

  tn_test_win (get_game (fixture));
  tn_mines_keeper_new_game (fixture->keeper, NULL);
  g_assert_null (fixture->replaced);

  tn_mines_game_play (get_game (fixture), TN_MINES_FLAG, 0);
  tn_mines_keeper_new_game (fixture->keeper, NULL);
  g_assert_nonnull (fixture->replaced);
}

static void
test_restore_brings_back_a_game_and_its_board (Fixture *fixture, gconstpointer data)
{
  g_autoptr (TnMinesGame) game = g_object_ref (resume_after (fixture, 1));
  TnMinesSetup chosen;

  g_settings_set_string (fixture->settings, "mines-difficulty", "expert");
  g_assert_true (fixture->replaced == game);
  g_assert_false (tn_mines_game_is_timing (game));

  tn_mines_keeper_restore (fixture->keeper, game);
  chosen = tn_settings_get_mines_setup (fixture->settings);
  g_assert_true (get_game (fixture) == game);
  g_assert_true (tn_mines_game_get_paused (game));
  g_assert_true (tn_mines_setup_equal (&chosen, &tn_mines_game_get_field (game)->setup));

  tn_mines_game_set_paused (game, FALSE);
  tn_test_win (game);
  g_assert_true (tn_mines_keeper_has_new_best (fixture->keeper));
}

static void
add_test (const char *path, void (*test) (Fixture *fixture, gconstpointer data))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_test ("/mines/keeper/M12-best-time-of-each-difficulty-survives-a-restart",
            test_best_time_of_each_difficulty_survives_a_restart);
  add_test ("/mines/keeper/only-a-faster-win-is-a-new-best", test_only_a_faster_win_is_a_new_best);
  add_test ("/mines/keeper/win-on-the-first-click-is-a-time-of-0",
            test_win_on_the_first_click_is_a_time_of_0);
  add_test ("/mines/keeper/assisted-game-sets-no-best", test_assisted_game_sets_no_best);
  add_test ("/mines/keeper/only-a-change-of-board-starts-one-new-game",
            test_only_a_change_of_board_starts_one_new_game);
  add_test ("/mines/keeper/only-a-game-in-progress-is-offered-back",
            test_only_a_game_in_progress_is_offered_back);
  add_test ("/mines/keeper/restore-brings-back-a-game-and-its-board",
            test_restore_brings_back_a_game_and_its_board);

  return g_test_run ();
}
