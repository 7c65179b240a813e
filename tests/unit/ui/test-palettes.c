/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>

#include "ui/2048/tn-2048-palette.h"
#include "ui/mines/tn-mines-palette.h"

typedef struct {
  double x, y, z;
} Triple;

static double
linearize (TnRgb channel)
{
  double value = (channel & 0xff) / 255.0;

  return value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4);
}

static double
weigh (TnRgb colour, double red, double green, double blue)
{
  return red * linearize (colour >> 16) + green * linearize (colour >> 8) + blue * linearize (colour);
}

/* The WCAG ratio. */
static double
get_contrast (TnRgb a, TnRgb b)
{
  double ratio = (weigh (a, 0.2126, 0.7152, 0.0722) + 0.05) / (weigh (b, 0.2126, 0.7152, 0.0722) + 0.05);

  return fmax (ratio, 1 / ratio);
}

static Triple
to_oklab (TnRgb colour)
{
  double l = cbrt (weigh (colour, 0.4122214708, 0.5363325363, 0.0514459929));
  double m = cbrt (weigh (colour, 0.2119034982, 0.6806995451, 0.1073969566));
  double s = cbrt (weigh (colour, 0.0883024619, 0.2817188376, 0.6299787005));

  return (Triple) { 0.2104542553 * l + 0.7936177850 * m - 0.0040720468 * s,
                    1.9779984951 * l - 2.4285922050 * m + 0.4505937099 * s,
                    0.0259040371 * l + 0.7827717662 * m - 0.8086757660 * s };
}

/* In OKLab × 100. */
static double
get_difference (TnRgb a, TnRgb b)
{
  Triple first = to_oklab (a);
  Triple second = to_oklab (b);

  return 100 * hypot (hypot (first.x - second.x, first.y - second.y), first.z - second.z);
}

static void
test_tiles (gconstpointer dark_pointer)
{
  gboolean dark = GPOINTER_TO_INT (dark_pointer);

  for (int exponent = 1; exponent < 60; exponent++) {
    TnTileColours tile = tn_2048_palette_get_tile (exponent, dark);

    g_test_message ("Tile 2^%d", exponent);
    g_assert_cmpfloat (get_contrast (tile.face, tile.text), >=, 4.85);
    g_assert_cmpfloat (get_difference (tile.face, tn_2048_palette_get_tile (exponent + 1, dark).face), >=,
                       9.55);
    g_assert_cmpfloat (get_difference (tile.face, tn_2048_palette_get_tray (dark).slot), >=, dark ? 12 : 6);
  }
}

static void
test_cells (gconstpointer dark)
{
  const TnMinesPalette *palette = tn_mines_palette_get (GPOINTER_TO_INT (dark));

  g_assert_cmpfloat (get_difference (palette->open, palette->covered), >=, 15);
  g_assert_cmpfloat (get_contrast (palette->flag, palette->covered), >=, 3);
  g_assert_cmpfloat (get_difference (palette->open, palette->overflagged), >=, 8);
  for (int i = 0; i < 8; i++) {
    g_assert_cmpfloat (get_contrast (palette->numbers[i], palette->open), >=, 4.65);
    g_assert_cmpfloat (get_contrast (palette->numbers[i], palette->overflagged), >=, 3);
    g_assert_cmpfloat (get_difference (palette->numbers[i], tn_mines_palette_dim_number (palette, i + 1)), >=,
                       20);
  }
}

static void
test_classic_numbers (void)
{
  /* Blue, green, red, navy, maroon, teal, black and grey. */
  static const TnRgb classic[] = { 0x2040ff, 0x008000, 0xff0000, 0x000080,
                                   0x800000, 0x008080, 0x000000, 0x808080 };
  const TnRgb *numbers = tn_mines_palette_get (FALSE)->numbers;

  for (int i = 0; i < 8; i++)
    for (int other = 0; other < 8; other++)
      g_assert_cmpfloat (get_difference (numbers[i], classic[i]), <=,
                         get_difference (numbers[other], classic[i]));
}

static void
test_odds (void)
{
  for (gboolean dark = FALSE; dark <= TRUE; dark++) {
    const TnMinesPalette *palette = tn_mines_palette_get (dark);

    for (int percent = 0; percent <= 100; percent++)
      g_assert_cmpfloat (get_contrast (palette->ink, tn_mines_palette_shade_odds (palette, percent)), >=,
                         4.5);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/ui/T13-tiles-are-distinct/light", GINT_TO_POINTER (FALSE), test_tiles);
  g_test_add_data_func ("/ui/T13-tiles-are-distinct/dark", GINT_TO_POINTER (TRUE), test_tiles);
  g_test_add_data_func ("/ui/M13-cells-are-distinct/light", GINT_TO_POINTER (FALSE), test_cells);
  g_test_add_data_func ("/ui/M13-cells-are-distinct/dark", GINT_TO_POINTER (TRUE), test_cells);
  g_test_add_func ("/ui/M14-classic-number-colours", test_classic_numbers);
  g_test_add_func ("/ui/odds-are-legible", test_odds);
  return g_test_run ();
}
