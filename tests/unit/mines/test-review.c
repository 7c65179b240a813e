/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/explain/tn-mines-review.h"
#include "mines/tn-mines-timeline.h"
#include "support/tn-test-mines.h"
#include "support/tn-test-records.h"
#include "support/tn-test.h"

#define CORNER_MINE "*.. ... ..."

/* Each move is r, f or c, for reveal, flag or chord, and a cell of one digit. */
static TnMinesRecord *
play (const char *layout, const char *moves)
{
  TnMinesRecord *record = tn_test_mines_record (layout);
  g_auto (GStrv) words = g_strsplit (moves, " ", 0);

  for (char **word = words; *word != NULL; word++) {
    TnMinesAction other = **word == 'f' ? TN_MINES_FLAG : TN_MINES_CHORD;

    tn_test_add_move (record, 0, **word == 'r' ? TN_MINES_REVEAL : other, (*word)[1] - '0');
  }

  return record;
}

static TnMinesReview *
review_game (const char *layout, const char *moves, double luck, const char *summary)
{
  g_autoptr (TnMinesRecord) record = play (layout, moves);
  guint n_done = 0;
  TnMinesReview *review = tn_mines_review (record, &n_done, NULL);
  g_autofree char *words = tn_mines_word_review (review);

  g_assert_cmpuint (n_done, ==, record->moves->len);
  g_assert_cmpfloat_with_epsilon (review->luck, luck, 1e-9);
  g_assert_cmpstr (words, ==, summary);
  return review;
}

static const TnMinesVerdict *
assert_risk (const TnMinesReview *review, guint index, guint move, int cell, TnVerdictKind kind)
{
  const TnMinesRisk *risk;

  g_assert_cmpuint (index, <, review->risks->len);
  risk = &g_array_index (review->risks, TnMinesRisk, index);
  g_assert_cmpuint (risk->move, ==, move);
  g_assert_cmpint (risk->cell, ==, cell);
  g_assert_cmpint (risk->verdict->kind, ==, kind);
  return risk->verdict;
}

static void
test_safe_games (void)
{
  const char *safe = "Every reveal was proven safe, so no luck was needed.";
  g_autoptr (TnMinesReview) flags = review_game (CORNER_MINE, "f0 r0 c4", 1, "No cell was revealed.");
  g_autoptr (TnMinesReview) by_count = review_game (".*...", "r0 r0 f1 r4", 1, safe);
  g_autoptr (TnMinesReview) by_chord = review_game (
      ".*...*", "r0 r2 f1 c2", 0.75, "1 guess was forced. The chance of surviving that far was 75%.");

  g_assert_cmpuint (flags->risks->len, ==, 0);
  g_assert_cmpuint (by_count->counts[TN_VERDICT_SAFE], ==, 2);
  g_assert_cmpuint (by_chord->counts[TN_VERDICT_SAFE], ==, 2);
}

static void
test_multiplies_luck (void)
{
  g_autoptr (TnMinesReview) review =
      review_game (CORNER_MINE, "r4 r1 r2", 7.0 / 8 * 3 / 4,
                   "1 of the 2 guesses was needless. The chance of surviving that far was 66%.");

  assert_risk (review, 0, 1, 1, TN_VERDICT_FORCED_GUESS);
  g_assert_cmpint (assert_risk (review, 1, 2, 2, TN_VERDICT_NEEDLESS_GUESS)->hint->cell, >=, 6);
}

static void
test_leaves_a_fatal_guess_out_of_luck (void)
{
  g_autoptr (TnMinesReview) review =
      review_game (CORNER_MINE, "r4 r0", 1, "1 guess was forced. No luck was needed before the last move.");

  g_assert_cmpfloat_with_epsilon (assert_risk (review, 0, 1, 0, TN_VERDICT_FORCED_GUESS)->chance, 0.125,
                                  1e-9);
}

/* Each of the seven cells is safe 7 times in 8, but all of them only when the flag is right. */
static void
test_weighs_a_chord_jointly (void)
{
  g_autoptr (TnMinesReview) review = review_game (
      CORNER_MINE, "r4 f0 c4", 0.125, "1 guess was forced. The chance of surviving that far was 13%.");

  assert_risk (review, 0, 2, 1, TN_VERDICT_FORCED_GUESS);
  g_assert_cmpuint (review->risks->len, ==, 1);
}

