/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the readers make of good files. */

#include <string.h>

#include "formats/mines/tn-rawvf.h"
#include "mines/tn-mines-figures.h"
#include "support/tn-test-mines.h"
#include "support/tn-test-reference.h"
#include "support/tn-test-samples.h"

#define SAMPLE_BOARD "6\t4\t3\t4\t1"
#define NO_GAME "\t\t\t\t\t\t"
#define N_FIGURES 11

/* The figures, as in a row of EXPECTED.tsv. */
static char *
describe (const TnMinesRecord *record)
{
  g_autoptr (TnMinefield) field = tn_mines_record_replay (record, NULL);
  TnBoardFigures figures = tn_minefield_get_figures (field);
  TnClickCounts clicks = tn_mines_record_count_clicks (record);
  const char *results[] = { "ready", "playing", "won", "lost" };
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%d\t%d\t%d\t%d\t%d", record->setup.width, record->setup.height,
                   record->setup.n_mines, figures.bbbv, figures.n_openings);
  if (record->moves->len == 0)
    g_string_append (text, NO_GAME);
  else
    g_string_append_printf (text, "\t%s\t%d\t%u\t%u\t%u\t%d", results[field->state],
                            (int) tn_mines_record_get_time (record), clicks.left, clicks.right, clicks.chords,
                            figures.bbbv_solved);

  return g_string_free_and_steal (text);
}

static TnMinesRecord *
read_by_content (GBytes *bytes, const char *expected, char **player)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *figures = NULL;
  TnMinesRecord *record;
  TnMinesFormat format;

  g_assert_true (tn_mines_format_detect (bytes, NULL, &format));
  record = tn_mines_format_read (format, bytes, player, &error);
  g_assert_no_error (error);
  g_assert_true (record->standing.from_file);
  figures = describe (record);
  g_assert_cmpstr (figures, ==, expected);
  return record;
}

static void
assert_survives_rawvf (const TnMinesRecord *record, const char *player, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (TnMinesRecord) copy = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *name = NULL;

  g_assert_true (tn_rawvf_print (record, player, text, NULL));
  bytes = g_bytes_new (text->str, text->len);
  copy = read_by_content (bytes, expected, &name);
  g_assert_cmpstr (name, ==, player);
  g_assert_cmpmem (copy->moves->data, copy->moves->len * sizeof (TnMinesMove), record->moves->data,
                   record->moves->len * sizeof (TnMinesMove));
}

static void
assert_is_sample (GBytes *bytes, TnMinesFormat format)
{
  gboolean is_replay = format <= TN_MINES_FORMAT_EVF;
  const char *expected = is_replay ? SAMPLE_BOARD "\twon\t1500\t2\t3\t2\t4" : SAMPLE_BOARD NO_GAME;
  g_autoptr (TnMinesRecord) board = tn_test_mines_record (TN_TEST_SAMPLE_LAYOUT);
  g_autofree char *player = NULL;
  g_autoptr (TnMinesRecord) record = read_by_content (bytes, expected, &player);
  TnMinesFormat detected;

  g_assert_true (
      tn_mines_format_detect (bytes, format == TN_MINES_FORMAT_MBF ? "a.avf" : "a.mbf", &detected));
  g_assert_cmpint (detected, ==, format);
  g_assert_cmpmem (record->mines, 24, board->mines, 24);
  g_assert_cmpstr (player, ==, is_replay ? TN_TEST_SAMPLE_PLAYER : NULL);
  assert_survives_rawvf (record, player, expected);
}

static void
test_samples (void)
{
  for (TnMinesFormat format = 0; format < TN_N_MINES_FORMATS; format++) {
    g_autoptr (GPtrArray) samples = tn_test_make_samples (format);

    for (guint i = 0; i < samples->len; i++) {
      g_test_message ("Format %d, sample %u", format, i);
      assert_is_sample (samples->pdata[i], format);
    }
  }
}

