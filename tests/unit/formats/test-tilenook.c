/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "core/tn-file.h"
#include "support/tn-test-2048.h"
#include "support/tn-test-files.h"
#include "support/tn-test-mines.h"
#include "support/tn-test.h"

#define MINES "tilenook 1\ngame mines\n"
#define MINES_SIZE MINES "width 3\nheight 2\nmines 1\n"
#define MINES_BOARD MINES_SIZE "board\n.*.\n...\n"
#define TILES "tilenook 1\ngame 2048\n"
#define TILES_BOARD TILES "size 3\nboard\n2 0 0\n0 0 0\n0 0 0\n"

static const char *const sample_names[] = { "mines.tilenook", "2048.tilenook" };

static char *
read_sample (const char *name)
{
  g_autofree char *path = tn_test_get_tilenook_sample (name);
  char *text;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static TnGameFile *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  TnGameFile *file = tn_test_parse_text (text, &error);

  g_assert_no_error (error);
  return file;
}

static void
assert_refused (const char *text, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (tn_test_parse_text (text, &error));
  tn_test_assert_invalid (error, words);
}

static void
test_round_trip (void)
{
  for (guint64 seed = 0; seed < 1000; seed++) {
    g_autoptr (TnGameFile) file = tn_test_make_game_file (seed);

    tn_test_assert_round_trip (file);
  }
}

static void
test_version_1_mines (void)
{
  g_autofree char *text = read_sample ("mines.tilenook");
  g_autoptr (TnGameFile) file = parse (text);
  g_autoptr (TnMinesRecord) record = tn_test_mines_record ("...*. ..... ..... *...*");
  g_autoptr (TnGameFile) expected = NULL;

  record->setup.kind = TN_BOARD_OPENING;
  record->seed = G_MAXUINT64;
  record->start = 0;
  record->paused_at_ms = 9000;
  record->standing.origin = record->took_back = record->standing.from_file = TRUE;
  tn_test_add_move (record, 0, TN_MINES_REVEAL, 0);
  tn_test_add_move (record, 750, TN_MINES_FLAG, 3);
  tn_test_add_move (record, 1200, TN_MINES_QUESTION, 4);
  tn_test_add_move (record, 1500, TN_MINES_UNMARK, 4);
  tn_test_add_move (record, 2025, TN_MINES_LEFT_CHORD, 2);
  tn_test_add_move (record, 3000, TN_MINES_FLAG, 15);
  tn_test_add_move (record, 3400, TN_MINES_CHORD, 11);
  tn_test_add_move (record, 4321, TN_MINES_REVEAL, 14);

  expected = tn_game_file_new_mines (record, "Zoë");
  tn_test_assert_same_file (file, expected);
}

static void
test_version_1_2048 (void)
{
  static const Tn2048Move moves[] = {
    { 0, TN_DIRECTION_LEFT, { 8, 1 } },
    { 800, TN_DIRECTION_RIGHT, { 0, 2 } },
    { 1650, TN_DIRECTION_DOWN, { 0, 1 } },
  };
  g_autofree char *text = read_sample ("2048.tilenook");
  g_autoptr (TnGameFile) file = parse (text);
  Tn2048Position start = { tn_test_grid ("256,256,0,0,0,0,0,0,2"), 3600 };
  g_autoptr (Tn2048Record) record = tn_2048_record_new (&start, 7);
  g_autoptr (TnGameFile) expected = NULL;

  g_array_append_vals (record->moves, moves, G_N_ELEMENTS (moves));
  record->n_played = 2;
  record->time_ms = 5500;
  record->best_score = 4116;
  record->best_without_undo = 4112;
  record->undone = record->standing.origin = record->won = record->standing.from_file = TRUE;

  expected = tn_game_file_new_2048 (record, "Zoë");
  tn_test_assert_same_file (file, expected);
}

static void
test_typed_by_hand (void)
{
  g_autoptr (TnGameFile) tidy = parse (MINES_BOARD "moves 2\n0.000 reveal 0,0\n1.500 flag 1,0\nend\n");
  g_autoptr (TnGameFile) typed =
      parse ("\nTileNook  1\n# A note\nGAME Mines\nMines 1\nheight\t2\nwidth 03\nassisted No\n\nBoard\n"
             "  .*.\n  ...\nMOVES\n0 Reveal 0,0\n# end\n1.5   flag 1,0\nEND\n# Bye");

  tn_test_assert_same_file (tidy, typed);
}

