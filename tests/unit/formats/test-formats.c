/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the readers make of good files. */

#include <string.h>

#include "mines/tn-mines-figures.h"
#include "support/tn-test-mines.h"
#include "support/tn-test-reference.h"
#include "support/tn-test-samples.h"
#include "support/tn-test.h"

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

static TnGameFile *
read_as (GBytes *bytes, const char *name, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *figures = NULL;
  TnGameFile *file = tn_game_file_parse (bytes, name, &error);

  g_assert_no_error (error);
  g_assert_true (file->mines->standing.from_file);
  g_assert_null (file->warning);
  figures = describe (file->mines);
  g_assert_cmpstr (figures, ==, expected);
  return file;
}

static void
assert_survives_rawvf (const TnGameFile *file, const char *expected)
{
  g_autoptr (GBytes) bytes = tn_game_file_print (file, "a.rawvf", NULL);
  g_autoptr (TnGameFile) copy = read_as (bytes, NULL, expected);
  const GArray *moves = file->mines->moves;

  g_assert_cmpstr (copy->player, ==, file->player);
  g_assert_cmpint (copy->played_at, ==, file->played_at);
  g_assert_cmpmem (copy->mines->moves->data, copy->mines->moves->len * sizeof (TnMinesMove), moves->data,
                   moves->len * sizeof (TnMinesMove));
}

/* The name is always that of another format, since the content decides. */
static void
assert_is_sample (GBytes *bytes, TnMinesFormat format)
{
  gboolean is_replay = format < TN_MINES_FORMAT_MBF;
  const char *expected = is_replay ? SAMPLE_BOARD "\twon\t1500\t2\t3\t2\t4" : SAMPLE_BOARD NO_GAME;
  g_autoptr (TnMinesRecord) board = tn_test_mines_record (TN_TEST_SAMPLE_LAYOUT);
  g_autoptr (TnGameFile) file = read_as (bytes, format == TN_MINES_FORMAT_MBF ? "a.avf" : "a.mbf", expected);

  g_assert_cmpmem (file->mines->mines, 24, board->mines, 24);
  g_assert_cmpstr (file->player, ==, is_replay ? TN_TEST_SAMPLE_PLAYER : NULL);
  g_assert_false (tn_game_file_is_assisted (file));
  assert_survives_rawvf (file, expected);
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
  const TnMinesFormat formats[] = { TN_MINES_FORMAT_RAWVF,  TN_MINES_FORMAT_MINE,    TN_MINES_FORMAT_TATHAM,
                                    TN_MINES_FORMAT_BASE32, TN_MINES_FORMAT_MBF_HEX, TN_MINES_FORMAT_ROWS };
  const char *line_ends[] = { "\r\n", "\r", " \t\n\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (formats) * G_N_ELEMENTS (line_ends); i++) {
    TnMinesFormat format = formats[i / G_N_ELEMENTS (line_ends)];
    g_autoptr (GPtrArray) samples = tn_test_make_samples (format);
    g_autofree char *upper =
        g_ascii_strup (g_bytes_get_data (samples->pdata[0], NULL), g_bytes_get_size (samples->pdata[0]));
    g_autoptr (GString) text = g_string_new (g_strchomp (upper));

    g_string_replace (text, "ZOë", TN_TEST_SAMPLE_PLAYER, 0);
    g_string_prepend (text, "\nA hard one, from Zoë (6x4: 3 mines)\n");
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
    g_autoptr (TnGameFile) replay = NULL;
    g_autoptr (GBytes) bytes = NULL;

    g_string_printf (file, "4xxxx%c", (int) (3 + i));
    for (int mine = 0; mine < levels[i].n_mines; mine++)
      g_string_append_printf (file, "%c%c", mine / levels[i].width + 1, mine % levels[i].width + 1);
    g_string_append_len (file, sample + board_end, (gssize) (size - board_end));

    bytes = g_string_free_to_bytes (file);
    replay = tn_mines_format_read (TN_MINES_FORMAT_AVF, bytes, NULL);
    g_assert_true (tn_mines_setup_equal (&replay->mines->setup, &levels[i]));
  }
}

