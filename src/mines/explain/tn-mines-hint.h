/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "mines/explain/tn-guess-stages.h"
#include "mines/explain/tn-proof.h"

typedef enum {
  TN_HINT_START, /* Nothing is open yet, and the first cell is safe. */
  TN_HINT_SAFE,
  TN_HINT_MINE,
  TN_HINT_WRONG_FLAG, /* A flagged cell that is provably safe. */
  TN_HINT_GUESS,
} TnHintKind;

/* A move, its proof, and the stages in which that is shown. */
typedef struct {
  TnHintKind kind;
  TnIdea idea; /* The hardest in the proof. */
  int cell;
  double chance; /* Of a mine in `cell`. */
  GArray *cells; /* of int: `cell`, and any others of which the same follows. */
  GArray *flags; /* of int: for TN_HINT_SAFE, the mines that follow as well. */
  TnGuess guess; /* For TN_HINT_GUESS. */

  GPtrArray *proofs;    /* of TnProof: the steps, of which the last settles `cell`. A guess has none. */
  GPtrArray *stages;    /* of TnHintStage. The last marks the answer. */
  const char *sentence; /* The text of the last stage. */
} TnMinesHint;

/* Each of these returns NULL if cancelled, or if only mines are left. */

/* The simplest next step, and of those the nearest to a cell. Its first stage gives no answer away, unless it
 * is the only one. `start` is a ready-made board's safe cell or TN_NO_CELL. */
TnMinesHint *tn_mines_find_hint (
    const TnMinesPosition *position, const TnMinesOdds *odds, int near, int start, GCancellable *cancellable);

/* Why a cell that the odds call certain is so. The stages go through the steps, and start with the first. */
TnMinesHint *tn_mines_explain_cell (const TnMinesPosition *position,
                                    const TnMinesOdds *odds,
                                    int cell,
                                    GCancellable *cancellable);

/* The same for the cell to open next: the safe cell with the simplest proof, or else the best guess. `near`
 * may be TN_NO_CELL. */
TnMinesHint *tn_mines_explain_move (const TnMinesPosition *position,
                                    const TnMinesOdds *odds,
                                    int near,
                                    GCancellable *cancellable);

/* Points out the flags that made a chord open a mine, once that move has been taken back. `flags` holds ints.
 */
TnMinesHint *tn_mines_explain_fatal_flags (const TnMinesPosition *position,
                                           const TnMinesOdds *odds,
                                           const GArray *flags,
                                           GCancellable *cancellable);

/* With no proof and no stages. */
TnMinesHint *tn_mines_hint_new (TnHintKind kind, int cell);
void tn_mines_hint_free (TnMinesHint *hint);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnMinesHint, tn_mines_hint_free)
