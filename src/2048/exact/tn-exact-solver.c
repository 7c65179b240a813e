/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Dynamic programming over layers. A slide keeps the sum of the tiles and a new tile adds 2 or 4, so a board
 * leads only to the next two layers. A first pass lists the layers from the start, and a second works back
 * through them, giving each board the mean over its new tiles of the best move's chance. Only three layers
 * need an index at a time, and those fit the processor's cache. */

#include "2048/exact/tn-exact-solver.h"

#define N_SPAWNS 2
#define N_LIVE_LAYERS (N_SPAWNS + 1)
#define MIN_INDEX_BITS 6

typedef struct {
  TnBitboard board; /* 0 in an empty slot. */
  double chance;
} Slot;

/* A hash table with linear probing, at most half full. GHashTable's calls would take most of the time. */
typedef struct {
  Slot *slots;
  gsize mask; /* One less than the number of slots. */
  int shift;  /* It leaves a hash with as many bits as the mask. */
} Index;

typedef struct {
  const TnExactProblem *problem;
  TnExactRules rules;
  guint first_layer;
  GPtrArray *layers; /* Of GArrays of boards, from the first layer on. */
  Index indexes[N_LIVE_LAYERS];
} Solver;

/* What follows a board when a tile of one value appears. Each of its empty cells gives a position. */
typedef struct {
  int n_positions;
  int n_won; /* The positions that have a winning move. */
  int n_boards;
  TnBitboard boards[TN_EXACT_MAX_CELLS * TN_N_DIRECTIONS];
  int positions[TN_EXACT_MAX_CELLS * TN_N_DIRECTIONS]; /* The one that each board is a move from. */
} Successors;

static inline gsize
hash (const Index *index, TnBitboard board)
{
  return board * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> index->shift;
}

static inline Slot *
find_slot (const Index *index, TnBitboard board)
{
  gsize i = hash (index, board);

  while (index->slots[i].board != board && index->slots[i].board != 0)
    i = (i + 1) & index->mask;

  return &index->slots[i];
}

/* Starts it afresh with these boards and room for as many again. `chances` may be NULL. */
static void
fill_index (Index *index, const GArray *boards, const double *chances)
{
  int bits = MAX (MIN_INDEX_BITS, (int) g_bit_storage (boards->len) + 1);

  index->mask = ((gsize) 1 << bits) - 1;
  index->shift = 64 - bits;
  g_free (index->slots);
  index->slots = g_new0 (Slot, index->mask + 1);

  for (guint i = 0; i < boards->len; i++) {
    TnBitboard board = g_array_index (boards, TnBitboard, i);

    *find_slot (index, board) = (Slot) { board, chances != NULL ? chances[i] : 0 };
  }
}

static guint
get_layer (TnBitboard board)
{
  guint sum = 0;

  for (; board != 0; board >>= 4)
    sum += tn_2048_tile_value (board & 0xf);

  return sum / 2;
}

static GArray *
get_boards (Solver *self, guint layer)
{
  while (self->first_layer + self->layers->len <= layer)
    g_ptr_array_add (self->layers, g_array_new (FALSE, FALSE, sizeof (TnBitboard)));

  return self->layers->pdata[layer - self->first_layer];
}

static Index *
get_index (Solver *self, guint layer)
{
  return &self->indexes[layer % N_LIVE_LAYERS];
}

static gboolean
recall (const Solver *self, guint layer, TnBitboard board, double *chance)
{
  return self->problem->recall != NULL && self->problem->recall (self->problem->data, layer, board, chance);
}

/* Lists the boards in play that can follow this one by a new tile and a move. Their slots are fetched ahead,
 * so that the waits for memory overlap. */
static void
list_successors (
    const TnExactRules *shared_rules, const Index *index, TnBitboard board, guint exponent, Successors *next)
{
  const TnExactRules rules = *shared_rules;
  int n_positions = 0;
  int n_boards = 0;

  next->n_won = 0;
  for (guint64 empty = tn_bitboard_find_empty (board) & rules.cells; empty != 0; empty &= empty - 1) {
    TnBitboard position = board | (empty & -empty) * exponent;
    gboolean won = FALSE;
    int first = n_boards;

#pragma GCC unroll 4
    for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++) {
      TnBitboard result = tn_exact_rules_slide (&rules, position, direction);

      __builtin_prefetch (&index->slots[hash (index, result)]);
      won |= result == TN_EXACT_WON;
      next->boards[n_boards] = result;
      next->positions[n_boards] = n_positions;
      n_boards += tn_exact_is_in_play (result);
    }

    /* Beside a winning move the others don't matter, and leaving them out halves the 3×3 game. */
    n_boards = won ? first : n_boards;
    next->n_won += won;
    n_positions++;
  }

  next->n_positions = n_positions;
  next->n_boards = n_boards;
}