static void
test_detection (void)
{
  const char *strangers[] = { "hello", "Width: 3\nHeight: 4\n", "\x89PNG\r\n\x1a\n", "{\"mines\": 1}", "\n" };
  g_autoptr (GBytes) zeros = g_bytes_new_take (g_malloc0 (4096), 4096);
  TnMinesFormat format;

  g_assert_false (tn_mines_format_detect_binary (zeros, &format));
  g_assert_false (tn_mines_format_find_by_name ("a.avf/notes.txt", &format));
  g_assert_true (tn_mines_format_find_by_name ("A.ABF", &format));
  g_assert_cmpint (format, ==, TN_MINES_FORMAT_MBF);

  for (gsize i = 0; i < G_N_ELEMENTS (strangers); i++) {
    g_autoptr (GBytes) bytes = g_bytes_new (strangers[i], strlen (strangers[i]));
    g_autoptr (TnText) text = tn_text_new (strangers[i], strlen (strangers[i]));

    g_assert_false (tn_mines_format_detect_binary (bytes, &format));
    g_assert_false (tn_mines_format_detect_text (text, &format));
  }
}

static void
test_dates (void)
{
  const guint samples[][2] = { { TN_MINES_FORMAT_AVF, 0 },
                               { TN_MINES_FORMAT_RMV, 0 },
                               { TN_MINES_FORMAT_EVF, 0 },
                               { TN_MINES_FORMAT_EVF, 4 },
                               { TN_MINES_FORMAT_MVF, 0 } };

  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++) {
    g_autoptr (GPtrArray) files = tn_test_make_samples (samples[i][0]);
    g_autoptr (TnGameFile) file = tn_game_file_parse (files->pdata[samples[i][1]], NULL, NULL);
    gboolean is_local = samples[i][0] == TN_MINES_FORMAT_AVF || samples[i][0] == TN_MINES_FORMAT_MVF;

    g_assert_cmpint (file->played_at, ==, TN_TEST_SAMPLE_DATE - (is_local ? 2 * 3600 : 0));
  }
}

static TnGameFile *
parse_changed (TnMinesFormat format, guint index, gsize offset, guint8 value)
{
  g_autoptr (GPtrArray) samples = tn_test_make_samples (format);
  g_autoptr (GByteArray) data = g_bytes_unref_to_array (g_bytes_ref (samples->pdata[index]));
  g_autoptr (GBytes) bytes = NULL;

  data->data[offset] = value;
  bytes = g_bytes_new (data->data, data->len);
  return tn_game_file_parse (bytes, NULL, NULL);
}

static void
test_cheat_mode_stays_marked (void)
{
  const guint cases[][4] = { { TN_MINES_FORMAT_EVF, 4, 9, 2 },
                             { TN_MINES_FORMAT_RMV, 1, 64, 2 },
                             { TN_MINES_FORMAT_MVF, 2, 79, 4 } };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (cases); i++) {
    const guint *change = cases[i / 2];
    g_autoptr (TnGameFile) file = parse_changed (change[0], change[1], change[2], change[3]);
    g_autoptr (GBytes) bytes = tn_game_file_print (file, i % 2 == 0 ? "a.rawvf" : "a.tilenook", NULL);
    g_autoptr (TnGameFile) copy = tn_game_file_parse (bytes, NULL, NULL);

    g_assert_true (tn_game_file_is_assisted (copy));
  }
}

static void
test_another_result_is_a_warning (void)
{
  const struct {
    TnMinesFormat format;
    guint sample, offset, value;
    const char *words;
  } cases[] = {
    { TN_MINES_FORMAT_RMV, 1, 68, 200, "its clicks leave the game unfinished" },
    { TN_MINES_FORMAT_EVF, 4, 7, 200, "its clicks leave the game unfinished" },
    { TN_MINES_FORMAT_EVF, 4, 1, 0, "its clicks win the game" },
    { TN_MINES_FORMAT_MVF, 0, 89, 3, "its clicks win the game" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (TnGameFile) file =
        parse_changed (cases[i].format, cases[i].sample, cases[i].offset, cases[i].value);
    g_autoptr (TnGameFile) copy = tn_game_file_copy (file);

    tn_test_assert_contains (copy->warning, cases[i].words);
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
    g_autoptr (TnGameFile) game = NULL;

    g_test_message ("%s", fields[0]);
    game = read_as (bytes, NULL, expected);
    assert_survives_rawvf (game, expected);
  }
}

int
main (int argc, char **argv)
{
  /* Two hours ahead of UTC. */
  g_setenv ("TZ", "EET-2", TRUE);

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/samples", test_samples);
  g_test_add_func ("/formats/untidy-text", test_untidy_text);
  g_test_add_func ("/formats/avf-levels", test_avf_levels);
  g_test_add_func ("/formats/detection", test_detection);
  g_test_add_func ("/formats/dates", test_dates);
  g_test_add_func ("/formats/cheat-mode-stays-marked", test_cheat_mode_stays_marked);
  g_test_add_func ("/formats/another-result-is-a-warning", test_another_result_is_a_warning);
  g_test_add_func ("/formats/outside-files", test_outside_files);
  return g_test_run ();
}
