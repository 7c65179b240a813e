/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/tn-game-file.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/tn-error.h"
#include "core/tn-file.h"
#include "formats/mines/tn-mine-text.h"
#include "formats/mines/tn-mines-format.h"
#include "formats/mines/tn-rawvf.h"
#include "formats/tn-tilenook.h"

#define MAX_PLAYER_LENGTH 100
#define MAX_MESSAGE_LENGTH 400

/* A byte-order mark, or a control that would reorder the text around it. */
static gboolean
is_unwanted (gunichar character)
{
  return character == 0xfeff || (character >= 0x202a && character <= 0x202e) ||
         (character >= 0x2066 && character <= 0x2069);
}

/* One line of valid UTF-8 that can do nothing to a terminal, or NULL if nothing is left. */
static char *
make_plain (const char *text, int max_length)
{
  g_autofree char *valid = text != NULL ? g_utf8_make_valid (text, -1) : g_strdup ("");
  g_autoptr (GString) plain = g_string_new (NULL);
  int length = 0;

  for (const char *next = valid; *next != '\0' && length < max_length; next = g_utf8_next_char (next)) {
    gunichar character = g_utf8_get_char (next);
    gboolean is_blank = g_unichar_iscntrl (character) || g_unichar_isspace (character);

    if (is_unwanted (character) || (is_blank && length == 0))
      continue;

    g_string_append_unichar (plain, is_blank ? ' ' : character);
    length++;
  }

  return length > 0 ? g_strdup (g_strchomp (plain->str)) : NULL;
}

static void
make_plain_in_place (char **text, int max_length)
{
  g_autofree char *original = *text;

  *text = make_plain (original, max_length);
}

TnGameFile *
tn_game_file_new_mines (const TnMinesRecord *record, const char *player)
{
  TnGameFile *self = g_new0 (TnGameFile, 1);

  self->mines = tn_mines_record_copy (record);
  self->player = make_plain (player, MAX_PLAYER_LENGTH);
  return self;
}

TnGameFile *
tn_game_file_new_2048 (const Tn2048Record *record, const char *player)
{
  TnGameFile *self = g_new0 (TnGameFile, 1);

  self->tiles = tn_2048_record_copy (record);
  self->player = make_plain (player, MAX_PLAYER_LENGTH);
  return self;
}

TnGameFile *
tn_game_file_copy (const TnGameFile *self)
{
  return self->mines != NULL ? tn_game_file_new_mines (self->mines, self->player)
                             : tn_game_file_new_2048 (self->tiles, self->player);
}

void
tn_game_file_free (TnGameFile *self)
{
  g_clear_pointer (&self->mines, tn_mines_record_free);
  g_clear_pointer (&self->tiles, tn_2048_record_free);
  g_free (self->player);
  g_free (self);
}

gboolean
tn_game_file_is_replay (const TnGameFile *self)
{
  if (self->tiles != NULL)
    return self->tiles->n_played > 0;

  /* Flags planted before the mines are laid leave nothing to watch. */
  return self->mines->mines != NULL && self->mines->moves->len > 0;
}

static gboolean
has_extension (const char *name, const char *extension)
{
  const char *dot = name != NULL ? strrchr (name, '.') : NULL;

  return dot != NULL && g_ascii_strcasecmp (dot, extension) == 0;
}

static TnGameFile *
parse_mines_format (TnMinesFormat format, GBytes *bytes, GError **error)
{
  g_autoptr (TnGameFile) self = g_new0 (TnGameFile, 1);

  self->mines = tn_mines_format_read (format, bytes, &self->player, error);
  return self->mines != NULL ? g_steal_pointer (&self) : NULL;
}

static TnGameFile *
parse_any_format (GBytes *bytes, const char *name, GError **error)
{
  TnMinesFormat format;

  if (g_bytes_get_size (bytes) == 0)
    tn_fail (error, _ ("The file is empty"));
  else if (g_bytes_get_size (bytes) > TN_FILE_MAX_SIZE)
    tn_fail (error, _ ("The file is larger than %d MiB"), TN_FILE_MAX_MIB);
  else if (!tn_tilenook_detect (bytes) && tn_mines_format_detect (bytes, name, &format))
    return parse_mines_format (format, bytes, error);
  else if (tn_tilenook_detect (bytes) || has_extension (name, ".tilenook"))
    return tn_tilenook_parse (bytes, error);
  else
    tn_fail (error, _ ("This kind of file is unknown. Tilenook opens .tilenook games, Minesweeper replays in "
                       "RAWVF, AVF, RMV and EVF, boards in MBF and .mine, and Simon Tatham’s game IDs"));

  return NULL;
}

TnGameFile *
tn_game_file_parse (GBytes *bytes, const char *name, GError **error)
{
  GError *failure = NULL;
  TnGameFile *self = parse_any_format (bytes, name, &failure);

  if (self == NULL) {
    /* It may quote the file. */
    make_plain_in_place (&failure->message, MAX_MESSAGE_LENGTH);
    g_propagate_error (error, failure);
    return NULL;
  }

  make_plain_in_place (&self->player, MAX_PLAYER_LENGTH);
  if (self->mines != NULL)
    self->mines->standing.from_file = TRUE;
  else
    self->tiles->standing.from_file = TRUE;

  return self;
}

TnGameFile *
tn_game_file_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = tn_file_load (file, cancellable, error);
  g_autofree char *name = tn_file_get_display_name (file);

  return bytes != NULL ? tn_game_file_parse (bytes, name, error) : NULL;
}

static gboolean
print_any_format (const TnGameFile *self, const char *name, GString *text, GError **error)
{
  if (has_extension (name, ".tilenook")) {
    tn_tilenook_print (self, text);
    return TRUE;
  }

  if (self->mines == NULL)
    return tn_fail (error, _ ("A game of 2048 can only be saved under a name that ends in .tilenook"));
  if (has_extension (name, ".rawvf"))
    return tn_rawvf_print (self->mines, self->player, text, error);
  if (!has_extension (name, ".mine"))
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
