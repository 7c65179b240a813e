/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/mines/tn-mines-viewport.h"

static const TnMinesSetup expert = { 30, 16, 99 };

static TnMinesViewport
fit (const TnMinesSetup *setup, int width, int height, double scale)
{
  return tn_mines_viewport_fit (
      setup, width, height, scale,
      tn_mines_viewport_choose_cell_size (setup, width, height, TN_CELLS_FOR_MOUSE));
}

static void
test_fills_on_whole_pixels (void)
{
  static const double scales[] = { 1, 1.25, 1.5, 2 };

  for (gsize i = 0; i < G_N_ELEMENTS (scales); i++) {
    TnMinesViewport viewport = fit (&expert, 1000, 700, scales[i]);

    g_assert_false (viewport.turned);
    g_assert_cmpfloat_with_epsilon (viewport.cell_size * scales[i], viewport.cell_pixels, 1e-9);
    g_assert_cmpfloat (viewport.width, <=, 1000);
    g_assert_cmpfloat (30 * (viewport.cell_pixels + 1) / scales[i], >, 1000);
  }
}

static void
test_turns_in_portrait (void)
{
  TnMinesViewport viewport = fit (&expert, 348, 500, 1);

  g_assert_true (viewport.turned);
  g_assert_cmpint (viewport.columns, ==, 16);
  g_assert_cmpint (viewport.cell_pixels, ==, 16);
  g_assert_cmpint (tn_mines_viewport_get_cell (&viewport, (TnPlace) { 15, 0 }), ==, 0);
  g_assert_cmpint (tn_mines_viewport_get_cell (&viewport, (TnPlace) { 15, 29 }), ==, 29);

  for (int cell = 0; cell < 480; cell++)
    g_assert_cmpint (tn_mines_viewport_get_cell (&viewport, tn_mines_viewport_get_place (&viewport, cell)),
                     ==, cell);
}

static void
test_scrolls_before_cells_get_tiny (void)
{
  g_assert_cmpint (fit (&(TnMinesSetup) { 255, 255, 1 }, 800, 600, 1).cell_pixels, ==, 22);
  g_assert_cmpint (fit (&expert, 0, 0, 1).cell_pixels, ==, 22);
  g_assert_cmpint (fit (&expert, 600, 200, 1).cell_pixels, ==, 20);
}

static void
test_a_finger_can_hit_any_cell (void)
{
  static const TnMinesSetup beginner = { 9, 9, 10 };

  for (int height = 200; height < 900; height += 10)
    g_assert_cmpfloat (tn_mines_viewport_choose_cell_size (&expert, 348, height, TN_CELLS_FOR_FINGER), >=,
                       28);

  g_assert_cmpfloat (tn_mines_viewport_choose_cell_size (&expert, 348, 540, TN_CELLS_FOR_FINGER), ==, 36);
  g_assert_cmpfloat (tn_mines_viewport_choose_cell_size (&beginner, 700, 270, TN_CELLS_FOR_FINGER), ==, 30);
}

static void
test_pick_has_no_gaps (void)
{
  TnMinesViewport viewport = fit (&expert, 600, 400, 1);

  g_assert_cmpint (tn_mines_viewport_pick (&viewport, 19.99, 19.99), ==, 0);
  g_assert_cmpint (tn_mines_viewport_pick (&viewport, 20, 20), ==, 31);
  g_assert_cmpint (tn_mines_viewport_pick (&viewport, -0.5, 5), ==, TN_NO_CELL);
  g_assert_cmpint (tn_mines_viewport_pick (&viewport, 600, 5), ==, TN_NO_CELL);
  g_assert_cmpint (tn_mines_viewport_pick (&viewport, 5, 320), ==, TN_NO_CELL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ui/viewport/fills-on-whole-pixels", test_fills_on_whole_pixels);
  g_test_add_func ("/ui/viewport/turns-in-portrait", test_turns_in_portrait);
  g_test_add_func ("/ui/viewport/scrolls-before-cells-get-tiny", test_scrolls_before_cells_get_tiny);
  g_test_add_func ("/ui/viewport/a-finger-can-hit-any-cell", test_a_finger_can_hit_any_cell);
  g_test_add_func ("/ui/viewport/pick-has-no-gaps", test_pick_has_no_gaps);
  return g_test_run ();
}
