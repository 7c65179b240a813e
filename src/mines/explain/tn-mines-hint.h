/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "mines/solver/tn-mines-solver.h"
#include "mines/tn-mines-record.h"

typedef enum {
  TN_HINT_START, /* Nothing is open yet, and the first cell is safe. */
  TN_HINT_SAFE,
  TN_HINT_MINE,
  TN_HINT_WRONG_FLAG, /* A flagged cell that is provably safe. */
  TN_HINT_GUESS,
} TnHintKind;

/* From the easiest to the hardest. */
typedef enum {
  TN_PROOF_NONE,
  TN_PROOF_ONE_NUMBER,
  TN_PROOF_TWO_NUMBERS,
  TN_PROOF_CHAIN,
  TN_PROOF_MINE_COUNT,
} TnProof;

/* One step, and what proves it. The arrays hold cells, as ints. */
typedef struct {
  TnHintKind kind;
  TnProof proof;
  int cell;
  GArray *cells;   /* `cell`, and any others of which the same follows in the same way. */
  GArray *numbers; /* The open cells that the proof uses. */
  GArray *mines;   /* The proven mines that it leans on. */
  double chance;   /* Of a mine in `cell`. */
  char *sentence;  /* Translated. It speaks of highlighted cells and names no row or column. */
} TnMinesHint;

/* The easiest step, and of those the nearest to a cell. `start` is a ready-made board's safe cell or
 * TN_NO_CELL. NULL if only mines are left, or if cancelled. */
TnMinesHint *tn_mines_find_hint (
    const TnMinesPosition *position, const TnMinesOdds *odds, int near, int start, GCancellable *cancellable);

/* Why a cell that the odds call certain is so. Whatever it leans on is cited, flagged or not. */
TnMinesHint *tn_mines_explain_cell (const TnMinesPosition *position,
                                    const TnMinesOdds *odds,
                                    int cell,
                                    GCancellable *cancellable);

/* The cell to open next, with no mine to flag first: the safe cell that is easiest to prove, or else the best
 * guess. NULL if only mines are left, or if cancelled. */
TnMinesHint *tn_mines_explain_move (const TnMinesPosition *position,
                                    const TnMinesOdds *odds,
                                    int near,
                                    GCancellable *cancellable);

/* With nothing cited, and no sentence. */
TnMinesHint *tn_mines_hint_new (TnHintKind kind, int cell);
void tn_mines_hint_free (TnMinesHint *hint);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnMinesHint, tn_mines_hint_free)
