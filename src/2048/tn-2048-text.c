/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "2048/tn-2048-text.h"

#include <glib/gi18n.h>

#include "core/tn-error.h"

static gboolean
parse_tile (const char *text, guint8 *exponent)
{
  guint64 value;

  return g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, &value, NULL) &&
         tn_2048_find_exponent (value, exponent);
}

gboolean
tn_2048_grid_parse (Tn2048Grid *grid, const char *text, GError **error)
{
  g_auto (GStrv) values = g_strsplit (text, ",", -1);
  int n_values = (int) g_strv_length (values);

  *grid = (Tn2048Grid) { .size = TN_2048_MIN_SIZE };
  while (grid->size < TN_2048_MAX_SIZE && tn_2048_grid_count_cells (grid) < n_values)
    grid->size++;

  if (tn_2048_grid_count_cells (grid) != n_values)
    /* Translators: %d is how many values were given. */
    return tn_fail (error, _ ("A board is 9, 16, 25, 36, 49 or 64 values with commas between, not %d"),
                    n_values);

  for (int cell = 0; cell < n_values; cell++)
    if (!parse_tile (g_strstrip (values[cell]), &grid->cells[cell]))
      /* Translators: the value's place in a list, its text, and an exponent. */
      return tn_fail (error, _ ("Value %d is “%s”, but must be 0 or a power of two from 2 to 2^%d"), cell + 1,
                      values[cell], TN_2048_MAX_EXPONENT);

  return TRUE;
}

void
tn_2048_grid_print (const Tn2048Grid *grid, GString *text)
{
  for (int cell = 0; cell < tn_2048_grid_count_cells (grid); cell++)
    g_string_append_printf (text, "%s%" G_GINT64_FORMAT, cell > 0 ? "," : "",
                            tn_2048_tile_value (grid->cells[cell]));
}
