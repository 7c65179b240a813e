/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/statistics/tn-summary-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/2048/tn-2048-labels.h"
#include "ui/statistics/tn-best-games.h"
#include "ui/statistics/tn-figure-table.h"
#include "ui/statistics/tn-results-chart.h"
#include "ui/statistics/tn-statistics-labels.h"
#include "ui/statistics/tn-tile-bars.h"
#include "ui/widgets/tn-format.h"

static GtkWidget *
create_label (const char *text, const char *style, double xalign)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", xalign, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, NULL);

  gtk_widget_add_css_class (label, style);
  return label;
}

static GtkWidget *
create_caption (const char *text, double xalign)
{
  GtkWidget *label = create_label (text, "caption", xalign);

  gtk_widget_add_css_class (label, "dimmed");
  return label;
}

/* Takes the value. */
static void
add_figure (GtkFlowBox *figures, const char *title, char *value)
{
  /* Translators: for screen readers, a figure's title and its value, as in “Played: 12”. */
  g_autofree char *text = g_strdup_printf (C_ ("figure", "%s: %s"), title, value);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "margin-top", 8,
                              "margin-bottom", 8, NULL);
  GtkWidget *child = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "accessible-role", GTK_ACCESSIBLE_ROLE_LIST_ITEM,
                                   "child", box, NULL);
  GtkWidget *caption = create_caption (title, 0.5);

  gtk_label_set_justify (GTK_LABEL (caption), GTK_JUSTIFY_CENTER);
  gtk_box_append (box, create_label (value, "title-3", 0.5));
  gtk_box_append (box, caption);
  gtk_widget_add_css_class (child, "card");
  gtk_accessible_update_property (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  gtk_flow_box_append (figures, child);
  g_free (value);
}

static GtkFlowBox *
add_figures (GtkBox *column, int n_columns)
{
  GtkFlowBox *figures =
      g_object_new (GTK_TYPE_FLOW_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_LIST, "selection-mode",
                    GTK_SELECTION_NONE, "homogeneous", TRUE, "min-children-per-line", n_columns,
                    "max-children-per-line", n_columns, "column-spacing", 8, NULL);

  gtk_box_append (column, GTK_WIDGET (figures));
  return figures;
}

static char *
format_result (const TnStatistics *statistics, gint64 result)
{
  return statistics->results->len > 0 ? tn_format_result (&statistics->group, result) : g_strdup ("–");
}

static void
add_results (GtkBox *column, const TnStatistics *statistics)
{
  gboolean is_mines = statistics->group.type == TN_GAME_MINES;
  gboolean is_imported = statistics->group.category == TN_CATEGORY_IMPORTED;
  gboolean tracks_undo = !is_mines && statistics->group.category == TN_CATEGORY_OWN;
  GtkFlowBox *figures = add_figures (column, is_imported || tracks_undo ? 3 : 2);
  gint64 best = statistics->best->len > 0 ? tn_summary_get_result (statistics->best->pdata[0]) : 0;

  add_figure (figures, is_mines ? _ ("Best time") : _ ("Best score"), format_result (statistics, best));
  add_figure (figures, is_mines ? _ ("Median time") : _ ("Median score"),
              format_result (statistics, statistics->median));
  if (is_imported)
    add_figure (figures, _ ("Imported scores"), tn_format_number (statistics->n_played));
  else if (tracks_undo)
    add_figure (figures, _ ("Best without undo"), format_result (statistics, statistics->best_without_undo));
}

static void
add_counts (GtkBox *column, const TnStatistics *statistics)
{
  GtkFlowBox *games = add_figures (column, 3);
  GtkFlowBox *runs = add_figures (column, 3);

  add_figure (games, C_ ("number of games", "Played"), tn_format_number (statistics->n_played));
  add_figure (games, C_ ("number of games", "Won"), tn_format_number (statistics->n_won));
  add_figure (games, _ ("Win rate"), tn_format_share (statistics->n_won, statistics->n_played));
  add_figure (runs, C_ ("number of games", "Abandoned"), tn_format_number (statistics->n_abandoned));
  /* Translators: a streak is a run of games won one after another. */
  add_figure (runs, _ ("Current streak"), tn_format_number (statistics->current_streak));
  add_figure (runs, _ ("Longest streak"), tn_format_number (statistics->longest_streak));
}

