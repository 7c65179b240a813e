/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/explain/tn-hint-stage.h"
#include "mines/solver/tn-mines-solver.h"
#include "ui/mines/tn-mines-art.h"

#define TN_NO_PERCENT (-1)

/* What an explanation and the odds add to the cells of a board. All zeros is nothing. */
typedef struct {
  GHashTable *roles; /* cell → its TnRoles in the stage */
  gboolean crosses_flags;
  TnMinesPosition *before_loss;
  gint8 *percents;
  gboolean approximate;
} TnMinesOverlay;

/* These copy what they need, and take NULL for none. */
void tn_mines_overlay_set_stage (TnMinesOverlay *overlay, const TnHintStage *stage);
void tn_mines_overlay_set_before_loss (TnMinesOverlay *overlay, const TnMinesPosition *position);
void tn_mines_overlay_set_odds (TnMinesOverlay *overlay, const TnMinesOdds *odds, int n_cells);
void tn_mines_overlay_clear (TnMinesOverlay *overlay);

/* The look of a cell that would otherwise be `plain`. */
TnLook tn_mines_overlay_get_look (const TnMinesOverlay *overlay, int cell, TnLook plain);

/* The chance of a mine, or TN_NO_PERCENT. Only what is proven rounds to 0 or 100. */
int tn_mines_overlay_get_percent (const TnMinesOverlay *overlay, int cell);
