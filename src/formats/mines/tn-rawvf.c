/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A record holds moves and RAWVF holds mouse events, so each move is written as a click in the middle of its
 * cell. The game is played along, to know what a right click would do. */

#include "formats/mines/tn-rawvf.h"

#include <glib/gi18n.h>

#include "core/tn-error.h"
#include "core/tn-file.h"
#include "formats/mines/tn-mines-readers.h"
#include "mines/tn-mines-figures.h"

typedef struct {
  GString *text;
  TnMinefield *field;
  gboolean question_marks;
  int first_open_cell;
  gsize n_events;
  gint64 time_ms;
} Printer;

static const char *
get_level (const TnMinesSetup *setup)
{
  TnDifficulty difficulty = tn_mines_setup_get_difficulty (setup);

  /* Elsewhere a beginner's board is 8 × 8. */
  if (setup->width == 8 && setup->height == 8 && setup->n_mines == 10)
    return "Beginner";
  if (difficulty == TN_DIFFICULTY_INTERMEDIATE)
    return "Intermediate";

  return difficulty == TN_DIFFICULTY_EXPERT ? "Expert" : "Custom";
}

static void
print_header (const Printer *self, const TnGameFile *file)
{
  const TnMinesRecord *record = file->mines;
  g_autofree char *name = tn_text_to_one_line (file->player, TN_MAX_PLAYER_LENGTH);
  g_autoptr (GDateTime) date =
      file->played_at != 0 ? g_date_time_new_from_unix_local (file->played_at) : NULL;
  g_autofree char *timestamp = date != NULL ? g_date_time_format_iso8601 (date) : NULL;
  const TnMinesSetup *setup = &record->setup;
  GString *text = self->text;

  g_string_append (text, "RawVF_Version: Rev5\nProgram: Tilenook\n");
  if (name != NULL)
    g_string_append_printf (text, "Player: %s\n", name);
  if (timestamp != NULL)
    g_string_append_printf (text, "Timestamp: %s\n", timestamp);
  g_string_append_printf (text, "Level: %s\nWidth: %d\nHeight: %d\nMines: %d\nMarks: Off\nMode: %s\n",
                          get_level (setup), setup->width, setup->height, setup->n_mines,
                          tn_standing_is_own (&record->standing) ? "Classic" : "Cheat");
  g_string_append_printf (text, "BBBV: %d\nTime: ", tn_minefield_get_figures (self->field).bbbv);
  tn_text_append_seconds (text, tn_mines_record_get_time (record));

  g_string_append (text, "\nBoard:\n");
  for (int cell = 0; cell < tn_mines_setup_count_cells (setup); cell++) {
    g_string_append_c (text, record->mines[cell] ? '*' : '0');
    if ((cell + 1) % setup->width == 0)
      g_string_append_c (text, '\n');
  }
  g_string_append (text, "Events:\n");
}

static void
print_note (Printer *self, const char *words)
{
  tn_text_append_seconds (self->text, self->time_ms);
  g_string_append_printf (self->text, " %s\n", words);
}

/* The button is l, m or r. */
static void
print_click (Printer *self, char button, int cell)
{
  int x = cell % self->field->setup.width;
  int y = cell / self->field->setup.width;

  for (const char *phase = "cr"; *phase != '\0'; phase++) {
    tn_text_append_seconds (self->text, self->time_ms);
    g_string_append_printf (self->text, " %c%c %d %d (%d %d)\n", button, *phase, x + 1, y + 1,
                            x * TN_USUAL_SQUARE_SIZE + TN_USUAL_SQUARE_SIZE / 2,
                            y * TN_USUAL_SQUARE_SIZE + TN_USUAL_SQUARE_SIZE / 2);
    self->n_events++;
  }
}

static void
print_mark (Printer *self, TnMinesAction action, int cell)
{
  static const TnFace faces[] = {
    [TN_MINES_FLAG] = TN_FACE_FLAG,
    [TN_MINES_QUESTION] = TN_FACE_QUESTION,
    [TN_MINES_UNMARK] = TN_FACE_COVERED,
  };
  const guint8 *face = &self->field->faces[cell];

  /* A right click changes nothing only on an open cell. */
  if (tn_face_is_open (*face) || *face == faces[action]) {
    if (self->first_open_cell != TN_NO_CELL)
      print_click (self, 'r', tn_face_is_open (*face) ? cell : self->first_open_cell);
    else
      print_note (self, "mv (0 0)"); /* Without an event at this time, the file could seem cut short. */
    return;
  }

  /* Right clicks go round the marks in order, so from a question mark to a flag takes two. */
  while (*face != faces[action]) {
    if (*face == TN_FACE_FLAG && self->question_marks != (action == TN_MINES_QUESTION)) {
      self->question_marks = !self->question_marks;
      print_note (self, "mt (0 0)");
    }

    print_click (self, 'r', cell);
    tn_minefield_play (self->field, tn_minefield_get_next_mark (self->field, cell, self->question_marks),
                       cell, NULL);
  }
}

static void
print_move (Printer *self, const TnMinesMove *move)
{
  self->time_ms = move->time_ms;
  if (move->action == TN_MINES_FLAG || move->action == TN_MINES_QUESTION || move->action == TN_MINES_UNMARK) {
    print_mark (self, move->action, move->cell);
    return;
  }

  print_click (self, move->action == TN_MINES_REVEAL ? 'l' : 'm', move->cell);
  tn_minefield_play (self->field, move->action, move->cell, NULL);

  if (self->first_open_cell == TN_NO_CELL && self->field->n_open > 0) {
    self->first_open_cell = move->cell;
    print_note (self, "start");
  }
  if (tn_minefield_is_over (self->field))
    print_note (self, self->field->state == TN_MINES_WON ? "won" : "boom");
}

static gboolean
check_record (const TnMinesRecord *record, GError **error)
{
  g_autoptr (TnMinefield) field = NULL;

  if (record->took_back)
    /* Translators: RAWVF is a file format. */
    return tn_fail (error, _ ("RAWVF can’t hold a game in which a move was taken back"));
  if (record->mines == NULL)
    return tn_fail (error, _ ("The mines are not laid yet, so there is no board to save"));
  if (tn_mines_record_get_time (record) / 1000 > TN_RAWVF_MAX_SECONDS)
    return tn_fail (error, _ ("The game is too long for RAWVF"));

  field = tn_mines_record_replay (record, error);
  return field != NULL;
}

gboolean
tn_rawvf_print (const TnGameFile *file, GString *text, GError **error)
{
  const TnMinesRecord *record = file->mines;
  Printer printer = { .text = text, .first_open_cell = TN_NO_CELL };
  g_autoptr (TnMinefield) field = NULL;
  gsize old_length = text->len;

  if (!check_record (record, error))
    return FALSE;

  printer.field = field = tn_minefield_new (&record->setup);
  tn_minefield_lay (field, record->mines);
  print_header (&printer, file);

  for (guint i = 0; i < record->moves->len; i++) {
    print_move (&printer, &g_array_index (record->moves, TnMinesMove, i));

    /* What is written must be within the limits for reading. */
    if (printer.n_events > TN_FILE_MAX_EVENTS || text->len - old_length > TN_FILE_MAX_SIZE) {
      g_string_truncate (text, old_length);
      return tn_fail (error, _ ("The game is too long for RAWVF"));
    }
  }

  return TRUE;
}
