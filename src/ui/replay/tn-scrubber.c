/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/replay/tn-scrubber.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/widgets/tn-drawing.h"
#include "ui/widgets/tn-theme.h"

#define MARK_WIDTH 4
#define MARK_HEIGHT 7
#define MARK_GAP 9 /* Clear of the slider. */

/* The graph has a point for every so many pixels, at the mean of the positions there. */
#define GRAPH_STEP 3

struct _TnScrubber {
  GtkScale parent_instance;

  GArray *moments;
  GArray *evaluations; /* NULL unless there is a graph. */
};

G_DEFINE_FINAL_TYPE (TnScrubber, tn_scrubber, GTK_TYPE_SCALE)

static GskPath *
create_graph (GArray *evaluations, double n_moves, const GdkRectangle *trough)
{
  guint stride = (guint) ceil (n_moves * GRAPH_STEP / MAX (trough->width, 1));
  GskPathBuilder *builder = gsk_path_builder_new ();
  float bottom = (float) (trough->y + trough->height);
  float x = (float) trough->x;

  gsk_path_builder_move_to (builder, x, bottom);
  for (guint first = 0; first < evaluations->len; first += stride) {
    guint end = MIN (first + stride, evaluations->len);
    float sum = 0;

    for (guint i = first; i < end; i++)
      sum += g_array_index (evaluations, float, i);

    x = (float) (trough->x + trough->width * (first / n_moves));
    gsk_path_builder_line_to (builder, x, bottom - (float) trough->height * sum / (float) (end - first));
  }

  gsk_path_builder_line_to (builder, (float) (trough->x + trough->width * ((evaluations->len - 1) / n_moves)),
                            bottom);
  return gsk_path_builder_free_to_path (builder);
}

static void
snapshot_graph (TnScrubber *self, GtkSnapshot *snapshot)
{
  double n_moves = gtk_adjustment_get_upper (gtk_range_get_adjustment (GTK_RANGE (self)));
  GdkRGBA colour = tn_rgba (tn_theme_get ().dark ? 0x62a0ea : 0x3584e4, 0.6F);
  g_autoptr (GskPath) graph = NULL;
  GdkRectangle trough;

  gtk_range_get_range_rect (GTK_RANGE (self), &trough);
  graph = create_graph (self->evaluations, n_moves, &trough);
  gtk_snapshot_append_fill (snapshot, graph, GSK_FILL_RULE_WINDING, &colour);
}

/* Mistakes stand above the trough and guesses hang below it, so they differ by more than colour. */
static void
snapshot_marks (TnScrubber *self, GtkSnapshot *snapshot, gboolean mistakes)
{
  static const TnRgb colours[2][2] = { { 0xa86a00, 0xf8e45c }, { 0xc01c28, 0xff7b63 } };
  double n_moves = gtk_adjustment_get_upper (gtk_range_get_adjustment (GTK_RANGE (self)));
  graphene_rect_t mark = GRAPHENE_RECT_INIT (-G_MAXFLOAT, 0, MARK_WIDTH, MARK_HEIGHT);
  GdkRectangle trough;

  gtk_range_get_range_rect (GTK_RANGE (self), &trough);
  mark.origin.y = mistakes
                      ? (float) (trough.y - (self->evaluations != NULL ? 1 : MARK_GAP)) - mark.size.height
                      : (float) (trough.y + trough.height + MARK_GAP);

  for (guint i = 0; i < self->moments->len; i++) {
    const TnMoment *moment = &g_array_index (self->moments, TnMoment, i);
    float x = (float) round (trough.x + trough.width * (moment->position / n_moves) - MARK_WIDTH / 2.0);

    /* A long game can have many to a pixel. */
    if (moment->is_mistake != mistakes || x == mark.origin.x)
      continue;

    mark.origin.x = x;
    tn_snapshot_fill_rounded (snapshot, &mark, MARK_WIDTH / 2.0F,
                              tn_rgba (colours[mistakes][tn_theme_get ().dark], 1));
  }
}

static void
tn_scrubber_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TnScrubber *self = TN_SCRUBBER (widget);

  if (self->evaluations != NULL)
    snapshot_graph (self, snapshot);
  if (self->moments != NULL) {
    snapshot_marks (self, snapshot, FALSE);
    snapshot_marks (self, snapshot, TRUE);
  }

  GTK_WIDGET_CLASS (tn_scrubber_parent_class)->snapshot (widget, snapshot);
}

static void
tn_scrubber_finalize (GObject *object)
{
  g_clear_pointer (&TN_SCRUBBER (object)->moments, g_array_unref);
  g_clear_pointer (&TN_SCRUBBER (object)->evaluations, g_array_unref);

  G_OBJECT_CLASS (tn_scrubber_parent_class)->finalize (object);
}

static void
tn_scrubber_class_init (TnScrubberClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tn_scrubber_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = tn_scrubber_snapshot;
}

static void
tn_scrubber_init (TnScrubber *self)
{
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  gtk_range_set_round_digits (GTK_RANGE (self), 0);
  tn_theme_watch (GTK_WIDGET (self));
}

void
tn_scrubber_set_moments (TnScrubber *self, GArray *moments)
{
  g_clear_pointer (&self->moments, g_array_unref);
  self->moments = g_array_ref (moments);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
tn_scrubber_set_evaluations (TnScrubber *self, GArray *evaluations)
{
  if (evaluations->len < 2)
    return;

  g_clear_pointer (&self->evaluations, g_array_unref);
  self->evaluations = g_array_ref (evaluations);
  gtk_widget_add_css_class (GTK_WIDGET (self), "graph");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), _ ("How the game stood: the higher, the better"));
}
