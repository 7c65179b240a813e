/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/tn-game-file.h"

#include <glib/gi18n.h>

#include "core/tn-error.h"
#include "core/tn-file.h"
#include "formats/mines/tn-mine-text.h"
#include "formats/mines/tn-mines-format.h"
#include "formats/mines/tn-rawvf.h"
#include "formats/tn-2048-files.h"
#include "formats/tn-tilenook.h"

#define MAX_MESSAGE_LENGTH 400
#define N_SNIFFED_BYTES 262144

static void
reduce_to_one_line (char **text, int max_length)
{
  g_autofree char *original = *text;

  *text = tn_text_to_one_line (original, max_length);
}

TnGameFile *
tn_game_file_new_mines (const TnMinesRecord *record, const char *player)
{
  TnGameFile *self = g_new0 (TnGameFile, 1);

  self->mines = tn_mines_record_copy (record);
  self->player = tn_text_to_one_line (player, TN_MAX_PLAYER_LENGTH);
  return self;
}

TnGameFile *
tn_game_file_new_2048 (const Tn2048Record *record, const char *player)
{
  TnGameFile *self = g_new0 (TnGameFile, 1);

  self->tiles = tn_2048_record_copy (record);
  self->player = tn_text_to_one_line (player, TN_MAX_PLAYER_LENGTH);
  return self;
}

TnGameFile *
tn_game_file_copy (const TnGameFile *self)
{
  TnGameFile *copy = self->mines != NULL ? tn_game_file_new_mines (self->mines, self->player)
                                         : tn_game_file_new_2048 (self->tiles, self->player);

  copy->played_at = self->played_at;
  copy->warning = g_strdup (self->warning);
  return copy;
}

void
tn_game_file_free (TnGameFile *self)
{
  g_clear_pointer (&self->mines, tn_mines_record_free);
  g_clear_pointer (&self->tiles, tn_2048_record_free);
  g_free (self->player);
  g_free (self->warning);
  g_free (self);
}

gboolean
tn_game_file_is_assisted (const TnGameFile *self)
{
  return !tn_standing_is_own (self->mines != NULL ? &self->mines->standing : &self->tiles->standing);
}

gboolean
tn_game_file_is_replay (const TnGameFile *self)
{
  if (self->tiles != NULL)
    return self->tiles->n_played > 0;

  /* Flags planted before the mines are laid leave nothing to watch. */
  return self->mines->mines != NULL && self->mines->moves->len > 0;
}

gboolean
tn_game_file_knows_name (const char *name)
{
  TnMinesFormat format;

  return tn_file_name_has_extension (name, ".tilenook") || tn_file_name_has_extension (name, ".vrs") ||
         tn_mines_format_find_by_name (name, &format);
}

/* The most reliable detectors run first. The name is used only when none matches, so that a damaged file
 * still gets an error from the reader of its format. Returns NULL, with no error, if the format is unknown.
 */
static TnGameFile *
parse_text (GBytes *bytes, const char *name, GError **error)
{
  g_autoptr (TnText) text =
      tn_text_new (g_bytes_get_data (bytes, NULL), MIN (g_bytes_get_size (bytes), N_SNIFFED_BYTES));
  g_autoptr (GError) position_error = NULL;
  TnMinesFormat format;
  gboolean is_mines;
  TnGameFile *position;

  if (tn_tilenook_detect (text))
    return tn_tilenook_parse (bytes, error);

  /* Tiles of two digits look like hexadecimal, but never make a board in it. */
  is_mines = tn_mines_format_detect_text (text, &format);
  position = !is_mines || format == TN_MINES_FORMAT_MBF_HEX
                 ? tn_2048_file_parse_position (text, &position_error)
                 : NULL;
  if (position != NULL)
    return position;
  if (is_mines)
    return tn_mines_format_read (format, bytes, error);
  if (tn_vrs_detect (text) || tn_file_name_has_extension (name, ".vrs"))
    return tn_vrs_parse (bytes, error);
  if (tn_mines_format_find_by_name (name, &format))
    return tn_mines_format_read (format, bytes, error);
  if (tn_tilenook_is_meant (text) || tn_file_name_has_extension (name, ".tilenook"))
    return tn_tilenook_parse (bytes, error);

  if (position_error != NULL)
    /* Translators: what is wrong follows. */
    g_propagate_prefixed_error (error, g_steal_pointer (&position_error), _ ("Read as a 2048 position: "));
  return NULL;
}

static TnGameFile *
parse_any_format (GBytes *bytes, const char *name, GError **error)
{
  TnMinesFormat format;

  if (g_bytes_get_size (bytes) == 0)
    tn_fail (error, _ ("The file is empty"));
  else if (g_bytes_get_size (bytes) > TN_FILE_MAX_SIZE)
    tn_fail (error, _ ("The file is larger than %d MiB"), TN_FILE_MAX_MIB);
  else if (tn_mines_format_detect_binary (bytes, &format))
    return tn_mines_format_read (format, bytes, error);
  else
    return parse_text (bytes, name, error);

  return NULL;
}

