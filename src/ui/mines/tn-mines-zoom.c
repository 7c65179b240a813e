/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/mines/tn-mines-zoom.h"

#include <math.h>

#define STEP 1.25

/* How far a touchpad scrolls for one step. */
#define PIXELS_PER_STEP 40

typedef struct {
  TnMinesBoard *board;
  graphene_point_t pointer;
  graphene_point_t pinch_centre;
  double zoom_before_pinch;
} Zoom;

static graphene_point_t
get_pinch_centre (GtkGesture *gesture)
{
  double x = 0;
  double y = 0;

  gtk_gesture_get_bounding_box_center (gesture, &x, &y);
  return GRAPHENE_POINT_INIT ((float) x, (float) y);
}

static void
pinch_begin_cb (Zoom *zoom, GdkEventSequence *sequence, GtkGesture *gesture)
{
  /* This stops either finger from tapping, marking or scrolling. */
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  zoom->zoom_before_pinch = tn_mines_board_get_zoom (zoom->board);
  zoom->pinch_centre = get_pinch_centre (gesture);
}

static void
pinch_cb (Zoom *zoom, double scale, GtkGesture *gesture)
{
  graphene_point_t centre = get_pinch_centre (gesture);

  tn_mines_board_set_zoom (zoom->board, zoom->zoom_before_pinch * scale, zoom->pinch_centre, centre);
  zoom->pinch_centre = centre;
}

static void
motion_cb (Zoom *zoom, double x, double y)
{
  zoom->pointer = GRAPHENE_POINT_INIT ((float) x, (float) y);
}

static gboolean
scroll_cb (Zoom *zoom, double dx, double dy, GtkEventControllerScroll *controller)
{
  double steps =
      gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL ? dy : dy / PIXELS_PER_STEP;

  if (!(gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller)) & GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;

  tn_mines_board_set_zoom (zoom->board, tn_mines_board_get_zoom (zoom->board) * pow (STEP, -steps),
                           zoom->pointer, zoom->pointer);
  return GDK_EVENT_STOP;
}

/* Zooms by a number of steps about the cursor, or back to the fitted size for 0. */
static void
step_action (GSimpleAction *action, GVariant *argument, gpointer board)
{
  int steps = g_variant_get_int32 (argument);
  graphene_rect_t cursor =
      tn_mines_viewport_get_bounds (tn_mines_board_get_viewport (board), tn_board_get_cursor (board));
  graphene_point_t anchor;

  graphene_rect_get_center (&cursor, &anchor);
  if (!gtk_widget_contains (board, anchor.x, anchor.y))
    anchor = GRAPHENE_POINT_INIT ((float) gtk_widget_get_width (board) / 2,
                                  (float) gtk_widget_get_height (board) / 2);

  tn_mines_board_set_zoom (board, steps == 0 ? 0 : tn_mines_board_get_zoom (board) * pow (STEP, steps),
                           anchor, anchor);
}

void
tn_mines_zoom_attach (TnMinesBoard *board)
{
  static const GActionEntry entry = { "step", step_action, "i" };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GtkWidget *scroller = gtk_widget_get_parent (GTK_WIDGET (board));
  GtkEventController *pinch = GTK_EVENT_CONTROLLER (gtk_gesture_zoom_new ());
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  Zoom *zoom = g_new0 (Zoom, 1);

  g_action_map_add_action_entries (G_ACTION_MAP (actions), &entry, 1, board);
  gtk_widget_insert_action_group (GTK_WIDGET (board), "zoom", G_ACTION_GROUP (actions));

  zoom->board = board;
  g_object_set_data_full (G_OBJECT (scroller), "zoom", zoom, g_free);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (pinch_begin_cb), zoom);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (pinch_cb), zoom);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (motion_cb), zoom);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), zoom);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (scroll_cb), zoom);

  /* Ahead of the scrolled window's own panning and scrolling. */
  gtk_event_controller_set_propagation_phase (pinch, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_phase (scroll, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (scroller, pinch);
  gtk_widget_add_controller (scroller, scroll);
  gtk_widget_add_controller (scroller, motion);
}
