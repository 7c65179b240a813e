/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How many games the solver wins by following its own advice.
 *
 * Usage: bench-wins [classic|opening EXPERT-GAMES [FIRST-SEED]]
 *
 * Each game has a seed of its own, and running totals are printed. A run that is stopped can therefore be
 * taken up at the next seed, and the totals added. */

#include <math.h>

#include "mines/solver/tn-mines-guess.h"
#include "mines/tn-mines-generator.h"
#include "tn-bench.h"

/* The strategy was tuned on seeds below this. */
#define FIRST_SEED 2000000000

#define GAMES_A_LINE 20000

static void
use_number (TnMinefield *field, int cell, GArray *changes)
{
  TnSurroundings around = tn_minefield_look_around (field, cell);

  for (int i = 0; i < around.n_unflagged; i++) {
    if (field->faces[cell] == around.n_flags)
      tn_minefield_play (field, TN_MINES_REVEAL, around.unflagged[i], changes);
    else if (field->faces[cell] == around.n_flags + around.n_unflagged)
      tn_minefield_play (field, TN_MINES_FLAG, around.unflagged[i], changes);
  }
}

/* Plays what single numbers prove around the cells that have changed. The solver would find the same. */
static void
use_numbers (TnMinefield *field, GArray *changes)
{
  for (guint i = 0; i < changes->len && !tn_minefield_is_over (field); i++) {
    int cells[9] = { g_array_index (changes, TnCellChange, i).cell };
    int n_cells = 1 + tn_mines_setup_get_neighbours (&field->setup, cells[0], cells + 1);

    for (int j = 0; j < n_cells; j++)
      if (tn_face_is_open (field->faces[cells[j]]) && field->faces[cells[j]] != TN_FACE_EMPTY)
        use_number (field, cells[j], changes);
  }
}

static void
follow_advice (TnMinefield *field, guint64 seed)
{
  TnMinesPosition position = { field->setup, field->faces };
  g_autoptr (TnMinesOdds) odds = tn_mines_solve (&position, NULL);
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (TnCellChange));
  int move = tn_mines_choose_move (&position, odds);

  if (field->contents == NULL) {
    TnRandom random = tn_random_from_seed (seed);
    g_autofree guint8 *mines = tn_mines_generate (&field->setup, move, &random);

    tn_minefield_lay (field, mines);
  }

  /* What is proven stays so, and asking again before each of these moves would change nothing. */
  tn_minefield_play (field, TN_MINES_REVEAL, move, changes);
  for (int cell = 0; cell < tn_mines_setup_count_cells (&field->setup); cell++)
    if (field->faces[cell] == TN_FACE_COVERED && !tn_chance_is_undecided (odds->chances[cell]))
      tn_minefield_play (field, odds->chances[cell] == 0 ? TN_MINES_REVEAL : TN_MINES_FLAG, cell, changes);
  use_numbers (field, changes);
}

static void
measure (TnDifficulty difficulty, TnBoardKind kind, int n_games, guint64 first_seed)
{
  TnMinesSetup setup = tn_mines_setup_for_difficulty (difficulty, kind);
  double start_ms = tn_bench_cpu_ms ();
  int n_won = 0;

  for (int n_played = 1; n_played <= n_games; n_played++) {
    g_autoptr (TnMinefield) field = tn_minefield_new (&setup);
    double rate;

    while (!tn_minefield_is_over (field))
      follow_advice (field, first_seed + n_played - 1);

    n_won += field->state == TN_MINES_WON;
    rate = (double) n_won / n_played;
    if (n_played % GAMES_A_LINE == 0 || n_played == n_games)
      g_print ("  %s %dx%d/%d: won %d of %d, %.2f%% +/- %.2f, at %.0f games a second\n",
               tn_board_kind_to_string (kind), setup.width, setup.height, setup.n_mines, n_won, n_played,
               100 * rate, 196 * sqrt (rate * (1 - rate) / n_played),
               1000.0 * n_played / (tn_bench_cpu_ms () - start_ms));
  }
}

int
main (int argc, char **argv)
{
  guint64 first_seed = argc > 3 ? g_ascii_strtoull (argv[3], NULL, 10) : FIRST_SEED;
  TnBoardKind kind = TN_BOARD_CLASSIC;
  gint64 n_games = 0;

  if (argc > 1 && (argc < 3 || !tn_board_kind_from_string (argv[1], &kind) || kind == TN_BOARD_NO_GUESS ||
                   !g_ascii_string_to_signed (argv[2], 10, 1, G_MAXINT - 1, &n_games, NULL))) {
    g_printerr ("Usage: bench-wins [classic|opening EXPERT-GAMES [FIRST-SEED]]\n");
    return 2;
  }

  tn_bench_heading ("Wins, with 95% intervals; Classic Expert's target is 41.0% at 100 games a second");
  if (argc > 1) {
    measure (TN_DIFFICULTY_EXPERT, kind, (int) n_games, first_seed);
    return 0;
  }

  measure (TN_DIFFICULTY_EXPERT, TN_BOARD_CLASSIC, 500000, first_seed);
  measure (TN_DIFFICULTY_EXPERT, TN_BOARD_OPENING, 100000, first_seed);
  measure (TN_DIFFICULTY_INTERMEDIATE, TN_BOARD_CLASSIC, 100000, first_seed);
  measure (TN_DIFFICULTY_BEGINNER, TN_BOARD_CLASSIC, 100000, first_seed);
  return 0;
}
