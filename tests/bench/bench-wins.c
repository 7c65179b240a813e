/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How many Classic games the solver wins by following its own advice. Usage: bench-wins [EXPERT-GAMES
 * [FIRST-SEED]] */

#include <math.h>

#include "mines/solver/tn-mines-guess.h"
#include "mines/tn-mines-generator.h"
#include "tn-bench.h"

/* The strategy was tuned on seeds below this. */
#define FIRST_SEED 1000000000

static void
follow_advice (TnMinefield *field, guint64 seed)
{
  TnMinesPosition position = { field->setup, field->faces };
  g_autoptr (TnMinesOdds) odds = tn_mines_solve (&position, NULL);
  int move = tn_mines_choose_move (&position, odds);

  if (field->contents == NULL) {
    TnRandom random = tn_random_from_seed (seed);
    g_autofree guint8 *mines = tn_mines_generate (&field->setup, move, &random);

    tn_minefield_lay (field, mines);
  }

  /* A safe cell stays safe, so asking again before each would change nothing. */
  tn_minefield_play (field, TN_MINES_REVEAL, move, NULL);
  for (int cell = 0; cell < tn_mines_setup_count_cells (&field->setup); cell++)
    if (odds->chances[cell] == 0)
      tn_minefield_play (field, TN_MINES_REVEAL, cell, NULL);
}

static void
measure (const char *name, TnDifficulty difficulty, int n_games, guint64 first_seed)
{
  TnMinesSetup setup = tn_mines_setup_for_difficulty (difficulty, TN_BOARD_CLASSIC);
  double start_ms = tn_bench_cpu_ms ();
  int n_won = 0;
  double rate;

  for (int game = 0; game < n_games; game++) {
    g_autoptr (TnMinefield) field = tn_minefield_new (&setup);

    while (!tn_minefield_is_over (field))
      follow_advice (field, first_seed + game);
    n_won += field->state == TN_MINES_WON;
  }

  rate = (double) n_won / n_games;
  g_print ("  %-14s won %.2f%% +/- %.2f of %d, at %.0f games a second\n", name, 100 * rate,
           196 * sqrt (rate * (1 - rate) / n_games), n_games,
           1000 * n_games / (tn_bench_cpu_ms () - start_ms));
}

int
main (int argc, char **argv)
{
  int n_games = argc > 1 ? (int) g_ascii_strtoll (argv[1], NULL, 10) : 100000;
  guint64 first_seed = argc > 2 ? g_ascii_strtoull (argv[2], NULL, 10) : FIRST_SEED;

  tn_bench_heading ("Classic games, with 95% intervals; Expert's target is 40.5% at 100 games a second");
  measure ("Expert", TN_DIFFICULTY_EXPERT, n_games, first_seed);
  if (argc == 1) {
    measure ("Intermediate", TN_DIFFICULTY_INTERMEDIATE, n_games, first_seed);
    measure ("Beginner", TN_DIFFICULTY_BEGINNER, n_games, first_seed);
  }

  return 0;
}
