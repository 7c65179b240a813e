/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Depth counts the growth of the tiles' sum: a 2 takes one layer and a 4 takes two. So unlikely runs of 4s
 * are cut short, and a board has the same depth by whatever path it is reached, which lets the cache answer
 * for it. Each pass goes a layer deeper, and the last one to finish within the work allowed gives the values.
 */

#include "2048/advisor/tn-general-search.h"

#include "2048/advisor/tn-wide-board.h"

#define MOST_LAYERS 24
#define MOST_CACHE_BITS 16

/* The work of a board with spawns to try, beyond its lines. */
#define NODE_WORK 24
#define SPAWN_WORK 24

#define NODES_BETWEEN_CANCEL_CHECKS 256

/* What staying alive is worth. Past this tile it grows, to keep pace with the cost of disorder. */
#define ALIVE 1.2e6
#define ORDINARY_EXPONENT 11.0

/* Below this share of it, values bend so that they never reach 0. */
#define BLEAK 0.25

typedef struct {
  guint64 key;
  double value;
} Entry;

typedef struct {
  int size;
  TnLineCache *lines;
  double offset;
  double bleak;

  TnGeneralLimits limits;
  GCancellable *cancellable;
  Entry *cache;
  int cache_bits;
  gint64 n_nodes;
  gint64 n_spawns;
  gint64 most_work;
  gboolean is_stopped;
} Search;

static double value_spawns (Search *self, const TnWideBoard *board, int depth);

/* Values are measured from the root, so that they keep one scale however large the board and its tiles. */
static Search
start_search (const Tn2048Grid *root, TnLineCache *lines)
{
  TnWideBoard board = tn_wide_board_from_grid (root);
  double growth = MAX (tn_2048_grid_get_top_exponent (root) / ORDINARY_EXPONENT, 1);
  double alive = ALIVE * growth * growth * growth;

  return (Search) {
    .size = root->size,
    .lines = lines,
    .offset = alive - tn_wide_board_weigh (lines, &board),
    .bleak = BLEAK * alive,
  };
}

static double
evaluate (const Search *self, const TnWideBoard *board)
{
  double value = self->offset + tn_wide_board_weigh (self->lines, board);

  return value >= self->bleak ? value : self->bleak * self->bleak / (2 * self->bleak - value);
}

static gint64
count_work (const Search *self)
{
  return tn_line_cache_get_work (self->lines) + NODE_WORK * self->n_nodes + SPAWN_WORK * self->n_spawns;
}

static guint64
make_key (const Search *self, const TnWideBoard *board, int depth)
{
  guint64 key = (depth + 1) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  for (int row = 0; row < self->size; row++) {
    key = (key ^ key >> 32 ^ board->rows[row]) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
    key = (key ^ key >> 29) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  }

  return key;
}

/* Lists them as bytes of the board, eight to a row. */
static int
list_empty_cells (const Search *self, const TnWideBoard *board, guint8 cells[TN_2048_MAX_CELLS])
{
  int n_cells = 0;

  for (int row = 0; row < self->size; row++) {
    for (int column = 0; column < self->size; column++) {
      cells[n_cells] = 8 * row + column;
      n_cells += (board->rows[row] >> 8 * column & 0xff) == 0;
    }
  }

  return n_cells;
}

static double
value_best_move (Search *self, const TnWideBoard *board, int depth)
{
  TnWideBoard slid[TN_N_DIRECTIONS];
  guint legal = tn_wide_board_slide (self->lines, board, slid);
  double best = 0;

  self->n_spawns++;
  for (int i = 0; i < TN_N_DIRECTIONS; i++) {
    if (legal >> i & 1) {
      double value = depth < 0 ? evaluate (self, &slid[i]) : value_spawns (self, &slid[i], depth);

      best = MAX (best, value);
    }
  }

  return best;
}

static gboolean
should_stop (Search *self)
{
  if (count_work (self) > self->most_work ||
      (self->n_nodes % NODES_BETWEEN_CANCEL_CHECKS == 0 && g_cancellable_is_cancelled (self->cancellable)))
    self->is_stopped = TRUE;

  return self->is_stopped;
}

