/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The ideas that hints need, and the cost of the odds and of a hint, on Expert and on hard large boards.
 * Usage: bench-hints [EXPERT-GAMES]
 */

#include <sys/resource.h>

#include "mines/explain/tn-mines-hint.h"
#include "mines/no-guess/tn-no-guess.h"
#include "mines/tn-mines-generator.h"
#include "tn-bench.h"

#define SIDE TN_MINES_MAX_SIDE

static TnMinesHint *
time_hint (const TnMinesPosition *position, int near, double *odds_ms, double *total_ms)
{
  double start_ms = tn_bench_cpu_ms ();
  g_autoptr (TnMinesOdds) odds = tn_mines_solve (position, NULL);
  TnMinesHint *hint;

  *odds_ms = tn_bench_cpu_ms () - start_ms;
  hint = tn_mines_find_hint (position, odds, near, TN_NO_CELL, NULL);
  *total_ms = tn_bench_cpu_ms () - start_ms;
  return hint;
}

static void
report (const char *name, GArray *samples)
{
  double *times = (double *) samples->data;
  g_autofree char *heading = g_strdup_printf ("%s, in %u Expert positions", name, samples->len);

  tn_bench_heading (heading);
  tn_bench_figure ("median", 1000 * tn_bench_percentile (times, (int) samples->len, 50), "µs", 1000);
  tn_bench_figure ("99th percentile", tn_bench_percentile (times, (int) samples->len, 99), "ms", 16);
  tn_bench_figure ("slowest", tn_bench_percentile (times, (int) samples->len, 100), "ms", 2000);
}

static TnMinefield *
lay_field (const TnMinesSetup *setup, guint64 seed)
{
  TnRandom random = tn_random_from_seed (seed);
  g_autofree guint8 *mines = tn_mines_generate (setup, 0, &random);
  TnMinefield *field = tn_minefield_new (setup);

  tn_minefield_lay (field, mines);
  return field;
}

static void
measure_expert (int n_games)
{
  TnMinesSetup setup = tn_mines_setup_for_difficulty (TN_DIFFICULTY_EXPERT, TN_BOARD_OPENING);
  g_autoptr (GArray) odds_times = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) hint_times = g_array_new (FALSE, FALSE, sizeof (double));

  for (int game = 0; game < n_games; game++) {
    g_autoptr (TnMinefield) field = lay_field (&setup, game);
    TnMinesPosition position = { setup, field->faces };
    int near = 0;

    tn_minefield_play (field, TN_MINES_REVEAL, near, NULL);
    while (!tn_minefield_is_over (field)) {
      double odds_ms;
      double total_ms;
      g_autoptr (TnMinesHint) hint = time_hint (&position, near, &odds_ms, &total_ms);

      g_array_append_val (odds_times, odds_ms);
      g_array_append_val (hint_times, total_ms);
      near = hint->cell;
      tn_minefield_play (field, hint->kind == TN_HINT_MINE ? TN_MINES_FLAG : TN_MINES_REVEAL, near, NULL);
    }
  }

  report ("The odds", odds_times);
  report ("The odds and a hint", hint_times);
}

/* Plays a board by its simplest proofs, and counts each by the hardest idea on the way to its safe cell. */
static void
count_ideas (TnMinefield *field, int near, int *counts)
{
  TnMinesPosition position = { field->setup, field->faces };

  tn_minefield_play (field, TN_MINES_REVEAL, near, NULL);
  while (!tn_minefield_is_over (field)) {
    g_autoptr (TnMinesOdds) odds = tn_mines_solve (&position, NULL);
    g_autoptr (TnMinesHint) hint = tn_mines_explain_move (&position, odds, near, NULL);

    counts[hint->idea]++;
    near = hint->cell;
    for (guint i = 0; i < hint->proofs->len; i++) {
      const GArray *mines = ((const TnProof *) hint->proofs->pdata[i])->mines;

      for (guint j = 0; j < mines->len; j++)
        tn_minefield_play (field, TN_MINES_FLAG, g_array_index (mines, int, j), NULL);
    }
    for (guint i = 0; i < hint->cells->len; i++)
      tn_minefield_play (field, TN_MINES_REVEAL, g_array_index (hint->cells, int, i), NULL);
  }
}

