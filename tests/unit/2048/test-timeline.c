/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "2048/tn-2048-timeline.h"
#include "support/tn-test-2048.h"
#include "support/tn-test-records.h"

static void
assert_at (Tn2048Timeline *timeline, const Tn2048Record *record, guint n_moves)
{
  const Tn2048Position *position = tn_2048_timeline_get_position (timeline);
  g_autoptr (Tn2048Game) game = tn_2048_game_new_from_record (tn_2048_record_branch (record, n_moves), NULL);

  g_assert_true (tn_2048_grid_equal (&position->grid, tn_2048_game_get_grid (game)));
  g_assert_cmpint (position->score, ==, tn_2048_game_get_score (game));
}

static void
test_seeks_anywhere (void)
{
  TnRandom random = tn_random_from_seed (1);
  g_autoptr (Tn2048Record) record =
      tn_test_record_2048 (tn_2048_grid_new_game (6, 1), 1, 640, tn_test_choose_at_random, &random);
  g_autoptr (Tn2048Timeline) timeline = tn_2048_timeline_new (record);

  g_assert_cmpuint (record->n_played, ==, 640);
  assert_at (timeline, record, 0);
  for (guint position = 640; position > 500; position--) {
    tn_2048_timeline_seek (timeline, position);
    assert_at (timeline, record, position);
  }

  for (int i = 0; i < 50; i++) {
    guint position = tn_random_below (&random, record->n_played);

    tn_2048_timeline_seek (timeline, position);
    assert_at (timeline, record, position);
    g_assert_cmpint (tn_2048_timeline_step (timeline).move.time_ms, ==, (gint64) 1000 * (position + 1));
    assert_at (timeline, record, position + 1);
  }
}

static void
test_ends_before_undone_moves (void)
{
  g_autoptr (Tn2048Record) record =
      tn_test_record_2048 (tn_2048_grid_new_game (4, 1), 1, 20, tn_test_choose_greedily, NULL);

  for (record->n_played = 0; record->n_played < 3; record->n_played++) {
    g_autoptr (Tn2048Timeline) timeline = tn_2048_timeline_new (record);

    tn_2048_timeline_seek (timeline, 20);
    assert_at (timeline, record, record->n_played);
  }
}

static void
test_branches (void)
{
  Tn2048Grid start = tn_test_grid ("1024,512,512,0, 0,0,0,0, 0,0,0,0, 0,0,0,0");
  g_autoptr (Tn2048Record) record = tn_test_record_2048 (start, 7, 6, tn_test_choose_greedily, NULL);

  record->n_played = 4;
  record->time_ms = record->best_score = record->best_without_undo = 9000;
  record->won = record->undone = record->standing.from_file = TRUE;

  for (guint n = 0; n <= 6; n++) {
    g_autoptr (Tn2048Record) branch = tn_2048_record_branch (record, n);

    g_assert_cmpuint (branch->n_played, ==, MIN (n, 4));
    g_assert_cmpuint (branch->moves->len, ==, branch->n_played);
    g_assert_cmpint (branch->time_ms, ==, (gint64) 1000 * branch->n_played);
    g_assert_cmpint (branch->won, ==, n >= 2);
    g_assert_cmpuint (branch->n_given, ==, branch->n_played);
    g_assert_cmpuint (branch->seed, !=, 7);
    g_assert_true (!tn_standing_is_own (&branch->standing) && branch->standing.from_file && !branch->undone);
    g_assert_true (branch->best_score == 0 && branch->best_without_undo == 0);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/2048/timeline/seeks-anywhere", test_seeks_anywhere);
  g_test_add_func ("/2048/timeline/ends-before-undone-moves", test_ends_before_undone_moves);
  g_test_add_func ("/2048/timeline/branches", test_branches);
  return g_test_run ();
}
