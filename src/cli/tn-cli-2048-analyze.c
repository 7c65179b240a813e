/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "2048/exact/tn-exact-cache.h"
#include "2048/explain/tn-2048-sentences.h"
#include "2048/tn-2048-text.h"
#include "cli/tn-cli.h"

static char *effort_name;
static gboolean explains;
static TnEffort effort;
static gboolean is_exact;
static Tn2048Advisor *advisor;

static const GOptionEntry options[] = {
  /* Translators: “deep” is typed as it is. */
  { "effort", 0, 0, G_OPTION_ARG_STRING, &effort_name, N_ ("How hard to search (default: deep)"),
    "quick|deep|exact" },
  { "explain", 0, 0, G_OPTION_ARG_NONE, &explains,
    N_ ("Add the facts about each move, and the reason for the best"), NULL },
  G_OPTION_ENTRY_NULL,
};

static gboolean
is_always_printed (Tn2048FactKind kind)
{
  return kind == TN_FACT_DEATH || kind == TN_FACT_LEAVES_CORNER || kind == TN_FACT_CORNER_TAKEN ||
         kind == TN_FACT_FORCED;
}

static void
explain (const Tn2048Grid *grid, const Tn2048Advice *advice, GString *answer)
{
  g_autofree char *hint = NULL;
  Tn2048Explanation explanation;

  if (advice->best == TN_N_DIRECTIONS) {
    g_string_append_printf (answer, "why %s\n\n", _ ("No move is left."));
    return;
  }

  /* With no home, the move explained is the one in the answer. */
  tn_2048_explain (grid, TN_2048_NO_HOME, advice, TN_N_DIRECTIONS, &explanation);
  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++) {
    const Tn2048MoveFacts *move = &explanation.facts.moves[direction];

    for (Tn2048FactKind kind = 0; kind < TN_N_FACTS && move->is_legal; kind++)
      if (move->chances[kind] > 0 || is_always_printed (kind))
        g_string_append_printf (answer, "fact %s %s %.4f\n", tn_direction_to_string (direction),
                                tn_2048_fact_to_string (kind), move->chances[kind]);
  }

  hint = tn_2048_word_hint (&explanation);
  g_string_append_printf (answer, "why %s\n\n", hint);
}

static gboolean
answer_line (char *line, GString *answer, GError **error)
{
  const TnExactTable *table;
  Tn2048Advice advice;
  Tn2048Grid grid;

  if (!tn_2048_grid_parse (&grid, line, error))
    return FALSE;

  table = is_exact && tn_exact_3x3_covers (&grid) ? tn_exact_3x3_get (NULL) : NULL;
  if (!tn_2048_advise_exactly (table, &grid, &advice))
    tn_2048_advise (advisor, &grid, effort, NULL, &advice);
  g_string_append (answer, advice.best == TN_N_DIRECTIONS ? "none" : tn_direction_to_string (advice.best));

  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++) {
    if (advice.moves[direction].grade == TN_GRADE_ILLEGAL)
      continue;

    g_string_append_printf (answer, " %s=%.6f", tn_direction_to_string (direction),
                            advice.moves[direction].cost);
    if (advice.moves[direction].sudden_death > 0)
      g_string_append_printf (answer, ",death=%g", advice.moves[direction].sudden_death);
    if (advice.is_exact)
      g_string_append_printf (answer, ",win=%.6f", advice.moves[direction].win);
  }

  g_string_append_c (answer, '\n');
  if (explains)
    explain (&grid, &advice, answer);
  return TRUE;
}

static gboolean
run (char **operands, GError **error)
{
  g_autofree char *name = g_steal_pointer (&effort_name);
  gboolean succeeded;

  is_exact = g_strcmp0 (name, "exact") == 0;
  if (name == NULL || is_exact || g_str_equal (name, "deep"))
    effort = TN_EFFORT_DEEP;
  else if (g_str_equal (name, "quick"))
    effort = TN_EFFORT_QUICK;
  else
    /* Translators: “quick”, “deep” and “exact” are typed as they are. */
    return tn_cli_fail_usage (error, _ ("The effort is “%s”, but must be quick, deep or exact"), name);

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
