/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/explain/tn-2048-reason.h"

#define TN_2048_DRILL_SIZE 4

/* A kind of drill: a fact to bring about or to avoid, and the positions in which to ask for that. */
typedef struct {
  Tn2048FactKind kind;
  int least_top; /* The exponent of the largest tile. */
  int most_top;
  int n_moves; /* For TN_FACT_BIG_MERGE: how many moves it takes to double the largest tile. */

  gboolean is_rule; /* It teaches a rule of the game, so it is not judged as good or bad play. */
  const char *note; /* For gettext. It is said with the task, and may be NULL. */

  /* A sound position, for the rare time that none is found within the bound on work. */
  const char *fallback;
} Tn2048Recipe;

/* Whether a position with its home at the top left makes a sound drill. Each move must either do the task and
 * be as good as the best, or fail it, have a fact against it and be clearly worse. It adds what it spends to
 * `work`. */
gboolean tn_2048_recipe_suits (const Tn2048Recipe *recipe, const Tn2048Grid *grid, int *work);

/* The tile to be made from a dealt position, which may have been mirrored. Most recipes have none. */
Tn2048Goal tn_2048_recipe_get_goal (const Tn2048Recipe *recipe, const Tn2048Grid *grid);

/* Fills in the facts, and advice in which just the moves that do the task are as good as the best. */
void tn_2048_recipe_judge (const Tn2048Recipe *recipe,
                           const Tn2048Grid *grid,
                           Tn2048Goal goal,
                           Tn2048Explanation *explanation);

/* The reason of a lesson's own kind where that applies, and otherwise the one that a hint would give. */
Tn2048Reason tn_2048_find_taught_reason (const Tn2048Facts *facts,
                                         Tn2048FactKind kind,
                                         TnDirection better,
                                         TnDirection worse);
