/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play/tn-fair-play.h"
#include "support/tn-test-learner.h"
#include "support/tn-test-mines.h"
#include "support/tn-test.h"

#define COUNT_REVIEWS "SELECT count (*) FROM progress WHERE key LIKE '%/review/%'"

static guint
count_due (TnTestLearner *self, TnGameType type)
{
  g_autoptr (GPtrArray) due = tn_learner_list_due (self->learner, type);

  return due->len;
}

static void
assert_has_mistake (TnTestLearner *self, TnGame *game)
{
  g_autoptr (TnPuzzle) puzzle = tn_learner_find_mistake (self->learner, game);

  g_assert_nonnull (puzzle);
}

static void
answer_first (TnTestLearner *self, gboolean was_missed)
{
  g_autoptr (GPtrArray) due = tn_learner_list_due (self->learner, TN_GAME_MINES);

  g_assert_cmpuint (due->len, >, 0);
  tn_learner_answer (self->learner, due->pdata[0], was_missed);
}

/* Loses on a mine that a 1-2-1 proves, which is one puzzle. */
static TnGame *
blunder (TnTestLearner *self, TnStanding standing)
{
  TnMinesRecord *record = tn_test_mines_record (".*.*. ..... ..... .....");
  g_autoptr (TnMinesGame) game = NULL;

  record->standing = standing;
  game = tn_mines_game_new_from_record (record, NULL);
  tn_session_play (TN_SESSION (self->app->mines), TN_GAME (game));
  tn_mines_game_play (game, TN_MINES_REVEAL, 10);
  tn_mines_game_play (game, TN_MINES_REVEAL, 1);
  return tn_session_get_game (TN_SESSION (self->app->mines));
}

static const TnStanding own = { TN_ORIGIN_DEALT, TN_NO_HELP };

static void
play_games (TnTestLearner *self, int first_seed, int n_games)
{
  for (int seed = first_seed; seed < first_seed + n_games; seed++) {
    tn_test_learner_play_mines (self, TN_DIFFICULTY_INTERMEDIATE, seed);
    tn_test_learner_await (self);
  }
}

static void
learn_something (TnTestLearner *self)
{
  blunder (self, own);
  tn_test_learner_await (self);
  answer_first (self, FALSE);
  tn_learner_finish_lesson (self->learner, tn_lesson_find ("1-1"));
}

static void
assert_learnt (TnTestLearner *self)
{
  g_assert_true (tn_learner_is_lesson_done (self->learner, tn_lesson_find ("1-1")));
  g_assert_false (tn_learner_is_lesson_done (self->learner, tn_lesson_find ("1-2")));
  g_assert_cmpuint (count_due (self, TN_GAME_MINES), ==, 0);
  tn_test_today++;
  g_assert_cmpuint (count_due (self, TN_GAME_MINES), ==, 1);
  tn_test_today--;
}

static void
assert_learnt_after_a_kill (const char *folder)
{
  g_autoptr (TnTestFolder) copy = tn_test_folder_copy (folder);
  g_autoptr (TnTestLearner) next = tn_test_learner_launch (copy);

  assert_learnt (next);
  g_assert_false (tn_learner_is_reviewing (next->learner));
}

static void
test_a_result_gets_its_mistake (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestLearner) self = tn_test_learner_launch (folder);
  TnGame *game = blunder (self, own);
  g_autoptr (TnPuzzle) puzzle = NULL;
  g_autoptr (TnDrill) drill = NULL;
  int n_changes = 0;

  tn_test_count_signal (self->learner, "changed", &n_changes);
  g_assert_null (tn_learner_find_mistake (self->learner, game));
  tn_test_learner_await (self);
  g_assert_cmpint (n_changes, ==, 1);

  puzzle = tn_learner_find_mistake (self->learner, game);
  g_assert_cmpstr (puzzle->lesson->id, ==, "1-2-1");
  drill = tn_learner_deal (self->learner, puzzle);
  tn_test_assert_faces (tn_mines_game_get_field (TN_MINES_GAME (tn_drill_get_game (drill))),
                        "##### 11211 00000 00000");
  g_assert_true (tn_game_sets_bests (game));
  g_assert_cmpuint (tn_test_count_games (self->app->store), ==, 1);
}

