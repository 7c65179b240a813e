/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>

#include "ui/2048/tn-2048-motion.h"

/* The top row 0 0 2 2 slides left, and a 2 appears in the last cell. */
static Tn2048Grid
play_merge (Tn2048Step *step)
{
  Tn2048Position position = { .grid = { .size = 4, .cells = { 0, 0, 1, 1 } } };

  *step = (Tn2048Step) { .move = { .direction = TN_DIRECTION_LEFT, .spawn = { 15, 1 } } };
  g_assert_true (tn_2048_position_play (&position, &step->move, &step->slide));
  return position.grid;
}

static void
test_slide_is_continuous (void)
{
  TnTilePose poses[TN_MAX_POSES];
  Tn2048Step step;
  Tn2048Grid grid = play_merge (&step);
  double travelled = 0;

  for (int time_ms = 0; time_ms < 100; time_ms++) {
    g_assert_cmpint (tn_2048_motion_get_poses (&grid, &step, time_ms, poses), ==, 2);
    g_assert_cmpint (poses[1].exponent, ==, 1);
    g_assert_cmpint (poses[1].from, ==, 3);
    g_assert_cmpint (poses[1].to, ==, 0);
    g_assert_cmpfloat_with_epsilon (poses[1].travelled, travelled, 0.03);
    travelled = poses[1].travelled;
  }

  g_assert_cmpfloat_with_epsilon (travelled, 1, 0.01);
}

static void
test_merge_swells_and_spawn_grows (void)
{
  TnTilePose poses[TN_MAX_POSES];
  Tn2048Step step;
  Tn2048Grid grid = play_merge (&step);

  g_assert_cmpint (tn_2048_motion_get_poses (&grid, &step, 140, poses), ==, 2);
  g_assert_cmpint (poses[0].exponent, ==, 2);
  g_assert_cmpfloat (poses[0].scale, >, 1.05);
  g_assert_cmpint (poses[1].to, ==, 15);
  g_assert_cmpfloat (poses[1].scale, <, 0.95);

  tn_2048_motion_get_poses (&grid, &step, tn_2048_motion_get_duration (&step), poses);
  g_assert_cmpfloat (poses[0].scale, ==, 1);
  g_assert_cmpfloat (poses[1].scale, ==, 1);
}

static void
test_undo_slides_back (void)
{
  TnTilePose poses[TN_MAX_POSES];
  Tn2048Step step;
  Tn2048Grid grid = play_merge (&step);

  step.kind = TN_2048_STEP_UNDO;
  g_assert_cmpint (tn_2048_motion_get_poses (&grid, &step, 0, poses), ==, 3);
  g_assert_cmpfloat (poses[2].travelled, ==, 1);

  tn_2048_motion_get_poses (&grid, &step, 99, poses);
  g_assert_cmpfloat (poses[0].scale, <, 0.01);
  g_assert_cmpfloat (poses[2].travelled, <, 0.01);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ui/T14-tiles-never-teleport", test_slide_is_continuous);
  g_test_add_func ("/ui/T14-merge-swells-and-spawn-grows", test_merge_swells_and_spawn_grows);
  g_test_add_func ("/ui/undo-slides-back", test_undo_slides_back);
  return g_test_run ();
}
