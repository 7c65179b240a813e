/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/tn-format.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>
#include <locale.h>

#include "core/tn-text.h"

#define LEFT_TO_RIGHT_ISOLATE "\u2066"
#define FIRST_STRONG_ISOLATE "\u2068"
#define POP_ISOLATE "\u2069"

/* Patterns, so the characters are escaped for the regular expression and not for C. */
#define LINE_BREAK "[\\p{Cc}\\p{Zl}\\p{Zp}]"
#define RIGHT_TO_LEFT_LETTER                                                                                 \
  "[\\x{590}-\\x{8ff}\\x{fb1d}-\\x{fdff}\\x{fe70}-\\x{fefc}\\x{10800}-\\x{10fff}\\x{1e800}-\\x{1efff}]"

char *
tn_format_number (gint64 number)
{
  return g_strdup_printf ("%'" G_GINT64_FORMAT, number);
}

char *
tn_format_time (gint64 time_ms)
{
  gint64 minutes = time_ms / 60000;
  int seconds = (int) (time_ms / 1000 % 60);

  if (minutes < 60)
    return g_strdup_printf ("%d:%02d", (int) minutes, seconds);

  return g_strdup_printf ("%" G_GINT64_FORMAT ":%02d:%02d", minutes / 60, (int) (minutes % 60), seconds);
}

char *
tn_format_exact_time (gint64 time_ms)
{
  g_autofree char *whole = tn_format_time (time_ms);

  return g_strdup_printf ("%s%s%02d", whole, localeconv ()->decimal_point, (int) (time_ms / 10 % 100));
}

gint64
tn_get_shown_gap (gint64 first_ms, gint64 second_ms)
{
  gint64 hundredths = first_ms / 10 - second_ms / 10;

  return hundredths != 0 ? 10 * ABS (hundredths) : ABS (first_ms - second_ms);
}

char *
tn_format_size (int width, int height)
{
  if (gtk_widget_get_default_direction () == GTK_TEXT_DIR_RTL)
    return g_strdup_printf (LEFT_TO_RIGHT_ISOLATE "%d × %d" POP_ISOLATE, width, height);

  return g_strdup_printf ("%d × %d", width, height);
}

char *
tn_format_percent (double share)
{
  /* Translators: a percentage. */
  return g_strdup_printf (_ ("%.0f%%"), 100 * share);
}

char *
tn_format_foreign_text (const char *text)
{
  g_autoptr (GRegex) line_break = g_regex_new (LINE_BREAK, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
  g_autofree char *plain = tn_text_without_overrides (text);
  g_autofree char *line =
      g_regex_replace_literal (line_break, plain, -1, 0, " ", G_REGEX_MATCH_DEFAULT, NULL);

  if (g_regex_match_simple (RIGHT_TO_LEFT_LETTER, line, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT))
    return g_strconcat (FIRST_STRONG_ISOLATE, line, POP_ISOLATE, NULL);

  return g_steal_pointer (&line);
}

void
tn_take_fact (GString *line, char *fact)
{
  if (line->len > 0)
    g_string_append (line, " · ");
  g_string_append (line, fact);
  g_free (fact);
}
