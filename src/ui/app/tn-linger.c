/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/app/tn-linger.h"

#define LINGER_SECONDS 3

static gboolean
lingered_cb (gpointer dialog)
{
  return G_SOURCE_REMOVE;
}

/* The priority is below that of the idle callbacks, which a busy window can put off for any length of time.
 */
static void
unmapped_cb (GtkWidget *dialog)
{
  g_timeout_add_seconds_full (G_PRIORITY_LOW, LINGER_SECONDS, lingered_cb, g_object_ref (dialog),
                              g_object_unref);
}

static void
dialog_changed_cb (AdwApplicationWindow *window)
{
  AdwDialog *dialog = adw_application_window_get_visible_dialog (window);

  if (ADW_IS_ALERT_DIALOG (dialog) || ADW_IS_ABOUT_DIALOG (dialog))
    g_signal_connect (dialog, "unmap", G_CALLBACK (unmapped_cb), NULL);
}

/* The file chooser is the only other window that the app ever has. */
static void
windows_changed_cb (GListModel *windows, guint position, guint n_removed, guint n_added)
{
  for (guint i = position; i < position + n_added; i++) {
    g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

    if (!GTK_IS_APPLICATION_WINDOW (window))
      g_signal_connect (window, "unmap", G_CALLBACK (unmapped_cb), NULL);
  }
}

void
tn_let_dialogs_linger (AdwApplicationWindow *window)
{
  g_signal_connect (window, "notify::visible-dialog", G_CALLBACK (dialog_changed_cb), NULL);
  g_signal_connect_object (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (windows_changed_cb),
                           window, G_CONNECT_DEFAULT);
}
