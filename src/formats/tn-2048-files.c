/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/tn-2048-files.h"

#include <glib/gi18n.h>
#include <string.h>

#include "2048/tn-2048-text.h"
#include "core/tn-error.h"
#include "core/tn-random.h"
#include "formats/tn-text-checks.h"

/* A 2048verse replay is its size and a tag, as in 4x4-1_, then a record of three characters for each new
 * tile. */
#define VRS_START ".*?\\K\\b\\d{1,4}x\\d{1,4}-[^\\s_]*+_"
#define OLD_VRS_START TN_TEXT_LABEL "replay_"
#define N_STARTING_TILES 2
#define UNKNOWN_WAIT 0x7ff

/* A line of three values or more, with no letter and no date. */
#define POSITION_START TN_TEXT_LABEL "(?!.*(?:[a-z:=]|\\d[-.]\\d))(?:[^0-9.\\r\\n]*+[0-9.]++){3}"

gboolean
tn_2048_file_play (Tn2048Position *position, const Tn2048Move *move, GError **error)
{
  Tn2048Grid before = position->grid;
  Tn2048Slide slide;

  if (tn_2048_position_play (position, move, &slide))
    return TRUE;

  if (!tn_2048_grid_can_move (&before))
    return tn_fail (error, _ ("The game is over before this move"));
  if (tn_2048_grid_equal (&before, &position->grid))
    return tn_fail (error, _ ("No tile can slide that way"));

  return tn_fail (error, _ ("The new tile’s cell is not empty"));
}

static TnGameFile *
new_file (Tn2048Record *taken_record)
{
  TnGameFile *file = g_new0 (TnGameFile, 1);

  file->tiles = taken_record;
  file->tiles->standing.from_file = TRUE;
  return file;
}

TnGameFile *
tn_2048_file_parse_position (const TnText *text, GError **error)
{
  const char *start = tn_text_find (text, POSITION_START);
  const char *tiles = start != NULL ? start : tn_text_get_rest (text);
  Tn2048Position position = { 0 };

  if (!tn_2048_text_is_position (tiles) || !tn_2048_grid_parse_typed (&position.grid, tiles, error) ||
      !tn_2048_position_check (&position, error))
    return NULL;

  return new_file (tn_2048_record_new (&position, tn_random_make_seed ()));
}

/* 2048verse */

gboolean
tn_vrs_detect (const TnText *text)
{
  return tn_text_find (text, VRS_START) != NULL || tn_text_find (text, OLD_VRS_START) != NULL;
}

/* A character stands for seven bits. Returns -1 if it is not one of the 128. */
static int
get_digit (gunichar character)
{
  if (character >= '0' && character <= '9')
    return (int) character - '0';
  if (character >= 'a' && character <= 'z')
    return (int) character - 'a' + 10;
  if (character >= 'A' && character <= 'Z')
    return (int) character - 'A' + 36;
  if (character >= 0xc0 && character <= 0xff)
    return (int) character - 0xc0 + 62;

  return character == 0xa4 ? 126 : character == 0xbe ? 127 : -1;
}

/* Mail programs break the long line, so spaces and line ends mean nothing. */
static const char *
skip_spaces (const char *text)
{
  return text + strspn (text, " \t\r\n");
}

static gboolean
read_bits (const char **text, guint *bits, GError **error)
{
  *bits = 0;
  for (int i = 0; i < 3; i++) {
    int digit = get_digit (g_utf8_get_char (*text));
    const char *next = g_utf8_next_char (*text);

    if (**text == '\0')
      return tn_fail (error, _ ("The file is cut short"));
    if (digit < 0)
      /* Translators: %.*s is one character from the file. 2048verse is a website. */
      return tn_fail (error, _ ("“%.*s” is not a character of 2048verse’s replays"), (int) (next - *text),
                      *text);

    *bits = *bits << 7 | digit;
    *text = skip_spaces (next);
  }

  return TRUE;
}

/* Three bits choose a range of waits, and the rest count steps in it. Longer waits have larger steps. */
static gint64
get_wait_ms (guint bits)
{
  static const gint64 starts[] = { 0, 256, 1024, 4096, 16384, 65536, 266734, 1053166 };
  static const gint64 steps[] = { 1, 3, 12, 48, 192, 768, 3072, 12288 };
  guint range = (bits >> 10) & 7;

  return bits >> 10 == UNKNOWN_WAIT ? 0 : starts[range] + steps[range] * (bits >> 13);
}

