/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/statistics/tn-clearing.h"

#include <glib/gi18n.h>

#include "ui/statistics/tn-progress.h"
#include "ui/widgets/tn-alerts.h"

typedef struct {
  /* Weak, as either can go while it runs. */
  GtkWidget *parent;
  GtkWindow *window;

  TnSession *session;
  TnChangedFunc changed;
  TnProgress *progress;
} Clearing;

static void
clearing_free (Clearing *self)
{
  g_clear_weak_pointer (&self->parent);
  g_clear_weak_pointer (&self->window);
  g_object_unref (self->session);
  g_free (self);
}

static double
measure (gpointer store)
{
  double progress;

  g_object_get (tn_store_get_supervisor (store), "progress", &progress, NULL);
  return progress;
}

static void
cleared_cb (GObject *session, GAsyncResult *result, gpointer data)
{
  Clearing *self = data;
  g_autoptr (GError) error = NULL;

  tn_progress_free (self->progress);
  if (!tn_session_clear_finish (result, &error))
    tn_alert (self->window, _ ("Could Not Clear the Statistics"), error->message, NULL);
  else if (self->parent != NULL && gtk_widget_get_root (self->parent) != NULL)
    self->changed (self->parent, NULL);
  clearing_free (self);
}

static void
answered_cb (GObject *alert, GAsyncResult *result, gpointer data)
{
  Clearing *self = data;

  if (!g_str_equal (adw_alert_dialog_choose_finish (ADW_ALERT_DIALOG (alert), result), "clear")) {
    clearing_free (self);
    return;
  }

  self->progress =
      tn_progress_new (self->window, _ ("Clearing…"), NULL, measure, tn_session_get_store (self->session));
  tn_session_clear (self->session, cleared_cb, self);
}

void
tn_ask_to_clear (GtkWidget *parent, TnSession *session, TnChangedFunc changed)
{
  gboolean is_mines = tn_session_get_game_type (session) == TN_GAME_MINES;
  AdwAlertDialog *alert = ADW_ALERT_DIALOG (
      adw_alert_dialog_new (is_mines ? _ ("Clear Minesweeper Statistics?") : _ ("Clear 2048 Statistics?"),
                            _ ("The history and the bests of every board will be deleted for good. Games in "
                               "progress and the calendar of dailies are kept.")));
  Clearing *self = g_new (Clearing, 1);

  *self = (Clearing) { .session = g_object_ref (session), .changed = changed };
  g_set_weak_pointer (&self->parent, parent);
  g_set_weak_pointer (&self->window, GTK_WINDOW (gtk_widget_get_root (parent)));

  adw_alert_dialog_add_responses (alert, "cancel", _ ("_Cancel"), "clear", _ ("C_lear"), NULL);
  adw_alert_dialog_set_response_appearance (alert, "clear", ADW_RESPONSE_DESTRUCTIVE);
  adw_alert_dialog_set_default_response (alert, "cancel");
  adw_alert_dialog_set_close_response (alert, "cancel");
  adw_alert_dialog_choose (alert, parent, NULL, answered_cb, self);
}
