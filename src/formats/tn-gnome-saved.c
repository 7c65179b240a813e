/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/tn-gnome-saved.h"

#include <glib/gi18n.h>

#include "core/tn-error.h"
#include "formats/tn-text-checks.h"

gboolean
tn_gnome_saved_is_header (const char *line)
{
  return g_regex_match_simple ("^[0-9][ \t]++[0-9]$", line, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
}

static gboolean
parse_size (const char *header, Tn2048Grid *grid, GError **error)
{
  int n_rows = g_ascii_digit_value (header[0]);
  int n_columns = g_ascii_digit_value (header[strlen (header) - 1]);

  if (n_rows != n_columns || n_rows < TN_2048_MIN_SIZE || n_rows > TN_2048_MAX_SIZE)
    return tn_fail (
        /* Translators: a width and a height, then the shortest and the longest side allowed. */
        error, _ ("The saved game is %d × %d, but only square boards with sides from %d to %d can be played"),
        n_columns, n_rows, TN_2048_MIN_SIZE, TN_2048_MAX_SIZE);

  grid->size = n_rows;
  return TRUE;
}

static gboolean
parse_row (char *line, int row, int size, guint8 *cells, GError **error)
{
  int column = 0;

  if (line == NULL)
    return tn_fail_for_missing_row (row, size, error);

  for (; column < size && *line != '\0'; column++) {
    guint64 value;

    /* Like GNOME 2048, it reads a 1 as an empty cell. */
    if (!g_ascii_string_to_unsigned (tn_text_cut_word (&line), 10, 0, G_MAXUINT64, &value, NULL) ||
        !tn_2048_find_exponent (value == 1 ? 0 : value, &cells[column]))
      return tn_fail (error, _ ("The tile in column %d is not a power of two"), column + 1);
  }

  return (column == size && *line == '\0') || tn_fail (error, _ ("The row is not as wide as the board"));
}

/* As GNOME 2048 works it out: as if every tile had been made from 2s. */
static gint64
work_out_score (const Tn2048Grid *grid)
{
  gint64 score = 0;

  for (int cell = 0; cell < tn_2048_grid_count_cells (grid); cell++)
    score += (grid->cells[cell] - 1) * tn_2048_tile_value (grid->cells[cell]);

  return score;
}

static gboolean
parse_position (const char *header, TnText *text, Tn2048Position *position, GError **error)
{
  Tn2048Grid *grid = &position->grid;
  char *score_line;

  if (!parse_size (header, grid, error))
    return FALSE;

  for (gsize row = 0; row < grid->size; row++)
    if (!parse_row (tn_text_next_line (text), (int) row, grid->size, grid->cells + row * grid->size, error))
      return FALSE;

  /* The first check bounds the tiles, so that their score can't overflow. */
  if (!tn_2048_position_check (position, error))
    return FALSE;
  position->score = work_out_score (grid);

  score_line = tn_text_next_line (text);
  if (score_line != NULL)
    tn_text_cut_word (&score_line);
  if (score_line != NULL && (g_ascii_isdigit (*score_line) || tn_text_next_line (text) != NULL))
    return tn_fail (error, _ ("The board has more rows than its height, %d"), grid->size);

  return tn_2048_position_check (position, error);
}

char *
tn_gnome_saved_make_key (const Tn2048Grid *grid)
{
  GString *key = g_string_new ("gnome-2048-saved");

  for (int cell = 0; cell < tn_2048_grid_count_cells (grid); cell++)
    g_string_append_printf (key, ":%d", grid->cells[cell]);

  return g_string_free_and_steal (key);
}

Tn2048Game *
tn_gnome_saved_parse (const char *header, TnText *text, GError **error)
{
  Tn2048Position position = { 0 };
  g_autofree char *key = NULL;
  Tn2048Record *record;

  if (!parse_position (header, text, &position, error))
    return NULL;

  /* The file has no random state. */
  key = tn_gnome_saved_make_key (&position.grid);
  record = tn_2048_record_new (&position, g_str_hash (key));
  record->standing.origin = TN_ORIGIN_PRACTICE;
  record->standing.from_file = TRUE;
  return tn_2048_game_new_from_record (record, error);
}
