/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/tn-format.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>
#include <locale.h>

#define LEFT_TO_RIGHT_ISOLATE "\u2066"
#define POP_ISOLATE "\u2069"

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
