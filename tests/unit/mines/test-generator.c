/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/tn-mines-generator.h"
#include "support/tn-test.h"

/* Generates a board of at most 16 cells, as a bit for each. */
static guint
generate_bits (const TnMinesSetup *setup, int start, guint64 seed)
{
  TnRandom random = tn_random_from_seed (seed);
  g_autofree guint8 *mines = tn_mines_generate (setup, start, &random);
  guint bits = 0;
  int n_mines = 0;

  for (int cell = 0; cell < tn_mines_setup_count_cells (setup); cell++) {
    bits |= (guint) mines[cell] << cell;
    n_mines += mines[cell];
  }

  g_assert_cmpint (n_mines, ==, setup->n_mines);
  return bits;
}

/* Every one of `n_layouts` must come up, equally often, and none with a mine among `safe_bits`. */
static void
assert_uniform_layouts (TnMinesSetup setup, int start, guint safe_bits, int n_layouts)
{
  g_autofree int *counts = g_new0 (int, G_MAXUINT16 + 1);
  int n_seen = 0;

  for (int seed = 0; seed < 200 * n_layouts; seed++) {
    guint bits = generate_bits (&setup, start, seed);

    g_assert_cmphex (bits & safe_bits, ==, 0);
    counts[bits]++;
  }

  for (int bits = 0; bits <= G_MAXUINT16; bits++)
    if (counts[bits] > 0)
      counts[n_seen++] = counts[bits];

  g_assert_cmpint (n_seen, ==, n_layouts);
  tn_test_assert_uniform (counts, n_seen);
}

static void
test_classic_layouts_are_uniform (void)
{
  /* 3 mines among 8 cells. */
  assert_uniform_layouts ((TnMinesSetup) { 3, 3, 3, TN_BOARD_CLASSIC }, 4, 0x10, 56);
}

static void
test_opening_layouts_are_uniform (void)
{
  /* 3 mines among the 7 cells outside an inner opening, and 2 among the 12 outside a corner's. */
  assert_uniform_layouts ((TnMinesSetup) { 4, 4, 3, TN_BOARD_OPENING }, 5, 0x0777, 35);
  assert_uniform_layouts ((TnMinesSetup) { 4, 4, 2, TN_BOARD_OPENING }, 15, 0xcc00, 66);
}

static void
test_opening_is_kept_when_it_just_fits (void)
{
  g_assert_cmphex (generate_bits (&(TnMinesSetup) { 4, 4, 7, TN_BOARD_OPENING }, 5, 1), ==, 0xffff & ~0x0777);
  g_assert_cmphex (generate_bits (&(TnMinesSetup) { 4, 4, 12, TN_BOARD_OPENING }, 0, 1), ==,
                   0xffff & ~0x0033);
}

static void
test_opening_with_no_room_keeps_the_first_cell_safe (void)
{
  /* 13 mines among 15 cells. */
  assert_uniform_layouts ((TnMinesSetup) { 4, 4, 13, TN_BOARD_OPENING }, 0, 0x1, 105);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/mines/classic-layouts-are-uniform", test_classic_layouts_are_uniform);
  g_test_add_func ("/mines/opening-layouts-are-uniform", test_opening_layouts_are_uniform);
  g_test_add_func ("/mines/opening-is-kept-when-it-just-fits", test_opening_is_kept_when_it_just_fits);
  g_test_add_func ("/mines/opening-with-no-room-keeps-the-first-cell-safe",
                   test_opening_with_no_room_keeps_the_first_cell_safe);

  return g_test_run ();
}
