/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The sum of the tiles grows with each spawn, so boards fall into layers by their sum: a 2 leads one layer
 * on, and a 4 leads two. The search lists the distinct boards of each layer in turn until its work runs out,
 * and then takes their values back. No board is searched twice, a cramped board is searched deeper because it
 * has fewer futures, and unlikely runs of 4s are cut short.
 */

#include "2048/advisor/tn-fast-search.h"

#include <math.h>
#include <string.h>

#define GLANCE_WORK 10000
#define QUICK_WORK 13000
#define DEEP_WORK 110000
#define MOST_WORK 240000

/* The work above is for a usual number of tiles of 64 and over, and grows with each one more. */
#define LARGE_EXPONENT 6
#define USUAL_LARGE_TILES 3
#define WORK_GROWTH 1.4

/* A quick search is shallow, and a loss on the way to 2048 costs the win, so that stretch gets more. */
#define GOAL_EXPONENT 11
#define BEFORE_GOAL_FACTOR 4

#define BLUNDER 120000

#define MOST_LAYERS 40

/* Together 28 MiB, of which a search touches only what it needs. */
#define MOST_NODES (1 << 19)
#define MOST_LINKS (1 << 22)
#define TABLE_BITS 20

/* A node has at most 15 empty cells, two spawns in each and four moves after each. */
#define MOST_CHILDREN (15 * 2 * 4)

/* Trying a spawn in the last layer, where nothing is stored, costs this share of the work. */
#define LAST_LAYER_COST 0.4

#define NODES_BETWEEN_CANCEL_CHECKS 1024

/* A board just after a move. Node 0 stands for none. */
typedef struct {
  TnBitboard board;
  float value;
  guint32 next; /* In its layer. */
} Node;

/* For each spawn: its number of children, the best value among its other moves, and the children. */
typedef union {
  guint32 number;
  float value;
} Link;

typedef struct {
  guint32 first;
  guint32 first_link;
  int n_spawns;
} Layer;

struct TnFastSearch {
  const TnRowTables *tables;
  Node *nodes;
  Link *links;
  guint32 *table;
  guint32 n_nodes;
  guint32 n_links;
  guint32 node_limit;
  int table_shift;
  float blunder;
  Layer layers[MOST_LAYERS + 2];
};

TnFastLimits
tn_fast_limits_for (TnBitboard board, TnEffort effort)
{
  double work = effort == TN_EFFORT_QUICK ? QUICK_WORK : DEEP_WORK;
  int n_large = 0;
  int top = 0;

  if (effort == TN_EFFORT_GLANCE)
    return (TnFastLimits) { GLANCE_WORK, MOST_LAYERS, BLUNDER };

  for (; board != 0; board >>= 4) {
    n_large += (board & 0xf) >= LARGE_EXPONENT;
    top = MAX (top, (int) (board & 0xf));
  }

  if (effort == TN_EFFORT_QUICK && top < GOAL_EXPONENT && n_large > USUAL_LARGE_TILES)
    work *= BEFORE_GOAL_FACTOR;

  return (TnFastLimits) { (int) fmin (work * pow (WORK_GROWTH, n_large - USUAL_LARGE_TILES), MOST_WORK),
                          MOST_LAYERS, BLUNDER };
}

TnFastSearch *
tn_fast_search_new (void)
{
  TnFastSearch *self = g_new0 (TnFastSearch, 1);

  self->tables = tn_row_tables_get ();
  self->nodes = g_new (Node, MOST_NODES);
  self->links = g_new (Link, MOST_LINKS);
  self->table = g_new (guint32, 1 << TABLE_BITS);
  return self;
}

void
tn_fast_search_free (TnFastSearch *self)
{
  g_free (self->nodes);
  g_free (self->links);
  g_free (self->table);
  g_free (self);
}

/* The four moves after a spawn. Up and down come transposed, which is worth the same. */
typedef struct {
  TnBitboard boards[4];
  float values[4]; /* 0 for an illegal move. */
  float best;
} Moves;

static inline __attribute__ ((always_inline)) void
try_moves (const TnRowTables *tables, TnBitboard board, TnBitboard transposed, Moves *moves)
{
  moves->best = 0;

#pragma GCC unroll 4
  for (int i = 0; i < 4; i++) {
    TnBitboard before = i < 2 ? board : transposed;
    TnBitboard after = tn_bitboard_slide_rows (tables, before, i % 2);
    float value = tn_bitboard_evaluate (tables, after);

    value = MAX (value, 1) * (float) (after != before);
    moves->boards[i] = after;
    moves->values[i] = value;
    moves->best = MAX (moves->best, value);
  }
}

static int
count_spawns (TnBitboard board)
{
  return 2 * tn_bitboard_count_empty (board);
}

static guint32
reach_node (TnFastSearch *self, TnBitboard board, float value, Layer *layer)
{
  TnBitboard transposed = tn_bitboard_transpose (board);
  guint32 mask = (guint32) (G_MAXUINT64 >> self->table_shift);
  guint32 place;

  board = MIN (board, transposed);
  place = (board ^ board >> 29) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> self->table_shift;
  for (; self->table[place] != 0; place = (place + 1) & mask)
    if (self->nodes[self->table[place]].board == board)
      return self->table[place];

  self->nodes[self->n_nodes] = (Node) { board, value, layer->first };
  layer->n_spawns += count_spawns (board);
  layer->first = self->table[place] = self->n_nodes;
  return self->n_nodes++;
}

