/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/page/tn-daily-labels.h"

#include <glib/gi18n.h>

#include "2048/tn-2048-text.h"
#include "learn/tn-daily-board.h"
#include "ui/widgets/tn-format.h"

char *
tn_name_day (TnDay day)
{
  /* Translators: a date with no year, such as “Tuesday, March 30”. The codes are those of strftime. */
  return tn_day_format (day, _ ("%A, %B %-d"));
}

char *
tn_name_day_briefly (TnDay day)
{
  /* xgettext:no-c-format */
  /* Translators: a very short date, such as “Mar 30”. The codes are those of strftime. */
  return tn_day_format (day, _ ("%b %-d"));
}

static const char *
name_grade (TnGrade grade)
{
  if (grade == TN_GRADE_EASY)
    return C_ ("a minefield", "Easy");

  return grade == TN_GRADE_MEDIUM ? C_ ("a minefield", "Medium") : C_ ("a minefield", "Hard");
}

char *
tn_describe_daily_board (TnGameType type, TnDay day)
{
  const TnDailyLevel *level = tn_daily_get_level (day);
  GString *line;

  if (type == TN_GAME_2048)
    return tn_format_size (TN_DAILY_2048_SIZE, TN_DAILY_2048_SIZE);

  line = g_string_new (name_grade (level->grade));
  tn_take_fact (line, tn_format_size (level->setup.width, level->setup.height));
  return g_string_free_and_steal (line);
}

static char *
describe_mines_outcome (const TnDailyResult *result)
{
  g_autofree char *time = tn_format_exact_time (result->time_ms);

  if (result->state == TN_DAILY_WON)
    /* Translators: %s is a time, such as “0:47.31”. */
    return g_strdup_printf (_ ("Cleared in %s"), time);

  return g_strdup_printf (_ ("Hit a mine with %d%% cleared"), result->cleared);
}

static char *
describe_2048_outcome (const TnDailyResult *result)
{
  TnTileText tile = tn_2048_tile_to_text (result->top_exponent);
  g_autofree char *score = tn_format_number (result->score);

  if (result->state == TN_DAILY_LOST)
    return g_strdup_printf (_ ("Score %s, top tile %s"), score, tile.text);

  /* Translators: %s is the tile that wins, 512. */
  return g_strdup_printf (ngettext ("Made %s in %'d move", "Made %s in %'d moves", result->n_moves),
                          tile.text, result->n_moves);
}

static void
add_notes (GString *line, const TnDailyResult *result, gboolean is_measuring)
{
  if (result->accuracy != TN_ACCURACY_UNKNOWN)
    tn_take_fact (line, g_strdup_printf (_ ("Accuracy %d%%"), result->accuracy));
  else if (is_measuring)
    tn_take_fact (line, g_strdup (_ ("Working out the accuracy…")));
  if (result->assisted)
    tn_take_fact (line, g_strdup (_ ("Assisted")));
  if (result->undone)
    /* Translators: said of a game of 2048 in which a move was undone. */
    tn_take_fact (line, g_strdup (_ ("With undo")));
}

static char *
list_facts (const TnDailyResult *result, gboolean is_measuring)
{
  GString *line = g_string_new (NULL);

  tn_take_fact (line, result->type == TN_GAME_MINES ? describe_mines_outcome (result)
                                                    : describe_2048_outcome (result));
  add_notes (line, result, is_measuring);
  return g_string_free_and_steal (line);
}

char *
tn_describe_daily_result (TnSession *session, TnDay day)
{
  TnDailyResult result = tn_daily_get_result (session, day);

  if (tn_daily_result_is_decided (&result))
    return list_facts (&result, tn_daily_is_measuring (session, day));

  return g_strdup (result.state == TN_DAILY_UNPLAYED ? C_ ("outcome of a game", "Not played")
                                                     : C_ ("outcome of a game", "In progress"));
}

char *
tn_describe_daily_on_show (TnSession *session)
{
  TnGame *game = tn_session_get_game (session);
  TnDay day = tn_game_get_standing (game)->day;
  g_autoptr (GString) notes = g_string_new (NULL);
  g_autofree char *facts = NULL;
  TnDailyResult result;

  if (day == TN_NO_DAY)
    return NULL;

  result = tn_daily_get_result (session, day);
  if (!tn_daily_result_is_decided (&result))
    return NULL;

  if (tn_daily_result_is_position_of (&result, game)) {
    add_notes (notes, &result, tn_daily_is_measuring (session, day));
    return notes->len > 0 ? g_strdup (notes->str) : NULL;
  }

  facts = tn_describe_daily_result (session, day);
  /* Translators: %s is a result, such as “Cleared in 1:23.45”. */
  return g_strdup_printf (_ ("Your first attempt: %s"), facts);
}

void
tn_copy_daily_result (GtkWidget *widget, TnSession *session, TnDay day)
{
  TnDailyResult result = tn_daily_get_result (session, day);
  g_autofree char *date = tn_day_format (day, "%F");
  /* Translators: the first line of a result that is pasted into a message. %s is a date. */
  g_autofree char *heading = g_strdup_printf (_ ("Tilenook Daily %s"), date);
  g_autoptr (GString) board = g_string_new (result.type == TN_GAME_MINES ? _ ("Minesweeper") : "2048");
  g_autofree char *facts = list_facts (&result, FALSE);
  g_autofree char *text = NULL;

  tn_take_fact (board, tn_describe_daily_board (result.type, day));
  text = g_strjoin ("\n", heading, board->str, facts, NULL);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
}
