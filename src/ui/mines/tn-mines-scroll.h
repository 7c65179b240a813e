/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "ui/mines/tn-mines-viewport.h"

/* Keeps a minefield's viewport in step with its widget's size, its zoom and its scroll bars. */
typedef struct {
  GtkWidget *widget;
  TnMinesViewport viewport;
  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
  double zoom;                   /* The size of cell that the player has chosen, or 0. */
  gboolean is_watched;           /* Its cells need only be large enough to read, not to hit. */
  gboolean is_touched;           /* The game before this one was played with a finger. */
} TnMinesScroll;

void tn_mines_scroll_clear (TnMinesScroll *self);
void
tn_mines_scroll_set_adjustment (TnMinesScroll *self, GtkOrientation orientation, GtkAdjustment *adjustment);

/* Call when the widget's size or the board has changed. */
void tn_mines_scroll_fit (TnMinesScroll *self, const TnMinesSetup *setup);

void tn_mines_scroll_to_cell (TnMinesScroll *self, int cell);

/* The size of cell that suits that much room, whatever the zoom. */
double
tn_mines_scroll_choose_cell_size (TnMinesScroll *self, const TnMinesSetup *setup, int width, int height);

/* Before it is rounded to pixels. */
double tn_mines_scroll_get_cell_size (TnMinesScroll *self, const TnMinesSetup *setup);

/* What lay under `from` ends up under `to`. */
void tn_mines_scroll_zoom (
    TnMinesScroll *self, const TnMinesSetup *setup, double zoom, graphene_point_t from, graphene_point_t to);
