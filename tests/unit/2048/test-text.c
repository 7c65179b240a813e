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

static void
test_rows (void)
{
  Tn2048Grid grid = tn_test_grid ("256,16,2, 4,0,0, 0,0,2");
  g_autofree char *rows = tn_2048_grid_to_rows (&grid);

  g_assert_cmpstr (rows, ==, "256  16   2\n  4   .   .\n  .   .   2\n");

  for (int size = TN_2048_MIN_SIZE; size <= TN_2048_MAX_SIZE; size++) {
    g_autofree char *text = NULL;
    Tn2048Grid parsed;

    grid.size = size;
    for (int cell = 0; cell < size * size; cell++)
      grid.cells[cell] = cell % (TN_2048_MAX_EXPONENT + 1);

    text = tn_2048_grid_to_rows (&grid);
    g_assert_true (tn_2048_text_is_position (text));
    g_assert_true (tn_2048_grid_parse_typed (&parsed, text, NULL));
    g_assert_true (tn_2048_grid_equal (&parsed, &grid));
  }
}

static void
test_typed (void)
{
  static const char *const texts[] = {
    "256,16,2,4,0,0,0,0,2",
    "256, 16, 2,\n4, 0, 0,\n0, 0, 2,\n",
    "\n 256 16 2 \r\n\r\n4 . .\r\n. . 2",
    "256\t16\t2\r4\t0\t0\r0\t0\t2\r",
    "256\n16\n2\n4\n0\n0\n0\n0\n2\n",
    "256 16 2 4 0\n0 0 0 2",
    "\"256\";\"16\";\"2\";;\n4;0;0;;\n0;0;2;;\n;;;;\n",
    "```\n256.0 16.0 2.0\n4.0 0.0 0.0\n0.0 0.0 2.0\n```",
    "[[256, 16, 2], [4, 0, 0], [0, 0, 2]]",
    "| 256 | 16 | 2 |\n| 4 | - | - |\n| _ | · | 2 |",
    "256\u00a016\u00a0２ / 4 0 0 / 0 0 2",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (GError) error = NULL;
    Tn2048Grid grid;

    g_assert_true (tn_2048_text_is_position (texts[i]));
    tn_2048_grid_parse_typed (&grid, texts[i], &error);
    g_assert_no_error (error);
    tn_test_assert_grid (&grid, "256,16,2, 4,0,0, 0,0,2");
  }
}

static void
test_typed_slips (void)
{
  static const struct {
    const char *text;
    const char *words;
  } slips[] = {
    { "2 4 8 . . . . 2", "not 8" },
    { "2 4\n. 2", "not 4" },
    { "2 4 8 . 6 . . 2 .", "Value 5 is “6”" },
    { "2 4 8 . x . . 2 .", "Value 5 is “x”" },
    { "2,048 4 8 . . . . 2", "Value 2 is “048”" },
    { "Board\n2 4 8\n. . .\n. . 2", "Value 1 is “Board”" },
    /* These are 4×4 with seven cells left blank. */
    { "2\t4\t8\t16\n2\t4\t\t\n2\t4\t\t\n2\t\t\t", "each empty cell" },
    { "2,4,8,16,2,4,,,2,4,,,2,,,", "each empty cell" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (slips); i++) {
    g_autoptr (GError) error = NULL;
    Tn2048Grid grid;

    g_assert_true (tn_2048_text_is_position (slips[i].text));
    g_assert_false (tn_2048_grid_parse_typed (&grid, slips[i].text, &error));
    tn_test_assert_invalid (error, slips[i].words);
  }
}

static void
test_other_text (void)
{
  static const char *const texts[] = { "", "2048", "3x2x1\nHMH\nHHH\n",
                                       "I made 2048 on 3 of 4 days, and 512 on the rest", "\xff 2 2 2 2" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_false (tn_2048_text_is_position (texts[i]));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/2048/text/round-trip", test_round_trip);
  g_test_add_func ("/2048/text/refuses-bad-tiles", test_refuses_bad_tiles);
  g_test_add_func ("/2048/text/refuses-bad-sizes", test_refuses_bad_sizes);
  g_test_add_func ("/2048/text/rows", test_rows);
  g_test_add_func ("/2048/text/typed", test_typed);
  g_test_add_func ("/2048/text/typed-slips", test_typed_slips);
  g_test_add_func ("/2048/text/other-text", test_other_text);

  return g_test_run ();
}
