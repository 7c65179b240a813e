/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/tn-focus.h"

gboolean
tn_is_behind_dialog (GtkWidget *widget)
{
  return adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (gtk_widget_get_root (widget))) !=
         NULL;
}

void
tn_focus_board (GtkWidget *view)
{
  if (gtk_widget_get_mapped (view) && !tn_is_behind_dialog (view))
    gtk_widget_activate_action (view, "view.focus-board", NULL);
}

static gboolean
focus_cb (gpointer view)
{
  if (gtk_widget_get_mapped (view) && !tn_is_menu_open (view))
    tn_focus_board (view);

  return G_SOURCE_REMOVE;
}

/* A menu focuses its button after it says that it has closed, so this waits, though not for the next key. */
void
tn_focus_after_menu (GtkWidget *view)
{
  g_idle_add_full (G_PRIORITY_HIGH, focus_cb, g_object_ref (view), g_object_unref);
}

gboolean
tn_is_menu_open (GtkWidget *widget)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  return focus != NULL && gtk_widget_get_mapped (focus) && GTK_IS_POPOVER (gtk_widget_get_native (focus));
}

void
tn_keep_focus_on_click (GtkWidget *group)
{
  for (GtkWidget *child = gtk_widget_get_first_child (group); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_focus_on_click (child, FALSE);
}
