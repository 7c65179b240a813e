/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the readers say about files that are damaged, contradictory or too large. */

#include <string.h>

#include "core/tn-file.h"
#include "formats/mines/tn-mines-format.h"
#include "support/tn-test-samples.h"
#include "support/tn-test.h"

static GString *
get_sample (TnMinesFormat format, guint index)
{
  g_autoptr (GPtrArray) samples = tn_test_make_samples (format);
  GBytes *bytes = samples->pdata[index];

  return g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
}

/* Reads a copy of just that size, so that a sanitizer sees a read past its end. */
static gboolean
can_read (TnMinesFormat format, const void *data, gsize size, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (TnGameFile) file = tn_mines_format_read (format, bytes, error);
  g_autoptr (TnMinefield) field = file != NULL ? tn_mines_record_replay (file->mines, NULL) : NULL;
  TnMinesFormat detected;

  tn_mines_format_detect_binary (bytes, &detected);
  g_assert_true ((field == NULL) == (file == NULL));
  g_assert_true (file == NULL || file->player == NULL || g_utf8_validate (file->player, -1, NULL));
  return file != NULL;
}

static void
assert_refused (TnMinesFormat format, const GString *file, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (can_read (format, file->str, file->len, &error));
  tn_test_assert_invalid (error, words);
}

static gboolean
is_binary (TnMinesFormat format)
{
  return format >= TN_MINES_FORMAT_AVF && format <= TN_MINES_FORMAT_MBF;
}

static void
assert_read_or_located (TnMinesFormat format, const void *data, gsize size)
{
  g_autoptr (GError) error = NULL;

  if (!can_read (format, data, size, &error))
    tn_test_assert_invalid (error, is_binary (format) ? "Byte " : "Line ");
}

static void
cut_everywhere (TnMinesFormat format, const char *data, gsize size)
{
  /* Nothing shows where AVF's last line should end. */
  gsize n_needed = size - (format == TN_MINES_FORMAT_AVF ? strlen ("Program") : 0);

  for (gsize cut = 0; cut < size; cut++) {
    g_autoptr (GString) start = g_string_new_len (data, (gssize) cut);
    g_autofree char *message = g_strdup_printf ("Byte %u: The file is cut short", (guint) cut);

    if (is_binary (format) && cut < n_needed)
      assert_refused (format, start, message);
    else
      assert_read_or_located (format, data, cut);
  }
}

static void
change_every_byte (TnMinesFormat format, const char *data, gsize size)
{
  const guint8 values[] = { 0, 1, '9', 0x80, 0xff };

  for (gsize i = 0; i < size * sizeof values; i++) {
    g_autofree guint8 *copy = g_memdup2 (data, size);

    copy[i / sizeof values] = values[i % sizeof values];
    assert_read_or_located (format, copy, size);
  }
}

static void
test_damaged_samples (void)
{
  for (TnMinesFormat format = 0; format < TN_N_MINES_FORMATS; format++) {
    g_autoptr (GPtrArray) samples = tn_test_make_samples (format);

    for (guint i = 0; i < samples->len; i++) {
      gsize size;
      const char *data = g_bytes_get_data (samples->pdata[i], &size);

      cut_everywhere (format, data, size);
      change_every_byte (format, data, size);
    }
  }
}

