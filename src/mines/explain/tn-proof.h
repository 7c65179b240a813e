/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A proof is data, of which hints, verdicts, speech and the command line are views.
 *
 * A clue is an open number less the proven mines that it touches, over its other covered neighbours. The mine
 * counter is one more clue, over every covered cell. Nearly every proof is a use of the sum rule: add some
 * clues and subtract others, and weigh each cell by the added clues that touch it less the subtracted ones.
 * If the values then come to the sum of the positive weights, every positive cell is a mine and every
 * negative cell is safe. */

#pragma once

#include "mines/solver/tn-layout-counter.h"

/* The counter is one of them. */
#define TN_MOST_CLUES_IN_SUM 9

/* In the order in which they are taught. */
typedef enum {
  TN_IDEA_ALL_MINES,
  TN_IDEA_ALL_SAFE,
  TN_IDEA_1_1,
  TN_IDEA_1_2,
  TN_IDEA_1_2_1,
  TN_IDEA_1_2_2_1,
  TN_IDEA_OVERLAP, /* Any other two numbers. */
  TN_IDEA_SUM,     /* Three numbers or more. */
  TN_IDEA_COUNT,   /* Any sum with the counter in it. */
  TN_IDEA_CHAIN,   /* No sum was found, so it is shown as a trial. */
  TN_IDEA_GUESS,   /* There is no proof. */
  TN_N_IDEAS,
} TnIdea;

/* A trial supposes the opposite of what it proves, and follows that until it fails. */
typedef enum {
  TN_TRIAL_ALL_SAFE,  /* The number would have its mines, so the clue's cells would be safe. */
  TN_TRIAL_ALL_MINES, /* The number would need all of the clue's cells. */
  TN_TRIAL_TOO_MANY,  /* The number would touch too many mines. */
  TN_TRIAL_TOO_FEW,   /* The number would have too few cells left. */
  TN_TRIAL_NO_LAYOUT, /* No one number fails, but no layout fits them all. It has no clue. */
} TnTrialOutcome;

typedef struct {
  TnTrialOutcome outcome;
  TnClue clue; /* What would be left of the number by then. */
} TnTrialStep;

typedef struct TnProof TnProof;

struct TnProof {
  TnIdea idea;
  GArray *plus;     /* of TnClue: those added, or all those of a trial. */
  GArray *minus;    /* of TnClue: those subtracted. */
  int counter;      /* 1 if the counter is added or a trial needs it, -1 if it is subtracted, and else 0. */
  int n_mines_left; /* The counter's value. */

  /* These hold cells, as ints. */
  GArray *known;   /* The mines taken off the clues, which with the counter is all that are proven. */
  GArray *cleared; /* The covered cells left out of the clues, because an earlier step proved them safe. */
  GArray *shaded;  /* The cells of both an added and a subtracted clue. */
  GArray *safe;
  GArray *mines;

  TnProof *sequel; /* The second sum of a 1-2-1 or a 1-2-2-1, which settles the rest of its cells. */
  GArray *trial;   /* of TnTrialStep. It is empty for a sum. */
};

TnProof *tn_proof_new (TnIdea idea);
void tn_proof_free (TnProof *proof);

/* Whether a proof or its sequel shows a cell to be safe or a mine. */
gboolean tn_proof_settles (const TnProof *proof, int cell);

/* The name of an idea in commands and files, such as "1-2-1". */
const char *tn_idea_to_string (TnIdea idea);
gboolean tn_idea_from_string (const char *name, TnIdea *idea);

/* The hardest idea among some steps, each a TnProof. */
TnIdea tn_proofs_get_idea (const GPtrArray *proofs);

static inline const TnProof *
tn_proofs_get_last (const GPtrArray *proofs)
{
  return proofs->pdata[proofs->len - 1];
}

static inline GArray *
tn_cells_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (int));
}

gboolean tn_cells_contain (const GArray *cells, int cell);
gboolean tn_clue_contains (const TnClue *clue, int cell);

/* How many of an array of clues contain a cell. */
int tn_clues_count_containing (const GArray *clues, int cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnProof, tn_proof_free)
