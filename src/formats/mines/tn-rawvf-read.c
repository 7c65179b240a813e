/* SPDX-License-Identifier: GPL-3.0-or-later */

/* RAWVF is a replay as text: lines of "Key: value", then "Board:" and its rows, then an event a line. */

#include <glib/gi18n.h>
#include <string.h>

#include "core/tn-error.h"
#include "formats/mines/tn-mines-readers.h"
#include "formats/tn-text-checks.h"

#define NOT_GIVEN (-1)
#define MAX_HEADER_LINES 1000

/* Some programs start their clock at 1, and all of them round it. */
#define CLOCK_SLACK_MS 1010

enum {
  KEY_WIDTH,
  KEY_HEIGHT,
  KEY_MINES,
  KEY_SQUARE_SIZE,
  N_NUMBER_KEYS,
};

static const char *const number_keys[N_NUMBER_KEYS] = { "Width", "Height", "Mines", "SquareSize" };

typedef struct {
  TnText *text;
  TnMouseDecoder *decoder;
  int numbers[N_NUMBER_KEYS];
  guint number_lines[N_NUMBER_KEYS];
  gint64 stated_ms;
  gint64 latest_ms;
  gboolean states_win;
  gboolean states_loss;
} Reader;

static gboolean
is_word (const char *text, const char *word)
{
  return g_ascii_strcasecmp (text, word) == 0;
}

/* Leaves the key in `line`, and returns what follows its colon or equals sign. */
static const char *
cut_value (char *line)
{
  char *sign = strpbrk (line, ":=");

  if (sign == NULL)
    return "";

  *sign = '\0';
  g_strchomp (line);
  return g_strchug (sign + 1);
}

/* The version is optional, so two of the keys that every file needs will do as well. */
gboolean
tn_rawvf_detect (const TnText *text)
{
  return tn_text_find (text, "RawVF_Version\\h*[:=]") != NULL ||
         (tn_text_find (text, "Width\\h*[:=]") != NULL && tn_text_find (text, "Board\\h*[:=]?\\h*$") != NULL);
}

/* Seconds, with a point or a comma. What is finer than a millisecond is dropped. */
static gboolean
parse_time (const char *word, gint64 *time_ms)
{
  const char *digit = word + (*word == '-');
  gint64 value = 0;

  if (!g_ascii_isdigit (*digit))
    return FALSE;

  for (; g_ascii_isdigit (*digit); digit++) {
    value = 10 * value + (*digit - '0');
    if (value > TN_RAWVF_MAX_SECONDS)
      return FALSE;
  }

  value *= 1000;
  if (*digit == '.' || *digit == ',')
    digit++;
  for (int weight = 100; g_ascii_isdigit (*digit); digit++, weight /= 10)
    value += weight * (*digit - '0');

  if (*digit != '\0')
    return FALSE;

  *time_ms = *word == '-' ? -value : value;
  return TRUE;
}

static gboolean
read_number (Reader *self, int key, const char *value, GError **error)
{
  guint64 min = key == KEY_MINES ? 0 : 1;
  guint64 max = key == KEY_WIDTH || key == KEY_HEIGHT ? TN_MINES_MAX_SIDE : G_MAXUINT16;
  guint64 number;

  if (!g_ascii_string_to_unsigned (value, 10, min, max, &number, NULL))
    /* Translators: %s is a keyword of the file. */
    return tn_fail (error, _ ("“%s” must be a whole number from %d to %d"), number_keys[key], (int) min,
                    (int) max);
  if (self->numbers[key] != NOT_GIVEN && self->numbers[key] != (int) number)
    /* Translators: %s is a keyword of the file. */
    return tn_fail (error, _ ("“%s” was already given on line %u"), number_keys[key],
                    self->number_lines[key]);

  self->numbers[key] = (int) number;
  self->number_lines[key] = tn_text_get_line_number (self->text);
  return TRUE;
}

static void
note_result (Reader *self, const char *word)
{
  self->states_win |= is_word (word, "won") || is_word (word, "win");
  self->states_loss |= is_word (word, "lost") || is_word (word, "loss") || is_word (word, "boom");
}

static gboolean
read_key (Reader *self, const char *key, const char *value, GError **error)
{
  for (int i = 0; i < N_NUMBER_KEYS; i++)
    if (is_word (key, number_keys[i]))
      return read_number (self, i, value, error);

  if (is_word (key, "Level") && is_word (value, "Marathon"))
    return tn_fail_for_rules (error);

  if (is_word (key, "Player") && self->decoder->player == NULL && *value != '\0')
    self->decoder->player = tn_player_name_decode (value, strlen (value));
  else if (is_word (key, "Marks") || is_word (key, "QuestionMarks"))
    self->decoder->mouse.question_marks = is_word (value, "on");
  else if (is_word (key, "SuperClick"))
    self->decoder->mouse.left_click_chords = is_word (value, "on");
  else if (is_word (key, "Mode"))
    self->decoder->is_cheat = g_ascii_strncasecmp (value, "Cheat", strlen ("Cheat")) == 0;
  else if (is_word (key, "Status"))
    note_result (self, value);
  else if (is_word (key, "Timestamp"))
    self->decoder->played_at = tn_replay_date_parse (value, strlen (value));
  else if (is_word (key, "Time"))
    parse_time (value, &self->stated_ms);

  return TRUE;
}