static void
test_binary_messages (void)
{
  const struct {
    TnMinesFormat format;
    guint sample, offset, value;
    const char *message;
  } cases[] = {
    { TN_MINES_FORMAT_MBF, 0, 0, 0, "Byte 0: The board is 0 × 4" },
    { TN_MINES_FORMAT_MBF, 0, 2, 255, "Byte 0: The number of mines is 65283" },
    { TN_MINES_FORMAT_MBF, 0, 3, 2, "Byte 8: The file goes on" },
    { TN_MINES_FORMAT_MBF, 0, 6, 6, "Byte 6: Column 7, row 3 is outside" },
    { TN_MINES_FORMAT_AVF, 1, 5, 7, "Byte 5: The kind of board is unknown" },
    { TN_MINES_FORMAT_AVF, 1, 6, 255, "Byte 5: The board is 256 × 4" },
    { TN_MINES_FORMAT_AVF, 1, 10, 0, "Byte 10: Column 5, row 0 is outside" },
    { TN_MINES_FORMAT_AVF, 1, 52, 2, "Byte 52: This kind of event is unknown" },
    { TN_MINES_FORMAT_AVF, 1, 96, 1, "Byte 92: The move’s time is earlier" },
    { TN_MINES_FORMAT_RMV, 1, 0, 'x', "Byte 0: Expected “*rmv”" },
    { TN_MINES_FORMAT_RMV, 1, 5, 3, "Byte 4: Version 3" },
    { TN_MINES_FORMAT_RMV, 1, 17, 9, "Byte 53: A section of the file ends" },
    { TN_MINES_FORMAT_RMV, 1, 24, 255, "The file is cut short" },
    { TN_MINES_FORMAT_RMV, 1, 60, 9, "Byte 60: Column 10, row 1 is outside" },
    { TN_MINES_FORMAT_RMV, 1, 64, 11, "Byte 64: The game was played in a mode with other rules" },
    { TN_MINES_FORMAT_RMV, 1, 68, 0, "Byte 68: The size of a cell is given as 0" },
    { TN_MINES_FORMAT_RMV, 1, 71, 8, "Byte 71: This kind of event is unknown" },
    { TN_MINES_FORMAT_EVF, 4, 0, 5, "Byte 0: Version 5" },
    { TN_MINES_FORMAT_EVF, 4, 6, 4, "Byte 52: The number of mines is given as 4, but the board holds 3" },
    { TN_MINES_FORMAT_EVF, 4, 7, 0, "Byte 7: The size of a cell is given as 0" },
    { TN_MINES_FORMAT_EVF, 4, 9, 16, "Byte 8: The game was played in a mode with other rules" },
    { TN_MINES_FORMAT_EVF, 4, 64, 100, "Byte 64: This kind of event is unknown" },
    { TN_MINES_FORMAT_MVF, 0, 0, 30, "Byte 0: The file is from Minesweeper Clone 0.96 or earlier" },
    { TN_MINES_FORMAT_MVF, 0, 27, '9', "Byte 27: This version of Minesweeper Clone is unknown" },
    { TN_MINES_FORMAT_MVF, 2, 88, 0, "Byte 88: Column 0, row 1 is outside" },
  };
  g_autoptr (GString) twice = g_string_new_len ("\2\2\0\2\1\1\1\1", 8);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GString) file = get_sample (cases[i].format, cases[i].sample);

    file->str[cases[i].offset] = (char) cases[i].value;
    g_test_message ("%s", cases[i].message);
    assert_refused (cases[i].format, file, cases[i].message);
  }

  assert_refused (TN_MINES_FORMAT_MBF, twice, "Byte 6: The mine at column 2, row 2 is listed twice");
}

static void
assert_edits_refused (TnMinesFormat format, const char *cases[][3], gsize n_cases)
{
  for (gsize i = 0; i < n_cases; i++) {
    g_autoptr (GString) file = get_sample (format, 1);

    g_test_message ("%s", cases[i][2]);
    g_assert_cmpuint (g_string_replace (file, cases[i][0], cases[i][1], 1), ==, 1);
    assert_refused (format, file, cases[i][2]);
  }
}

