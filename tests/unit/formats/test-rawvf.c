/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "core/tn-file.h"
#include "core/tn-random.h"
#include "formats/mines/tn-mines-format.h"
#include "formats/mines/tn-mines-readers.h"
#include "formats/mines/tn-rawvf.h"
#include "support/tn-test-files.h"
#include "support/tn-test-mines.h"
#include "support/tn-test-samples.h"
#include "support/tn-test.h"

#define HEADER "Width: 4\nHeight: 1\nMines: 1\nBoard:\n00*0\n"

static TnMinesRecord *
parse (const char *text, char **player)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  g_autoptr (TnGameFile) file = tn_mines_format_read (TN_MINES_FORMAT_RAWVF, bytes, &error);

  g_assert_no_error (error);
  g_assert_null (file->warning);
  if (player != NULL)
    *player = g_steal_pointer (&file->player);
  return g_steal_pointer (&file->mines);
}

static gboolean
print (const TnMinesRecord *record, const char *player, GString *text, GError **error)
{
  return tn_rawvf_print (&(TnGameFile) { .mines = (TnMinesRecord *) record, .player = (char *) player }, text,
                         error);
}

static TnMinesRecord *
print_and_parse (const TnMinesRecord *record, const char *player, char **player_read)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_assert_true (print (record, player, text, NULL));
  return parse (text->str, player_read);
}

/* A move is written as its action's letter, its cell, @ and its time. */
static void
assert_moves (const TnMinesRecord *record, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < record->moves->len; i++) {
    const TnMinesMove *move = &g_array_index (record->moves, TnMinesMove, i);

    g_string_append_printf (text, "%c%d@%d ", "RLCFQU"[move->action], move -> cell, (int) move -> time_ms);
  }

  g_assert_cmpstr (g_strchomp (text->str), ==, expected);
}

static void
test_events (void)
{
  const char *cases[][2] = {
    { "-2 rc (40 0)\n-1,5 rr (40 0)\n3.1 lc (0 0)\n3.25 lr (0 0)\n4.0019 sc (16 0)\n4.1239 lr (16 0)",
      "F2@0 R0@0 C1@873" },
    { "0 lc (0 0)\n0 lr (0 0)\n1 lc (16 0)\n1 lr (16 0)", "R0@0 R1@1000" },
    { "0 rc (0 0)\n0 rr (0 0)\n0 mt (0 0)\n0 rc (0 0)\n0 rr (0 0)\n0 rc (0 0)", "F0@0 Q0@0 U0@0" },
    { "0 lc (0 0)\n0 lr (-1 0)\n0 lc (0 0)\n0 lr (64 0)\n0 lc (0 0)\n0 lr (0 99999999999999999999999)", "" },
    { "7 lc 1 1 (32 0)\n8 lr 1 1 (32 0)\n2 lc (0 0)\n3 lr (0 0)\n8 boom", "R2@0" },
    { "0 sx 3\nnumber1 2 1\na remark", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = g_strconcat (HEADER, cases[i][0], NULL);
    g_autoptr (TnMinesRecord) record = parse (text, NULL);

    assert_moves (record, cases[i][1]);
  }
}

static void
test_as_llamasweeper_writes_it (void)
{
  g_autoptr (TnMinesRecord) record =
      parse ("Width: 4\nHeight: 1\nSuperClick: On\nQuestionMarks: On\nBoard:\n00*0\n"
             "0 lc (16 0)\n0 lr (16 0)\n1 lc (16 0)\n1 lr (16 0)\n"
             "2 rc (32 0)\n2 rr (32 0)\n3 rc (32 0)",
             NULL);

  g_assert_cmpint (record->setup.n_mines, ==, 1);
  assert_moves (record, "R1@0 L1@1000 F2@2000 Q2@3000");
}

static TnGameFile *
parse_with (const char *header_line, const char *events)
{
  g_autofree char *text = g_strconcat (header_line, "\n" HEADER, events, NULL);

  return tn_test_parse_text (text, NULL);
}

static void
test_stated_result (void)
{
  const char *cases[][3] = {
    { "Status: won", "0 lc (32 0)\n0 lr (32 0)", "its clicks lose the game" },
    { "Status: lost", "0 lc (0 0)\n0 lr (0 0)\n1 lc (48 0)\n1 lr (48 0)", "its clicks win the game" },
    { "Status: won\nTime: 60", "0 lc (0 0)\n0 lr (0 0)", "leave the game unfinished" },
    { "", "0 lc (0 0)\n0 lr (0 0)\n1 won", "leave the game unfinished" },
    { "Status: lost", "0 lc (32 0)\n0 lr (32 0)\n0 won", "its clicks lose the game" },
  };
  g_autoptr (TnGameFile) truthful = parse_with ("Status: Lost", "0 lc (32 0)\n0 lr (32 0)\n0 boom");

  g_assert_null (truthful->warning);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (TnGameFile) file = parse_with (cases[i][0], cases[i][1]);

    tn_test_assert_contains (file->warning, cases[i][2]);
  }
}