/* Before a first win at 2048, the figures about wins would all be zeros. */
static void
add_counts_before_a_win (GtkBox *column, const TnStatistics *statistics)
{
  GtkFlowBox *figures = add_figures (column, statistics->n_abandoned > 0 ? 3 : 2);

  add_figure (figures, _ ("Best tile"), tn_describe_tile (statistics->top_exponent));
  add_figure (figures, C_ ("number of games", "Played"), tn_format_number (statistics->n_played));
  if (statistics->n_abandoned > 0)
    add_figure (figures, C_ ("number of games", "Abandoned"), tn_format_number (statistics->n_abandoned));
}

static void
add_heading (GtkBox *column, const char *title)
{
  GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_HEADING, "label",
                                     title, "xalign", 0.0, "wrap", TRUE, "margin-top", 14, NULL);

  gtk_widget_add_css_class (heading, "heading");
  gtk_box_append (column, heading);
}

static void
add_section (GtkBox *column, const char *title, GtkWidget *content)
{
  add_heading (column, title);
  gtk_box_append (column, content);
  if (GTK_IS_LIST_BOX (content))
    gtk_accessible_update_property (GTK_ACCESSIBLE (content), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
}

static void
add_chart (GtkBox *column, const TnStatistics *statistics)
{
  add_section (column, statistics->group.type == TN_GAME_MINES ? _ ("Winning Times") : _ ("Scores"),
               tn_results_chart_new (statistics));
  if (statistics->results->len > TN_CHART_MAX_POINTS)
    gtk_box_append (column, create_caption (_ ("Each point is the average of games played in a row"), 0));
}

static void
add_speed (GtkBox *column, const TnStatistics *statistics)
{
  const char *titles[TN_N_MEASURES] = { _ ("Time"), _ ("3BV/s"), _ ("Efficiency") };
  gboolean has_wins_without_flags = !isnan (statistics->measures[TN_MEASURE_TIME].best_without_flags);
  /* Translators: the title of a column: the average of the latest wins. Keep it short. */
  const char *recent = C_ ("column", "Recent");
  /* Translators: the title of a column: the best among wins without flags. Keep it short. */
  const char *without_flags = C_ ("column", "Best, no flags");
  TnFigureTable table = { NULL,
                          has_wins_without_flags ? 3 : 2,
                          { recent, C_ ("column", "Best"), without_flags } };
  g_autofree char *caption = g_strdup_printf (
      /* Translators: %d is 10. */
      _ ("Recent is the average of the last %d wins. 3BV is the fewest clicks that clear a board, and "
         "efficiency is 3BV for each click made."),
      TN_N_RECENT_WINS);

  tn_figure_table_start (&table);
  for (int measure = 0; measure < TN_N_MEASURES; measure++) {
    const TnMeasured *measured = &statistics->measures[measure];

    tn_figure_table_add (
        &table, titles[measure],
        (char *[]) {
            tn_format_measure (measure, measured->recent), tn_format_measure (measure, measured->best),
            has_wins_without_flags ? tn_format_measure (measure, measured->best_without_flags) : NULL });
  }

  add_section (column, C_ ("heading", "Speed"), table.list);
  gtk_box_append (column, create_caption (caption, 0));
}

static char *
describe_avoidable_losses (const TnStatistics *statistics)
{
  TnShare now = statistics->avoidable_losses;
  TnShare before = statistics->earlier_avoidable_losses;
  g_autofree char *share = tn_format_share (before.part, before.whole);
  GString *text = g_string_new (NULL);

  g_string_printf (text,
                   ngettext ("A safe move was there in %d of the last %d loss.",
                             "A safe move was there in %d of the last %d losses.", now.whole),
                   now.part, now.whole);
  if (before.whole > 0) {
    g_string_append_c (text, ' ');
    /* Translators: %s is the share of avoidable losses in earlier games, such as “40%”. */
    g_string_append_printf (text,
                            now.part == before.part  ? _ ("That is steady at %s.")
                            : now.part < before.part ? _ ("That is down from %s.")
                                                     : _ ("That is up from %s."),
                            share);
  }

  return g_string_free_and_steal (text);
}

/* The recent win rate would only repeat the overall one until there are more games than it covers, and
 * one loss makes no share. */
static void
add_recent_games (GtkBox *column, const TnStatistics *statistics)
{
  TnShare wins = statistics->recent_wins;
  TnShare losses = statistics->avoidable_losses;
  gboolean shows_wins = statistics->n_played > TN_N_RECENT_GAMES;
  gboolean shows_losses = losses.whole > 1;
  g_autofree char *title = g_strdup_printf (_ ("Win rate, last %d games"), TN_N_RECENT_GAMES);
  g_autofree char *trend = describe_avoidable_losses (statistics);
  GtkFlowBox *figures;

  if (!shows_wins && !shows_losses)
    return;

  add_heading (column, _ ("Recent Games"));
  figures = add_figures (column, shows_wins + shows_losses);
  if (shows_wins)
    add_figure (figures, title, tn_format_share (wins.part, wins.whole));
  if (shows_losses) {
    add_figure (figures, _ ("Avoidable losses"), tn_format_share (losses.part, losses.whole));
    gtk_box_append (column, create_caption (trend, 0));
  }
}

static void
add_milestones (GtkBox *column, const Tn2048Milestones *milestones)
{
  TnFigureTable table = { NULL, 2, { C_ ("column", "Fastest time"), C_ ("column", "Fewest moves") } };

  for (int exponent = TN_2048_MAX_EXPONENT; exponent > 0; exponent--) {
    const Tn2048Milestone *best = &milestones->tiles[exponent];
    g_autofree char *tile = tn_describe_tile (exponent);

    if (best->n_moves == 0)
      continue;

    if (table.list == NULL)
      tn_figure_table_start (&table);
    tn_figure_table_add (
        &table, tile, (char *[]) { tn_format_exact_time (best->time_ms), tn_format_number (best->n_moves) });
  }

  if (table.list != NULL)
    add_section (column, _ ("Milestones"), table.list);
}

GtkWidget *
tn_summary_view_new (const TnStatistics *statistics)
{
  GtkBox *column =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, "margin-start", 12,
                    "margin-end", 12, "margin-top", 6, "margin-bottom", 18, NULL);
  /* What other programs keep is mostly their best results, so nothing can be counted from it. */
  gboolean has_counts = statistics->group.category != TN_CATEGORY_IMPORTED;
  gboolean is_mines = statistics->group.type == TN_GAME_MINES;
  gboolean awaits_win = !is_mines && statistics->n_won == 0 && statistics->n_played > 0;

  if (has_counts && awaits_win)
    add_counts_before_a_win (column, statistics);
  add_results (column, statistics);
  if (has_counts && !awaits_win)
    add_counts (column, statistics);
  if (has_counts && is_mines)
    add_recent_games (column, statistics);
  if (!isnan (statistics->measures[TN_MEASURE_EFFICIENCY].best))
    add_speed (column, statistics);
  if (statistics->n_reaching[1] > 0)
    add_section (column, _ ("Tiles Reached"), tn_tile_bars_new (statistics));
  add_milestones (column, &statistics->milestones);
  if (statistics->results->len >= TN_CHART_MIN_POINTS)
    add_chart (column, statistics);
  if (statistics->best->len > 0)
    add_section (column, _ ("Best Games"), tn_best_games_new (statistics->best));

  return GTK_WIDGET (column);
}
