/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Makes tn-network.weights by temporal-difference learning: the network plays with no search, and the value
 * of each board is moved toward the values of those that followed it.
 *
 * Whole games would spend nearly all their time on easy boards. So the game is cut into stages, each of which
 * adds 512 to the large tiles, and stages with many large tiles are played most often. Each starts from a
 * board on which the stage before it lately ended.
 *
 * Usage: train-network FILE [MILLIONS-OF-MOVES]
 */

#include "2048/advisor/tn-network.h"
#include "core/tn-random.h"

#define MILLIONS_OF_MOVES 600
#define N_ROUNDS 30

/* A stage's number is the sum of its large tiles over 512. These run from 4096 to just short of 65536. */
#define FIRST_STAGE 8
#define STAGE_OF_32768 64
#define N_STAGES 127
#define N_STARTS 32
#define MOST_LARGE_TILES 6
#define MOST_STAGE_MOVES 600

/* The rate of learning falls by a steady ratio. */
#define FIRST_RATE 1.5
#define LAST_RATE 0.08

/* A beginner never finishes a stage, so at first a death counts for less the further off it is. The horizon
 * is the number of moves over which it fades, and soon grows too long to matter. */
#define FIRST_HORIZON 80
#define HORIZON_GROWTH 5

/* The λ of TD(λ). */
#define TRACE 0.5F

/* Large tiles that are out of order may do their harm stages later, so each fault counts as this chance of
 * death on every move. Any more, and the network gambles the game to be rid of one. */
#define FAULT_HAZARD 0.0002F
#define SETTLED_TILE_FAULTS 4

/* Random moves, and some of the disorder that stages end in, teach it to recover. */
#define MOVES_PER_SLIP 3000
#define FAULTY_ENDS_PER_START 4

#define FIRST_LOG_ODDS 2.0F
#define MOST_WEIGHT (G_MAXINT8 * TN_NETWORK_WEIGHT_STEP)

typedef struct {
  float value;
  float squared_errors; /* Their sum so far, which slows the learning of a feature that is often seen. */
} Weight;

/* A board just after a move. */
typedef struct {
  TnBitboard board;
  guint stage;
  guint32 places[TN_NETWORK_N_FEATURES];
} Step;

typedef struct {
  const TnRowTables *tables;
  const TnNetwork *network;
  Weight *weights;
  TnRandom random;
  guint stage; /* The one being played. */
  float rate;
  float horizon;
  gint64 n_moves;

  TnBitboard starts[N_STAGES + 1][N_STARTS];
  guint n_ends[N_STAGES + 1];
  Step steps[MOST_STAGE_MOVES];

  /* By the number of large tiles, since the last report. */
  int n_played[MOST_LARGE_TILES + 1];
  int n_lost[MOST_LARGE_TILES + 1];
} Trainer;

static TnBitboard
spawn (Trainer *self, TnBitboard board)
{
  guint64 empty = tn_bitboard_find_empty (board);

  for (int i = tn_random_below (&self->random, __builtin_popcountll (empty)); i > 0; i--)
    empty &= empty - 1;

  return board | (empty & -empty) << (tn_random_below (&self->random, TN_2048_SPAWNS_PER_FOUR) == 0);
}

/* Large tiles belong in a chain from the corner, each beside the one before. The last is often on its way. */
static int
count_faults (const Trainer *self, TnBitboard board)
{
  guint64 chain_end = G_GUINT64_CONSTANT (1) << 60;
  gboolean is_astray = FALSE;
  int n_faults = 0;

  board = tn_network_normalize (self->network, board);
  for (guint64 rank = 15; rank >= TN_NETWORK_LARGE_EXPONENT; rank--) {
    guint64 cells = tn_bitboard_find_empty (board ^ rank * 0x1111111111111111);

    if (cells == 0)
      break;

    n_faults += is_astray * SETTLED_TILE_FAULTS + ((cells & (cells - 1)) != 0);
    is_astray = (cells & chain_end) == 0;
    chain_end =
        cells << 16 | cells >> 16 | (cells & 0x0fff0fff0fff0fff) << 4 | (cells & 0xfff0fff0fff0fff0) >> 4;
  }

  return n_faults + is_astray;
}

