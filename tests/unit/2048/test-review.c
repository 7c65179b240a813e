/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "2048/exact/tn-exact-cache.h"
#include "2048/explain/tn-2048-sentences.h"
#include "2048/explain/tn-corner-player.h"
#include "support/tn-test-2048.h"
#include "support/tn-test-records.h"

static TnDirection
choose_right (const Tn2048Grid *grid, gpointer unused)
{
  return TN_DIRECTION_RIGHT;
}

static Tn2048Review *
review_moving_right (const char *board)
{
  g_autoptr (Tn2048Record) record = tn_test_record_2048 (tn_test_grid (board), 1, 1, choose_right, NULL);

  return tn_2048_review (record, NULL, NULL, NULL);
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
  g_autoptr (Tn2048Review) review = tn_2048_review (record, NULL, &n_done, NULL);
  g_autofree char *sentence = tn_2048_word_turning_point (review);

  g_assert_cmpuint (n_done, ==, 12);
  g_assert_cmpuint (review->marks->len, ==, 1);
  g_assert_cmpuint (g_array_index (review->marks, guint, 0), ==, 3);
  g_assert_cmpint (review->moves[3].played, ==, TN_DIRECTION_DOWN);
  g_assert_cmpint (review->moves[3].advice.best, !=, TN_DIRECTION_DOWN);
  g_assert_cmpfloat (review->moves[4].standing, <, review->moves[3].standing - 0.1);
  g_assert_cmpstr (sentence, ==, "The game turned at move 4, when Down pulled your 2048 out of its corner.");
}

static void
test_names_the_better_move (void)
{
  /* Right ends the game. Down starts a chain of merges. */
  g_autoptr (Tn2048Review) review = review_moving_right ("16,32,16, 64,16,32, 128,64,0");

  g_assert_cmpuint (review->marks->len, ==, 1);
  g_assert_cmpint (review->moves[0].advice.best, ==, TN_DIRECTION_DOWN);
}

static void
test_excuses_a_hopeless_move (void)
{
  /* Down would have outlived the next tile one time in ten. */
  g_autoptr (Tn2048Review) review = review_moving_right ("8,16,4, 32,64,128, 16,8,0");

  g_assert_cmpuint (review->marks->len, ==, 0);
  g_assert_cmpint (review->moves[0].verdict, ==, TN_2048_VERDICT_HOPELESS);
  g_assert_null (tn_2048_word_turning_point (review));
}

static void
test_finds_nothing_in_good_play (void)
{
  g_autoptr (Tn2048Advisor) advisor = tn_2048_advisor_new ();

  for (guint n_moves = 0; n_moves <= 40; n_moves += 40) {
    g_autoptr (Tn2048Record) record =
        tn_test_record_2048 (tn_2048_grid_new_game (4, 1), 1, n_moves, tn_test_choose_quickly, advisor);
    g_autoptr (Tn2048Review) review = tn_2048_review (record, NULL, NULL, NULL);

    g_assert_cmpuint (review->marks->len, ==, 0);
  }
}

static void
assert_every_move_has_words (const Tn2048Review *review)
{
  for (guint move = 0; move < review->n_moves; move++) {
    g_autofree char *heading = NULL;
    g_autofree char *sentences = NULL;
    Tn2048Explanation explanation;

    tn_2048_review_explain (review, move, &explanation);
    heading = tn_2048_word_verdict (review, move, &explanation);
    sentences = tn_2048_word_move (review, move, &explanation);
    g_assert_true (g_str_has_prefix (heading, tn_2048_word_direction (review->moves[move].played)));
    if (review->moves[move].verdict > TN_2048_VERDICT_GOOD) {
      g_assert_cmpint (explanation.advice.best, !=, explanation.played);
      g_assert_nonnull (strstr (sentences, tn_2048_word_direction (explanation.advice.best)));
    }
  }
}

/* Plays well, but makes the worst move that is not fatal once in a while. */
static TnDirection
choose_with_slips (const Tn2048Grid *grid, gpointer data)
{
  Player *player = data;
  Tn2048Advice advice;
  TnDirection choice;

  tn_2048_advise (player->advisor, grid, TN_EFFORT_GLANCE, NULL, &advice);
  choice = advice.best;
  if (++player->n_moves % 40 != 0)
    return choice;

  for (TnDirection other = TN_DIRECTION_UP; other < TN_N_DIRECTIONS; other++)
    if (advice.moves[other].cost > advice.moves[choice].cost && advice.moves[other].sudden_death == 0)
      choice = other;

  return choice;
}