static void
test_a_file_is_not_reviewed (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestLearner) self = tn_test_learner_launch (folder);

  g_assert_true (
      tn_game_is_over (blunder (self, (TnStanding) { TN_ORIGIN_PRACTICE, TN_NO_HELP, .from_file = TRUE })));
  g_assert_cmpuint (count_due (self, TN_GAME_MINES), ==, 0);
  g_assert_false (tn_learner_is_reviewing (self->learner));
}

static void
test_a_puzzle_goes_through_the_schedule (void)
{
  static const int waits[] = { 0, 1, 3, 0, 1, 3, 7, 21 };
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestLearner) self = tn_test_learner_launch (folder);

  blunder (self, own);
  tn_test_learner_await (self);
  for (gsize i = 0; i < G_N_ELEMENTS (waits); i++) {
    for (int day = 0; day < waits[i]; day++, tn_test_today++)
      g_assert_cmpuint (count_due (self, TN_GAME_MINES), ==, 0);
    answer_first (self, i == 2);
  }

  tn_test_today += 1000;
  g_assert_cmpuint (count_due (self, TN_GAME_MINES), ==, 0);
}

static void
test_ten_a_day_and_no_backlog (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestLearner) self = tn_test_learner_launch (folder);
  g_autoptr (GArray) spots = NULL;

  play_games (self, 0, 30);
  g_assert_cmpint (tn_test_ask_sql (folder, "SELECT count (*) FROM progress WHERE key LIKE '%/puzzle/%'"), ==,
                   10);
  for (guint n_left = 10; n_left > 0; n_left--) {
    g_assert_cmpuint (count_due (self, TN_GAME_MINES), ==, n_left);
    answer_first (self, n_left % 2 == 0);
  }

  play_games (self, 30, 10);
  g_assert_cmpuint (count_due (self, TN_GAME_MINES), ==, 0);
  tn_test_today += 365;
  g_assert_cmpuint (count_due (self, TN_GAME_MINES), ==, 10);

  spots = tn_learner_list_weak_spots (self->learner, TN_GAME_MINES);
  g_assert_cmpuint (spots->len, >, 0);
  g_assert_cmpuint (g_array_index (spots, TnWeakSpot, 0).n_games, ==, 20);
  g_assert_cmpint (g_array_index (spots, TnWeakSpot, 0).trend, ==, TN_TREND_SAME);
}

static void
undo_to (Tn2048Game *game, guint n_moves)
{
  while (tn_game_count_played (TN_GAME (game)) > n_moves)
    tn_2048_game_undo (game);
}

static gboolean
is_offered (TnTestLearner *self, const TnPuzzle *puzzle)
{
  g_autoptr (GPtrArray) due = tn_learner_list_due (self->learner, TN_GAME_2048);

  for (guint i = 0; i < due->len; i++)
    if (((const TnPuzzle *) due->pdata[i])->move == puzzle->move)
      return TRUE;

  return FALSE;
}

static void
test_2048_gives_no_live_position_away (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestLearner) self = tn_test_learner_launch (folder);
  g_autoptr (TnGame) game = g_object_ref (tn_test_learner_play_2048 (self, 6));
  g_autoptr (Tn2048Game) other = tn_2048_game_new (5, 1);
  g_autoptr (GPtrArray) due = NULL;
  const TnPuzzle *puzzle;

  tn_test_learner_await (self);
  assert_has_mistake (self, game);
  due = tn_learner_list_due (self->learner, TN_GAME_2048);
  puzzle = due->pdata[due->len - 1];
  g_assert_cmpuint (puzzle->move + 2, <, tn_game_count_played (game));

  /* The review alone costs nothing, but its puzzle is held back while the game could reach it. */
  undo_to (TN_2048_GAME (game), puzzle->move + 1);
  g_assert_null (tn_learner_find_mistake (self->learner, game));
  g_assert_cmpint (tn_request_get_cost (TN_REQUEST_UNDO, game), ==, TN_COST_FREE);
  g_assert_true (is_offered (self, puzzle));
  undo_to (TN_2048_GAME (game), puzzle->move);
  g_assert_false (is_offered (self, puzzle));
  tn_session_play (TN_SESSION (self->app->tiles), TN_GAME (other));
  g_assert_false (is_offered (self, puzzle));

  /* Once it has been seen, undoing that move is help, even if another game was on show. */
  tn_session_play (TN_SESSION (self->app->tiles), game);
  tn_2048_game_redo (TN_2048_GAME (game));
  tn_2048_game_redo (TN_2048_GAME (game));
  tn_session_play (TN_SESSION (self->app->tiles), TN_GAME (other));
  g_object_unref (tn_learner_deal (self->learner, puzzle));
  g_assert_cmpint (tn_test_ask_sql (folder, "SELECT advised FROM games WHERE id = 1"), ==, puzzle->move + 1);
  undo_to (TN_2048_GAME (game), puzzle->move + 1);
  g_assert_cmpint (tn_request_get_cost (TN_REQUEST_UNDO, game), ==, TN_COST_HELP);
  g_assert_true (tn_game_sets_bests (game));

  /* A puzzle that was listed before its position came on show is a hint. */
  tn_session_play (TN_SESSION (self->app->tiles), game);
  undo_to (TN_2048_GAME (game), puzzle->move);
  g_object_unref (tn_learner_deal (self->learner, puzzle));
  g_assert_false (tn_game_sets_bests (game));
}

