/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/solver/tn-frontier.h"
#include "mines/solver/tn-weights.h"

/* A run of boxes that shares no clue with the rest. */
typedef struct {
  int first_layer;
  int last_layer;
  TnWeights weights; /* Of its layouts, by their number of mines. */
} TnPart;

/* Counts the layouts of each part of a frontier without listing them. */
typedef struct {
  GArray *parts;    /* of TnPart */
  GArray *pool;     /* of double */
  double log_scale; /* Of the product of the parts' weights. */
  gboolean is_approximate;

  /*< private >*/
  GArray *layers;
  GArray *states;
  GArray *edges;
  GArray *progress;
  GArray *table;
  GArray *futures[2];
  double box_weights[9][9];
} TnPartCounter;

TnPartCounter *tn_part_counter_new (void);
void tn_part_counter_free (TnPartCounter *self);

/* A layout weighs `odds` to the power of its mines. Returns FALSE if the clues contradict each other. */
gboolean tn_part_counter_forward (
    TnPartCounter *self, const TnFrontier *frontier, const TnClue *clues, int n_clues, double odds);

/* Sets the chances of a part's boxes, given the rest of the board's weight for each of its own weights. */
void tn_part_counter_back (TnPartCounter *self,
                           const TnFrontier *frontier,
                           const TnPart *part,
                           const double *rest);