static float
get_worth (const Trainer *self, const Step *step)
{
  float sum = 0;

#pragma GCC unroll 18
  for (int i = 0; i < TN_NETWORK_N_FEATURES; i++)
    sum += self->weights[step->places[i]].value;

  return tn_network_to_worth (sum, self->stage, step->stage);
}

/* Returns the step's new value. */
static float
move_toward (Trainer *self, const Step *step, float target)
{
  float value = get_worth (self, step);

  /* The divisor keeps it learning where the value is near 0 or 1. */
  float error = (target - value) / (sqrtf (value * (1 - value)) + 0.05F);
  float change = error * self->rate / TN_NETWORK_N_FEATURES;

  for (int i = 0; i < TN_NETWORK_N_FEATURES; i++) {
    Weight *weight = &self->weights[step->places[i]];
    float moved;

    weight->squared_errors += error * error;
    moved = weight->value + change / sqrtf (sqrtf (weight->squared_errors + 0.01F));
    weight->value = CLAMP (moved, -MOST_WEIGHT, MOST_WEIGHT);
  }

  return get_worth (self, step);
}

/* Works back through the steps from the one that followed them, which is NULL after a death. */
static void
learn (Trainer *self, int n_steps, const Step *next)
{
  float later = next != NULL ? get_worth (self, next) : 0;

  for (int i = n_steps - 1; i >= 0; i--) {
    float hazard = FAULT_HAZARD * (float) count_faults (self, self->steps[i].board);
    float target = (later + (1 - later) / self->horizon) * (1 - hazard);

    later = TRACE * target + (1 - TRACE) * move_toward (self, &self->steps[i], target);
  }
}

/* Returns their number. Up and down come transposed, which is worth the same. */
static int
list_moves (const Trainer *self, TnBitboard board, Step moves[TN_N_DIRECTIONS])
{
  const TnBitboard sides[] = { board, tn_bitboard_transpose (board) };
  int n_moves = 0;

  for (int i = 0; i < TN_N_DIRECTIONS; i++) {
    Step *move = &moves[n_moves];

    move->board = tn_bitboard_slide_rows (self->tables, sides[i / 2], i % 2);
    if (move->board == sides[i / 2])
      continue;

    move->stage = tn_network_find_features (self->network, move->board, move->places);
    for (int feature = 0; feature < TN_NETWORK_N_FEATURES; feature++)
      __builtin_prefetch (&self->weights[move->places[feature]]);
    n_moves++;
  }

  return n_moves;
}

static const Step *
choose_move (const Trainer *self, const Step *moves, int n_moves)
{
  const Step *best = NULL;
  float best_worth = -1;

  for (int i = 0; i < n_moves; i++) {
    float worth = get_worth (self, &moves[i]);

    if (worth > best_worth) {
      best = &moves[i];
      best_worth = worth;
    }
  }

  return best;
}

/* Plays and learns. Returns the board just after the last move, or 0 after a death. */
static TnBitboard
play_stage (Trainer *self, guint stage, TnBitboard board)
{
  self->stage = stage;
  for (int n_steps = 0;; n_steps++, self->n_moves++) {
    Step moves[TN_N_DIRECTIONS];
    int n_moves = list_moves (self, spawn (self, board), moves);
    const Step *move = choose_move (self, moves, n_moves);

    if (move == NULL || n_steps == MOST_STAGE_MOVES || move->stage > stage) {
      learn (self, n_steps, move);
      return move != NULL ? move->board : 0;
    }

    /* What follows a slip says nothing of the boards before it. */
    if (tn_random_below (&self->random, MOVES_PER_SLIP) == 0) {
      learn (self, n_steps, move);
      n_steps = 0;
      move = &moves[tn_random_below (&self->random, n_moves)];
      if (move->stage > stage)
        return move->board;
    }

    self->steps[n_steps] = *move;
    board = move->board;
  }
}

/* Each large tile doubles how often a stage is played. Few games go on long after 32768. */
static int
pick_stage (Trainer *self)
{
  for (;;) {
    int stage = FIRST_STAGE + tn_random_below (&self->random, N_STAGES - FIRST_STAGE);
    int share = (stage < STAGE_OF_32768 ? 24 : 1)
                << (__builtin_popcount (stage) + (stage == STAGE_OF_32768 - 1));

    if (tn_random_below (&self->random, 24 << (MOST_LARGE_TILES + 1)) < share)
      return stage;
  }
}