static gboolean
set_board (Reader *self, GError **error)
{
  const int *numbers = self->numbers;

  for (int key = KEY_WIDTH; key <= KEY_HEIGHT; key++)
    if (numbers[key] == NOT_GIVEN)
      return tn_fail_for_missing_key (number_keys[key], error);

  if (!tn_mouse_decoder_set_board (self->decoder, numbers[KEY_WIDTH], numbers[KEY_HEIGHT],
                                   MAX (numbers[KEY_MINES], 0), error))
    return FALSE;

  return numbers[KEY_SQUARE_SIZE] == NOT_GIVEN ||
         tn_mouse_decoder_set_square_size (self->decoder, numbers[KEY_SQUARE_SIZE], error);
}

static gboolean
read_header (Reader *self, GError **error)
{
  char *line;

  for (int i = 0; i < MAX_HEADER_LINES && (line = tn_text_next_line (self->text)) != NULL; i++) {
    const char *value = cut_value (line);

    if (is_word (line, "Board"))
      return set_board (self, error);
    if (!read_key (self, line, value, error))
      return FALSE;
  }

  return tn_fail_for_missing_key ("Board", error);
}

static gboolean
read_board (Reader *self, GError **error)
{
  TnMinesRecord *record = self->decoder->record;
  int width = record->setup.width;

  for (int y = 0; y < record->setup.height; y++) {
    char *row = tn_text_next_line (self->text);

    if (row == NULL || strpbrk (row, ":(.") != NULL)
      return tn_fail_for_missing_row (y, record->setup.height, error);
    if (!tn_check_row (tn_text_remove_separators (row), "0 *", width, error))
      return FALSE;

    for (int x = 0; x < width; x++)
      record->mines[y * width + x] = row[x] == '*';
  }

  /* LlamaSweeper leaves the number out. */
  return self->numbers[KEY_MINES] == NOT_GIVEN ? tn_mouse_decoder_count_and_lay (self->decoder, error)
                                               : tn_mouse_decoder_lay (self->decoder, error);
}

static TnMouseCode
parse_mouse_code (const char *word)
{
  static const char *const words[] = {
    [TN_MOUSE_MOVE] = "mv",       [TN_MOUSE_LEFT_DOWN] = "lc",       [TN_MOUSE_LEFT_UP] = "lr",
    [TN_MOUSE_RIGHT_DOWN] = "rc", [TN_MOUSE_RIGHT_UP] = "rr",        [TN_MOUSE_MIDDLE_DOWN] = "mc",
    [TN_MOUSE_MIDDLE_UP] = "mr",  [TN_MOUSE_SHIFT_LEFT_DOWN] = "sc",
  };

  for (TnMouseCode code = TN_MOUSE_MOVE; code < G_N_ELEMENTS (words); code++)
    if (words[code] != NULL && is_word (word, words[code]))
      return code;

  return TN_MOUSE_UNKNOWN;
}

/* A column and a row may come first, but the pixels decide. A number that is too large is off the board. */
static gboolean
parse_pixels (const char *words, TnMouseEvent *event)
{
  const char *bracket = strchr (words, '(');
  char *after_x;
  char *after_y;

  if (bracket == NULL)
    return FALSE;

  event->x = g_ascii_strtoll (bracket + 1, &after_x, 10);
  after_x += *after_x == ',';
  event->y = g_ascii_strtoll (after_x, &after_y, 10);
  return after_y != after_x && after_y[strspn (after_y, " \t")] == ')';
}

static void
read_other_event (Reader *self, const char *word)
{
  if (is_word (word, "mt"))
    self->decoder->mouse.question_marks = !self->decoder->mouse.question_marks;
  else
    note_result (self, word);
}

static gboolean
read_event (Reader *self, char *line, GError **error)
{
  const char *time = tn_text_cut_word (&line);
  const char *word = tn_text_cut_word (&line);
  TnMouseEvent event = { *word != '\0' ? parse_mouse_code (word) : TN_MOUSE_UNKNOWN };
  gboolean has_time = parse_time (time, &event.time_ms);

  if (has_time)
    self->latest_ms = MAX (self->latest_ms, event.time_ms);

  if (event.code == TN_MOUSE_UNKNOWN) {
    if (has_time)
      read_other_event (self, word);
    return TRUE;
  }

  if (!has_time || !parse_pixels (line, &event))
    return tn_fail_expecting_line ("1.250 lc (24 40)", error);

  return tn_mouse_decoder_feed (self->decoder, event, error);
}

static gboolean
read_events (Reader *self, GError **error)
{
  char *line = tn_text_next_line (self->text);
  g_autofree char *row = g_strdup (line);

  if (row != NULL && tn_check_row (tn_text_remove_separators (row), "0 *", self->numbers[KEY_WIDTH], NULL))
    return tn_fail (error, _ ("The board has more rows than its height, %d"), self->numbers[KEY_HEIGHT]);

  for (; line != NULL; line = tn_text_next_line (self->text))
    if (!read_event (self, line, error))
      return FALSE;

  return TRUE;
}

gboolean
tn_rawvf_read (TnText *text, TnMouseDecoder *decoder, guint *line, GError **error)
{
  Reader reader = { text, decoder, { NOT_GIVEN, NOT_GIVEN, NOT_GIVEN, NOT_GIVEN } };

  if (!read_header (&reader, error) || !read_board (&reader, error) || !read_events (&reader, error))
    return FALSE;

  if (reader.states_win || reader.states_loss) {
    tn_mouse_decoder_check_result (decoder, TN_MINES_WON, reader.states_win);
    tn_mouse_decoder_check_result (decoder, TN_MINES_LOST, reader.states_loss);
    return TRUE;
  }

  /* Nothing marks the end of the file, so only the stated time can show that lines were lost. */
  return tn_minefield_is_over (decoder->field) || reader.latest_ms + CLOCK_SLACK_MS >= reader.stated_ms ||
         tn_fail (error, _ ("The file is cut short"));
}
