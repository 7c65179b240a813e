/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/tn-random.h"
#include "mines/explain/tn-mines-verdict.h"
#include "support/tn-test-mines.h"
#include "support/tn-test-position.h"
#include "support/tn-test-proofs.h"
#include "support/tn-test.h"

static TnMinesVerdict *
judge (const char *picture, int n_mines, int cell, TnVerdictKind kind, const char *words)
{
  g_autoptr (TnMinesPosition) position = tn_test_position (picture, n_mines);
  g_autoptr (TnMinesOdds) odds = tn_mines_solve (position, NULL);
  TnMinesVerdict *verdict = tn_mines_judge (position, odds, cell, NULL);

  g_assert_cmpint (verdict->kind, ==, kind);
  tn_test_assert_contains (verdict->sentence, words);
  return verdict;
}

static void
test_provable_mine (void)
{
  g_autoptr (TnMinesVerdict) one = judge ("1###", 2, 1, TN_VERDICT_PROVABLE_MINE, "This 1 touches only one");
  g_autoptr (TnMinesVerdict) two = judge ("#### 1221", 2, 2, TN_VERDICT_PROVABLE_MINE, "Each circled number");
  g_autoptr (TnMinesVerdict) count = judge ("#1##", 2, 3, TN_VERDICT_PROVABLE_MINE, "2 mines are left");

  g_assert_cmpint (one->hint->idea, ==, TN_IDEA_ALL_MINES);
  g_assert_cmpint (two->hint->idea, ==, TN_IDEA_1_2_2_1);
  g_assert_cmpint (count->hint->idea, ==, TN_IDEA_COUNT);
}

static void
test_safe_cell_existed (void)
{
  g_autoptr (TnMinesVerdict) needless =
      judge ("1#1###", 2, 5, TN_VERDICT_NEEDLESS_GUESS, "no need to take that 50% risk. This 1 already");
  g_autoptr (TnMinesVerdict) safe = judge ("1#1###", 2, 3, TN_VERDICT_SAFE, "safe");

  g_assert_cmpint (needless->hint->kind, ==, TN_HINT_SAFE);
  g_assert_cmpint (needless->hint->cell, ==, 3);
  g_assert_null (safe->hint);
}

static void
test_forced_guess (void)
{
  g_autoptr (TnMinesVerdict) even = judge ("#1#", 1, 0, TN_VERDICT_FORCED_GUESS, "a true 50/50");
  g_autoptr (TnMinesVerdict) safest =
      judge ("#### #### #### ###1", 2, 0, TN_VERDICT_FORCED_GUESS, "8%, and no cell was safer");
  g_autoptr (TnMinesVerdict) poor =
      judge ("### #7# ### ### ### ### ###", 8, 0, TN_VERDICT_FORCED_GUESS, "88%");

  g_assert_cmpfloat_with_epsilon (even->chance, 0.5, 1e-9);
  g_assert_cmpfloat_with_epsilon (safest->chance, safest->best_chance, 1e-9);
  g_assert_cmpfloat_with_epsilon (poor->best_chance, 1.0 / 12, 1e-9);
}

static void
test_fatal_chord (void)
{
  g_autoptr (TnMinesRecord) record = tn_test_mines_record (".*...*.");
  g_autoptr (TnMinesVerdict) verdict = NULL;

  tn_test_add_move (record, 0, TN_MINES_REVEAL, 0);
  tn_test_add_move (record, 1, TN_MINES_REVEAL, 2);
  tn_test_add_move (record, 2, TN_MINES_FLAG, 3);
  tn_test_add_move (record, 3, TN_MINES_CHORD, 2);
  verdict = tn_mines_judge_loss (record, NULL);
  g_assert_cmpint (verdict->kind, ==, TN_VERDICT_PROVABLE_MINE);
  g_assert_cmpint (verdict->cell, ==, 1);
  g_assert_cmpint (verdict->hint->cell, ==, 3);
  g_assert_cmpint (tn_hint_stage_get_roles (verdict->stage, 3) & TN_ROLES_OF_ANSWERS, ==, TN_ROLE_WRONG_FLAG);
  tn_test_assert_contains (verdict->sentence,
                           "the crossed flag was wrong. This 1 already touches its one mine.");

  /* The position is the one that the player saw. */
  g_assert_cmpint (verdict->position->faces[1], ==, TN_FACE_COVERED);
  g_assert_cmpint (verdict->position->faces[3], ==, TN_FACE_FLAG);
  g_assert_cmpint (verdict->position->faces[5], ==, TN_FACE_COVERED);
}

