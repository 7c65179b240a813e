/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/tn-tilenook.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/tn-error.h"
#include "formats/tn-text-checks.h"
#include "formats/tn-tilenook-games.h"

#define MAGIC "tilenook"
#define VERSION 1
#define FIRST_LINE MAGIC "[ \\t:=]++\\d{1,3}\\h*$"

enum {
  GAME_MINES,
  GAME_2048,
};

static const char *
get_game_word (guint game)
{
  return game == GAME_MINES ? "mines" : "2048";
}

static const TnValueType game_type = { .max = GAME_2048, .get_word = get_game_word };

gboolean
tn_tilenook_detect (const TnText *text)
{
  return tn_text_find (text, FIRST_LINE) != NULL;
}

gboolean
tn_tilenook_is_meant (const TnText *text)
{
  return tn_text_find (text, MAGIC "\\b") != NULL;
}

static gboolean
read_version (TnTilenookReader *reader, GError **error)
{
  gboolean is_found = tn_text_skip_to (reader->text, FIRST_LINE);
  const char *line = tn_text_next_line (reader->text);
  guint64 version;

  reader->line_number = MAX (tn_text_get_line_number (reader->text), 1);
  if (!is_found ||
      !g_ascii_string_to_unsigned (strpbrk (line, "0123456789"), 10, 1, G_MAXUINT, &version, NULL))
    return tn_fail_expecting_line (MAGIC " " G_STRINGIFY (VERSION), error);
  if (version > VERSION)
    return tn_fail (error, _ ("The file is in version %u of the format, and needs a newer Tilenook"),
                    (guint) version);

  return TRUE;
}

static gboolean
read_game (TnTilenookReader *reader, TnGameFile *file, GError **error)
{
  guint64 game;

  if (!read_version (reader, error) || !tn_tilenook_start (reader, error))
    return FALSE;
  if (!tn_tilenook_take (reader, "game"))
    return tn_fail_expecting_line ("game mines", error);
  if (!tn_tilenook_read_value (reader, &game_type, &game, error) || !tn_tilenook_next_line (reader, error))
    return FALSE;

  if (game == GAME_MINES)
    file->mines = tn_tilenook_read_mines (reader, error);
  else
    file->tiles = tn_tilenook_read_2048 (reader, error);

  file->player = g_strdup (reader->player);
  return file->mines != NULL || file->tiles != NULL;
}

TnGameFile *
tn_tilenook_parse (GBytes *bytes, GError **error)
{
  g_autoptr (TnText) text = tn_text_new (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_autoptr (TnGameFile) file = g_new0 (TnGameFile, 1);
  TnTilenookReader reader = { .text = text };

  if (read_game (&reader, file, error))
    return g_steal_pointer (&file);

  /* Translators: the place in a file where something is wrong. What is wrong follows. */
  g_prefix_error (error, _ ("Line %u: "), reader.line_number);
  return NULL;
}

void
tn_tilenook_print (const TnGameFile *file, GString *text)
{
  g_string_append_printf (text, MAGIC " %d\ngame %s\n", VERSION,
                          get_game_word (file->mines != NULL ? GAME_MINES : GAME_2048));

  /* A name that starts with a lone colon or equals sign would lose it. */
  if (file->player != NULL)
    g_string_append_printf (text, "player %s%s\n", tn_tilenook_is_lone_sign (file->player) ? "= " : "",
                            file->player);

  if (file->mines != NULL)
    tn_tilenook_print_mines (file->mines, text);
  else
    tn_tilenook_print_2048 (file->tiles, text);

  g_string_append (text, "end\n");
}
