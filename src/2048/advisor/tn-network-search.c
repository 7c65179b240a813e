/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Late games are decided by a few long, narrow lines, so this search goes deep only where it matters. It
 * keeps a graph of boards, in layers by the sum of their tiles: a 2 leads one layer on, and a 4 leads two.
 *
 * Each pass goes forward through the layers to find how likely each board is to come up, given the values so
 * far, and expands those that are both likely and in doubt. It then takes the expectimax values back. The
 * next pass expands less likely boards, and follows the new values.
 */

#include "2048/advisor/tn-network-search.h"

#include <string.h>

#include "2048/advisor/tn-network.h"

/* Together 13 MiB, of which a search touches only what it needs. */
#define MOST_NODES 100000
#define MOST_SPAWNS (1 << 19)
#define TABLE_BITS 19
#define TABLE_MASK ((1U << TABLE_BITS) - 1)
#define MOST_LAYERS 64

/* A board has at most 15 empty cells, with two spawns in each. */
#define MOST_NODE_SPAWNS (15 * 2)

/* The stake that a board needs falls by this ratio with each pass, and rises by that with each layer. */
#define PASS_RATIO 4
#define LAYER_RATIO 1.1F
#define FIRST_STAKE 0.02F

/* A move that trails by this share of the doubt is followed a sixteenth as often as the best. */
#define CLOSE_CALL 0.21F

/* A board just after a move. Node 0 stands for an illegal move, and is worth nothing. */
typedef struct {
  TnBitboard board;
  float value;
  float reach;         /* Its chance of coming up, during a pass. */
  guint32 first_spawn; /* 0 until it is expanded. Each empty cell then has a 2 and a 4. */
  guint32 next;        /* In its layer. */
} Node;

typedef struct {
  guint32 moves[TN_N_DIRECTIONS];
} Spawn;

struct TnNetworkSearch {
  const TnRowTables *tables;
  const TnNetwork *network;
  guint stage;
  guint32 node_limit;
  guint32 n_nodes;
  guint32 n_spawns;
  guint32 layers[MOST_LAYERS + 2]; /* The first node of each. */
  guint32 table[TABLE_MASK + 1];
  Node nodes[MOST_NODES];
  Spawn spawns[MOST_SPAWNS];
};

/* A search fifteen times as long as the quick one won no more often that could be measured. */
TnNetworkLimits
tn_network_limits_for (TnEffort effort)
{
  return effort == TN_EFFORT_GLANCE ? (TnNetworkLimits) { 3e-3F, 4000 }
                                    : (TnNetworkLimits) { 2e-4F, MOST_NODES };
}

TnNetworkSearch *
tn_network_search_new (void)
{
  TnNetworkSearch *self = g_new0 (TnNetworkSearch, 1);

  self->tables = tn_row_tables_get ();
  self->network = tn_network_get ();
  return self;
}

void
tn_network_search_free (TnNetworkSearch *self)
{
  g_free (self);
}

static inline guint32
hash (TnBitboard board)
{
  return (board ^ board >> 29) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> (64 - TABLE_BITS);
}

/* A board and its transpose are worth the same, and share a node. */
static inline guint32
ensure_node (TnNetworkSearch *self, TnBitboard board, int layer)
{
  TnBitboard transposed = tn_bitboard_transpose (board);
  TnBitboard key = MIN (board, transposed);
  guint32 place = hash (key);

  while (self->table[place] != 0 && self->nodes[self->table[place]].board != key)
    place = (place + 1) & TABLE_MASK;

  if (self->table[place] == 0) {
    self->nodes[self->n_nodes] = (Node) {
      .board = key,
      .value = tn_network_evaluate (self->network, self->stage, key),
      .next = self->layers[layer],
    };
    self->layers[layer] = self->table[place] = self->n_nodes++;
  }

  return self->table[place];
}

/* Up and down come transposed, which is worth the same. */
static void
add_spawn (TnNetworkSearch *self, TnBitboard board, int layer)
{
  const TnBitboard sides[] = { board, tn_bitboard_transpose (board) };
  Spawn *spawn = &self->spawns[self->n_spawns++];

#pragma GCC unroll 4
  for (int i = 0; i < TN_N_DIRECTIONS; i++) {
    TnBitboard slid = tn_bitboard_slide_rows (self->tables, sides[i / 2], i % 2);

    spawn->moves[i] = slid != sides[i / 2] ? ensure_node (self, slid, layer) : 0;
  }
}

static gboolean
has_room (const TnNetworkSearch *self)
{
  return self->n_nodes + MOST_NODE_SPAWNS * TN_N_DIRECTIONS <= self->node_limit &&
         self->n_spawns + MOST_NODE_SPAWNS <= MOST_SPAWNS;
}

static void
expand (TnNetworkSearch *self, Node *node, int layer)
{
  node->first_spawn = self->n_spawns;

  for (guint64 empty = tn_bitboard_find_empty (node->board); empty != 0; empty &= empty - 1) {
    guint64 two = empty & -empty;

    add_spawn (self, node->board | two, layer + 1);
    add_spawn (self, node->board | two << 1, layer + 2);
  }
}

/* How far off a value may be: (v (1 − v))^¾, which is least for a sure win or loss. */
static inline float
get_doubt (float value)
{
  float deviation = sqrtf (value * (1 - value) + 0.001F);

  return deviation * sqrtf (deviation);
}

