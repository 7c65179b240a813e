/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/statistics/tn-progress.h"

#include <glib/gi18n.h>

#define INTERVAL_MS 200

struct TnProgress {
  GtkWindow *window; /* Weak, and NULL once the dialog has been shown. */
  AdwDialog *dialog;
  GtkProgressBar *bar;
  TnProgressFunc func;
  gpointer data;
  guint timeout;
};

static gboolean
update_cb (gpointer data)
{
  TnProgress *self = data;
  double fraction = self->func (self->data);

  gtk_progress_bar_set_show_text (self->bar, fraction >= 0);
  if (fraction >= 0)
    gtk_progress_bar_set_fraction (self->bar, fraction);
  else
    gtk_progress_bar_pulse (self->bar);

  if (self->window != NULL && gtk_widget_get_visible (GTK_WIDGET (self->window)))
    adw_dialog_present (self->dialog, GTK_WIDGET (self->window));
  g_clear_weak_pointer (&self->window);
  return G_SOURCE_CONTINUE;
}

TnProgress *
tn_progress_new (
    GtkWindow *window, const char *heading, GCancellable *cancellable, TnProgressFunc func, gpointer data)
{
  TnProgress *self = g_new (TnProgress, 1);
  AdwAlertDialog *alert = ADW_ALERT_DIALOG (adw_alert_dialog_new (heading, NULL));

  *self = (TnProgress) { NULL,
                         g_object_ref_sink (ADW_DIALOG (alert)),
                         g_object_ref_sink (GTK_PROGRESS_BAR (gtk_progress_bar_new ())),
                         func,
                         data,
                         g_timeout_add (INTERVAL_MS, update_cb, self) };
  g_set_weak_pointer (&self->window, window);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->bar), GTK_ACCESSIBLE_PROPERTY_LABEL, heading, -1);
  adw_alert_dialog_set_extra_child (alert, GTK_WIDGET (self->bar));

  /* A game that was won while the statistics are being cleared would lose its best. */
  adw_dialog_set_can_close (self->dialog, cancellable != NULL);
  if (cancellable != NULL) {
    adw_alert_dialog_add_response (alert, "cancel", _ ("_Cancel"));
    g_signal_connect_object (alert, "response::cancel", G_CALLBACK (g_cancellable_cancel), cancellable,
                             G_CONNECT_SWAPPED);
  }

  g_application_hold (g_application_get_default ());
  return self;
}

void
tn_progress_free (TnProgress *self)
{
  g_source_remove (self->timeout);
  g_clear_weak_pointer (&self->window);
  if (gtk_widget_get_root (GTK_WIDGET (self->dialog)) != NULL)
    adw_dialog_force_close (self->dialog);
  g_object_unref (self->dialog);
  g_object_unref (self->bar);
  g_free (self);
  g_application_release (g_application_get_default ());
}
