/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "cli/tn-cli.h"
#include "formats/mines/tn-mine-text.h"
#include "learn/mines/tn-mines-dealer.h"

static gboolean
parse_idea (const char *name, TnIdea *idea, GError **error)
{
  g_autoptr (GString) names = NULL;

  if (tn_idea_from_string (name, idea) && tn_idea_has_drills (*idea))
    return TRUE;

  names = g_string_new (NULL);
  for (TnIdea other = 0; other < TN_N_IDEAS; other++)
    if (tn_idea_has_drills (other))
      g_string_append_printf (names, names->len > 0 ? ", %s" : "%s", tn_idea_to_string (other));

  /* Translators: a drill is an exercise. The second %s is a list of names, such as “1-1, 1-2”. */
  return tn_cli_fail_usage (error, _ ("There are no drills of “%s”. The ideas that have them are %s"), name,
                            names->str);
}

static gboolean
deal (gconstpointer recipe, TnRandom *random, GString *text, GError **error)
{
  g_autoptr (TnDrill) drill = tn_mines_deal_drill (*(const TnMinesRecipe *) recipe, random);

  tn_mine_text_print_position (tn_mines_game_get_field (TN_MINES_GAME (tn_drill_get_game (drill))), text);
  return TRUE;
}

static gboolean
run (char **operands, GError **error)
{
  TnMinesRecipe recipe = { .form = TN_FORM_ANY };

  return parse_idea (operands[0], &recipe.idea, error) && tn_cli_deal_boards (deal, &recipe, error);
}

const TnCommand tn_command_mines_drill = {
  .name = "mines drill",
  .operands = "IDEA",
  .min_operands = 1,
  .max_operands = 1,
  /* Translators: a drill is an exercise in a lesson. */
  .summary = N_ ("Print drills of a Minesweeper idea as .mine positions"),
  .deals_boards = TRUE,
  .run = run,
};
