/* SPDX-License-Identifier: GPL-3.0-or-later */

/* This is weighted model counting: it counts the layouts that fit the clues, without listing them.
 *
 * The frontier falls into parts that share no clue, and the part counter counts each part's layouts by their
 * number of mines. Those counts are combined by convolution, two at a time, up a binary tree. The cells that
 * no clue touches (the sea) are added at the root, with a binomial coefficient for the mines left to them. A
 * pass back down the tree tells each part how many ways the rest of the board can be filled, and the part
 * counter turns that into a chance for each cell.
 *
 * The true counts run to thousands of digits. To keep them within a double, each mine multiplies a layout's
 * weight by the odds of a mine. This is exponential tilting, and it makes the weights largest at the numbers
 * of mines that are likely.
 */

#include "mines/solver/tn-layout-counter.h"

#include <math.h>

#include "mines/solver/tn-part-counter.h"

#define MOST_EXTREME_ODDS 1e3

/* By how many mines the frontier can vary before the odds need fitting, and before joining costs too much. */
#define WIDE_SPREAD 60
#define WIDEST_SPREAD 10000

#define NO_CHILD (-1)

typedef struct {
  TnWeights weights;
  TnWeights rest;
  int children[2];
} Node;

struct TnLayoutCounter {
  TnFrontier *frontier;
  TnPartCounter *part_counter;
  GArray *nodes; /* The parts first, and the root last. */
  GArray *log_factorials;
  int n_sea_cells;
  int n_mines;
  double log_odds;
  double sea_chance;
  double log_count;
};

TnLayoutCounter *
tn_layout_counter_new (int n_board_cells)
{
  TnLayoutCounter *self = g_new0 (TnLayoutCounter, 1);

  self->frontier = tn_frontier_new (n_board_cells);
  self->part_counter = tn_part_counter_new ();
  self->nodes = g_array_new (FALSE, FALSE, sizeof (Node));
  self->log_factorials = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (double)), 1);
  return self;
}

void
tn_layout_counter_free (TnLayoutCounter *self)
{
  tn_frontier_free (self->frontier);
  tn_part_counter_free (self->part_counter);
  g_array_unref (self->nodes);
  g_array_unref (self->log_factorials);
  g_free (self);
}

static double
log_factorial (TnLayoutCounter *self, int n)
{
  guint n_known = self->log_factorials->len;

  if ((guint) n >= n_known)
    g_array_set_size (self->log_factorials, n + 1);
  for (guint i = n_known; i <= (guint) n; i++)
    g_array_index (self->log_factorials, double, i) =
        g_array_index (self->log_factorials, double, i - 1) + log (i);

  return g_array_index (self->log_factorials, double, n);
}

static Node *
get_node (const TnLayoutCounter *self, guint index)
{
  return &g_array_index (self->nodes, Node, index);
}

static double *
get_values (const TnLayoutCounter *self, const TnWeights *weights)
{
  return tn_weights_get (weights, self->part_counter->pool);
}

static TnWeights
add_weights (TnLayoutCounter *self, int fewest, int length)
{
  TnWeights weights = { fewest, length, (int) self->part_counter->pool->len };

  g_array_set_size (self->part_counter->pool, weights.offset + length);
  return weights;
}

/* Multiplies weight k by e^(k × tilt) and scales them. Returns the logarithm of the scale. */
static double
tilt_weights (const double *weights, int length, double tilt, double *tilted)
{
  double largest = -INFINITY;

  for (int k = 0; k < length; k++)
    largest = fmax (largest, log (weights[k]) + k * tilt);
  for (int k = 0; k < length; k++)
    tilted[k] = weights[k] > 0 ? fmax (exp (log (weights[k]) + k * tilt - largest), TN_LEAST_WEIGHT) : 0;

  return largest;
}

static double
get_expected_mines (TnLayoutCounter *self, double tilt, double *scratch)
{
  double expected = self->n_sea_cells / (1 + exp (-self->log_odds - tilt));

  for (guint i = 0; i < self->part_counter->parts->len; i++) {
    const TnWeights *weights = &get_node (self, i)->weights;
    double sum = 0;
    double moment = 0;

    tilt_weights (get_values (self, weights), weights->length, tilt, scratch);
    for (int k = 0; k < weights->length; k++) {
      sum += scratch[k];
      moment += scratch[k] * k;
    }
    expected += weights->fewest + moment / sum;
  }

  return expected;
}

