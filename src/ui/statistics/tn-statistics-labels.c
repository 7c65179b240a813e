/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/statistics/tn-statistics-labels.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/tn-chance.h"
#include "ui/mines/tn-mines-labels.h"
#include "ui/widgets/tn-format.h"

static char *
name_board (const TnGroup *group)
{
  TnMinesSetup setup = { group->width, group->height, group->n_mines, group->kind };

  if (group->type == TN_GAME_2048)
    return tn_format_size (group->width, group->height);

  return tn_mines_setup_get_difficulty (&setup) == TN_DIFFICULTY_CUSTOM ? tn_describe_mines_setup (&setup)
                                                                        : tn_name_mines_setup (&setup);
}

char *
tn_name_group (const TnGroup *group)
{
  GString *name = g_string_new_take (name_board (group));
  gboolean is_imported = group->category == TN_CATEGORY_IMPORTED;

  /* Other programs' boards are classic, as a rule. */
  if (group->type == TN_GAME_MINES && group->kind != (is_imported ? TN_BOARD_CLASSIC : TN_BOARD_OPENING))
    tn_take_fact (name, g_strdup (tn_name_board_kind (group->kind)));

  if (is_imported)
    tn_take_fact (name, g_strdup (_ ("Imported")));
  else if (group->origin == TN_ORIGIN_PRACTICE)
    tn_take_fact (name, g_strdup (_ ("Practice")));
  else if (group->origin == TN_ORIGIN_DAILY)
    /* Translators: the board of the day. */
    tn_take_fact (name, g_strdup (_ ("Daily")));
  else if (group->category == TN_CATEGORY_ASSISTED)
    tn_take_fact (name, g_strdup (_ ("Assisted")));

  return g_string_free_and_steal (name);
}

char *
tn_format_result (const TnGroup *group, gint64 result)
{
  if (group->type == TN_GAME_2048)
    return tn_format_number (result);

  /* GNOME Mines keeps whole seconds. */
  return group->category == TN_CATEGORY_IMPORTED && result % 1000 == 0 ? tn_format_time (result)
                                                                       : tn_format_exact_time (result);
}

char *
tn_format_measure (TnMeasure measure, double value)
{
  if (isnan (value))
    return g_strdup ("–");
  if (measure == TN_MEASURE_TIME)
    return tn_format_exact_time ((gint64) value);

  return measure == TN_MEASURE_SPEED ? g_strdup_printf ("%.2f", value) : tn_format_percent (value);
}

const char *
tn_name_play_style (const TnSummary *game)
{
  if (game->no_flags && game->outcome == TN_OUTCOME_WON)
    /* Translators: marks a game of Minesweeper that was won without placing a flag. */
    return _ ("No flags");

  /* Translators: marks a game of 2048 in which no move was undone. */
  return tn_summary_is_without_undo (game) ? _ ("No undo") : NULL;
}

char *
tn_format_share (int part, int whole)
{
  return tn_format_percent (tn_chance_to_percent ((double) part / MAX (whole, 1)) / 100.0);
}

static char *
format_local_time (gint64 time, const char *format)
{
  g_autoptr (GDateTime) local = g_date_time_new_from_unix_local (time);
  char *text = local != NULL ? g_date_time_format (local, format) : NULL;

  return text != NULL ? text : g_strdup ("–");
}

char *
tn_format_date (gint64 time)
{
  return format_local_time (time, "%x");
}

char *
tn_format_date_and_time (gint64 time)
{
  /* xgettext:no-c-format
   * Translators: a date and a time of day, as g_date_time_format() takes them. */
  return format_local_time (time, _ ("%x %R"));
}

const char *
tn_name_outcome (const TnSummary *game)
{
  if (game->group.category == TN_CATEGORY_IMPORTED &&
      (!game->has_record || game->outcome == TN_OUTCOME_UNDECIDED))
    return C_ ("outcome of a game", "Imported");
  if (game->outcome == TN_OUTCOME_WON)
    return C_ ("outcome of a game", "Won");
  if (game->outcome == TN_OUTCOME_LOST)
    return C_ ("outcome of a game", "Lost");
  if (game->over)
    return C_ ("outcome of a game", "Won with help");

  return tn_summary_is_abandoned (game) ? C_ ("outcome of a game", "Abandoned")
                                        : C_ ("outcome of a game", "In progress");
}
