/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/tn-text.h"

#include <string.h>

#define BYTE_ORDER_MARK 0xfeff
#define REPLACEMENT 0xfffd
#define NO_BREAK_SPACE 0xa0
#define N_SNIFFED_BYTES 256

struct TnText {
  char *utf8;
  char *next;
  guint line_number;
};

typedef enum {
  ENCODING_UTF8,
  ENCODING_UTF16_LE,
  ENCODING_UTF16_BE,
} Encoding;

static Encoding
detect_encoding (const guint8 *bytes, gsize size)
{
  gsize n_units = MIN (size, N_SNIFFED_BYTES) / 2;
  gsize n_little = 0;
  gsize n_big = 0;

  if (size >= 2 && bytes[0] == 0xff && bytes[1] == 0xfe)
    return ENCODING_UTF16_LE;
  if (size >= 2 && bytes[0] == 0xfe && bytes[1] == 0xff)
    return ENCODING_UTF16_BE;

  /* Our formats are mostly ASCII, which in UTF-16 has a zero in every other byte. */
  for (gsize i = 0; i < n_units; i++) {
    n_little += bytes[2 * i] != 0 && bytes[2 * i + 1] == 0;
    n_big += bytes[2 * i] == 0 && bytes[2 * i + 1] != 0;
  }

  if (MAX (n_little, n_big) * 3 <= n_units)
    return ENCODING_UTF8;
  return n_little >= n_big ? ENCODING_UTF16_LE : ENCODING_UTF16_BE;
}

/* Files that were joined have a byte-order mark in the middle too. */
static void
append_character (GString *utf8, gunichar character)
{
  if (character == 0 || !g_unichar_validate (character))
    g_string_append_unichar (utf8, REPLACEMENT);
  else if (character < 0x80)
    g_string_append_c (utf8, (char) character);
  else if (character != BYTE_ORDER_MARK)
    g_string_append_unichar (utf8, character == NO_BREAK_SPACE ? ' ' : character);
}

static gsize
count_ascii (const guint8 *bytes, gsize size)
{
  gsize n = 0;

  while (n < size && bytes[n] != 0 && bytes[n] < 0x80)
    n++;

  return n;
}

/* Returns how many bytes it took. */
static gsize
decode_character (GString *utf8, const guint8 *bytes, gsize size)
{
  gunichar character = g_utf8_get_char_validated ((const char *) bytes, (gssize) MIN (size, 4));
  gboolean valid = g_unichar_validate (character);

  append_character (utf8, valid ? character : bytes[0]);
  return valid ? (gsize) g_unichar_to_utf8 (character, NULL) : 1;
}

static void
decode_utf8 (GString *utf8, const guint8 *bytes, gsize size)
{
  for (gsize i = 0; i < size;) {
    gsize n_ascii = count_ascii (bytes + i, size - i);

    g_string_append_len (utf8, (const char *) bytes + i, (gssize) n_ascii);
    i += n_ascii > 0 ? n_ascii : decode_character (utf8, bytes + i, size - i);
  }
}

static gunichar
get_unit (const guint8 *bytes, Encoding encoding)
{
  return encoding == ENCODING_UTF16_LE ? bytes[0] | bytes[1] << 8 : bytes[0] << 8 | bytes[1];
}

static void
decode_utf16 (GString *utf8, const guint8 *bytes, gsize size, Encoding encoding)
{
  for (gsize i = 0; i + 2 <= size; i += 2) {
    gunichar character = get_unit (bytes + i, encoding);
    gunichar next = i + 4 <= size ? get_unit (bytes + i + 2, encoding) : 0;

    if ((character & 0xfc00) == 0xd800 && (next & 0xfc00) == 0xdc00) {
      character = 0x10000 + ((character & 0x3ff) << 10 | (next & 0x3ff));
      i += 2;
    }
    append_character (utf8, character);
  }
}

TnText *
tn_text_new (const void *data, gsize size)
{
  TnText *text = g_new0 (TnText, 1);
  GString *utf8 = g_string_sized_new (size);
  Encoding encoding = detect_encoding (data, size);

  if (encoding == ENCODING_UTF8)
    decode_utf8 (utf8, data, size);
  else
    decode_utf16 (utf8, data, size, encoding);

  text->utf8 = g_string_free_and_steal (utf8);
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
