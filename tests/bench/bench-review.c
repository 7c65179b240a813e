/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Seeking in long games, and the CPU time of reviews. */

#include "2048/explain/tn-2048-review.h"
#include "2048/tn-2048-timeline.h"
#include "mines/explain/tn-mines-review.h"
#include "mines/tn-mines-timeline.h"
#include "support/tn-test-2048.h"
#include "support/tn-test-records.h"
#include "tn-bench.h"

#define LONG_GAME 100000
#define N_SEEKS 1000
#define MOST_SEEK_MS 16
#define REVIEWED_MOVES 1000
#define MOST_REVIEW_MS 3000
#define N_EXPERT_GAMES 20

typedef void (*Seek) (gpointer timeline, guint position);

typedef struct {
  Tn2048Advisor *advisor;
  TnRandom random;
} Player;

static void
time_seeks (const char *game, guint n_moves, double start_ms, Seek seek, gpointer timeline)
{
  double opening_ms = tn_bench_cpu_ms () - start_ms;
  g_autofree char *heading = g_strdup_printf ("Seeking in %s, %u moves", game, n_moves);
  TnRandom random = tn_random_from_seed (1);
  double samples[N_SEEKS];

  for (int i = 0; i < N_SEEKS; i++) {
    double before_ms = tn_bench_cpu_ms ();

    seek (timeline, tn_random_below (&random, n_moves + 1));
    samples[i] = tn_bench_cpu_ms () - before_ms;
  }

  tn_bench_heading (heading);
  tn_bench_figure ("opening", opening_ms, "ms", TN_BENCH_NO_TARGET);
  tn_bench_figure ("seek, median", 1000 * tn_bench_percentile (samples, N_SEEKS, 50), "us",
                   TN_BENCH_NO_TARGET);
  tn_bench_figure ("seek, slowest", tn_bench_percentile (samples, N_SEEKS, 100), "ms", MOST_SEEK_MS);
}

static void
seek_in_mines (const TnMinesSetup *setup, guint most_moves)
{
  g_autoptr (TnMinesRecord) record = tn_test_record_lucky_mines (setup, 1, most_moves);
  double start_ms = tn_bench_cpu_ms ();
  g_autoptr (TnMinesTimeline) timeline = tn_mines_timeline_new (record);

  time_seeks ("255x255 Minesweeper", record->moves->len, start_ms, (Seek) tn_mines_timeline_seek, timeline);
}

static void
seek_in_2048 (void)
{
  g_autoptr (Tn2048Record) record =
      tn_test_record_2048 (tn_2048_grid_new_game (8, 1), 1, LONG_GAME, tn_test_choose_greedily, NULL);
  double start_ms = tn_bench_cpu_ms ();
  g_autoptr (Tn2048Timeline) timeline = tn_2048_timeline_new (record);

  time_seeks ("8x8 2048", record->n_played, start_ms, (Seek) tn_2048_timeline_seek, timeline);
}

/* At random while more than a row's worth of cells is empty, and by advice otherwise. */
static TnDirection
choose_carelessly (const Tn2048Grid *grid, gpointer data)
{
  Player *player = data;

  if (tn_2048_grid_count_cells (grid) - tn_test_count_tiles (grid) > grid->size)
    return tn_test_choose_at_random (grid, &player->random);

  return tn_test_choose_quickly (grid, player->advisor);
}

static void
review_2048 (const char *style, Tn2048Grid start, TnTestChooser choose, gpointer data)
{
  g_autoptr (Tn2048Record) record = tn_test_record_2048 (start, 1, REVIEWED_MOVES, choose, data);
  double start_ms = tn_bench_cpu_ms ();
  g_autoptr (Tn2048Review) review = tn_2048_review (record, NULL, NULL, NULL);
  double ms = tn_bench_cpu_ms () - start_ms;
  g_autofree char *name = g_strdup_printf ("%dx%d %s, %u moves, %u mistakes", start.size, start.size, style,
                                           record->n_played, review->marks->len);

  tn_bench_figure (name, ms, "ms", MOST_REVIEW_MS);
}

static void
review_2048_games (void)
{
  g_autoptr (Tn2048Advisor) advisor = tn_2048_advisor_new ();
  Player player = { advisor, tn_random_from_seed (1) };

  tn_bench_heading ("Reviewing 2048, to 1,000 moves or the end of the game");
  for (int size = TN_2048_MIN_SIZE; size <= TN_2048_MAX_SIZE; size++) {
    review_2048 ("careless", tn_2048_grid_new_game (size, 1), choose_carelessly, &player);
    review_2048 ("advised", tn_2048_grid_new_game (size, 1), tn_test_choose_quickly, advisor);
  }

  review_2048 ("late", tn_test_grid ("16384,8192,4096,2048, 0,0,0,0, 0,0,0,0, 0,0,0,2"),
               tn_test_choose_quickly, advisor);
}

/* Takes the record. */
static double
time_mines_review (TnMinesRecord *record)
{
  double start_ms = tn_bench_cpu_ms ();

  tn_mines_review_free (tn_mines_review (record, NULL, NULL));
  tn_mines_record_free (record);
  return tn_bench_cpu_ms () - start_ms;
}

static void
review_mines_games (const TnMinesSetup *largest)
{
  TnMinesSetup expert = tn_mines_setup_for_difficulty (TN_DIFFICULTY_EXPERT, TN_BOARD_CLASSIC);
  double samples[N_EXPERT_GAMES];

  for (int i = 0; i < N_EXPERT_GAMES; i++)
    samples[i] = time_mines_review (tn_test_record_careful_mines (&expert, i));

  tn_bench_heading ("Reviewing Minesweeper");
  tn_bench_figure ("Expert win, median", tn_bench_percentile (samples, N_EXPERT_GAMES, 50), "ms",
                   TN_BENCH_NO_TARGET);
  tn_bench_figure ("Expert win, slowest", tn_bench_percentile (samples, N_EXPERT_GAMES, 100), "ms",
                   TN_BENCH_NO_TARGET);
  tn_bench_figure ("Expert win by blind luck",
                   time_mines_review (tn_test_record_lucky_mines (&expert, 1, G_MAXUINT)), "ms",
                   TN_BENCH_NO_TARGET);
  tn_bench_figure ("255x255 win", time_mines_review (tn_test_record_careful_mines (largest, 1)), "ms",
                   TN_BENCH_NO_TARGET);
  tn_bench_figure ("255x255, 3,000 blind moves",
                   time_mines_review (tn_test_record_lucky_mines (largest, 1, 3000)), "ms",
                   TN_BENCH_NO_TARGET);
}

int
main (void)
{
  TnMinesSetup largest = { TN_MINES_MAX_SIDE, TN_MINES_MAX_SIDE, 12000, TN_BOARD_OPENING };

  seek_in_mines (&largest, LONG_GAME);
  seek_in_mines (&largest, G_MAXUINT);
  seek_in_2048 ();
  review_2048_games ();
  review_mines_games (&largest);
  return 0;
}
