/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "cli/tn-cli.h"
#include "formats/tn-tilenook.h"
#include "learn/tn-daily-board.h"

static char *given_date;

static const GOptionEntry options[] = {
  { "date", 0, 0, G_OPTION_ARG_STRING, (gpointer) &given_date, N_ ("The day (default: today)"),
    "YYYY-MM-DD" },
  G_OPTION_ENTRY_NULL,
};

static gboolean
run (char **operands, GError **error)
{
  TnDay day = given_date != NULL ? tn_day_parse (given_date) : tn_day_today ();
  gboolean is_mines = g_str_equal (operands[0], "mines");
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (TnGameFile) board = NULL;

  if (!is_mines && !g_str_equal (operands[0], "2048"))
    /* Translators: “mines” is typed as it is. */
    return tn_cli_fail_usage (error, _ ("The game must be mines or 2048, not “%s”"), operands[0]);
  if (day == TN_NO_DAY)
    return tn_cli_fail_usage (error, _ ("“%s” is not a date such as 2027-03-31"), given_date);

  board = tn_daily_deal (is_mines ? TN_GAME_MINES : TN_GAME_2048, day);
  tn_tilenook_print (board, text);
  return tn_cli_write (text->str, error);
}

const TnCommand tn_command_daily = {
  .name = "daily",
  .operands = "mines|2048",
  .min_operands = 1,
  .max_operands = 1,
  .summary = N_ ("Print a day’s board as .tilenook text"),
  .options = options,
  .run = run,
};