static void
link_spawn (TnFastSearch *self, TnBitboard board, TnBitboard transposed, Layer *layer)
{
  Link *links = self->links + self->n_links;
  guint32 n_children = 0;
  float others = 0;
  Moves moves;

  try_moves (self->tables, board, transposed, &moves);
  for (int i = 0; i < 4; i++) {
    if (moves.values[i] > MAX (moves.best - self->blunder, 0))
      links[2 + n_children++].number = reach_node (self, moves.boards[i], moves.values[i], layer);
    else
      others = MAX (others, moves.values[i]);
  }

  links[0].number = n_children;
  links[1].value = others;
  self->n_links += 2 + n_children;
}

/* Returns FALSE if there was no room, or if cancelled. */
static gboolean
link_layer (TnFastSearch *self, Layer *layer, GCancellable *cancellable)
{
  layer->first_link = self->n_links;

  for (guint32 node = layer->first; node != 0; node = self->nodes[node].next) {
    TnBitboard board = self->nodes[node].board;
    TnBitboard transposed = tn_bitboard_transpose (board);

    if (self->n_nodes + MOST_CHILDREN > self->node_limit || self->n_links + 2 * MOST_CHILDREN > MOST_LINKS ||
        (node % NODES_BETWEEN_CANCEL_CHECKS == 0 && g_cancellable_is_cancelled (cancellable)))
      return FALSE;

    for (guint64 empty = tn_bitboard_find_empty (board); empty != 0; empty &= empty - 1) {
      guint64 two = empty & -empty;
      guint64 transposed_two = tn_bitboard_transpose (two);

      link_spawn (self, board | two, transposed | transposed_two, layer + 1);
      link_spawn (self, board | two << 1, transposed | transposed_two << 1, layer + 2);
    }
  }

  return TRUE;
}

static float
average_spawns (const float sums[2], TnBitboard board)
{
  return (float) (tn_2048_get_spawn_chance (1) * sums[0] + tn_2048_get_spawn_chance (2) * sums[1]) * 2 /
         (float) count_spawns (board);
}

static void
value_last_layer (TnFastSearch *self, const Layer *layer)
{
  for (guint32 node = layer->first; node != 0; node = self->nodes[node].next) {
    TnBitboard board = self->nodes[node].board;
    TnBitboard transposed = tn_bitboard_transpose (board);
    float sums[2] = { 0 };

    for (guint64 empty = tn_bitboard_find_empty (board); empty != 0; empty &= empty - 1) {
      guint64 two = empty & -empty;
      guint64 transposed_two = tn_bitboard_transpose (two);

      for (int four = 0; four < 2; four++) {
        Moves moves;

        try_moves (self->tables, board | two << four, transposed | transposed_two << four, &moves);
        sums[four] += moves.best;
      }
    }

    self->nodes[node].value = average_spawns (sums, board);
  }
}

static void
value_linked_layer (TnFastSearch *self, const Layer *layer)
{
  const Link *links = self->links + layer->first_link;

  for (guint32 node = layer->first; node != 0; node = self->nodes[node].next) {
    int n_spawns = count_spawns (self->nodes[node].board);
    float sums[2] = { 0 };

    for (int spawn = 0; spawn < n_spawns; spawn++, links += 2 + links[0].number) {
      float best = links[1].value;

      for (guint32 i = 0; i < links[0].number; i++)
        best = MAX (best, self->nodes[links[2 + i].number].value);
      sums[spawn % 2] += best;
    }

    self->nodes[node].value = average_spawns (sums, self->nodes[node].board);
  }
}

/* Returns the last layer: the one that is searched without being linked. */
static int
link_layers (TnFastSearch *self, const TnFastLimits *limits, GCancellable *cancellable)
{
  double work = 0;
  int depth = 0;

  for (; depth < MIN (limits->horizon, MOST_LAYERS); depth++) {
    double n_spawns = self->layers[depth].n_spawns;
    double growth = depth > 0 ? n_spawns / MAX (self->layers[depth - 1].n_spawns, 1) : 0;

    work += n_spawns;
    if (work + LAST_LAYER_COST * n_spawns * MIN (growth, 4) > limits->work ||
        !link_layer (self, &self->layers[depth], cancellable))
      break;
  }

  return depth;
}

static void
reset (TnFastSearch *self, const TnFastLimits *limits)
{
  int table_bits = CLAMP ((int) g_bit_storage (limits->work) + 1, 12, TABLE_BITS);

  self->blunder = limits->blunder;
  self->table_shift = 64 - table_bits;
  self->node_limit = MIN (1U << (table_bits - 1), MOST_NODES);
  self->n_nodes = 1;
  self->n_links = 0;
  memset (self->table, 0, sizeof (guint32) << table_bits);
  memset (self->layers, 0, sizeof self->layers);
}

void
tn_fast_search_run (TnFastSearch *self,
                    TnBitboard board,
                    const TnFastLimits *limits,
                    GCancellable *cancellable,
                    double values[TN_N_DIRECTIONS])
{
  guint32 roots[TN_N_DIRECTIONS] = { 0 };
  int depth;

  reset (self, limits);
  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++) {
    TnBitboard slid = tn_bitboard_slide (self->tables, board, direction);

    if (slid != board)
      roots[direction] = reach_node (self, slid, 0, &self->layers[0]);
  }

  /* With one move there is nothing to choose. */
  depth = self->n_nodes > 2 || limits->horizon < MOST_LAYERS ? link_layers (self, limits, cancellable) : 0;
  if (g_cancellable_is_cancelled (cancellable))
    return;

  value_last_layer (self, &self->layers[depth]);
  while (depth-- > 0)
    value_linked_layer (self, &self->layers[depth]);

  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++)
    if (roots[direction] != 0)
      values[direction] = self->nodes[roots[direction]].value;
}
