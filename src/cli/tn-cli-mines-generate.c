/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <string.h>

#include "cli/tn-cli.h"
#include "formats/mines/tn-mine-text.h"
#include "mines/no-guess/tn-no-guess.h"
#include "mines/tn-mines-generator.h"

typedef struct {
  TnMinesSetup setup;
  TnGrade grade;
  int start;
} Request;

static struct {
  char *kind;
  char *logic;
  char *start;
} given;

static const GOptionEntry options[] = {
  { "kind", 0, 0, G_OPTION_ARG_STRING, (gpointer) &given.kind,
    /* Translators: the kind of board. “opening” is typed as it is. */
    N_ ("What the first cell is promised (default: opening)"), "classic|opening|no-guess" },
  { "logic", 0, 0, G_OPTION_ARG_STRING, (gpointer) &given.logic,
    /* Translators: “no-guess” is typed as it is. */
    N_ ("The hardest reasoning that a no-guess board needs (default: any)"), "easy|medium|hard" },
  { "start", 0, 0, G_OPTION_ARG_STRING, (gpointer) &given.start,
    N_ ("The first cell, from 0,0 at the top left (default: the middle)"), "X,Y" },
  G_OPTION_ENTRY_NULL,
};

/* Reads a number and the character of `ends` that must follow it. With empty `ends`, the text must end. */
static gboolean
scan_number (const char **text, const char *ends, int *number)
{
  size_t length = strcspn (*text, ends);
  g_autofree char *digits = g_strndup (*text, length);
  gboolean has_separator = (*text)[length] != '\0';
  guint64 value;

  if (has_separator != (*ends != '\0') || !g_ascii_string_to_unsigned (digits, 10, 0, G_MAXINT, &value, NULL))
    return FALSE;

  *number = (int) value;
  *text += length + has_separator;
  return TRUE;
}

static gboolean
parse_setup (const char *board, TnMinesSetup *setup, GError **error)
{
  g_autoptr (GError) impossible = NULL;
  const char *rest = board;

  if (!scan_number (&rest, "xX", &setup->width) || !scan_number (&rest, "/", &setup->height) ||
      !scan_number (&rest, "", &setup->n_mines))
    /* Translators: W and H are the width and the height. Keep the “x” and the “/”. */
    return tn_cli_fail_usage (error, _ ("The board is “%s”, but must be WxH/MINES, as in 30x16/99"), board);

  if (given.kind != NULL && !tn_board_kind_from_string (given.kind, &setup->kind))
    /* Translators: “--kind”, “classic”, “opening” and “no-guess” are typed as they are. */
    return tn_cli_fail_usage (error, _ ("--kind is “%s”, but must be classic, opening or no-guess"),
                              given.kind);

  if (!tn_mines_setup_check (setup, &impossible))
    return tn_cli_fail_usage (error, "%s", impossible->message);

  return TRUE;
}

static gboolean
parse_grade (const TnMinesSetup *setup, TnGrade *grade, GError **error)
{
  if (given.logic == NULL)
    return TRUE;

  if (!tn_grade_from_string (given.logic, grade))
    /* Translators: “--logic”, “easy”, “medium” and “hard” are typed as they are. */
    return tn_cli_fail_usage (error, _ ("--logic is “%s”, but must be easy, medium or hard"), given.logic);
  if (setup->kind != TN_BOARD_NO_GUESS)
    /* Translators: both options are typed as they are. */
    return tn_cli_fail_usage (error, _ ("--logic needs --kind=no-guess"));

  return TRUE;
}

static gboolean
parse_start (const TnMinesSetup *setup, int *start, GError **error)
{
  const char *rest = given.start;
  int x = setup->width / 2;
  int y = setup->height / 2;

  if (rest != NULL && (!scan_number (&rest, ",", &x) || !scan_number (&rest, "", &y) || x >= setup->width ||
                       y >= setup->height))
    /* Translators: keep “--start”. 0,0 and %d,%d are each a column and a row. */
    return tn_cli_fail_usage (error, _ ("--start is “%s”, but must be a cell from 0,0 to %d,%d"), given.start,
                              setup->width - 1, setup->height - 1);

  *start = y * setup->width + x;
  return TRUE;
}

static gboolean
deal (gconstpointer data, TnRandom *random, GString *text, GError **error)
{
  const Request *request = data;
  const TnMinesSetup *setup = &request->setup;
  g_autofree guint8 *mines = setup->kind == TN_BOARD_NO_GUESS
                                 ? tn_no_guess_generate_graded (setup, request->start, request->grade, random,
                                                                TN_NO_GUESS_PATIENCE, NULL, error)
                                 : tn_mines_generate (setup, request->start, random);

  if (mines != NULL)
    tn_mine_text_print_board (setup, mines, text);
  return mines != NULL;
}

static gboolean
run (char **operands, GError **error)
{
  Request request = { .setup.kind = TN_BOARD_OPENING, .grade = TN_GRADE_ANY };

  return parse_setup (operands[0], &request.setup, error) &&
         parse_grade (&request.setup, &request.grade, error) &&
         parse_start (&request.setup, &request.start, error) && tn_cli_deal_boards (deal, &request, error);
}

const TnCommand tn_command_mines_generate = {
  .name = "mines generate",
  .operands = "WxH/MINES",
  .min_operands = 1,
  .max_operands = 1,
  .summary = N_ ("Print Minesweeper boards as .mine text"),
  .options = options,
  .deals_boards = TRUE,
  .run = run,
};
