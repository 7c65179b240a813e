/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Boards that are shared as one long word: a game ID of Simon Tatham's, alone or in a link, and the links of
 * PTTACG and LlamaSweeper. Messages put words around them, and mail programs break them across lines. */

#include <glib/gi18n.h>
#include <string.h>

#include "core/tn-error.h"
#include "formats/mines/tn-mines-readers.h"
#include "formats/mines/tn-tatham-id.h"

#define MAX_PIECES 1000
#define MAX_LENGTH 65536

/* A size alone could be part of a title, so a layout or a seed must follow it at once. */
#define TATHAM_START                                                                                         \
  ".*?\\K(?:(?<=mines\\.html#)|\\b\\d++x\\d++[0-9a-z%]*?(?::\\h*\\d++\\h*,\\h*\\d++\\h*,|:[0-9a-z]|#\\d|%"   \
  "3a))"
#define BASE32_START ".*?[?&;]\\Kb=\\d++&(?:amp;)?m="
#define BASE32_DIGITS "0123456789abcdefghijklmnopqrstuv"

typedef TnMinesRecord *(*ParseFunc) (const char *word, GError **error);

/* Tries the word without the quotation mark, bracket or full stop that may follow it. */
static TnMinesRecord *
parse_word (ParseFunc parse, const char *word, GError **error)
{
  g_autofree char *plain = g_uri_unescape_string (word, NULL);
  gsize length;

  if (plain == NULL)
    plain = g_strdup (word);
  for (length = strlen (plain); length > 0 && !g_ascii_isalnum (plain[length - 1]); length--)
    plain[length - 1] = '\0';

  return parse (plain, error);
}

/* The size says how long the layout is, so pieces are joined until it is whole. The error is about the first
 * line, since what follows a faulty board need not be part of it. */
static TnMinesRecord *
join_pieces (TnText *text, ParseFunc parse, GError **error)
{
  g_autoptr (GString) word = g_string_new (NULL);
  g_autofree char *first_line = NULL;
  int n_pieces = 0;

  for (char *line;
       n_pieces < MAX_PIECES && word->len < MAX_LENGTH && (line = tn_text_next_line (text)) != NULL;) {
    while (*line != '\0' && n_pieces++ < MAX_PIECES && word->len < MAX_LENGTH) {
      TnMinesRecord *record = parse_word (parse, g_string_append (word, tn_text_cut_word (&line))->str, NULL);

      if (record != NULL)
        return record;
    }

    if (first_line == NULL)
      first_line = g_strdup (word->str);
  }

  return parse_word (parse, first_line != NULL ? first_line : "", error);
}

static gboolean
read_word (
    TnText *text, const char *start, ParseFunc parse, TnMouseDecoder *decoder, guint *line, GError **error)
{
  tn_text_skip_to (text, start);
  *line = tn_text_get_line_number (text) + 1;
  decoder->record = join_pieces (text, parse, error);
  if (decoder->record == NULL)
    return FALSE;
  if (!tn_text_skip_to (text, start))
    return TRUE;

  *line = tn_text_get_line_number (text) + 1;
  return tn_fail (error, _ ("This is a second board, and only one can be opened at a time"));
}

gboolean
tn_tatham_file_detect (const TnText *text)
{
  return tn_text_find (text, TATHAM_START) != NULL;
}

gboolean
tn_tatham_file_read (TnText *text, TnMouseDecoder *decoder, guint *line, GError **error)
{
  return read_word (text, TATHAM_START, tn_tatham_id_parse, decoder, line, error);
}

/* The number of a level, or else the width's digits and then the height's. */
static gboolean
set_base32_size (const char *digits, TnMouseDecoder *decoder, GError **error)
{
  static const char *const levels[] = { "99", "1616", "3016" };
  const char *size =
      digits[1] == '\0' && digits[0] >= '1' && digits[0] <= '3' ? levels[digits[0] - '1'] : digits;
  g_autofree char *width = g_strndup (size, strlen (size) / 2);

  return tn_mouse_decoder_set_board (decoder, (int) g_ascii_strtoll (width, NULL, 10),
                                     (int) g_ascii_strtoll (size + strlen (width), NULL, 10), 0, error);
}

static gboolean
lay_base32 (const char *digits, TnMouseDecoder *decoder, GError **error)
{
  int n_cells = tn_mines_setup_count_cells (&decoder->record->setup);
  int n_digits = (n_cells + 4) / 5;

  if (strlen (digits) != (gsize) n_digits)
    /* Translators: the layout is the part of a game ID that holds the mines. The lengths are in digits. */
    return tn_fail (error, _ ("The layout’s length is %d, but on this board it must be %d"),
                    (int) strlen (digits), n_digits);

  for (int cell = 0; cell < n_cells; cell++) {
    int value = (int) (strchr (BASE32_DIGITS, g_ascii_tolower (digits[cell / 5])) - BASE32_DIGITS);

    decoder->record->mines[cell] = (value >> (4 - cell % 5)) & 1;
  }

  return tn_mouse_decoder_count_and_lay (decoder, error);
}

static TnMinesRecord *
parse_base32 (const char *query, GError **error)
{
  g_auto (GStrv) parts = g_regex_split_simple ("^b=(\\d{1,9})&(?:amp;)?m=([0-9a-v]++)(?![w-z])", query,
                                               G_REGEX_CASELESS | G_REGEX_RAW, 0);
  g_auto (TnMouseDecoder) decoder = { 0 };

  if (g_strv_length (parts) < 3)
    /* Translators: keep “?b=” and “&m=”. */
    tn_fail (error, _ ("Expected a link that ends in ?b=SIZE&m=DIGITS"));
  else if (set_base32_size (parts[1], &decoder, error) && lay_base32 (parts[2], &decoder, error))
    return g_steal_pointer (&decoder.record);

  return NULL;
}

gboolean
tn_base32_detect (const TnText *text)
{
  return tn_text_find (text, BASE32_START) != NULL;
}

gboolean
tn_base32_read (TnText *text, TnMouseDecoder *decoder, guint *line, GError **error)
{
  return read_word (text, BASE32_START, parse_base32, decoder, line, error);
}