static TnGameFile *
parse (GBytes *bytes, const char *name, const char *if_unknown, GError **error)
{
  GError *failure = NULL;
  TnGameFile *self = parse_any_format (bytes, name, &failure);

  if (self == NULL && failure == NULL)
    tn_fail (&failure, "%s", if_unknown);

  if (self == NULL) {
    /* The message may quote the file. */
    reduce_to_one_line (&failure->message, MAX_MESSAGE_LENGTH);
    g_propagate_error (error, failure);
    return NULL;
  }

  reduce_to_one_line (&self->player, TN_MAX_PLAYER_LENGTH);
  if (self->mines != NULL)
    self->mines->standing.from_file = TRUE;
  else
    self->tiles->standing.from_file = TRUE;

  return self;
}

TnGameFile *
tn_game_file_parse (GBytes *bytes, const char *name, GError **error)
{
  return parse (
      bytes, name,
      _ ("This kind of file is unknown. Tilenook opens its own .tilenook games, Minesweeper replays in "
         "RAWVF, AVF, RMV, EVF and MVF, 2048verse replays, and boards as MBF, .mine, links or rows"),
      error);
}

TnGameFile *
tn_game_file_parse_pasted (const char *text, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *plain = g_string_new (NULL);
  g_autoptr (GBytes) bytes = NULL;

  /* Chat programs put backticks around text, and web pages put invisible characters into long words. */
  for (const char *next = valid; *next != '\0'; next = g_utf8_next_char (next))
    if (*next != '`' && g_unichar_type (g_utf8_get_char (next)) != G_UNICODE_FORMAT)
      g_string_append_unichar (plain, g_utf8_get_char (next));

  bytes = g_string_free_to_bytes (g_string_append_c (plain, '\n'));
  return parse (
      bytes, NULL,
      _ ("This text holds no board. Tilenook takes a game ID or a link to a minefield, rows of * and . for "
         "mines and safe cells, the tiles of a 2048 position, or the text of a replay"),
      error);
}

TnGameFile *
tn_game_file_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *name = tn_file_get_display_name (file);
  g_autoptr (GBytes) bytes = NULL;

  if (g_file_has_uri_scheme (file, "http") || g_file_has_uri_scheme (file, "https"))
    return tn_game_file_parse_pasted (uri, error);

  bytes = tn_file_load (file, cancellable, error);
  return bytes != NULL ? tn_game_file_parse (bytes, name, error) : NULL;
}

static gboolean
print_any_format (const TnGameFile *self, const char *name, GString *text, GError **error)
{
  if (tn_file_name_has_extension (name, ".tilenook")) {
    tn_tilenook_print (self, text);
    return TRUE;
  }

  if (self->mines == NULL)
    return tn_fail (error, _ ("A game of 2048 can only be saved under a name that ends in .tilenook"));
  if (tn_file_name_has_extension (name, ".rawvf"))
    return tn_rawvf_print (self, text, error);
  if (!tn_file_name_has_extension (name, ".mine"))
    return tn_fail (error, _ ("The name must end in .tilenook, .rawvf or .mine"));
  if (self->mines->mines == NULL)
    return tn_fail (error, _ ("The mines are not laid yet, so there is no board to save"));

  tn_mine_text_print_board (&self->mines->setup, self->mines->mines, text);
  return TRUE;
}

static gboolean
check_length (guint n_moves, gsize size, GError **error)
{
  return (n_moves <= TN_FILE_MAX_EVENTS && size <= TN_FILE_MAX_SIZE) ||
         tn_fail (error,
                  ngettext ("The game is too long to save: a file can hold at most %'d move and %d MiB",
                            "The game is too long to save: a file can hold at most %'d moves and %d MiB",
                            TN_FILE_MAX_EVENTS),
                  TN_FILE_MAX_EVENTS, TN_FILE_MAX_MIB);
}

GBytes *
tn_game_file_print (const TnGameFile *self, const char *name, GError **error)
{
  const GArray *moves = self->mines != NULL ? self->mines->moves : self->tiles->moves;
  g_autoptr (GString) text = g_string_new (NULL);

  /* Nothing is written that could not be opened again. */
  if (!check_length (moves->len, 0, error) || !print_any_format (self, name, text, error) ||
      !check_length (moves->len, text->len, error))
    return NULL;

  return g_string_free_to_bytes (g_steal_pointer (&text));
}

gboolean
tn_game_file_save (const TnGameFile *self, GFile *file, GCancellable *cancellable, GError **error)
{
  g_autofree char *name = tn_file_get_display_name (file);
  g_autoptr (GBytes) bytes = tn_game_file_print (self, name, error);

  return bytes != NULL && tn_file_save (file, bytes, cancellable, error);
}
