/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/tn-text.h"

#include <string.h>

#define BYTE_ORDER_MARK 0xfeff
#define N_SEARCHED_BYTES 65536

struct TnText {
  char *utf8;
  char *next;
  guint line_number;
};

/* UTF-16 starts with a byte-order mark, or else with an ASCII character, half of which is zero. */
static const char *
get_charset (GBufferedInputStream *stream, const char *usual_charset)
{
  guint8 head[2];

  while (g_buffered_input_stream_peek (stream, head, 0, sizeof head) < sizeof head)
    if (g_buffered_input_stream_fill (stream, -1, NULL, NULL) <= 0)
      return usual_charset;

  if (head[1] == 0 || (head[0] == 0xff && head[1] == 0xfe))
    return "UTF-16LE";

  return head[0] == 0 || (head[0] == 0xfe && head[1] == 0xff) ? "UTF-16BE" : usual_charset;
}

GInputStream *
tn_text_decode (GInputStream *bytes, const char *usual_charset, GError **error)
{
  /* A larger buffer could wait on a pipe for more than the first line. */
  g_autoptr (GInputStream) buffered = g_buffered_input_stream_new_sized (bytes, 2);
  g_autoptr (GCharsetConverter) converter = g_charset_converter_new (
      "UTF-8", get_charset (G_BUFFERED_INPUT_STREAM (buffered), usual_charset), error);

  return converter != NULL ? g_converter_input_stream_new (buffered, G_CONVERTER (converter)) : NULL;
}

char *
tn_text_make_plain (char *text)
{
  char *end = text;

  if (g_str_is_ascii (text))
    return text;

  for (const char *next = text; *next != '\0';) {
    gunichar character = g_utf8_get_char (next);

    next = g_utf8_next_char (next);
    if (character < 0x80)
      *end++ = (char) character;
    else if (character != BYTE_ORDER_MARK)
      end += g_unichar_to_utf8 (g_unichar_isspace (character) ? ' ' : character, end);
  }

  *end = '\0';
  return text;
}

TnText *
tn_text_new (const void *data, gsize size)
{
  TnText *text = g_new0 (TnText, 1);
  /* A stray byte makes a file Latin-1, in which UTF-8's byte-order mark would be three letters. */
  gsize start = size >= 3 && memcmp (data, "\ufeff", 3) == 0 ? 3 : 0;
  g_autoptr (GInputStream) bytes = g_memory_input_stream_new_from_data (
      start > 0 ? (const char *) data + start : data, (gssize) (size - start), NULL);
  g_autoptr (GInputStream) decoded =
      tn_text_decode (bytes, g_utf8_validate_len (data, size, NULL) ? "UTF-8" : "ISO-8859-1", NULL);
  /* No byte grows to more than two. */
  g_autofree char *utf8 = g_malloc (2 * size + 1);
  gsize length = 0;

  /* Damaged UTF-16 ends at the damage, like a file that was cut short. */
  if (decoded != NULL)
    g_input_stream_read_all (decoded, utf8, 2 * size, &length, NULL, NULL);

  text->utf8 = tn_text_make_plain (g_utf8_make_valid (utf8, (gssize) length));
  text->next = text->utf8;
  return text;
}

void
tn_text_free (TnText *text)
{
  g_free (text->utf8);
  g_free (text);
}

char *
tn_text_next_line (TnText *text)
{
  while (*text->next != '\0') {
    char *line = text->next;
    char *end = line;

    while (*end != '\0' && *end != '\r' && *end != '\n')
      end++;

    text->next = end + (end[0] != '\0') + (end[0] == '\r' && end[1] == '\n');
    text->line_number++;
    *end = '\0';
    if (*g_strstrip (line) != '\0')
      return line;
  }

  return NULL;
}

const char *
tn_text_find (const TnText *text, const char *pattern)
{
  g_autofree char *anchored = g_strdup_printf ("\\A(?:\\s*+.*+){0,100}?\\s*+\\K(?:%s)", pattern);
  g_autoptr (GRegex) regex = g_regex_new (
      anchored, G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_NEWLINE_ANYCRLF | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int start;

  if (!g_regex_match_full (regex, text->next, (gssize) strnlen (text->next, N_SEARCHED_BYTES), 0, 0, &match,
                           NULL))
    return NULL;

  g_match_info_fetch_pos (match, 0, &start, NULL);
  return text->next + start;
}

gboolean
tn_text_skip_to (TnText *text, const char *pattern)
{
  const char *place = tn_text_find (text, pattern);

  for (; place != NULL && text->next < place; text->next++)
    text->line_number += text->next[0] == '\n' || (text->next[0] == '\r' && text->next[1] != '\n');

  return place != NULL;
}

const char *
tn_text_get_rest (const TnText *text)
{
  return text->next;
}

guint
tn_text_get_line_number (const TnText *text)
{
  return text->line_number;
}

char *
tn_text_cut_word (char **line)
{
  char *word = *line;
  char *end = word;

  while (*end != '\0' && !g_ascii_isspace (*end))
    end++;

  *line = end;
  while (g_ascii_isspace (**line))
    (*line)++;

  *end = '\0';
  return word;
}

char *
tn_text_remove_separators (char *row)
{
  char *end = row;

  for (const char *next = row; *next != '\0'; next++)
    if (strchr (" \t,;", *next) == NULL)
      *end++ = *next;

  *end = '\0';
  return row;
}

static gboolean
is_override (gunichar character)
{
  return character == 0x61c || character == 0x200e || character == 0x200f ||
         (character >= 0x202a && character <= 0x202e) || (character >= 0x2066 && character <= 0x2069);
}

char *
tn_text_without_overrides (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *plain = g_string_new (NULL);

  for (const char *next = valid; *next != '\0'; next = g_utf8_next_char (next))
    if (!is_override (g_utf8_get_char (next)))
      g_string_append_unichar (plain, g_utf8_get_char (next));

  return g_string_free_and_steal (plain);
}

char *
tn_text_to_one_line (const char *text, int max_length)
{
  g_autofree char *valid = text != NULL ? tn_text_without_overrides (text) : g_strdup ("");
  g_autoptr (GString) plain = g_string_new (NULL);
  int length = 0;

  for (const char *next = valid; *next != '\0' && length < max_length; next = g_utf8_next_char (next)) {
    gunichar character = g_utf8_get_char (next);
    gboolean is_blank = g_unichar_iscntrl (character) || g_unichar_isspace (character);

    if (character == BYTE_ORDER_MARK || (is_blank && length == 0))
      continue;

    g_string_append_unichar (plain, is_blank ? ' ' : character);
    length++;
  }

  return length > 0 ? g_strdup (g_strchomp (plain->str)) : NULL;
}

void
tn_text_append_seconds (GString *text, gint64 time_ms)
{
  g_string_append_printf (text, "%" G_GINT64_FORMAT ".%03d", time_ms / 1000, (int) (time_ms % 1000));
}
