/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/tn-test-2048.h"
#include "ui/2048/tn-2048-arrows.h"

/* The most that a number covers of its tile: digits are three quarters as high as their font size. */
#define NUMBER_WIDTH 0.82f
#define NUMBER_HEIGHT (0.44f * 0.75f)

static void
assert_clear_of_numbers (const Tn2048Metrics *metrics, const graphene_rect_t *arrow)
{
  for (int cell = 0; cell < metrics->size * metrics->size; cell++) {
    graphene_rect_t number = tn_2048_metrics_get_bounds (metrics, cell);

    graphene_rect_inset (&number, metrics->tile * (1 - NUMBER_WIDTH) / 2,
                         metrics->tile * (1 - NUMBER_HEIGHT) / 2);
    g_assert_false (graphene_rect_intersection (arrow, &number, NULL));
  }
}

static void
test_arrows_hide_no_number (void)
{
  for (int size = TN_2048_MIN_SIZE; size <= TN_2048_MAX_SIZE; size++) {
    for (int room = 200; room <= 1100; room += 30) {
      Tn2048Metrics metrics = tn_2048_metrics_fit (size, room, 1);

      for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++) {
        graphene_rect_t arrow = tn_2048_arrows_get_bounds (&metrics, direction);

        assert_clear_of_numbers (&metrics, &arrow);
        g_assert_cmpfloat (MIN (arrow.size.width, arrow.size.height), >=, 13);
      }
    }
  }
}

static void
test_a_risky_best_move_looks_recommended (void)
{
  Tn2048Grid grid = tn_test_grid ("8,16,8,2, 16,8,16,32, 8,16,8,64, 32,64,128,0");
  g_autoptr (Tn2048Advisor) advisor = tn_2048_advisor_new ();
  Tn2048Explanation explanation;
  Tn2048Advice advice;
  Tn2048Arrows arrows;

  tn_2048_advise (advisor, &grid, TN_EFFORT_QUICK, NULL, &advice);
  tn_2048_explain (&grid, TN_2048_NO_HOME, &advice, TN_N_DIRECTIONS, &explanation);
  arrows = tn_2048_arrows_for (&explanation);
  g_assert_cmpfloat (advice.moves[TN_DIRECTION_DOWN].sudden_death, >, 0);
  g_assert_cmpint (arrows.styles[TN_DIRECTION_DOWN], ==, TN_ARROW_BEST);
  g_assert_cmpint (arrows.styles[TN_DIRECTION_RIGHT], ==, TN_ARROW_WARNING);
  g_assert_cmpint (arrows.styles[TN_DIRECTION_UP], ==, TN_ARROW_NONE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/2048/arrows/hide-no-number", test_arrows_hide_no_number);
  g_test_add_func ("/2048/arrows/a-risky-best-move-looks-recommended",
                   test_a_risky_best_move_looks_recommended);
  return g_test_run ();
}
