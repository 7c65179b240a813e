/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "mines/tn-mines-timeline.h"
#include "support/tn-test-mines.h"
#include "support/tn-test-records.h"

static void
assert_at (TnMinesTimeline *timeline, const TnMinesRecord *record, guint position)
{
  const TnMinefield *field = tn_mines_timeline_get_field (timeline);
  g_autoptr (TnMinesRecord) branch = tn_mines_record_branch (record, position);
  g_autoptr (TnMinefield) replayed = tn_mines_record_replay (branch, NULL);
  int n_cells = tn_mines_setup_count_cells (&record->setup);

  g_assert_cmpint (field->state, ==, replayed->state);
  g_assert_cmpint (field->n_open, ==, replayed->n_open);
  g_assert_cmpint (field->n_flags, ==, replayed->n_flags);
  g_assert_cmpmem (field->faces, n_cells, replayed->faces, n_cells);
}

static void
assert_seeks (const TnMinesRecord *record, int n_seeks)
{
  g_autoptr (TnMinesTimeline) timeline = tn_mines_timeline_new (record);
  TnRandom random = tn_random_from_seed (1);

  assert_at (timeline, record, 0);
  for (int i = 0; i < n_seeks; i++) {
    guint anywhere = tn_random_below (&random, record->moves->len);
    guint position = i % 4 == 0 ? record->moves->len - 1 : anywhere;

    tn_mines_timeline_seek (timeline, position);
    assert_at (timeline, record, position);
    tn_mines_timeline_step (timeline);
    assert_at (timeline, record, position + 1);
  }
}

static void
test_seeks_in_won_and_lost_games (void)
{
  TnMinesSetup setup = tn_mines_setup_for_difficulty (TN_DIFFICULTY_EXPERT, TN_BOARD_CLASSIC);
  g_autoptr (TnMinesRecord) won = tn_test_record_lucky_mines (&setup, 1, G_MAXUINT);
  g_autoptr (TnMinesRecord) lost = tn_test_record_lucky_mines (&setup, 1, 1022);
  int mine = (int) ((guint8 *) memchr (lost->mines, 1, tn_mines_setup_count_cells (&setup)) - lost->mines);

  /* The loss falls on a checkpoint. */
  tn_test_add_move (lost, 2000, TN_MINES_UNMARK, mine);
  tn_test_add_move (lost, 2000, TN_MINES_REVEAL, mine);
  assert_seeks (won, 40);
  assert_seeks (lost, 40);
}

static void
test_seeks_on_the_largest_board (void)
{
  TnMinesSetup setup = { TN_MINES_MAX_SIDE, TN_MINES_MAX_SIDE, 13000 };
  g_autoptr (TnMinesRecord) record = tn_test_record_lucky_mines (&setup, 1, 100000);

  assert_seeks (record, 6);
}

static void
test_winds_back_move_by_move (void)
{
  TnMinesSetup setup = tn_mines_setup_for_difficulty (TN_DIFFICULTY_EXPERT, TN_BOARD_CLASSIC);
  g_autoptr (TnMinesRecord) record = tn_test_record_lucky_mines (&setup, 2, 600);
  g_autoptr (TnMinesTimeline) timeline = tn_mines_timeline_new (record);

  for (guint position = record->moves->len + 1; position-- > 0;) {
    tn_mines_timeline_seek (timeline, position);
    assert_at (timeline, record, position);
  }
}

static void
test_steps_with_no_mines_laid (void)
{
  TnMinesSetup setup = { 3, 1, 1 };
  g_autoptr (TnMinesRecord) record = tn_mines_record_new (&setup, 1);
  g_autoptr (TnMinesTimeline) timeline = NULL;
  TnMinesStep step;

  tn_test_add_move (record, 0, TN_MINES_FLAG, 2);
  tn_test_add_move (record, 0, TN_MINES_REVEAL, 2);
  timeline = tn_mines_timeline_new (record);

  step = tn_mines_timeline_step (timeline);
  g_assert_cmpint (step.move.action, ==, TN_MINES_FLAG);
  g_assert_cmpuint (step.n_changes, ==, 1);
  g_assert_cmpint (step.changes[0].cell, ==, 2);
  g_assert_cmpuint (tn_mines_timeline_step (timeline).n_changes, ==, 0);
  tn_test_assert_faces (tn_mines_timeline_get_field (timeline), "##F");
  assert_seeks (record, 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mines/timeline/seeks-in-won-and-lost-games", test_seeks_in_won_and_lost_games);
  g_test_add_func ("/mines/timeline/seeks-on-the-largest-board", test_seeks_on_the_largest_board);
  g_test_add_func ("/mines/timeline/winds-back-move-by-move", test_winds_back_move_by_move);
  g_test_add_func ("/mines/timeline/steps-with-no-mines-laid", test_steps_with_no_mines_laid);
  return g_test_run ();
}