static void
assert_reads_the_same (const char *text, const char *start, const char *line_end, const char *encoding)
{
  g_autoptr (TnGameFile) expected = parse (text);
  g_autoptr (GString) changed = g_string_new (text);
  g_autoptr (GError) error = NULL;
  g_autoptr (TnGameFile) file = NULL;
  g_autoptr (GBytes) bytes = NULL;
  char *encoded;
  gsize size;

  g_strchomp (changed->str);
  g_string_truncate (changed, strlen (changed->str));
  g_string_replace (changed, "\n", line_end, 0);
  g_string_prepend (changed, start);
  encoded = g_convert (changed->str, -1, encoding, "UTF-8", NULL, &size, NULL);
  bytes = g_bytes_new_take (encoded, size);

  file = tn_game_file_parse (bytes, NULL, &error);
  g_assert_no_error (error);
  tn_test_assert_same_file (file, expected);
}

static void
test_however_it_is_saved (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (sample_names); i++) {
    g_autofree char *text = read_sample (sample_names[i]);

    assert_reads_the_same (text, "\ufeff", "\r\n", "UTF-8");
    assert_reads_the_same (text, "\ufeff", "\r\n", "UTF-16LE");
    assert_reads_the_same (text, "", "\r", "UTF-16BE");
    assert_reads_the_same (text, "\n\n", " \t\n\n", "ISO-8859-1");
  }
}

static void
test_notices_any_cut (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (sample_names); i++) {
    g_autofree char *text = read_sample (sample_names[i]);

    for (gsize length = strlen (text) - 2; length >= strlen ("tilenook 1"); length--) {
      text[length] = '\0';
      assert_refused (text, "cut short");
    }
  }
}

static void
test_bad_frame (void)
{
  assert_refused ("tilenook 2\nanything",
                  "Line 1: The file is in version 2 of the format, and needs a newer");
  assert_refused ("\ntilenook one\nend", "Line 2: Expected a line such as “tilenook 1”");
  assert_refused ("tilenook 0\nend", "Line 1: Expected");
  assert_refused ("tilenook 1\nend", "Line 2: Expected a line such as “game mines”");
  assert_refused ("tilenook 1\ngame chess\nend", "Line 2: “chess” is not one of these: mines, 2048");
  assert_refused (MINES_BOARD "end\n" MINES_BOARD "end\n", "Line 9: The file goes on after “end”");
}

static void
test_bad_settings (void)
{
  assert_refused (MINES_SIZE "\nWidth 3\nend", "Line 7: “width” was already given on line 3");
  assert_refused (MINES "player A\nplayer B\nend", "Line 4: “player” was already given on line 3");
  assert_refused (MINES "size 4\nend", "Line 3: “size” is not a setting of this game");
  assert_refused (MINES "width 3\nmines 1\nend", "Line 5: “height” must be given");
  assert_refused (MINES "width\nend", "Line 3: A value is missing");
  assert_refused (MINES "width 3 4\nend", "Line 3: The line should end before “4”");
  assert_refused (MINES "width 256\nend", "Line 3: “256” is not a whole number from 1 to 255");
  assert_refused (MINES "width 0\nend", "from 1 to 255");
  assert_refused (MINES "seed 18446744073709551616\nend", "not a whole number");
  assert_refused (MINES "seed -1\nend", "not a whole number");
  assert_refused (MINES "kind hard\nend", "classic, opening, no-guess");
  assert_refused (MINES "paused-at 1,5\nend", "Line 3: “1,5” is not a time in seconds");
  assert_refused (MINES "paused-at 1.0001\nend", "not a time");
  assert_refused (MINES "paused-at 1000000000000\nend", "not a time");
  assert_refused (MINES "mines 1\nwidth 1\nheight 1\nend", "Line 3: The number of mines is 1, but");
  assert_refused (TILES "size 9\nend", "from 3 to 8");
}

