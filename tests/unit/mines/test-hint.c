/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "formats/mines/tn-tatham-id.h"
#include "mines/explain/tn-mines-hint.h"
#include "mines/tn-mines-generator.h"
#include "support/tn-test-position.h"
#include "support/tn-test-proofs.h"
#include "support/tn-test-reference.h"
#include "support/tn-test.h"

static const TnHintStage *
get_stage (const TnMinesHint *hint, guint index)
{
  g_assert_cmpuint (index, <, hint->stages->len);
  return hint->stages->pdata[index];
}

static void
assert_gives_nothing_away (const TnHintStage *stage)
{
  for (guint i = 0; i < stage->roles->len; i++)
    g_assert_true (g_array_index (stage->roles, TnCellRole, i).role & TN_ROLES_OF_NUMBERS);

  g_assert_null (strstr (stage->text->str, "is safe"));
  g_assert_null (strstr (stage->text->str, "is a mine"));
}

static void
assert_sound (const TnMinesPosition *position, const TnMinesOdds *odds, const TnMinesHint *hint)
{
  const TnHintStage *last = get_stage (hint, hint->stages->len - 1);

  g_assert_cmpuint (hint->stages->len, >=, 2);
  assert_gives_nothing_away (get_stage (hint, 0));
  g_assert_true (tn_hint_stage_get_roles (last, hint->cell) & TN_ROLES_OF_ANSWERS);
  if (hint->kind == TN_HINT_GUESS)
    return;

  /* With one step, every mine that it leans on has its flag. */
  g_assert_cmpuint (hint->proofs->len, ==, 1);
  tn_test_check_proofs (position, odds, hint->proofs, hint->cell);
  for (guint i = 0; i < hint->stages->len; i++)
    tn_test_check_sentences (position, odds, get_stage (hint, i));

  for (guint i = 0; i < hint->cells->len; i++)
    g_assert_cmpfloat (odds->chances[g_array_index (hint->cells, int, i)], ==, hint->kind == TN_HINT_MINE);
  for (guint i = 0; i < hint->flags->len; i++)
    g_assert_cmpfloat (odds->chances[g_array_index (hint->flags, int, i)], ==, 1);
}

static void
assert_explains_all (const TnMinesPosition *position, const TnMinesOdds *odds)
{
  for (int cell = 0; cell < tn_mines_setup_count_cells (&position->setup); cell++) {
    if (odds->chances[cell] == 0 || odds->chances[cell] == 1) {
      g_autoptr (TnMinesHint) hint = tn_mines_explain_cell (position, odds, cell, NULL);

      g_assert_cmpint (hint->cell, ==, cell);
      tn_test_check_proofs (position, odds, hint->proofs, cell);
      for (guint i = 0; i < hint->stages->len; i++)
        tn_test_check_sentences (position, odds, get_stage (hint, i));
    }
  }
}

/* Does as each hint says, and counts them by their idea. */
static void
follow_hints (TnMinefield *field, int start, int *counts)
{
  TnMinesPosition position = { field->setup, field->faces };
  int near = start;

  tn_minefield_play (field, TN_MINES_REVEAL, start, NULL);
  for (int step = 0; !tn_minefield_is_over (field); step++) {
    g_autoptr (TnMinesOdds) odds = tn_mines_solve (&position, NULL);
    g_autoptr (TnMinesHint) hint = tn_mines_find_hint (&position, odds, near, start, NULL);

    g_assert_cmpint (hint->kind == TN_HINT_GUESS, ==, odds->n_safe == 0);
    assert_sound (&position, odds, hint);
    if (step % 16 == 0 || hint->idea == TN_IDEA_CHAIN)
      assert_explains_all (&position, odds);

    counts[hint->idea]++;
    near = hint->cell;
    g_assert_true (
        tn_minefield_play (field, hint->kind == TN_HINT_MINE ? TN_MINES_FLAG : TN_MINES_REVEAL, near, NULL));
  }
}

static void
test_every_hint_holds (void)
{
  TnMinesSetup setup = { 8, 7, 14, TN_BOARD_OPENING };
  TnRandom random = tn_random_from_seed (1);
  int counts[TN_N_IDEAS] = { 0 };

  for (int game = 0; game < 600; game++) {
    g_autofree guint8 *mines = tn_mines_generate (&setup, 27, &random);
    g_autoptr (TnMinefield) field = tn_minefield_new (&setup);

    tn_minefield_lay (field, mines);
    follow_hints (field, 27, counts);
  }

  for (TnIdea idea = 0; idea < TN_N_IDEAS; idea++) {
    g_test_message ("%s: %d", tn_idea_to_string (idea), counts[idea]);
    g_assert_cmpint (counts[idea], >, 0);
  }
}

static TnMinesHint *
find_hint (const char *picture, int n_mines, int near)
{
  g_autoptr (TnMinesPosition) position = tn_test_position (picture, n_mines);
  g_autoptr (TnMinesOdds) odds = tn_mines_solve (position, NULL);

  return tn_mines_find_hint (position, odds, near, TN_NO_CELL, NULL);
}

