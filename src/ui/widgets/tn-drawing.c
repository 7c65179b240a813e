/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/tn-drawing.h"

#include <math.h>

void
tn_snapshot_fill_rounded (GtkSnapshot *snapshot, const graphene_rect_t *bounds, float radius, GdkRGBA colour)
{
  GskRoundedRect shape;

  gtk_snapshot_push_rounded_clip (snapshot, gsk_rounded_rect_init_from_rect (&shape, bounds, radius));
  gtk_snapshot_append_color (snapshot, &colour, bounds);
  gtk_snapshot_pop (snapshot);
}

void
tn_snapshot_outline_rounded (
    GtkSnapshot *snapshot, const graphene_rect_t *bounds, float radius, float width, GdkRGBA colour)
{
  GskRoundedRect shape;

  gtk_snapshot_append_border (snapshot, gsk_rounded_rect_init_from_rect (&shape, bounds, radius),
                              (float[4]) { width, width, width, width },
                              (GdkRGBA[4]) { colour, colour, colour, colour });
}

void
tn_snapshot_save_placed (GtkSnapshot *snapshot, const graphene_rect_t *place, double scale)
{
  float inset = place->size.width * (float) (1 - scale) / 2;
  g_autoptr (GskTransform) transform = NULL;

  transform =
      gsk_transform_translate (NULL, &GRAPHENE_POINT_INIT (place->origin.x + inset, place->origin.y + inset));
  transform = gsk_transform_scale (transform, (float) scale, (float) scale);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_transform (snapshot, transform);
}

PangoLayout *
tn_create_board_text (GtkWidget *widget, const char *text, double size)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (widget, text);
  PangoFontDescription *font = pango_font_description_new ();

  pango_font_description_set_weight (font, PANGO_WEIGHT_ULTRABOLD);
  pango_font_description_set_absolute_size (font, MAX (size, 1) * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
  return layout;
}

graphene_point_t
tn_centre_text (PangoLayout *layout, double side)
{
  PangoRectangle ink;

  pango_layout_get_extents (layout, &ink, NULL);
  return GRAPHENE_POINT_INIT ((float) round (side / 2 - (ink.x + ink.width / 2.0) / PANGO_SCALE),
                              (float) round (side / 2 - (ink.y + ink.height / 2.0) / PANGO_SCALE));
}

double
tn_get_device_scale (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  GdkSurface *surface = native != NULL ? gtk_native_get_surface (native) : NULL;

  return surface != NULL ? gdk_surface_get_scale (surface) : 1;
}

static graphene_point_t
get_origin_on_surface (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_point_t origin;
  double x;
  double y;

  if (!gtk_widget_get_realized (widget) ||
      !gtk_widget_compute_point (widget, GTK_WIDGET (native), graphene_point_zero (), &origin))
    return *graphene_point_zero ();

  gtk_native_get_surface_transform (native, &x, &y);
  return GRAPHENE_POINT_INIT (origin.x + (float) x, origin.y + (float) y);
}

void
tn_snap_to_device_pixels (GtkWidget *widget, double *x, double *y)
{
  graphene_point_t origin = get_origin_on_surface (widget);
  double scale = tn_get_device_scale (widget);

  *x = round ((origin.x + *x) * scale) / scale - origin.x;
  *y = round ((origin.y + *y) * scale) / scale - origin.y;
}

graphene_point_t
tn_get_event_point (GtkWidget *widget, GdkEvent *event)
{
  graphene_point_t origin = get_origin_on_surface (widget);
  double x = 0;
  double y = 0;

  gdk_event_get_position (event, &x, &y);
  return GRAPHENE_POINT_INIT ((float) x - origin.x, (float) y - origin.y);
}

guint
tn_get_font_serial (GtkWidget *widget)
{
  return pango_context_get_serial (gtk_widget_get_pango_context (widget));
}
