/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Works every fact out again, in the plainest way and with rules of its own. */

#include <math.h>

#include "2048/explain/tn-2048-facts.h"
#include "2048/explain/tn-corner-player.h"
#include "support/tn-test-2048-board.h"
#include "support/tn-test-2048.h"
#include "support/tn-test-records.h"

static void
check_chain (TnTestBoard after, const Tn2048MoveFacts *move)
{
  int larger = 0;

  for (int value = 1 << 20; value >= 64; value /= 2) {
    for (int i = 0; i < tn_test_board_count (after, value); larger = value, i++) {
      if (larger != 0 && !tn_test_board_has_neighbours (after, larger, value)) {
        g_assert_cmpfloat (move->chances[TN_FACT_SPLITS_CHAIN], ==, 1);
        g_assert_cmpint (1 << move->split_tiles[0], ==, larger);
        g_assert_cmpint (1 << move->split_tiles[1], ==, value);
        return;
      }
    }
  }

  g_assert_cmpfloat (move->chances[TN_FACT_SPLITS_CHAIN], ==, 0);
}

static void
check_merge (TnTestBoard after, int top, const Tn2048MoveFacts *move)
{
  int tile = tn_test_board_is_sure_of (after, 2 * top, 2) ? 2 * top
             : tn_test_board_is_sure_of (after, top, 2)   ? top
                                                          : 0;

  g_assert_cmpfloat (move->chances[TN_FACT_BIG_MERGE], ==, tile != 0);
  g_assert_cmpint (tn_2048_tile_value (move->merged_tile), ==, tile);
  for (int n_moves = 1; n_moves <= 2 && tile != 0; n_moves++)
    g_assert_cmpint (tn_test_board_is_sure_of (after, tile, n_moves - 1), ==,
                     n_moves >= move->moves_to_merge);
}

static gboolean
is_on_edge (TnTestBoard board, int coordinate)
{
  return coordinate == 0 || coordinate == board.size - 1;
}

/* Where the one largest tile goes. An odd value marks it, since it can't merge. */
static TnTestPlace
follow (TnTestBoard before, TnTestPlace from, int direction)
{
  TnTestBoard after;

  before.at[from.y][from.x] = 1;
  tn_test_board_slide (before, direction, &after);
  TN_TEST_EACH_PLACE (after, p)
  if (after.at[p.y][p.x] == 1)
    return p;

  g_assert_not_reached ();
}

static void
check_row (TnTestBoard before,
           TnTestBoard after,
           TnTestPlace corner,
           const Tn2048MoveFacts *move,
           double chances[TN_N_FACTS])
{
  int along_row = corner.x == 0 ? TN_DIRECTION_LEFT : TN_DIRECTION_RIGHT;
  int along_column = corner.y == 0 ? TN_DIRECTION_UP : TN_DIRECTION_DOWN;
  gboolean has_gap = FALSE;
  gboolean falls = TRUE;
  int lead = 0;

  for (int i = 0; i < before.size; i++)
    lead += before.at[corner.y][i] - before.at[i][corner.x];

  for (int i = 0, previous = G_MAXINT; i < before.size; i++) {
    int tile = lead >= 0 ? *tn_test_board_get_cell (&after, along_row, corner.y, i)
                         : *tn_test_board_get_cell (&after, along_column, corner.x, i);

    has_gap |= tile == 0;
    falls &= tile < previous;
    previous = tile;
  }

  chances[TN_FACT_LOCKS_ROW] = falls && !has_gap;
  g_assert_cmpint (move->opens_row, ==, has_gap);
}

static void
check_largest_tile (TnTestBoard before,
                    TnTestPlace from,
                    int direction,
                    const Tn2048MoveFacts *move,
                    double chances[TN_N_FACTS])
{
  TnTestPlace to = follow (before, from, direction);
  TnTestBoard after;

  tn_test_board_slide (before, direction, &after);
  chances[TN_FACT_OFF_EDGE] = !is_on_edge (after, to.x) && !is_on_edge (after, to.y);

  if (!is_on_edge (before, from.x) || !is_on_edge (before, from.y)) {
    chances[TN_FACT_REACHES_CORNER] = is_on_edge (after, to.x) && is_on_edge (after, to.y);
  } else if (after.at[from.y][from.x] < before.at[from.y][from.x]) {
    chances[TN_FACT_LEAVES_CORNER] = 1;
    chances[TN_FACT_CORNER_TAKEN] = (after.at[from.y][from.x] == 0) / (double) tn_test_board_count (after, 0);
  } else {
    chances[TN_FACT_FORCED] = tn_test_board_expect (after, tn_test_measure_forcing, 8 * from.y + from.x, 4);
    g_assert_cmpfloat (
        tn_test_board_expect (after, tn_test_measure_forcing, 8 * from.y + from.x, move->forced_move), ==,
        chances[TN_FACT_FORCED]);
    check_row (before, after, from, move, chances);
  }
}

/* The line must be legal, and end in what the fact says. */
static void
check_demonstration (const Tn2048Facts *facts, int direction, Tn2048FactKind kind)
{
  Tn2048Line line = tn_2048_demonstrate (facts, direction, kind);
  Tn2048Position position = { facts->grid };
  Tn2048Slide unused;

  g_assert_cmpint (line.moves[0].direction, ==, direction);
  for (int i = 0; i < line.n_moves; i++)
    g_assert_true (tn_2048_position_play (&position, &line.moves[i], &unused));

  if (kind == TN_FACT_DEATH || kind == TN_FACT_DEAD_END)
    g_assert_cmpfloat (tn_test_measure_risk (tn_test_board_from_grid (&position.grid), 0, 0), ==, 1);
  if (kind == TN_FACT_FORCED)
    g_assert_cmpint (position.grid.cells[facts->top_cell], <, facts->top);
  if (kind == TN_FACT_LEAVES_CORNER && facts->moves[direction].chances[TN_FACT_CORNER_TAKEN] > 0)
    g_assert_cmpint (line.moves[0].spawn.cell, ==, facts->top_cell);
}

