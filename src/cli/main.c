/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/tn-cli.h"
#include "config.h"
#include "core/tn-program.h"

#define PROGRAM "tilenook-cli"
#define EXIT_USAGE 2

static const TnCommand *const commands[] = {
  &tn_command_2048_move,     &tn_command_2048_analyze, &tn_command_mines_generate,
  &tn_command_mines_analyze, &tn_command_mines_drill,  &tn_command_inspect,
  &tn_command_convert,       &tn_command_review,       &tn_command_daily,
};

/* Returns the command that the arguments start with, and how many of them its name takes. */
static const TnCommand *
find_command (char **arguments, guint *n_words)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    g_auto (GStrv) words = g_strsplit (commands[i]->name, " ", -1);
    guint n = 0;

    while (words[n] != NULL && g_strcmp0 (words[n], arguments[n]) == 0)
      n++;

    if (words[n] == NULL) {
      *n_words = n;
      return commands[i];
    }
  }

  return NULL;
}

static char *
list_commands (void)
{
  GString *list = g_string_new (_ ("Commands, each with its own --help:"));

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (list, "\n  %-16s%s", commands[i]->name, _ (commands[i]->summary));

  return g_string_free_and_steal (list);
}

/* With no command, the context is the program's own. */
static GOptionContext *
new_context (const TnCommand *command)
{
  g_autofree char *summary = command != NULL ? g_strdup (_ (command->summary)) : list_commands ();
  g_autofree char *name = g_strjoin (" ", PROGRAM, command != NULL ? command->name : NULL, NULL);
  /* Translators: a placeholder in the line that shows the usage. */
  GOptionContext *context = g_option_context_new (command != NULL ? command->operands : _ ("COMMAND"));

  g_set_prgname (name);
  g_option_context_set_summary (context, summary);
  if (command != NULL && command->options != NULL)
    g_option_context_add_main_entries (context, command->options, GETTEXT_PACKAGE);
  if (command != NULL && command->deals_boards)
    g_option_context_add_main_entries (context, tn_cli_dealing_options, GETTEXT_PACKAGE);

  /* GOption's own --help would exit with success even if it could not write. */
  g_option_context_set_help_enabled (context, FALSE);
  return context;
}

static gboolean
run_command (const TnCommand *command, char **operands, GError **error)
{
  int n_operands = (int) g_strv_length (operands);

  if (command == NULL && n_operands == 0)
    return tn_cli_fail_usage (error, _ ("A command is missing"));

  if (command == NULL) {
    g_autofree char *name = g_strjoin (" ", operands[0], operands[1], NULL);

    return tn_cli_fail_usage (error, _ ("“%s” is not a command"), name);
  }

  if (n_operands < command->min_operands)
    /* Translators: %s is a command's arguments as its help shows them, such as “IN OUT”. */
    return tn_cli_fail_usage (error, _ ("Expected %s"), command->operands);
  if (n_operands > command->max_operands)
    return tn_cli_fail_usage (error, _ ("Unexpected argument “%s”"), operands[command->max_operands]);

  return command->run (operands, error);
}

static gboolean
run (char **argv, GError **error)
{
  gboolean wants_help = FALSE;
  gboolean wants_version = FALSE;
  const GOptionEntry common_options[] = {
    { "help", 'h', 0, G_OPTION_ARG_NONE, &wants_help, N_ ("Show this help"), NULL },
    { "version", 0, 0, G_OPTION_ARG_NONE, &wants_version, N_ ("Show the version"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  guint n_words = 0;
  const TnCommand *command = find_command (argv + 1, &n_words);
  g_autoptr (GOptionContext) context = new_context (command);
  g_auto (GStrv) arguments = g_strdupv (argv + n_words); /* GOption skips the first. */

  g_option_context_add_main_entries (context, common_options, GETTEXT_PACKAGE);

  /* The options of a mistyped command should not hide the real mistake. */
  g_option_context_set_strict_posix (context, command == NULL);
  if (!g_option_context_parse_strv (context, &arguments, error))
    return FALSE;

  if (wants_help || (command == NULL && g_strv_contains ((const char *const *) arguments, "--help"))) {
    g_autofree char *help = g_option_context_get_help (context, TRUE, NULL);

    return tn_cli_write (help, error);
  }

  if (wants_version)
    return tn_cli_write (PROGRAM " " TN_VERSION "\n", error);

  return run_command (command, arguments + 1, error);
}

static int
report (const GError *error)
{
  g_autofree char *message = g_utf8_make_valid (error->message, -1);
  g_autofree char *advised = NULL;

  /* A quoted argument could hold a line break. */
  g_strdelimit (message, "\r\n", ' ');
  if (error->domain == G_OPTION_ERROR)
    /* Translators: what is wrong, then a command such as “tilenook-cli convert”. */
    advised = g_strdup_printf (_ ("%s (see “%s --help”)"), message, g_get_prgname ());

  /* g_printerr() would turn “ and × into ? in the C locale. */
  (void) fprintf (stderr, PROGRAM ": %s\n", advised != NULL ? advised : message);
  return advised != NULL ? EXIT_USAGE : EXIT_FAILURE;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  tn_program_set_up ();

  /* Messages follow the user's language. Numbers are for other programs. */
  (void) setlocale (LC_NUMERIC, "C");

  /* A closed pipe is then a failed write like any other. */
  (void) signal (SIGPIPE, SIG_IGN);

  return run (argv, &error) ? EXIT_SUCCESS : report (error);
}
