/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/tn-announce.h"

typedef struct {
  GtkWidget *widget;
  char *message;
} Announcement;

/* The window speaks, because Orca drops an unfocused widget's event that comes soon after another. */
static gboolean
announce_cb (gpointer data)
{
  Announcement *announcement = data;

  if (gtk_widget_get_mapped (announcement->widget))
    gtk_accessible_announce (GTK_ACCESSIBLE (gtk_widget_get_root (announcement->widget)),
                             announcement->message, GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);

  g_object_unref (announcement->widget);
  g_free (announcement->message);
  g_free (announcement);
  return G_SOURCE_REMOVE;
}

/* It must come last: Orca cuts its speech short when the focus moves or the focused cell is renamed. */
void
tn_announce (GtkWidget *widget, const char *message)
{
  Announcement *announcement;

  if (!gtk_widget_get_mapped (widget))
    return;

  announcement = g_new (Announcement, 1);
  *announcement = (Announcement) { g_object_ref (widget), g_strdup (message) };
  g_idle_add_full (G_PRIORITY_HIGH, announce_cb, announcement, NULL);
}
