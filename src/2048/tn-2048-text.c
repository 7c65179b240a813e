/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "2048/tn-2048-text.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/tn-error.h"

/* Spreadsheets, Markdown and programs that print lists add the less usual ones. */
#define SEPARATORS ", \t;|/[]()\"'`"
#define LINE_ENDS "\r\n"
#define MAX_TYPED_LENGTH 4096
#define MIN_TYPED_NUMBERS 4

TnTileText
tn_2048_tile_to_text (int exponent)
{
  TnTileText tile;

  g_snprintf (tile.text, sizeof tile.text, "%" G_GINT64_FORMAT, tn_2048_tile_value (exponent));
  return tile;
}

static gboolean
parse_tile (const char *text, guint8 *exponent)
{
  guint64 value;

  return g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, &value, NULL) &&
         tn_2048_find_exponent (value, exponent);
}

static gboolean
set_size (Tn2048Grid *grid, int n_values)
{
  *grid = (Tn2048Grid) { .size = TN_2048_MIN_SIZE };
  while (grid->size < TN_2048_MAX_SIZE && tn_2048_grid_count_cells (grid) < n_values)
    grid->size++;

  return tn_2048_grid_count_cells (grid) == n_values;
}

static gboolean
fail_at_value (GError **error, int index, const char *value)
{
  /* Translators: the value's place in a list, its text, and an exponent. */
  return tn_fail (error, _ ("Value %d is “%s”, but must be 0 or a power of two from 2 to 2^%d"), index + 1,
                  value, TN_2048_MAX_EXPONENT);
}

gboolean
tn_2048_grid_parse (Tn2048Grid *grid, const char *text, GError **error)
{
  g_auto (GStrv) values = g_strsplit (text, ",", -1);
  int n_values = (int) g_strv_length (values);

  if (!set_size (grid, n_values))
    /* Translators: %d is how many values were given. */
    return tn_fail (error, _ ("A board is 9, 16, 25, 36, 49 or 64 values with commas between, not %d"),
                    n_values);

  for (int cell = 0; cell < n_values; cell++)
    if (!parse_tile (g_strstrip (values[cell]), &grid->cells[cell]))
      return fail_at_value (error, cell, values[cell]);

  return TRUE;
}

void
tn_2048_grid_print (const Tn2048Grid *grid, GString *text)
{
  for (int cell = 0; cell < tn_2048_grid_count_cells (grid); cell++)
    g_string_append_printf (text, "%s%" G_GINT64_FORMAT, cell > 0 ? "," : "",
                            tn_2048_tile_value (grid->cells[cell]));
}

typedef struct {
  GPtrArray *values;
  guint n_rows;
  gboolean is_uneven;
  gboolean has_blank; /* Two commas have nothing between them, and a value follows. */
} Typed;

static void
typed_clear (Typed *typed)
{
  g_ptr_array_unref (typed->values);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Typed, typed_clear)

/* Some programs print whole numbers as “2.0”. */
static char *
copy_value (const char *word)
{
  return g_strndup (word, strlen (word) - (g_str_has_suffix (word, ".0") ? strlen (".0") : 0));
}

static Typed
split_typed (const char *text)
{
  /* This turns no-break spaces and wide digits into plain ones. */
  g_autofree char *plain = g_utf8_normalize (text, -1, G_NORMALIZE_NFKC);
  g_auto (GStrv) lines = g_strsplit_set (plain != NULL ? plain : "", LINE_ENDS, -1);
  Typed typed = { .values = g_ptr_array_new_with_free_func (g_free) };

  for (char **line = lines; *line != NULL; line++) {
    g_auto (GStrv) words = g_strsplit_set (*line, SEPARATORS, -1);
    guint n_before = typed.values->len;

    for (char **word = words; *word != NULL; word++)
      if (**word != '\0')
        g_ptr_array_add (typed.values, copy_value (*word));

    if (typed.values->len > n_before) {
      typed.is_uneven |= (typed.values->len - n_before) * typed.n_rows != n_before;
      typed.has_blank |=
          g_regex_match_simple ("[,;] *[,;].*[0-9.]", *line, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
      typed.n_rows++;
    }
  }

  return typed;
}

static gboolean
is_dot (const char *value)
{
  return g_strv_contains ((const char *const[]) { ".", "·", "-", "_", NULL }, value);
}

static gboolean
is_mostly_numbers (const char *text)
{
  g_auto (Typed) typed = split_typed (text);
  guint n_numbers = 0;

  for (guint i = 0; i < typed.values->len; i++) {
    const char *value = typed.values->pdata[i];

    n_numbers += is_dot (value) || value[strspn (value, "0123456789")] == '\0';
  }

  return n_numbers >= MIN_TYPED_NUMBERS && n_numbers > typed.values->len / 2;
}

gboolean
tn_2048_text_is_position (const char *text)
{
  return strlen (text) <= MAX_TYPED_LENGTH && is_mostly_numbers (text);
}

gboolean
tn_2048_grid_parse_typed (Tn2048Grid *grid, const char *text, GError **error)
{
  g_auto (Typed) typed = split_typed (text);
  int n_values = (int) typed.values->len;
  gboolean has_size = set_size (grid, n_values);

  for (int cell = 0; cell < MIN (n_values, TN_2048_MAX_CELLS); cell++)
    if (!is_dot (typed.values->pdata[cell]) && !parse_tile (typed.values->pdata[cell], &grid->cells[cell]))
      return fail_at_value (error, cell, typed.values->pdata[cell]);

  /* With its empty cells left out, a board could pass for a smaller one. */
  if (typed.has_blank || (typed.is_uneven && typed.n_rows >= grid->size))
    return tn_fail (error, _ ("Every row of a 2048 position needs the same number of values, with 0 or a dot "
                              "for each empty cell"));

  if (!has_size)
    /* Translators: %d is how many values were given. */
    return tn_fail (
        error,
        _ ("A 2048 position has 9, 16, 25, 36, 49 or 64 values, not %d. Use 0 or a dot for each empty cell"),
        n_values);

  return TRUE;
}

char *
tn_2048_grid_to_rows (const Tn2048Grid *grid)
{
  int width = (int) strlen (tn_2048_tile_to_text (tn_2048_grid_get_top_exponent (grid)).text);
  GString *text = g_string_new (NULL);

  for (int cell = 0; cell < tn_2048_grid_count_cells (grid); cell++) {
    TnTileText tile = tn_2048_tile_to_text (grid->cells[cell]);

    g_string_append_printf (text, "%*s%c", width, grid->cells[cell] != 0 ? tile.text : ".",
                            (cell + 1) % grid->size == 0 ? '\n' : ' ');
  }

  return g_string_free (text, FALSE);
}
