/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/app/tn-launch-options.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/tn-error.h"

void
tn_launch_options_register (GApplication *application)
{
  const GOptionEntry entries[] = {
    { "game", 0, 0, G_OPTION_ARG_STRING, NULL, _ ("Show this game"), "mines|2048" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, NULL,
      _ ("Start a new game that is the same each time; it sets no best"), "N" },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, _ ("Print the version and exit"), NULL },
    { G_OPTION_REMAINING, 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, NULL },
    G_OPTION_ENTRY_NULL,
  };

  g_application_add_main_option_entries (application, entries);
  g_application_set_option_context_parameter_string (application, _ ("[FILE]"));
  g_application_set_option_context_summary (
      application, _ ("Play Minesweeper and 2048. FILE is a board to play or a replay to watch."));
}

gboolean
tn_is_game_name (const char *name)
{
  return g_str_equal (name, "mines") || g_str_equal (name, "2048");
}

gboolean
tn_launch_options_read (TnLaunchOptions *options, GVariantDict *dict, GError **error)
{
  const char *seed = NULL;
  g_autofree const char **files = NULL;

  *options = (TnLaunchOptions) { .version = g_variant_dict_contains (dict, "version") };

  if (g_variant_dict_lookup (dict, "game", "&s", &options->game) && !tn_is_game_name (options->game))
    return tn_fail (error, _ ("--game takes “mines” or “2048”, not “%s”"), options->game);

  options->has_seed = g_variant_dict_lookup (dict, "seed", "&s", &seed);
  if (options->has_seed && !g_ascii_string_to_unsigned (seed, 10, 0, G_MAXUINT64, &options->seed, NULL))
    return tn_fail (error, _ ("--seed takes a whole number from 0 to 2⁶⁴ − 1, not “%s”"), seed);

  if (!g_variant_dict_lookup (dict, G_OPTION_REMAINING, "^a&ay", &files) || files[0] == NULL)
    return TRUE;
  if (files[1] != NULL)
    return tn_fail (error, _ ("Only one file can be opened at a time"));
  if (options->has_seed)
    return tn_fail (error, _ ("--seed starts a new game, so it can’t be used with a file"));

  options->file = files[0];
  return TRUE;
}

GFile *
tn_launch_options_get_file (const TnLaunchOptions *options, GApplicationCommandLine *command_line)
{
  /* GIO would take a name such as “best:1.mine” for a URI. */
  gboolean is_plain = !g_path_is_absolute (options->file) && strstr (options->file, ":/") == NULL;
  g_autofree char *argument = g_strconcat (is_plain ? "./" : "", options->file, NULL);

  return g_application_command_line_create_file_for_arg (command_line, argument);
}