static void
check_move (const Tn2048Facts *facts, int direction, int n_seen[TN_N_FACTS])
{
  const Tn2048MoveFacts *move = &facts->moves[direction];
  int top = 1 << tn_2048_grid_get_top_exponent (&facts->grid);
  TnTestBoard before = tn_test_board_from_grid (&facts->grid);
  double chances[TN_N_FACTS] = { 0 };
  TnTestBoard after;

  g_assert_cmpint (tn_test_board_slide (before, direction, &after), ==, move->is_legal);
  if (!move->is_legal)
    return;

  chances[TN_FACT_DEATH] = tn_test_board_expect (after, tn_test_measure_risk, 0, 0);
  chances[TN_FACT_DEAD_END] = tn_test_board_expect (after, tn_test_measure_risk, 4, 0);
  TN_TEST_EACH_PLACE (before, p)
  if (before.at[p.y][p.x] == top && tn_test_board_count (before, top) == 1)
    check_largest_tile (before, p, direction, move, chances);

  check_chain (after, move);
  check_merge (after, top, move);
  for (Tn2048FactKind kind = 0; kind < TN_N_FACTS; kind++) {
    if (kind != TN_FACT_SPLITS_CHAIN && kind != TN_FACT_BIG_MERGE)
      g_assert_cmpfloat_with_epsilon (move->chances[kind], chances[kind], 1e-9);
    if (move->chances[kind] > 0)
      check_demonstration (facts, direction, kind);
    n_seen[kind] += move->chances[kind] > 0;
  }
}

/* Mirrors the grid in either direction, so that every corner is tried. */
static Tn2048Grid
mirror (const Tn2048Grid *grid, guint how)
{
  Tn2048Grid mirrored = { grid->size };
  int last = grid->size - 1;

  TN_TEST_EACH_PLACE (*grid, p)
  mirrored.cells[(how & 1 ? last - p.y : p.y) * grid->size + (how & 2 ? last - p.x : p.x)] =
      grid->cells[p.y * grid->size + p.x];

  return mirrored;
}

static void
check_game (int size, guint64 seed, guint stride, int n_seen[TN_N_FACTS])
{
  TnCornerPlayer player = { tn_random_from_seed (seed), 10 };
  g_autoptr (Tn2048Record) record = tn_test_record_2048 (tn_2048_grid_new_game (size, seed), seed, 600,
                                                         (TnTestChooser) tn_corner_player_choose, &player);
  Tn2048Position position = record->start;

  for (guint move = 0; move < record->n_played; move++) {
    Tn2048Grid grid = mirror (&position.grid, move / stride + seed);
    Tn2048Facts facts;

    tn_2048_record_play (record, move, move + 1, &position);
    if (move % stride != stride - 1)
      continue;

    tn_2048_find_facts (&grid, &facts);
    for (int direction = 0; direction < 4; direction++)
      check_move (&facts, direction, n_seen);
  }
}

static void
test_facts_hold_in_real_games (void)
{
  int n_seen[TN_N_FACTS] = { 0 };

  for (guint64 seed = 0; seed < 4; seed++) {
    check_game (3, seed, 2, n_seen);
    check_game (4, seed, 17, n_seen);
  }
  check_game (5, 1, 199, n_seen);

  for (Tn2048FactKind kind = 0; kind < TN_N_FACTS; kind++)
    g_assert_cmpint (n_seen[kind], >, 0);
}

static void
test_worked_examples (void)
{
  Tn2048Grid full = tn_test_grid ("512,256,128,64, 4,8,16,32, 0,2,4,8, 0,0,0,0");
  Tn2048Grid open = tn_test_grid ("512,256,128,0, 4,8,16,2, 0,0,0,2, 0,0,0,0");
  Tn2048Facts facts;

  tn_2048_find_facts (&full, &facts);
  g_assert_cmpfloat_with_epsilon (facts.moves[TN_DIRECTION_LEFT].chances[TN_FACT_FORCED], 0.2, 1e-9);
  g_assert_cmpfloat (facts.moves[TN_DIRECTION_DOWN].chances[TN_FACT_LEAVES_CORNER], ==, 1);
  g_assert_cmpfloat (facts.moves[TN_DIRECTION_DOWN].chances[TN_FACT_CORNER_TAKEN], ==, 0.2);

  tn_2048_find_facts (&open, &facts);
  g_assert_cmpfloat_with_epsilon (facts.moves[TN_DIRECTION_UP].chances[TN_FACT_FORCED], 0.1, 1e-9);
  g_assert_cmpfloat (facts.moves[TN_DIRECTION_RIGHT].chances[TN_FACT_CORNER_TAKEN], ==, 0.125);
  g_assert_cmpfloat (facts.moves[TN_DIRECTION_LEFT].chances[TN_FACT_FORCED], ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/2048/facts/hold-in-real-games", test_facts_hold_in_real_games);
  g_test_add_func ("/2048/facts/worked-examples", test_worked_examples);
  return g_test_run ();
}
