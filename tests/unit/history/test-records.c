/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What played games count for, once they have been through the store. */

#include "history/tn-analysis.h"
#include "history/tn-splits.h"
#include "history/tn-statistics.h"
#include "support/tn-test-2048.h"
#include "support/tn-test-mines.h"
#include "support/tn-test-store.h"

#define NEAR_WIN "1024,1024,0,0,0,0,0,0,0,0,0,0,0,0,0,0"
#define TWO_FROM_WIN "512,512,1024,0,0,0,0,0,0,0,0,0,0,0,0,0"

/* Turns the file back into format 1. */
#define DOWNGRADE                                                                                            \
  "DROP INDEX first_attempts; DROP INDEX games_by_type; DROP TABLE calendar; DROP TABLE progress;"           \
  "ALTER TABLE games DROP side; ALTER TABLE games DROP day;"                                                 \
  "ALTER TABLE games DROP origin; ALTER TABLE games DROP first_help; ALTER TABLE games DROP best_exponent;"  \
  "ALTER TABLE games DROP given; ALTER TABLE games DROP retries;"                                            \
  "ALTER TABLE games DROP advised; ALTER TABLE games DROP lost; ALTER TABLE games DROP no_flags;"            \
  "ALTER TABLE games DROP analyzed; ALTER TABLE games DROP loss; ALTER TABLE games DROP milestones;"         \
  "PRAGMA user_version = 1"

static const TnGroup own_2048 = { TN_GAME_2048, 4, 4 };
static const TnGroup assisted_2048 = { TN_GAME_2048, 4, 4, .category = TN_CATEGORY_ASSISTED };
static const TnGroup own_mines = { TN_GAME_MINES, 4, 4, 2 };

typedef struct {
  TnTestFolder *folder;
  TnStore *store;
  TnHistory *history;
  TnStatistics *statistics;
} Fixture;

static Fixture
start (void)
{
  TnTestFolder *folder = tn_test_folder_new ();

  return (Fixture) { folder, tn_store_new (folder) };
}

static void
fixture_clear (Fixture *fixture)
{
  g_clear_pointer (&fixture->statistics, tn_statistics_free);
  g_clear_pointer (&fixture->history, tn_history_unref);
  g_assert_finalize_object (fixture->store);
  tn_test_folder_free (fixture->folder);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Fixture, fixture_clear)

/* `sql` may be NULL. */
static void
reopen (Fixture *fixture, const char *sql)
{
  g_assert_finalize_object (fixture->store);
  if (sql != NULL)
    tn_test_run_sql (fixture->folder, sql);
  fixture->store = tn_store_new (fixture->folder);
}

/* It lasts until the next call. */
static const TnStatistics *
count (Fixture *fixture, const TnGroup *group)
{
  g_clear_pointer (&fixture->statistics, tn_statistics_free);
  g_clear_pointer (&fixture->history, tn_history_unref);
  fixture->history = tn_test_analyze_history (fixture->store);
  fixture->statistics = tn_statistics_new (fixture->history, group);
  return fixture->statistics;
}

/* The store holds these games for as long as they are current. */
static Tn2048Game *
show_2048 (Fixture *fixture, const char *board)
{
  Tn2048Game *game = tn_test_2048_game (board);

  tn_store_set_current (fixture->store, TN_GAME (game));
  g_object_unref (game);
  return game;
}

static TnMinesGame *
show_mines (Fixture *fixture, const char *layout)
{
  TnMinesGame *game = tn_test_mines_game (layout);

  tn_store_set_current (fixture->store, TN_GAME (game));
  g_object_unref (game);
  return game;
}

/* One move is made unaided, and one with help. */
static void
play_with_help (Fixture *fixture, const char *board)
{
  Tn2048Game *game = show_2048 (fixture, board);

  tn_2048_game_move (game, TN_DIRECTION_LEFT);
  tn_game_mark_assisted (TN_GAME (game));
  g_assert_true (tn_2048_game_move (game, TN_DIRECTION_RIGHT));
}

static void
test_standing_survives_a_restart (void)
{
  g_auto (Fixture) fixture = start ();
  Tn2048Game *game = show_2048 (&fixture, TWO_FROM_WIN);
  g_autoptr (Tn2048Game) loaded = NULL;
  const Tn2048Record *record;

  tn_2048_game_move (game, TN_DIRECTION_LEFT);
  tn_2048_game_note_advice (game, 0);
  tn_game_mark_assisted (TN_GAME (game));
  tn_game_set_origin (TN_GAME (game), TN_ORIGIN_DAILY);
  tn_2048_game_move (game, TN_DIRECTION_LEFT);
  reopen (&fixture, NULL);

  loaded = tn_store_load (fixture.store, 1, NULL);
  record = tn_2048_game_get_record (loaded);
  g_assert_cmpint (record->standing.origin, ==, TN_ORIGIN_DAILY);
  g_assert_cmpint (record->standing.first_help, ==, 1);
  g_assert_cmpint (record->best_exponent, ==, 10);
  g_assert_cmpuint (record->n_advised, ==, 1);
}