static void
test_catching_up (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestLearner) self = tn_test_learner_launch (folder);

  /* Quitting cuts every review short. */
  for (int seed = 0; seed < 25; seed++)
    tn_test_learner_play_mines (self, TN_DIFFICULTY_INTERMEDIATE, seed);
  g_clear_pointer (&self, tn_test_learner_quit);
  tn_test_run_sql (folder, "UPDATE games SET category = 2 WHERE id BETWEEN 3 AND 24 AND id % 3 = 0");

  self = tn_test_learner_launch (folder);
  g_assert_false (tn_learner_is_newcomer (self->learner, TN_GAME_MINES));
  g_assert_false (tn_learner_is_reviewing (self->learner));
  g_assert_cmpuint (count_due (self, TN_GAME_MINES), ==, 0);
  tn_test_learner_await (self);
  g_assert_cmpint (tn_test_ask_sql (folder, COUNT_REVIEWS), ==, 17);
  g_assert_cmpuint (count_due (self, TN_GAME_MINES), >, 5);
  g_clear_pointer (&self, tn_test_learner_quit);

  /* Only the last 20 are taken, and old mistakes don't push out that of the game which has just ended. */
  tn_test_run_sql (folder, "UPDATE games SET category = 0; DELETE FROM progress");
  self = tn_test_learner_launch (folder);
  blunder (self, own);
  tn_test_learner_await (self);
  g_assert_cmpint (tn_test_ask_sql (folder, COUNT_REVIEWS), ==, 20);
  assert_has_mistake (self, tn_session_get_game (TN_SESSION (self->app->mines)));
  g_clear_pointer (&self, tn_test_learner_quit);

  self = tn_test_learner_launch (folder);
  g_assert_cmpuint (count_due (self, TN_GAME_MINES), ==, 10);
  g_assert_false (tn_learner_is_reviewing (self->learner));
}

static void
test_format_1_is_caught_up (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new_format_1 ();
  g_autoptr (TnTestLearner) self = tn_test_learner_launch (folder);

  count_due (self, TN_GAME_MINES);
  tn_test_learner_await (self);
  g_assert_cmpint (tn_test_ask_sql (folder, COUNT_REVIEWS), >, 0);
}

static void
test_newcomer (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestLearner) self = tn_test_learner_launch (folder);

  g_assert_true (tn_learner_is_newcomer (self->learner, TN_GAME_MINES));
  blunder (self, own);
  g_assert_false (tn_learner_is_newcomer (self->learner, TN_GAME_MINES));
  g_assert_true (tn_learner_is_newcomer (self->learner, TN_GAME_2048));
  tn_learner_finish_lesson (self->learner, tn_lesson_get_nth (TN_GAME_2048, 0));
  g_assert_false (tn_learner_is_newcomer (self->learner, TN_GAME_2048));
}

static void
test_a_kill_and_clearing_statistics_keep_progress (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestLearner) self = tn_test_learner_launch (folder);

  learn_something (self);
  assert_learnt_after_a_kill (folder);
  g_assert_true (tn_test_clear (self->app->mines));
  assert_learnt_after_a_kill (folder);
}

