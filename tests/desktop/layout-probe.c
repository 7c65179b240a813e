/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The app, with one addition: on SIGUSR1 it prints what is wrong with its layout, and then “checked”.
 * The accessible tree tells nothing of ellipses, so test_layout.py can't see them from outside. */

#include <glib-unix.h>
#include <signal.h>
#include <stdio.h>

#include "core/tn-program.h"
#include "ui/app/tn-application.h"
#include "ui/page/tn-frame-layout.h"
#include "ui/page/tn-frame.h"

static const char *
name (GtkWidget *widget)
{
  return GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : G_OBJECT_TYPE_NAME (widget);
}

static graphene_rect_t
get_bounds (GtkWidget *widget)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (widget, GTK_WIDGET (gtk_widget_get_root (widget)), &bounds));
  return bounds;
}

static gboolean
is_inside (GtkWidget *widget, GtkWidget *container)
{
  graphene_rect_t inner = get_bounds (widget);
  graphene_rect_t outer = get_bounds (container);

  return graphene_rect_contains_rect (graphene_rect_inset (&outer, -1, -1), &inner);
}

/* Text in a frame must be whole in every widget around it, which rules out scrolling too. */
static void
check_label (GtkWidget *label)
{
  GtkWidget *frame = gtk_widget_get_ancestor (label, TN_TYPE_FRAME);
  GtkWidget *scroller = gtk_widget_get_ancestor (label, GTK_TYPE_SCROLLED_WINDOW);

  if (pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (label))))
    printf ("ellipsized: %s\n", name (label));

  if (frame != NULL && GTK_IS_WINDOW (gtk_widget_get_native (label)) &&
      (!is_inside (label, frame) || (scroller != NULL && !is_inside (label, scroller))))
    printf ("cut off: %s\n", name (label));
}

/* Only a card may lie over the board, and only in a frame that is neither narrow nor short. */
static gboolean
may_overlap (GtkWidget *parent, GtkWidget *first, GtkWidget *second)
{
  TnFrameLayout *layout;

  if (!TN_IS_FRAME (parent) || gtk_widget_get_width (parent) < 400 ||
      gtk_widget_get_width (parent) > 2 * gtk_widget_get_height (parent))
    return FALSE;

  layout = TN_FRAME_LAYOUT (gtk_widget_get_layout_manager (parent));
  return first == tn_frame_layout_get_child (layout, TN_SLOT_BOARD) &&
         second == tn_frame_layout_get_child (layout, TN_SLOT_CARD);
}

static void
check_children_apart (GtkWidget *parent)
{
  for (GtkWidget *first = gtk_widget_get_first_child (parent); first != NULL;
       first = gtk_widget_get_next_sibling (first)) {
    graphene_rect_t bounds;

    if (!gtk_widget_get_mapped (first))
      continue;
    if (!is_inside (first, parent))
      printf ("out of its place: %s\n", name (first));

    bounds = get_bounds (first);
    for (GtkWidget *second = gtk_widget_get_next_sibling (first); second != NULL;
         second = gtk_widget_get_next_sibling (second)) {
      graphene_rect_t other = gtk_widget_get_mapped (second) ? get_bounds (second) : *graphene_rect_zero ();

      if (graphene_rect_intersection (&bounds, &other, NULL) && !may_overlap (parent, first, second))
        printf ("overlap: %s and %s\n", name (first), name (second));
    }
  }
}

static void
check (GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  if (GTK_IS_LABEL (widget))
    check_label (widget);
  if (TN_IS_FRAME (widget) || TN_IS_MESSAGE_AREA (widget))
    check_children_apart (widget);
  if (ADW_IS_HEADER_BAR (widget) && !is_inside (widget, GTK_WIDGET (gtk_widget_get_root (widget))))
    printf ("out of its place: %s\n", name (widget));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    check (child);
}

static void
painted_cb (GdkFrameClock *clock, GtkWidget *window)
{
  g_signal_handlers_disconnect_by_func (clock, painted_cb, window);
  check (window);
  printf ("checked\n");
  g_assert_cmpint (fflush (stdout), ==, 0);
}

static gboolean
asked_cb (gpointer application)
{
  GtkWidget *window = GTK_WIDGET (gtk_application_get_active_window (application));
  GdkFrameClock *clock = gtk_widget_get_frame_clock (window);

  g_signal_connect_after (clock, "after-paint", G_CALLBACK (painted_cb), window);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  return G_SOURCE_CONTINUE;
}

int
main (int argc, char **argv)
{
  g_autoptr (TnApplication) application = NULL;

  tn_program_set_up ();
  application = tn_application_new ();
  g_unix_signal_add (SIGUSR1, asked_cb, application);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
