/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "2048/exact/tn-exact-rules.h"

TnExactRules
tn_exact_rules_for_game (const TnExactGame *game)
{
  TnExactRules rules = {
    .tables = tn_row_tables_get (),
    .locked = game->n_locked_rows > 0,
    .width = game->size,
    .height = game->size - game->n_locked_rows,
    .goal = game->goal_exponent,
  };

  g_assert (rules.width >= 2 && rules.width <= 4 && rules.width * rules.height <= TN_EXACT_MAX_CELLS);
  g_assert (rules.goal > 3 && rules.goal < 16);

  for (int y = 0; y < rules.height; y++)
    for (int x = 0; x < rules.width; x++)
      rules.cells |= (guint64) 1 << (16 * y + 4 * x);

  return rules;
}

/* Tiles beyond the goal are read as the goal. */
static TnBitboard
pack (const TnExactRules *rules, const Tn2048Grid *grid)
{
  const guint8 *cell = &grid->cells[(rules->width - rules->height) * rules->width];
  TnBitboard board = 0;

  for (int y = 0; y < rules->height; y++)
    for (int x = 0; x < rules->width; x++, cell++)
      board |= MIN (*cell, rules->goal) << (16 * y + 4 * x);

  return board;
}

static gboolean
is_won (const TnExactRules *rules, TnBitboard board)
{
  gboolean has_goal = tn_exact_rules_has_goal (rules, board);

  return rules->locked ? !has_goal && tn_exact_rules_has_pair (rules, board) : has_goal;
}

gboolean
tn_exact_rules_read_grid (const TnExactRules *rules, const Tn2048Grid *grid, TnBitboard *board)
{
  if (grid->size != rules->width)
    return FALSE;

  *board = pack (rules, grid);
  return !tn_exact_rules_has_goal (rules, *board) && !is_won (rules, *board);
}

gboolean
tn_exact_game_is_won (const TnExactGame *game, const Tn2048Grid *grid)
{
  TnExactRules rules = tn_exact_rules_for_game (game);

  return grid->size == game->size && is_won (&rules, pack (&rules, grid));
}
