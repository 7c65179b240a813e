/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/tn-test-2048.h"
#include "support/tn-test.h"

#define ABOUT_TO_WIN "1024,1024,0,0, 0,0,0,0, 0,0,0,0, 0,0,0,0"

static Tn2048Position
get_position (Tn2048Game *game)
{
  return (Tn2048Position) { *tn_2048_game_get_grid (game), tn_2048_game_get_score (game) };
}

static void
assert_position (Tn2048Game *game, const Tn2048Position *position)
{
  g_assert_true (tn_2048_grid_equal (tn_2048_game_get_grid (game), &position->grid));
  g_assert_cmpint (tn_2048_game_get_score (game), ==, position->score);
}

static void
copy_step_cb (Tn2048Step *copy, const Tn2048Step *step)
{
  *copy = *step;
}

static void
test_each_move_adds_one_tile (void)
{
  TnRandom random = tn_random_from_seed (1);

  for (int size = TN_2048_MIN_SIZE; size <= TN_2048_MAX_SIZE; size++) {
    g_autoptr (Tn2048Game) game = tn_2048_game_new (size, size);
    const Tn2048Grid *grid = tn_2048_game_get_grid (game);
    Tn2048Grid expected = *grid;
    gint64 sum = tn_test_sum_tiles (grid);
    Tn2048Step step = { 0 };
    Tn2048Slide slide;

    g_assert_cmpint (grid->size, ==, size);
    g_signal_connect_swapped (game, "moved", G_CALLBACK (copy_step_cb), &step);

    for (int i = 0; i < 500 && tn_test_move_at_random (game, &random); i++) {
      tn_2048_grid_slide (&expected, step.move.direction, &slide);
      g_assert_cmpint (expected.cells[step.move.spawn.cell], ==, 0);
      expected.cells[step.move.spawn.cell] = step.move.spawn.exponent;
      g_assert_true (tn_2048_grid_equal (grid, &expected));

      sum += tn_2048_tile_value (step.move.spawn.exponent);
      g_assert_cmpint (tn_test_sum_tiles (grid), ==, sum);
    }

    g_assert_true (tn_2048_game_can_undo (game));
  }
}

static void
test_refuses_a_move_that_changes_nothing (void)
{
  g_autoptr (Tn2048Game) game = tn_test_2048_game ("2,4,0, 0,0,0, 0,0,0");
  int n_moved = 0;
  int n_refused = 0;

  tn_test_count_signal (game, "moved", &n_moved);
  tn_test_count_signal (game, "refused", &n_refused);

  g_assert_false (tn_2048_game_move (game, TN_DIRECTION_LEFT));
  tn_test_assert_grid (tn_2048_game_get_grid (game), "2,4,0, 0,0,0, 0,0,0");
  g_assert_false (tn_2048_game_can_undo (game));
  g_assert_cmpint (n_moved, ==, 0);
  g_assert_cmpint (n_refused, ==, 1);
}

static void
test_merges_add_to_the_score (void)
{
  g_autoptr (Tn2048Game) game = tn_test_2048_game ("8,8,0, 8,8,0, 0,0,0");
  int n_notified = 0;

  tn_test_count_signal (game, "notify::score", &n_notified);
  tn_2048_game_move (game, TN_DIRECTION_LEFT);
  g_assert_cmpint (tn_2048_game_get_score (game), ==, 16 + 16);
  tn_2048_game_move (game, TN_DIRECTION_UP);
  g_assert_cmpint (tn_2048_game_get_score (game), ==, 16 + 16 + 32);
  g_assert_cmpint (n_notified, ==, 2);
}

static void
test_scores_are_64_bit (void)
{
  g_autoptr (Tn2048Game) game = tn_test_2048_game ("4294967296,4294967296,0, 0,0,0, 0,0,0");
  gint64 score = 0;

  tn_2048_game_move (game, TN_DIRECTION_LEFT);
  g_object_get (game, "score", &score, NULL);
  g_assert_cmpint (score, ==, 8589934592);
}

