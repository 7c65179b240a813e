/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/page/tn-assistance.h"

#include <glib/gi18n.h>

#define EXPLAINED_KEY "assistance-explained"

static void
remember_cb (GSettings *settings)
{
  g_settings_set_boolean (settings, EXPLAINED_KEY, TRUE);
}

void
tn_assistance_confirm (GtkWidget *parent, GSettings *settings, TnAssistFunc assist, gpointer object)
{
  AdwAlertDialog *dialog;

  if (g_settings_get_boolean (settings, EXPLAINED_KEY)) {
    assist (object);
    return;
  }

  dialog = ADW_ALERT_DIALOG (adw_alert_dialog_new (
      _ ("Play With Help?"), _ ("A game in which you take help is marked as assisted, and sets no best. "
                                "Your next game starts afresh, and you won’t be asked again.")));
  adw_alert_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "accept", _ ("_Get Help"), NULL);
  adw_alert_dialog_set_response_appearance (dialog, "accept", ADW_RESPONSE_SUGGESTED);
  adw_alert_dialog_set_default_response (dialog, "accept");
  adw_alert_dialog_set_close_response (dialog, "cancel");
  g_signal_connect_object (dialog, "response::accept", G_CALLBACK (remember_cb), settings, G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog, "response::accept", G_CALLBACK (assist), object, G_CONNECT_SWAPPED);
  adw_dialog_present (ADW_DIALOG (dialog), parent);
}
