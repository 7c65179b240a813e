/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/explain/tn-proof.h"
#include "mines/solver/tn-mines-solver.h"

/* In place of the step that settled a cell: it was open or rightly flagged from the start, or is unknown. */
#define TN_GIVEN (-1)
#define TN_UNSETTLED G_MAXINT

/* A choice of clues to add and to subtract. */
typedef struct {
  TnIdea idea;
  int counter; /* Its sign, or 0. */
  int n_numbers;
  int numbers[TN_MOST_CLUES_IN_SUM];
  int signs[TN_MOST_CLUES_IN_SUM];
  gboolean is_sequel; /* It finishes the pattern that the step before it began. */
} TnSum;

/* What a player can have worked out so far: the flags that are provably right, and then a list of steps. */
typedef struct {
  const TnMinesPosition *position;
  const double *chances;
  int *settled_by; /* For each cell, an index into `steps`. */
  GArray *steps;   /* of TnSum */

  /*< private >*/
  GArray *clues;
  int *clue_of;
} TnKnowledge;

/* A flag on the `doubted` cell, which may be TN_NO_CELL, is not taken as given. */
TnKnowledge *tn_knowledge_new (const TnMinesPosition *position, const TnMinesOdds *odds, int doubted);
void tn_knowledge_free (TnKnowledge *self);

static inline gboolean
tn_knowledge_is_unknown (const TnKnowledge *self, int cell)
{
  return self->settled_by[cell] == TN_UNSETTLED;
}

/* What a number still needs, and from which cells. Any other cell gives a clue with no cells. */
static inline const TnClue *
tn_knowledge_get_clue (const TnKnowledge *self, int cell)
{
  return &g_array_index (self->clues, TnClue, self->clue_of[cell]);
}

/* Lists the open cells that touch a cell, and returns how many there are. */
int tn_knowledge_list_numbers (const TnKnowledge *self, int cell, int numbers[8]);

/* Takes a step, which must hold, and returns the cells that it settles. Free them with g_array_unref(). */
GArray *tn_knowledge_apply (TnKnowledge *self, const TnSum *sum);

/* Spells out a step as it was when it was taken, with its sequel if it has one. */
TnProof *tn_knowledge_recall (const TnKnowledge *self, int step);

/* Fills in what was known about a proof's clues before a step: `known`, `cleared` and the counter's value. */
void tn_knowledge_cite (const TnKnowledge *self, TnProof *proof, int step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnKnowledge, tn_knowledge_free)
