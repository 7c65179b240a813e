/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/app/tn-drop-target.h"

#include <glib/gi18n.h>

#define HINT_KEY "tn-drop-hint"
#define HINT_OPACITY 0.94

static GtkWidget *
hint_new (void)
{
  return g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "document-open-symbolic", "title",
                       _ ("Drop to Open"), "can-target", FALSE, "opacity", HINT_OPACITY, "css-classes",
                       (const char *[]) { "background", "accent", NULL }, NULL);
}

static void
drop_changed_cb (GtkDropTarget *target, GParamSpec *pspec, GtkOverlay *overlay)
{
  GtkWidget *hint = g_object_steal_data (G_OBJECT (overlay), HINT_KEY);

  if (hint != NULL)
    gtk_overlay_remove_overlay (overlay, hint);

  if (gtk_drop_target_get_current_drop (target) != NULL) {
    hint = hint_new ();
    g_object_set_data (G_OBJECT (overlay), HINT_KEY, hint);
    gtk_overlay_add_overlay (overlay, hint);
  }
}

GtkDropTarget *
tn_drop_target_new (GtkOverlay *overlay)
{
  /* Unlike a GFile or a URI, this type comes through the file transfer portal, which a sandbox needs. */
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_signal_connect_object (target, "notify::current-drop", G_CALLBACK (drop_changed_cb), overlay,
                           G_CONNECT_DEFAULT);
  return target;
}
