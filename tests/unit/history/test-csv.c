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
      .bbbv_solved = 150 },
    { .group = { TN_GAME_2048, 4, 4, .category = TN_CATEGORY_ASSISTED },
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
      "score,top_tile,undo_used,player\r\n"
      "minesweeper,1970-01-02T00:00:00Z,30,16,99,classic,own,won,yes,61.005,200,150,150,,,,\r\n"
      "2048,1970-01-01T00:00:00Z,4,4,,,assisted,abandoned,no,0.500,9,,,40,16,yes,\r\n"
      "2048,1970-01-01T00:00:00Z,3,3,,,imported,finished,yes,,,,,8,,,\r\n");
}

static void
test_text (void)
{
  const char *cases[][2] = {
    { "Zoë", ",\"Zoë\"\r\n" },    { "user1", ",\"user1\"\r\n" },
    { "May", ",\"May\"\r\n" },    { "a,\"b\"\nc", ",\"a,\"\"b\"\"\nc\"\r\n" },
    { "=1+1", ",\"'=1+1\"\r\n" }, { "+a", ",\"'+a\"\r\n" },
    { "-a", ",\"'-a\"\r\n" },     { "@a", ",\"'@a\"\r\n" },
    { "\t=a", ",\"'\t=a\"\r\n" }, { "007", ",\"'007\"\r\n" },
    { "True", ",\"'True\"\r\n" }, { "SEPT2", ",\"'SEPT2\"\r\n" },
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
