/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/statistics/tn-results-chart.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/statistics/tn-statistics-labels.h"
#include "ui/widgets/tn-drawing.h"
#include "ui/widgets/tn-format.h"
#include "ui/widgets/tn-theme.h"

#define HEIGHT 180
#define PADDING 14
#define GAP 8
#define DOT_RADIUS 3
#define MAX_STEPS 4
#define MAX_SPOKEN_POINTS 8

struct _TnResultsChart {
  GtkWidget parent_instance;

  TnGameType type;
  double points[TN_CHART_MAX_POINTS];
  guint n_points;
  gint64 first_date;
  gint64 last_date;
  double step; /* Between the lines of the scale, which starts at 0. */
  int n_steps;
};

G_DEFINE_FINAL_TYPE (TnResultsChart, tn_results_chart, GTK_TYPE_WIDGET)

typedef struct {
  double average;
  gint64 first_date;
  gint64 last_date;
} Run;

/* One of `n_runs` nearly equal runs of results. */
static Run
get_run (const GPtrArray *results, guint index, guint n_runs)
{
  guint start = (guint64) results->len * index / n_runs;
  guint end = (guint64) results->len * (index + 1) / n_runs;
  const TnSummary *first = results->pdata[start];
  const TnSummary *last = results->pdata[end - 1];
  double sum = 0;

  for (guint i = start; i < end; i++)
    sum += (double) tn_summary_get_result (results->pdata[i]);

  return (Run) { sum / (end - start), first->played_at, last->played_at };
}

static char *
describe (const TnStatistics *statistics)
{
  guint n_runs = MIN (statistics->results->len, MAX_SPOKEN_POINTS);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_runs; i++) {
    Run run = get_run (statistics->results, i, n_runs);
    g_autofree char *from = tn_format_date (run.first_date);
    g_autofree char *to = tn_format_date (run.last_date);
    g_autofree char *result = tn_format_result (&statistics->group, (gint64) run.average);

    if (i > 0)
      g_string_append_c (text, ' ');
    if (n_runs == statistics->results->len)
      /* Translators: a point of a chart, for screen readers: a date, then a time or a score. */
      g_string_append_printf (text, _ ("On %s: %s."), from, result);
    else
      /* Translators: a part of a chart, for screen readers: two dates, then a time or a score. */
      g_string_append_printf (text, _ ("From %s to %s: %s on average."), from, to, result);
  }

  return g_string_free_and_steal (text);
}

/* Steps are 1, 2 or 5 times a power of ten, in points, seconds or minutes. */
static void
choose_scale (TnResultsChart *self, double highest)
{
  double least = highest / MAX_STEPS;
  double unit = 1;

  if (self->type == TN_GAME_MINES)
    unit = least > 20000 ? 60000 : 1000;
  while (unit * 5 < least)
    unit *= 10;

  self->step = unit;
  if (unit < least)
    self->step *= unit * 2 < least ? 5 : 2;
  self->n_steps = MAX (1, (int) ceil (highest / self->step));
}

/* Takes the text. */
static PangoLayout *
create_label (TnResultsChart *self, char *text)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);

  g_free (text);
  return layout;
}

static PangoLayout *
create_scale_label (TnResultsChart *self, int line)
{
  gint64 value = (gint64) (self->step * line);

  return create_label (self, self->type == TN_GAME_MINES ? tn_format_time (value) : tn_format_number (value));
}

static graphene_size_t
get_label_size (PangoLayout *layout)
{
  int width;
  int height;

  pango_layout_get_pixel_size (layout, &width, &height);
  return (graphene_size_t) { (float) width, (float) height };
}

static GdkRGBA
get_ink (TnResultsChart *self, float alpha, float high_contrast_alpha)
{
  GdkRGBA ink;

  gtk_widget_get_color (GTK_WIDGET (self), &ink);
  ink.alpha *= tn_theme_get ().high_contrast ? high_contrast_alpha : alpha;
  return ink;
}

/* `align` is the share of the label's width that lies before x. Its middle is at y. */
static void
draw_label (
    TnResultsChart *self, GtkSnapshot *snapshot, PangoLayout *layout, graphene_point_t at, float align)
{
  graphene_size_t size = get_label_size (layout);
  GdkRGBA ink = get_ink (self, 0.75f, 1);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (at.x - size.width * align, roundf (at.y - size.height / 2)));
  gtk_snapshot_append_layout (snapshot, layout, &ink);
  gtk_snapshot_restore (snapshot);
}

