/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "2048/tn-2048-text.h"
#include "support/tn-test-2048.h"
#include "support/tn-test.h"

static void
test_round_trip (void)
{
  for (int size = TN_2048_MIN_SIZE; size <= TN_2048_MAX_SIZE; size++) {
    g_autoptr (GString) text = g_string_new (NULL);
    Tn2048Grid grid = { .size = size };
    Tn2048Grid parsed;

    for (int cell = 0; cell < size * size; cell++)
      grid.cells[cell] = cell % (TN_2048_MAX_EXPONENT + 1);

    tn_2048_grid_print (&grid, text);
    g_assert_true (g_str_has_prefix (text->str, "0,2,4,8,16,"));
    parsed = tn_test_grid (text->str);
    g_assert_true (tn_2048_grid_equal (&parsed, &grid));
  }
}

static void
test_refuses_bad_tiles (void)
{
  static const char *const tiles[] = {
    "", "1", "6", "-2", "2.0", "0x2", "2 2", "144115188075855872", "18446744073709551618"
  };

  for (gsize i = 0; i < G_N_ELEMENTS (tiles); i++) {
    g_autofree char *board = g_strdup_printf ("0,0,%s,0,0,0,0,0,0", tiles[i]);
    g_autoptr (GError) error = NULL;
    Tn2048Grid grid;

    g_assert_false (tn_2048_grid_parse (&grid, board, &error));
    tn_test_assert_invalid (error, "Value 3 ");
  }
}

static void
test_refuses_bad_sizes (void)
{
  static const int counts[] = { 1, 4, 8, 10, 15, 65, 81 };

  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++) {
    g_autoptr (GString) board = g_string_new ("2");
    g_autofree char *words = g_strdup_printf ("not %d", counts[i]);
    g_autoptr (GError) error = NULL;
    Tn2048Grid grid;

    for (int n = 1; n < counts[i]; n++)
      g_string_append (board, ",0");

    g_assert_false (tn_2048_grid_parse (&grid, board->str, &error));
    tn_test_assert_invalid (error, words);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/2048/text/round-trip", test_round_trip);
  g_test_add_func ("/2048/text/refuses-bad-tiles", test_refuses_bad_tiles);
  g_test_add_func ("/2048/text/refuses-bad-sizes", test_refuses_bad_sizes);

  return g_test_run ();
}
