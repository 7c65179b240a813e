/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/tn-application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "config.h"
#include "store/tn-settings.h"
#include "ui/files/tn-opener.h"
#include "ui/files/tn-share.h"
#include "ui/tn-launch-options.h"
#include "ui/tn-preferences-dialog.h"
#include "ui/tn-window.h"

struct _TnApplication {
  AdwApplication parent_instance;

  GSettings *settings;
  TnWindow *window;
  TnOpener *opener; /* The window's. */
  gboolean options_parsed;
};

G_DEFINE_FINAL_TYPE (TnApplication, tn_application, ADW_TYPE_APPLICATION)

/* Actions can come over D-Bus while a dialog is open, and should then neither stack another nor start a game.
 */
static gboolean
is_window_free (TnApplication *self)
{
  return self->window != NULL &&
         adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (self->window)) == NULL;
}

/* A disabled action lets its key through, so Ctrl+C and Ctrl+V reach the entries of a dialog. */
static void
update_file_actions (TnApplication *self)
{
  static const char *const names[] = { "open", "save-as", "copy-board", "paste-board" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), names[i])),
                                 is_window_free (self));
}

static void
make_window (TnApplication *self, const char *game)
{
  g_set_weak_pointer (&self->window, tn_window_new (GTK_APPLICATION (self), self->settings, game));
  self->opener = tn_opener_attach (self->window);
  g_signal_connect_object (self->window, "notify::visible-dialog", G_CALLBACK (update_file_actions), self,
                           G_CONNECT_SWAPPED);
  update_file_actions (self);
}

static TnWindow *
present_window (TnApplication *self, const char *game)
{
  if (self->window == NULL)
    make_window (self, game);
  else if (game != NULL)
    tn_window_show_game (self->window, game);

  gtk_window_present (GTK_WINDOW (self->window));
  return self->window;
}

static void
new_game_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TnApplication *self = data;

  if (is_window_free (self))
    tn_window_new_game (self->window, NULL);
}

static void
show_game_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const char *game = g_variant_get_string (parameter, NULL);

  if (tn_is_game_name (game))
    present_window (data, game);
}

static void
open_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TnApplication *self = data;

  if (is_window_free (self))
    tn_opener_choose (self->opener);
}

static void
save_as_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TnApplication *self = data;

  if (is_window_free (self))
    tn_share_save_as (self->window);
}

static void
copy_board_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TnApplication *self = data;

  if (is_window_free (self))
    tn_share_copy_board (self->window);
}

static void
paste_board_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TnApplication *self = data;

  if (is_window_free (self))
    tn_opener_paste (self->opener);
}

static void
statistics_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TnApplication *self = data;

  if (is_window_free (self))
    tn_window_show_statistics (self->window);
}

static void
preferences_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TnApplication *self = data;

  if (is_window_free (self))
    adw_dialog_present (tn_preferences_dialog_new (self->settings), GTK_WIDGET (self->window));
}

static void
how_to_play_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TnApplication *self = data;
  g_autoptr (GtkBuilder) builder = NULL;

  if (!is_window_free (self))
    return;

  builder = gtk_builder_new_from_resource ("/tilenook/how-to-play.ui");
  adw_view_stack_set_visible_child_name (ADW_VIEW_STACK (gtk_builder_get_object (builder, "stack")),
                                         tn_window_get_game (self->window));
  adw_dialog_present (ADW_DIALOG (gtk_builder_get_object (builder, "dialog")), GTK_WIDGET (self->window));
}

static void
about_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TnApplication *self = data;

  if (is_window_free (self))
    adw_show_about_dialog (GTK_WIDGET (self->window), "application-name", "Tilenook", "application-icon",
                           TN_APP_ID, "version", TN_VERSION, "developer-name",
                           _ ("The Tilenook contributors"), "license-type", GTK_LICENSE_GPL_3_0, "comments",
                           _ ("Minesweeper and 2048, in one window."), NULL);
}

static gboolean
quit (gpointer data)
{
  TnApplication *self = data;

  /* Closing the window, unlike g_application_quit(), lets it put its games and its size away. */
  if (self->window != NULL)
    gtk_window_destroy (GTK_WINDOW (self->window));
  return G_SOURCE_CONTINUE;
}

static void
quit_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  quit (data);
}