static void
train_on_stage (Trainer *self, guint stage)
{
  TnBitboard board = self->starts[stage][tn_random_below (&self->random, N_STARTS)];

  /* The first 4096 may be made anywhere. */
  if (stage == FIRST_STAGE)
    board = spawn (self, G_GUINT64_CONSTANT (12) << 4 * tn_random_below (&self->random, 16));

  board = play_stage (self, stage, board);
  self->n_played[__builtin_popcount (stage)]++;
  self->n_lost[__builtin_popcount (stage)] += board == 0;

  if (tn_network_get_stage (self->network, board) == stage + 1 &&
      (count_faults (self, board) == 0 || tn_random_below (&self->random, FAULTY_ENDS_PER_START) == 0))
    self->starts[stage + 1][self->n_ends[stage + 1]++ % N_STARTS] = board;
}

/* Until a stage has been reached, it starts with its large tiles along a snake. */
static void
set_up (Trainer *self)
{
  static const int snake[] = { 0, 1, 2, 3, 7, 6 };

  self->tables = tn_row_tables_get ();
  self->network = tn_network_get ();
  for (int i = 0; i < TN_NETWORK_N_WEIGHTS; i++)
    self->weights[i].value = FIRST_LOG_ODDS / TN_NETWORK_N_FEATURES;

  for (int stage = FIRST_STAGE; stage < N_STAGES; stage++) {
    TnBitboard board = 0;
    int n_tiles = 0;

    for (int bit = MOST_LARGE_TILES; bit >= 0; bit--)
      if (stage >> bit & 1)
        board |= (TnBitboard) (TN_NETWORK_LARGE_EXPONENT + bit) << 4 * snake[n_tiles++];
    for (int i = 0; i < N_STARTS; i++)
      self->starts[stage][i] = spawn (self, board);
  }
}

static void
report (Trainer *self)
{
  g_print ("%4d million moves. Stages lost, by large tiles:", (int) (self->n_moves / 1000000));
  for (int i = 1; i <= MOST_LARGE_TILES; i++) {
    g_print (" %4.1f%%", 100.0 * self->n_lost[i] / MAX (self->n_played[i], 1));
    self->n_lost[i] = self->n_played[i] = 0;
  }
  g_print ("\n");
}

static gboolean
save (const Trainer *self, const char *path, GError **error)
{
  g_autofree gint8 *bytes = g_new (gint8, TN_NETWORK_N_WEIGHTS);

  for (int i = 0; i < TN_NETWORK_N_WEIGHTS; i++)
    bytes[i] = (gint8) lrintf (self->weights[i].value / TN_NETWORK_WEIGHT_STEP);

  return g_file_set_contents (path, (const char *) bytes, TN_NETWORK_N_WEIGHTS, error);
}

int
main (int argc, char **argv)
{
  g_autofree Trainer *self = g_new0 (Trainer, 1);
  g_autofree Weight *weights = g_new0 (Weight, TN_NETWORK_N_WEIGHTS);
  g_autoptr (GError) error = NULL;
  gint64 millions = MILLIONS_OF_MOVES;

  if (argc < 2 || argc > 3 ||
      (argc == 3 && !g_ascii_string_to_signed (argv[2], 10, 1, G_MAXINT, &millions, NULL))) {
    g_printerr ("Usage: train-network FILE [MILLIONS-OF-MOVES]\n");
    return 2;
  }

  self->weights = weights;
  set_up (self);

  for (int round = 0; round < N_ROUNDS; round++) {
    double progress = round / (N_ROUNDS - 1.0);

    self->rate = (float) (FIRST_RATE * pow (LAST_RATE / FIRST_RATE, progress));
    self->horizon = (float) (FIRST_HORIZON * pow (HORIZON_GROWTH, round));
    while (self->n_moves < millions * 1000000 * (round + 1) / N_ROUNDS)
      train_on_stage (self, pick_stage (self));

    report (self);
    if (!save (self, argv[1], &error)) {
      g_printerr ("%s\n", error->message);
      return 1;
    }
  }

  return 0;
}
