/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/tn-theme.h"

typedef struct {
  TnRgb open;
  TnRgb covered;
  TnRgb flag;
  TnRgb ink; /* Mines, crosses and outlines. */
  TnRgb fatal;
  TnRgb won;
  TnRgb on_accent; /* What is drawn on `fatal` and `won`. */
  TnRgb numbers[8];
} TnMinesPalette;

const TnMinesPalette *tn_mines_palette_get (gboolean dark);