static gboolean
read_move (const char **text, int size, gint64 time_ms, Tn2048Move *move, GError **error)
{
  static const TnDirection directions[] = { TN_DIRECTION_UP, TN_DIRECTION_DOWN, TN_DIRECTION_LEFT,
                                            TN_DIRECTION_RIGHT };
  guint bits;
  int x, y;

  if (!read_bits (text, &bits, error))
    return FALSE;

  x = (int) (bits >> 4) & 7;
  y = (int) (bits >> 7) & 7;
  *move = (Tn2048Move) { time_ms + get_wait_ms (bits),
                         directions[bits & 3],
                         { y * size + x, 1 + ((bits >> 2) & 1) } };
  return (x < size && y < size) ||
         tn_fail (error, _ ("Column %d, row %d is outside the board"), x + 1, y + 1);
}

static gboolean
read_size (TnText *text, const char **records, Tn2048Position *start, GError **error)
{
  gboolean is_found = tn_text_skip_to (text, VRS_START);
  char *end;
  int width, height;

  if (!is_found && tn_text_find (text, OLD_VRS_START) != NULL)
    /* Translators: 2048verse is a website. Keep “replay_”. */
    return tn_fail (
        error,
        _ ("This is 2048verse’s older kind of replay, which starts with “replay_” and can’t be opened"));
  if (!is_found)
    /* Translators: %s is the letters that such a file starts with. */
    return tn_fail (error, _ ("Expected “%s”"), "4x4-1_");

  width = (int) g_ascii_strtoll (tn_text_get_rest (text), &end, 10);
  height = (int) g_ascii_strtoll (end + 1, &end, 10);
  if (width != height)
    /* Translators: a width and a height. */
    return tn_fail (error, _ ("The board is %d × %d, but Tilenook plays 2048 only on square boards"), width,
                    height);
  if (width < TN_2048_MIN_SIZE || width > TN_2048_MAX_SIZE)
    /* Translators: a width and a height, then the shortest and the longest side allowed. */
    return tn_fail (error, _ ("The board is %d × %d, but its sides must be from %d to %d"), width, height,
                    TN_2048_MIN_SIZE, TN_2048_MAX_SIZE);

  start->grid.size = width;
  *records = skip_spaces (strchr (end, '_') + 1);
  return TRUE;
}

static gboolean
place_starting_tiles (const char **records, Tn2048Grid *grid, GError **error)
{
  for (int i = 0; i < N_STARTING_TILES; i++) {
    Tn2048Move move;

    if (!read_move (records, grid->size, 0, &move, error))
      return FALSE;
    if (grid->cells[move.spawn.cell] != 0)
      return tn_fail (error, _ ("The new tile’s cell is not empty"));

    grid->cells[move.spawn.cell] = move.spawn.exponent;
  }

  return TRUE;
}

static gboolean
add_move (const char **records, Tn2048Record *record, Tn2048Position *position, GError **error)
{
  Tn2048Move move;

  if (!tn_check_move_count (record->n_played + 1, error) ||
      !read_move (records, position->grid.size, record->time_ms, &move, error) ||
      !tn_2048_file_play (position, &move, error))
    return FALSE;

  g_array_append_val (record->moves, move);
  record->n_played++;
  record->time_ms = move.time_ms;
  return TRUE;
}

TnGameFile *
tn_vrs_parse (GBytes *bytes, GError **error)
{
  g_autoptr (TnText) text = tn_text_new (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_autoptr (Tn2048Record) record = NULL;
  Tn2048Position position = { 0 };
  const char *records = "";

  if (!read_size (text, &records, &position, error) ||
      !place_starting_tiles (&records, &position.grid, error))
    return NULL;

  record = tn_2048_record_new (&position, g_str_hash (records));
  while (*records != '\0') {
    if (!add_move (&records, record, &position, error)) {
      /* Translators: the place in a replay where something is wrong. What is wrong follows. */
      g_prefix_error (error, _ ("Move %u: "), record->n_played + 1);
      return NULL;
    }
  }

  return new_file (g_steal_pointer (&record));
}
