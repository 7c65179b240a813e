/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/mines/tn-mines-pointer.h"

#include "ui/widgets/tn-drawing.h"

#define ANY_BUTTON_MASK (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)

typedef struct {
  TnMinesBoard *board;
  TnMinesMouse *mouse;
  GWeakRef pressed_game;
} Pointer;

static void
pointer_free (gpointer data, GClosure *closure)
{
  Pointer *pointer = data;

  g_weak_ref_clear (&pointer->pressed_game);
  g_free (pointer);
}

static void
show_pointer (Pointer *pointer, int cell)
{
  int depressed[9];
  int n_depressed = tn_mines_mouse_get_depressed (pointer->mouse, tn_mines_board_get_field (pointer->board),
                                                  cell, depressed);

  tn_mines_board_set_pointer (pointer->board, cell, depressed, n_depressed);
}

static void
cancel (Pointer *pointer)
{
  tn_mines_mouse_cancel (pointer->mouse);
  show_pointer (pointer, TN_NO_CELL);
}

static gboolean
get_button (GdkEvent *event, TnButton *button)
{
  switch (gdk_button_event_get_button (event)) {
  case GDK_BUTTON_PRIMARY:
    *button = gdk_event_get_modifier_state (event) & GDK_SHIFT_MASK ? TN_BUTTON_SHIFT_LEFT : TN_BUTTON_LEFT;
    return TRUE;
  case GDK_BUTTON_SECONDARY:
    *button = TN_BUTTON_RIGHT;
    return TRUE;
  case GDK_BUTTON_MIDDLE:
    *button = TN_BUTTON_MIDDLE;
    return TRUE;
  default:
    return FALSE;
  }
}

static TnMinesClick
press (Pointer *pointer, TnButton button, int cell)
{
  g_weak_ref_set (&pointer->pressed_game, tn_mines_board_get_game (pointer->board));
  gtk_widget_grab_focus (GTK_WIDGET (pointer->board));
  return tn_mines_mouse_press (pointer->mouse, tn_mines_board_get_field (pointer->board), button, cell);
}

/* A press is void once its game has been replaced, or its release has gone to another window. */
static gboolean
is_press_stale (Pointer *pointer, GdkEvent *event)
{
  g_autoptr (TnMinesGame) game = g_weak_ref_get (&pointer->pressed_game);

  return game != tn_mines_board_get_game (pointer->board) ||
         (gdk_event_get_event_type (event) != GDK_BUTTON_RELEASE &&
          !(gdk_event_get_modifier_state (event) & ANY_BUTTON_MASK));
}

/* GtkGestureClick gives up on a second button, so chords need the raw events. */
static gboolean
event_cb (Pointer *pointer, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  TnMinesClick click = { .cell = TN_NO_CELL };
  graphene_point_t point;
  TnButton button;
  int cell;

  if ((type != GDK_BUTTON_PRESS && type != GDK_BUTTON_RELEASE && type != GDK_MOTION_NOTIFY) ||
      gdk_event_get_pointer_emulated (event))
    return GDK_EVENT_PROPAGATE;

  if (is_press_stale (pointer, event))
    tn_mines_mouse_cancel (pointer->mouse);

  point = tn_get_event_point (GTK_WIDGET (pointer->board), event);
  cell = tn_mines_board_pick (pointer->board, point.x, point.y);
  if (type == GDK_BUTTON_PRESS && get_button (event, &button))
    click = press (pointer, button, cell);
  else if (type == GDK_BUTTON_RELEASE && get_button (event, &button))
    click = tn_mines_mouse_release (pointer->mouse, tn_mines_board_get_field (pointer->board), button, cell);

  if (click.cell != TN_NO_CELL)
    tn_mines_board_play (pointer->board, click.action, click.cell, GDK_SOURCE_MOUSE);
  show_pointer (pointer, cell);
  return GDK_EVENT_PROPAGATE;
}

static void
leave_cb (Pointer *pointer)
{
  show_pointer (pointer, TN_NO_CELL);
}

void
tn_mines_pointer_attach (TnMinesBoard *board, TnMinesMouse *mouse)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  Pointer *pointer = g_new0 (Pointer, 1);

  pointer->board = board;
  pointer->mouse = mouse;
  g_weak_ref_init (&pointer->pressed_game, NULL);

  g_signal_connect_data (events, "event", G_CALLBACK (event_cb), pointer, pointer_free, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (leave_cb), pointer);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (cancel), pointer);

  gtk_widget_add_controller (GTK_WIDGET (board), events);
  gtk_widget_add_controller (GTK_WIDGET (board), motion);
  gtk_widget_add_controller (GTK_WIDGET (board), focus);
}
