/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/statistics/tn-summary-view.h"

#include <glib/gi18n.h>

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

static void
add_section (GtkBox *column, const char *title, GtkWidget *content)
{
  GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_HEADING, "label",
                                     title, "xalign", 0.0, "wrap", TRUE, "margin-top", 14, NULL);

  gtk_widget_add_css_class (heading, "heading");
  gtk_box_append (column, heading);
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

static GtkWidget *
create_best_row (const TnSummary *game, guint rank)
{
  g_autofree char *place = tn_format_number (rank);
  g_autofree char *result = tn_format_result (&game->group, tn_summary_get_result (game));
  g_autofree char *date = tn_format_date (game->played_at);
  /* Translators: for screen readers, one of the best games: its place, its time or score, and its date. */
  g_autoptr (GString) text =
      /* Translators: for screen readers: a rank, a time or a score, and a date. */
      g_string_new_take (g_strdup_printf (_ ("Number %s: %s, on %s"), place, result, date));
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 12, "margin-start", 12, "margin-end", 12, "margin-top",
                              8, "margin-bottom", 8, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, NULL);
  const char *dimmed[] = { "dimmed", "numeric", NULL };
  const char *strong[] = { "heading", "numeric", NULL };

  gtk_box_append (
      box, g_object_new (GTK_TYPE_LABEL, "label", place, "width-chars", 3, "css-classes", dimmed, NULL));
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", result, "css-classes", strong, NULL));
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", game->player, "hexpand", TRUE, "xalign", 0.0,
                                     "single-line-mode", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", date, "css-classes", dimmed, NULL));

  if (game->player != NULL)
    tn_take_fact (text, g_strdup (game->player));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, text->str, -1);
  return row;
}

static GtkWidget *
create_best_list (const GPtrArray *best)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  for (guint i = 0; i < best->len; i++)
    gtk_list_box_append (GTK_LIST_BOX (list), create_best_row (best->pdata[i], i + 1));

  return list;
}

GtkWidget *
tn_summary_view_new (const TnStatistics *statistics)
{
  GtkBox *column =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, "margin-start", 12,
                    "margin-end", 12, "margin-top", 6, "margin-bottom", 18, NULL);

  add_results (column, statistics);
  /* The other programs keep only their best results, so nothing can be counted from them. */
  if (statistics->group.category != TN_CATEGORY_IMPORTED)
    add_counts (column, statistics);
  if (statistics->results->len >= TN_CHART_MIN_POINTS)
    add_chart (column, statistics);
  if (statistics->n_reaching[1] > 0)
    add_section (column, _ ("Tiles Reached"), tn_tile_bars_new (statistics));
  if (statistics->best->len > 0)
    add_section (column, _ ("Best Games"), create_best_list (statistics->best));

  return GTK_WIDGET (column);
}