static void
test_reset (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestLearner) self = tn_test_learner_launch (folder);

  learn_something (self);
  tn_learner_finish_lesson (self->learner, tn_lesson_get_nth (TN_GAME_2048, 0));
  play_games (self, 0, 15);
  tn_test_learner_play_mines (self, TN_DIFFICULTY_EXPERT, 1);
  g_assert_true (tn_learner_reset (self->learner, TN_GAME_MINES, NULL));

  for (int run = 0; run < 2; run++) {
    g_autoptr (GArray) spots = tn_learner_list_weak_spots (self->learner, TN_GAME_MINES);

    g_assert_cmpuint (spots->len + count_due (self, TN_GAME_MINES), ==, 0);
    g_assert_false (tn_learner_is_reviewing (self->learner));
    g_assert_false (tn_learner_is_lesson_done (self->learner, tn_lesson_find ("1-1")));
    g_assert_true (tn_learner_is_lesson_done (self->learner, tn_lesson_get_nth (TN_GAME_2048, 0)));
    tn_test_learner_quit (self);
    self = tn_test_learner_launch (folder);
  }

  play_games (self, 100, 5);
  g_assert_cmpuint (count_due (self, TN_GAME_MINES), >, 0);
}

static void
break_table (const char *folder, const char *name)
{
  g_autofree char *sql = g_strdup_printf ("SELECT rootpage FROM sqlite_schema WHERE name = '%s'", name);
  gint64 page = tn_test_ask_sql (folder, sql);
  gint64 size = tn_test_ask_sql (folder, "PRAGMA page_size");
  GByteArray *bytes = g_bytes_unref_to_array (tn_test_read_file (folder, "games.db"));
  g_autoptr (GBytes) broken = NULL;

  memset (bytes->data + (page - 1) * size, 0xff, size);
  broken = g_byte_array_free_to_bytes (bytes);
  tn_test_write_file (folder, "games.db", broken);
}

static void
test_a_repair_keeps_progress (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestLearner) self = tn_test_learner_launch (folder);

  learn_something (self);
  g_clear_pointer (&self, tn_test_learner_quit);
  break_table (folder, "games");
  self = tn_test_learner_launch (folder);
  tn_test_assert_contains (tn_test_app_get_problem (self->app), "were damaged");
  assert_learnt (self);
  g_clear_pointer (&self, tn_test_learner_quit);

  /* Damage to the table itself is found as it is read. */
  break_table (folder, "progress");
  self = tn_test_learner_launch (folder);
  g_assert_cmpuint (count_due (self, TN_GAME_MINES), ==, 0);
  tn_test_assert_contains (tn_test_app_get_problem (self->app), "were damaged");
  learn_something (self);
  assert_learnt_after_a_kill (folder);
}

/* The file is large enough to be repaired in a thread, and the repair finds none of the old progress. */
static void
test_progress_outlasts_a_long_repair (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestLearner) self = tn_test_learner_launch (folder);
  TnSupervisor *supervisor = tn_store_get_supervisor (self->app->store);
  g_autoptr (GError) damage = NULL;
  g_autoptr (GError) error = NULL;

  blunder (self, own);
  tn_test_learner_await (self);
  answer_first (self, FALSE);
  tn_test_run_sql (
      folder,
      "CREATE TABLE ballast AS SELECT zeroblob (2000000); DELETE FROM progress; PRAGMA wal_checkpoint");
  tn_database_fail_as_damaged (&damage);
  tn_supervisor_handle_error (supervisor, damage);

  tn_learner_finish_lesson (self->learner, tn_lesson_find ("1-1"));
  g_assert_false (tn_learner_reset (self->learner, TN_GAME_MINES, &error));
  tn_test_assert_contains (error->message, "Repairing");
  assert_learnt (self);
  tn_supervisor_wait (supervisor);
  assert_learnt_after_a_kill (folder);
}

static void
assert_has_problem (TnSupervisor *supervisor)
{
  g_assert_nonnull (tn_supervisor_get_problem (supervisor));
}

static void
test_progress_waits_out_a_fault (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestLearner) self = tn_test_learner_launch (folder);
  TnSupervisor *supervisor = tn_store_get_supervisor (self->app->store);
  gulong handler = g_signal_connect (supervisor, "notify::problem", G_CALLBACK (assert_has_problem), NULL);

  tn_test_run_sql (
      folder, "CREATE TRIGGER fault BEFORE INSERT ON progress BEGIN SELECT raise (ABORT, 'No way'); END");
  learn_something (self);
  tn_supervisor_retry (supervisor);
  tn_test_assert_contains (tn_test_app_get_problem (self->app), "No way");
  assert_learnt (self);
  g_signal_handler_disconnect (supervisor, handler);

  /* Quitting is the last chance. */
  tn_test_run_sql (folder, "DROP TRIGGER fault");
  g_clear_pointer (&self, tn_test_learner_quit);
  assert_learnt_after_a_kill (folder);
}