static void
test_bad_boards (void)
{
  assert_refused (MINES_SIZE "board\n...\n...\nend", "Line 5: The number of mines is given as 1");
  assert_refused (MINES_SIZE "board\n.*..\n...\nend", "Line 7: The row’s length is 4");
  assert_refused (MINES_SIZE "board\n.*é\n...\nend", "Line 7: Character 3");
  assert_refused (MINES_SIZE "board\nS*.\n..s\nend", "Line 8: The board marks more than one");
  assert_refused (MINES_SIZE "board\n.*.\nend", "Line 8: The board ends before row 2 of 2");
  assert_refused (MINES_BOARD "...\nend", "Line 9: Expected “moves” or “end”");
  assert_refused (TILES "size 3\nend", "Line 4: “board” must be given");
  assert_refused (TILES "size 3\nboard\n2 1 0\nend", "Line 5: The tile in column 2 is not a power of two");
  assert_refused (TILES "size 3\nboard\n2 0\nend", "Line 5: A value is missing");
  assert_refused (TILES "size 3\nboard\n0 0 0\n0 0 0\n0 0 0\nend", "Line 4: The board has no tiles");
}

static void
test_bad_moves (void)
{
  assert_refused (MINES_BOARD "moves 2\n0 flag 0,0\nend", "Line 9: The number of moves is given as 2");
  assert_refused (MINES_BOARD "moves\n0 dig 0,0\nend", "Line 10: “dig” is not one of these: reveal");
  assert_refused (MINES_BOARD "moves\n0 flag 3,0\nend", "Line 10: “3,0” is not a cell of this board");
  assert_refused (MINES_BOARD "moves\n2 flag 0,0\n1 flag 1,0\nend", "Line 11: The move’s time is earlier");
  assert_refused (MINES_BOARD "moves\n0 reveal 1,0\n1 flag 0,0\nend", "Line 11: The game is over");
  assert_refused (MINES_SIZE "moves\n0 reveal 0,0\nend", "Line 7: This move reveals a cell");
  assert_refused (TILES_BOARD "moves\n0 left 1,1 2\nend", "Line 9: No tile can slide");
  assert_refused (TILES_BOARD "moves\n0 right 2,0 2\nend", "Line 9: The new tile’s cell is not empty");
  assert_refused (TILES_BOARD "moves\n0 right 0,0 8\nend", "Line 9: “8” is not one of these: 2, 4");
  assert_refused (TILES_BOARD "moves\n0 right 0,0 2 undone\n1 down 0,0 2\nend",
                  "Line 10: A move that follows");
  assert_refused (TILES "size 3\nboard\n2 4 2\n4 2 4\n2 4 2\nmoves\n0 up 0,0 2\nend",
                  "Line 9: The game is over");
}

static void
test_limits (void)
{
  g_autofree char *word = g_strnfill (100000, 'x');
  g_autofree char *wordy = g_strconcat (MINES, word, "\nend", NULL);
  g_autofree char *stated = g_strdup_printf (MINES_BOARD "moves %d\nend", TN_FILE_MAX_EVENTS + 1);

  assert_refused (wordy, "x…” is not a setting");
  assert_refused (stated, "Line 9: “4000001” is not a whole number from 0 to 4000000");
}

static void
test_too_many_uncounted_moves (void)
{
  g_autoptr (GString) text = g_string_new (MINES_BOARD "moves\n");

  for (int i = 0; i <= TN_FILE_MAX_EVENTS; i++)
    g_string_append (text, "0 flag 0,0\n");

  assert_refused (g_string_append (text, "end")->str, "Line 4000010: A file can hold at most 4000000 moves");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/tilenook/round-trip", test_round_trip);
  g_test_add_func ("/tilenook/version-1-mines", test_version_1_mines);
  g_test_add_func ("/tilenook/version-1-2048", test_version_1_2048);
  g_test_add_func ("/tilenook/typed-by-hand", test_typed_by_hand);
  g_test_add_func ("/tilenook/however-it-is-saved", test_however_it_is_saved);
  g_test_add_func ("/tilenook/notices-any-cut", test_notices_any_cut);
  g_test_add_func ("/tilenook/bad-frame", test_bad_frame);
  g_test_add_func ("/tilenook/bad-settings", test_bad_settings);
  g_test_add_func ("/tilenook/bad-boards", test_bad_boards);
  g_test_add_func ("/tilenook/bad-moves", test_bad_moves);
  g_test_add_func ("/tilenook/limits", test_limits);
  g_test_add_func ("/tilenook/too-many-uncounted-moves", test_too_many_uncounted_moves);

  return g_test_run ();
}
