/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/mines/tn-mines-palette.h"

static const TnMinesPalette light_palette = {
  .open = 0xf0f0f2,
  .covered = 0xaebdd3,
  .flag = 0xb5121f,
  .ink = 0x241f31,
  .fatal = 0xe01b24,
  .won = 0x26a269,
  .on_accent = 0xffffff,
  .numbers = { 0x1a5fd0, 0x1a7a3c, 0xc8202c, 0x1b2480, 0x7d1a1a, 0x0a7580, 0x241f31, 0x68666d },
  .overflagged = 0xffc9c2,
  .circled = 0xc64600,
  .boxed = 0x813d9c,
  .shading = 0x3d3846,
  .caution = 0xf6c32d,
  .on_caution = 0x241f31,
  .odds_safe = 0x8fdcae,
  .odds_low = 0xb9cde6,
  .odds_high = 0xf4776a,
};

static const TnMinesPalette dark_palette = {
  .open = 0x2c2c31,
  .covered = 0x586579,
  .flag = 0xffb0a6,
  .ink = 0xf6f5f4,
  .fatal = 0xe01b24,
  .won = 0x1f8a58,
  .on_accent = 0xffffff,
  .numbers = { 0x7db4ff, 0x62d98b, 0xff8a80, 0xb9a6ff, 0xeaa672, 0x56d6dc, 0xffffff, 0xb5b3ba },
  .overflagged = 0x7a2429,
  .circled = 0xffa348,
  .boxed = 0xdc8add,
  .shading = 0xdeddda,
  .caution = 0xf6c32d,
  .on_caution = 0x241f31,
  .odds_safe = 0x1c7049,
  .odds_low = 0x465a78,
  .odds_high = 0xb82a2e,
};

const TnMinesPalette *
tn_mines_palette_get (gboolean dark)
{
  return dark ? &dark_palette : &light_palette;
}

TnRgb
tn_mines_palette_shade_odds (const TnMinesPalette *palette, int percent)
{
  return percent == 0 ? palette->odds_safe
                      : tn_rgb_mix (palette->odds_low, palette->odds_high, percent / 100.0);
}

TnRgb
tn_mines_palette_dim_number (const TnMinesPalette *palette, int number)
{
  return tn_rgb_mix (palette->open, palette->numbers[number - 1], 0.35);
}
