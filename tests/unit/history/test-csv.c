/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "history/tn-csv.h"
#include "support/tn-test.h"

static char *
write_csv (const TnSummary *games, gsize n_games)
{
  g_autoptr (TnHistory) history = tn_history_new ();
  g_autoptr (GBytes) csv = NULL;

  for (gsize i = 0; i < n_games; i++)
    tn_history_add (history, &games[i]);

  csv = tn_history_to_csv (history);
  return g_strndup (g_bytes_get_data (csv, NULL), g_bytes_get_size (csv));
}

static void
test_rows (void)
{
  const TnSummary games[] = {
    { .group = { TN_GAME_MINES, 30, 16, 99 },
      .played_at = 86400,
      .outcome = TN_OUTCOME_WON,
      .over = TRUE,
      .counted = TRUE,
      .has_record = TRUE,
      .time_ms = 61005,
      .n_moves = 200,
      .bbbv = 150,
      .bbbv_solved = 150,
      .first_help = TN_NO_HELP,
      .analyzed = TRUE,
      .no_flags = TRUE },
    { .group = { TN_GAME_2048, 4, 4, .category = TN_CATEGORY_ASSISTED, .origin = TN_ORIGIN_PRACTICE },
      .first_help = 4,
      .milestones = "8,120,45500 ",
      .has_record = TRUE,
      .time_ms = 500,
      .n_moves = 9,
      .score = 40,
      .top_exponent = 4,
      .undone = TRUE },
    { .group = { TN_GAME_2048, 3, 3, .category = TN_CATEGORY_IMPORTED },
      .over = TRUE,
      .counted = TRUE,
      .score = 8 },
  };
  g_autofree char *csv = write_csv (games, G_N_ELEMENTS (games));

  g_assert_cmpstr (
      csv, ==,
      "\ufeffgame,date,width,height,mines,board,category,outcome,counted,seconds,moves,bbbv,bbbv_solved,"
      "score,top_tile,undo_used,player,origin,first_help,unaided_score,unaided_top_tile,bbbv_per_second,"
      "efficiency,no_flags,avoidable_loss,seconds_to_128,moves_to_128,seconds_to_256,moves_to_256,"
      "seconds_to_512,moves_to_512,seconds_to_1024,moves_to_1024,seconds_to_2048,moves_to_2048,"
      "seconds_to_4096,moves_to_4096,seconds_to_8192,moves_to_8192,seconds_to_16384,moves_to_16384,"
      "seconds_to_32768,moves_to_32768,seconds_to_65536,moves_to_65536\r\n"
      "minesweeper,1970-01-02T00:00:00Z,30,16,99,classic,own,won,yes,61.005,200,150,150,,,,"
      ",dealt,,,,2.459,0.750,yes,,,,,,,,,,,,,,,,,,,,,\r\n"
      "2048,1970-01-01T00:00:00Z,4,4,,,assisted,abandoned,no,0.500,9,,,40,16,yes,"
      ",practice,4,,,,,,,,,45.500,120,,,,,,,,,,,,,,,,\r\n"
      "2048,1970-01-01T00:00:00Z,3,3,,,imported,finished,yes,,,,,8,,,"
      ",,,,,,,,,,,,,,,,,,,,,,,,,,,,\r\n");
}

static void
test_text (void)
{
  const char *cases[][2] = {
    { "Zoë", ",\"Zoë\",dealt" },    { "user1", ",\"user1\",dealt" },
    { "May", ",\"May\",dealt" },    { "a,\"b\"\nc", ",\"a,\"\"b\"\"\nc\",dealt" },
    { "=1+1", ",\"'=1+1\",dealt" }, { "+a", ",\"'+a\",dealt" },
    { "-a", ",\"'-a\",dealt" },     { "@a", ",\"'@a\",dealt" },
    { "\t=a", ",\"'\t=a\",dealt" }, { "007", ",\"'007\",dealt" },
    { "True", ",\"'True\",dealt" }, { "SEPT2", ",\"'SEPT2\",dealt" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    TnSummary game = { .player = cases[i][0] };
    g_autofree char *csv = write_csv (&game, 1);

    tn_test_assert_contains (csv, cases[i][1]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/csv/rows", test_rows);
  g_test_add_func ("/csv/text", test_text);
  return g_test_run ();
}