static void
assert_hint (const char *picture, int n_mines, int near, TnHintKind kind, TnIdea idea, int cell)
{
  g_autoptr (TnMinesHint) hint = find_hint (picture, n_mines, near);

  g_assert_cmpint (hint->kind, ==, kind);
  g_assert_cmpint (hint->idea, ==, idea);
  g_assert_cmpint (hint->cell, ==, cell);
  assert_gives_nothing_away (get_stage (hint, 0));
}

static void
test_easiest_first (void)
{
  assert_hint ("####### 11#####", 3, 2, TN_HINT_SAFE, TN_IDEA_1_1, 2);
  assert_hint ("####### 11####0", 3, 2, TN_HINT_SAFE, TN_IDEA_ALL_SAFE, 5);
  assert_hint ("#1###", 1, 0, TN_HINT_SAFE, TN_IDEA_COUNT, 3);
}

static void
test_nearest (void)
{
  assert_hint ("0#####0", 1, 2, TN_HINT_SAFE, TN_IDEA_ALL_SAFE, 1);
  assert_hint ("0#####0", 1, 4, TN_HINT_SAFE, TN_IDEA_ALL_SAFE, 5);
  assert_hint ("######### 11#####11", 4, 0, TN_HINT_SAFE, TN_IDEA_1_1, 2);
  assert_hint ("######### 11#####11", 4, 8, TN_HINT_SAFE, TN_IDEA_1_1, 6);
}

static void
test_shows_only_the_mine_that_leads_on (void)
{
  assert_hint ("1#1####1", 3, 7, TN_HINT_MINE, TN_IDEA_ALL_MINES, 1);
  assert_hint ("1F1####1", 3, 7, TN_HINT_SAFE, TN_IDEA_ALL_SAFE, 3);
}

static void
test_flags (void)
{
  assert_hint ("0####F1#1", 2, 0, TN_HINT_WRONG_FLAG, TN_IDEA_ALL_SAFE, 5);

  /* A flag that nothing proves is not leant on. */
  assert_hint ("F1####0", 2, 0, TN_HINT_SAFE, TN_IDEA_ALL_SAFE, 5);
}

static void
test_two_stages (void)
{
  g_autoptr (TnMinesHint) pair = find_hint ("######## 11######", 4, 0);

  g_assert_cmpuint (pair->stages->len, ==, 2);
  g_assert_cmpstr (get_stage (pair, 0)->text->str, ==, "Look at these 2 numbers. They make a 1-1 pattern.");
  g_assert_cmpstr (
      pair->sentence, ==,
      "The 1 needs one mine. The missing mine must be in the shaded cells. That gives the 1 all it "
      "needs. So its other covered cells are safe.");
  g_assert_cmpint (g_array_index (get_stage (pair, 1)->mentions, TnMention, 0).cell, ==, 8);
  g_assert_cmpint (g_array_index (get_stage (pair, 1)->mentions, TnMention, 1).cell, ==, 9);
}

static void
test_counting_points_out_few_mines (void)
{
  g_autoptr (TnMinesHint) counting = find_hint ("1F2F##1###", 3, 0);

  g_assert_cmpint (counting->idea, ==, TN_IDEA_COUNT);
  g_assert_cmpint (tn_hint_stage_get_roles (get_stage (counting, 1), 1), ==, 0);
}

static void
test_kinds_of_guess (void)
{
  g_autoptr (TnMinesHint) even = find_hint ("#1#", 1, 0);
  g_autoptr (TnMinesHint) safest = find_hint ("#### #### #### ###1", 2, 0);

  tn_test_assert_contains (even->sentence, "a true 50/50");
  g_assert_cmpint (tn_hint_stage_get_roles (get_stage (even, 1), 2 - even->cell), ==, TN_ROLE_SHADED);
  tn_test_assert_contains (safest->sentence, "8%. No cell is safer.");
}

/* Whenever the best guess is not the safest, the hint gives both chances or says why that does not matter. */
static void
test_explains_a_riskier_guess (void)
{
  TnMinesSetup setup = { 6, 6, 9, TN_BOARD_CLASSIC };
  TnRandom random = tn_random_from_seed (2);
  int n_riskier = 0;
  int n_foreseen = 0;

  for (int game = 0; game < 150; game++) {
    g_autofree guint8 *mines = tn_mines_generate (&setup, 0, &random);
    g_autoptr (TnMinefield) field = tn_minefield_new (&setup);
    TnMinesPosition position = { setup, field->faces };

    tn_minefield_lay (field, mines);
    tn_minefield_play (field, TN_MINES_REVEAL, 0, NULL);
    while (!tn_minefield_is_over (field)) {
      g_autoptr (TnMinesOdds) odds = tn_mines_solve (&position, NULL);
      g_autoptr (TnMinesHint) hint = tn_mines_explain_move (&position, odds, 0, NULL);
      double least = tn_mines_find_least_chance (&position, odds);
      g_autofree char *least_text = tn_mines_word_chance (least);

      if (hint->chance > least + 0.01 && hint->guess.reason != TN_CHOSEN_AS_COIN_TOSS) {
        tn_test_assert_contains (strstr (hint->sentence, "The safest cell has"), least_text);
        g_assert_cmpint (strstr (hint->sentence, "50/50 later") != NULL, ==,
                         hint->guess.reason == TN_CHOSEN_BY_FORESIGHT);
        n_foreseen += hint->guess.reason == TN_CHOSEN_BY_FORESIGHT;
        n_riskier++;
      }
      tn_minefield_play (field, TN_MINES_REVEAL, hint->cell, NULL);
    }
  }

  g_assert_cmpint (n_foreseen, >, 0);
  g_assert_cmpint (n_riskier, >, n_foreseen);
}