static void
test_rawvf_messages (void)
{
  const char *cases[][3] = {
    { "Custom", "marathon", "Line 3: The game was played in a mode with other rules" },
    { "Width: 6", "Width: 256", "Line 4: “Width” must be a whole number from 1 to 255" },
    { "Height: 4", "Height: 18446744073709551620", "Line 5: “Height” must be" },
    { "Mines: 3", "Mines: -3", "Line 6: “Mines” must be" },
    { "Marks: Off", "SquareSize: 0", "Line 7: “SquareSize” must be" },
    { "Marks: Off", "width: 7", "Line 7: “Width” was already given on line 4" },
    { "Height", "Depth", "Line 9: “Height” must be given" },
    { "Board:", "", "“Board” must be given" },
    { "Mines: 3", "Mines: 2", "Line 13: The number of mines is given as 2, but the board holds 3" },
    { "Height: 4", "Height: 5", "Line 14: The board ends before row 5 of 5" },
    { "Events:", "000000", "Line 14: The board has more rows" },
    { "0000*0", "0000*", "Line 10: The row’s length is 5" },
    { "0000*0", "0000*é", "Line 10: Character 6 of the row" },
    { "\n0.200 rc", "\nsoon rc", "Line 20: Expected a line" },
    { "\n0.200 rc", "\n99999999999999999999 rc", "Line 20: Expected a line" },
    { "rc (88 40)", "rc (88", "Line 20: Expected a line" },
    { "rc (88 40)", "rc (88)", "Line 20: Expected a line" },
    { "0.250 rr", "0.150 rr", "Line 21: The move’s time is earlier" },
  };
  g_autoptr (GString) file = get_sample (TN_MINES_FORMAT_RAWVF, 1);

  assert_edits_refused (TN_MINES_FORMAT_RAWVF, cases, G_N_ELEMENTS (cases));
  g_string_truncate (file, strstr (file->str, "\n0.200 rc") - file->str);
  assert_refused (TN_MINES_FORMAT_RAWVF, file, "Line 19: The file is cut short");

  for (int i = 0; i < 2000; i++)
    g_string_prepend (file, "Key: value\n");
  assert_refused (TN_MINES_FORMAT_RAWVF, file, "Line 1000: “Board” must be given");
}

static void
test_board_messages (void)
{
  const char *mine_cases[][3] = {
    { "6x4x3", "6x4", "Line 1: Expected a board’s size" },
    { "6x4x3", "6x256x3", "Line 1: The board is 6 × 256" },
    { "6x4x3", "6x5x3", "Line 5: The board ends before row 5" },
    { "6x4x3", "6x3x3", "Line 5: The file goes on" },
    { "F", "H", "Line 1: This is a position whose mines are unknown" },
    { "00012H", "\n00013H", "Line 4: The number in column 5" },
  };
  const char *tatham_cases[][3] = {
    { "6x4", "\n\n6x5", "Line 3: The layout’s length" },
    { ":080060", "#1", "Line 1: This game ID holds a seed" },
    { "080060", "080060\nor 2x2:u8", "Line 2: This is a second board" },
  };

  assert_edits_refused (TN_MINES_FORMAT_MINE, mine_cases, G_N_ELEMENTS (mine_cases));
  assert_edits_refused (TN_MINES_FORMAT_TATHAM, tatham_cases, G_N_ELEMENTS (tatham_cases));
}

static void
test_event_limit (void)
{
  const char head[] = "\0\0\1\2\0\1\20\0\0\0\1\0\0\0"
                      "\0\0\0\0\0\0\0\x80";
  g_autoptr (GString) file = g_string_new_len (head, sizeof head - 1);

  for (int i = 0; i < TN_FILE_MAX_EVENTS; i++)
    g_string_append_len (file, "\1\0\0\0\0\0\0\0", 8);
  g_string_append_c (file, '\xff');
  g_assert_true (can_read (TN_MINES_FORMAT_EVF, file->str, file->len, NULL));

  g_string_insert_len (file, sizeof head - 1, "\1\0\0\0\0\0\0\0", 8);
  assert_refused (TN_MINES_FORMAT_EVF, file, "more than " G_STRINGIFY (TN_FILE_MAX_EVENTS) " events");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bad-files/binary-messages", test_binary_messages);
  g_test_add_func ("/bad-files/rawvf-messages", test_rawvf_messages);
  g_test_add_func ("/bad-files/board-messages", test_board_messages);
  g_test_add_func ("/bad-files/damaged-samples", test_damaged_samples);
  g_test_add_func ("/bad-files/event-limit", test_event_limit);
  return g_test_run ();
}