static void
assert_is_sample_in (const GString *text, const char *encoding, TnMinesFormat format)
{
  gsize size;
  char *data = g_convert (text->str, -1, encoding, "UTF-8", NULL, &size, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (data, size);

  assert_is_sample (bytes, format);
}

static void
test_untidy_text (void)
{
  const TnMinesFormat formats[] = { TN_MINES_FORMAT_RAWVF, TN_MINES_FORMAT_MINE, TN_MINES_FORMAT_TATHAM };
  const char *line_ends[] = { "\r\n", "\r", " \t\n\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (formats) * G_N_ELEMENTS (line_ends); i++) {
    TnMinesFormat format = formats[i / G_N_ELEMENTS (line_ends)];
    g_autoptr (GPtrArray) samples = tn_test_make_samples (format);
    g_autofree char *upper =
        g_ascii_strup (g_bytes_get_data (samples->pdata[0], NULL), g_bytes_get_size (samples->pdata[0]));
    g_autoptr (GString) text = g_string_new (g_strchomp (upper));

    g_string_replace (text, "ZOë", TN_TEST_SAMPLE_PLAYER, 0);
    g_string_prepend (text, "\n");
    g_string_replace (text, "\n", line_ends[i % G_N_ELEMENTS (line_ends)], 0);
    assert_is_sample_in (text, "ISO-8859-1", format);
    assert_is_sample_in (text, "UTF-16LE", format);
    g_string_prepend (text, "\xef\xbb\xbf");
    assert_is_sample_in (text, "UTF-8", format);
    assert_is_sample_in (text, "UTF-16BE", format);
  }
}

/* The samples' board is a custom one, whose size is in the file. */
static void
test_avf_levels (void)
{
  const TnMinesSetup levels[] = { { 8, 8, 10 }, { 16, 16, 40 }, { 30, 16, 99 } };
  g_autoptr (GPtrArray) samples = tn_test_make_samples (TN_MINES_FORMAT_AVF);
  const gsize board_end = 16;
  gsize size;
  const char *sample = g_bytes_get_data (samples->pdata[0], &size);

  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++) {
    GString *file = g_string_new (NULL);
    g_autoptr (TnMinesRecord) record = NULL;
    g_autoptr (GBytes) bytes = NULL;

    g_string_printf (file, "4xxxx%c", (int) (3 + i));
    for (int mine = 0; mine < levels[i].n_mines; mine++)
      g_string_append_printf (file, "%c%c", mine / levels[i].width + 1, mine % levels[i].width + 1);
    g_string_append_len (file, sample + board_end, (gssize) (size - board_end));

    bytes = g_string_free_to_bytes (file);
    record = tn_mines_format_read (TN_MINES_FORMAT_AVF, bytes, NULL, NULL);
    g_assert_true (tn_mines_setup_equal (&record->setup, &levels[i]));
  }
}

static void
test_detection (void)
{
  const char *strangers[] = { "hello", "Width: 3\nHeight: 4\n", "\x89PNG\r\n\x1a\n", "{\"mines\": 1}", "\n" };
  g_autoptr (GBytes) empty = g_bytes_new (NULL, 0);
  g_autoptr (GBytes) zeros = g_bytes_new_take (g_malloc0 (4096), 4096);
  TnMinesFormat format;

  g_assert_false (tn_mines_format_detect (empty, "a.avf", &format));
  g_assert_false (tn_mines_format_detect (zeros, NULL, &format));

  for (gsize i = 0; i < G_N_ELEMENTS (strangers); i++) {
    g_autoptr (GBytes) bytes = g_bytes_new (strangers[i], strlen (strangers[i]));

    g_assert_false (tn_mines_format_detect (bytes, "a.avf/notes.txt", &format));
    g_assert_true (tn_mines_format_detect (bytes, "A.ABF", &format));
    g_assert_cmpint (format, ==, TN_MINES_FORMAT_MBF);
  }
}

static void
test_outside_files (void)
{
  g_autoptr (GPtrArray) rows = tn_test_read_reference_table ("replays/EXPECTED.tsv");

  for (guint i = 1; rows != NULL && i < rows->len; i++) {
    char **fields = rows->pdata[i];
    g_autofree char *replays = tn_test_get_reference_path ("replays");
    g_autofree char *path = g_build_filename (replays, fields[0], NULL);
    g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);
    g_autoptr (GBytes) bytes = g_mapped_file_get_bytes (file);
    char *figures[N_FIGURES + 1] = { NULL };
    g_autofree char *expected = g_strjoinv ("\t", memcpy (figures, fields + 1, N_FIGURES * sizeof (char *)));
    g_autoptr (TnMinesRecord) record = NULL;
    g_autofree char *player = NULL;

    g_test_message ("%s", fields[0]);
    record = read_by_content (bytes, expected, &player);
    assert_survives_rawvf (record, player, expected);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/samples", test_samples);
  g_test_add_func ("/formats/untidy-text", test_untidy_text);
  g_test_add_func ("/formats/avf-levels", test_avf_levels);
  g_test_add_func ("/formats/detection", test_detection);
  g_test_add_func ("/formats/outside-files", test_outside_files);
  return g_test_run ();
}