/* The value of a board just after a move. It means nothing once the search is stopped. */
static double
value_spawns (Search *self, const TnWideBoard *board, int depth)
{
  guint64 key = make_key (self, board, depth);
  Entry *entry = &self->cache[key >> (64 - self->cache_bits)];
  guint8 cells[TN_2048_MAX_CELLS];
  double sum = 0;
  int n_empty;
  int n_tried;

  self->n_nodes++;
  if (should_stop (self) || entry->key == key)
    return entry->value;

  n_empty = list_empty_cells (self, board, cells);
  n_tried = MIN (n_empty, self->limits.most_cells);
  for (int i = 0; i < n_tried; i++) {
    int cell = cells[(2 * i + 1) * n_empty / (2 * n_tried)];

    for (int exponent = 1; exponent <= 2; exponent++) {
      TnWideBoard next = *board;

      next.rows[cell / 8] |= (guint64) exponent << 8 * (cell % 8);
      sum += tn_2048_get_spawn_chance (exponent) * value_best_move (self, &next, depth - exponent);
    }
  }

  *entry = (Entry) { key, sum / n_tried };
  return entry->value;
}

/* Leaves the values alone if it is stopped. */
static void
make_pass (Search *self,
           const TnWideBoard slid[TN_N_DIRECTIONS],
           guint legal,
           int depth,
           double values[TN_N_DIRECTIONS])
{
  double found[TN_N_DIRECTIONS] = { 0 };

  for (int i = 0; i < TN_N_DIRECTIONS; i++)
    if (legal >> i & 1)
      found[i] = value_spawns (self, &slid[i], depth);

  for (int i = 0; i < TN_N_DIRECTIONS; i++)
    if (legal >> i & 1 && !self->is_stopped)
      values[i] = found[i];
}

void
tn_general_search_run_within (const Tn2048Grid *grid,
                              const TnGeneralLimits *limits,
                              GCancellable *cancellable,
                              double values[TN_N_DIRECTIONS])
{
  int cache_bits = CLAMP ((int) g_bit_storage (limits->work) - 7, 8, MOST_CACHE_BITS);
  g_autofree Entry *cache = g_new0 (Entry, (gsize) 1 << cache_bits);
  g_autoptr (TnLineCache) lines = tn_line_cache_new (grid->size);
  Search search = start_search (grid, lines);
  TnWideBoard board = tn_wide_board_from_grid (grid);
  TnWideBoard slid[TN_N_DIRECTIONS];
  guint legal = tn_wide_board_slide (lines, &board, slid);

  search.limits = *limits;
  search.cancellable = cancellable;
  search.cache = cache;
  search.cache_bits = cache_bits;

  /* The first pass always finishes, so that there is an answer. */
  search.most_work = G_MAXINT64;
  for (int depth = 0; depth <= limits->horizon && !search.is_stopped; depth++) {
    gint64 before = count_work (&search);

    make_pass (&search, slid, legal, depth, values);
    search.most_work = limits->work;

    /* The next pass would cost at least half as much again as this one. */
    if (count_work (&search) + (count_work (&search) - before) * 3 / 2 > limits->work)
      break;
  }
}

void
tn_general_search_run (const Tn2048Grid *grid,
                       TnEffort effort,
                       GCancellable *cancellable,
                       double values[TN_N_DIRECTIONS])
{
  static const TnGeneralLimits limits[] = {
    [TN_EFFORT_QUICK] = { .work = 300000, .horizon = MOST_LAYERS, .most_cells = 4 },
    [TN_EFFORT_DEEP] = { .work = 7000000, .horizon = MOST_LAYERS, .most_cells = 6 },
    [TN_EFFORT_GLANCE] = { .work = 150000, .horizon = MOST_LAYERS, .most_cells = 4 },
  };

  tn_general_search_run_within (grid, &limits[effort], cancellable, values);
}

double
tn_general_search_evaluate (const Tn2048Grid *root, const Tn2048Grid *leaf)
{
  g_autoptr (TnLineCache) lines = tn_line_cache_new (root->size);
  Search search = start_search (root, lines);
  TnWideBoard board = tn_wide_board_from_grid (leaf);

  return evaluate (&search, &board);
}
