/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/explain/tn-mines-hint.h"
#include "mines/tn-mines-game.h"

/* What a player could have known about a cell that they opened. */
typedef enum {
  TN_VERDICT_SAFE,
  TN_VERDICT_FORCED_GUESS,
  TN_VERDICT_NEEDLESS_GUESS,
  TN_VERDICT_PROVABLE_MINE,
} TnVerdictKind;

typedef struct {
  TnVerdictKind kind;
  int cell;
  double survival;    /* The chance that the whole move opened no mine. */
  double chance;      /* Of a mine in that cell. */
  double best_chance; /* The lowest on the board. */

  /* The proof of the mine or of a wrong flag, a safe cell that was passed over, or the best guess. Its idea
   * is the one that the player missed. It is NULL if the cell was safe. */
  TnMinesHint *hint;

  TnHintStage *stage;        /* What to show first. Its words hold whether or not the cell was a mine. */
  const char *sentence;      /* The stage's text. */
  TnMinesPosition *position; /* From before the move. Only the verdict on a loss has it. */
} TnMinesVerdict;

/* The cells that a move opened by itself, without those that an empty cell then flooded. */
typedef struct {
  int clicked;
  int n_cells;
  int n_mines;
  int cells[8]; /* The mines come first. */
  int n_wrong_flags;
  int wrong_flags[8]; /* Those that made a chord open a mine. */
} TnMinesReveal;

/* The field is from after the move. */
TnMinesReveal tn_mines_reveal_from_step (const TnMinefield *field, const TnMinesStep *step);

/* The position is from before the move. */
TnMinesVerdict *tn_mines_judge (const TnMinesPosition *position,
                                const TnMinesOdds *odds,
                                int cell,
                                GCancellable *cancellable);

/* The verdict on a move that opened something, by its worst cell. `start` is a ready-made board's safe cell
 * or TN_NO_CELL. NULL if cancelled. */
TnMinesVerdict *tn_mines_judge_reveal (const TnMinesPosition *position,
                                       const TnMinesOdds *odds,
                                       const TnMinesReveal *reveal,
                                       int start,
                                       GCancellable *cancellable);

/* The verdict on the mine that a lost game ended on. NULL if cancelled. */
TnMinesVerdict *tn_mines_judge_loss (const TnMinesRecord *record, GCancellable *cancellable);

void tn_mines_verdict_free (TnMinesVerdict *verdict);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnMinesVerdict, tn_mines_verdict_free)