static void
test_marks_as_many_mistakes_as_there_are (void)
{
  g_autoptr (Tn2048Advisor) advisor = tn_2048_advisor_new ();
  Tn2048Grid start = tn_test_grid ("512,0,0,0,0, 0,0,0,0,0, 0,0,0,0,0, 0,0,0,0,0, 0,0,0,0,2");
  Player player = { advisor };
  g_autoptr (Tn2048Record) record = tn_test_record_2048 (start, 1, 600, choose_with_slips, &player);
  g_autoptr (Tn2048Review) review = tn_2048_review (record, NULL, NULL, NULL);
  const guint *marks = (const guint *) review->marks->data;

  g_assert_cmpuint (review->marks->len, >, 5);
  g_assert_cmpfloat (review->accuracy, <, 1);
  for (guint i = 0; i < review->marks->len; i++) {
    const Tn2048ReviewedMove *move = &review->moves[marks[i]];

    g_assert_cmpint (move->played, ==, tn_2048_record_get_move (record, marks[i])->direction);
    g_assert_cmpint (move->advice.moves[move->played].grade, <, TN_GRADE_CLOSE);
    g_assert_cmpfloat (move->drop, <=, review->moves[review->turning_point].drop);
    g_assert_true (i == 0 || marks[i] > marks[i - 1]);
  }

  assert_every_move_has_words (review);
}

/* Works the figures out again from the table, with luck as the sum of what each new tile did. */
static void
test_splits_skill_from_luck (void)
{
  const TnExactTable *table = tn_exact_3x3_get (NULL);

  for (guint64 seed = 0; seed < 5; seed++) {
    TnCornerPlayer player = { tn_random_from_seed (seed), 10 };
    g_autoptr (Tn2048Record) record = tn_test_record_2048 (tn_2048_grid_new_game (3, seed), seed, G_MAXUINT,
                                                           (TnTestChooser) tn_corner_player_choose, &player);
    g_autoptr (Tn2048Review) review = tn_2048_review (record, table, NULL, NULL);
    Tn2048Position position = record->start;
    double accuracy = 1;
    double skill = 0;
    double luck = 0;

    for (guint move = 0; move < record->n_played; move++) {
      TnExactChances before;
      TnExactChances after;
      double chance;

      g_assert_true (tn_exact_table_look_up (table, &position.grid, &before));
      tn_2048_record_play (record, move, move + 1, &position);
      g_assert_true (tn_exact_table_look_up (table, &position.grid, &after));
      chance = before.moves[tn_2048_record_get_move (record, move)->direction];
      accuracy *= before.chance > 0 ? chance / before.chance : 1;
      skill += chance - before.chance;
      luck += after.chance - chance;

      g_assert_cmpfloat (review->moves[move].standing, ==, before.chance);
      g_assert_cmpint (review->moves[move].verdict >= TN_2048_VERDICT_MISTAKE, ==,
                       before.chance >= 0.05 && chance < 0.975 * before.chance);
    }

    g_assert_true (review->is_exact);
    g_assert_cmpfloat_with_epsilon (review->accuracy, accuracy, 1e-9);
    g_assert_cmpfloat_with_epsilon (review->skill, skill, 1e-9);
    g_assert_cmpfloat_with_epsilon (review->luck, luck, 1e-9);
    assert_every_move_has_words (review);
  }
}

static TnDirection
choose_perfectly (const Tn2048Grid *grid, gpointer advisor)
{
  Tn2048Advice advice;

  return tn_2048_advise_exactly (tn_exact_3x3_get (NULL), grid, &advice)
             ? advice.best
             : tn_test_choose_quickly (grid, advisor);
}

static void
test_does_not_blame_perfect_play (void)
{
  g_autoptr (Tn2048Advisor) advisor = tn_2048_advisor_new ();
  g_autoptr (Tn2048Record) record =
      tn_test_record_2048 (tn_2048_grid_new_game (3, 1), 1, 200, choose_perfectly, advisor);
  g_autoptr (Tn2048Review) review = tn_2048_review (record, tn_exact_3x3_get (NULL), NULL, NULL);
  g_autofree char *summary = tn_2048_word_review (review);

  g_assert_true (g_str_has_prefix (summary, "Accuracy 100%, with no real mistakes. "));
  g_assert_nonnull (strstr (summary, "in 74% of games and fails in 26%. Your moves cost 0 "));
}

static void
test_accounts_for_a_low_accuracy (void)
{
  g_autoptr (GArray) no_marks = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree char *summary = tn_2048_word_review (&(Tn2048Review) { .marks = no_marks, .accuracy = 0.38 });

  g_assert_cmpstr (summary, ==, "Accuracy 38%. No one move was a real mistake, but small slips added up.");
}

static void
test_can_be_cancelled (void)
{
  g_autoptr (Tn2048Record) record =
      tn_test_record_2048 (tn_2048_grid_new_game (4, 1), 1, 50, tn_test_choose_greedily, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  guint n_done = 0;

  g_cancellable_cancel (cancellable);
  g_assert_null (tn_2048_review (record, NULL, &n_done, cancellable));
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
  g_test_add_func ("/2048/review/marks-as-many-mistakes-as-there-are",
                   test_marks_as_many_mistakes_as_there_are);
  g_test_add_func ("/2048/review/splits-skill-from-luck", test_splits_skill_from_luck);
  g_test_add_func ("/2048/review/does-not-blame-perfect-play", test_does_not_blame_perfect_play);
  g_test_add_func ("/2048/review/accounts-for-a-low-accuracy", test_accounts_for_a_low_accuracy);
  g_test_add_func ("/2048/review/can-be-cancelled", test_can_be_cancelled);
  return g_test_run ();
}
