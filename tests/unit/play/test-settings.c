/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play/tn-settings.h"
#include "support/tn-test.h"

static void
assert_board (GSettings *settings, const char *expected)
{
  TnMinesSetup setup = tn_settings_get_mines_setup (settings);
  g_autofree char *board = g_strdup_printf ("%dx%d/%d %s", setup.width, setup.height, setup.n_mines,
                                            tn_board_kind_to_string (setup.kind));

  g_assert_cmpstr (board, ==, expected);
}

static void
assert_custom (int width, int height, int n_mines, const char *expected)
{
  g_autoptr (GSettings) settings = tn_test_settings_new ();

  g_settings_set_string (settings, "mines-difficulty", "custom");
  g_settings_set_int (settings, "mines-custom-width", width);
  g_settings_set_int (settings, "mines-custom-height", height);
  g_settings_set_int (settings, "mines-custom-mines", n_mines);
  assert_board (settings, expected);
}

static void
test_difficulties (void)
{
  g_autoptr (GSettings) settings = tn_test_settings_new ();

  assert_board (settings, "9x9/10 opening");
  g_settings_set_string (settings, "mines-difficulty", "intermediate");
  assert_board (settings, "16x16/40 opening");
  g_settings_set_string (settings, "mines-difficulty", "expert");
  g_settings_set_string (settings, "mines-board-kind", "classic");
  assert_board (settings, "30x16/99 classic");
  assert_custom (5, 7, 11, "5x7/11 opening");
}

static void
test_custom_board_is_clamped (void)
{
  assert_custom (3, 256, 0, "4x255/1 opening");
  assert_custom (4, 4, 16, "4x4/15 opening");
  assert_custom (G_MININT, G_MININT, G_MININT, "4x4/1 opening");
  assert_custom (G_MAXINT, G_MAXINT, G_MAXINT, "255x255/65024 opening");
}

static void
test_2048_size_is_clamped (void)
{
  static const int cases[][2] = { { G_MININT, 3 }, { 2, 3 }, { 3, 3 }, { 8, 8 }, { 9, 8 }, { G_MAXINT, 8 } };
  g_autoptr (GSettings) settings = tn_test_settings_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_settings_set_int (settings, "tiles-size", cases[i][0]);
    g_assert_cmpint (tn_settings_get_2048_size (settings), ==, cases[i][1]);
  }
}

static void
test_standard_board_is_chosen_by_name_unless_custom (void)
{
  const TnMinesSetup expert = { 30, 16, 99, TN_BOARD_CLASSIC };
  g_autoptr (GSettings) settings = tn_test_settings_new ();

  tn_settings_set_mines_setup (settings, &expert, FALSE);
  g_assert_cmpint (g_settings_get_enum (settings, "mines-difficulty"), ==, TN_DIFFICULTY_EXPERT);
  assert_board (settings, "30x16/99 classic");

  tn_settings_set_mines_setup (settings, &expert, TRUE);
  g_assert_cmpint (g_settings_get_enum (settings, "mines-difficulty"), ==, TN_DIFFICULTY_CUSTOM);
  assert_board (settings, "30x16/99 classic");
}

static void
test_best_times_are_kept_per_board (void)
{
  static const TnMinesSetup boards[] = {
    { 9, 8, 10, TN_BOARD_OPENING },
    { 8, 9, 10, TN_BOARD_OPENING },
    { 9, 8, 11, TN_BOARD_OPENING },
    { 9, 8, 10, TN_BOARD_CLASSIC },
  };
  g_autoptr (GSettings) settings = tn_test_settings_new ();

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++) {
    g_assert_cmpint (tn_settings_get_best_time (settings, &boards[i]), ==, TN_NO_BEST);
    tn_settings_set_best_time (settings, &boards[i], 1000);
    tn_settings_set_best_time (settings, &boards[i], i);
  }

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    g_assert_cmpint (tn_settings_get_best_time (settings, &boards[i]), ==, i);
}

static void
test_negative_bests_count_as_none (void)
{
  g_autoptr (GSettings) settings = tn_test_settings_new ();
  TnMinesSetup setup = tn_settings_get_mines_setup (settings);

  tn_settings_set_best_time (settings, &setup, -5);
  tn_settings_set_best_score (settings, 4, -5);
  g_assert_cmpint (tn_settings_get_best_time (settings, &setup), ==, TN_NO_BEST);
  g_assert_cmpint (tn_settings_get_best_score (settings, 4), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/settings/M1-difficulties", test_difficulties);
  g_test_add_func ("/settings/custom-board-is-clamped", test_custom_board_is_clamped);
  g_test_add_func ("/settings/2048-size-is-clamped", test_2048_size_is_clamped);
  g_test_add_func ("/settings/standard-board-is-chosen-by-name-unless-custom",
                   test_standard_board_is_chosen_by_name_unless_custom);
  g_test_add_func ("/settings/best-times-are-kept-per-board", test_best_times_are_kept_per_board);
  g_test_add_func ("/settings/negative-bests-count-as-none", test_negative_bests_count_as_none);

  return g_test_run ();
}
