/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/tn-alerts.h"

#include <glib/gi18n.h>

#include "core/tn-file.h"
#include "core/tn-text.h"

void
tn_alert (GtkWindow *window, const char *heading, const char *body, const char *details)
{
  g_autofree char *valid_body = tn_text_without_overrides (body);
  g_autofree char *valid_details = details != NULL ? tn_text_without_overrides (details) : NULL;
  AdwAlertDialog *alert;

  if (window == NULL || !gtk_widget_get_visible (GTK_WIDGET (window)))
    return;

  alert = ADW_ALERT_DIALOG (adw_alert_dialog_new (heading, valid_body));
  if (details != NULL)
    adw_alert_dialog_set_extra_child (alert,
                                      g_object_new (GTK_TYPE_LABEL, "label", valid_details, "wrap", TRUE,
                                                    "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL));
  adw_alert_dialog_add_response (alert, "close", _ ("_Close"));
  adw_alert_dialog_set_default_response (alert, "close");
  adw_dialog_present (ADW_DIALOG (alert), GTK_WIDGET (window));
}

void
tn_alert_about_file (GtkWindow *window, const char *heading, GFile *file, const GError *error)
{
  g_autofree char *name = tn_file_get_display_name (file);
  /* Translators: a file's name, and what is wrong with it. */
  g_autofree char *body = g_strdup_printf (_ ("“%s”:\n%s"), name, error->message);

  tn_alert (window, heading, body, NULL);
}

void
tn_alert_unless_dismissed (GtkWindow *window, const GError *error)
{
  if (error != NULL && !g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED) &&
      !g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_CANCELLED))
    tn_alert (window, _ ("Could Not Choose a File"), error->message, NULL);
}
