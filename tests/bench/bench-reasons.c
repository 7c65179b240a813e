/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How often a deep search agrees with each kind of reason in 2048, and the time of a whole hint, in the games
 * of a corner player who slips. Usage: bench-reasons [POSITIONS [SIZE]] */

#include "2048/explain/tn-2048-sentences.h"
#include "2048/explain/tn-corner-player.h"
#include "support/tn-test-records.h"
#include "tn-bench.h"

#define FIRST_SEED 2000
#define MOVES_PER_SLIP 30
#define MOST_MOVES 3000
#define MOST_HINT_MS 150

/* Where the search has two moves this close, it neither agrees nor disagrees. */
#define TIE 0.004

/* The common kinds are tried in only one position in this many, which leaves time for the rare ones. */
#define COMMON_STRIDE 10

typedef struct {
  int n_agreed[TN_N_FACTS];
  int n_decided[TN_N_FACTS];
  int n_tied[TN_N_FACTS];
  GArray *times;
} Tally;

/* Whether this kind tells the two moves apart, where no weightier kind in use does. */
static gboolean
would_be_given (const Tn2048Facts *facts, Tn2048FactKind kind, TnDirection better, TnDirection worse)
{
  return facts->moves[better].is_legal && facts->moves[worse].is_legal &&
         tn_2048_fact_favours (facts, kind, better, worse) &&
         tn_2048_find_reason (facts, better, worse).kind >= kind &&
         tn_2048_find_reason (facts, worse, better).kind >= kind;
}

static void
time_hint (Tn2048Advisor *advisor, const Tn2048Grid *grid, Tn2048Advice *advice, Tally *tally)
{
  double ms = -tn_bench_cpu_ms ();
  Tn2048Explanation explanation;

  tn_2048_advise (advisor, grid, TN_EFFORT_DEEP, NULL, advice);
  tn_2048_explain (grid, 0, advice, TN_N_DIRECTIONS, &explanation);
  g_free (tn_2048_word_hint (&explanation));
  ms += tn_bench_cpu_ms ();
  g_array_append_val (tally->times, ms);
}

static void
try_position (Tn2048Advisor *advisor, const Tn2048Grid *grid, gboolean tries_all, Tally *tally)
{
  Tn2048Advice advice = { TN_N_DIRECTIONS };
  Tn2048Facts facts;

  tn_2048_find_facts (grid, &facts);
  for (Tn2048FactKind kind = 0; kind < TN_N_FACTS; kind++) {
    if (!tries_all && (kind == TN_FACT_LEAVES_CORNER || kind >= TN_FACT_SPLITS_CHAIN))
      continue;

    for (int pair = 0; pair < 16; pair++) {
      double lead;

      if (!would_be_given (&facts, kind, pair / 4, pair % 4))
        continue;
      if (advice.best == TN_N_DIRECTIONS)
        time_hint (advisor, grid, &advice, tally);

      lead = advice.moves[pair % 4].cost - advice.moves[pair / 4].cost;
      tally->n_agreed[kind] += lead > TIE;
      tally->n_decided[kind] += ABS (lead) > TIE;
      tally->n_tied[kind] += ABS (lead) <= TIE;
    }
  }
}

static void
report (int size, Tally *tally)
{
  g_autofree char *heading = g_strdup_printf ("A deep search agrees, on %d×%d", size, size);
  double *times = (double *) tally->times->data;
  int n_times = (int) tally->times->len;

  tn_bench_heading (heading);
  for (Tn2048FactKind kind = 0; kind < TN_N_FACTS; kind++) {
    gboolean is_trusted = tn_2048_fact_is_trusted (kind, size);
    g_autofree char *name = g_strdup_printf ("%s%s, %d ties", tn_2048_fact_to_string (kind),
                                             is_trusted ? "" : " (unused)", tally->n_tied[kind]);

    if (tally->n_decided[kind] > 0)
      tn_bench_share (name, tally->n_agreed[kind], tally->n_decided[kind], is_trusted ? 90 : 0);
  }

  tn_bench_figure ("a hint, median", tn_bench_percentile (times, n_times, 50), "ms", TN_BENCH_NO_TARGET);
  tn_bench_figure ("a hint, slowest", tn_bench_percentile (times, n_times, 100), "ms", MOST_HINT_MS);
}

/* Positions are taken some moves apart, as neighbours are much alike. */
static void
measure (int size, int n_positions)
{
  g_autoptr (Tn2048Advisor) advisor = tn_2048_advisor_new ();
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  Tally tally = { .times = times };
  guint stride = size == 3 ? 3 : 3 * size;

  for (guint64 seed = FIRST_SEED; n_positions > 0; seed++) {
    TnCornerPlayer player = { tn_random_from_seed (seed), MOVES_PER_SLIP };
    g_autoptr (Tn2048Record) record =
        tn_test_record_2048 (tn_2048_grid_new_game (size, seed), seed, MOST_MOVES,
                             (TnTestChooser) tn_corner_player_choose, &player);
    Tn2048Position position = record->start;

    for (guint move = stride; move < record->n_played && n_positions > 0; move += stride, n_positions--) {
      tn_2048_record_play (record, move - stride, move, &position);
      try_position (advisor, &position.grid, n_positions % COMMON_STRIDE == 0, &tally);
    }
  }

  report (size, &tally);
}

int
main (int argc, char **argv)
{
  int n_positions = argc > 1 ? (int) g_ascii_strtoll (argv[1], NULL, 10) : 12000;

  for (int size = TN_2048_MIN_SIZE; size <= TN_2048_MAX_SIZE; size++)
    if (argc <= 2 || size == g_ascii_strtoll (argv[2], NULL, 10))
      measure (size, size <= 5 ? n_positions : n_positions / 4);

  return 0;
}
