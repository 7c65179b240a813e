/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/widgets/tn-theme.h"

typedef struct {
  TnRgb face;
  TnRgb text;
} TnTileColours;

typedef struct {
  TnRgb frame;
  TnRgb slot;
  TnRgb outline; /* In high contrast. */
} TnTrayColours;

TnTileColours tn_2048_palette_get_tile (int exponent, gboolean dark);
TnTrayColours tn_2048_palette_get_tray (gboolean dark);
