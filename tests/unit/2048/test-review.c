/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "2048/explain/tn-2048-review.h"
#include "support/tn-test-2048.h"
#include "support/tn-test-records.h"

static TnDirection
choose_right (const Tn2048Grid *grid, gpointer unused)
{
  return TN_DIRECTION_RIGHT;
}

static GArray *
review_moving_right (const char *board)
{
  g_autoptr (Tn2048Record) record = tn_test_record_2048 (tn_test_grid (board), 1, 1, choose_right, NULL);

  return tn_2048_review (record, NULL, NULL);
}

/* Plays well, but for one move that pulls the large tiles off the top edge. */
typedef struct {
  Tn2048Advisor *advisor;
  guint n_moves;
  guint blunder;
} Player;

static TnDirection
choose_with_a_blunder (const Tn2048Grid *grid, gpointer data)
{
  Player *player = data;

  return player->n_moves++ == player->blunder ? TN_DIRECTION_DOWN
                                              : tn_test_choose_quickly (grid, player->advisor);
}

static void
test_finds_a_planted_blunder (void)
{
  g_autoptr (Tn2048Advisor) advisor = tn_2048_advisor_new ();
  Tn2048Grid start = tn_test_grid ("2048,1024,512,256, 0,0,0,0, 0,0,0,0, 0,0,0,2");
  Player player = { advisor, .blunder = 3 };
  g_autoptr (Tn2048Record) record = tn_test_record_2048 (start, 1, 12, choose_with_a_blunder, &player);
  guint n_done = 0;
  g_autoptr (GArray) mistakes = tn_2048_review (record, &n_done, NULL);
  const Tn2048Mistake *mistake = (const Tn2048Mistake *) mistakes->data;

  g_assert_cmpuint (n_done, ==, 12);
  g_assert_cmpuint (mistakes->len, ==, 1);
  g_assert_cmpuint (mistake->move, ==, 3);
  g_assert_cmpint (mistake->played, ==, TN_DIRECTION_DOWN);
  g_assert_cmpint (mistake->advice.best, !=, TN_DIRECTION_DOWN);
}

static void
test_names_the_better_move (void)
{
  /* Right ends the game. Down starts a chain of merges. */
  g_autoptr (GArray) mistakes = review_moving_right ("16,32,16, 64,16,32, 128,64,0");

  g_assert_cmpuint (mistakes->len, ==, 1);
  g_assert_cmpint (g_array_index (mistakes, Tn2048Mistake, 0).advice.best, ==, TN_DIRECTION_DOWN);
}

static void
test_excuses_a_hopeless_move (void)
{
  /* Down would have outlived the next tile one time in ten. */
  g_autoptr (GArray) mistakes = review_moving_right ("8,16,4, 32,64,128, 16,8,0");

  g_assert_cmpuint (mistakes->len, ==, 0);
}

static void
test_finds_nothing_in_good_play (void)
{
  g_autoptr (Tn2048Advisor) advisor = tn_2048_advisor_new ();

  for (guint n_moves = 0; n_moves <= 40; n_moves += 40) {
    g_autoptr (Tn2048Record) record =
        tn_test_record_2048 (tn_2048_grid_new_game (4, 1), 1, n_moves, tn_test_choose_quickly, advisor);
    g_autoptr (GArray) mistakes = tn_2048_review (record, NULL, NULL);

    g_assert_cmpuint (mistakes->len, ==, 0);
  }
}

static void
test_lists_a_few_separate_mistakes (void)
{
  TnRandom random = tn_random_from_seed (1);
  Tn2048Grid start = tn_test_grid ("2048,1024,512,256,128, 0,0,0,0,0, 0,0,0,0,0, 0,0,0,0,0, 0,0,0,0,2");
  g_autoptr (Tn2048Record) record = tn_test_record_2048 (start, 1, 120, tn_test_choose_at_random, &random);
  g_autoptr (GArray) mistakes = tn_2048_review (record, NULL, NULL);
  const Tn2048Mistake *found = (const Tn2048Mistake *) mistakes->data;

  g_assert_cmpuint (mistakes->len, ==, TN_2048_MOST_MISTAKES);
  for (guint i = 0; i < mistakes->len; i++) {
    g_assert_cmpint (found[i].played, ==, tn_2048_record_get_move (record, found[i].move)->direction);
    g_assert_cmpint (found[i].advice.moves[found[i].played].grade, <, TN_GRADE_CLOSE);
    g_assert_true (i == 0 || found[i].move > found[i - 1].move + 5);
  }
}

static void
test_can_be_cancelled (void)
{
  g_autoptr (Tn2048Record) record =
      tn_test_record_2048 (tn_2048_grid_new_game (4, 1), 1, 50, tn_test_choose_greedily, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  guint n_done = 0;

  g_cancellable_cancel (cancellable);
  g_assert_null (tn_2048_review (record, &n_done, cancellable));
  g_assert_cmpuint (n_done, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/2048/review/finds-a-planted-blunder", test_finds_a_planted_blunder);
  g_test_add_func ("/2048/review/names-the-better-move", test_names_the_better_move);
  g_test_add_func ("/2048/review/excuses-a-hopeless-move", test_excuses_a_hopeless_move);
  g_test_add_func ("/2048/review/finds-nothing-in-good-play", test_finds_nothing_in_good_play);
  g_test_add_func ("/2048/review/lists-a-few-separate-mistakes", test_lists_a_few_separate_mistakes);
  g_test_add_func ("/2048/review/can-be-cancelled", test_can_be_cancelled);
  return g_test_run ();
}
