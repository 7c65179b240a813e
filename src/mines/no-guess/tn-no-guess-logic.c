/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/no-guess/tn-no-guess-logic.h"

#include <string.h>

/* Two numbers are compared in a window of 8 × 8 bits, with the first at row 3, column 3. */
#define WINDOW_CENTRE 3
#define WINDOW_SIDE 8

#define PAIR_WORK 2
#define COUNTING_WORK 8

static void
mark_board (TnLogic *self)
{
  for (int cell = 0; cell < tn_mines_setup_count_cells (&self->setup); cell++) {
    TnSpot *spot = &self->untouched[tn_logic_get_spot (self, cell)];

    spot->state = TN_SPOT_UNKNOWN;
    for (int i = 0; i < 8; i++)
      spot[-self->around[i]].unknown |= 1 << i;
  }
}

TnLogic *
tn_logic_new (const TnMinesSetup *setup, int start_cell)
{
  TnLogic *self = g_new (TnLogic, 1);
  int stride = setup->width + 2 * TN_LOGIC_MARGIN;
  int n_spots = stride * (setup->height + 2 * TN_LOGIC_MARGIN);

  *self = (TnLogic) {
    .setup = *setup,
    .uses_pairs = TRUE,
    .stride = stride,
    .n_spots = n_spots,
    .around = { -stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1 },
    .mines = g_new0 (guint8, n_spots),
    .is_cited = g_new0 (guint8, n_spots),
    .spots = g_new0 (TnSpot, n_spots),
    .untouched = g_new0 (TnSpot, n_spots),
    .changed = g_new (int, n_spots),
    .unpaired = g_new (int, n_spots),
    .is_unpaired = g_new0 (guint8, n_spots),
    .clues = g_array_new (FALSE, FALSE, sizeof (TnClue)),
  };
  self->start = tn_logic_get_spot (self, start_cell);
  mark_board (self);
  return self;
}

void
tn_logic_free (TnLogic *self)
{
  g_free (self->mines);
  g_free (self->is_cited);
  g_free (self->spots);
  g_free (self->untouched);
  g_free (self->changed);
  g_free (self->unpaired);
  g_free (self->is_unpaired);
  g_clear_pointer (&self->counter, tn_layout_counter_free);
  g_array_unref (self->clues);
  g_free (self);
}

/* The builtin is a call into libgcc on the baseline x86-64. */
static inline int
count_bits (guint8 bits)
{
  const guint64 in_nibble = 0x4332322132212110U;

  return (int) ((in_nibble >> (bits & 15) * 4 & 15) + (in_nibble >> (bits >> 4) * 4 & 15));
}

/* Opens or flags a spot that has been proved. The hot path, so it queues neighbours without branching. */
static void
settle (TnLogic *self, int index)
{
  TnSpot *spots = self->spots;
  int *changed = self->changed;
  int n_changed = self->n_changed;
  int is_mine = self->mines[index];

  spots[index].state = TN_SPOT_OPEN + is_mine;
  changed[n_changed] = index;
  n_changed += !is_mine;

#pragma GCC unroll 8
  for (int i = 0; i < 8; i++) {
    int neighbour = index - self->around[i];
    TnSpot *spot = &spots[neighbour];

    spot->unknown &= ~(1 << i);
    spot->needed -= is_mine;
    changed[n_changed] = neighbour;
    n_changed += spot->is_idle;
    spot->is_idle = FALSE;
  }

  self->n_changed = n_changed;
  self->n_unknown--;
  self->n_unknown_mines -= is_mine;
  self->work++;
}

static void
settle_around (TnLogic *self, int index, guint neighbours)
{
  self->is_cited[index] = TRUE;
  for (; neighbours != 0; neighbours &= neighbours - 1)
    settle (self, index + self->around[__builtin_ctz (neighbours)]);
}

void
tn_logic_restart (TnLogic *self)
{
  const guint8 *restrict mines = self->mines;
  TnSpot *restrict spots = self->spots;
  int stride = self->stride;
  int end = self->n_spots - stride - 1;

  memcpy (spots, self->untouched, self->n_spots * sizeof (TnSpot));
  memset (self->is_cited, FALSE, self->n_spots);
  for (int i = stride + 1; i < end; i++)
    spots[i].needed = mines[i - stride - 1] + mines[i - stride] + mines[i - stride + 1] + mines[i - 1] +
                      mines[i + 1] + mines[i + stride - 1] + mines[i + stride] + mines[i + stride + 1];

  self->n_unknown = tn_mines_setup_count_cells (&self->setup);
  self->n_unknown_mines = self->setup.n_mines;
  self->n_changed = 0;
  self->work += self->n_spots / 16;
  settle (self, self->start);
}

static void
try_one_number (TnLogic *self, int index)
{
  TnSpot *spot = &self->spots[index];

  if (spot->unknown == 0) {
    spot->is_idle = TRUE;
    return;
  }

  if (spot->needed == 0 || spot->needed == count_bits (spot->unknown)) {
    settle_around (self, index, spot->unknown);
  } else if (!self->is_unpaired[index]) {
    self->is_unpaired[index] = TRUE;
    self->unpaired[self->n_unpaired++] = index;
  }

  spot->is_idle = TRUE;
}

static inline int
get_window_shift (int dx, int dy)
{
  return (WINDOW_CENTRE - 1 + dy) * WINDOW_SIDE + WINDOW_CENTRE - 1 + dx;
}

