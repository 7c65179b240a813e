/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "ui/widgets/tn-accessible-grid.h"

/* What the two boards share: accessible cells, a keyboard cursor, and one animation at a time. */
#define TN_TYPE_BOARD (tn_board_get_type ())
G_DECLARE_DERIVABLE_TYPE (TnBoard, tn_board, TN, BOARD, GtkWidget)

struct _TnBoardClass {
  GtkWidgetClass parent_class;

  TnCellSource cells;

  /* How large the board would be drawn in that much room. */
  graphene_size_t (*get_size_in) (TnBoard *self, int width, int height);

  /* Optional, for a board that scrolls. */
  void (*scroll_to_cursor) (TnBoard *self);
};

graphene_size_t tn_board_get_size_in (TnBoard *self, int width, int height);

/* Sets the size as it is seen, and the cursor within it, and brings the cells' names up to date. */
void tn_board_set_grid (TnBoard *self, int columns, int rows, TnPlace cursor);
void tn_board_refresh_cells (TnBoard *self);

TnPlace tn_board_get_cursor (TnBoard *self);
gboolean tn_board_shows_cursor (TnBoard *self);

/* The place is clamped to the board. The cursor is drawn only while it is `by_keyboard`. */
void tn_board_set_cursor (TnBoard *self, TnPlace place, gboolean by_keyboard);

/* Moves it for a key, brings it into view and gives the board the focus. FALSE if the board is hidden.
 * The action board.move-cursor does the same. */
gboolean tn_board_move_cursor (TnBoard *self, TnPlace step);

/* Hides the cursor, and hands the focus from its cell to the whole board until the cursor is next set.
 * A screen reader would otherwise read that cell out whenever it changed. */
void tn_board_put_cursor_away (TnBoard *self);

void tn_board_snapshot_cursor (TnBoard *self, GtkSnapshot *snapshot, float radius);

/* Cuts short any running animation and starts another, unless the player wants no motion. */
void tn_board_animate (TnBoard *self, guint duration_ms);

/* Whether an animation is running, and if so how far it has got. */
gboolean tn_board_get_animation_time (TnBoard *self, double *time_ms);