static void
test_2048_wins_and_play_goes_on (void)
{
  g_autoptr (Tn2048Game) game = tn_test_2048_game ("512,512,1024,0, 0,0,0,0, 0,0,0,0, 0,0,0,0");

  tn_2048_game_move (game, TN_DIRECTION_LEFT);
  g_assert_cmpint (tn_2048_game_get_state (game), ==, TN_2048_PLAYING);
  tn_2048_game_move (game, TN_DIRECTION_LEFT);
  g_assert_cmpint (tn_2048_game_get_state (game), ==, TN_2048_WON);

  tn_2048_game_keep_going (game);
  g_assert_cmpint (tn_2048_game_get_state (game), ==, TN_2048_PLAYING);
  g_assert_true (tn_2048_game_move (game, TN_DIRECTION_DOWN));
  g_assert_cmpint (tn_2048_game_get_state (game), ==, TN_2048_PLAYING);
}

static void
test_3x3_is_won_at_512 (void)
{
  g_autoptr (Tn2048Game) game = tn_test_2048_game ("128,128,256, 0,0,0, 0,0,0");

  tn_2048_game_move (game, TN_DIRECTION_LEFT);
  g_assert_cmpint (tn_2048_game_get_state (game), ==, TN_2048_PLAYING);
  tn_2048_game_move (game, TN_DIRECTION_LEFT);
  g_assert_cmpint (tn_2048_game_get_state (game), ==, TN_2048_WON);
}

static void
test_win_shows_once_and_outlasts_undo (void)
{
  g_autoptr (Tn2048Game) game = tn_test_2048_game (ABOUT_TO_WIN);
  int n_notified = 0;

  tn_test_count_signal (game, "notify::state", &n_notified);
  tn_2048_game_move (game, TN_DIRECTION_LEFT);
  tn_2048_game_undo (game);
  g_assert_true (tn_2048_game_get_record (game)->won);

  g_assert_true (tn_2048_game_move (game, TN_DIRECTION_RIGHT));
  g_assert_cmpint (tn_2048_game_get_state (game), ==, TN_2048_PLAYING);
  g_assert_cmpint (n_notified, ==, 2);
}

static void
test_win_shows_before_game_over (void)
{
  g_autoptr (Tn2048Game) game = tn_test_2048_game ("256,256,8, 16,32,64, 8,16,32");

  tn_2048_game_move (game, TN_DIRECTION_LEFT);
  g_assert_cmpint (tn_2048_game_get_state (game), ==, TN_2048_WON);
  tn_2048_game_keep_going (game);
  g_assert_cmpint (tn_2048_game_get_state (game), ==, TN_2048_OVER);
}

static void
test_game_over_can_be_undone_and_redone (void)
{
  g_autoptr (Tn2048Game) game = tn_test_2048_game ("0,64,8, 16,32,64, 8,16,32");

  tn_2048_game_move (game, TN_DIRECTION_LEFT);
  g_assert_cmpint (tn_2048_game_get_state (game), ==, TN_2048_OVER);
  g_assert_true (tn_2048_game_undo (game));
  g_assert_cmpint (tn_2048_game_get_state (game), ==, TN_2048_PLAYING);
  g_assert_true (tn_2048_game_redo (game));
  g_assert_cmpint (tn_2048_game_get_state (game), ==, TN_2048_OVER);
}

static void
test_undo_takes_back_a_move (void)
{
  g_autoptr (Tn2048Game) game = tn_test_2048_game (ABOUT_TO_WIN);
  Tn2048Position start = get_position (game);
  Tn2048Step step = { 0 };

  g_signal_connect_swapped (game, "moved", G_CALLBACK (copy_step_cb), &step);
  g_assert_false (tn_2048_game_undo (game));
  tn_2048_game_move (game, TN_DIRECTION_RIGHT);

  g_assert_true (tn_2048_game_undo (game));
  assert_position (game, &start);
  g_assert_cmpint (step.kind, ==, TN_2048_STEP_UNDO);
  g_assert_cmpint (step.move.direction, ==, TN_DIRECTION_RIGHT);
  g_assert_cmpint (step.slide.gained, ==, 2048);
}