static void
test_chords_on_wrong_flags (void)
{
  g_autoptr (TnMinesReview) plain = review_game (
      ".*...*", "r0 r2 f3 c2", 0.75,
      "1 guess was forced. The chance of surviving that far was 75%. The game ended on a provable mine.");
  g_autoptr (TnMinesRecord) record = play (CORNER_MINE, "r4 r1 f8 c4");
  g_autoptr (TnMinesReview) joint = tn_mines_review (record, NULL, NULL);
  g_autoptr (TnMinesVerdict) loss = tn_mines_judge_loss (record, NULL);
  const TnMinesVerdict *verdict = assert_risk (joint, 1, 3, 0, TN_VERDICT_PROVABLE_MINE);

  assert_risk (plain, 1, 3, 1, TN_VERDICT_PROVABLE_MINE);
  g_assert_cmpint (verdict->hint->cell, ==, 8);
  tn_test_assert_contains (verdict->sentence, "the crossed flag was wrong");
  g_assert_cmpstr (loss->sentence, ==, verdict->sentence);
}

static void
test_trusts_a_marked_start (void)
{
  g_autoptr (TnMinesRecord) record = play (".*..*.", "r0 r5");
  g_autoptr (TnMinesReview) review = NULL;

  record->start = 5;
  review = tn_mines_review (record, NULL, NULL);
  g_assert_cmpint (assert_risk (review, 0, 0, 0, TN_VERDICT_NEEDLESS_GUESS)->hint->cell, ==, 5);
  g_assert_cmpuint (review->counts[TN_VERDICT_SAFE], ==, 1);
  g_assert_cmpfloat_with_epsilon (review->luck, 4.0 / 6, 1e-9);
}

static void
assert_agrees_with_solver (const TnMinesRecord *record)
{
  g_autoptr (TnMinesReview) review = tn_mines_review (record, NULL, NULL);
  g_autoptr (TnMinesTimeline) timeline = tn_mines_timeline_new (record);
  const TnMinefield *field = tn_mines_timeline_get_field (timeline);
  TnMinesPosition position = { field->setup, field->faces };
  guint n_risks = 0;

  tn_mines_timeline_step (timeline);
  for (guint move = 1; move < record->moves->len; move++) {
    g_autoptr (TnMinesOdds) odds = tn_mines_solve (&position, NULL);
    TnMinesStep step = tn_mines_timeline_step (timeline);
    TnMinesReveal reveal = tn_mines_reveal_from_step (field, &step);
    int worst = reveal.cells[0];

    for (int i = 1; i < reveal.n_cells; i++)
      worst = odds->chances[reveal.cells[i]] > odds->chances[worst] ? reveal.cells[i] : worst;
    if (reveal.n_cells > 0 && odds->chances[worst] > 0)
      assert_risk (review, n_risks++, move, worst,
                   odds->n_safe > 0 ? TN_VERDICT_NEEDLESS_GUESS : TN_VERDICT_FORCED_GUESS);
  }

  g_assert_cmpuint (review->risks->len, ==, n_risks);
}

static void
test_agrees_with_solving_every_position (void)
{
  TnMinesSetup small = { 9, 9, 16 };
  TnMinesSetup expert = tn_mines_setup_for_difficulty (TN_DIFFICULTY_EXPERT, TN_BOARD_OPENING);

  for (int seed = 0; seed < 12; seed++) {
    g_autoptr (TnMinesRecord) record = seed < 9 ? tn_test_record_lucky_mines (&small, seed, 500)
                                                : tn_test_record_careful_mines (&expert, seed);

    assert_agrees_with_solver (record);
  }
}

static void
test_can_be_cancelled (void)
{
  g_autoptr (TnMinesRecord) record = play (CORNER_MINE, "r4 r1 r2");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  guint n_done = 0;

  g_cancellable_cancel (cancellable);
  g_assert_null (tn_mines_review (record, &n_done, cancellable));
  g_assert_cmpuint (n_done, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mines/review/safe-games", test_safe_games);
  g_test_add_func ("/mines/review/multiplies-luck", test_multiplies_luck);
  g_test_add_func ("/mines/review/leaves-a-fatal-guess-out-of-luck", test_leaves_a_fatal_guess_out_of_luck);
  g_test_add_func ("/mines/review/weighs-a-chord-jointly", test_weighs_a_chord_jointly);
  g_test_add_func ("/mines/review/chords-on-wrong-flags", test_chords_on_wrong_flags);
  g_test_add_func ("/mines/review/trusts-a-marked-start", test_trusts_a_marked_start);
  g_test_add_func ("/mines/review/agrees-with-solving-every-position",
                   test_agrees_with_solving_every_position);
  g_test_add_func ("/mines/review/can-be-cancelled", test_can_be_cancelled);
  return g_test_run ();
}
