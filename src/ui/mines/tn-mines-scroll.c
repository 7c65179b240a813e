/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/mines/tn-mines-scroll.h"

#include <math.h>

#include "ui/widgets/tn-drawing.h"
#include "ui/widgets/tn-placing.h"

/* The shorter side of a window on a phone is less than this. */
#define PHONE_SIZE 500

/* Centres a board that fits, and otherwise follows the scroll position. */
static double
get_corner (TnMinesScroll *self, GtkOrientation axis, double length)
{
  int room = gtk_widget_get_size (self->widget, axis);

  return length <= room ? (room - length) / 2 : -gtk_adjustment_get_value (self->adjustments[axis]);
}

static void
place_board (TnMinesScroll *self)
{
  TnMinesViewport *viewport = &self->viewport;

  viewport->x = get_corner (self, GTK_ORIENTATION_HORIZONTAL, viewport->width);
  viewport->y = get_corner (self, GTK_ORIENTATION_VERTICAL, viewport->height);
  tn_snap_to_device_pixels (self->widget, &viewport->x, &viewport->y);
  gtk_widget_queue_draw (self->widget);
}

static void
configure_adjustment (TnMinesScroll *self, GtkOrientation axis, double length)
{
  int room = gtk_widget_get_size (self->widget, axis);

  gtk_adjustment_configure (self->adjustments[axis], gtk_adjustment_get_value (self->adjustments[axis]), 0,
                            fmax (length, room), self->viewport.cell_size, room * 0.9, room);
}

static void
drop_adjustment (TnMinesScroll *self, GtkOrientation axis)
{
  if (self->adjustments[axis] != NULL)
    g_signal_handlers_disconnect_by_data (self->adjustments[axis], self);
  g_clear_object (&self->adjustments[axis]);
}

void
tn_mines_scroll_clear (TnMinesScroll *self)
{
  drop_adjustment (self, GTK_ORIENTATION_HORIZONTAL);
  drop_adjustment (self, GTK_ORIENTATION_VERTICAL);
}

void
tn_mines_scroll_set_adjustment (TnMinesScroll *self, GtkOrientation orientation, GtkAdjustment *adjustment)
{
  drop_adjustment (self, orientation);
  self->adjustments[orientation] =
      g_object_ref_sink (adjustment != NULL ? adjustment : gtk_adjustment_new (0, 0, 0, 0, 0, 0));
  g_signal_connect_swapped (self->adjustments[orientation], "value-changed", G_CALLBACK (place_board), self);
}

/* A laptop may have a touch screen that is never used, so only in a small window is having one enough. */
static TnCellUse
get_use (TnMinesScroll *self)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (self->widget));
  gboolean is_phone = window != NULL && tn_has_touch_screen (self->widget) &&
                      MIN (gtk_widget_get_width (window), gtk_widget_get_height (window)) < PHONE_SIZE;

  if (self->is_watched)
    return TN_CELLS_FOR_WATCHING;

  return is_phone || self->is_touched ? TN_CELLS_FOR_FINGER : TN_CELLS_FOR_MOUSE;
}

double
tn_mines_scroll_choose_cell_size (TnMinesScroll *self, const TnMinesSetup *setup, int width, int height)
{
  return tn_mines_viewport_choose_cell_size (setup, width, height, get_use (self));
}

static double
get_unzoomed_size (TnMinesScroll *self, const TnMinesSetup *setup)
{
  return tn_mines_scroll_choose_cell_size (self, setup, gtk_widget_get_width (self->widget),
                                           gtk_widget_get_height (self->widget));
}

double
tn_mines_scroll_get_cell_size (TnMinesScroll *self, const TnMinesSetup *setup)
{
  return self->zoom > 0 ? self->zoom : get_unzoomed_size (self, setup);
}

void
tn_mines_scroll_fit (TnMinesScroll *self, const TnMinesSetup *setup)
{
  /* A zoomed board turns with the whole scrolled window, or the scroll bars that it brings up could turn it.
   */
  GtkWidget *room = self->zoom > 0 ? gtk_widget_get_parent (self->widget) : self->widget;

  self->viewport =
      tn_mines_viewport_fit (setup, gtk_widget_get_width (room), gtk_widget_get_height (room),
                             tn_get_device_scale (room), tn_mines_scroll_get_cell_size (self, setup));
  configure_adjustment (self, GTK_ORIENTATION_HORIZONTAL, self->viewport.width);
  configure_adjustment (self, GTK_ORIENTATION_VERTICAL, self->viewport.height);
  place_board (self);
}

void
tn_mines_scroll_to_cell (TnMinesScroll *self, int cell)
{
  TnPlace place = tn_mines_viewport_get_place (&self->viewport, cell);
  int indices[] = { [GTK_ORIENTATION_HORIZONTAL] = place.column, [GTK_ORIENTATION_VERTICAL] = place.row };
  double size = self->viewport.cell_size;

  /* The neighbours come into view too, as they are what the player reasons about. */
  for (gsize axis = 0; axis < G_N_ELEMENTS (indices); axis++) {
    gtk_adjustment_clamp_page (self->adjustments[axis], (indices[axis] - 1) * size,
                               (indices[axis] + 2) * size);
    gtk_adjustment_clamp_page (self->adjustments[axis], indices[axis] * size, (indices[axis] + 1) * size);
  }
}

void
tn_mines_scroll_zoom (
    TnMinesScroll *self, const TnMinesSetup *setup, double zoom, graphene_point_t from, graphene_point_t to)
{
  const TnMinesViewport *viewport = &self->viewport;
  double columns = (from.x - viewport->x) / viewport->cell_size;
  double rows = (from.y - viewport->y) / viewport->cell_size;
  GtkWidget *room = gtk_widget_get_parent (self->widget);
  double fitted = tn_mines_scroll_choose_cell_size (self, setup, gtk_widget_get_width (room),
                                                    gtk_widget_get_height (room));

  /* A step in and a step out leave a board that follows the window again. */
  self->zoom = zoom <= 0 || fabs (zoom - fitted) < 0.01 ? 0 : tn_mines_viewport_clamp_cell_size (zoom);
  tn_mines_scroll_fit (self, setup);
  gtk_adjustment_set_value (self->adjustments[GTK_ORIENTATION_HORIZONTAL],
                            columns * viewport->cell_size - to.x);
  gtk_adjustment_set_value (self->adjustments[GTK_ORIENTATION_VERTICAL], rows * viewport->cell_size - to.y);
}
