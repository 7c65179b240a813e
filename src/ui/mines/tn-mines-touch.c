/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/mines/tn-mines-touch.h"

#include "mines/tn-mines-mouse.h"

/* Of the system's long press, which is slow for something done dozens of times a game. */
#define LONG_PRESS_SHARE 0.7

typedef struct {
  TnMinesBoard *board;
  GSettings *settings;
  graphene_point_t down;
  gboolean is_tap;
} Touch;

static void
touch_free (gpointer data, GClosure *closure)
{
  Touch *touch = data;

  g_object_unref (touch->settings);
  g_free (touch);
}

static void
play (Touch *touch, gboolean is_long)
{
  const TnMinefield *field = tn_mines_game_get_field (tn_mines_board_get_game (touch->board));
  int cell = tn_mines_board_pick (touch->board, touch->down.x, touch->down.y);
  TnMinesAction action;

  touch->is_tap = FALSE;
  if (cell == TN_NO_CELL)
    return;

  if (is_long && !tn_face_is_open (field->faces[cell]))
    action = tn_minefield_get_next_mark (field, cell,
                                         g_settings_get_boolean (touch->settings, "mines-question-marks"));
  else
    action = tn_minefield_get_primary_action (field, cell);
  tn_mines_board_play (touch->board, action, cell, FALSE);
}

static void
pressed_cb (Touch *touch, int n_presses, double x, double y)
{
  touch->down = GRAPHENE_POINT_INIT ((float) x, (float) y);
  touch->is_tap = TRUE;
  gtk_widget_grab_focus (GTK_WIDGET (touch->board));
}

static void
released_cb (Touch *touch, int n_presses, double x, double y)
{
  if (touch->is_tap && !gtk_drag_check_threshold (GTK_WIDGET (touch->board), (int) touch->down.x,
                                                  (int) touch->down.y, (int) x, (int) y))
    play (touch, FALSE);
}

static void
long_pressed_cb (Touch *touch, double x, double y, GtkGesture *gesture)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  play (touch, TRUE);
}

void
tn_mines_touch_attach (TnMinesBoard *board, GSettings *settings)
{
  GtkGesture *tap = gtk_gesture_click_new ();
  GtkGesture *long_press = gtk_gesture_long_press_new ();
  Touch *touch = g_new0 (Touch, 1);

  touch->board = board;
  touch->settings = g_object_ref (settings);

  gtk_gesture_single_set_touch_only (GTK_GESTURE_SINGLE (tap), TRUE);
  g_signal_connect_data (tap, "pressed", G_CALLBACK (pressed_cb), touch, touch_free, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (tap, "released", G_CALLBACK (released_cb), touch);

  gtk_gesture_single_set_touch_only (GTK_GESTURE_SINGLE (long_press), TRUE);
  gtk_gesture_long_press_set_delay_factor (GTK_GESTURE_LONG_PRESS (long_press), LONG_PRESS_SHARE);
  g_signal_connect_swapped (long_press, "pressed", G_CALLBACK (long_pressed_cb), touch);

  gtk_widget_add_controller (GTK_WIDGET (board), GTK_EVENT_CONTROLLER (tap));
  gtk_widget_add_controller (GTK_WIDGET (board), GTK_EVENT_CONTROLLER (long_press));
}
