/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/app/tn-application.h"

#include <glib-unix.h>

#include "config.h"
#include "play/tn-2048-session.h"
#include "play/tn-mines-session.h"
#include "play/tn-settings.h"
#include "ui/app/tn-commands.h"
#include "ui/app/tn-launch-options.h"

struct _TnApplication {
  AdwApplication parent_instance;

  GSettings *settings;
  TnStore *store;
  TnLearner *learner;
  TnSession *sessions[TN_N_GAME_TYPES];
  TnWindow *window;
  TnOpener *opener; /* The window's. */
  gboolean options_parsed;
};

G_DEFINE_FINAL_TYPE (TnApplication, tn_application, ADW_TYPE_APPLICATION)

static void
make_window (TnApplication *self, const char *game)
{
  g_set_weak_pointer (&self->window, tn_window_new (GTK_APPLICATION (self), self->settings, game));
  self->opener = tn_opener_attach (self->window);
  tn_commands_attach (self->window, self->opener, self->settings);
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
show_game_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const char *game = g_variant_get_string (parameter, NULL);

  if (tn_is_game_name (game))
    present_window (data, game);
}

static gboolean
quit (gpointer data)
{
  TnApplication *self = data;

  /* Closing the window, unlike g_application_quit(), lets it put its size away. */
  if (self->window != NULL)
    gtk_window_destroy (GTK_WINDOW (self->window));
  return G_SOURCE_CONTINUE;
}

static void
quit_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  quit (data);
}

/* These work with or without a window. The rest come with it. */
static void
add_actions (TnApplication *self)
{
  static const GActionEntry actions[] = {
    { "show-game", show_game_action, "s" },
    { "quit", quit_action },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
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

/* A widget that GTK has not let go of may still hold a reference, and must not keep the database open. */
static void
tn_application_shutdown (GApplication *application)
{
  TnApplication *self = TN_APPLICATION (application);

  for (TnGameType type = 0; type < TN_N_GAME_TYPES; type++) {
    if (self->sessions[type] != NULL)
      tn_session_set_visibility (self->sessions[type], TN_PAGE_OUT_OF_VIEW);
    g_clear_object (&self->sessions[type]);
  }
  if (self->learner != NULL)
    g_object_run_dispose (G_OBJECT (self->learner));
  g_clear_object (&self->learner);
  if (self->store != NULL)
    g_object_run_dispose (G_OBJECT (self->store));
  g_clear_object (&self->store);

  G_APPLICATION_CLASS (tn_application_parent_class)->shutdown (application);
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
  application_class->shutdown = tn_application_shutdown;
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

TnApplication *
tn_application_get_default (void)
{
  return TN_APPLICATION (g_application_get_default ());
}

TnStore *
tn_application_get_store (TnApplication *self)
{
  if (self->store == NULL) {
    g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "tilenook", NULL);

    self->store = tn_store_new (folder);
  }
  return self->store;
}

TnLearner *
tn_application_get_learner (TnApplication *self)
{
  if (self->learner == NULL)
    self->learner = tn_learner_new (tn_application_get_store (self));
  return self->learner;
}

TnSession *
tn_application_get_session (TnApplication *self, TnGameType type)
{
  TnStore *store = tn_application_get_store (self);

  if (self->sessions[type] == NULL) {
    self->sessions[type] = type == TN_GAME_MINES ? TN_SESSION (tn_mines_session_new (self->settings, store))
                                                 : TN_SESSION (tn_2048_session_new (self->settings, store));
    tn_learner_follow (tn_application_get_learner (self), self->sessions[type]);
  }
  return self->sessions[type];
}