static void
test_mode_and_date (void)
{
  const char *dates[] = { "Timestamp: 2020-03-02T04:05:06", "Timestamp: 2020-03-02 06:05:06+02:00",
                          "Timestamp: 2.3.2020.4:05:06:7000", "Timestamp: 1583121906",
                          "Timestamp: 1583121906789" };
  g_autoptr (TnGameFile) cheat = parse_with ("Mode: Cheat (shown mines)\nTimestamp: 02/03/2020", "");

  g_assert_true (tn_game_file_is_assisted (cheat));
  g_assert_cmpint (cheat->played_at, ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (dates); i++) {
    g_autoptr (TnGameFile) file = parse_with (dates[i], "");

    g_assert_cmpint (file->played_at, ==, TN_TEST_SAMPLE_DATE);
  }
}

static void
test_moves_with_no_click_of_their_own (void)
{
  g_autoptr (TnMinesRecord) record = tn_test_mines_record ("..*.");
  g_autoptr (TnMinesRecord) copy = NULL;

  tn_test_add_move (record, 0, TN_MINES_REVEAL, 0);
  tn_test_add_move (record, 1, TN_MINES_LEFT_CHORD, 1);
  tn_test_add_move (record, 2, TN_MINES_QUESTION, 2);
  tn_test_add_move (record, 3, TN_MINES_FLAG, 2);
  tn_test_add_move (record, 4, TN_MINES_FLAG, 2);
  record->standing.origin = TN_ORIGIN_PRACTICE;
  copy = print_and_parse (record, NULL, NULL);
  assert_moves (copy, "R0@0 C1@1 F2@2 Q2@2 U2@3 F2@3 F0@4");
  g_assert_false (tn_standing_is_own (&copy->standing));
}

static void
test_last_move_with_no_click (void)
{
  g_autoptr (TnMinesRecord) record = tn_test_mines_record ("..*.");
  g_autoptr (TnMinesRecord) copy = NULL;

  tn_test_add_move (record, 5000, TN_MINES_UNMARK, 0);
  copy = print_and_parse (record, NULL, NULL);
  assert_moves (copy, "");
}

static void
test_random_games_end_alike (void)
{
  for (guint64 seed = 0; seed < 300; seed++) {
    g_autoptr (TnMinesRecord) record = tn_test_mines_record (TN_TEST_SAMPLE_LAYOUT);
    g_autoptr (TnMinefield) field = tn_mines_record_replay (record, NULL);
    g_autoptr (TnMinesRecord) copy = NULL;
    g_autoptr (TnMinefield) copied_field = NULL;
    TnRandom random = tn_random_from_seed (seed);

    for (int i = 0; i < 40 && !tn_minefield_is_over (field); i++) {
      TnMinesAction action = tn_random_below (&random, TN_N_MINES_ACTIONS);
      int cell = (int) tn_random_below (&random, 24);

      tn_test_add_move (record, field->state == TN_MINES_READY ? 0 : 333 * i, action, cell);
      tn_minefield_play (field, action, cell, NULL);
    }

    copy = print_and_parse (record, NULL, NULL);
    copied_field = tn_mines_record_replay (copy, NULL);
    g_assert_cmpmem (copied_field->faces, 24, field->faces, 24);
    g_assert_cmpint (tn_mines_record_get_time (copy), ==, tn_mines_record_get_time (record));
  }
}

