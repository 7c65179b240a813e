/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

typedef struct {
  int column;
  int row;
} TnPlace;

/* How the grid learns about its board. A state is any number that changes when what a cell shows does. */
typedef struct {
  int (*get_state) (GtkWidget *board, TnPlace place);
  char *(*describe_state) (int state);
  graphene_rect_t (*get_bounds) (GtkWidget *board, TnPlace place);
  char *(*describe_extra) (int state); /* Optional. What follows the position, or NULL. */
} TnCellSource;

/* The rows and cells that assistive technologies see inside a board, which is a single widget.
 * On a huge board they are a window that follows the cursor. */
typedef struct TnAccessibleGrid TnAccessibleGrid;

TnAccessibleGrid *
tn_accessible_grid_new (GtkWidget *board, const TnCellSource *source, int columns, int rows);
void tn_accessible_grid_free (TnAccessibleGrid *grid);

/* Returns a new reference. */
GtkAccessible *tn_accessible_grid_get_first_row (TnAccessibleGrid *grid);

/* Renames the cells whose state has changed. */
void tn_accessible_grid_refresh (TnAccessibleGrid *grid);

/* Call when the cursor moves, and when the board gains or loses the focus. */
void tn_accessible_grid_set_cursor (TnAccessibleGrid *grid, TnPlace cursor, gboolean takes_focus);
