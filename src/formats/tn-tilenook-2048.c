/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "core/tn-error.h"
#include "formats/tn-2048-files.h"
#include "formats/tn-tilenook-games.h"

#define LARGEST_TILE ((guint64) 1 << TN_2048_MAX_EXPONENT)

typedef struct {
  Tn2048Record *record;
  Tn2048Position position;
} Game;

static const char *
get_direction_word (guint direction)
{
  return tn_direction_to_string (direction);
}

static const char *
get_spawn_word (guint exponent)
{
  return exponent == 1 ? "2" : "4";
}

static const TnValueType size_type = { .min = TN_2048_MIN_SIZE, .max = TN_2048_MAX_SIZE };
static const TnValueType tile_type = { .max = LARGEST_TILE };
static const TnValueType start_score_type = { .max = LARGEST_TILE - 1 };
static const TnValueType score_type = { .max = G_MAXINT64 / 2 };
static const TnValueType direction_type = { .max = TN_N_DIRECTIONS - 1, .get_word = get_direction_word };
static const TnValueType spawn_type = { .min = 1, .max = 2, .get_word = get_spawn_word };

static const TnSetting settings[] = {
  { "size", &size_type, TN_MEMBER (Tn2048Record, start.grid.size), .required = TRUE },
  { "seed", &tn_seed_type, TN_MEMBER (Tn2048Record, seed) },
  { "start-score", &start_score_type, TN_MEMBER (Tn2048Record, start.score) },
  { "time", &tn_time_type, TN_MEMBER (Tn2048Record, time_ms) },
  { "best-score", &score_type, TN_MEMBER (Tn2048Record, best_score) },
  { "best-without-undo", &score_type, TN_MEMBER (Tn2048Record, best_without_undo) },
  { "used-undo", &tn_flag_type, TN_MEMBER (Tn2048Record, undone) },
  { "assisted", &tn_flag_type, TN_MEMBER (Tn2048Record, standing.origin) },
  { "won", &tn_flag_type, TN_MEMBER (Tn2048Record, won) },
  { NULL },
};

static gboolean
read_row (TnTilenookReader *reader, int row, gpointer data, GError **error)
{
  Tn2048Grid *grid = data;

  g_strstrip (g_strdelimit (reader->line, ",;", ' '));
  for (int x = 0; x < grid->size; x++) {
    guint64 value = 0;

    if (!tn_tilenook_take (reader, ".") && !tn_tilenook_read_value (reader, &tile_type, &value, error))
      return FALSE;

    if (!tn_2048_find_exponent (value, &grid->cells[row * grid->size + x]))
      return tn_fail (error, _ ("The tile in column %d is not a power of two"), x + 1);
  }

  return TRUE;
}

static gboolean
read_start (TnTilenookReader *reader, Tn2048Position *start, GError **error)
{
  guint heading_number = reader->line_number;

  if (!tn_tilenook_read_board (reader, start->grid.size, read_row, &start->grid, error))
    return FALSE;
  if (tn_2048_position_check (start, error))
    return TRUE;

  reader->line_number = heading_number;
  return FALSE;
}

static gboolean
read_move (TnTilenookReader *reader, gint64 time_ms, gpointer data, GError **error)
{
  Game *game = data;
  Tn2048Record *record = game->record;
  int size = record->start.grid.size;
  Tn2048Move move;
  guint64 direction;
  guint64 exponent;
  int cell;

  if (!tn_tilenook_read_value (reader, &direction_type, &direction, error) ||
      !tn_tilenook_read_cell (reader, size, size, &cell, error) ||
      !tn_tilenook_read_value (reader, &spawn_type, &exponent, error))
    return FALSE;

  if (!tn_tilenook_take (reader, "undone") && record->n_played++ < record->moves->len)
    /* Translators: a file lists the moves that were undone after those that stand. */
    return tn_fail (error, _ ("A move that follows an undone one must be undone too"));

  move = (Tn2048Move) { time_ms, direction, { cell, exponent } };
  g_array_append_val (record->moves, move);
  return tn_2048_file_play (&game->position, &move, error);
}

Tn2048Record *
tn_tilenook_read_2048 (TnTilenookReader *reader, GError **error)
{
  g_autoptr (Tn2048Record) record = tn_2048_record_new (&(Tn2048Position) { 0 }, 0);
  guint line_numbers[G_N_ELEMENTS (settings)] = { 0 };

  if (!tn_tilenook_read_settings (reader, settings, record, line_numbers, error) ||
      !read_start (reader, &record->start, error) ||
      !tn_tilenook_read_moves (reader, read_move, &(Game) { record, record->start }, error))
    return NULL;

  return g_steal_pointer (&record);
}

static void
print_board (const Tn2048Grid *grid, GString *text)
{
  int n_digits = 0;

  for (gint64 top = tn_2048_tile_value (tn_2048_grid_get_top_exponent (grid)); top > 0; top /= 10)
    n_digits++;

  g_string_append (text, "board\n");
  for (int cell = 0; cell < tn_2048_grid_count_cells (grid); cell++)
    g_string_append_printf (text, "%*" G_GINT64_FORMAT "%c", n_digits, tn_2048_tile_value (grid->cells[cell]),
                            (cell + 1) % grid->size == 0 ? '\n' : ' ');
}

void
tn_tilenook_print_2048 (const Tn2048Record *record, GString *text)
{
  Tn2048Record flagged = *record;

  /* The format has one flag for practice and help alike. */
  flagged.standing.origin = tn_standing_is_own (&record->standing) ? TN_ORIGIN_DEALT : TN_ORIGIN_PRACTICE;
  tn_tilenook_print_settings (settings, &flagged, text);
  print_board (&record->start.grid, text);

  for (guint i = 0; i < record->moves->len; i++) {
    const Tn2048Move *move = &g_array_index (record->moves, Tn2048Move, i);

    tn_tilenook_begin_move (record->moves, i, move->time_ms, get_direction_word (move->direction), text);
    tn_tilenook_print_cell (record->start.grid.size, move->spawn.cell, text);
    g_string_append_printf (text, " %s%s\n", get_spawn_word (move->spawn.exponent),
                            i < record->n_played ? "" : " undone");
  }
}