static void
test_name_stays_one_line (void)
{
  g_autoptr (TnMinesRecord) record = tn_test_mines_record ("..*.");
  g_autofree char *long_name = g_strnfill (5000, '\xe9');
  g_autofree char *name = NULL;
  g_autofree char *cut_name = NULL;

  tn_mines_record_free (print_and_parse (record, "<b>A\nWidth: 9\rBoard:\x1b\u2028ÿ", &name));
  g_assert_cmpstr (name, ==, "<b>A Width: 9 Board:  ÿ");
  tn_mines_record_free (print_and_parse (record, long_name, &cut_name));
  g_assert_cmpint (g_utf8_strlen (cut_name, -1), ==, 100);
}

static void
assert_not_printed (const TnMinesRecord *record, const char *words)
{
  g_autoptr (GString) text = g_string_new ("before");
  g_autoptr (GError) error = NULL;

  g_assert_false (print (record, NULL, text, &error));
  tn_test_assert_invalid (error, words);
  g_assert_cmpstr (text->str, ==, "before");
}

static void
test_refusals (void)
{
  g_autoptr (TnMinesRecord) record = tn_test_mines_record ("..*.");

  tn_test_add_move (record, 0, TN_MINES_REVEAL, 4);
  assert_not_printed (record, "impossible");
  tn_test_add_move (record, G_MAXINT64, TN_MINES_REVEAL, 3);
  assert_not_printed (record, "too long");
  g_clear_pointer (&record->mines, g_free);
  assert_not_printed (record, "not laid yet");
  record->took_back = TRUE;
  assert_not_printed (record, "taken back");
}

static void
test_refuses_what_could_not_be_read_again (void)
{
  g_autoptr (TnMinesRecord) record = tn_test_mines_record (".*..");
  g_autofree char *name = NULL;

  /* Late moves have long lines, so the limit on size comes soonest: each click is over 48 bytes. */
  for (gsize i = 0; i < TN_FILE_MAX_SIZE / 48; i++)
    tn_test_add_move (record, (gint64) TN_RAWVF_MAX_SECONDS * 1000, TN_MINES_REVEAL, 0);
  assert_not_printed (record, "too long");

  g_array_set_size (record->moves, 2);
  tn_mines_record_free (print_and_parse (record, NULL, &name));
}

int
main (int argc, char **argv)
{
  g_setenv ("TZ", "UTC", TRUE);

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rawvf/events", test_events);
  g_test_add_func ("/rawvf/as-llamasweeper-writes-it", test_as_llamasweeper_writes_it);
  g_test_add_func ("/rawvf/stated-result", test_stated_result);
  g_test_add_func ("/rawvf/mode-and-date", test_mode_and_date);
  g_test_add_func ("/rawvf/moves-with-no-click-of-their-own", test_moves_with_no_click_of_their_own);
  g_test_add_func ("/rawvf/last-move-with-no-click", test_last_move_with_no_click);
  g_test_add_func ("/rawvf/random-games-end-alike", test_random_games_end_alike);
  g_test_add_func ("/rawvf/name-stays-one-line", test_name_stays_one_line);
  g_test_add_func ("/rawvf/refusals", test_refusals);
  g_test_add_func ("/rawvf/refuses-what-could-not-be-read-again", test_refuses_what_could_not_be_read_again);
  return g_test_run ();
}
