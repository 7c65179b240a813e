/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/explain/tn-mines-hint.h"

typedef enum {
  TN_MINE_UNKNOWN,
  TN_MINE_FLAGGED, /* Flagged, and proven. */
  TN_MINE_DEDUCED, /* Not flagged, but one or two numbers prove it. */
} TnMineKnowledge;

/* A step from one or two numbers; either may be TN_NO_CELL. `needy` gets its mines only if all the cells that
 * it does not share are mines, and the shared ones then hold all that `full` still needs. */
typedef struct {
  int needy;
  int full;
} TnSimpleStep;

/* The mines that a player has found or could easily find, and the cells that a hint is after. */
typedef struct {
  const TnMinesPosition *position;
  const double *chances;
  int near;
  int target;            /* The one cell to prove, or TN_NO_CELL for any safe one. */
  guint8 *mines;         /* A TnMineKnowledge for each cell. */
  TnSimpleStep *reasons; /* For each deduced mine. */
} TnKnowledge;

TnKnowledge *
tn_knowledge_new (const TnMinesPosition *position, const TnMinesOdds *odds, int near, int target);
void tn_knowledge_free (TnKnowledge *self);

/* What a number still needs, from the cells that are not known mines. Any other cell gives an empty clue. */
TnClue tn_knowledge_read_clue (const TnKnowledge *self, int number);

/* The square of the distance to `near`. */
int tn_knowledge_get_distance (const TnKnowledge *self, int cell);

/* A hint about a certain cell, with nothing cited and no sentence yet. */
TnMinesHint *tn_knowledge_new_hint (const TnKnowledge *self, int cell, TnProof proof);

/* The easiest proof of a wanted cell by steps of one or two numbers, or NULL. It deduces mines on the way. */
TnMinesHint *tn_knowledge_prove_simply (TnKnowledge *self);

TnMinesHint *tn_knowledge_recall_mine (const TnKnowledge *self, int deduced_mine);

static inline gboolean
tn_knowledge_wants (const TnKnowledge *self, int cell)
{
  return self->target != TN_NO_CELL ? cell == self->target : self->chances[cell] == 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnKnowledge, tn_knowledge_free)
