/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/2048/tn-2048-input.h"

#include <math.h>

#include "ui/widgets/tn-focus.h"
#include "ui/widgets/tn-shortcuts.h"

#define SWIPE_DISTANCE 24

typedef struct {
  Tn2048Board *board;
  graphene_point_t start;
  graphene_point_t scrolled;
  gboolean armed; /* A gesture makes one move at most. */
} Swipe;

static void
move (Tn2048Board *board, TnDirection direction)
{
  tn_board_put_cursor_away (TN_BOARD (board));
  gtk_widget_activate_action (GTK_WIDGET (board), "tiles.move", "i", direction);
}

static void
slide_action (GSimpleAction *action, GVariant *direction, gpointer board)
{
  move (board, g_variant_get_int32 (direction));
}

/* Moves as soon as the swipe is long enough, however slow it is. Returns whether it did. */
static gboolean
follow_swipe (Swipe *swipe, double across, double down)
{
  if (!swipe->armed || hypot (across, down) < SWIPE_DISTANCE)
    return FALSE;

  swipe->armed = FALSE;
  if (fabs (across) > fabs (down))
    move (swipe->board, across > 0 ? TN_DIRECTION_RIGHT : TN_DIRECTION_LEFT);
  else
    move (swipe->board, down > 0 ? TN_DIRECTION_DOWN : TN_DIRECTION_UP);
  return TRUE;
}

static void
swipe_begin_cb (Swipe *swipe, GdkEventSequence *sequence, GtkGesture *gesture)
{
  double x;
  double y;

  swipe->armed =
      gtk_gesture_get_point (gesture, sequence, &x, &y) && !tn_is_menu_open (GTK_WIDGET (swipe->board));
  if (swipe->armed)
    swipe->start = GRAPHENE_POINT_INIT ((float) x, (float) y);
}

static void
swipe_update_cb (Swipe *swipe, GdkEventSequence *sequence, GtkGesture *gesture)
{
  double x;
  double y;

  if (gtk_gesture_get_point (gesture, sequence, &x, &y) &&
      follow_swipe (swipe, x - swipe->start.x, y - swipe->start.y))
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
scroll_begin_cb (Swipe *swipe)
{
  swipe->scrolled = GRAPHENE_POINT_INIT (0, 0);
  swipe->armed = !tn_is_menu_open (GTK_WIDGET (swipe->board));
}

/* Tiles follow the fingers. Only GTK 4.20 can tell which way those went; before it, they are taken to drag
 * the content, as they do by default. */
static float
get_finger_sign (GdkEvent *event)
{
#if GTK_CHECK_VERSION(4, 20, 0)
  if (gdk_scroll_event_get_relative_direction (event) == GDK_SCROLL_RELATIVE_DIRECTION_IDENTICAL)
    return 1;
#endif
  return -1;
}

static gboolean
scroll_cb (Swipe *swipe, double dx, double dy, GtkEventControllerScroll *controller)
{
  float sign;

  if (gtk_event_controller_scroll_get_unit (controller) != GDK_SCROLL_UNIT_SURFACE)
    return GDK_EVENT_PROPAGATE;

  sign = get_finger_sign (gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (controller)));
  swipe->scrolled.x += sign * (float) dx;
  swipe->scrolled.y += sign * (float) dy;
  return follow_swipe (swipe, swipe->scrolled.x, swipe->scrolled.y);
}

static void
disarm (Swipe *swipe)
{
  swipe->armed = FALSE;
}

static void
add_ahead_of_children (GtkWidget *page, gpointer controller)
{
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (page, controller);
}

void
tn_2048_input_attach (Tn2048Board *board, GtkWidget *page)
{
  static const GActionEntry entry = { "slide", slide_action, "i" };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GtkGesture *gesture = gtk_gesture_swipe_new ();
  GtkEventController *touchpad = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  Swipe *swipe = g_new0 (Swipe, 1);

  swipe->board = board;
  g_object_set_data_full (G_OBJECT (page), "swipe", swipe, g_free);
  g_signal_connect_swapped (touchpad, "scroll-begin", G_CALLBACK (scroll_begin_cb), swipe);
  g_signal_connect_swapped (touchpad, "scroll", G_CALLBACK (scroll_cb), swipe);
  g_signal_connect_swapped (touchpad, "scroll-end", G_CALLBACK (disarm), swipe);
  g_signal_connect_swapped (gesture, "end", G_CALLBACK (disarm), swipe);
  g_signal_connect_swapped (gesture, "begin", G_CALLBACK (swipe_begin_cb), swipe);
  g_signal_connect_swapped (gesture, "update", G_CALLBACK (swipe_update_cb), swipe);

  g_action_map_add_action_entries (G_ACTION_MAP (actions), &entry, 1, board);
  gtk_widget_insert_action_group (GTK_WIDGET (board), "board", G_ACTION_GROUP (actions));
  tn_shortcuts_add_view (page, GTK_WIDGET (board), TN_SCOPE_2048);
  add_ahead_of_children (page, gesture);
  add_ahead_of_children (page, touchpad);
}
