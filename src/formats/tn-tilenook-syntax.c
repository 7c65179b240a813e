/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/tn-tilenook-syntax.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/tn-error.h"
#include "core/tn-file.h"
#include "formats/tn-text-checks.h"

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

static void
look_ahead (TnTilenookReader *self)
{
  do
    self->next_line = tn_text_next_line (self->text);
  while (self->next_line != NULL && self->next_line[0] == '#');
}

/* It reads a line ahead, so that a file that ends in mid-line is reported as cut short, not as malformed. */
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
    return tn_fail (error, _ ("The line should end before “%s”"), shorten (tn_text_cut_word (&self->line)));

  return advance (self, error);
}

gboolean
tn_tilenook_is_at (const TnTilenookReader *self, const char *word)
{
  gsize length = strlen (word);

  return g_ascii_strncasecmp (self->line, word, length) == 0 &&
         (g_ascii_isspace (self->line[length]) || strchr (":=", self->line[length]) != NULL);
}

static char *
skip_spaces (char *text)
{
  while (g_ascii_isspace (*text))
    text++;

  return text;
}

static gboolean
is_sign (char character)
{
  return character == ':' || character == '=';
}

gboolean
tn_tilenook_is_lone_sign (const char *text)
{
  return is_sign (text[0]) && (text[1] == '\0' || g_ascii_isspace (text[1]));
}

gboolean
tn_tilenook_take (TnTilenookReader *self, const char *word)
{
  char *next;

  if (!tn_tilenook_is_at (self, word))
    return FALSE;

  /* A player's name may itself start with a sign. */
  next = skip_spaces (self->line + strlen (word));
  if (g_str_equal (word, "player") && !is_sign (self->line[strlen (word)]) &&
      !tn_tilenook_is_lone_sign (next))
    self->line = next;
  else
    self->line = skip_spaces (next + is_sign (*next));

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

/* People type a space around the comma of a cell. */
static void
join_next_word (TnTilenookReader *self, char *word)
{
  const char *next = tn_text_cut_word (&self->line);

  memmove (word + strlen (word), next, strlen (next) + 1);
}

gboolean
tn_tilenook_read_cell (TnTilenookReader *self, int width, int height, int *cell, GError **error)
{
  char *word;

  if (!check_word_is_left (self, error))
    return FALSE;

  word = tn_text_cut_word (&self->line);
  if (*self->line == ',')
    join_next_word (self, word);
  if (g_str_has_suffix (word, ","))
    join_next_word (self, word);

  return parse_cell (word, width, height, cell) ||
         /* Translators: %s is a word from the file. 0,0 and %d,%d are each a column and a row. */
         tn_fail (error, _ ("“%s” is not a cell of this board, from 0,0 to %d,%d"), shorten (word), width - 1,
                  height - 1);
}

static void
print_value (const TnValueType *type, guint64 value, GString *text)
{
  if (type->get_word != NULL)
    g_string_append (text, type->get_word (value));
  else if (type->is_time)
    tn_text_append_seconds (text, (gint64) value);
  else
    g_string_append_printf (text, "%" G_GUINT64_FORMAT, value);
}

void
tn_tilenook_print_cell (int width, int cell, GString *text)
{
  g_string_append_printf (text, "%d,%d", cell % width, cell / width);
}

/* Sections */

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
  guint64 value = 0;
  int i = 0;

  while (settings[i].key != NULL && !tn_tilenook_take (reader, settings[i].key))
    i++;

  if (settings[i].key == NULL)
    /* Translators: %s is a word from the file. */
    return tn_fail (error, _ ("“%s” is not a setting of this game"),
                    shorten (tn_text_cut_word (&reader->line)));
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
      return tn_fail_for_missing_key (settings[i].key, error);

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
    print_value (setting->type, value, text);
    g_string_append_c (text, '\n');
  }
}

gboolean
tn_tilenook_read_board (
    TnTilenookReader *reader, int height, TnReadRowFunc read_row, gpointer data, GError **error)
{
  if (!tn_tilenook_take (reader, "board"))
    return tn_fail_for_missing_key ("board", error);

  for (int row = 0; row < height; row++) {
    if (!tn_tilenook_next_line (reader, error))
      return FALSE;
    if (is_past_board (reader))
      return tn_fail_for_missing_row (row, height, error);
    if (!read_row (reader, row, data, error))
      return FALSE;
  }

  return tn_tilenook_next_line (reader, error) &&
         (is_past_board (reader) ||
          /* Translators: “moves” and “end” are keywords of the file. Keep them. */
          tn_fail (error, _ ("Expected “moves” or “end” after the board’s last row")));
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
    if (!tn_check_move_count (++n_moves, error) || !read_move_time (reader, &time_ms, error) ||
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

  tn_text_append_seconds (text, time_ms);
  g_string_append_printf (text, " %s ", word);
}
