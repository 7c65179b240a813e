/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/tn-random.h"
#include "support/tn-test-mines.h"
#include "support/tn-test.h"

static void
assert_refused (TnMinesRecord *record, const char *words)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TnMinesGame) game = tn_mines_game_new_from_record (record, &error);

  g_assert_null (game);
  tn_test_assert_invalid (error, words);
}

static void
test_replay_gives_the_live_position (void)
{
  const TnMinesSetup setup = { 9, 7, 6, TN_BOARD_OPENING };
  int n_cells = tn_mines_setup_count_cells (&setup);
  TnRandom random = tn_random_from_seed (1);

  for (int round = 0; round < 300; round++) {
    g_autoptr (TnMinesGame) game = tn_mines_game_new (&setup, round);
    const TnMinefield *live = tn_mines_game_get_field (game);
    g_autoptr (TnMinefield) replayed = NULL;

    for (int i = 0; i < round; i++) {
      TnMinesAction action = tn_random_below (&random, TN_N_MINES_ACTIONS);

      tn_mines_game_play (game, action, tn_random_below (&random, n_cells));
    }

    replayed = tn_mines_record_replay (tn_mines_game_get_record (game), NULL);
    g_assert_nonnull (replayed);
    g_assert_cmpmem (replayed->faces, n_cells, live->faces, n_cells);
    g_assert_cmpint (replayed->state, ==, live->state);
  }
}

static void
test_resumes_paused_at_its_last_move (void)
{
  TnMinesRecord *record = tn_test_mines_record (".*.");
  g_autoptr (TnMinesGame) game = NULL;

  tn_test_add_move (record, 0, TN_MINES_REVEAL, 0);
  tn_test_add_move (record, 1234, TN_MINES_FLAG, 1);
  game = tn_mines_game_new_from_record (record, NULL);

  tn_test_assert_faces (tn_mines_game_get_field (game), "1F#");
  g_assert_true (tn_mines_game_get_paused (game));
  g_assert_cmpint (tn_mines_game_get_time (game), ==, 1234);
}

static void
test_refuses_impossible_moves (void)
{
  static const TnMinesMove moves[] = {
    { .time_ms = 9, .cell = 2, .action = TN_MINES_FLAG },
    { .time_ms = 10, .cell = -1, .action = TN_MINES_FLAG },
    { .time_ms = 10, .cell = 3, .action = TN_MINES_FLAG },
    { .time_ms = 10, .cell = 2, .action = TN_N_MINES_ACTIONS },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++) {
    TnMinesRecord *record = tn_test_mines_record (".*.");

    tn_test_add_move (record, 10, TN_MINES_REVEAL, 0);
    g_array_append_vals (record->moves, &moves[i], 1);
    assert_refused (record, "Move 2 ");
  }
}

static void
test_refuses_a_move_after_the_end (void)
{
  TnMinesRecord *record = tn_test_mines_record (".*.");

  tn_test_add_move (record, 0, TN_MINES_REVEAL, 1);
  tn_test_add_move (record, 0, TN_MINES_REVEAL, 0);
  assert_refused (record, "Move 2 ");
}

static void
test_refuses_a_reveal_with_no_layout (void)
{
  TnMinesRecord *record = tn_mines_record_new (&(TnMinesSetup) { 4, 4, 1 }, 1);

  tn_test_add_move (record, 0, TN_MINES_REVEAL, 0);
  assert_refused (record, "Move 1 ");
}

static void
test_refuses_mines_that_do_not_add_up (void)
{
  TnMinesRecord *record = tn_test_mines_record (".*.");

  record->setup.n_mines = 2;
  assert_refused (record, "holds 1");
}

static void
test_refuses_impossible_boards (void)
{
  assert_refused (tn_mines_record_new (&(TnMinesSetup) { 0, 4, 0 }, 1), "sides");
  assert_refused (tn_mines_record_new (&(TnMinesSetup) { 4, 256, 1 }, 1), "sides");
  assert_refused (tn_mines_record_new (&(TnMinesSetup) { G_MAXINT, G_MAXINT, 1 }, 1), "sides");
  assert_refused (tn_mines_record_new (&(TnMinesSetup) { 4, 4, 16 }, 1), "from 0 to 15");
  assert_refused (tn_mines_record_new (&(TnMinesSetup) { 4, 4, -1 }, 1), "from 0 to 15");
  assert_refused (tn_mines_record_new (&(TnMinesSetup) { 4, 4, 1, TN_N_BOARD_KINDS }, 1), "kind");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/mines/record/replay-gives-the-live-position", test_replay_gives_the_live_position);
  g_test_add_func ("/mines/record/resumes-paused-at-its-last-move", test_resumes_paused_at_its_last_move);
  g_test_add_func ("/mines/record/refuses-impossible-moves", test_refuses_impossible_moves);
  g_test_add_func ("/mines/record/refuses-a-move-after-the-end", test_refuses_a_move_after_the_end);
  g_test_add_func ("/mines/record/refuses-a-reveal-with-no-layout", test_refuses_a_reveal_with_no_layout);
  g_test_add_func ("/mines/record/refuses-mines-that-do-not-add-up", test_refuses_mines_that_do_not_add_up);
  g_test_add_func ("/mines/record/refuses-impossible-boards", test_refuses_impossible_boards);

  return g_test_run ();
}
