/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/tn-game-file.h"
#include "support/tn-test-2048.h"
#include "support/tn-test-cli.h"
#include "support/tn-test-records.h"

/* Takes the file. */
static char *
review (TnGameFile *file)
{
  g_autoptr (GBytes) bytes = tn_game_file_print (file, "game.tilenook", NULL);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_auto (TnTestRun) run = tn_test_cli_run ("review /dev/stdin", text);

  tn_game_file_free (file);
  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpint (run.status, ==, 0);
  return g_steal_pointer (&run.out);
}

static TnDirection
choose_down (const Tn2048Grid *grid, gpointer unused)
{
  return TN_DIRECTION_DOWN;
}

static void
test_marks_a_lost_corner (void)
{
  Tn2048Grid start = tn_test_grid ("2048,1024,512,256, 4,0,8,0, 0,0,0,0, 0,0,0,2");
  g_autoptr (Tn2048Record) record = tn_test_record_2048 (start, 1, 1, choose_down, NULL);
  g_autofree char *lines = review (tn_game_file_new_2048 (record, NULL));

  g_assert_true (g_pattern_match_simple ("1 * leaves-corner played=down better=* turning-point\n", lines));
}

static void
test_marks_guesses_in_a_minefield (void)
{
  TnMinesSetup setup = tn_mines_setup_for_difficulty (TN_DIFFICULTY_BEGINNER, TN_BOARD_CLASSIC);
  g_autoptr (TnMinesRecord) record = tn_test_record_lucky_mines (&setup, 1, G_MAXUINT);
  g_autofree char *lines = review (tn_game_file_new_mines (record, NULL));

  g_assert_nonnull (strstr (lines, " needless-guess "));
  g_assert_true (g_regex_match_simple (
      "^([1-9][0-9]* (forced|needless)-guess [-a-z12]+ cell=.,. chance=0\\.[0-9]{4}\n)+$", lines, 0, 0));
}

static void
test_names_a_missing_file (void)
{
  g_auto (TnTestRun) run = tn_test_cli_run ("review no-such-game.tilenook", NULL);

  tn_test_assert_failed (&run, 1, "no-such-game.tilenook");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/review/marks-a-lost-corner", test_marks_a_lost_corner);
  g_test_add_func ("/cli/review/marks-guesses-in-a-minefield", test_marks_guesses_in_a_minefield);
  g_test_add_func ("/cli/review/names-a-missing-file", test_names_a_missing_file);
  return g_test_run ();
}
