/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "2048/explain/tn-2048-sentences.h"
#include "support/tn-test-2048.h"

#define UP TN_DIRECTION_UP
#define DOWN TN_DIRECTION_DOWN
#define LEFT TN_DIRECTION_LEFT
#define RIGHT TN_DIRECTION_RIGHT

/* Each sentence can be checked by eye against its board. Cells are a hexadecimal digit a row on 4×4. */
static const struct {
  const char *board;
  TnDirection better;
  TnDirection worse;
  guint64 cells;
  const char *sentences;
} examples[] = {
  { "8,16,8,2, 16,8,16,32, 8,16,8,64, 32,64,128,0", DOWN, RIGHT, 0,
    "Down is safer, though the next tile still ends the game 1 time in 10. Right ends the game." },
  { "16,32,16, 64,16,32, 128,64,0", DOWN, RIGHT, 0,
    "Down leaves you a move, whatever tile comes next. Right ends the game." },
  { "64,2,16, 4,32,8, 4,2,2", RIGHT, UP, 0x180,
    "Right leaves a way through. After Up, the game ends within five moves about 9% of the time, however "
    "well you play." },
  { "0,0,0,0, 2,128,64,64, 0,0,4,0, 0,0,0,0", LEFT, DOWN, 0xe0,
    "Left lets you make 256 next, whatever tile comes. After Down, even two more moves may not be enough "
    "for that." },
  { "512,256,128,0, 4,8,16,2, 0,0,0,2, 0,0,0,0", LEFT, UP, 0x1,
    "Left keeps your 512 in its corner. Up can leave you with only Down, which pulls it out. "
    "That happens 1 time in 10." },
  { "512,256,128,64, 4,8,16,32, 0,2,4,8, 0,0,0,0", LEFT, DOWN, 0x1,
    "Left keeps your 512 in its corner. Down pulls it out, and the new tile takes its place 1 time in 5." },
  { "512,256,0,0, 0,0,16,0, 0,0,0,8, 0,0,0,0", UP, LEFT, 0x1,
    "Up keeps your 512 in its corner. Left can leave you with only moves that pull it out. "
    "That happens 1 time in 6." },
  { "0,512,8,4, 0,2,0,0, 0,0,0,0, 0,0,0,0", LEFT, DOWN, 0x2,
    "Left brings your 512 home to its corner. Down leaves it outside." },
  { "4,8,512,0, 0,2,0,0, 0,0,0,0, 0,0,0,0", RIGHT, LEFT, 0x4,
    "Right puts your 512 in a corner, out of the way. Left doesn’t." },
  { "256,128,8,2, 4,0,128,16, 0,0,0,0, 0,0,0,2", LEFT, RIGHT, 0x42,
    "Left leaves two 128 tiles side by side, ready to merge. Right leaves them apart." },
  { "128,128,4,2, 2,0,0,0, 0,0,0,0, 0,0,0,0", LEFT, DOWN, 0x3,
    "Left makes 256. After Down, even two more moves may not be enough for that." },
  { "512,256,8,2, 0,128,4,2, 0,0,0,0, 0,0,0,0", RIGHT, LEFT, 0x22,
    "Right leaves the 128 next to the 256, where it can grow to match it. Left leaves them apart." },
  { "2,512,8,4, 4,8,16,0, 0,2,0,0, 0,0,0,0", RIGHT, DOWN, 0x2,
    "Right leaves your 512 at the edge. Down leaves it in the middle, where it is in the way." },
  { "64,16,0, 0,0,4, 8,0,2", UP, LEFT, 0x7,
    "Up leaves the row of your 64 full, so it can’t slide. Left leaves a gap in it." },
};

static void
test_words_each_kind_of_reason (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++) {
    Tn2048Grid grid = tn_test_grid (examples[i].board);
    g_autofree char *sentences = NULL;
    Tn2048Reason reason;
    Tn2048Facts facts;

    tn_2048_find_facts (&grid, &facts);
    reason = tn_2048_find_reason (&facts, examples[i].better, examples[i].worse);
    sentences = tn_2048_word_reason (&facts, 0, &reason);
    g_assert_cmpstr (sentences, ==, examples[i].sentences);
    g_assert_cmphex (reason.cells, ==, examples[i].cells);
    g_assert_false (tn_2048_fact_favours (&facts, reason.kind, examples[i].worse, examples[i].better));
  }
}

