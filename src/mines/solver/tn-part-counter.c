/* SPDX-License-Identifier: GPL-3.0-or-later */

/* This is dynamic programming along the frontier, in the form known as the forward-backward algorithm.
 *
 * The forward pass takes the boxes in order. After each one, all that matters about the boxes so far is how
 * many mines they gave to each clue that is still unfinished. Layouts that agree on that are counted together
 * as one state. The backward pass then finds how many ways each state can be completed, which gives each box
 * its chance.
 *
 * When there are too many states, some clues are forgotten. That can only let more layouts in, so the chances
 * become approximate but whatever is found to be certain is still true.
 */

#include "mines/solver/tn-part-counter.h"

#include <string.h>

/* In doubles. Half is there from the start, and half is shared out among the boxes. */
#define BUDGET 6000000
#define STATE_COST 7

#define MOST_STATES 20000
#define MOST_STATES_OVER_BUDGET 8
#define MOST_WEIGHTS_OVER_BUDGET 32

#define N_SLOTS 32
#define NOT_BEGUN (-1)
#define FORGOTTEN (-2)

/* Four bits for each unfinished clue: the mines that it has been given. */
typedef struct {
  guint64 words[2];
} Key;

typedef struct {
  Key key;
  TnWeights weights;
} State;

typedef struct {
  int from;
  int to;
  int n_mines;
} Edge;

/* The states after one box, and the edges to them. Each range ends where the next layer's begins. */
typedef struct {
  int box;
  int first_state;
  int end_state;
  int first_edge;
  int end_edge;
  int first_weight;
  int end_weight;
} Layer;

typedef struct {
  int slot;
  int n_cells_left;
} Progress;

/* What one box does to a state. */
typedef struct {
  int size;
  int n_limits;
  struct {
    int slot;
    int n_mines;
    int n_cells_left;
  } limits[8];
  Key one_mine;
  Key kept;
} Step;

typedef struct {
  const TnClue *clues;
  guint32 taken;
  int owners[N_SLOTS];
} Slots;

TnPartCounter *
tn_part_counter_new (void)
{
  TnPartCounter *self = g_new0 (TnPartCounter, 1);

  self->parts = g_array_new (FALSE, FALSE, sizeof (TnPart));
  self->pool = g_array_sized_new (FALSE, TRUE, sizeof (double), 1024);
  self->layers = g_array_sized_new (FALSE, FALSE, sizeof (Layer), 64);
  self->states = g_array_sized_new (FALSE, FALSE, sizeof (State), 256);
  self->edges = g_array_sized_new (FALSE, FALSE, sizeof (Edge), 256);
  self->progress = g_array_new (FALSE, FALSE, sizeof (Progress));
  self->table = g_array_new (FALSE, FALSE, sizeof (int));
  self->futures[0] = g_array_new (FALSE, FALSE, sizeof (double));
  self->futures[1] = g_array_new (FALSE, FALSE, sizeof (double));
  return self;
}

void
tn_part_counter_free (TnPartCounter *self)
{
  GArray *arrays[] = { self->parts,    self->pool,  self->layers,     self->states,    self->edges,
                       self->progress, self->table, self->futures[0], self->futures[1] };

  for (gsize i = 0; i < G_N_ELEMENTS (arrays); i++)
    g_array_unref (arrays[i]);
  g_free (self);
}

/* Makes room for loops to write directly. These arrays never shrink, as resizing costs more than a small
 * layer does. */
static gpointer
reserve (GArray *array, guint length)
{
  return length <= array->len ? array->data : g_array_set_size (array, length)->data;
}

#define GET_ZEROED(array, type, length) memset (reserve (array, length), 0, (length) * sizeof (type))

static Layer
get_last_layer (const TnPartCounter *self)
{
  return g_array_index (self->layers, Layer, self->layers->len - 1);
}

static void
free_slot (Slots *slots, int slot, Step *step)
{
  slots->taken &= ~(1U << slot);
  step->kept.words[slot / 16] &= ~(G_GUINT64_CONSTANT (0xf) << slot % 16 * 4);
}

static Step
plan_step (TnPartCounter *self, const TnBox *box, Slots *slots)
{
  Step step = { .size = box->size, .kept = { { G_MAXUINT64, G_MAXUINT64 } } };

  for (int i = 0; i < box->n_clues; i++) {
    Progress *progress = &g_array_index (self->progress, Progress, box->clues[i]);

    if (progress->slot == NOT_BEGUN && slots->taken == G_MAXUINT32) {
      progress->slot = FORGOTTEN;
      self->is_approximate = TRUE;
    } else if (progress->slot == NOT_BEGUN) {
      progress->slot = __builtin_ctz (~slots->taken);
      slots->taken |= 1U << progress->slot;
      slots->owners[progress->slot] = box->clues[i];
    }

    progress->n_cells_left -= box->size;
    if (progress->slot == FORGOTTEN)
      continue;

    step.one_mine.words[progress->slot / 16] |= G_GUINT64_CONSTANT (1) << progress->slot % 16 * 4;
    step.limits[step.n_limits].slot = progress->slot;
    step.limits[step.n_limits].n_mines = slots->clues[box->clues[i]].n_mines;
    step.limits[step.n_limits++].n_cells_left = progress->n_cells_left;
  }

  for (int i = 0; i < step.n_limits; i++)
    if (step.limits[i].n_cells_left == 0)
      free_slot (slots, step.limits[i].slot, &step);

  return step;
}

