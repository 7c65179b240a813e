/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/2048/tn-2048-palette.h"

#define DARK 0x241f31
#define WHITE 0xffffff

/* Past the end of the table the colours come round again from 32, with far longer numbers on them. */
#define FIRST_REPEATED_EXPONENT 5

static const TnTileColours tiles[] = {
  [1] = { 0xfdf6e3, DARK },   [2] = { 0xf6dc8c, DARK },   [3] = { 0xffb35c, DARK },
  [4] = { 0xf98449, DARK },   [5] = { 0xd42f3c, WHITE },  [6] = { 0xa81f6b, WHITE },
  [7] = { 0x7d3cb8, WHITE },  [8] = { 0x1c68d0, WHITE },  [9] = { 0x6cc3f0, DARK },
  [10] = { 0x5fdba0, DARK },  [11] = { 0xf8cd1c, DARK },  [12] = { 0x14794f, WHITE },
  [13] = { 0x0b4f6c, WHITE }, [14] = { 0xdc9be6, DARK },  [15] = { 0x86502a, WHITE },
  [16] = { 0xb8e05a, DARK },  [17] = { 0x3d3846, WHITE },
};

/* In the dark style the palest tiles would glare, and the darkest would pass for empty slots. */
static const TnRgb dark_faces[G_N_ELEMENTS (tiles)] = {
  [1] = 0xdad3c3, [2] = 0xdcc56c, [3] = 0xee9a3e, [4] = 0xe96c3c, [13] = 0x115a8c, [17] = 0x6b6280,
};

TnTileColours
tn_2048_palette_get_tile (int exponent, gboolean dark)
{
  int n_repeated = (int) G_N_ELEMENTS (tiles) - FIRST_REPEATED_EXPONENT;
  TnTileColours colours;

  if (exponent >= FIRST_REPEATED_EXPONENT)
    exponent = FIRST_REPEATED_EXPONENT + (exponent - FIRST_REPEATED_EXPONENT) % n_repeated;

  colours = tiles[exponent];
  if (dark && dark_faces[exponent] != 0)
    colours.face = dark_faces[exponent];
  return colours;
}

TnTrayColours
tn_2048_palette_get_tray (gboolean dark)
{
  if (dark)
    return (TnTrayColours) { .frame = 0x2f2f34, .slot = 0x3b3b41, .outline = WHITE };

  return (TnTrayColours) { .frame = 0xd3d0cb, .slot = 0xe4e2de, .outline = DARK };
}
