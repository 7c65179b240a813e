/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/tn-test-2048.h"
#include "support/tn-test.h"

static Tn2048Record *
new_record (void)
{
  Tn2048Position start = { tn_test_grid ("0,2,2, 0,0,0, 0,0,0") };

  return tn_2048_record_new (&start, 1);
}

static void
assert_refused (Tn2048Record *record, const char *words)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (Tn2048Game) game = tn_2048_game_new_from_record (record, &error);

  g_assert_null (game);
  tn_test_assert_invalid (error, words);
}

static void
test_resumes_with_its_own_spawns_and_redo_line (void)
{
  static const Tn2048Move moves[] = {
    { .direction = TN_DIRECTION_LEFT, .spawn = { .cell = 1, .exponent = 2 } },
    { .direction = TN_DIRECTION_RIGHT, .spawn = { .cell = 8, .exponent = 1 } },
  };
  Tn2048Record *record = new_record ();
  g_autoptr (Tn2048Game) game = NULL;

  g_array_append_vals (record->moves, moves, G_N_ELEMENTS (moves));
  record->n_played = 1;
  game = tn_2048_game_new_from_record (record, NULL);
  tn_test_assert_grid (tn_2048_game_get_grid (game), "4,4,0, 0,0,0, 0,0,0");

  g_assert_true (tn_2048_game_redo (game));
  tn_test_assert_grid (tn_2048_game_get_grid (game), "0,0,8, 0,0,0, 0,0,2");
  g_assert_cmpint (tn_2048_game_get_score (game), ==, 4 + 8);
}

static void
test_refuses_impossible_moves (void)
{
  static const Tn2048Move moves[] = {
    { .direction = TN_DIRECTION_UP, .spawn = { .cell = 4, .exponent = 1 } },
    { .direction = TN_N_DIRECTIONS, .spawn = { .cell = 4, .exponent = 1 } },
    { .direction = TN_DIRECTION_LEFT, .spawn = { .cell = 0, .exponent = 1 } },
    { .direction = TN_DIRECTION_LEFT, .spawn = { .cell = 9, .exponent = 1 } },
    { .direction = TN_DIRECTION_LEFT, .spawn = { .cell = 4, .exponent = 0 } },
    { .direction = TN_DIRECTION_LEFT, .spawn = { .cell = 4, .exponent = 3 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++) {
    Tn2048Record *record = new_record ();

    g_array_append_vals (record->moves, &moves[i], 1);
    assert_refused (record, "Move 1 is impossible");
  }
}

static void
test_refuses_missing_moves (void)
{
  Tn2048Record *record = new_record ();

  record->n_played = 1;
  assert_refused (record, "Move 1 is missing");
}

static void
test_refuses_impossible_starts (void)
{
  static const struct {
    Tn2048Position start;
    const char *words;
  } cases[] = {
    { { .grid = { 2, { 1 } } }, "from 3 to 8" },
    { { .grid = { 9, { 1 } } }, "from 3 to 8" },
    { { .grid = { 4, { 0 } } }, "no tiles" },
    { { .grid = { 4, { 255 } } }, "beyond" },
    { { .grid = { 4, { 1 } }, .score = -4 }, "beyond" },
    { { .grid = { 4, { 1 } }, .score = G_MAXINT64 }, "beyond" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (tn_2048_record_new (&cases[i].start, 1), cases[i].words);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/2048/record/resumes-with-its-own-spawns-and-redo-line",
                   test_resumes_with_its_own_spawns_and_redo_line);
  g_test_add_func ("/2048/record/refuses-impossible-moves", test_refuses_impossible_moves);
  g_test_add_func ("/2048/record/refuses-missing-moves", test_refuses_missing_moves);
  g_test_add_func ("/2048/record/refuses-impossible-starts", test_refuses_impossible_starts);

  return g_test_run ();
}