static void
add_actions (TnApplication *self)
{
  static const GActionEntry actions[] = {
    { "new-game", new_game_action },
    { "show-game", show_game_action, "s" },
    { "open", open_action },
    { "save-as", save_as_action },
    { "copy-board", copy_board_action },
    { "paste-board", paste_board_action },
    { "preferences", preferences_action },
    { "statistics", statistics_action },
    { "how-to-play", how_to_play_action },
    { "about", about_action },
    { "quit", quit_action },
  };
  static const struct {
    const char *action;
    const char *accels[3];
  } shortcuts[] = {
    { "app.new-game", { "<Control>n", "F2" } }, { "app.show-game::mines", { "<Alt>1" } },
    { "app.show-game::2048", { "<Alt>2" } },    { "app.preferences", { "<Control>comma" } },
    { "app.statistics", { "<Control>i" } },     { "app.how-to-play", { "F1", "<Control>question" } },
    { "app.open", { "<Control>o" } },           { "app.save-as", { "<Control>s" } },
    { "app.copy-board", { "<Control>c" } },     { "app.paste-board", { "<Control>v" } },
    { "app.quit", { "<Control>q" } },           { "window.close", { "<Control>w" } },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (self), shortcuts[i].action, shortcuts[i].accels);
}

static void
tn_application_startup (GApplication *application)
{
  G_APPLICATION_CLASS (tn_application_parent_class)->startup (application);

  gtk_window_set_default_icon_name (TN_APP_ID);
  add_actions (TN_APPLICATION (application));
  g_unix_signal_add (SIGTERM, quit, application);
  g_unix_signal_add (SIGINT, quit, application);
  g_unix_signal_add (SIGHUP, quit, application);
}

static void
tn_application_activate (GApplication *application)
{
  present_window (TN_APPLICATION (application), NULL);
}

static int
tn_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  g_autoptr (GError) error = NULL;
  TnLaunchOptions options;
  TnWindow *window;

  if (!tn_launch_options_read (&options, g_application_command_line_get_options_dict (command_line),
                               &error)) {
    g_application_command_line_printerr (command_line, "tilenook: %s\n", error->message);
    return TN_EXIT_USAGE;
  }

  window = present_window (TN_APPLICATION (application), options.game);
  if (options.has_seed)
    tn_window_new_game (window, &options.seed);
  if (options.file != NULL) {
    g_autoptr (GFile) file = tn_launch_options_get_file (&options, command_line);

    tn_opener_open (TN_APPLICATION (application)->opener, file);
  }

  return EXIT_SUCCESS;
}

static int
tn_application_handle_local_options (GApplication *application, GVariantDict *dict)
{
  TnApplication *self = TN_APPLICATION (application);
  g_autoptr (GError) error = NULL;
  TnLaunchOptions options;

  self->options_parsed = TRUE;
  if (!tn_launch_options_read (&options, dict, &error)) {
    g_printerr ("tilenook: %s\n", error->message);
    return TN_EXIT_USAGE;
  }

  if (options.version) {
    g_print ("tilenook %s\n", TN_VERSION);
    return EXIT_SUCCESS;
  }

  self->settings = tn_settings_open (&error);
  if (self->settings == NULL) {
    g_printerr ("tilenook: %s\n", error->message);
    return EXIT_FAILURE;
  }

  return -1;
}

static gboolean
tn_application_local_command_line (GApplication *application, char ***arguments, int *exit_status)
{
  gboolean handled = G_APPLICATION_CLASS (tn_application_parent_class)
                         ->local_command_line (application, arguments, exit_status);

  /* GApplication exits with 1 for an option it can't parse. */
  if (!TN_APPLICATION (application)->options_parsed)
    *exit_status = TN_EXIT_USAGE;
  return handled;
}

static void
tn_application_dispose (GObject *object)
{
  TnApplication *self = TN_APPLICATION (object);

  g_clear_weak_pointer (&self->window);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (tn_application_parent_class)->dispose (object);
}

static void
tn_application_class_init (TnApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tn_application_dispose;
  application_class->startup = tn_application_startup;
  application_class->activate = tn_application_activate;
  application_class->command_line = tn_application_command_line;
  application_class->handle_local_options = tn_application_handle_local_options;
  application_class->local_command_line = tn_application_local_command_line;
}

static void
tn_application_init (TnApplication *self)
{
  tn_launch_options_register (G_APPLICATION (self));
}

TnApplication *
tn_application_new (void)
{
  return g_object_new (TN_TYPE_APPLICATION, "application-id", TN_APP_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE, "resource-base-path", "/tilenook", NULL);
}
