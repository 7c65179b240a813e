/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/app/tn-commands.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/app/tn-application.h"
#include "ui/app/tn-preferences-dialog.h"
#include "ui/app/tn-share.h"
#include "ui/app/tn-shortcuts-dialog.h"
#include "ui/widgets/tn-actions.h"
#include "ui/widgets/tn-focus.h"
#include "ui/widgets/tn-shortcuts.h"

static void
new_game (TnWindow *window)
{
  tn_window_new_game (window, NULL);
}

static void
show_preferences (GSettings *settings)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ()));

  adw_dialog_present (tn_preferences_dialog_new (settings), GTK_WIDGET (window));
}

static void
show_learn (TnWindow *window)
{
  tn_window_show_learn (window, tn_application_get_learner (tn_application_get_default ()));
}

static void
show_how_to_play (TnWindow *window)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/tilenook/app/how-to-play.ui");

  adw_view_stack_set_visible_child_name (ADW_VIEW_STACK (gtk_builder_get_object (builder, "stack")),
                                         tn_window_get_game (window));
  adw_dialog_present (ADW_DIALOG (gtk_builder_get_object (builder, "dialog")), GTK_WIDGET (window));
}

static void
show_shortcuts (TnWindow *window)
{
  GSettings *settings = tn_session_get_settings (tn_window_get_session (window));

  adw_dialog_present (tn_shortcuts_dialog_new (tn_shortcuts_get_scope (GTK_WINDOW (window)), settings),
                      GTK_WIDGET (window));
}

static void
show_about (TnWindow *window)
{
  /* Translators: shown in About. Name yourself here, one translator a line. */
  const char *translators = _ ("translator-credits");

  adw_show_about_dialog (GTK_WIDGET (window), "application-name", "Tilenook", "application-icon", TN_APP_ID,
                         "version", TN_VERSION, "developer-name", _ ("The Tilenook contributors"),
                         "license-type", GTK_LICENSE_GPL_3_0, "comments",
                         _ ("Minesweeper and 2048, in one window."), "translator-credits", translators, NULL);
}

/* This stops a request over D-Bus from stacking dialogs, and lets Ctrl+C and Ctrl+V reach a dialog's entries.
 */
static void
follow_dialog_cb (GSimpleAction *action, GParamSpec *pspec, GtkWidget *window)
{
  g_simple_action_set_enabled (action, !tn_is_behind_dialog (window));
}

static gboolean
can_paste (GtkWidget *window)
{
  GdkContentFormats *formats = gdk_clipboard_get_formats (gtk_widget_get_clipboard (window));

  return gdk_content_formats_contain_gtype (formats, G_TYPE_STRING) ||
         gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST);
}

/* A menu offers Copy and Paste only where they can work. Their keys always answer, if only to say why not. */
static void
follow_menu_cb (GtkWidget *window, GParamSpec *pspec, GActionMap *application)
{
  gboolean is_in_menu = tn_is_menu_open (window);

  if (!gtk_widget_get_mapped (window) || tn_is_behind_dialog (window))
    return;

  tn_actions_set_enabled (application, "copy-board", !is_in_menu || tn_window_has_board (TN_WINDOW (window)));
  tn_actions_set_enabled (application, "paste-board", !is_in_menu || can_paste (window));
}

static void
turn_off_cb (GSimpleAction *action)
{
  g_simple_action_set_enabled (action, FALSE);
}

void
tn_commands_attach (TnWindow *window, TnOpener *opener, GSettings *settings)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));
  const struct {
    const char *name;
    GCallback run;
    gpointer object;
  } commands[] = {
    { "new-game", G_CALLBACK (new_game), window },
    { "learn", G_CALLBACK (show_learn), window },
    { "statistics", G_CALLBACK (tn_window_show_statistics), window },
    { "open", G_CALLBACK (tn_opener_choose), opener },
    { "save-as", G_CALLBACK (tn_share_save_as), window },
    { "copy-board", G_CALLBACK (tn_share_copy_board), window },
    { "paste-board", G_CALLBACK (tn_opener_paste), opener },
    { "preferences", G_CALLBACK (show_preferences), settings },
    { "how-to-play", G_CALLBACK (show_how_to_play), window },
    { "shortcuts", G_CALLBACK (show_shortcuts), window },
    { "about", G_CALLBACK (show_about), window },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    g_autoptr (GSimpleAction) action = g_simple_action_new (commands[i].name, NULL);

    g_signal_connect_object (action, "activate", commands[i].run, commands[i].object, G_CONNECT_SWAPPED);
    g_signal_connect_object (window, "notify::visible-dialog", G_CALLBACK (follow_dialog_cb), action,
                             G_CONNECT_SWAPPED);
    g_signal_connect_object (window, "unrealize", G_CALLBACK (turn_off_cb), action, G_CONNECT_SWAPPED);
    g_action_map_add_action (G_ACTION_MAP (application), G_ACTION (action));
  }

  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (follow_menu_cb), application);
}
