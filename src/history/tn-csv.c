/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "history/tn-csv.h"

#include <math.h>

#include "core/tn-text.h"
#include "history/tn-statistics.h"
#include "mines/tn-mines-setup.h"

/* Without it Excel reads the file in the system's old encoding. */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

#define HEADER                                                                                               \
  "game,date,width,height,mines,board,category,outcome,counted,seconds,moves,bbbv,bbbv_solved,score,"        \
  "top_tile,undo_used,player,origin,first_help,unaided_score,unaided_top_tile,bbbv_per_second,efficiency,"   \
  "no_flags,avoidable_loss"

/* The milestones that have columns: from 128 to 65,536. */
#define LAST_MILESTONE 16

/* Formulas, numbers and most dates start with something other than a letter. The rest are truth values, and
 * dates such as "May 4". */
#define NOT_TAKEN_AS_TEXT                                                                                    \
  "^(\\P{L}|(true|false)\\s*$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/., ]*[0-9])"

static const char *
name_outcome (const TnSummary *game)
{
  if (game->outcome != TN_OUTCOME_UNDECIDED)
    return game->outcome == TN_OUTCOME_WON ? "won" : "lost";
  if (tn_summary_is_abandoned (game))
    return "abandoned";
  return game->over ? "finished" : "playing";
}

static const char *
name_truth (gboolean truth)
{
  return truth ? "yes" : "no";
}

static void
append_word (GString *csv, const char *word)
{
  g_string_append (csv, word);
  g_string_append_c (csv, ',');
}

static void
append_number (GString *csv, gboolean known, gint64 number)
{
  if (known)
    g_string_append_printf (csv, "%" G_GINT64_FORMAT, number);
  g_string_append_c (csv, ',');
}

static void
append_date (GString *csv, gint64 unix_seconds)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_utc (unix_seconds);
  g_autofree char *text = date != NULL ? g_date_time_format_iso8601 (date) : NULL;

  append_word (csv, text != NULL ? text : "");
}

static void
append_seconds (GString *csv, gboolean known, gint64 time_ms)
{
  if (known)
    tn_text_append_seconds (csv, time_ms);
  g_string_append_c (csv, ',');
}

static void
append_text (GString *csv, const char *text, const GRegex *not_taken_as_text)
{
  g_string_append_c (csv, '"');
  if (g_regex_match (not_taken_as_text, text, G_REGEX_MATCH_DEFAULT, NULL))
    g_string_append_c (csv, '\'');

  for (; *text != '\0'; text++) {
    if (*text == '"')
      g_string_append_c (csv, '"');
    g_string_append_c (csv, *text);
  }
  g_string_append_c (csv, '"');
}

static void
append_ratio (GString *csv, double ratio)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  append_word (csv, isnan (ratio) ? "" : g_ascii_formatd (text, sizeof text, "%.3f", ratio));
}

static void
append_standing (GString *csv, const TnSummary *game)
{
  static const char *const origins[TN_N_ORIGINS] = { "dealt", "practice", "daily" };
  gboolean imported = game->group.category == TN_CATEGORY_IMPORTED;
  gboolean has_peaks = game->group.type == TN_GAME_2048 &&
                       (game->group.category == TN_CATEGORY_OWN || tn_summary_has_unaided_part (game));

  append_word (csv, imported ? "" : origins[game->group.origin]);
  append_number (csv, !imported && game->first_help != TN_NO_HELP, game->first_help);
  append_number (csv, has_peaks, game->best_score);
  append_number (csv, has_peaks && game->best_exponent > 0, tn_2048_tile_value (game->best_exponent));
}

static void
append_figures (GString *csv, const TnSummary *game)
{
  Tn2048Milestones milestones = { 0 };
  const char *text = game->milestones;
  Tn2048Milestone milestone;
  int exponent;

  append_ratio (csv, tn_summary_measure (game, TN_MEASURE_SPEED));
  append_ratio (csv, tn_summary_measure (game, TN_MEASURE_EFFICIENCY));
  append_word (csv, game->group.type == TN_GAME_MINES && game->analyzed ? name_truth (game->no_flags) : "");
  append_word (csv, game->loss != TN_LOSS_UNKNOWN ? name_truth (game->loss == TN_LOSS_AVOIDABLE) : "");

  while (tn_milestones_read_next (&text, &exponent, &milestone))
    milestones.tiles[exponent] = milestone;
  for (exponent = TN_2048_FIRST_MILESTONE; exponent <= LAST_MILESTONE; exponent++) {
    milestone = milestones.tiles[exponent];
    append_seconds (csv, milestone.n_moves > 0, milestone.time_ms);
    append_number (csv, milestone.n_moves > 0, milestone.n_moves);
  }
}

static void
append_row (GString *csv, const TnSummary *game, const GRegex *not_taken_as_text)
{
  static const char *const categories[TN_N_CATEGORIES] = { "own", "assisted", "imported" };
  const TnGroup *group = &game->group;
  gboolean mines = group->type == TN_GAME_MINES;
  gboolean recorded = game->has_record;

  append_word (csv, mines ? "minesweeper" : "2048");
  append_date (csv, game->played_at);
  append_number (csv, TRUE, group->width);
  append_number (csv, TRUE, group->height);
  append_number (csv, mines, group->n_mines);
  append_word (csv, mines && recorded ? tn_board_kind_to_string (group->kind) : "");
  append_word (csv, categories[group->category]);
  append_word (csv, name_outcome (game));
  append_word (csv, name_truth (game->counted));
  append_seconds (csv, mines || recorded, game->time_ms);
  append_number (csv, recorded, game->n_moves);
  append_number (csv, mines && recorded, game->bbbv);
  append_number (csv, mines && recorded, game->bbbv_solved);
  append_number (csv, !mines, game->score);
  append_number (csv, !mines && recorded, tn_2048_tile_value (game->top_exponent));
  append_word (csv, !mines && recorded ? name_truth (game->undone) : "");
  if (game->player != NULL)
    append_text (csv, game->player, not_taken_as_text);
  g_string_append_c (csv, ',');
  append_standing (csv, game);
  append_figures (csv, game);

  /* Each field brought its own comma. */
  g_string_append (g_string_truncate (csv, csv->len - 1), "\r\n");
}

GBytes *
tn_history_to_csv (const TnHistory *history)
{
  g_autoptr (GRegex) not_taken_as_text =
      g_regex_new (NOT_TAKEN_AS_TEXT, G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT, NULL);
  GString *csv = g_string_new (BYTE_ORDER_MARK HEADER);

  for (int exponent = TN_2048_FIRST_MILESTONE; exponent <= LAST_MILESTONE; exponent++)
    g_string_append_printf (csv, ",seconds_to_%d,moves_to_%d", 1 << exponent, 1 << exponent);
  g_string_append (csv, "\r\n");

  for (guint i = 0; i < history->games->len; i++)
    append_row (csv, &g_array_index (history->games, TnSummary, i), not_taken_as_text);

  return g_string_free_to_bytes (csv);
}