static void
test_chord_on_a_guessed_flag (void)
{
  g_autoptr (TnMinesRecord) record = tn_test_mines_record ("*.. ... ...");
  g_autoptr (TnMinesVerdict) verdict = NULL;

  tn_test_add_move (record, 0, TN_MINES_REVEAL, 4);
  tn_test_add_move (record, 1, TN_MINES_FLAG, 8);
  tn_test_add_move (record, 2, TN_MINES_CHORD, 4);
  verdict = tn_mines_judge_loss (record, NULL);
  g_assert_cmpint (verdict->kind, ==, TN_VERDICT_FORCED_GUESS);
  g_assert_cmpint (tn_hint_stage_get_roles (verdict->stage, 8), ==, TN_ROLE_WRONG_FLAG);
  tn_test_assert_contains (verdict->sentence, "the crossed flag was wrong");
  tn_test_assert_contains (verdict->sentence, "13%");
}

static void
test_ignored_start (void)
{
  g_autoptr (TnMinesRecord) record = tn_test_mines_record (".*...*.");
  g_autoptr (TnMinesVerdict) verdict = NULL;

  record->start = 3;
  tn_test_add_move (record, 0, TN_MINES_REVEAL, 1);
  verdict = tn_mines_judge_loss (record, NULL);
  g_assert_cmpint (verdict->kind, ==, TN_VERDICT_NEEDLESS_GUESS);
  g_assert_cmpint (verdict->hint->cell, ==, 3);
}

/* Flags and chords at random, and reveals only safe cells, so that any loss is by a chord. */
static TnMinesGame *
play_carelessly (guint64 seed)
{
  TnMinesSetup setup = { 7, 6, 10, TN_BOARD_OPENING };
  TnMinesGame *game = tn_mines_game_new (&setup, seed);
  const TnMinefield *field = tn_mines_game_get_field (game);
  TnRandom random = tn_random_from_seed (seed);

  tn_mines_game_play (game, TN_MINES_REVEAL, 17);
  for (int i = 0; i < 200 && !tn_minefield_is_over (field); i++) {
    int cell = (int) tn_random_below (&random, tn_mines_setup_count_cells (&setup));

    if (tn_face_is_open (field->faces[cell]))
      tn_mines_game_play (game, TN_MINES_CHORD, cell);
    else if (field->contents[cell] == TN_FACE_MINE || i % 3 == 0)
      tn_mines_game_play (game, TN_MINES_FLAG, cell);
    else if (i % 3 == 1)
      tn_mines_game_play (game, TN_MINES_REVEAL, cell);
  }

  return game;
}

static void
assert_blames_a_flag (TnMinesGame *game)
{
  g_autoptr (TnMinesVerdict) verdict = tn_mines_judge_loss (tn_mines_game_get_record (game), NULL);
  g_autoptr (TnMinesOdds) odds = tn_mines_solve (verdict->position, NULL);
  const TnCellRole *first = &g_array_index (verdict->stage->roles, TnCellRole, 0);

  tn_test_assert_contains (verdict->sentence, "but the crossed flag");
  g_assert_cmpint (first->role, ==, TN_ROLE_WRONG_FLAG);
  g_assert_cmpint (tn_mines_game_get_field (game)->faces[first->cell], ==, TN_FACE_WRONG_FLAG);
  if (verdict->kind == TN_VERDICT_PROVABLE_MINE && verdict->hint->proofs->len > 0) {
    tn_test_check_proofs (verdict->position, odds, verdict->hint->proofs, verdict->hint->cell);
    tn_test_check_sentences (verdict->position, odds, verdict->stage);
  }
}

static void
test_every_fatal_chord_blames_a_flag (void)
{
  int n_lost = 0;

  for (guint64 seed = 0; seed < 1000; seed++) {
    g_autoptr (TnMinesGame) game = play_carelessly (seed);

    if (tn_mines_game_get_state (game) == TN_MINES_LOST) {
      assert_blames_a_flag (game);
      n_lost++;
    }
  }

  g_assert_cmpint (n_lost, >, 200);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/verdict/provable-mine", test_provable_mine);
  g_test_add_func ("/verdict/safe-cell-existed", test_safe_cell_existed);
  g_test_add_func ("/verdict/forced-guess", test_forced_guess);
  g_test_add_func ("/verdict/fatal-chord", test_fatal_chord);
  g_test_add_func ("/verdict/chord-on-a-guessed-flag", test_chord_on_a_guessed_flag);
  g_test_add_func ("/verdict/every-fatal-chord-blames-a-flag", test_every_fatal_chord_blames_a_flag);
  g_test_add_func ("/verdict/ignored-start", test_ignored_start);
  return g_test_run ();
}