/* Explains made-up advice in which `best` is best and every other legal move has one grade. */
static char *
word_hint (const char *board, int home, TnDirection best, Tn2048Grade others, TnDirection *advised)
{
  Tn2048Grid grid = tn_test_grid (board);
  Tn2048Advice advice = { best, .outlook = 1 };
  Tn2048Explanation explanation;

  for (TnDirection direction = UP; direction < TN_N_DIRECTIONS; direction++) {
    Tn2048Grid slid = grid;
    Tn2048Slide slide;

    if (tn_2048_grid_slide (&slid, direction, &slide))
      advice.moves[direction].grade = direction == best ? TN_GRADE_BEST : others;
  }

  tn_2048_explain (&grid, home, &advice, TN_N_DIRECTIONS, &explanation);
  *advised = explanation.advice.best;
  return tn_2048_word_hint (&explanation);
}

static void
test_close_moves_keep_the_home (void)
{
  static const char *const board = "0,64,0,0, 0,2,0,0, 0,0,0,0, 0,0,0,0";
  TnDirection advised;

  g_free (word_hint (board, 0, RIGHT, TN_GRADE_CLOSE, &advised));
  g_assert_cmpint (advised, ==, LEFT);
  g_free (word_hint (board, 3, LEFT, TN_GRADE_CLOSE, &advised));
  g_assert_cmpint (advised, ==, RIGHT);
  g_free (word_hint (board, 0, RIGHT, TN_GRADE_WORSE, &advised));
  g_assert_cmpint (advised, ==, RIGHT);
}

static void
test_owns_up_to_what_it_cannot_explain (void)
{
  TnDirection advised;
  g_autofree char *broken =
      word_hint ("64,2,0,0, 0,0,0,0, 0,4,0,0, 0,0,0,0", 0, DOWN, TN_GRADE_POOR, &advised);
  g_autofree char *close =
      word_hint ("0,2,0,0, 0,0,0,0, 0,4,0,0, 0,0,0,0", 0, DOWN, TN_GRADE_CLOSE, &advised);
  g_autofree char *only = word_hint ("2,4,8, 0,0,0, 0,0,0", 2, DOWN, TN_GRADE_CLOSE, &advised);

  g_assert_true (
      g_str_has_prefix (broken, "Down works out better over the next moves, for no one simple reason."));
  g_assert_true (
      g_str_has_suffix (broken, "Down takes your 64 out of its corner, but here that is worth it."));
  g_assert_cmpstr (close, ==, "There is little to choose between the moves here.");
  g_assert_cmpstr (only, ==, "Down is the only move.");
}

static void
test_home_outlasts_a_slip (void)
{
  Tn2048Grid at_home = tn_test_grid ("0,0,0, 0,0,2, 0,4,64");
  Tn2048Grid adrift = tn_test_grid ("0,0,0, 0,64,2, 0,4,0");
  Tn2048Grid elsewhere = tn_test_grid ("64,0,0, 0,0,2, 0,4,0");
  Tn2048Home home = TN_2048_HOME_INIT;

  tn_2048_home_follow (&home, &adrift);
  g_assert_cmpint (home.cell, ==, TN_2048_NO_HOME);

  for (int i = 0; i < 40; i++)
    tn_2048_home_follow (&home, i < 20 ? &at_home : &adrift);
  tn_2048_home_follow (&home, &elsewhere);
  g_assert_cmpint (home.cell, ==, 8);

  for (int i = 0; i < 10; i++)
    tn_2048_home_follow (&home, &elsewhere);
  g_assert_cmpint (home.cell, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/2048/reason/words-each-kind", test_words_each_kind_of_reason);
  g_test_add_func ("/2048/reason/close-moves-keep-the-home", test_close_moves_keep_the_home);
  g_test_add_func ("/2048/reason/owns-up", test_owns_up_to_what_it_cannot_explain);
  g_test_add_func ("/2048/reason/home-outlasts-a-slip", test_home_outlasts_a_slip);
  return g_test_run ();
}
