/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/mines/tn-mines-touch.h"

/* Of the system's long press, which is slow for something done dozens of times a game. */
#define LONG_PRESS_SHARE 0.7

typedef struct {
  TnMinesBoard *board;
  const TnMinesMouse *options;
  graphene_point_t down;
  gboolean is_pending; /* The finger has neither strayed nor played yet. */
} Touch;

static const TnMinefield *
get_field (Touch *touch)
{
  return tn_mines_board_get_field (touch->board);
}

static int
get_cell (Touch *touch)
{
  return tn_mines_board_pick (touch->board, touch->down.x, touch->down.y);
}

static void
abandon (Touch *touch)
{
  touch->is_pending = FALSE;
  tn_mines_board_set_pointer (touch->board, TN_NO_CELL, NULL, 0);
}

static void
play (Touch *touch, gboolean long_press)
{
  int cell = get_cell (touch);
  gboolean can_play = touch->is_pending && cell != TN_NO_CELL && !tn_minefield_is_over (get_field (touch));

  abandon (touch);
  if (!can_play)
    return;

  tn_mines_board_play (touch->board,
                       tn_mines_mouse_get_touch_action (touch->options, get_field (touch), cell, long_press),
                       cell, GDK_SOURCE_TOUCHSCREEN);
  if (long_press)
    tn_mines_board_set_held (touch->board, cell);
}

static void
pressed_cb (Touch *touch, int n_presses, double x, double y)
{
  int cell = tn_mines_board_pick (touch->board, x, y);

  touch->down = GRAPHENE_POINT_INIT ((float) x, (float) y);
  touch->is_pending = TRUE;
  gtk_widget_grab_focus (GTK_WIDGET (touch->board));
  if (cell != TN_NO_CELL && !tn_minefield_is_over (get_field (touch)) &&
      tn_face_can_be_revealed (get_field (touch)->faces[cell]))
    tn_mines_board_set_pointer (touch->board, TN_NO_CELL, &cell, 1);
}

/* GtkGestureClick reports a release even after a drag. */
static void
update_cb (Touch *touch, GdkEventSequence *sequence, GtkGesture *gesture)
{
  double x;
  double y;

  if (gtk_gesture_get_point (gesture, sequence, &x, &y) &&
      gtk_drag_check_threshold (GTK_WIDGET (touch->board), (int) touch->down.x, (int) touch->down.y, (int) x,
                                (int) y))
    abandon (touch);
}

static void
released_cb (Touch *touch)
{
  play (touch, FALSE);
}

static void
long_pressed_cb (Touch *touch, double x, double y, GtkGesture *gesture)
{
  play (touch, TRUE);
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
lifted_cb (Touch *touch)
{
  tn_mines_board_set_held (touch->board, TN_NO_CELL);
}

void
tn_mines_touch_attach (TnMinesBoard *board, const TnMinesMouse *options)
{
  GtkGesture *tap = gtk_gesture_click_new ();
  GtkGesture *long_press = gtk_gesture_long_press_new ();
  Touch *touch = g_new0 (Touch, 1);

  touch->board = board;
  touch->options = options;
  g_object_set_data_full (G_OBJECT (board), "touch", touch, g_free);

  gtk_gesture_single_set_touch_only (GTK_GESTURE_SINGLE (tap), TRUE);
  g_signal_connect_swapped (tap, "pressed", G_CALLBACK (pressed_cb), touch);
  g_signal_connect_swapped (tap, "update", G_CALLBACK (update_cb), touch);
  g_signal_connect_swapped (tap, "released", G_CALLBACK (released_cb), touch);
  g_signal_connect_swapped (tap, "cancel", G_CALLBACK (abandon), touch);
  g_signal_connect_data (tap, "end", G_CALLBACK (abandon), touch, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  gtk_gesture_single_set_touch_only (GTK_GESTURE_SINGLE (long_press), TRUE);
  gtk_gesture_long_press_set_delay_factor (GTK_GESTURE_LONG_PRESS (long_press), LONG_PRESS_SHARE);
  g_signal_connect_swapped (long_press, "pressed", G_CALLBACK (long_pressed_cb), touch);
  g_signal_connect_swapped (long_press, "end", G_CALLBACK (lifted_cb), touch);

  gtk_widget_add_controller (GTK_WIDGET (board), GTK_EVENT_CONTROLLER (tap));
  gtk_widget_add_controller (GTK_WIDGET (board), GTK_EVENT_CONTROLLER (long_press));
}
