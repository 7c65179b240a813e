/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "2048/explain/tn-2048-ending.h"
#include "learn/2048/tn-2048-drill.h"
#include "learn/mines/tn-mines-drill.h"
#include "learn/mistakes/tn-mistakes.h"
#include "mines/solver/tn-mines-solver.h"
#include "support/tn-test-2048.h"
#include "support/tn-test-learner.h"
#include "support/tn-test-mines.h"
#include "support/tn-test-records.h"

static void
mistakes_clear (TnMistakes *mistakes)
{
  g_ptr_array_unref (mistakes->lessons);
  g_ptr_array_unref (mistakes->puzzles);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TnMistakes, mistakes_clear)

static TnMistakes
find_mistakes (gpointer game)
{
  TnMistakes mistakes = { g_ptr_array_new (),
                          g_ptr_array_new_with_free_func ((GDestroyNotify) tn_puzzle_free) };

  g_assert_true (tn_mistake_kind_for_type (tn_game_get_game_type (game))->find (game, &mistakes, NULL));
  g_assert_cmpuint (mistakes.puzzles->len, <=, 3);
  return mistakes;
}

/* A cell that the solver calls safe solves it. Returns how many there are. */
static int
check_mines_drill (const TnPuzzle *puzzle)
{
  g_autoptr (TnDrill) drill = tn_puzzle_make_drill (puzzle);
  const TnMinefield *field = tn_mines_game_get_field (TN_MINES_GAME (tn_drill_get_game (drill)));
  g_autoptr (TnMinesPosition) position = tn_mines_position_new (&field->setup, field->faces);
  g_autoptr (TnMinesOdds) odds = tn_mines_solve (position, NULL);
  int cell = 0;

  g_assert_cmpint (MAX (field->setup.width, field->setup.height), <=, 12);
  g_assert_cmpint (odds->n_safe, >, 0);
  for (int i = 0; i < tn_mines_setup_count_cells (&field->setup); i++) {
    g_assert_true (field->faces[i] != TN_FACE_FLAG || odds->chances[i] == 1);
    if (odds->chances[i] == 0)
      cell = i;
  }

  tn_mines_drill_play (TN_MINES_DRILL (drill), TN_MINES_REVEAL, cell);
  g_assert_cmpint (tn_drill_get_state (drill), ==, TN_DRILL_SOLVED);
  g_assert_false (tn_drill_was_missed (drill));
  return odds->n_safe;
}

static void
test_mines_puzzles_are_sound_every_way (void)
{
  int n_with_mistakes = 0;
  int n_with_puzzles = 0;

  for (int seed = 0; seed < 60; seed++) {
    TnMinesSetup setup = tn_mines_setup_for_difficulty (seed % 3, TN_BOARD_OPENING);
    g_autoptr (TnMinesGame) game = tn_mines_game_new (&setup, seed);
    g_auto (TnMistakes) mistakes = { 0 };

    tn_test_play_as_beginner (game, seed);
    mistakes = find_mistakes (game);
    n_with_mistakes += mistakes.lessons->len > 0;
    n_with_puzzles += mistakes.puzzles->len > 0;
    for (guint i = 0; i < mistakes.puzzles->len; i++) {
      TnPuzzle *puzzle = mistakes.puzzles->pdata[i];
      int n_safe = check_mines_drill (puzzle);

      g_assert_true (tn_puzzle_is_sound (puzzle));
      while (++puzzle->schedule.n_answers < 7)
        g_assert_cmpint (check_mines_drill (puzzle), ==, n_safe);
    }
  }

  g_assert_cmpint (n_with_mistakes, >, 30);
  g_assert_cmpint (n_with_puzzles, >=, n_with_mistakes * 9 / 10);
}

static void
test_a_small_minefield_comes_as_played_and_then_turned (void)
{
  g_autoptr (TnMinesGame) game = tn_test_mines_game (".*.*. ..... .....");
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (TnDrill) as_played = NULL;
  g_auto (TnMistakes) mistakes = { 0 };
  TnPuzzle *puzzle;

  tn_mines_game_play (game, TN_MINES_REVEAL, 10);
  tn_mines_game_play (game, TN_MINES_FLAG, 0);
  tn_mines_game_play (game, TN_MINES_REVEAL, 1);
  mistakes = find_mistakes (game);
  g_assert_cmpuint (mistakes.puzzles->len, ==, 1);
  puzzle = mistakes.puzzles->pdata[0];

  puzzle->is_as_played = TRUE;
  as_played = tn_puzzle_make_drill (puzzle);
  tn_test_assert_faces (tn_mines_game_get_field (TN_MINES_GAME (tn_drill_get_game (as_played))),
                        "##### 11211 00000");

  /* The board is its own mirror image, so it has four ways to lie. */
  puzzle->is_as_played = FALSE;
  for (; puzzle->schedule.n_answers < 7; puzzle->schedule.n_answers++) {
    g_autoptr (TnDrill) drill = tn_puzzle_make_drill (puzzle);
    const TnMinefield *field = tn_mines_game_get_field (TN_MINES_GAME (tn_drill_get_game (drill)));

    g_hash_table_add (seen, g_base64_encode (field->faces, 15));
  }
  g_assert_cmpuint (g_hash_table_size (seen), ==, 4);
}

