/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/tn-shortcuts.h"

GtkShortcutController *
tn_shortcuts_attach (GtkWidget *widget, GtkPropagationPhase phase)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (controller, phase);
  gtk_widget_add_controller (widget, controller);
  return GTK_SHORTCUT_CONTROLLER (controller);
}

void
tn_shortcuts_add (GtkShortcutController *controller,
                  const char *keys,
                  GtkShortcutFunc func,
                  GVariant *arguments,
                  gpointer data)
{
  GtkShortcut *shortcut =
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys), gtk_callback_action_new (func, data, NULL));

  gtk_shortcut_set_arguments (shortcut, arguments);
  gtk_shortcut_controller_add_shortcut (controller, shortcut);
}