/* The change to the logarithm of the odds that makes the expected number of mines the true one. */
static double
fit_tilt (TnLayoutCounter *self, int spread)
{
  g_autofree double *scratch = g_new (double, spread + 1);
  double low = -16;
  double high = 16;

  for (int i = 0; i < 16; i++)
    *(get_expected_mines (self, (low + high) / 2, scratch) < self->n_mines ? &low : &high) = (low + high) / 2;

  return (low + high) / 2;
}

static void
tilt_parts (TnLayoutCounter *self, double tilt)
{
  self->log_odds += tilt;

  for (guint i = 0; i < self->part_counter->parts->len; i++) {
    TnWeights *weights = &get_node (self, i)->weights;
    TnWeights tilted = add_weights (self, weights->fewest, weights->length);

    self->log_count += weights->fewest * tilt + tilt_weights (get_values (self, weights), weights->length,
                                                              tilt, get_values (self, &tilted));
    *weights = tilted;
  }
}

static void
join_parts (TnLayoutCounter *self)
{
  for (int next = 0; next + 1 < (int) self->nodes->len; next += 2) {
    TnWeights a = get_node (self, next)->weights;
    TnWeights b = get_node (self, next + 1)->weights;
    Node node = { add_weights (self, a.fewest + b.fewest, a.length + b.length - 1),
                  .children = { next, next + 1 } };
    const double *first = get_values (self, &a);
    const double *second = get_values (self, &b);
    double *joined = get_values (self, &node.weights);

    for (int i = 0; i < a.length; i++)
      for (int j = 0; j < b.length; j++)
        joined[i + j] += first[i] * second[j];

    self->log_count += tn_weights_normalize (joined, node.weights.length);
    g_array_append_val (self->nodes, node);
  }
}

/* Gives the root its rest: the ways to put the other mines in the sea. Returns FALSE if there are none. */
static gboolean
join_sea (TnLayoutCounter *self)
{
  Node *root = get_node (self, self->nodes->len - 1);
  int n_cells = self->n_sea_cells;
  int most_in_sea = self->n_mines - root->weights.fewest;
  int first = MAX (0, most_in_sea - n_cells);
  int last = MIN (root->weights.length - 1, most_in_sea);
  double largest = -INFINITY;
  double total = 0;
  double mines = 0;
  double safe_cells = 0;
  const double *weights;
  double *rest;

  root->rest = add_weights (self, root->weights.fewest, root->weights.length);
  weights = get_values (self, &root->weights);
  rest = get_values (self, &root->rest);

  for (int k = first; k <= last; k++) {
    rest[k] = log_factorial (self, n_cells) - log_factorial (self, most_in_sea - k) -
              log_factorial (self, n_cells - most_in_sea + k) - (root->weights.fewest + k) * self->log_odds;
    largest = fmax (largest, rest[k]);
  }

  for (int k = first; k <= last; k++) {
    rest[k] = fmax (exp (rest[k] - largest), TN_LEAST_WEIGHT);
    total += weights[k] * rest[k];
    mines += weights[k] * rest[k] * (most_in_sea - k);
    safe_cells += weights[k] * rest[k] * (n_cells - most_in_sea + k);
  }

  self->sea_chance = tn_weights_get_share (mines, safe_cells);
  self->log_count += largest + log (total);
  self->part_counter->is_approximate |= total < TN_LEAST_EXACT_SUM;
  return total > 0;
}

static void
share_rest (TnLayoutCounter *self, const Node *parent, int side)
{
  Node *child = get_node (self, parent->children[side]);
  const TnWeights *sibling = &get_node (self, parent->children[!side])->weights;
  const double *sibling_weights;
  const double *above;
  double *rest;

  child->rest = add_weights (self, child->weights.fewest, child->weights.length);
  rest = get_values (self, &child->rest);
  above = get_values (self, &parent->rest);
  sibling_weights = get_values (self, sibling);

  for (int j = 0; j < sibling->length; j++)
    for (int k = 0; k < child->rest.length; k++)
      rest[k] += sibling_weights[j] * above[j + k];
  tn_weights_normalize (rest, child->rest.length);
}

