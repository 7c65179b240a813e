/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>

#include "2048/exact/tn-exact-table.h"
#include "support/tn-test-2048.h"

#define LOCKED_ROWS "32768,16384,8192,4096, 256,512,1024,2048, "
#define LOCKED_START LOCKED_ROWS "2,2,2,4, 0,0,2,2"

/* A plain memoised search on the game's own rules, with no symmetry, layers or bitboards. */
typedef struct {
  TnExactGame game;
  GHashTable *chances;
} Reference;

static double weigh_position (Reference *reference, const Tn2048Grid *grid);

static double
weigh_move (Reference *reference, const Tn2048Grid *grid, TnDirection direction)
{
  int first_free = reference->game.n_locked_rows * grid->size;
  int goal = reference->game.goal_exponent;
  int corner = first_free + grid->size - 1;
  Tn2048Grid slid = *grid;
  Tn2048Slide slide;
  double total = 0;
  int n_empty = 0;

  if (!tn_2048_grid_slide (&slid, direction, &slide) || (first_free > 0 && direction == TN_DIRECTION_DOWN))
    return TN_EXACT_ILLEGAL;

  for (int cell = first_free; cell < tn_2048_grid_count_cells (grid); cell++)
    if (slid.cells[cell] == goal)
      return first_free == 0;

  if (first_free > 0 && slid.cells[corner] == goal - 1 &&
      (slid.cells[corner - 1] == goal - 1 || slid.cells[corner + grid->size] == goal - 1))
    return 1;

  for (int cell = 0; cell < tn_2048_grid_count_cells (grid); cell++) {
    if (slid.cells[cell] == 0) {
      slid.cells[cell] = 1;
      total += 0.9 * weigh_position (reference, &slid);
      slid.cells[cell] = 2;
      total += 0.1 * weigh_position (reference, &slid);
      slid.cells[cell] = 0;
      n_empty++;
    }
  }

  return total / n_empty;
}

static double
weigh_position (Reference *reference, const Tn2048Grid *grid)
{
  g_autoptr (GBytes) key = g_bytes_new (grid->cells, tn_2048_grid_count_cells (grid));
  double *chance = g_hash_table_lookup (reference->chances, key);

  if (chance == NULL) {
    chance = g_new0 (double, 1);
    for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++)
      *chance = fmax (*chance, weigh_move (reference, grid, direction));

    g_hash_table_insert (reference->chances, g_steal_pointer (&key), chance);
  }

  return *chance;
}

static void
check_position (Reference *reference, const TnExactTable *table, const Tn2048Grid *grid)
{
  TnExactChances chances;

  g_assert_true (tn_exact_table_look_up (table, grid, &chances));
  g_assert_cmpfloat_with_epsilon (chances.chance, weigh_position (reference, grid), 1e-7);
  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++)
    g_assert_cmpfloat_with_epsilon (chances.moves[direction], weigh_move (reference, grid, direction), 1e-7);

  if (chances.best != TN_N_DIRECTIONS)
    g_assert_cmpfloat (chances.moves[chances.best], ==, chances.chance);
}

/* The free cells are filled at random, so some positions are in the table and others are not. */
static void
check_against_reference (TnExactGame game, const Tn2048Grid *start, Tn2048Grid grid)
{
  g_autoptr (GHashTable) chances =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, g_free);
  g_autoptr (TnExactTable) table = tn_exact_table_new (&game, start, NULL);
  Reference reference = { game, chances };
  TnRandom random = tn_random_from_seed (1);

  for (int i = 0; i < 100; i++) {
    for (int cell = game.n_locked_rows * game.size; cell < tn_2048_grid_count_cells (&grid); cell++)
      grid.cells[cell] = tn_random_below (&random, game.goal_exponent);

    if (!tn_exact_game_is_won (&game, &grid))
      check_position (&reference, table, &grid);
  }
}

static void
test_agrees_with_plain_search (void)
{
  Tn2048Grid locked = tn_test_grid (LOCKED_START);

  check_against_reference ((TnExactGame) { 2, 0, 5 }, NULL, (Tn2048Grid) { .size = 2 });
  check_against_reference ((TnExactGame) { 3, 0, 4 }, NULL, (Tn2048Grid) { .size = 3 });
  check_against_reference ((TnExactGame) { 4, 2, 5 }, &locked, locked);
}