static void
forget_clues (TnPartCounter *self, Slots *slots, Step *step, int n_clues)
{
  for (; n_clues > 0 && slots->taken != 0; n_clues--) {
    int slot = __builtin_ctz (slots->taken);

    g_array_index (self->progress, Progress, slots->owners[slot]).slot = FORGOTTEN;
    free_slot (slots, slot, step);
    self->is_approximate = TRUE;
  }
}

static void
keep_within_budget (TnPartCounter *self, Slots *slots, Step *step, double share_done)
{
  Layer last = get_last_layer (self);
  int n_states = last.end_state - last.first_state;
  gboolean is_over_budget =
      self->pool->len + STATE_COST * (double) last.end_state > BUDGET * (1 + share_done) / 2;

  if (is_over_budget && last.end_weight - last.first_weight > MOST_WEIGHTS_OVER_BUDGET)
    forget_clues (self, slots, step, N_SLOTS);
  else if (n_states > (is_over_budget ? MOST_STATES_OVER_BUDGET : MOST_STATES))
    forget_clues (self, slots, step, 2);
}

static void
get_mine_range (const Step *step, Key key, int *fewest, int *most)
{
  *fewest = 0;
  *most = step->size;

  for (int i = 0; i < step->n_limits; i++) {
    guint slot = step->limits[i].slot;
    int wanted = step->limits[i].n_mines - (int) (key.words[slot / 16] >> slot % 16 * 4 & 0xf);

    *fewest = MAX (*fewest, wanted - step->limits[i].n_cells_left);
    *most = MIN (*most, wanted);
  }
}

/* Finds or adds the state with a key, and widens its range of mines to hold those given. */
static int
reach_state (State *states, Layer *layer, int *table, guint mask, Key key, TnWeights range)
{
  guint place = ((key.words[0] + key.words[1] * 31) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)) >> 44 & mask;

  /* The first state of all is in no table, so 0 marks a free place. */
  for (; table[place] != 0; place = (place + 1) & mask) {
    State *state = &states[table[place]];

    if (memcmp (&state->key, &key, sizeof key) == 0) {
      int end = MAX (state->weights.fewest + state->weights.length, range.fewest + range.length);

      state->weights.fewest = MIN (state->weights.fewest, range.fewest);
      state->weights.length = end - state->weights.fewest;
      return table[place];
    }
  }

  states[layer->end_state] = (State) { key, range };
  table[place] = layer->end_state;
  return layer->end_state++;
}

static Layer
link_layer (TnPartCounter *self, const Step *step)
{
  Layer last = get_last_layer (self);
  Layer layer = { 0, last.end_state, last.end_state, last.end_edge, last.end_edge };
  guint most_edges = (last.end_state - last.first_state) * (step->size + 1);
  guint mask = (2U << g_bit_storage (most_edges)) - 1;
  int *table = GET_ZEROED (self->table, int, mask + 1);
  State *states = reserve (self->states, last.end_state + most_edges);
  Edge *edges = reserve (self->edges, last.end_edge + most_edges);

  for (int from = last.first_state; from < last.end_state; from++) {
    int fewest;
    int most;

    get_mine_range (step, states[from].key, &fewest, &most);
    for (int n_mines = fewest; n_mines <= most; n_mines++) {
      TnWeights range = { states[from].weights.fewest + n_mines, states[from].weights.length };
      Key key;

      for (int word = 0; word < 2; word++)
        key.words[word] =
            (states[from].key.words[word] + n_mines * step->one_mine.words[word]) & step->kept.words[word];
      edges[layer.end_edge++] =
          (Edge) { from, reach_state (states, &layer, table, mask, key, range), n_mines };
    }
  }

  return layer;
}

/* Where the weights of an edge's first state land among those of its second. */
static int
get_landing (const State *states, const Edge *edge)
{
  const TnWeights *to = &states[edge->to].weights;

  return to->offset + states[edge->from].weights.fewest + edge->n_mines - to->fewest;
}

static void
weigh_layer (TnPartCounter *self, Layer *layer, int box_size)
{
  State *states = (State *) self->states->data;
  double *pool;

  layer->first_weight = layer->end_weight = (int) self->pool->len;
  for (int i = layer->first_state; i < layer->end_state; i++) {
    states[i].weights.offset = layer->end_weight;
    layer->end_weight += states[i].weights.length;
  }
  pool = (double *) g_array_set_size (self->pool, layer->end_weight)->data;

  for (int i = layer->first_edge; i < layer->end_edge; i++) {
    const Edge *edge = &g_array_index (self->edges, Edge, i);
    const TnWeights *from = &states[edge->from].weights;
    double *to = pool + get_landing (states, edge);
    double weight = self->box_weights[box_size][edge->n_mines];

    for (int k = 0; k < from->length; k++)
      to[k] += weight * pool[from->offset + k];
  }

  self->log_scale +=
      tn_weights_normalize (pool + layer->first_weight, layer->end_weight - layer->first_weight);
}