static gboolean
weigh_by_count (TnLayoutCounter *self)
{
  if (self->nodes->len == 0) {
    Node nothing = { add_weights (self, 0, 1), .children = { NO_CHILD, NO_CHILD } };

    *get_values (self, &nothing.weights) = 1;
    g_array_append_val (self->nodes, nothing);
  }

  join_parts (self);
  if (!join_sea (self))
    return FALSE;

  for (guint i = self->nodes->len; i > 0 && get_node (self, i - 1)->children[0] != NO_CHILD; i--) {
    share_rest (self, get_node (self, i - 1), 0);
    share_rest (self, get_node (self, i - 1), 1);
  }

  return TRUE;
}

/* Every cell is taken to be a mine by the odds alone, whatever the others hold. */
static void
weigh_by_odds (TnLayoutCounter *self)
{
  self->sea_chance = 1 / (1 + exp (-self->log_odds));

  for (guint i = 0; i < self->nodes->len; i++) {
    Node *node = get_node (self, i);

    node->rest = add_weights (self, node->weights.fewest, node->weights.length);
    for (int k = 0; k < node->rest.length; k++)
      get_values (self, &node->rest)[k] = 1;
  }
}

static int
list_parts (TnLayoutCounter *self)
{
  int spread = 0;

  g_array_set_size (self->nodes, self->part_counter->parts->len);
  for (guint i = 0; i < self->nodes->len; i++) {
    *get_node (self, i) = (Node) { g_array_index (self->part_counter->parts, TnPart, i).weights,
                                   .children = { NO_CHILD, NO_CHILD } };
    spread += get_node (self, i)->weights.length - 1;
  }

  return spread;
}

static gboolean
weigh_rest (TnLayoutCounter *self, double *tilt)
{
  int spread = list_parts (self);

  if (self->n_mines != TN_ANY_NUMBER && spread > WIDE_SPREAD) {
    *tilt = fit_tilt (self, spread);
    tilt_parts (self, *tilt);
  }

  if (self->n_mines != TN_ANY_NUMBER && spread <= WIDEST_SPREAD)
    return weigh_by_count (self);

  self->part_counter->is_approximate |= self->n_mines != TN_ANY_NUMBER;
  weigh_by_odds (self);
  return TRUE;
}

TnCountResult
tn_layout_counter_run (TnLayoutCounter *self, const TnClue *clues, int n_clues, int n_unknown, int n_mines)
{
  double odds = 1;
  double tilt = 0;

  for (int i = 0; i < n_clues; i++)
    if (clues[i].n_mines < 0 || clues[i].n_mines > clues[i].n_cells)
      return TN_COUNT_IMPOSSIBLE;

  if (n_mines != TN_ANY_NUMBER && (n_mines < 0 || n_mines > n_unknown))
    return TN_COUNT_IMPOSSIBLE;
  if (n_mines != TN_ANY_NUMBER)
    odds = CLAMP ((n_mines + 0.5) / (n_unknown - n_mines + 0.5), 1 / MOST_EXTREME_ODDS, MOST_EXTREME_ODDS);

  tn_frontier_build (self->frontier, clues, n_clues);
  if (!tn_part_counter_forward (self->part_counter, self->frontier, clues, n_clues, odds))
    return TN_COUNT_IMPOSSIBLE;

  self->n_sea_cells = n_unknown - self->frontier->n_cells;
  self->n_mines = n_mines;
  self->log_odds = log (odds);
  self->log_count = self->part_counter->log_scale;
  if (!weigh_rest (self, &tilt))
    return TN_COUNT_IMPOSSIBLE;

  for (guint i = 0; i < self->part_counter->parts->len; i++) {
    double *rest = get_values (self, &get_node (self, i)->rest);

    /* The part counter's own weights know nothing of the tilt. */
    if (tilt != 0)
      tilt_weights (rest, get_node (self, i)->rest.length, tilt, rest);
    tn_part_counter_back (self->part_counter, self->frontier,
                          &g_array_index (self->part_counter->parts, TnPart, i), rest);
  }

  return self->part_counter->is_approximate ? TN_COUNT_APPROXIMATE : TN_COUNT_EXACT;
}

double
tn_layout_counter_get_chance (const TnLayoutCounter *self, int cell)
{
  int box = self->frontier->box_of[cell];

  return box != TN_NO_BOX ? tn_frontier_get_box (self->frontier, box)->chance : self->sea_chance;
}

double
tn_layout_counter_get_log_count (const TnLayoutCounter *self)
{
  return self->log_count;
}

int
tn_layout_counter_get_work (const TnLayoutCounter *self)
{
  return (int) self->part_counter->pool->len + self->frontier->n_cells + self->n_sea_cells / 8;
}
