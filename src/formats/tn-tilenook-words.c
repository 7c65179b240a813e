/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/tn-tilenook-words.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/tn-error.h"

#define LONGEST_QUOTE 40
#define N_DECIMALS 3

static const char *
get_flag_word (guint flag)
{
  return flag ? "yes" : "no";
}

const TnValueType tn_flag_type = { .max = TRUE, .get_word = get_flag_word };
const TnValueType tn_seed_type = { .max = G_MAXUINT64 };

/* About 30,000 years, which still fits 64 bits in microseconds. */
const TnValueType tn_time_type = { .max = 999999999999999, .is_time = TRUE };

static char *
shorten (char *word)
{
  if (g_utf8_strlen (word, -1) > LONGEST_QUOTE + (glong) strlen ("…"))
    memcpy (g_utf8_offset_to_pointer (word, LONGEST_QUOTE), "…", sizeof "…");

  return word;
}

const char *
tn_tilenook_quote (TnTilenookReader *self)
{
  return shorten (tn_text_cut_word (&self->line));
}

gboolean
tn_tilenook_fail_expecting (const char *example, GError **error)
{
  /* Translators: %s is an example line of the file. */
  return tn_fail (error, _ ("Expected a line such as “%s”"), example);
}

static void
look_ahead (TnTilenookReader *self)
{
  do
    self->next_line = tn_text_next_line (self->text);
  while (self->next_line != NULL && self->next_line[0] == '#');
}

/* It looks a line ahead so that a line cut in half is blamed on the cut, and not on what is left of it. */
static gboolean
advance (TnTilenookReader *self, GError **error)
{
  if (self->next_line != NULL) {
    self->line = self->next_line;
    self->line_number = tn_text_get_line_number (self->text);
    look_ahead (self);
  }

  if (self->next_line == NULL)
    return (self->line != NULL && g_ascii_strcasecmp (self->line, "end") == 0) ||
           /* Translators: “end” is a keyword of the file. Keep it. */
           tn_fail (error, _ ("The file is cut short: its last line is not “end”"));

  /* Translators: “end” is a keyword of the file. Keep it. */
  return !tn_tilenook_is_at (self, "end") || tn_fail (error, _ ("The file goes on after “end”"));
}

gboolean
tn_tilenook_start (TnTilenookReader *self, GError **error)
{
  look_ahead (self);
  return advance (self, error);
}

gboolean
tn_tilenook_next_line (TnTilenookReader *self, GError **error)
{
  if (*self->line != '\0')
    /* Translators: %s is a word from the file. */
    return tn_fail (error, _ ("The line should end before “%s”"), tn_tilenook_quote (self));

  return advance (self, error);
}

gboolean
tn_tilenook_is_at (const TnTilenookReader *self, const char *word)
{
  gsize length = strlen (word);

  return g_ascii_strncasecmp (self->line, word, length) == 0 &&
         (self->line[length] == '\0' || g_ascii_isspace (self->line[length]));
}

gboolean
tn_tilenook_take (TnTilenookReader *self, const char *word)
{
  if (!tn_tilenook_is_at (self, word))
    return FALSE;

  tn_text_cut_word (&self->line);
  return TRUE;
}

/* Moves past the digits, and returns how many there were, or 0 if they exceed `max`. */
static gsize
scan_digits (const char **text, guint64 max, guint64 *value)
{
  const char *first = *text;

  for (*value = 0; g_ascii_isdigit (**text); ++*text)
    if (!g_uint64_checked_mul (value, *value, 10) || !g_uint64_checked_add (value, *value, **text - '0'))
      return 0;

  return *value <= max ? (gsize) (*text - first) : 0;
}

static gboolean
parse_time (const char *word, guint64 max, guint64 *time_ms)
{
  guint64 seconds;
  guint64 fraction = 0;
  gsize n_decimals = N_DECIMALS;

  if (scan_digits (&word, max / 1000, &seconds) == 0)
    return FALSE;

  if (*word == '.') {
    word++;
    n_decimals = scan_digits (&word, 999, &fraction);
  }
  if (n_decimals == 0 || n_decimals > N_DECIMALS || *word != '\0')
    return FALSE;

  for (; n_decimals < N_DECIMALS; n_decimals++)
    fraction *= 10;

  *time_ms = seconds * 1000 + fraction;
  return TRUE;
}

