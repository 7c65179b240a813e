/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/explain/tn-mines-hint.h"
#include "ui/mines/tn-mines-art.h"

#define TN_NO_PERCENT (-1)

/* What a hint and the odds add to the cells of a board. All zeros is nothing. */
typedef struct {
  GHashTable *roles; /* cell → its part in the hint */
  TnHintKind kind;
  int hinted_cell;
  gint8 *percents;
  gboolean approximate;
} TnMinesOverlay;

/* These copy what they need, and take NULL for none. */
void tn_mines_overlay_set_hint (TnMinesOverlay *overlay, const TnMinesHint *hint);
void tn_mines_overlay_set_odds (TnMinesOverlay *overlay, const TnMinesOdds *odds, int n_cells);
void tn_mines_overlay_clear (TnMinesOverlay *overlay);

/* The look of a cell that would otherwise be `plain`. */
TnLook tn_mines_overlay_get_look (const TnMinesOverlay *overlay, int cell, TnLook plain);

/* The chance of a mine, or TN_NO_PERCENT. Only what is proven rounds to 0 or 100. */
int tn_mines_overlay_get_percent (const TnMinesOverlay *overlay, int cell);

/* How much of the hint would be lost with this cell out of sight. 0 if it has no part. */
int tn_mines_overlay_weigh (const TnMinesOverlay *overlay, int cell);
