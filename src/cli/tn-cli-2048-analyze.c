/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "2048/advisor/tn-2048-advisor.h"
#include "2048/tn-2048-text.h"
#include "cli/tn-cli.h"

static char *effort_name;
static TnEffort effort;
static Tn2048Advisor *advisor;

static const GOptionEntry options[] = {
  /* Translators: “deep” is typed as it is. */
  { "effort", 0, 0, G_OPTION_ARG_STRING, &effort_name, N_ ("How hard to search (default: deep)"),
    "quick|deep" },
  G_OPTION_ENTRY_NULL,
};

static gboolean
answer_line (char *line, GString *answer, GError **error)
{
  Tn2048Advice advice;
  Tn2048Grid grid;

  if (!tn_2048_grid_parse (&grid, line, error))
    return FALSE;

  tn_2048_advise (advisor, &grid, effort, NULL, &advice);
  g_string_append (answer, advice.best == TN_N_DIRECTIONS ? "none" : tn_direction_to_string (advice.best));

  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++) {
    if (advice.moves[direction].grade == TN_GRADE_ILLEGAL)
      continue;

    g_string_append_printf (answer, " %s=%.6f", tn_direction_to_string (direction),
                            advice.moves[direction].cost);
    if (advice.moves[direction].sudden_death > 0)
      g_string_append_printf (answer, ",death=%g", advice.moves[direction].sudden_death);
  }

  g_string_append_c (answer, '\n');
  return TRUE;
}

static gboolean
run (char **operands, GError **error)
{
  g_autofree char *name = g_steal_pointer (&effort_name);
  gboolean succeeded;

  if (name == NULL || g_str_equal (name, "deep"))
    effort = TN_EFFORT_DEEP;
  else if (g_str_equal (name, "quick"))
    effort = TN_EFFORT_QUICK;
  else
    /* Translators: “quick” and “deep” are typed as they are. */
    return tn_cli_fail_usage (error, _ ("The effort is “%s”, but must be quick or deep"), name);

  advisor = tn_2048_advisor_new ();
  succeeded = tn_cli_answer_lines (answer_line, error);
  g_clear_pointer (&advisor, tn_2048_advisor_free);
  return succeeded;
}

const TnCommand tn_command_2048_analyze = {
  .name = "2048 analyze",
  /* Translators: help for a command. A move's cost is how much worse it is than the best. */
  .summary = N_ ("Answer each input line “BOARD” with the best direction and each move’s cost"),
  .options = options,
  .run = run,
};
