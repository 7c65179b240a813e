/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/page/tn-frame.h"

#include "ui/page/tn-frame-layout.h"
#include "ui/widgets/tn-drawing.h"

/* A press this soon after one on the board, and this near to it, was aimed at the board too. */
#define REPEAT_MS 600
#define REPEAT_DISTANCE 32

typedef struct {
  guint32 board_press_time;
  graphene_point_t board_press_point;
} TnFramePrivate;

static const char *const slot_names[TN_N_SLOTS] = {
  [TN_SLOT_BOARD] = "board",   [TN_SLOT_SELECTOR] = "selector", [TN_SLOT_COUNTERS] = "counters",
  [TN_SLOT_AIDS] = "aids",     [TN_SLOT_TOOLS] = "tools",       [TN_SLOT_TOUCH] = "touch",
  [TN_SLOT_FOOTER] = "footer", [TN_SLOT_MESSAGE] = "message",   [TN_SLOT_CARD] = "card",
};

static GtkBuildableIface *parent_buildable_iface;

static void tn_frame_buildable_init (GtkBuildableIface *iface);

G_DEFINE_TYPE_WITH_CODE (TnFrame,
                         tn_frame,
                         GTK_TYPE_WIDGET,
                         G_ADD_PRIVATE (TnFrame)
                             G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, tn_frame_buildable_init))

static TnFrameLayout *
get_layout (gpointer self)
{
  return TN_FRAME_LAYOUT (gtk_widget_get_layout_manager (self));
}

static void
tn_frame_add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  for (int slot = 0; slot < TN_N_SLOTS; slot++)
    if (g_strcmp0 (type, slot_names[slot]) == 0)
      tn_frame_layout_set_child (get_layout (buildable), slot, GTK_WIDGET (child));

  parent_buildable_iface->add_child (buildable, builder, child, NULL);
}

static void
tn_frame_buildable_init (GtkBuildableIface *iface)
{
  parent_buildable_iface = g_type_interface_peek_parent (iface);
  iface->add_child = tn_frame_add_child;
}

static gboolean
is_in_slot (TnFrame *self, GtkWidget *widget, TnSlot slot)
{
  GtkWidget *child = tn_frame_layout_get_child (get_layout (self), slot);

  return widget != NULL && child != NULL && (widget == child || gtk_widget_is_ancestor (widget, child));
}

/* A result can come up where the board was. The second half of a double click must not press its buttons. */
static gboolean
event_cb (TnFrame *self, GdkEvent *event)
{
  TnFramePrivate *priv = tn_frame_get_instance_private (self);
  GdkEventType type = gdk_event_get_event_type (event);
  graphene_point_t point;
  GtkWidget *target;

  if (type != GDK_BUTTON_PRESS && type != GDK_TOUCH_BEGIN)
    return GDK_EVENT_PROPAGATE;

  point = tn_get_event_point (GTK_WIDGET (self), event);
  target = gtk_widget_pick (GTK_WIDGET (self), point.x, point.y, GTK_PICK_DEFAULT);
  if (is_in_slot (self, target, TN_SLOT_BOARD)) {
    priv->board_press_time = gdk_event_get_time (event);
    priv->board_press_point = point;
  }

  return (is_in_slot (self, target, TN_SLOT_MESSAGE) || is_in_slot (self, target, TN_SLOT_CARD)) &&
         gdk_event_get_time (event) - priv->board_press_time < REPEAT_MS &&
         graphene_point_distance (&point, &priv->board_press_point, NULL, NULL) < REPEAT_DISTANCE;
}

static void
focus_board_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GtkWidget *card = tn_frame_layout_get_child (get_layout (widget), TN_SLOT_CARD);

  if (card == NULL || !gtk_widget_get_visible (card))
    gtk_widget_grab_focus (GTK_WIDGET (tn_frame_get_board (TN_FRAME (widget))));
  else if (gtk_widget_get_focus_child (card) == NULL && !gtk_widget_grab_focus (card))
    gtk_widget_child_focus (card, GTK_DIR_TAB_FORWARD);
}

static void
tn_frame_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (tn_frame_parent_class)->dispose (object);
}

static void
tn_frame_class_init (TnFrameClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tn_frame_dispose;

  g_type_ensure (TN_TYPE_MESSAGE_AREA);
  gtk_widget_class_install_action (widget_class, "view.focus-board", NULL, focus_board_action);
  gtk_widget_class_set_layout_manager_type (widget_class, TN_TYPE_FRAME_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "page");
}

static void
tn_frame_init (TnFrame *self)
{
  GdkSeat *seat = gdk_display_get_default_seat (gtk_widget_get_display (GTK_WIDGET (self)));
  GtkEventController *presses = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (presses, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (presses, "event", G_CALLBACK (event_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), presses);

  /* The layout depends on whether there is a touch screen. */
  if (seat != NULL)
    g_signal_connect_object (seat, "device-added", G_CALLBACK (gtk_widget_queue_allocate), self,
                             G_CONNECT_SWAPPED);
}

TnBoard *
tn_frame_get_board (TnFrame *self)
{
  g_return_val_if_fail (TN_IS_FRAME (self), NULL);

  return tn_frame_layout_get_board (get_layout (self));
}

TnMessageArea *
tn_frame_get_message_area (TnFrame *self)
{
  g_return_val_if_fail (TN_IS_FRAME (self), NULL);

  return TN_MESSAGE_AREA (tn_frame_layout_get_child (get_layout (self), TN_SLOT_MESSAGE));
}
