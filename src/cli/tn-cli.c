/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/tn-cli.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/tn-line-reader.h"

/* The numbers are taken as text: GOption has no unsigned 64-bit type, and would read 010 as octal. */
static struct {
  char *seed;
  char *count;
} given;

const GOptionEntry tn_cli_dealing_options[] = {
  { "seed", 0, 0, G_OPTION_ARG_STRING, (gpointer) &given.seed,
    N_ ("Make the same boards each time (default: a random seed)"), "N" },
  { "count", 0, 0, G_OPTION_ARG_STRING, (gpointer) &given.count, N_ ("How many boards to print (default: 1)"),
    "N" },
  G_OPTION_ENTRY_NULL,
};

gboolean
tn_cli_fail_usage (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
tn_cli_fail_at_line (GError **error, GError *cause, const char *name, guint64 line)
{
  /* xgettext can't see through G_GUINT64_FORMAT. */
  g_autofree char *number = g_strdup_printf ("%" G_GUINT64_FORMAT, line);

  if (name == NULL)
    /* Translators: %s is a line's number. What is wrong follows. */
    g_propagate_prefixed_error (error, cause, _ ("Standard input, line %s: "), number);
  else
    /* Translators: a file's name and a line's number. What is wrong follows. */
    g_propagate_prefixed_error (error, cause, _ ("%s, line %s: "), name, number);

  return FALSE;
}

gboolean
tn_cli_write (const char *text, GError **error)
{
  int cause;

  if (fputs (text, stdout) != EOF && fflush (stdout) != EOF)
    return TRUE;

  cause = errno;
  g_set_error (error, G_FILE_ERROR, (int) g_file_error_from_errno (cause),
               /* Translators: %s is the system's reason. */
               _ ("Could not write to standard output: %s"), g_strerror (cause));
  return FALSE;
}

gboolean
tn_cli_answer_lines (TnAnswerFunc answer_line, GError **error)
{
  g_auto (TnLineReader) reader = { 0 };
  g_autoptr (GString) answer = g_string_new (NULL);
  GError *input_error = NULL;

  if (!tn_line_reader_open (&reader, NULL, error))
    return FALSE;

  while (TRUE) {
    g_autofree char *line = tn_line_reader_next (&reader, &input_error);

    if (line == NULL || !answer_line (line, g_string_truncate (answer, 0), &input_error))
      break;
    if (!tn_cli_write (answer->str, error))
      return FALSE;
  }

  if (input_error == NULL)
    return TRUE;

  return tn_cli_fail_at_line (error, input_error, NULL, reader.number);
}

/* Leaves `number` alone if `text` is NULL. */
static gboolean
parse_number (const char *option, const char *text, guint64 *number, GError **error)
{
  if (text == NULL || g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, number, NULL))
    return TRUE;

  /* Translators: an option, such as --seed, then what was given for it. */
  return tn_cli_fail_usage (error, _ ("%s is “%s”, but must be a whole number from 0 to 2^64 - 1"), option,
                            text);
}

gboolean
tn_cli_deal_boards (TnDealFunc deal, gconstpointer data, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  guint64 seed = tn_random_make_seed ();
  guint64 count = 1;
  TnRandom random;

  if (!parse_number ("--seed", given.seed, &seed, error) ||
      !parse_number ("--count", given.count, &count, error))
    return FALSE;

  /* A game seeds its generator the same way, so the first board is the app's. */
  random = tn_random_from_seed (seed);
  for (guint64 i = 0; i < count; i++)
    if (!deal (data, &random, g_string_truncate (text, 0), error) || !tn_cli_write (text->str, error))
      return FALSE;

  return TRUE;
}