/* A part grows from one state, with one layout and no mines. */
static void
begin_part (TnPartCounter *self)
{
  int state = self->layers->len > 0 ? get_last_layer (self).end_state : 0;
  int edge = self->layers->len > 0 ? get_last_layer (self).end_edge : 0;
  State *states = reserve (self->states, state + 1);
  int weight = (int) self->pool->len;
  TnPart part = { .first_layer = (int) self->layers->len };

  g_array_append_val (self->parts, part);
  g_array_append_vals (self->layers, &(Layer) { TN_NO_BOX, state, state + 1, edge, edge, weight, weight + 1 },
                       1);
  states[state] = (State) { .weights = { 0, 1, weight } };
  g_array_append_vals (self->pool, &(double) { 1 }, 1);
}

static void
end_part (TnPartCounter *self)
{
  TnPart *part = &g_array_index (self->parts, TnPart, self->parts->len - 1);

  part->last_layer = (int) self->layers->len - 1;
  part->weights = g_array_index (self->states, State, get_last_layer (self).first_state).weights;
}

static void
reset (TnPartCounter *self, const TnClue *clues, int n_clues, double odds)
{
  self->parts->len = self->pool->len = self->layers->len = 0;
  self->log_scale = 0;
  self->is_approximate = FALSE;

  g_array_set_size (self->progress, n_clues);
  for (int i = 0; i < n_clues; i++)
    g_array_index (self->progress, Progress, i) = (Progress) { NOT_BEGUN, clues[i].n_cells };

  /* Pascal's triangle, with the odds for each mine. */
  self->box_weights[0][0] = 1;
  for (int size = 1; size <= 8; size++)
    for (int n_mines = 0; n_mines <= size; n_mines++)
      self->box_weights[size][n_mines] = self->box_weights[size - 1][n_mines] +
                                         (n_mines > 0 ? odds * self->box_weights[size - 1][n_mines - 1] : 0);
}

gboolean
tn_part_counter_forward (
    TnPartCounter *self, const TnFrontier *frontier, const TnClue *clues, int n_clues, double odds)
{
  Slots slots = { clues };

  reset (self, clues, n_clues, odds);
  for (guint i = 0; i < frontier->order->len; i++) {
    int box = g_array_index (frontier->order, int, i);
    Layer layer;
    Step step;

    if (slots.taken == 0)
      begin_part (self);

    step = plan_step (self, tn_frontier_get_box (frontier, box), &slots);
    keep_within_budget (self, &slots, &step, (double) i / frontier->order->len);
    layer = link_layer (self, &step);
    if (layer.first_state == layer.end_state)
      return FALSE;

    layer.box = box;
    weigh_layer (self, &layer, step.size);
    g_array_append_val (self->layers, layer);
    if (slots.taken == 0)
      end_part (self);
  }

  return TRUE;
}

/* A future is the weight of all that can follow from a state. This takes them back over one box. */
static void
count_box_back (
    TnPartCounter *self, const Layer *layer, TnBox *box, const double *futures, double *earlier_futures)
{
  const State *states = (const State *) self->states->data;
  double mines = 0;
  double safe_cells = 0;

  for (int i = layer->first_edge; i < layer->end_edge; i++) {
    const Edge *edge = &g_array_index (self->edges, Edge, i);
    const TnWeights *from = &states[edge->from].weights;
    const double *pasts = tn_weights_get (from, self->pool);
    const double *after = futures + (get_landing (states, edge) - layer->first_weight);
    double *before = earlier_futures + (from->offset - layer[-1].first_weight);
    double weight = self->box_weights[box->size][edge->n_mines];
    double through = 0;

    for (int k = 0; k < from->length; k++) {
      before[k] += weight * after[k];
      through += weight * after[k] * pasts[k];
    }
    mines += through * edge->n_mines;
    safe_cells += through * (box->size - edge->n_mines);
  }

  box->chance = tn_weights_get_share (mines, safe_cells);
  self->is_approximate |= mines + safe_cells < TN_LEAST_EXACT_SUM;
}

void
tn_part_counter_back (TnPartCounter *self, const TnFrontier *frontier, const TnPart *part, const double *rest)
{
  const double *futures = rest;

  for (int i = part->last_layer; i > part->first_layer; i--) {
    const Layer *layer = &g_array_index (self->layers, Layer, i);
    int n_earlier = layer[-1].end_weight - layer[-1].first_weight;
    double *earlier_futures = GET_ZEROED (self->futures[i % 2], double, n_earlier);

    count_box_back (self, layer, tn_frontier_get_box (frontier, layer->box), futures, earlier_futures);
    tn_weights_normalize (earlier_futures, n_earlier);
    futures = earlier_futures;
  }
}