static double
solve (TnExactGame game, const Tn2048Grid *start)
{
  g_autoptr (TnExactTable) table = tn_exact_table_new (&game, start, NULL);

  return tn_exact_table_get_start_chance (table);
}

static void
test_known_chances (void)
{
  Tn2048Grid locked = tn_test_grid (LOCKED_START);

  g_assert_cmpfloat_with_epsilon (solve ((TnExactGame) { 2, 0, 4 }, NULL), 0.962511, 5e-7);
  g_assert_cmpfloat_with_epsilon (solve ((TnExactGame) { 2, 0, 5 }, NULL), 0.082887, 5e-7);
  g_assert_cmpfloat_with_epsilon (solve ((TnExactGame) { 4, 2, 6 }, &locked), 0.976849, 5e-7);
  g_assert_cmpfloat_with_epsilon (solve ((TnExactGame) { 4, 2, 7 }, &locked), 0.782384, 5e-7);
  g_assert_cmpfloat_with_epsilon (solve ((TnExactGame) { 4, 2, 8 }, &locked), 0.124619, 5e-7);
}

static gboolean
is_won (TnExactGame game, const char *board)
{
  Tn2048Grid grid = tn_test_grid (board);

  return tn_exact_game_is_won (&game, &grid);
}

static void
test_is_won (void)
{
  const TnExactGame locked = { 4, 2, 6 };
  const TnExactGame open = { 3, 0, 6 };

  g_assert_true (is_won (locked, LOCKED_ROWS "0,2,32,32, 0,0,0,0"));
  g_assert_true (is_won (locked, LOCKED_ROWS "0,2,4,32, 0,0,0,32"));
  g_assert_false (is_won (locked, LOCKED_ROWS "0,32,32,2, 0,0,0,0"));
  g_assert_false (is_won (locked, LOCKED_ROWS "64,2,32,32, 0,0,0,0"));
  g_assert_true (is_won (open, "0,0,0, 0,0,0, 0,2,64"));
  g_assert_true (is_won (open, "0,0,0, 0,0,0, 0,2,131072"));
  g_assert_false (is_won (open, "0,32,32, 0,0,0, 0,0,0"));
}

static void
test_no_answer (void)
{
  const TnExactGame game = { 3, 0, 4 };
  g_autoptr (TnExactTable) table = tn_exact_table_new (&game, NULL, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Tn2048Grid other_size = tn_test_grid ("2,2,0,0, 0,0,0,0, 0,0,0,0, 0,0,0,0");
  Tn2048Grid won = tn_test_grid ("16,2,0, 0,0,0, 0,0,0");
  Tn2048Grid over = tn_test_grid ("2,4,2, 4,2,4, 2,4,2");
  TnExactChances chances;

  g_assert_false (tn_exact_table_look_up (table, &other_size, &chances));
  g_assert_false (tn_exact_table_look_up (table, &won, &chances));
  g_assert_true (tn_exact_table_look_up (table, &over, &chances));
  g_assert_cmpint (chances.best, ==, TN_N_DIRECTIONS);
  g_assert_cmpfloat (chances.chance, ==, 0);

  g_cancellable_cancel (cancellable);
  g_assert_null (tn_exact_table_new (&game, NULL, cancellable));
}

static void
test_wins_at_once (void)
{
  g_autoptr (TnExactTable) table = tn_exact_table_new (&(TnExactGame) { 3, 0, 4 }, NULL, NULL);
  Tn2048Grid grid = tn_test_grid ("0,0,0, 0,0,0, 8,8,0");
  TnExactChances chances;

  g_assert_true (tn_exact_table_look_up (table, &grid, &chances));
  g_assert_cmpfloat (chances.moves[TN_DIRECTION_UP], ==, 1);
  g_assert_cmpint (chances.best, >=, TN_DIRECTION_LEFT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/2048/exact/known-chances", test_known_chances);
  g_test_add_func ("/2048/exact/agrees-with-plain-search", test_agrees_with_plain_search);
  g_test_add_func ("/2048/exact/is-won", test_is_won);
  g_test_add_func ("/2048/exact/no-answer", test_no_answer);
  g_test_add_func ("/2048/exact/wins-at-once", test_wins_at_once);

  return g_test_run ();
}