static void
test_careful_play_has_no_mistakes (void)
{
  TnMinesSetup setup = tn_mines_setup_for_difficulty (TN_DIFFICULTY_EXPERT, TN_BOARD_OPENING);
  g_autoptr (TnMinesGame) game =
      tn_mines_game_new_from_record (tn_test_record_careful_mines (&setup, 1), NULL);
  g_auto (TnMistakes) mistakes = find_mistakes (game);

  g_assert_cmpuint (mistakes.lessons->len + mistakes.puzzles->len, ==, 0);
}

static Tn2048Grid
sort_tiles (Tn2048Grid grid)
{
  Tn2048Grid sorted = { grid.size };
  int n_sorted = 0;

  for (int exponent = 0; n_sorted < tn_2048_grid_count_cells (&grid); exponent++)
    for (int cell = 0; cell < tn_2048_grid_count_cells (&grid); cell++)
      if (grid.cells[cell] == exponent)
        sorted.cells[n_sorted++] = exponent;

  return sorted;
}

/* What the moves that bounce would have left, as a figure that no turn of the board changes. */
static int
weigh_wrong_moves (const TnPuzzle *puzzle, const Tn2048ReviewedMove *played)
{
  int weight = 0;

  for (TnDirection direction = 0; direction < TN_N_DIRECTIONS; direction++) {
    g_autoptr (TnDrill) drill = tn_puzzle_make_drill (puzzle);
    Tn2048Grid grid = *tn_2048_game_get_grid (TN_2048_GAME (tn_drill_get_game (drill)));
    Tn2048Grid tiles[] = { sort_tiles (grid), sort_tiles (played->grid) };
    Tn2048Slide slide;

    g_assert_true (tn_2048_grid_equal (&tiles[0], &tiles[1]));
    g_assert_cmpint (tn_2048_grid_equal (&grid, &played->grid), ==, puzzle->is_as_played);
    tn_2048_drill_move (TN_2048_DRILL (drill), direction);
    if (puzzle->is_as_played && direction == played->played)
      g_assert_cmpint (tn_drill_get_state (drill), ==, TN_DRILL_BOUNCED);
    if (puzzle->is_as_played && direction == played->advice.best)
      g_assert_cmpint (tn_drill_get_state (drill), ==, TN_DRILL_SOLVED);
    if (tn_drill_get_state (drill) != TN_DRILL_BOUNCED)
      continue;

    g_assert_true (tn_2048_grid_slide (&grid, direction, &slide));
    for (int cell = 0; cell < 12; cell++)
      weight += (grid.cells[cell] ^ grid.cells[cell + 4]) +
                (grid.cells[cell / 3 + cell] ^ grid.cells[cell / 3 + cell + 1]);
  }

  return weight;
}

static void
test_2048_puzzles_are_sound_every_way (void)
{
  Tn2048Record *record =
      tn_test_record_2048 (tn_2048_grid_new_game (4, 1), 1, 1000, tn_test_choose_greedily, NULL);
  g_autoptr (Tn2048Game) game = tn_2048_game_new_from_record (record, NULL);
  g_auto (TnMistakes) mistakes = find_mistakes (game);
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();
  g_autoptr (Tn2048Review) review = NULL;

  /* The review is shared, so this one needs no search that could be cancelled. */
  g_cancellable_cancel (cancelled);
  review = tn_2048_review_ending (record, cancelled);
  g_assert_nonnull (review);

  g_assert_cmpuint (mistakes.puzzles->len, >, 0);
  for (guint i = 0; i < mistakes.puzzles->len; i++) {
    TnPuzzle *puzzle = mistakes.puzzles->pdata[i];
    const Tn2048ReviewedMove *move = &review->moves[puzzle->move];
    int weight;

    g_assert_true (tn_puzzle_is_sound (puzzle));
    g_assert_cmpint (move->verdict, >=, TN_2048_VERDICT_MISTAKE);
    puzzle->is_as_played = TRUE;
    weight = weigh_wrong_moves (puzzle, move);

    puzzle->is_as_played = FALSE;
    for (; puzzle->schedule.n_answers < 7; puzzle->schedule.n_answers++)
      g_assert_cmpint (weigh_wrong_moves (puzzle, move), ==, weight);
  }

  tn_2048_game_undo (game);
  g_assert_null (tn_2048_review_ending (record, cancelled));
}

