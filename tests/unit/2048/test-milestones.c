/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "2048/tn-2048-milestones.h"
#include "support/tn-test-2048.h"

/* Each move to the left doubles the top tile, and the new tiles stay out of the way. */
static Tn2048Record *
make_record (const char *board)
{
  Tn2048Record *record = tn_2048_record_new (&(Tn2048Position) { tn_test_grid (board) }, 0);

  for (int i = 0; i < 3; i++) {
    Tn2048Move move = { (gint64) 1000 * (i + 1), TN_DIRECTION_LEFT, { 4 * i + 7, 1 } };

    g_array_append_val (record->moves, move);
  }

  return record;
}

static void
test_each_tile_has_its_first_move_and_time (void)
{
  g_autoptr (Tn2048Record) record = make_record ("32,32,64,0,0,0,0,0,0,0,0,0,0,0,0,0");
  Tn2048Milestones found = tn_2048_record_find_milestones (record, 2);

  g_assert_cmpuint (found.tiles[6].n_moves, ==, 0);
  g_assert_cmpuint (found.tiles[7].n_moves, ==, 2);
  g_assert_cmpint (found.tiles[7].time_ms, ==, 2000);
  g_assert_cmpuint (found.tiles[8].n_moves, ==, 0);
  g_assert_cmpuint (tn_2048_record_find_milestones (record, 1).tiles[7].n_moves, ==, 0);
}

static void
test_tiles_of_the_start_are_not_made (void)
{
  g_autoptr (Tn2048Record) record = make_record ("64,64,128,256,0,0,0,0,0,0,0,0,0,0,0,0");
  Tn2048Milestones found = tn_2048_record_find_milestones (record, G_MAXUINT);

  g_assert_cmpuint (found.tiles[7].n_moves + found.tiles[8].n_moves, ==, 0);
  g_assert_cmpuint (found.tiles[9].n_moves, ==, 3);
}

static void
test_time_and_moves_improve_apart (void)
{
  Tn2048Milestone best = { 0 };

  tn_2048_milestone_improve (&best, &(Tn2048Milestone) { 70, 9000 });
  tn_2048_milestone_improve (&best, &(Tn2048Milestone) { 0, 0 });
  tn_2048_milestone_improve (&best, &(Tn2048Milestone) { 80, 8000 });
  g_assert_cmpuint (best.n_moves, ==, 70);
  g_assert_cmpint (best.time_ms, ==, 8000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/2048/milestones/each-tile-has-its-first-move-and-time",
                   test_each_tile_has_its_first_move_and_time);
  g_test_add_func ("/2048/milestones/tiles-of-the-start-are-not-made", test_tiles_of_the_start_are_not_made);
  g_test_add_func ("/2048/milestones/time-and-moves-improve-apart", test_time_and_moves_improve_apart);

  return g_test_run ();
}
