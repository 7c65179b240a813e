/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/tn-placing.h"

typedef struct {
  int least;
  int natural;
} Length;

gboolean
tn_is_shown (GtkWidget *child)
{
  return child != NULL && gtk_widget_should_layout (child) && gtk_widget_get_child_visible (child);
}

static Length
measure_width (GtkWidget *child)
{
  Length width = { 0, 0 };

  if (tn_is_shown (child))
    gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &width.least, &width.natural, NULL, NULL);
  return width;
}

static Length
measure_height (GtkWidget *child, int width)
{
  Length height = { 0, 0 };

  if (tn_is_shown (child))
    gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL,
                        width < 0 ? -1 : MAX (width, measure_width (child).least), &height.least,
                        &height.natural, NULL, NULL);
  return height;
}

int
tn_get_least_width (GtkWidget *child)
{
  return measure_width (child).least;
}

int
tn_get_natural_width (GtkWidget *child)
{
  return measure_width (child).natural;
}

int
tn_get_height_for (GtkWidget *child, int width)
{
  return measure_height (child, width).natural;
}

int
tn_get_least_height_for (GtkWidget *child, int width)
{
  return measure_height (child, width).least;
}

int
tn_get_line_height (GtkWidget *widget)
{
  PangoFontMetrics *metrics = pango_context_get_metrics (gtk_widget_get_pango_context (widget), NULL, NULL);
  int height = PANGO_PIXELS_CEIL (pango_font_metrics_get_height (metrics));

  pango_font_metrics_unref (metrics);
  return MAX (height, 1);
}

gboolean
tn_has_touch_screen (GtkWidget *widget)
{
  GdkSeat *seat = gdk_display_get_default_seat (gtk_widget_get_display (widget));

  return seat != NULL && (gdk_seat_get_capabilities (seat) & GDK_SEAT_CAPABILITY_TOUCH);
}

void
tn_place (GtkWidget *child, GtkAllocation box)
{
  tn_place_scaled (child, box, 1);
}

void
tn_place_scaled (GtkWidget *child, GtkAllocation box, double scale)
{
  GtkWidget *parent;
  GskTransform *transform;
  int width;
  int height;

  if (!tn_is_shown (child))
    return;

  parent = gtk_widget_get_parent (child);
  width = MAX ((int) (box.width / scale), tn_get_least_width (child));
  height = MAX ((int) (box.height / scale), tn_get_least_height_for (child, width));
  if (gtk_widget_get_direction (parent) == GTK_TEXT_DIR_RTL)
    box.x = gtk_widget_get_width (parent) - box.x - box.width;

  transform = gsk_transform_translate (NULL, &GRAPHENE_POINT_INIT (box.x, box.y));
  gtk_widget_allocate (child, width, height, -1,
                       gsk_transform_scale (transform, (float) scale, (float) scale));
}
