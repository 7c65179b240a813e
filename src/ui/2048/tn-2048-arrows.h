/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/explain/tn-2048-reason.h"
#include "ui/2048/tn-2048-art.h"

typedef enum {
  TN_ARROW_NONE,
  TN_ARROW_BEST,    /* Solid blue. */
  TN_ARROW_CLOSE,   /* Solid grey. */
  TN_ARROW_WARNING, /* Hollow and red, with square corners. */
} TnArrowStyle;

/* Advice as it is drawn: an arrow at the edge that a move leads to, and a ring around some tiles. */
typedef struct {
  TnArrowStyle styles[TN_N_DIRECTIONS];
  guint64 ringed_cells;
} Tn2048Arrows;

Tn2048Arrows tn_2048_arrows_for (const Tn2048Explanation *explanation);

/* Relative to the board's top left corner. An arrow keeps clear of every number. */
graphene_rect_t tn_2048_arrows_get_bounds (const Tn2048Metrics *metrics, TnDirection direction);
void
tn_2048_arrows_snapshot (const Tn2048Arrows *arrows, GtkSnapshot *snapshot, const Tn2048Metrics *metrics);
