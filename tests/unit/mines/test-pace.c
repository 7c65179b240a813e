/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/tn-mines-figures.h"
#include "mines/tn-mines-generator.h"
#include "mines/tn-mines-pace.h"

static void
add_move (TnMinesRecord *record, gint64 time_ms, TnMinesAction action, int cell)
{
  TnMinesMove move = { time_ms, cell, action };

  g_array_append_val (record->moves, move);
}

static void
test_solved_agrees_with_the_board_after_every_move (void)
{
  const TnMinesSetup setup = { 16, 16, 30, TN_BOARD_CLASSIC };

  for (int seed = 0; seed < 20; seed++) {
    TnRandom random = tn_random_from_seed (seed);
    g_autoptr (TnMinesRecord) record = tn_mines_record_new (&setup, 0);
    g_autoptr (TnMinefield) field = tn_minefield_new (&setup);
    g_autoptr (GArray) expected = g_array_new (FALSE, FALSE, sizeof (TnBoardFigures));
    g_autoptr (TnMinesPace) pace = NULL;

    record->mines = tn_mines_generate (&setup, 0, &random);
    tn_minefield_lay (field, record->mines);
    while (!tn_minefield_is_over (field)) {
      int cell = tn_random_below (&random, 256);
      TnMinesAction action =
          record->mines[cell] ? TN_MINES_FLAG : tn_random_below (&random, TN_N_MINES_ACTIONS);
      TnBoardFigures figures;

      add_move (record, 0, action, cell);
      tn_minefield_play (field, action, cell, NULL);
      figures = tn_minefield_get_figures (field);
      g_array_append_val (expected, figures);
    }

    pace = tn_mines_pace_new (record);
    g_assert_cmpint (pace->bbbv, ==, g_array_index (expected, TnBoardFigures, 0).bbbv);
    for (guint i = 0; i < expected->len; i++)
      g_assert_cmpint (pace->solved[i + 1], ==, g_array_index (expected, TnBoardFigures, i).bbbv_solved);
  }
}

static void
test_only_long_stretches_without_a_gain_are_stalls (void)
{
  /* Every other cell of the row is a mine, so each reveal solves one 3BV. */
  const gint64 times_ms[] = { 0, 400, 800, 5800, 6200, 7300, 7700, 8100 };
  g_autoptr (TnMinesRecord) record = tn_mines_record_new (&(TnMinesSetup) { 20, 1, 10 }, 0);
  g_autoptr (TnMinesPace) pace = NULL;
  const TnStall *stalls;

  record->mines = g_new0 (guint8, 20);
  for (int cell = 1; cell < 20; cell += 2)
    record->mines[cell] = TRUE;
  for (int i = 0; i < (int) G_N_ELEMENTS (times_ms); i++)
    add_move (record, times_ms[i], TN_MINES_REVEAL, 2 * i);
  add_move (record, 9000, TN_MINES_FLAG, 1);
  add_move (record, 9900, TN_MINES_FLAG, 3);
  add_move (record, 10100, TN_MINES_REVEAL, 16);
  add_move (record, 10500, TN_MINES_REVEAL, 18);

  pace = tn_mines_pace_new (record);
  stalls = (const TnStall *) pace->stalls->data;
  g_assert_cmpuint (pace->stalls->len, ==, 2);
  g_assert_cmpuint (stalls[0].position, ==, 3);
  g_assert_cmpint (stalls[0].length_ms, ==, 5000);
  g_assert_cmpuint (stalls[1].position, ==, 8);
  g_assert_cmpuint (stalls[1].n_clicks, ==, 3);
  g_assert_cmpint (stalls[1].length_ms, ==, 2000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mines/pace/solved-agrees-with-the-board-after-every-move",
                   test_solved_agrees_with_the_board_after_every_move);
  g_test_add_func ("/mines/pace/only-long-stretches-without-a-gain-are-stalls",
                   test_only_long_stretches_without_a_gain_are_stalls);
  return g_test_run ();
}
