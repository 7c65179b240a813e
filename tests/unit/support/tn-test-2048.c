/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/tn-test-2048.h"

#include "2048/tn-2048-text.h"

Tn2048Grid
tn_test_grid (const char *board)
{
  g_autoptr (GError) error = NULL;
  Tn2048Grid grid;

  tn_2048_grid_parse (&grid, board, &error);
  g_assert_no_error (error);
  return grid;
}

Tn2048Game *
tn_test_2048_game (const char *board)
{
  Tn2048Position start = { tn_test_grid (board) };
  Tn2048Game *game = tn_2048_game_new_from_record (tn_2048_record_new (&start, 1), NULL);

  g_assert_nonnull (game);
  return game;
}

void
tn_test_assert_grid (const Tn2048Grid *grid, const char *board)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) expected = g_string_new (board);

  g_string_replace (expected, " ", "", 0);
  tn_2048_grid_print (grid, text);
  g_assert_cmpstr (text->str, ==, expected->str);
}

int
tn_test_count_tiles (const Tn2048Grid *grid)
{
  int count = 0;

  for (int cell = 0; cell < tn_2048_grid_count_cells (grid); cell++)
    count += grid->cells[cell] != 0;

  return count;
}

gint64
tn_test_sum_tiles (const Tn2048Grid *grid)
{
  gint64 sum = 0;

  for (int cell = 0; cell < tn_2048_grid_count_cells (grid); cell++)
    sum += tn_2048_tile_value (grid->cells[cell]);

  return sum;
}

gboolean
tn_test_move_at_random (Tn2048Game *game, TnRandom *random)
{
  int first = tn_random_below (random, TN_N_DIRECTIONS);

  for (int i = 0; i < TN_N_DIRECTIONS; i++)
    if (tn_2048_game_move (game, (first + i) % TN_N_DIRECTIONS))
      return TRUE;

  return FALSE;
}