static void
test_doubt (void)
{
  g_autoptr (TnMinesPosition) position = tn_test_position ("#1#1###", 2);
  g_autoptr (TnMinesOdds) odds = tn_mines_solve (position, NULL);
  g_autoptr (TnHintStage) stage = tn_hint_stage_new ();

  tn_guess_show_doubt (position, odds, 2, FALSE, stage);
  g_assert_cmpint (tn_hint_stage_get_roles (stage, 0), ==, TN_ROLE_SUPPOSED_MINE);
  g_assert_cmpint (tn_hint_stage_get_roles (stage, 2), ==, TN_ROLE_SUPPOSED_SAFE);
  g_assert_cmpint (tn_hint_stage_get_roles (stage, 4), ==, TN_ROLE_SUPPOSED_MINE);
}

static void
test_guess_is_never_certain (void)
{
  g_autofree char *covered = g_strnfill (250, '#');
  g_autofree char *picture = g_strconcat ("#1", covered, NULL);
  g_autoptr (TnMinesPosition) position = tn_test_position (picture, 2);
  g_autoptr (TnMinesOdds) odds = tn_mines_solve (position, NULL);
  g_autoptr (TnMinesHint) hint = tn_mines_find_hint (position, odds, 0, TN_NO_CELL, NULL);

  g_assert_cmpint (hint->kind, ==, TN_HINT_GUESS);
  tn_test_assert_contains (hint->sentence, "<1%");
}

static void
test_start_end_and_cancel (void)
{
  g_autoptr (TnMinesPosition) fresh = tn_test_position ("### ###", 2);
  g_autoptr (TnMinesPosition) done = tn_test_position ("1#", 1);
  g_autoptr (TnMinesOdds) fresh_odds = tn_mines_solve (fresh, NULL);
  g_autoptr (TnMinesOdds) done_odds = tn_mines_solve (done, NULL);
  g_autoptr (TnMinesHint) hint = tn_mines_find_hint (fresh, fresh_odds, 0, 4, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_assert_cmpint (hint->kind, ==, TN_HINT_START);
  g_assert_cmpint (hint->cell, ==, 4);
  g_assert_null (tn_mines_find_hint (done, done_odds, 0, TN_NO_CELL, NULL));
  g_cancellable_cancel (cancellable);
  g_assert_null (tn_mines_find_hint (fresh, fresh_odds, 0, 4, cancellable));
}

static void
test_finishes_a_hard_board (void)
{
  g_autofree char *id = tn_test_read_reference ("replays/9x9-35-a.sgt");
  int counts[TN_N_IDEAS] = { 0 };
  g_autoptr (TnMinesRecord) record = NULL;
  g_autoptr (TnMinefield) field = NULL;

  if (id == NULL)
    return;

  record = tn_tatham_id_parse (id, NULL);
  g_assert_cmpint (record->setup.n_mines, ==, 35);
  field = tn_mines_record_replay (record, NULL);
  follow_hints (field, record->start, counts);
  g_assert_cmpint (field->state, ==, TN_MINES_WON);
  g_assert_cmpint (counts[TN_IDEA_GUESS], ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hint/easiest-first", test_easiest_first);
  g_test_add_func ("/hint/nearest", test_nearest);
  g_test_add_func ("/hint/shows-only-the-mine-that-leads-on", test_shows_only_the_mine_that_leads_on);
  g_test_add_func ("/hint/flags", test_flags);
  g_test_add_func ("/hint/guess-is-never-certain", test_guess_is_never_certain);
  g_test_add_func ("/hint/start-end-and-cancel", test_start_end_and_cancel);
  g_test_add_func ("/hint/finishes-a-hard-board", test_finishes_a_hard_board);
  g_test_add_func ("/hint/two-stages", test_two_stages);
  g_test_add_func ("/hint/counting-points-out-few-mines", test_counting_points_out_few_mines);
  g_test_add_func ("/hint/kinds-of-guess", test_kinds_of_guess);
  g_test_add_func ("/hint/explains-a-riskier-guess", test_explains_a_riskier_guess);
  g_test_add_func ("/hint/doubt", test_doubt);
  g_test_add_func ("/hint/every-hint-holds", test_every_hint_holds);
  return g_test_run ();
}
