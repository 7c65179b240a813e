/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "core/tn-error.h"
#include "formats/tn-text-checks.h"
#include "formats/tn-tilenook-games.h"

#define SAFE '.'
#define MINE '*'
#define START 'S'

typedef struct {
  TnMinesRecord *record;
  TnMinefield *field;
} Game;

static const char *
get_kind_word (guint kind)
{
  return tn_board_kind_to_string (kind);
}

static const char *
get_action_word (guint action)
{
  static const char *const words[TN_N_MINES_ACTIONS] = {
    [TN_MINES_REVEAL] = "reveal", [TN_MINES_LEFT_CHORD] = "left-chord", [TN_MINES_CHORD] = "chord",
    [TN_MINES_FLAG] = "flag",     [TN_MINES_QUESTION] = "question",     [TN_MINES_UNMARK] = "unmark",
  };

  return words[action];
}

static const TnValueType side_type = { .min = 1, .max = TN_MINES_MAX_SIDE };
static const TnValueType count_type = { .max = TN_MINES_MAX_SIDE * TN_MINES_MAX_SIDE - 1 };
static const TnValueType kind_type = { .max = TN_N_BOARD_KINDS - 1, .get_word = get_kind_word };
static const TnValueType action_type = { .max = TN_N_MINES_ACTIONS - 1, .get_word = get_action_word };

#define MINES_SETTING 2

static const TnSetting settings[] = {
  { "width", &side_type, TN_MEMBER (TnMinesRecord, setup.width), .required = TRUE },
  { "height", &side_type, TN_MEMBER (TnMinesRecord, setup.height), .required = TRUE },
  [MINES_SETTING] = { "mines", &count_type, TN_MEMBER (TnMinesRecord, setup.n_mines), .required = TRUE },
  { "kind", &kind_type, TN_MEMBER (TnMinesRecord, setup.kind) },
  { "seed", &tn_seed_type, TN_MEMBER (TnMinesRecord, seed) },
  { "paused-at", &tn_time_type, TN_MEMBER (TnMinesRecord, paused_at_ms) },
  { "assisted", &tn_flag_type, TN_MEMBER (TnMinesRecord, standing.origin) },
  { "took-back", &tn_flag_type, TN_MEMBER (TnMinesRecord, took_back) },
  { NULL },
};

static gboolean
read_row (TnTilenookReader *reader, int row, gpointer data, GError **error)
{
  TnMinesRecord *record = data;
  int width = record->setup.width;
  g_autofree char *letters = g_ascii_strup (tn_text_remove_separators (reader->line), -1);

  if (!tn_check_row (letters, ". * S", width, error))
    return FALSE;

  for (int x = 0; x < width; x++) {
    if (letters[x] == START && record->start != TN_NO_CELL)
      return tn_fail (error, _ ("The board marks more than one cell to start from"));

    record->mines[row * width + x] = letters[x] == MINE;
    if (letters[x] == START)
      record->start = row * width + x;
  }

  reader->line += width;
  return TRUE;
}

static gboolean
read_move (TnTilenookReader *reader, gint64 time_ms, gpointer data, GError **error)
{
  Game *game = data;
  TnMinefield *field = game->field;
  TnMinesMove move = { .time_ms = time_ms };
  guint64 action;

  if (!tn_tilenook_read_value (reader, &action_type, &action, error) ||
      !tn_tilenook_read_cell (reader, field->setup.width, field->setup.height, &move.cell, error))
    return FALSE;

  move.action = action;
  if (tn_minefield_is_over (field))
    return tn_fail (error, _ ("The game is over before this move"));
  if (field->contents == NULL && move.action == TN_MINES_REVEAL && field->faces[move.cell] != TN_FACE_FLAG)
    return tn_fail (error, _ ("This move reveals a cell, but the file has no board"));

  tn_minefield_play (field, move.action, move.cell, NULL);
  g_array_append_val (game->record->moves, move);
  return TRUE;
}

TnMinesRecord *
tn_tilenook_read_mines (TnTilenookReader *reader, GError **error)
{
  g_autoptr (TnMinesRecord) record = tn_mines_record_new (&(TnMinesSetup) { 0 }, 0);
  g_autoptr (TnMinefield) field = NULL;
  guint line_numbers[G_N_ELEMENTS (settings)] = { 0 };

  if (!tn_tilenook_read_settings (reader, settings, record, line_numbers, error))
    return NULL;

  if (tn_tilenook_is_at (reader, "board")) {
    record->mines = g_new0 (guint8, tn_mines_setup_count_cells (&record->setup));
    if (!tn_tilenook_read_board (reader, record->setup.height, read_row, record, error))
      return NULL;
  }

  /* By now only the number of mines can be wrong. */
  field = tn_mines_record_replay (record, error);
  if (field == NULL) {
    reader->line_number = line_numbers[MINES_SETTING];
    return NULL;
  }

  if (!tn_tilenook_read_moves (reader, read_move, &(Game) { record, field }, error))
    return NULL;

  return g_steal_pointer (&record);
}

static void
print_board (const TnMinesRecord *record, GString *text)
{
  g_string_append (text, "board\n");

  for (int cell = 0; cell < tn_mines_setup_count_cells (&record->setup); cell++) {
    g_string_append_c (text, cell == record->start ? START : record->mines[cell] ? MINE : SAFE);
    if ((cell + 1) % record->setup.width == 0)
      g_string_append_c (text, '\n');
  }
}

void
tn_tilenook_print_mines (const TnMinesRecord *record, GString *text)
{
  TnMinesRecord flagged = *record;

  /* The format has one flag for practice and help alike. */
  flagged.standing.origin = tn_standing_is_own (&record->standing) ? TN_ORIGIN_DEALT : TN_ORIGIN_PRACTICE;
  tn_tilenook_print_settings (settings, &flagged, text);
  if (record->mines != NULL)
    print_board (record, text);

  for (guint i = 0; i < record->moves->len; i++) {
    const TnMinesMove *move = &g_array_index (record->moves, TnMinesMove, i);

    tn_tilenook_begin_move (record->moves, i, move->time_ms, get_action_word (move->action), text);
    tn_tilenook_print_cell (record->setup.width, move->cell, text);
    g_string_append_c (text, '\n');
  }
}