static void
assert_unaided_parts_stand (Fixture *fixture)
{
  const TnStatistics *own = count (fixture, &own_2048);
  const TnStatistics *assisted;

  g_assert_cmpint (own->n_played, ==, 2);
  g_assert_cmpint (own->n_won, ==, 1);
  g_assert_cmpint (own->n_abandoned, ==, 0);
  g_assert_cmpint (own->n_reaching[11], ==, 1);
  g_assert_cmpint (tn_summary_get_result (own->best->pdata[0]), ==, 2048);
  g_assert_cmpint (tn_summary_get_result (own->best->pdata[1]), ==, 1024);
  g_assert_cmpuint (own->milestones.tiles[11].n_moves, ==, 1);

  assisted = count (fixture, &assisted_2048);
  g_assert_cmpint (assisted->n_won, ==, 2);
  g_assert_cmpint (tn_summary_get_result (assisted->best->pdata[0]), >=, 3072);
}

static void
test_what_was_earned_before_help_stands (void)
{
  g_auto (Fixture) fixture = start ();

  play_with_help (&fixture, TWO_FROM_WIN);
  g_assert_cmpuint (count (&fixture, &own_2048)->milestones.tiles[11].n_moves, ==, 0);
  play_with_help (&fixture, NEAR_WIN);
  assert_unaided_parts_stand (&fixture);
}

static void
test_format_1_gets_its_unassisted_peak_back (void)
{
  g_auto (Fixture) fixture = start ();

  play_with_help (&fixture, TWO_FROM_WIN);
  play_with_help (&fixture, NEAR_WIN);
  reopen (&fixture, DOWNGRADE);
  assert_unaided_parts_stand (&fixture);
  g_assert_cmpint (
      tn_test_ask_sql (fixture.folder, "SELECT count (*) FROM games WHERE category = 1 AND first_help = 1"),
      ==, 2);
}

static void
test_practice_and_daily_games_are_kept_apart (void)
{
  g_auto (Fixture) fixture = start ();
  g_autoptr (GArray) groups = NULL;

  for (TnOrigin origin = TN_ORIGIN_PRACTICE; origin <= TN_ORIGIN_DAILY; origin++) {
    Tn2048Game *game = show_2048 (&fixture, NEAR_WIN);

    tn_game_set_origin (TN_GAME (game), origin);
    tn_2048_game_move (game, TN_DIRECTION_LEFT);
  }

  g_assert_cmpint (count (&fixture, &own_2048)->n_played, ==, 0);
  g_assert_cmpint (count (&fixture, &assisted_2048)->n_played, ==, 0);
  groups = tn_history_list_groups (fixture.history, TN_GAME_2048);
  g_assert_cmpuint (groups->len, ==, 2);
  g_assert_cmpint (g_array_index (groups, TnGroup, 0).origin, ==, TN_ORIGIN_PRACTICE);
  g_assert_cmpint (tn_test_ask_sql (fixture.folder, "SELECT count (*) FROM games WHERE category = 1"), ==, 2);
}

static void
test_lost_undone_and_left_is_lost (void)
{
  g_auto (Fixture) fixture = start ();
  Tn2048Game *game = show_2048 (&fixture, "2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0");
  TnRandom random = tn_random_from_seed (1);

  while (tn_test_move_at_random (game, &random))
    continue;
  tn_2048_game_undo (game);
  g_assert_cmpint (((TnSummary *) count (&fixture, &own_2048)->games->pdata[0])->outcome, ==,
                   TN_OUTCOME_UNDECIDED);

  show_2048 (&fixture, NEAR_WIN);
  g_assert_cmpint (tn_test_ask_sql (fixture.folder, "SELECT outcome FROM games"), ==, TN_OUTCOME_LOST);
  g_assert_cmpint (count (&fixture, &own_2048)->n_abandoned, ==, 0);

  reopen (&fixture, "UPDATE games SET outcome = 0;" DOWNGRADE);
  g_assert_cmpint (((TnSummary *) count (&fixture, &own_2048)->games->pdata[0])->outcome, ==,
                   TN_OUTCOME_LOST);
}

