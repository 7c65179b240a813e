/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whether the review of 2048 is right, in the games of a corner player who slips: how many of its marks get a
 * reason, and how often its turning point is one of the three costliest moves by a measure that it never
 * sees. Usage: bench-turning-point [3×3-GAMES [4×4-GAMES [FIRST-SEED]]] */

#include "2048/advisor/tn-bitboard.h"
#include "2048/exact/tn-exact-cache.h"
#include "2048/explain/tn-2048-review.h"
#include "2048/explain/tn-corner-player.h"
#include "support/tn-test-records.h"
#include "tn-bench.h"

#define MOVES_PER_SLIP 30
#define PLAY_OUT_MOVES 100

/* A move gets more play-outs, up to the most, for as long as it seems to have cost this much. */
#define LEAST_PLAY_OUTS 48
#define MOST_PLAY_OUTS 768
#define NOTABLE_DROP 0.08

typedef double (*MeasureDrop) (const Tn2048ReviewedMove *move);

static double
measure_true_drop (const Tn2048ReviewedMove *move)
{
  TnExactChances chances;

  if (!tn_exact_table_look_up (tn_exact_3x3_get (NULL), &move->grid, &chances))
    return 0;

  return chances.chance - chances.moves[move->played];
}

/* Whether a player who looks one move ahead, and is about as strong as the corner player, lasts. */
static gboolean
play_out (TnBitboard board, TnRandom *random)
{
  const TnRowTables *tables = tn_row_tables_get ();

  for (int move = 0; move < PLAY_OUT_MOVES && board != 0; move++) {
    guint64 empty = tn_bitboard_find_empty (board);
    float best = -G_MAXFLOAT;
    TnBitboard sides[2];

    for (int skipped = tn_random_below (random, __builtin_popcountll (empty)); skipped > 0; skipped--)
      empty &= empty - 1;
    sides[0] = board | (empty & -empty) << (tn_random_below (random, TN_2048_SPAWNS_PER_FOUR) == 0);
    sides[1] = tn_bitboard_transpose (sides[0]);

    board = 0;
    for (int i = 0; i < 4; i++) {
      TnBitboard slid = tn_bitboard_slide_rows (tables, sides[i / 2], i % 2);
      float worth = slid != sides[i / 2] ? tn_bitboard_evaluate (tables, slid) : -G_MAXFLOAT;

      board = worth > best ? slid : board;
      best = MAX (best, worth);
    }
  }

  return board != 0;
}

static double
measure_play_out_drop (const Tn2048ReviewedMove *move)
{
  TnRandom random = tn_random_from_seed (1);
  int n_lasted[TN_N_DIRECTIONS] = { 0 };
  double drop = 1;
  TnBitboard board;

  tn_bitboard_from_grid (&move->grid, &board);
  for (int n_done = 0, n = LEAST_PLAY_OUTS; n <= MOST_PLAY_OUTS && drop >= NOTABLE_DROP; n_done = n, n *= 4) {
    int most = 0;

    for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++) {
      TnBitboard slid = tn_bitboard_slide (tn_row_tables_get (), board, direction);

      for (int i = n_done; i < n && slid != board; i++)
        n_lasted[direction] += play_out (slid, &random);
      most = MAX (most, n_lasted[direction]);
    }
    drop = (double) (most - n_lasted[move->played]) / n;
  }

  return drop;
}

/* How many moves cost more than the turning point. With no turning point, all of them. */
static guint
rank_turning_point (const Tn2048Review *review, MeasureDrop measure_drop)
{
  guint rank = 0;
  double drop;

  if (review->turning_point == TN_NO_TURNING_POINT)
    return G_MAXUINT;

  drop = measure_drop (&review->moves[review->turning_point]);
  for (guint move = 0; move < review->n_moves; move++)
    rank += measure_drop (&review->moves[move]) > drop;

  return rank;
}

static int
count_reasons (const Tn2048Review *review)
{
  int count = 0;

  for (guint i = 0; i < review->marks->len; i++) {
    Tn2048Explanation explanation;

    tn_2048_review_explain (review, g_array_index (review->marks, guint, i), &explanation);
    count += explanation.reason.kind != TN_NO_REASON;
  }

  return count;
}

static void
measure (const char *heading,
         int size,
         const TnExactTable *table,
         MeasureDrop measure_drop,
         int n_games,
         int first_seed)
{
  int n_in_top_three = 0;
  int n_in_top_ten = 0;
  int n_marks = 0;
  int n_reasons = 0;

  for (int seed = first_seed; seed < first_seed + n_games; seed++) {
    TnCornerPlayer player = { tn_random_from_seed (seed), MOVES_PER_SLIP };
    g_autoptr (Tn2048Record) record =
        tn_test_record_2048 (tn_2048_grid_new_game (size, seed), seed, G_MAXUINT,
                             (TnTestChooser) tn_corner_player_choose, &player);
    g_autoptr (Tn2048Review) review = tn_2048_review (record, table, NULL, NULL);
    guint rank = measure_drop != NULL ? rank_turning_point (review, measure_drop) : 0;

    n_in_top_three += rank < 3;
    n_in_top_ten += rank < 10;
    n_marks += (int) review->marks->len;
    n_reasons += count_reasons (review);
  }

  if (n_games == 0)
    return;

  tn_bench_heading (heading);
  tn_bench_figure ("marks a game", (double) n_marks / n_games, "", TN_BENCH_NO_TARGET);
  tn_bench_share ("marks with a reason", n_reasons, n_marks, 70);
  if (measure_drop != NULL) {
    tn_bench_share ("turning point in the top three", n_in_top_three, n_games, size == 3 ? 80 : 0);
    tn_bench_share ("turning point in the top ten", n_in_top_ten, n_games, 0);
  }
}

int
main (int argc, char **argv)
{
  int n_small = argc > 1 ? (int) g_ascii_strtoll (argv[1], NULL, 10) : 200;
  int n_usual = argc > 2 ? (int) g_ascii_strtoll (argv[2], NULL, 10) : 60;
  int first_seed = argc > 3 ? (int) g_ascii_strtoll (argv[3], NULL, 10) : 2000;

  measure ("3×3 with the table", 3, tn_exact_3x3_get (NULL), NULL, n_small, first_seed);
  measure ("3×3 by search, against the table", 3, NULL, measure_true_drop, n_small, first_seed);
  measure ("4×4, against play-outs", 4, NULL, measure_play_out_drop, n_usual, first_seed);
  measure ("5×5", 5, NULL, NULL, n_usual / 6, first_seed);
  return 0;
}