/* From 1 for a tie down to 0, the weight of the chance that a gap between two moves is the wrong way round.
 */
static inline float
weigh_gap (float gap, float doubt)
{
  float weight = CLOSE_CALL * doubt / (CLOSE_CALL * doubt + gap);

  return weight * weight * weight * weight;
}

static inline float
get_best_value (const TnNetworkSearch *self, const Spawn *spawn)
{
  float best = 0;

#pragma GCC unroll 4
  for (int i = 0; i < TN_N_DIRECTIONS; i++)
    best = MAX (best, self->nodes[spawn->moves[i]].value);

  return best;
}

/* Shares a spawn's chance among its moves, by how likely each is to prove the best. */
static void
share_reach (TnNetworkSearch *self, const Spawn *spawn, float reach)
{
  float best = get_best_value (self, spawn);
  float doubt = get_doubt (best);
  float weights[TN_N_DIRECTIONS];
  float total = 0;

  for (int i = 0; i < TN_N_DIRECTIONS; i++) {
    weights[i] = weigh_gap (best - self->nodes[spawn->moves[i]].value, doubt);
    total += weights[i];
  }

  for (int i = 0; i < TN_N_DIRECTIONS; i++)
    self->nodes[spawn->moves[i]].reach += reach * weights[i] / total;
}

static inline float
get_spawn_chance (int spawn, int n_spawns)
{
  return (float) tn_2048_get_spawn_chance (1 + spawn % 2) * 2 / (float) n_spawns;
}

static void
expand_layer (TnNetworkSearch *self, int layer, float least_stake)
{
  for (guint32 i = self->layers[layer]; i != 0; i = self->nodes[i].next) {
    Node *node = &self->nodes[i];
    int n_spawns = 2 * tn_bitboard_count_empty (node->board);

    if (node->first_spawn == 0 && node->reach * get_doubt (node->value) >= least_stake && has_room (self))
      expand (self, node, layer);

    for (int spawn = 0; spawn < n_spawns && node->first_spawn != 0; spawn++)
      share_reach (self, &self->spawns[node->first_spawn + spawn],
                   node->reach * get_spawn_chance (spawn, n_spawns));
    node->reach = 0;
  }
}

static void
value_layer (TnNetworkSearch *self, int layer)
{
  for (guint32 i = self->layers[layer]; i != 0; i = self->nodes[i].next) {
    Node *node = &self->nodes[i];
    int n_spawns = 2 * tn_bitboard_count_empty (node->board);

    if (node->first_spawn == 0)
      continue;

    node->value = 0;
    for (int spawn = 0; spawn < n_spawns; spawn++)
      node->value += get_spawn_chance (spawn, n_spawns) *
                     get_best_value (self, &self->spawns[node->first_spawn + spawn]);
  }
}

/* A move is searched as far as it is close to its best rival, so an easy choice takes no time. */
static void
set_first_reaches (TnNetworkSearch *self, const Spawn *root)
{
  float doubt = get_doubt (get_best_value (self, root));

  for (int i = 0; i < TN_N_DIRECTIONS; i++) {
    Node *node = &self->nodes[root->moves[i]];
    Spawn rivals = *root;

    rivals.moves[i] = 0;
    node->reach = weigh_gap (fabsf (node->value - get_best_value (self, &rivals)), doubt);
  }
}

/* Returns FALSE if it was cancelled. */
static gboolean
run_pass (TnNetworkSearch *self, const Spawn *root, float least_stake, GCancellable *cancellable)
{
  int layer = 0;

  /* The moves themselves are always expanded. */
  set_first_reaches (self, root);
  for (; layer < MOST_LAYERS && (self->layers[layer] != 0 || self->layers[layer + 1] != 0); layer++) {
    if (g_cancellable_is_cancelled (cancellable))
      return FALSE;

    expand_layer (self, layer, layer > 0 ? least_stake : 0);
    least_stake *= LAYER_RATIO;
  }

  while (layer-- > 0)
    value_layer (self, layer);

  return TRUE;
}

/* Most searches fill little of the table, so it is emptied node by node. */
static void
clear (TnNetworkSearch *self)
{
  for (guint32 i = 1; i < self->n_nodes; i++)
    for (guint32 place = hash (self->nodes[i].board); self->table[place] != 0;
         place = (place + 1) & TABLE_MASK)
      self->table[place] = 0;

  memset (self->layers, 0, sizeof self->layers);
  self->n_nodes = self->n_spawns = 1;
}

void
tn_network_search_run (TnNetworkSearch *self,
                       TnBitboard board,
                       const TnNetworkLimits *limits,
                       GCancellable *cancellable,
                       double values[TN_N_DIRECTIONS])
{
  int n_passes = 1 + (int) (logf (FIRST_STAKE / limits->least_stake) / logf (PASS_RATIO));
  Spawn root;

  clear (self);
  self->stage = tn_network_get_stage (self->network, board);
  self->node_limit = MIN (limits->most_boards, MOST_NODES);

  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++) {
    TnBitboard slid = tn_bitboard_slide (self->tables, board, direction);

    root.moves[direction] = slid != board ? ensure_node (self, slid, 0) : 0;
  }

  for (int pass = MAX (n_passes, 1) - 1; pass >= 0 && has_room (self); pass--)
    if (!run_pass (self, &root, limits->least_stake * powf (PASS_RATIO, (float) pass), cancellable))
      return;

  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++)
    values[direction] = self->nodes[root.moves[direction]].value;
}