static void
test_a_second_process_learns_in_memory (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestLearner) first = tn_test_learner_launch (folder);
  g_autoptr (TnTestLearner) second = tn_test_learner_launch (folder);
  g_autoptr (GError) error = NULL;

  learn_something (second);
  g_assert_false (tn_learner_reset (second->learner, TN_GAME_MINES, &error));
  tn_test_assert_contains (error->message, "Another Tilenook");
  assert_learnt (second);
  g_assert_false (tn_learner_is_lesson_done (first->learner, tn_lesson_find ("1-1")));
}

/* Each byte of each value is spoilt in turn, and whatever is still offered must play. */
static void
test_garbled_rows_do_no_harm (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestLearner) self = tn_test_learner_launch (folder);
  guint n_offered = 0;
  gint64 longest;

  tn_test_learner_play_2048 (self, 1);
  learn_something (self);
  play_games (self, 0, 2);
  tn_test_run_sql (folder, "CREATE TABLE sound AS SELECT * FROM progress; INSERT INTO progress VALUES (NULL, "
                           "1), ('mines/puzzle/', NULL)");
  longest = tn_test_ask_sql (folder, "SELECT max (length (value)) FROM sound");

  for (int at = 0; at < longest; at++) {
    g_autofree char *sql =
        g_strdup_printf ("PRAGMA synchronous = OFF; REPLACE INTO progress SELECT key, CAST (substr (value, "
                         "1, %d) || x'%s' || substr (value, %d) AS BLOB) FROM sound",
                         at,
                         at % 3 == 0   ? "ff"
                         : at % 3 == 1 ? "7f"
                                       : "02",
                         at + 2);
    g_autoptr (TnStore) store = NULL;
    g_autoptr (TnLearner) learner = NULL;

    tn_test_run_sql (folder, sql);
    store = tn_store_new (folder);
    learner = tn_learner_new (store);
    for (TnGameType type = 0; type < TN_N_GAME_TYPES; type++) {
      g_autoptr (GPtrArray) due = tn_learner_list_due (learner, type);

      g_array_unref (tn_learner_list_weak_spots (learner, type));
      for (guint i = 0; i < due->len; i++, n_offered++) {
        g_autoptr (TnDrill) drill = tn_learner_deal (learner, due->pdata[i]);

        tn_drill_explain (drill);
        g_assert_cmpint (tn_drill_get_state (drill), ==, TN_DRILL_EXPLAINING);
        tn_learner_answer (learner, due->pdata[i], FALSE);
      }
    }
  }

  g_assert_cmpuint (n_offered, >, longest);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/learner/a-result-gets-its-mistake", test_a_result_gets_its_mistake);
  g_test_add_func ("/learner/a-file-is-not-reviewed", test_a_file_is_not_reviewed);
  g_test_add_func ("/learner/a-puzzle-goes-through-the-schedule", test_a_puzzle_goes_through_the_schedule);
  g_test_add_func ("/learner/ten-a-day-and-no-backlog", test_ten_a_day_and_no_backlog);
  g_test_add_func ("/learner/2048-gives-no-live-position-away", test_2048_gives_no_live_position_away);
  g_test_add_func ("/learner/catching-up", test_catching_up);
  g_test_add_func ("/learner/format-1-is-caught-up", test_format_1_is_caught_up);
  g_test_add_func ("/learner/newcomer", test_newcomer);
  g_test_add_func ("/learner/a-kill-and-clearing-statistics-keep-progress",
                   test_a_kill_and_clearing_statistics_keep_progress);
  g_test_add_func ("/learner/reset", test_reset);
  g_test_add_func ("/learner/a-repair-keeps-progress", test_a_repair_keeps_progress);
  g_test_add_func ("/learner/progress-outlasts-a-long-repair", test_progress_outlasts_a_long_repair);
  g_test_add_func ("/learner/progress-waits-out-a-fault", test_progress_waits_out_a_fault);
  g_test_add_func ("/learner/a-second-process-learns-in-memory", test_a_second_process_learns_in_memory);
  g_test_add_func ("/learner/garbled-rows-do-no-harm", test_garbled_rows_do_no_harm);
  return g_test_run ();
}