static void
test_marks_alone_are_no_game (void)
{
  g_auto (Fixture) fixture = start ();

  tn_mines_game_play (show_mines (&fixture, ".*.. .... .... ...*"), TN_MINES_FLAG, 1);
  g_assert_cmpuint (tn_test_count_games (fixture.store), ==, 0);
  show_mines (&fixture, ".*.. .... .... ...*");
  g_assert_cmpint (
      tn_test_ask_sql (fixture.folder, "SELECT (SELECT count (*) FROM games) + count (*) FROM chunks"), ==,
      0);

  /* Format 1 kept such boards. A game of one click also has no time and no 3BV. */
  tn_mines_game_play (show_mines (&fixture, ".*.. .... .... ...*"), TN_MINES_FLAG, 1);
  reopen (&fixture, "UPDATE games SET current = 0;" DOWNGRADE);
  tn_mines_game_play (show_mines (&fixture, ".*.. .... .... ...*"), TN_MINES_REVEAL, 2);
  g_assert_cmpint (count (&fixture, &own_mines)->n_played, ==, 1);
  g_assert_cmpint (fixture.statistics->n_abandoned, ==, 0);
}

static void
assert_mines_figures (Fixture *fixture)
{
  const TnStatistics *statistics = count (fixture, &own_mines);
  TnSummary **games = (TnSummary **) statistics->games->pdata;
  g_autoptr (TnHistory) stored = tn_test_read_history (fixture->store, NULL);

  g_assert_true (games[0]->no_flags);
  g_assert_false (games[1]->no_flags);
  g_assert_cmpint (games[2]->loss, ==, TN_LOSS_AVOIDABLE);
  g_assert_cmpint (games[3]->loss, ==, TN_LOSS_UNLUCKY);
  g_assert_cmpint (statistics->avoidable_losses.part, ==, 1);
  g_assert_cmpint (statistics->avoidable_losses.whole, ==, 2);
  g_assert_cmpuint (tn_history_count_unanalyzed (stored, TN_N_GAME_TYPES), ==, 0);
}

static void
test_minefields_are_analysed_once_in_either_format (void)
{
  g_auto (Fixture) fixture = start ();
  TnMinesGame *game;

  /* A right click on an open cell places no flag. */
  for (int cell = 0; cell < 2; cell++) {
    game = show_mines (&fixture, ".*.. .... .... ...*");
    tn_mines_game_play (game, TN_MINES_REVEAL, 0);
    tn_mines_game_play (game, TN_MINES_FLAG, cell);
    tn_test_win (game);
  }

  game = show_mines (&fixture, ".*.. .... .... ...*");
  tn_mines_game_play (game, TN_MINES_REVEAL, 12);
  tn_mines_game_play (game, TN_MINES_REVEAL, 1);
  game = show_mines (&fixture, ".*.. .... .... ...*");
  tn_mines_game_play (game, TN_MINES_REVEAL, 0);
  tn_mines_game_play (game, TN_MINES_REVEAL, 15);

  assert_mines_figures (&fixture);
  reopen (&fixture, DOWNGRADE);
  assert_mines_figures (&fixture);
}

static void
test_splits_are_against_the_other_games (void)
{
  g_auto (Fixture) fixture = start ();
  Tn2048Game *game = show_2048 (&fixture, TWO_FROM_WIN);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GArray) splits = NULL;

  tn_2048_game_move (game, TN_DIRECTION_LEFT);
  tn_2048_game_move (game, TN_DIRECTION_LEFT);
  game = show_2048 (&fixture, NEAR_WIN);
  tn_2048_game_move (game, TN_DIRECTION_LEFT);

  tn_store_find_splits (fixture.store, game, NULL, tn_test_keep_result_cb, (gpointer) &result);
  splits = tn_store_find_splits_finish (tn_test_await (&result), NULL);
  g_assert_cmpuint (splits->len, ==, 1);
  g_assert_cmpint (g_array_index (splits, TnSplit, 0).exponent, ==, 11);
  g_assert_cmpuint (g_array_index (splits, TnSplit, 0).made.n_moves, ==, 1);
  g_assert_cmpuint (g_array_index (splits, TnSplit, 0).best.n_moves, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/history/records/standing-survives-a-restart", test_standing_survives_a_restart);
  g_test_add_func ("/history/records/what-was-earned-before-help-stands",
                   test_what_was_earned_before_help_stands);
  g_test_add_func ("/history/records/format-1-gets-its-unassisted-peak-back",
                   test_format_1_gets_its_unassisted_peak_back);
  g_test_add_func ("/history/records/practice-and-daily-games-are-kept-apart",
                   test_practice_and_daily_games_are_kept_apart);
  g_test_add_func ("/history/records/lost-undone-and-left-is-lost", test_lost_undone_and_left_is_lost);
  g_test_add_func ("/history/records/marks-alone-are-no-game", test_marks_alone_are_no_game);
  g_test_add_func ("/history/records/minefields-are-analysed-once-in-either-format",
                   test_minefields_are_analysed_once_in_either_format);
  g_test_add_func ("/history/records/splits-are-against-the-other-games",
                   test_splits_are_against_the_other_games);

  return g_test_run ();
}
