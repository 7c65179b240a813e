/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/tn-text-checks.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/tn-error.h"
#include "core/tn-file.h"

gboolean
tn_fail_expecting_line (const char *example, GError **error)
{
  /* Translators: %s is an example line of the file. */
  return tn_fail (error, _ ("Expected a line such as “%s”"), example);
}

gboolean
tn_fail_for_missing_row (int row, int height, GError **error)
{
  return tn_fail (error, _ ("The board ends before row %d of %d"), row + 1, height);
}

gboolean
tn_fail_for_missing_key (const char *key, GError **error)
{
  /* Translators: %s is a keyword of the file. */
  return tn_fail (error, _ ("“%s” must be given before this line"), key);
}

gboolean
tn_check_row_length (int length, int width, GError **error)
{
  return length == width ||
         tn_fail (error, _ ("The row’s length is %d, but the board’s width is %d"), length, width);
}

gboolean
tn_check_row (const char *row, const char *allowed, int width, GError **error)
{
  int length = (int) strspn (row, allowed);

  if (row[length] != '\0')
    /* Translators: %d is a place in the row, and %s lists the characters allowed. */
    return tn_fail (error, _ ("Character %d of the row is not one of these: %s"), length + 1, allowed);

  return tn_check_row_length (length, width, error);
}

gboolean
tn_check_move_count (guint n_moves, GError **error)
{
  return n_moves <= TN_FILE_MAX_EVENTS ||
         tn_fail (error,
                  ngettext ("A file can hold at most %'d move", "A file can hold at most %'d moves",
                            TN_FILE_MAX_EVENTS),
                  TN_FILE_MAX_EVENTS);
}