static gboolean
read_time (char *word, const TnValueType *type, guint64 *value, GError **error)
{
  return parse_time (word, type->max, value) ||
         /* Translators: %s is a word from the file. Keep the point in 12.345. */
         tn_fail (error, _ ("“%s” is not a time in seconds, such as 12.345"), shorten (word));
}

static gboolean
read_number (char *word, const TnValueType *type, guint64 *value, GError **error)
{
  const char *end = word;
  g_autofree char *min = NULL;
  g_autofree char *max = NULL;

  if (scan_digits (&end, type->max, value) > 0 && *end == '\0' && *value >= type->min)
    return TRUE;

  min = g_strdup_printf ("%" G_GUINT64_FORMAT, type->min);
  max = g_strdup_printf ("%" G_GUINT64_FORMAT, type->max);
  /* Translators: a word from the file, then two numbers. */
  return tn_fail (error, _ ("“%s” is not a whole number from %s to %s"), shorten (word), min, max);
}

static gboolean
read_choice (char *word, const TnValueType *type, guint64 *value, GError **error)
{
  g_autoptr (GString) choices = NULL;

  for (*value = type->min; *value <= type->max; ++*value)
    if (g_ascii_strcasecmp (word, type->get_word (*value)) == 0)
      return TRUE;

  choices = g_string_new (type->get_word (type->min));
  for (guint choice = type->min + 1; choice <= type->max; choice++)
    g_string_append_printf (choices, ", %s", type->get_word (choice));

  /* Translators: a word from the file, then a list of keywords. */
  return tn_fail (error, _ ("“%s” is not one of these: %s"), shorten (word), choices->str);
}

static gboolean
check_word_is_left (const TnTilenookReader *self, GError **error)
{
  return *self->line != '\0' || tn_fail (error, _ ("A value is missing at the end of the line"));
}

gboolean
tn_tilenook_read_value (TnTilenookReader *self, const TnValueType *type, guint64 *value, GError **error)
{
  char *word;

  if (!check_word_is_left (self, error))
    return FALSE;

  word = tn_text_cut_word (&self->line);
  if (type->get_word != NULL)
    return read_choice (word, type, value, error);

  return type->is_time ? read_time (word, type, value, error) : read_number (word, type, value, error);
}

static gboolean
parse_cell (const char *word, int width, int height, int *cell)
{
  guint64 x;
  guint64 y;

  if (scan_digits (&word, width - 1, &x) == 0 || *word != ',')
    return FALSE;

  word++;
  if (scan_digits (&word, height - 1, &y) == 0 || *word != '\0')
    return FALSE;

  *cell = (int) (y * width + x);
  return TRUE;
}

gboolean
tn_tilenook_read_cell (TnTilenookReader *self, int width, int height, int *cell, GError **error)
{
  char *word;

  if (!check_word_is_left (self, error))
    return FALSE;

  word = tn_text_cut_word (&self->line);
  return parse_cell (word, width, height, cell) ||
         /* Translators: %s is a word from the file. 0,0 and %d,%d are each a column and a row. */
         tn_fail (error, _ ("“%s” is not a cell of this board, from 0,0 to %d,%d"), shorten (word), width - 1,
                  height - 1);
}

void
tn_tilenook_print_value (const TnValueType *type, guint64 value, GString *text)
{
  if (type->get_word != NULL)
    g_string_append (text, type->get_word (value));
  else if (type->is_time)
    g_string_append_printf (text, "%" G_GUINT64_FORMAT ".%03u", value / 1000, (guint) (value % 1000));
  else
    g_string_append_printf (text, "%" G_GUINT64_FORMAT, value);
}

void
tn_tilenook_print_cell (int width, int cell, GString *text)
{
  g_string_append_printf (text, "%d,%d", cell % width, cell / width);
}
