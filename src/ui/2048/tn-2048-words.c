/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/2048/tn-2048-words.h"

#include <glib/gi18n.h>

#include "ui/tn-format.h"

char *
tn_describe_tile (int exponent)
{
  return exponent == 0 ? g_strdup (_ ("Empty"))
                       : g_strdup_printf ("%" G_GINT64_FORMAT, tn_2048_tile_value (exponent));
}

/* The tiles that a slide made, as in “4, 16”. */
static char *
list_merges (const Tn2048Slide *slide)
{
  GString *list = g_string_new (NULL);

  for (int i = 0; i < slide->n_paths; i++) {
    if (!slide->paths[i].merged)
      continue;

    /* The two halves of a merge are listed together. */
    g_string_append_printf (list, "%s%" G_GINT64_FORMAT, list->len > 0 ? ", " : "",
                            tn_2048_tile_value (slide->paths[i].exponent + 1));
    i++;
  }

  return g_string_free_and_steal (list);
}

char *
tn_describe_2048_step (const Tn2048Grid *grid, const Tn2048Step *step)
{
  g_autofree char *merges = list_merges (&step->slide);
  int value = (int) tn_2048_tile_value (step->move.spawn.exponent);
  int row = step->move.spawn.cell / grid->size + 1;
  int column = step->move.spawn.cell % grid->size + 1;

  if (step->kind == TN_2048_STEP_UNDO)
    return g_strdup (_ ("Move undone"));

  if (*merges == '\0')
    /* Translators: spoken after a move in 2048. The first number is the tile that appeared. */
    return g_strdup_printf (_ ("New %d at row %d, column %d"), value, row, column);

  /* Translators: spoken after a move in 2048. %s lists the tiles that merges made, as in “4, 16”. */
  return g_strdup_printf (_ ("Merged to %s. New %d at row %d, column %d"), merges, value, row, column);
}

char *
tn_describe_2048_game (Tn2048Game *game)
{
  g_autofree char *score = tn_format_number (tn_2048_game_get_score (game));

  if (tn_2048_game_get_record (game)->n_played == 0)
    return g_strdup (_ ("New game"));

  /* Translators: spoken on going back to a game of 2048. %s is its score. */
  return g_strdup_printf (_ ("Game resumed, score %s"), score);
}

const char *
tn_describe_refusal (TnDirection direction)
{
  switch (direction) {
  case TN_DIRECTION_UP:
    return _ ("Nothing can move up");
  case TN_DIRECTION_DOWN:
    return _ ("Nothing can move down");
  case TN_DIRECTION_LEFT:
    return _ ("Nothing can move left");
  default:
    return _ ("Nothing can move right");
  }
}