static void
test_new_move_discards_the_redo_line (void)
{
  g_autoptr (Tn2048Game) game = tn_test_2048_game (ABOUT_TO_WIN);

  tn_2048_game_move (game, TN_DIRECTION_LEFT);
  tn_2048_game_move (game, TN_DIRECTION_DOWN);
  tn_2048_game_undo (game);
  tn_2048_game_undo (game);

  g_assert_false (tn_2048_game_move (game, TN_DIRECTION_UP));
  g_assert_true (tn_2048_game_can_redo (game));
  g_assert_true (tn_2048_game_move (game, TN_DIRECTION_RIGHT));
  g_assert_false (tn_2048_game_redo (game));
}

static void
test_detours_do_not_change_spawns (void)
{
  g_autoptr (Tn2048Game) direct = tn_2048_game_new (6, 1);
  g_autoptr (Tn2048Game) wandering = tn_2048_game_new (6, 1);
  TnRandom random = tn_random_from_seed (1);

  for (int i = 0; i < 200; i++) {
    Tn2048Position expected;

    g_assert_true (tn_test_move_at_random (wandering, &random));
    tn_2048_game_undo (wandering);

    tn_2048_game_move (wandering, i % TN_N_DIRECTIONS);
    tn_2048_game_move (direct, i % TN_N_DIRECTIONS);
    expected = get_position (direct);
    assert_position (wandering, &expected);
  }
}

/* `line` holds every position of the line being played, which is what the game avoids keeping. */
static void
extend_line (Tn2048Game *game, GArray *line, int n_moves, TnRandom *random)
{
  g_array_set_size (line, tn_2048_game_get_record (game)->n_played + 1);
  for (int i = 0; i < n_moves; i++) {
    Tn2048Position position;

    g_assert_true (tn_test_move_at_random (game, random));
    position = get_position (game);
    g_array_append_val (line, position);
  }
}

static void
walk_line (Tn2048Game *game, const GArray *line, guint from, guint to)
{
  while (from != to) {
    g_assert_true (to < from ? tn_2048_game_undo (game) : tn_2048_game_redo (game));
    from = to < from ? from - 1 : from + 1;
    assert_position (game, &g_array_index (line, Tn2048Position, from));
  }
}

/* The lines are long enough to cross several checkpoints, and each round discards part of one. */
static void
test_undo_then_redo_is_the_identity (void)
{
  g_autoptr (Tn2048Game) game = tn_2048_game_new (8, 1);
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (Tn2048Position));
  Tn2048Position start = get_position (game);
  TnRandom random = tn_random_from_seed (1);

  g_array_append_val (line, start);
  for (int round = 0; round < 12; round++) {
    guint end;

    extend_line (game, line, 1 + tn_random_below (&random, 300), &random);
    end = line->len - 1;

    walk_line (game, line, end, 0);
    g_assert_false (tn_2048_game_undo (game));
    walk_line (game, line, 0, end);
    g_assert_false (tn_2048_game_redo (game));
    walk_line (game, line, end, tn_random_below (&random, (int) end));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/2048/T2-each-move-adds-one-tile", test_each_move_adds_one_tile);
  g_test_add_func ("/2048/T7-refuses-a-move-that-changes-nothing", test_refuses_a_move_that_changes_nothing);
  g_test_add_func ("/2048/T8-merges-add-to-the-score", test_merges_add_to_the_score);
  g_test_add_func ("/2048/scores-are-64-bit", test_scores_are_64_bit);
  g_test_add_func ("/2048/T10-2048-wins-and-play-goes-on", test_2048_wins_and_play_goes_on);
  g_test_add_func ("/2048/3x3-is-won-at-512", test_3x3_is_won_at_512);
  g_test_add_func ("/2048/win-shows-once-and-outlasts-undo", test_win_shows_once_and_outlasts_undo);
  g_test_add_func ("/2048/win-shows-before-game-over", test_win_shows_before_game_over);
  g_test_add_func ("/2048/T11-game-over-can-be-undone-and-redone", test_game_over_can_be_undone_and_redone);
  g_test_add_func ("/2048/T12-undo-takes-back-a-move", test_undo_takes_back_a_move);
  g_test_add_func ("/2048/new-move-discards-the-redo-line", test_new_move_discards_the_redo_line);
  g_test_add_func ("/2048/detours-do-not-change-spawns", test_detours_do_not_change_spawns);
  g_test_add_func ("/2048/undo-then-redo-is-the-identity", test_undo_then_redo_is_the_identity);

  return g_test_run ();
}