static void
test_2048_names_the_idea_and_spares_given_moves (void)
{
  g_autoptr (Tn2048Game) game = tn_test_2048_game ("512,256,128,64,4,8,16,32,0,2,4,8,0,0,0,0");
  g_autoptr (Tn2048Game) practice = NULL;
  g_auto (TnMistakes) played = { 0 };
  g_auto (TnMistakes) given = { 0 };

  tn_2048_game_move (game, TN_DIRECTION_DOWN);
  played = find_mistakes (game);
  g_assert_cmpuint (played.puzzles->len, ==, 1);
  g_assert_cmpstr (((TnPuzzle *) played.puzzles->pdata[0])->lesson->id, ==, "keep-a-corner");

  practice = tn_2048_game_new_from_record (tn_2048_record_branch (tn_2048_game_get_record (game), 1), NULL);
  given = find_mistakes (practice);
  g_assert_cmpuint (given.lessons->len + given.puzzles->len, ==, 0);
}

/* With these tiles the quick search makes a move that the review marks. */
static void
test_2048_spares_the_moves_of_autoplay (void)
{
  g_autoptr (Tn2048Advisor) advisor = tn_2048_advisor_new ();
  Tn2048Record *record =
      tn_test_record_2048 (tn_2048_grid_new_game (3, 8), 8, 1000, tn_test_choose_quickly, advisor);
  g_autoptr (Tn2048Game) game = tn_2048_game_new_from_record (record, NULL);
  g_auto (TnMistakes) unhelped = find_mistakes (game);
  g_auto (TnMistakes) helped = { 0 };

  record->standing.first_help = 0;
  helped = find_mistakes (game);
  g_assert_cmpuint (unhelped.puzzles->len, ==, 1);
  g_assert_cmpuint (helped.puzzles->len, ==, 0);
}

static void
test_impossible_positions_are_refused (void)
{
#define ADVICE(best, left, cost)                                                                             \
  best ", 1.0, 1.0, false, [(@u 0, 0.0, 0.0, 0.0), (4, 0.0, 0.0, 0.0), (" left ", 0.0, 0.0, 0.0), (1, " cost \
       ", 0.0, 0.0)])"
#define GRID "('4,2,0,0,0,0,0,0,0', "
  static const struct {
    TnGameType type;
    const char *text;
    gboolean is_sound;
  } positions[] = {
    { TN_GAME_MINES, "('#*#*#..........', 5, 0)", TRUE },
    { TN_GAME_MINES, "('#*#*#..........', 0, 0)" },
    { TN_GAME_MINES, "('#*#*#..........', 4, 0)" },
    { TN_GAME_MINES, "('#*#*#..........', 15, 0)" },
    { TN_GAME_MINES, "('#*#*#..........', 5, 15)" },
    { TN_GAME_MINES, "('#*#*#........x.', 5, 0)" },
    { TN_GAME_MINES, "('#*#*#.........#', 5, 0)" },
    { TN_GAME_MINES, "('#*....', 2, 0)" },
    { TN_GAME_MINES, "('####', 2, 0)" },
    { TN_GAME_MINES, "('', 2, 0)" },
    { TN_GAME_2048, GRID "0, " ADVICE ("@u 1", "0", "0.5"), TRUE },
    { TN_GAME_2048, GRID "4, " ADVICE ("@u 1", "0", "0.5") },
    { TN_GAME_2048, GRID "0, " ADVICE ("@u 3", "0", "0.5") },
    { TN_GAME_2048, GRID "0, " ADVICE ("@u 9", "0", "0.5") },
    { TN_GAME_2048, GRID "0, " ADVICE ("@u 1", "1", "0.5") },
    { TN_GAME_2048, GRID "0, " ADVICE ("@u 1", "0", "nan") },
    { TN_GAME_2048, "('4,2,0', 0, " ADVICE ("@u 1", "0", "0.5") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (positions); i++) {
    const TnMistakeKind *kind = tn_mistake_kind_for_type (positions[i].type);
    g_autoptr (GVariant) position =
        g_variant_parse (G_VARIANT_TYPE (kind->format), positions[i].text, NULL, NULL, NULL);

    g_test_message ("%s", positions[i].text);
    g_assert_cmpint (kind->is_sound (position), ==, positions[i].is_sound);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mistakes/mines-puzzles-are-sound-every-way", test_mines_puzzles_are_sound_every_way);
  g_test_add_func ("/mistakes/a-small-minefield-comes-as-played-and-then-turned",
                   test_a_small_minefield_comes_as_played_and_then_turned);
  g_test_add_func ("/mistakes/careful-play-has-no-mistakes", test_careful_play_has_no_mistakes);
  g_test_add_func ("/mistakes/2048-puzzles-are-sound-every-way", test_2048_puzzles_are_sound_every_way);
  g_test_add_func ("/mistakes/2048-names-the-idea-and-spares-given-moves",
                   test_2048_names_the_idea_and_spares_given_moves);
  g_test_add_func ("/mistakes/2048-spares-the-moves-of-autoplay", test_2048_spares_the_moves_of_autoplay);
  g_test_add_func ("/mistakes/impossible-positions-are-refused", test_impossible_positions_are_refused);
  return g_test_run ();
}
