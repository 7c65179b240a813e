/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/explain/tn-prover.h"
#include "mines/no-guess/tn-no-guess.h"

static TnGrade
grade_proof (const TnProof *proof)
{
  guint n_clues = proof->plus->len + proof->minus->len + ABS (proof->counter);

  if (n_clues == 1 && proof->idea != TN_IDEA_CHAIN)
    return TN_GRADE_EASY;

  return proof->idea <= TN_IDEA_OVERLAP ? TN_GRADE_MEDIUM : TN_GRADE_HARD;
}

/* Plays a board by the prover, which shares none of its reasoning from one or two numbers with the generator.
 */
static TnGrade
grade_board (const TnMinesSetup *setup, const guint8 *mines, int cell)
{
  g_autoptr (TnMinefield) field = tn_minefield_new (setup);
  TnMinesPosition position = { *setup, field->faces };
  TnGrade grade = TN_GRADE_EASY;

  tn_minefield_lay (field, mines);
  tn_minefield_play (field, TN_MINES_REVEAL, cell, NULL);
  while (!tn_minefield_is_over (field)) {
    g_autoptr (TnMinesOdds) odds = tn_mines_solve (&position, NULL);
    g_autoptr (GPtrArray) proofs = tn_prove_any_safe (&position, odds, cell, &cell, NULL);

    for (guint i = 0; i < proofs->len; i++)
      grade = MAX (grade, grade_proof (proofs->pdata[i]));
    tn_minefield_play (field, TN_MINES_REVEAL, cell, NULL);
  }

  g_assert_cmpint (field->state, ==, TN_MINES_WON);
  return grade;
}

static void
test_boards_have_their_grade (void)
{
  /* Width, height, mines, and how many boards of each grade. */
  static const int cases[][4] = { { 9, 9, 10, 30 }, { 16, 16, 40, 4 }, { 30, 16, 99, 1 },
                                  { 7, 7, 11, 30 }, { 4, 4, 3, 5 },    { 12, 12, 36, 2 } };
  TnRandom random = tn_random_from_seed (1);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    TnMinesSetup setup = { cases[i][0], cases[i][1], cases[i][2], TN_BOARD_NO_GUESS };

    for (int board = 0; board < 3 * cases[i][3]; board++) {
      TnGrade grade = TN_GRADE_EASY + board % 3;
      g_autofree guint8 *mines =
          tn_no_guess_generate_graded (&setup, 0, grade, &random, TN_NO_GUESS_PATIENCE, NULL, NULL);

      g_assert_nonnull (mines);
      g_assert_cmpint (grade_board (&setup, mines, 0), ==, grade);
    }
  }
}

static void
test_says_when_there_is_none (void)
{
  TnMinesSetup tiny = { 4, 4, 0, TN_BOARD_NO_GUESS };
  TnMinesSetup sparse = { 40, 40, 2, TN_BOARD_NO_GUESS };
  TnRandom random = tn_random_from_seed (1);
  g_autoptr (GError) impossible = NULL;
  g_autoptr (GError) not_found = NULL;

  g_assert_null (tn_no_guess_generate_graded (&tiny, 0, TN_GRADE_MEDIUM, &random, TN_NO_GUESS_PATIENCE, NULL,
                                              &impossible));
  g_assert_error (impossible, TN_NO_GUESS_ERROR, TN_NO_GUESS_ERROR_IMPOSSIBLE);
  g_assert_null (
      tn_no_guess_generate_graded (&sparse, 0, TN_GRADE_HARD, &random, TN_NO_GUESS_MOMENT, NULL, &not_found));
  g_assert_error (not_found, TN_NO_GUESS_ERROR, TN_NO_GUESS_ERROR_NOT_FOUND);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/grades/boards-have-their-grade", test_boards_have_their_grade);
  g_test_add_func ("/grades/says-when-there-is-none", test_says_when_there_is_none);
  return g_test_run ();
}
