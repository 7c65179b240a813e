/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/tn-line-reader.h"

#include <errno.h>
#include <glib/gi18n.h>

#include "core/tn-error.h"

#define BYTE_ORDER_MARK 0xfeff

typedef enum {
  ENCODING_UNKNOWN,
  ENCODING_UTF8,
  ENCODING_UTF16_LE,
  ENCODING_UTF16_BE,
} Encoding;

struct TnLineReader {
  FILE *file;
  Encoding encoding;
  int head[2]; /* The bytes that told the encoding, which are text as well. */
  int n_head_used;
  gboolean after_cr;
  gboolean at_end;
  int read_errno;
  guint64 number;
  gunichar2 units[TN_MAX_LINE_LENGTH];
  int n_units;
};

TnLineReader *
tn_line_reader_new (FILE *file)
{
  TnLineReader *self = g_new0 (TnLineReader, 1);

  self->file = file;
  return self;
}

void
tn_line_reader_free (TnLineReader *self)
{
  g_free (self);
}

static int
read_file_byte (TnLineReader *self)
{
  int byte;

  if (feof (self->file) || ferror (self->file))
    return EOF;

  byte = getc (self->file);
  if (byte == EOF && ferror (self->file))
    self->read_errno = errno;
  return byte;
}

/* With no byte order mark, UTF-16 shows in the zero half of its first ASCII character. */
static void
detect_encoding (TnLineReader *self)
{
  int first = self->head[0] = read_file_byte (self);
  int second = self->head[1] = read_file_byte (self);

  if ((first == 0xff && second == 0xfe) || (first > 0 && second == 0))
    self->encoding = ENCODING_UTF16_LE;
  else if ((first == 0xfe && second == 0xff) || (first == 0 && second > 0))
    self->encoding = ENCODING_UTF16_BE;
  else
    self->encoding = ENCODING_UTF8;
}

static int
read_byte (TnLineReader *self)
{
  return self->n_head_used < 2 ? self->head[self->n_head_used++] : read_file_byte (self);
}

static int
read_unit (TnLineReader *self)
{
  int first = read_byte (self);
  int second;

  if (first == EOF || self->encoding == ENCODING_UTF8)
    return first;

  /* Half a unit becomes a NUL, which no line may hold. */
  second = read_byte (self);
  if (second == EOF)
    return 0;

  return self->encoding == ENCODING_UTF16_LE ? second << 8 | first : first << 8 | second;
}

static gboolean
fail_not_text (GError **error)
{
  return tn_fail (error, _ ("The line is not text in UTF-8 or UTF-16"));
}

static gboolean
read_line (TnLineReader *self, GError **error)
{
  int unit = read_unit (self);

  /* Looking for this LF right after its CR could have meant waiting for it. */
  if (self->after_cr && unit == '\n')
    unit = read_unit (self);

  self->number++;
  for (self->n_units = 0; unit != EOF && unit != '\n' && unit != '\r'; unit = read_unit (self)) {
    if (unit < ' ' && !g_ascii_isspace (unit))
      return fail_not_text (error);
    if (self->n_units == TN_MAX_LINE_LENGTH)
      return tn_fail (error,
                      ngettext ("The line is longer than %d character",
                                "The line is longer than %d characters", TN_MAX_LINE_LENGTH),
                      TN_MAX_LINE_LENGTH);
    self->units[self->n_units++] = unit;
  }

  self->after_cr = unit == '\r';
  self->at_end = unit == EOF;
  if (self->read_errno != 0)
    /* Translators: %s is the system's reason. */
    return tn_fail (error, _ ("Could not read: %s"), g_strerror (self->read_errno));

  return TRUE;
}

static char *
decode_line (const TnLineReader *self)
{
  g_autofree char *line = NULL;

  if (self->encoding != ENCODING_UTF8)
    return g_utf16_to_utf8 (self->units, self->n_units, NULL, NULL, NULL);

  line = g_new0 (char, self->n_units + 1);
  for (int i = 0; i < self->n_units; i++)
    line[i] = (char) self->units[i];

  return g_utf8_validate (line, -1, NULL) ? g_steal_pointer (&line) : NULL;
}

/* Files joined end to end leave byte order marks on later lines too. */
static char *
tidy_line (const char *line)
{
  GString *tidy = g_string_new (NULL);

  for (const char *next = line; *next != '\0'; next = g_utf8_next_char (next)) {
    gunichar character = g_utf8_get_char (next);

    if (character != BYTE_ORDER_MARK)
      g_string_append_unichar (tidy, g_unichar_isspace (character) ? ' ' : character);
  }

  g_strstrip (tidy->str);
  return g_string_free_and_steal (tidy);
}

char *
tn_line_reader_next (TnLineReader *self, GError **error)
{
  if (self->encoding == ENCODING_UNKNOWN)
    detect_encoding (self);

  while (!self->at_end && read_line (self, error)) {
    g_autofree char *decoded = decode_line (self);
    g_autofree char *line = NULL;

    if (decoded == NULL) {
      fail_not_text (error);
      return NULL;
    }

    line = tidy_line (decoded);
    if (*line != '\0')
      return g_steal_pointer (&line);
  }

  return NULL;
}

guint64
tn_line_reader_get_number (const TnLineReader *self)
{
  return self->number;
}
