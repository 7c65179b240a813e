/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/tn-tilenook-sections.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/tn-error.h"
#include "core/tn-file.h"

static guint64
get_member (gconstpointer record, const TnSetting *setting)
{
  if (setting->size == sizeof (guint8))
    return G_STRUCT_MEMBER (guint8, record, setting->offset);
  if (setting->size == sizeof (guint))
    return G_STRUCT_MEMBER (guint, record, setting->offset);

  return G_STRUCT_MEMBER (guint64, record, setting->offset);
}

static void
set_member (gpointer record, const TnSetting *setting, guint64 value)
{
  if (setting->size == sizeof (guint8))
    G_STRUCT_MEMBER (guint8, record, setting->offset) = value;
  else if (setting->size == sizeof (guint))
    G_STRUCT_MEMBER (guint, record, setting->offset) = value;
  else
    G_STRUCT_MEMBER (guint64, record, setting->offset) = value;
}

static gboolean
is_past_board (const TnTilenookReader *reader)
{
  return tn_tilenook_is_at (reader, "moves") || tn_tilenook_is_at (reader, "end");
}

static gboolean
note_key (const TnTilenookReader *reader, const char *key, guint *line_number, GError **error)
{
  if (*line_number != 0)
    /* Translators: %s is a keyword of the file. */
    return tn_fail (error, _ ("“%s” was already given on line %u"), key, *line_number);

  *line_number = reader->line_number;
  return TRUE;
}

static gboolean
read_player (TnTilenookReader *reader, guint *line_number, GError **error)
{
  reader->player = reader->line;
  reader->line += strlen (reader->line);
  return note_key (reader, "player", line_number, error);
}

static gboolean
read_setting (
    TnTilenookReader *reader, const TnSetting *settings, gpointer record, guint *line_numbers, GError **error)
{
  guint64 value;
  int i = 0;

  while (settings[i].key != NULL && !tn_tilenook_take (reader, settings[i].key))
    i++;

  if (settings[i].key == NULL)
    /* Translators: %s is a word from the file. */
    return tn_fail (error, _ ("“%s” is not a setting of this game"), tn_tilenook_quote (reader));
  if (!note_key (reader, settings[i].key, &line_numbers[i], error) ||
      !tn_tilenook_read_value (reader, settings[i].type, &value, error))
    return FALSE;

  set_member (record, &settings[i], value);
  return TRUE;
}

gboolean
tn_tilenook_read_settings (
    TnTilenookReader *reader, const TnSetting *settings, gpointer record, guint *line_numbers, GError **error)
{
  guint player_line_number = 0;

  while (!tn_tilenook_is_at (reader, "board") && !is_past_board (reader)) {
    gboolean is_good = tn_tilenook_take (reader, "player")
                           ? read_player (reader, &player_line_number, error)
                           : read_setting (reader, settings, record, line_numbers, error);

    if (!is_good || !tn_tilenook_next_line (reader, error))
      return FALSE;
  }

  for (int i = 0; settings[i].key != NULL; i++)
    if (settings[i].required && line_numbers[i] == 0)
      /* Translators: %s is a keyword of the file. */
      return tn_fail (error, _ ("“%s” must be given before this line"), settings[i].key);

  return TRUE;
}

void
tn_tilenook_print_settings (const TnSetting *settings, gconstpointer record, GString *text)
{
  for (const TnSetting *setting = settings; setting->key != NULL; setting++) {
    guint64 value = get_member (record, setting);

    if (value == 0 && !setting->required)
      continue;

    g_string_append_printf (text, "%s ", setting->key);
    tn_tilenook_print_value (setting->type, value, text);
    g_string_append_c (text, '\n');
  }
}

gboolean
tn_tilenook_read_board (
    TnTilenookReader *reader, int height, TnReadRowFunc read_row, gpointer data, GError **error)
{
  if (!tn_tilenook_take (reader, "board"))
    /* Translators: %s is a keyword of the file. */
    return tn_fail (error, _ ("“%s” must be given before this line"), "board");

  for (int row = 0; row < height; row++) {
    if (!tn_tilenook_next_line (reader, error))
      return FALSE;
    if (is_past_board (reader))
      return tn_fail (error, _ ("The board ends before row %d of %d"), row + 1, height);
    if (!read_row (reader, row, data, error))
      return FALSE;
  }

  return tn_tilenook_next_line (reader, error) &&
         (is_past_board (reader) ||
          /* Translators: “moves” and “end” are keywords of the file. Keep them. */
          tn_fail (error, _ ("Expected “moves” or “end” after the board’s last row")));
}

static gboolean
check_move_count (guint64 n_moves, GError **error)
{
  return n_moves <= TN_FILE_MAX_EVENTS ||
         tn_fail (error,
                  ngettext ("A file can hold at most %'d move", "A file can hold at most %'d moves",
                            TN_FILE_MAX_EVENTS),
                  TN_FILE_MAX_EVENTS);
}

static gboolean
read_move_time (TnTilenookReader *reader, guint64 *time_ms, GError **error)
{
  guint64 previous_ms = *time_ms;

  return tn_tilenook_read_value (reader, &tn_time_type, time_ms, error) &&
         (*time_ms >= previous_ms ||
          tn_fail (error, _ ("The move’s time is earlier than the one before it")));
}

gboolean
tn_tilenook_read_moves (TnTilenookReader *reader, TnReadMoveFunc read_move, gpointer data, GError **error)
{
  static const TnValueType count_type = { .max = TN_FILE_MAX_EVENTS };
  guint heading_number = reader->line_number;
  guint64 n_stated = 0;
  guint64 time_ms = 0;
  guint n_moves = 0;
  gboolean has_count;

  if (!tn_tilenook_take (reader, "moves"))
    return TRUE;

  has_count = *reader->line != '\0';
  if ((has_count && !tn_tilenook_read_value (reader, &count_type, &n_stated, error)) ||
      !tn_tilenook_next_line (reader, error))
    return FALSE;

  while (!tn_tilenook_is_at (reader, "end"))
    if (!check_move_count (++n_moves, error) || !read_move_time (reader, &time_ms, error) ||
        !read_move (reader, (gint64) time_ms, data, error) || !tn_tilenook_next_line (reader, error))
      return FALSE;

  if (!has_count || n_moves == n_stated)
    return TRUE;

  reader->line_number = heading_number;
  return tn_fail (error, _ ("The number of moves is given as %'u, but the file holds %'u"), (guint) n_stated,
                  n_moves);
}

void
tn_tilenook_begin_move (const GArray *moves, guint index, gint64 time_ms, const char *word, GString *text)
{
  if (index == 0)
    g_string_append_printf (text, "moves %u\n", moves->len);

  tn_tilenook_print_value (&tn_time_type, time_ms, text);
  g_string_append_printf (text, " %s ", word);
}
