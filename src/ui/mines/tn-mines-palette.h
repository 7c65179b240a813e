/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/widgets/tn-theme.h"

typedef struct {
  TnRgb open;
  TnRgb covered;
  TnRgb flag;
  TnRgb ink; /* Mines, crosses and outlines. */
  TnRgb fatal;
  TnRgb won;
  TnRgb on_accent; /* What is drawn on `fatal` and `won`. */
  TnRgb numbers[8];
  TnRgb overflagged; /* Under a number that has too many flags. */
  TnRgb circled;     /* The shapes around the numbers of a proof. */
  TnRgb boxed;
  TnRgb shading;
  TnRgb caution;
  TnRgb on_caution;
  TnRgb odds_safe; /* These three lie under `ink`. */
  TnRgb odds_low;
  TnRgb odds_high;
} TnMinesPalette;

const TnMinesPalette *tn_mines_palette_get (gboolean dark);

/* The shade of a covered cell with that chance of a mine. */
TnRgb tn_mines_palette_shade_odds (const TnMinesPalette *palette, int percent);

TnRgb tn_mines_palette_dim_number (const TnMinesPalette *palette, int number);