static void
measure_ideas (int n_games)
{
  TnMinesSetup setup = tn_mines_setup_for_difficulty (TN_DIFFICULTY_EXPERT, TN_BOARD_NO_GUESS);
  int start = setup.height / 2 * setup.width + setup.width / 2;
  TnRandom random = tn_random_from_seed (1);
  int counts[TN_N_IDEAS] = { 0 };
  g_autofree char *heading = NULL;
  int n_hard = 0;

  for (int game = 0; game < n_games; game++) {
    g_autofree guint8 *mines =
        tn_no_guess_generate (&setup, start, &random, TN_NO_GUESS_PATIENCE, NULL, NULL);
    g_autoptr (TnMinefield) field = tn_minefield_new (&setup);

    tn_minefield_lay (field, mines);
    count_ideas (field, start, counts);
  }

  for (TnIdea idea = TN_IDEA_1_1; idea < TN_N_IDEAS; idea++)
    n_hard += counts[idea];

  heading = g_strdup_printf ("The %d steps that single numbers can’t make, on %d No Guessing Expert boards",
                             n_hard, n_games);
  tn_bench_heading (heading);
  for (TnIdea idea = TN_IDEA_1_1; idea <= TN_IDEA_CHAIN; idea++)
    tn_bench_figure (tn_idea_to_string (idea), 100.0 * counts[idea] / n_hard, "%",
                     idea == TN_IDEA_CHAIN ? 1 : TN_BENCH_NO_TARGET);
}

/* Opens the safe cells of a lattice. Without the easy numbers, every proof is a long one. */
static double
time_lattice (int percent, int x_step, int y_step, gboolean has_easy_numbers)
{
  TnMinesSetup setup = { SIDE, SIDE, SIDE * SIDE * percent / 100, TN_BOARD_CLASSIC };
  g_autoptr (TnMinefield) field = lay_field (&setup, percent);
  g_autoptr (TnMinesPosition) position = tn_mines_position_new (&setup, NULL);
  TnMinesHint *hint;
  double odds_ms;
  double total_ms;

  for (int cell = 0; cell < SIDE * SIDE; cell++) {
    int face = field->contents[cell];

    if (cell % SIDE % x_step == 0 && cell / SIDE % y_step == 0 && tn_face_is_open (face) &&
        (has_easy_numbers || (face >= 2 && face <= 4)))
      position->faces[cell] = face;
  }

  hint = time_hint (position, SIDE * SIDE / 2, &odds_ms, &total_ms);
  g_clear_pointer (&hint, tn_mines_hint_free);
  return total_ms;
}

static void
measure_large (void)
{
  const int steps[][2] = { { 1, 1 }, { 1, 2 }, { 1, 3 }, { 2, 2 }, { 2, 3 }, { 3, 3 } };
  struct rusage usage;

  tn_bench_heading ("The odds and a hint on 255×255, the slowest at 20%, 35% and 50% mines");
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++) {
    g_autofree char *name = g_strdup_printf ("a number in each %d×%d", steps[i][0], steps[i][1]);
    double slowest = 0;

    for (int run = 0; run < 6; run++) {
      double time_ms = time_lattice (20 + 15 * (run / 2), steps[i][0], steps[i][1], run % 2);

      slowest = MAX (slowest, time_ms);
    }
    tn_bench_figure (name, slowest, "ms", 2000);
  }

  getrusage (RUSAGE_SELF, &usage);
  tn_bench_figure ("peak memory", (double) usage.ru_maxrss / 1024, "MiB", 256);
}

int
main (int argc, char **argv)
{
  int n_games = argc > 1 ? (int) g_ascii_strtoll (argv[1], NULL, 10) : 300;

  measure_ideas (n_games);
  measure_expert (n_games);
  measure_large ();
  return 0;
}
