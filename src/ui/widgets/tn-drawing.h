/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

void
tn_snapshot_fill_rounded (GtkSnapshot *snapshot, const graphene_rect_t *bounds, float radius, GdkRGBA colour);
void tn_snapshot_outline_rounded (
    GtkSnapshot *snapshot, const graphene_rect_t *bounds, float radius, float width, GdkRGBA colour);

/* Until the matching gtk_snapshot_restore(), a square drawn at the origin with the side of `place`
 * lands on `place`, scaled about its centre. */
void tn_snapshot_save_placed (GtkSnapshot *snapshot, const graphene_rect_t *place, double scale);

/* Text in the widget's font family, in the boards' heavy weight, at a size in pixels. */
PangoLayout *tn_create_board_text (GtkWidget *widget, const char *text, double size);

/* Where to draw the text so that it sits in the middle of a square at the origin. */
graphene_point_t tn_centre_text (PangoLayout *layout, double side);

/* How far `time` is through a stage of an animation, from 0 to 1. */
static inline double
tn_progress (double time, double start, double duration)
{
  return CLAMP ((time - start) / duration, 0, 1);
}

/* Device pixels to a unit of the widget. It can be fractional. */
double tn_get_device_scale (GtkWidget *widget);

/* Moves a point of the widget to the nearest corner of a device pixel. */
void tn_snap_to_device_pixels (GtkWidget *widget, double *x, double *y);

/* Where an event happened, in the widget's coordinates. */
graphene_point_t tn_get_event_point (GtkWidget *widget, GdkEvent *event);

/* Changes whenever the widget's font does. */
guint tn_get_font_serial (GtkWidget *widget);
