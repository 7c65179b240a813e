/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/2048/tn-2048-labels.h"

#include <glib/gi18n.h>

#include "2048/tn-2048-text.h"
#include "ui/widgets/tn-format.h"

char *
tn_describe_tile (int exponent)
{
  return g_strdup (exponent == 0 ? _ ("Empty") : tn_2048_tile_to_text (exponent).text);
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
  const Tn2048Record *record = tn_2048_game_get_record (game);
  g_autofree char *score = tn_format_number (tn_2048_game_get_score (game));

  if (record->n_retries > 0 && record->n_played == record->n_given)
    return tn_describe_attempt (game);
  if (record->n_played == 0)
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

const char *
tn_name_2048_move (TnDirection direction)
{
  static const char *const names[] = { N_ ("Move Up"), N_ ("Move Down"), N_ ("Move Left"),
                                       N_ ("Move Right") };

  return _ (names[direction]);
}

const char *
tn_describe_played_move (TnDirection direction)
{
  /* Translators: in a replay of 2048. Up, Down, Left and Right are the moves. */
  static const char *const sentences[] = { N_ ("Up was played."), N_ ("Down was played."),
                                           N_ ("Left was played."), N_ ("Right was played.") };

  return _ (sentences[direction]);
}

char *
tn_describe_autoplay (TnAutoplay autoplay, Tn2048Game *game)
{
  g_autofree char *score = tn_format_number (tn_2048_game_get_score (game));

  switch (autoplay) {
  case TN_AUTOPLAY_WATCHABLE:
    return g_strdup (_ ("Autoplay is on. Any key stops it."));
  case TN_AUTOPLAY_FLAT_OUT:
    return g_strdup (_ ("Autoplay is flat out. Any key stops it."));
  default:
    return g_strdup_printf (_ ("Autoplay stopped, score %s"), score);
  }
}

char *
tn_describe_attempt (Tn2048Game *game)
{
  guint n_retries = tn_2048_game_get_record (game)->n_retries;

  /* Translators: %u counts the tries at one position of 2048, from 2. Keep it short. */
  return n_retries > 0 ? g_strdup_printf (_ ("Attempt %u"), n_retries + 1) : NULL;
}
