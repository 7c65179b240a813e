/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/mines/tn-mines-readers.h"

#include <glib/gi18n.h>

#include "core/tn-error.h"
#include "formats/tn-game-file.h"

#define MAX_NAME_BYTES 1024
#define MAX_DATE_BYTES 256

/* Day first, as in 17.4.2018.19:45:57. */
#define ARBITER_DATE "\\b(\\d\\d?)\\.(\\d\\d?)\\.(\\d{4})[. ](\\d\\d?):(\\d\\d):(\\d\\d)"

gboolean
tn_fail_for_version (guint version, GError **error)
{
  return tn_fail (error, _ ("Version %u of this format is not supported"), version);
}

gboolean
tn_fail_for_rules (GError **error)
{
  return tn_fail (error, _ ("The game was played in a mode with other rules"));
}

char *
tn_player_name_decode (const void *data, gsize size)
{
  g_autoptr (TnText) text = tn_text_new (data, MIN (size, MAX_NAME_BYTES));

  return tn_text_to_one_line (tn_text_get_rest (text), TN_MAX_PLAYER_LENGTH);
}

static GDateTime *
parse_arbiter_date (const char *text)
{
  g_auto (GStrv) parts = g_regex_split_simple (ARBITER_DATE, text, G_REGEX_RAW, 0);
  int numbers[6];

  /* What comes before the date is the first part. */
  if (g_strv_length (parts) <= G_N_ELEMENTS (numbers))
    return NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    numbers[i] = (int) g_ascii_strtoll (parts[i + 1], NULL, 10);

  return g_date_time_new_local (numbers[2], numbers[1], numbers[0], numbers[3], numbers[4], numbers[5]);
}

gint64
tn_replay_date_parse (const void *data, gsize size)
{
  g_autofree char *text = g_strndup (size > 0 ? data : "", MIN (size, MAX_DATE_BYTES));
  g_autoptr (GTimeZone) zone = g_time_zone_new_local ();
  g_autoptr (GDateTime) date = g_date_time_new_from_iso8601 (text, zone);
  gint64 count;

  /* Ten digits are seconds since 1970, and any more are a fraction. */
  if (g_ascii_string_to_signed (text, 10, 1000000000, G_MAXINT64, &count, NULL)) {
    while (count > G_MAXUINT32)
      count /= 1000;
    return count;
  }

  if (date == NULL)
    date = parse_arbiter_date (text);

  return date != NULL ? g_date_time_to_unix (date) : 0;
}
