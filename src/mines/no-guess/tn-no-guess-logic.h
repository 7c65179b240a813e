/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/solver/tn-layout-counter.h"
#include "mines/tn-mines-setup.h"

/* Spots are cells numbered with this margin around the board, so that no rule needs to test for an edge. */
#define TN_LOGIC_MARGIN 2

typedef enum {
  TN_SPOT_OUTSIDE,
  TN_SPOT_UNKNOWN,
  TN_SPOT_OPEN,
  TN_SPOT_FLAGGED,
} TnSpotState;

typedef struct {
  guint8 state;   /* A TnSpotState. */
  guint8 unknown; /* A bit for each unknown neighbour, in reading order. */
  guint8 needed;  /* The mines among those. */
  guint8 is_idle; /* Open, and not waiting to be looked at. */
} TnSpot;

/* Plays a layout by logic, looking again only at the numbers whose surroundings have changed. */
typedef struct {
  TnMinesSetup setup;
  int stride;
  int n_spots;
  int start;
  int around[8]; /* From a spot to its neighbours. */
  guint8 *mines;
  guint8 *is_cited; /* Whether a number has proved something. */
  TnSpot *spots;
  TnSpot *untouched; /* The spots before the first click, on a board with no mines. */
  int n_unknown;
  int n_unknown_mines;
  gint64 work;
  gboolean uses_pairs; /* Whether simple play reasons from two numbers. It does at first. */

  /*< private >*/
  int *changed;
  int n_changed;
  int *unpaired;
  int n_unpaired;
  guint8 *is_unpaired;
  TnLayoutCounter *counter;
  GArray *clues;
} TnLogic;

TnLogic *tn_logic_new (const TnMinesSetup *setup, int start_cell);
void tn_logic_free (TnLogic *self);

/* Covers the board, then makes the first click on the layout now in `mines`. */
void tn_logic_restart (TnLogic *self);

/* Both play as far as they can, and return whether that finished the board. The first reasons from one
 * number, from two, and from having no mines or no safe cells left. The second misses nothing. */
gboolean tn_logic_play_simply (TnLogic *self);
gboolean tn_logic_play_fully (TnLogic *self);

/* Exchanges a mine and a safe spot in a stuck position, and covers both. What is known elsewhere stays true,
 * but may no longer follow from the first click. */
void tn_logic_swap (TnLogic *self, int a, int b);

static inline int
tn_logic_get_spot (const TnLogic *self, int cell)
{
  return (cell / self->setup.width + TN_LOGIC_MARGIN) * self->stride + cell % self->setup.width +
         TN_LOGIC_MARGIN;
}

/* Whether a spot is on the board and clear of the first click. */
static inline gboolean
tn_logic_can_hold_mine (const TnLogic *self, int spot)
{
  return self->untouched[spot].state == TN_SPOT_UNKNOWN &&
         (ABS (spot / self->stride - self->start / self->stride) > 1 ||
          ABS (spot % self->stride - self->start % self->stride) > 1);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnLogic, tn_logic_free)
