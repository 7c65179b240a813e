/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Positions come from the games of a simulated person, which start with their large tiles in place. */

#include "learn/2048/tn-2048-dealer.h"

#include "2048/explain/tn-corner-player.h"
#include "2048/tn-2048-text.h"

#define SIZE TN_2048_DRILL_SIZE

/* Work is counted in moves played. */
#define MOST_WORK 13000

/* A game is dropped after this many moves, as it may have settled where the idea never comes up. */
#define MOST_MOVES 60
#define MOST_OPENING_MOVES 12

/* The tiles below 32 come from play. */
#define LEAST_GIVEN_TILE 5

#define MOVES_PER_SLIP 6
#define MOVES_PER_CLUMSY_SLIP 2

/* A game of the simulated person, which lasts while its largest tile stays the same. */
typedef struct {
  Tn2048Grid grid;
  guint64 seed;
  int top;
  int n_moves;
} Game;

/* A new game, with large tiles that snake away from the corner. A merge gets one for each move. */
static Game
start_game (const Tn2048Recipe *recipe, TnRandom *random)
{
  gboolean is_merge = recipe->kind == TN_FACT_BIG_MERGE;
  int n_given = is_merge ? MIN (recipe->n_moves, SIZE) : 2 * SIZE;
  Game game = { .seed = tn_random_next (random) };

  game.top = recipe->least_top + tn_random_below (random, recipe->most_top - recipe->least_top + 1);
  game.grid = tn_2048_grid_new_game (SIZE, game.seed);
  for (int i = 0, tile = game.top; i < n_given && tile >= LEAST_GIVEN_TILE; i++) {
    game.grid.cells[i < SIZE ? i : 3 * SIZE - 1 - i] = tile;
    tile -= is_merge ? 1 : 1 + tn_random_below (random, 2);
  }

  return game;
}

/* Some moments are too rare to wait for, so one tile is changed to bring them on. */
static Tn2048Grid
adjust_position (const Tn2048Recipe *recipe, const Game *game)
{
  Tn2048Grid grid = game->grid;
  int largest = SIZE;

  /* The row opens, as it does after a merge. */
  if (recipe->kind == TN_FACT_LOCKS_ROW)
    grid.cells[SIZE - 1] = 0;

  /* The largest tile of the second row grows until the chain is complete. */
  if (recipe->kind == TN_FACT_BIG_MERGE && game->top >= LEAST_GIVEN_TILE) {
    for (int cell = SIZE; cell < 2 * SIZE; cell++)
      largest = grid.cells[cell] > grid.cells[largest] ? cell : largest;
    grid.cells[largest] = game->top + 1 - recipe->n_moves;
  }

  return grid;
}

/* Returns whether the game goes on. */
static gboolean
play_move (Game *game, TnCornerPlayer *player)
{
  Tn2048Slide slide;
  Tn2048Spawn spawn;

  tn_2048_grid_slide (&game->grid, tn_corner_player_choose (&game->grid, player), &slide);
  spawn = tn_2048_grid_pick_spawn (&game->grid, game->seed, game->n_moves++);
  game->grid.cells[spawn.cell] = spawn.exponent;

  return game->n_moves <= MOST_MOVES && tn_2048_grid_get_top_exponent (&game->grid) <= game->top &&
         tn_2048_grid_can_move (&game->grid);
}

/* Whether the largest tile is the one that is wanted, and small ones have had time to gather around it. */
static gboolean
is_under_way (const Game *game, const Tn2048Grid *adjusted)
{
  return tn_2048_grid_get_top_exponent (adjusted) == game->top &&
         game->n_moves >= MIN (tn_2048_tile_value (game->top) / 2, MOST_OPENING_MOVES);
}

Tn2048Grid
tn_2048_deal_position (const Tn2048Recipe *recipe, TnRandom *random)
{
  gboolean is_clumsy = recipe->kind == TN_FACT_DEATH;
  TnCornerPlayer player = { tn_random_from_seed (tn_random_next (random)),
                            is_clumsy ? MOVES_PER_CLUMSY_SLIP : MOVES_PER_SLIP };
  Game game = start_game (recipe, random);
  Tn2048Grid grid;

  for (int work = 0; work < MOST_WORK; work++) {
    if (!play_move (&game, &player))
      game = start_game (recipe, random);

    grid = adjust_position (recipe, &game);
    if (is_under_way (&game, &grid) && tn_2048_recipe_suits (recipe, &grid, &work))
      return grid;
  }

  tn_2048_grid_parse (&grid, recipe->fallback, NULL);
  return grid;
}