static inline guint64
to_window (guint64 neighbours, int shift)
{
  return ((neighbours & 0x07) | (neighbours & 0x08) << 5 | (neighbours & 0x10) << 6 |
          (neighbours & 0xe0) << 11)
         << shift;
}

static inline guint8
from_window (guint64 window, int shift)
{
  window >>= shift;
  return (window & 0x07) | (window >> 5 & 0x08) | (window >> 6 & 0x10) | (window >> 11 & 0xe0);
}

/* If one number needs as many more mines than another as it has cells of its own, those are mines, and the
 * other's own cells are safe. */
static gboolean
try_pair (TnLogic *self, int first, int second, int shift)
{
  TnSpot a = self->spots[first];
  TnSpot b = self->spots[second];
  guint64 shared = to_window (a.unknown, get_window_shift (0, 0)) & to_window (b.unknown, shift);
  guint8 only_a = a.unknown & ~from_window (shared, get_window_shift (0, 0));
  guint8 only_b = b.unknown & ~from_window (shared, shift);

  if ((only_a | only_b) == 0 ||
      (a.needed - b.needed != count_bits (only_a) && b.needed - a.needed != count_bits (only_b)))
    return FALSE;

  settle_around (self, first, only_a);
  settle_around (self, second, only_b);
  return TRUE;
}

static gboolean
try_two_numbers (TnLogic *self, int index)
{
  self->work += PAIR_WORK;

  for (int dy = -2; dy <= 2; dy++) {
    for (int dx = -2; dx <= 2; dx++) {
      int other = index + dy * self->stride + dx;
      const TnSpot *spot = &self->spots[other];

      if ((spot->is_idle & (spot->unknown != 0)) && try_pair (self, index, other, get_window_shift (dx, dy)))
        return TRUE;
    }
  }

  return FALSE;
}

gboolean
tn_logic_play_simply (TnLogic *self)
{
  while (self->n_changed > 0 || self->n_unpaired > 0) {
    int index;

    if (self->n_changed > 0) {
      try_one_number (self, self->changed[--self->n_changed]);
      continue;
    }

    /* A number that proved something may prove more with another partner. */
    index = self->unpaired[self->n_unpaired - 1];
    if (self->spots[index].unknown == 0 || !self->uses_pairs || !try_two_numbers (self, index)) {
      self->is_unpaired[index] = FALSE;
      self->n_unpaired--;
    }
  }

  return self->n_unknown_mines == 0 || self->n_unknown_mines == self->n_unknown;
}

static void
list_clues (TnLogic *self)
{
  g_array_set_size (self->clues, 0);

  for (int index = 0; index < self->n_spots; index++) {
    const TnSpot *spot = &self->spots[index];

    if (spot->is_idle & (spot->unknown != 0)) {
      TnClue clue = { .source = index, .n_mines = spot->needed };

      for (guint rest = spot->unknown; rest != 0; rest &= rest - 1)
        clue.cells[clue.n_cells++] = index + self->around[__builtin_ctz (rest)];
      g_array_append_val (self->clues, clue);
    }
  }
}

static gboolean
try_all_numbers (TnLogic *self)
{
  int n_unknown = self->n_unknown;

  if (self->counter == NULL)
    self->counter = tn_layout_counter_new (self->n_spots);

  list_clues (self);
  tn_layout_counter_run (self->counter, (const TnClue *) self->clues->data, (int) self->clues->len, n_unknown,
                         self->n_unknown_mines);
  self->work += (gint64) tn_layout_counter_get_work (self->counter) * COUNTING_WORK + self->n_spots / 16;

  for (int index = 0; index < self->n_spots; index++)
    if (self->spots[index].state == TN_SPOT_UNKNOWN &&
        tn_layout_counter_get_chance (self->counter, index) == self->mines[index])
      settle (self, index);

  return self->n_unknown < n_unknown;
}

gboolean
tn_logic_play_fully (TnLogic *self)
{
  while (!tn_logic_play_simply (self))
    if (!try_all_numbers (self))
      return FALSE;

  return TRUE;
}

static void
cover_and_flip (TnLogic *self, int index)
{
  TnSpot *spot = &self->spots[index];
  int was_unknown = spot->state == TN_SPOT_UNKNOWN;
  int more_mines = !self->mines[index] - (was_unknown & self->mines[index]);

  self->mines[index] ^= 1;
  self->n_unknown += !was_unknown;
  self->n_unknown_mines += more_mines;
  spot->state = TN_SPOT_UNKNOWN;
  spot->is_idle = FALSE;

  for (int i = 0; i < 8; i++) {
    spot[-self->around[i]].unknown |= 1 << i;
    spot[-self->around[i]].needed += more_mines;
  }
}

static void
wake_neighbours (TnLogic *self, int index)
{
  for (int i = 0; i < 8; i++) {
    int neighbour = index + self->around[i];

    self->changed[self->n_changed] = neighbour;
    self->n_changed += self->spots[neighbour].is_idle;
    self->spots[neighbour].is_idle = FALSE;
  }
}

void
tn_logic_swap (TnLogic *self, int a, int b)
{
  cover_and_flip (self, a);
  cover_and_flip (self, b);
  wake_neighbours (self, a);
  wake_neighbours (self, b);
  self->work += 2;
}
