/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/advisor/tn-2048-advisor.h"
#include "2048/explain/tn-2048-facts.h"
#include "2048/explain/tn-2048-home.h"

#define TN_NO_REASON TN_N_FACTS

/* Why one move is better than another: a fact that holds for one of them and not, or less, for the other. */
typedef struct {
  Tn2048FactKind kind; /* TN_NO_REASON where there is no short one. */
  TnDirection better;
  TnDirection worse; /* TN_N_DIRECTIONS if a hint has nothing to warn of. */
  guint64 cells;     /* A bit for each tile concerned, where it stands before either move. */
} Tn2048Reason;

/* Whether this kind of fact speaks for `better` over `worse`. Both must be legal. */
gboolean
tn_2048_fact_favours (const Tn2048Facts *facts, Tn2048FactKind kind, TnDirection better, TnDirection worse);

/* Whether a deep search agrees with this kind of reason nine times in ten on boards of this size. */
gboolean tn_2048_fact_is_trusted (Tn2048FactKind kind, int size);

/* The reason of a given kind, trusted or not. That kind must favour `better`, or be TN_NO_REASON. */
Tn2048Reason
tn_2048_make_reason (const Tn2048Facts *facts, Tn2048FactKind kind, TnDirection better, TnDirection worse);

/* The weightiest trusted reason. */
Tn2048Reason tn_2048_find_reason (const Tn2048Facts *facts, TnDirection better, TnDirection worse);

/* All that is said and drawn about one position. */
typedef struct {
  Tn2048Facts facts;
  int home;            /* A corner's cell, or TN_2048_NO_HOME. */
  Tn2048Advice advice; /* Among close moves, its best is one that keeps the home. */
  TnDirection played;  /* TN_N_DIRECTIONS in a hint. */
  Tn2048Reason reason;
} Tn2048Explanation;

/* Sets the best move against the one that was played or, with TN_N_DIRECTIONS, against the most tempting of
 * those that have a reason against them. The grid must have a move. */
void tn_2048_explain (const Tn2048Grid *grid,
                      int home,
                      const Tn2048Advice *advice,
                      TnDirection played,
                      Tn2048Explanation *explanation);
