/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A position keeps the advice of its review, since a deep search would hold up the drill. */

#include "2048/explain/tn-2048-ending.h"
#include "2048/tn-2048-text.h"
#include "learn/2048/tn-2048-drill.h"
#include "learn/2048/tn-2048-lessons.h"
#include "learn/mistakes/tn-mistakes.h"

/* The board and its home, and then the fields of a Tn2048Advice. */
#define MOVE_FORMAT "(uddd)"
#define FORMAT "(siuddba" MOVE_FORMAT ")"

typedef struct {
  Tn2048Grid grid;
  int home;
  Tn2048Advice advice;
} Position;

static GVariant *
pack (const Tn2048ReviewedMove *move)
{
  const Tn2048Advice *advice = &move->advice;
  GVariantBuilder moves = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_ARRAY);
  g_autoptr (GString) board = g_string_new (NULL);

  tn_2048_grid_print (&move->grid, board);
  for (TnDirection i = 0; i < TN_N_DIRECTIONS; i++)
    g_variant_builder_add (&moves, MOVE_FORMAT, advice->moves[i].grade, advice->moves[i].cost,
                           advice->moves[i].sudden_death, advice->moves[i].win);

  return g_variant_new (FORMAT, board->str, move->home, advice->best, advice->outlook, advice->worth,
                        advice->is_exact, &moves);
}

/* The advisor's figures can stray a little past 1. This is FALSE for a NaN. */
static gboolean
is_share (double number)
{
  return number >= 0 && number <= 2;
}

static gboolean
is_home (const Tn2048Grid *grid, int cell)
{
  int last = tn_2048_grid_count_cells (grid) - 1;

  return cell == TN_2048_NO_HOME || cell == 0 || cell == grid->size - 1 || cell == last - (grid->size - 1) ||
         cell == last;
}

static gboolean
unpack_move (GVariantIter *moves, TnDirection direction, Position *position)
{
  typeof (position->advice.moves[0]) *move = &position->advice.moves[direction];
  Tn2048Grid slid = position->grid;
  Tn2048Slide slide;

  return g_variant_iter_next (moves, MOVE_FORMAT, &move->grade, &move->cost, &move->sudden_death,
                              &move->win) &&
         move->grade <= TN_GRADE_BEST && is_share (move->cost) && is_share (move->sudden_death) &&
         is_share (move->win) &&
         tn_2048_grid_slide (&slid, direction, &slide) == (move->grade != TN_GRADE_ILLEGAL);
}

static gboolean
unpack (GVariant *value, Position *position)
{
  Tn2048Advice *advice = &position->advice;
  g_autoptr (GVariantIter) moves = NULL;
  g_autofree char *board = NULL;

  g_variant_get (value, FORMAT, &board, &position->home, &advice->best, &advice->outlook, &advice->worth,
                 &advice->is_exact, &moves);
  if (!tn_2048_grid_parse (&position->grid, board, NULL) ||
      !tn_2048_position_check (&(Tn2048Position) { position->grid }, NULL))
    return FALSE;

  for (TnDirection direction = 0; direction < TN_N_DIRECTIONS; direction++)
    if (!unpack_move (moves, direction, position))
      return FALSE;

  return is_home (&position->grid, position->home) && is_share (advice->outlook) &&
         is_share (advice->worth) && advice->best < TN_N_DIRECTIONS &&
         advice->moves[advice->best].grade == TN_GRADE_BEST;
}

static gboolean
is_sound (GVariant *value)
{
  Position position;

  return unpack (value, &position) && tn_2048_advice_count_moves (&position.advice, TN_GRADE_CLOSE) <
                                          tn_2048_advice_count_moves (&position.advice, TN_GRADE_POOR);
}

/* A direction goes where its side of the board does. */
static TnDirection
turn_direction (TnSymmetry symmetry, TnDirection direction)
{
  static const int sides[] = {
    [TN_DIRECTION_UP] = 1, [TN_DIRECTION_LEFT] = 3, [TN_DIRECTION_RIGHT] = 5, [TN_DIRECTION_DOWN] = 7
  };
  TnDirection turned = 0;

  while (turned + 1 < TN_N_DIRECTIONS &&
         sides[turned] != tn_symmetry_move_cell (symmetry, 3, 3, sides[direction]))
    turned++;

  return turned;
}

static TnDrill *
make_drill (GVariant *value, TnSymmetry symmetry)
{
  Position played;
  Position turned;
  int size;

  if (!unpack (value, &played))
    g_return_val_if_reached (NULL);

  turned = played;
  size = played.grid.size;
  tn_symmetry_move_cells (symmetry, size, size, played.grid.cells, turned.grid.cells);
  for (TnDirection direction = 0; direction < TN_N_DIRECTIONS; direction++)
    turned.advice.moves[turn_direction (symmetry, direction)] = played.advice.moves[direction];
  turned.advice.best = turn_direction (symmetry, played.advice.best);
  if (played.home != TN_2048_NO_HOME)
    turned.home = tn_symmetry_move_cell (symmetry, size, size, played.home);

  return tn_2048_drill_new_at (&turned.grid, turned.home, &turned.advice, tn_random_make_seed ());
}

static int
compare_drops (gconstpointer a, gconstpointer b, gpointer data)
{
  const Tn2048ReviewedMove *moves = data;
  double first = moves[*(const guint *) a].drop;
  double second = moves[*(const guint *) b].drop;

  return (first < second) - (first > second);
}

static const TnLesson *
find_lesson (const Tn2048Review *review, guint move)
{
  Tn2048Explanation explanation;

  tn_2048_review_explain (review, move, &explanation);
  return tn_2048_lesson_for_fact (explanation.reason.kind);
}

/* A record does not say which moves autoplay made. After the first help, any that it would have made may be.
 */
static gboolean
is_players_move (TnGame *game, const Tn2048Review *review, guint move)
{
  g_autoptr (Tn2048Advisor) advisor = tn_2048_advisor_new ();
  int first_help = tn_game_get_standing (game)->first_help;
  Tn2048Advice advice;

  if (move < tn_2048_game_get_record (TN_2048_GAME (game))->n_given)
    return FALSE;
  if (first_help == TN_NO_HELP || (int) move < first_help)
    return TRUE;

  tn_2048_advise (advisor, &review->moves[move].grid, TN_EFFORT_QUICK, NULL, &advice);
  return advice.best != review->moves[move].played;
}

static gboolean
find (TnGame *game, TnMistakes *mistakes, GCancellable *cancellable)
{
  const Tn2048Record *record = tn_2048_game_get_record (TN_2048_GAME (game));
  g_autoptr (Tn2048Review) review =
      record->n_played <= TN_2048_LONGEST_ENDING ? tn_2048_review_ending (record, cancellable) : NULL;
  g_autoptr (GArray) marks = NULL;

  if (review == NULL)
    return FALSE;

  marks = g_array_copy (review->marks);
  g_array_sort_with_data (marks, compare_drops, review->moves);
  for (guint i = 0; i < marks->len; i++) {
    guint move = g_array_index (marks, guint, i);
    const TnLesson *lesson = is_players_move (game, review, move) ? find_lesson (review, move) : NULL;
    TnPuzzle *puzzle;

    if (lesson == NULL)
      continue;

    puzzle = tn_puzzle_new (lesson, pack (&review->moves[move]));
    puzzle->seed = record->seed;
    puzzle->move = move;
    tn_mistakes_add_lesson (mistakes, lesson);
    tn_mistakes_add_puzzle (mistakes, puzzle);
  }

  return TRUE;
}

const TnMistakeKind tn_2048_mistakes = { FORMAT, find, is_sound, make_drill };
