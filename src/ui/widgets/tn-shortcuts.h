/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A new controller, which belongs to the widget. */
GtkShortcutController *tn_shortcuts_attach (GtkWidget *widget, GtkPropagationPhase phase);

/* The keys are written as for gtk_shortcut_trigger_parse_string(). */
void tn_shortcuts_add (GtkShortcutController *controller,
                       const char *keys,
                       GtkShortcutFunc func,
                       GVariant *arguments,
                       gpointer data);
