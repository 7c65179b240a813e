/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/mines/tn-tatham-id.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/tn-error.h"

#define SHA1_SIZE 20

/* The size, then options that only his generator needs, then the first cell, the form and the digits. */
#define ID_PATTERN "^([0-9]{1,9})x([0-9]{1,9})[0-9a-z%]*:(?:([0-9]{1,9}),([0-9]{1,9}),)?([mu]?)([0-9a-f]+)$"

enum {
  GROUP_WIDTH = 1,
  GROUP_HEIGHT,
  GROUP_X,
  GROUP_Y,
  GROUP_FORM,
  GROUP_DIGITS
};

/* XORs bytes with SHA1 (seed + "0"), SHA1 (seed + "1") and so on. */
static void
apply_mask (guint8 *bytes, int n_bytes, const guint8 *seed, int n_seed_bytes)
{
  g_autoptr (GChecksum) seeded = g_checksum_new (G_CHECKSUM_SHA1);

  g_checksum_update (seeded, seed, n_seed_bytes);
  for (int done = 0; done < n_bytes; done += SHA1_SIZE) {
    g_autoptr (GChecksum) checksum = g_checksum_copy (seeded);
    g_autofree char *counter = g_strdup_printf ("%d", done / SHA1_SIZE);
    guint8 digest[SHA1_SIZE];
    gsize size = sizeof digest;

    g_checksum_update (checksum, (const guchar *) counter, -1);
    g_checksum_get_digest (checksum, digest, &size);
    for (int i = 0; i < MIN (SHA1_SIZE, n_bytes - done); i++)
      bytes[done + i] ^= digest[i];
  }
}

static void
unmask (guint8 *bitmap, int n_cells)
{
  int n_bytes = (n_cells + 7) / 8;
  int half = n_bytes / 2;

  apply_mask (bitmap + half, n_bytes - half, bitmap, half);
  bitmap[n_bytes - 1] &= 0xff << (8 * n_bytes - n_cells);
  apply_mask (bitmap, half, bitmap + half, n_bytes - half);
}

static gboolean
read_mines (TnMinesRecord *record, const char *digits, gboolean is_masked, GError **error)
{
  int n_cells = tn_mines_setup_count_cells (&record->setup);
  int n_digits = (n_cells + 3) / 4;
  g_autofree guint8 *bitmap = g_new0 (guint8, (n_cells + 7) / 8);

  if (strlen (digits) != (gsize) n_digits)
    /* Translators: the layout is the part of a game ID that holds the mines. The lengths are in digits. */
    return tn_fail (error, _ ("The layout’s length is %d, but on this board it must be %d"),
                    (int) strlen (digits), n_digits);

  for (int i = 0; i < n_digits; i++)
    bitmap[i / 2] |= g_ascii_xdigit_value (digits[i]) << (i % 2 == 0 ? 4 : 0);
  if (is_masked)
    unmask (bitmap, n_cells);

  record->mines = g_new (guint8, n_cells);
  for (int cell = 0; cell < n_cells; cell++) {
    record->mines[cell] = (bitmap[cell / 8] >> (7 - cell % 8)) & 1;
    record->setup.n_mines += record->mines[cell];
  }

  return tn_mines_setup_check (&record->setup, error);
}

static int
get_number (const char *digits)
{
  return (int) g_ascii_strtoll (digits, NULL, 10);
}

static gboolean
read_start (TnMinesRecord *record, int x, int y, GError **error)
{
  if (x >= record->setup.width || y >= record->setup.height)
    /* Translators: %d,%d is a column and a row. */
    return tn_fail (error, _ ("The cell to start from, %d,%d, is outside the board"), x, y);

  record->start = y * record->setup.width + x;
  return !record->mines[record->start] || tn_fail (error, _ ("The cell to start from is not a safe one"));
}

TnMinesRecord *
tn_tatham_id_parse (const char *id, GError **error)
{
  g_autofree char *lower = g_strstrip (g_ascii_strdown (id, -1));
  g_autoptr (GRegex) regex = g_regex_new (ID_PATTERN, G_REGEX_RAW, 0, NULL);
  g_autoptr (TnMinesRecord) record = NULL;
  g_autoptr (GMatchInfo) match = NULL;
  g_auto (GStrv) groups = NULL;
  TnMinesSetup setup = { .kind = TN_BOARD_CLASSIC };

  if (!g_regex_match (regex, lower, 0, &match)) {
    if (strchr (lower, '#') != NULL || strstr (lower, ":r") != NULL)
      tn_fail (error,
               /* Translators: a game ID is from Simon Tatham's Mines. A seed starts a random generator. */
               _ ("This game ID holds a seed and no layout. Reveal a cell in that game, then copy its ID"));
    else
      /* Translators: W and H are the width and the height. Keep X,Y and the “m”. */
      tn_fail (error, _ ("Expected a game ID of the form WxH:X,Y,mDIGITS"));
    return NULL;
  }

  groups = g_match_info_fetch_all (match);
  setup.width = get_number (groups[GROUP_WIDTH]);
  setup.height = get_number (groups[GROUP_HEIGHT]);
  if (!tn_mines_setup_check (&setup, error))
    return NULL;

  record = tn_mines_record_new (&setup, 0);
  record->standing.from_file = TRUE;
  if (!read_mines (record, groups[GROUP_DIGITS], *groups[GROUP_FORM] == 'm', error) ||
      (*groups[GROUP_X] != '\0' &&
       !read_start (record, get_number (groups[GROUP_X]), get_number (groups[GROUP_Y]), error)))
    return NULL;

  return g_steal_pointer (&record);
}

void
tn_tatham_id_print (const TnMinesRecord *record, GString *text)
{
  const TnMinesSetup *setup = &record->setup;
  int n_cells = tn_mines_setup_count_cells (setup);
  int start = tn_mines_record_find_start (record);

  g_string_append_printf (text, "%dx%d:%d,%d,u", setup->width, setup->height, start % setup->width,
                          start / setup->width);
  for (int first = 0; first < n_cells; first += 4) {
    int digit = 0;

    for (int cell = first; cell < first + 4; cell++)
      digit = 2 * digit + (cell < n_cells && record->mines[cell]);
    g_string_append_c (text, "0123456789abcdef"[digit]);
  }
}