static void
draw_axes (TnResultsChart *self, GtkSnapshot *snapshot, const graphene_rect_t *plot)
{
  g_autoptr (PangoLayout) first = create_label (self, tn_format_date (self->first_date));
  g_autoptr (PangoLayout) last = create_label (self, tn_format_date (self->last_date));
  GdkRGBA rule = get_ink (self, 0.12f, 0.5f);
  float left = plot->origin.x;
  float bottom = plot->origin.y + plot->size.height;
  float dates_y = bottom + GAP + get_label_size (first).height / 2;

  for (int line = 0; line <= self->n_steps; line++) {
    g_autoptr (PangoLayout) label = create_scale_label (self, line);
    float y = roundf (bottom - plot->size.height * (float) line / (float) self->n_steps);

    gtk_snapshot_append_color (snapshot, &rule, &GRAPHENE_RECT_INIT (left, y, plot->size.width, 1));
    draw_label (self, snapshot, label, GRAPHENE_POINT_INIT (left - GAP, y), 1);
  }

  draw_label (self, snapshot, first, GRAPHENE_POINT_INIT (left, dates_y), 0);
  draw_label (self, snapshot, last, GRAPHENE_POINT_INIT (left + plot->size.width, dates_y), 1);
}

static void
draw_points (TnResultsChart *self, GtkSnapshot *snapshot, const graphene_rect_t *plot)
{
  g_autoptr (GskPathBuilder) builder = gsk_path_builder_new ();
  g_autoptr (GskPath) line = NULL;
  GskStroke *stroke = gsk_stroke_new (2);
  float spacing = plot->size.width / (float) (self->n_points - 1);
  GdkRGBA accent;

  adw_accent_color_to_standalone_rgba (adw_style_manager_get_accent_color (adw_style_manager_get_default ()),
                                       tn_theme_get ().dark, &accent);

  for (guint i = 0; i < self->n_points; i++) {
    float x = plot->origin.x + spacing * (float) i;
    float y = plot->origin.y + plot->size.height * (float) (1 - self->points[i] / self->step / self->n_steps);
    graphene_rect_t dot = GRAPHENE_RECT_INIT (x - DOT_RADIUS, y - DOT_RADIUS, 2 * DOT_RADIUS, 2 * DOT_RADIUS);

    if (i == 0)
      gsk_path_builder_move_to (builder, x, y);
    else
      gsk_path_builder_line_to (builder, x, y);
    if (spacing >= 4 * DOT_RADIUS)
      tn_snapshot_fill_rounded (snapshot, &dot, DOT_RADIUS, accent);
  }

  line = gsk_path_builder_to_path (builder);
  gsk_stroke_set_line_join (stroke, GSK_LINE_JOIN_ROUND);
  gtk_snapshot_append_stroke (snapshot, line, stroke, &accent);
  gsk_stroke_free (stroke);
}

static void
tn_results_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TnResultsChart *self = TN_RESULTS_CHART (widget);
  g_autoptr (PangoLayout) widest = create_scale_label (self, self->n_steps);
  graphene_size_t label = get_label_size (widest);
  float left = PADDING + label.width + GAP;
  float top = PADDING + label.height / 2;
  graphene_rect_t plot =
      GRAPHENE_RECT_INIT (left, top, (float) gtk_widget_get_width (widget) - left - PADDING,
                          (float) gtk_widget_get_height (widget) - top - GAP - label.height - PADDING);

  draw_axes (self, snapshot, &plot);
  draw_points (self, snapshot, &plot);
}

static void
tn_results_chart_class_init (TnResultsChartClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = tn_results_chart_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
tn_results_chart_init (TnResultsChart *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_size_request (widget, -1, HEIGHT);
  gtk_widget_add_css_class (widget, "card");
  gtk_widget_add_css_class (widget, "caption");
  tn_theme_watch (widget);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::accent-color",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

GtkWidget *
tn_results_chart_new (const TnStatistics *statistics)
{
  TnResultsChart *self = g_object_new (TN_TYPE_RESULTS_CHART, NULL);
  g_autofree char *description = describe (statistics);
  double highest = 0;

  self->type = statistics->group.type;
  self->n_points = MIN (statistics->results->len, TN_CHART_MAX_POINTS);
  for (guint i = 0; i < self->n_points; i++) {
    Run run = get_run (statistics->results, i, self->n_points);

    if (i == 0)
      self->first_date = run.first_date;
    self->last_date = run.last_date;
    self->points[i] = run.average;
    highest = MAX (highest, run.average);
  }
  choose_scale (self, highest);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  self->type == TN_GAME_MINES ? _ ("Chart of winning times")
                                                              : _ ("Chart of scores"),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
  return GTK_WIDGET (self);
}