static inline void
add_board (GArray *boards, Index *index, TnBitboard board)
{
  Slot *slot = find_slot (index, board);

  if (slot->board != 0)
    return;

  slot->board = board;
  g_array_append_val (boards, board);
  if (boards->len > index->mask / 2)
    fill_index (index, boards, NULL);
}

static void
add_successors (Solver *self, guint layer, TnBitboard board)
{
  for (guint exponent = 1; exponent <= N_SPAWNS; exponent++) {
    GArray *boards = get_boards (self, layer + exponent);
    Index *index = get_index (self, layer + exponent);
    Successors next;

    list_successors (&self->rules, index, board, exponent, &next);
    for (int i = 0; i < next.n_boards; i++)
      add_board (boards, index, next.boards[i]);
  }
}

static gboolean
list_layers (Solver *self)
{
  gsize n_boards = 0;

  for (guint layer = self->first_layer; layer < self->first_layer + self->layers->len; layer++) {
    GArray *boards = get_boards (self, layer);
    double chance;

    n_boards += boards->len;
    if (n_boards > self->problem->max_boards || g_cancellable_is_cancelled (self->problem->cancellable))
      return FALSE;
    if (boards->len == 0)
      continue;

    for (guint next = layer + 1; next <= layer + N_SPAWNS; next++)
      fill_index (get_index (self, next), get_boards (self, next), NULL);

    for (guint i = 0; i < boards->len; i++)
      if (!recall (self, layer, g_array_index (boards, TnBitboard, i), &chance))
        add_successors (self, layer, g_array_index (boards, TnBitboard, i));
  }

  return TRUE;
}

static double
weigh_board (Solver *self, guint layer, TnBitboard board)
{
  double mean = 0;

  for (guint exponent = 1; exponent <= N_SPAWNS; exponent++) {
    const Index *index = get_index (self, layer + exponent);
    double best[TN_EXACT_MAX_CELLS] = { 0 };
    Successors next;
    double total;

    list_successors (&self->rules, index, board, exponent, &next);
    for (int i = 0; i < next.n_boards; i++) {
      double chance = find_slot (index, next.boards[i])->chance;

      best[next.positions[i]] = MAX (best[next.positions[i]], chance);
    }

    total = next.n_won;
    for (int i = 0; i < next.n_positions; i++)
      total += best[i];
    mean += total / next.n_positions * tn_2048_get_spawn_chance (exponent);
  }

  return mean;
}

static void
solve_layer (Solver *self, guint layer)
{
  const TnExactProblem *problem = self->problem;
  g_autoptr (GArray) boards = g_ptr_array_steal_index (self->layers, layer - self->first_layer);
  g_autofree double *chances = g_new (double, boards->len);
  const TnBitboard *board = (const TnBitboard *) boards->data;

  for (guint i = 0; i < boards->len; i++)
    if (!recall (self, layer, board[i], &chances[i]))
      chances[i] = weigh_board (self, layer, board[i]);

  fill_index (get_index (self, layer), boards, chances);
  if (problem->keep != NULL)
    problem->keep (problem->data, layer, board, chances, boards->len);
}

static gboolean
solve (Solver *self, const TnBitboard *starts, int n_starts, double *chances)
{
  for (int i = 0; i < n_starts; i++) {
    chances[i] = starts[i] == TN_EXACT_WON;
    if (tn_exact_is_in_play (starts[i]))
      self->first_layer = MIN (self->first_layer, get_layer (starts[i]));
  }

  for (int i = 0; i < n_starts; i++)
    if (tn_exact_is_in_play (starts[i]))
      g_array_append_val (get_boards (self, get_layer (starts[i])), starts[i]);

  if (!list_layers (self))
    return FALSE;

  while (self->layers->len > 0) {
    guint layer = self->first_layer + self->layers->len - 1;

    if (g_cancellable_is_cancelled (self->problem->cancellable))
      return FALSE;

    solve_layer (self, layer);
    for (int i = 0; i < n_starts; i++)
      if (tn_exact_is_in_play (starts[i]) && get_layer (starts[i]) == layer)
        chances[i] = find_slot (get_index (self, layer), starts[i])->chance;
  }

  return TRUE;
}

gboolean
tn_exact_solve (const TnExactProblem *problem, const TnBitboard *starts, int n_starts, double *chances)
{
  g_autoptr (GPtrArray) layers = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  Solver solver = {
    .problem = problem, .rules = *problem->rules, .first_layer = G_MAXUINT, .layers = layers
  };
  gboolean solved = solve (&solver, starts, n_starts, chances);

  for (int i = 0; i < N_LIVE_LAYERS; i++)
    g_free (solver.indexes[i].slots);

  return solved;
}
