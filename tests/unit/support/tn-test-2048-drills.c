/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/tn-test-2048-drills.h"

#include "2048/explain/tn-2048-sentences.h"
#include "support/tn-test-2048-board.h"

/* A drill, and the right moves that have been made in it. */
typedef struct {
  const Tn2048Recipe *recipe;
  const Tn2048Grid *start;
  guint64 seed;
  int top;
  TnTestPlace top_place;
  int n_played;
  TnDirection played[TN_2048_MERGE_MOVES];
} Attempt;

const Tn2048Grid *
tn_test_2048_drill_get_grid (TnDrill *drill)
{
  return tn_2048_game_get_grid (TN_2048_GAME (tn_drill_get_game (drill)));
}

static TnTestPlace
find_top (TnTestBoard board)
{
  TnTestPlace top = { 0, 0 };

  TN_TEST_EACH_PLACE (board, p)
  if (board.at[p.y][p.x] > board.at[top.y][top.x])
    top = p;

  return top;
}

static int
count_edges (TnTestPlace place)
{
  return (place.x == 0 || place.x == 3) + (place.y == 0 || place.y == 3);
}

static gboolean
is_row_locked (TnTestBoard board, TnTestPlace corner)
{
  const int *row = board.at[corner.y];

  for (int i = 1; i < 4; i++)
    if (row[abs (corner.x - i)] == 0 || row[abs (corner.x - i)] >= row[abs (corner.x - i + 1)])
      return FALSE;

  return TRUE;
}

static gboolean
is_chain_whole (TnTestBoard board)
{
  int larger = 0;

  for (int value = 2048; value >= 64; value /= 2) {
    for (int i = 0; i < tn_test_board_count (board, value); i++) {
      if (larger != 0 && !tn_test_board_has_neighbours (board, larger, value))
        return FALSE;
      larger = value;
    }
  }

  return TRUE;
}

/* 1 if one of the moves left is sure to double the corner's tile where it stands. */
static double measure_finishing (TnTestBoard board, int corner, int n_moves);

static gboolean
finishes (TnTestBoard before, TnTestBoard after, int corner, int n_moves)
{
  int tile = before.at[corner / 8][corner % 8];

  return after.at[corner / 8][corner % 8] == 2 * tile ||
         (n_moves > 1 && after.at[corner / 8][corner % 8] == tile &&
          tn_test_board_expect (after, measure_finishing, corner, n_moves - 1) > 0.9999);
}

static double
measure_finishing (TnTestBoard board, int corner, int n_moves)
{
  TnTestBoard after;

  for (int direction = 0; direction < 4; direction++)
    if (tn_test_board_slide (board, direction, &after) && finishes (board, after, corner, n_moves))
      return 1;

  return 0;
}

static gboolean
does_task (const Attempt *attempt, TnTestBoard before, TnTestBoard after)
{
  TnTestPlace home = attempt->top_place;
  int corner = 8 * home.y + home.x;
  int n_moves = attempt->recipe->n_moves - attempt->n_played;
  gboolean keeps_corner = count_edges (home) == 2 && after.at[home.y][home.x] >= attempt->top;

  switch (attempt->recipe->kind) {
  case TN_FACT_DEATH:
    return tn_test_board_expect (after, tn_test_measure_risk, 0, 0) == 0;
  case TN_FACT_LEAVES_CORNER:
    return keeps_corner;
  case TN_FACT_LOCKS_ROW:
    return keeps_corner && is_row_locked (after, home);
  case TN_FACT_SPLITS_CHAIN:
    return keeps_corner && is_chain_whole (after);
  case TN_FACT_FORCED:
    return keeps_corner && tn_test_board_expect (after, tn_test_measure_forcing, corner, 4) == 0;
  case TN_FACT_REACHES_CORNER:
    return count_edges (find_top (after)) == 2;
  case TN_FACT_OFF_EDGE:
    return count_edges (find_top (after)) == 1;
  default:
    return attempt->recipe->is_rule ? tn_test_board_is_sure_of (after, 2 * attempt->top, n_moves - 1)
                                    : finishes (before, after, corner, n_moves);
  }
}

static TnDrill *
replay (const Attempt *attempt)
{
  TnDrill *drill = tn_2048_drill_new (attempt->recipe, attempt->start, attempt->seed);

  for (int i = 0; i < attempt->n_played; i++)
    tn_2048_drill_move (TN_2048_DRILL (drill), attempt->played[i]);

  return drill;
}

/* It names only the wrong move, and plays a possible line that ends as badly as it says. */
static void
check_bounce (Tn2048Drill *drill, const Tn2048Grid *grid, TnDirection wrong)
{
  const Tn2048Explanation *explanation = tn_2048_drill_get_explanation (drill);
  const Tn2048Line *line = tn_2048_drill_get_line (drill);
  TnTestPlace top = find_top (tn_test_board_from_grid (grid));
  Tn2048Position position = { *grid };
  Tn2048Slide slide;

  g_assert_cmpint (tn_drill_get_state (TN_DRILL (drill)), ==, TN_DRILL_BOUNCED);
  g_assert_cmpint (explanation->advice.best, ==, TN_N_DIRECTIONS);
  g_assert_cmpint (explanation->reason.kind, !=, TN_NO_REASON);
  for (TnDirection named = TN_DIRECTION_UP; named < TN_N_DIRECTIONS; named++)
    g_assert_cmpint (strstr (tn_2048_drill_get_sentence (drill), tn_2048_word_direction (named)) != NULL, ==,
                     named == wrong);

  g_assert_cmpint (line->moves[0].direction, ==, wrong);
  for (int i = 0; i < line->n_moves; i++)
    g_assert_true (tn_2048_position_play (&position, &line->moves[i], &slide));

  if (explanation->reason.kind == TN_FACT_DEATH)
    g_assert_false (tn_2048_grid_can_move (&position.grid));
  if (explanation->reason.kind == TN_FACT_FORCED || explanation->reason.kind == TN_FACT_LEAVES_CORNER)
    g_assert_cmpint (position.grid.cells[4 * top.y + top.x], <, grid->cells[4 * top.y + top.x]);
}

/* Returns a bit for each move that bounces. */
static guint
check_step (const Attempt *attempt)
{
  g_autoptr (TnDrill) drill = replay (attempt);
  Tn2048Grid grid = *tn_test_2048_drill_get_grid (drill);
  TnTestBoard before = tn_test_board_from_grid (&grid);
  guint bounced = 0;

  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++) {
    TnTestBoard after;
    gboolean is_legal = tn_test_board_slide (before, (int) direction, &after);
    gboolean is_right = is_legal && does_task (attempt, before, after);

    tn_2048_drill_move (TN_2048_DRILL (drill), direction);
    g_assert_cmpint (tn_2048_grid_equal (tn_test_2048_drill_get_grid (drill), &grid), !=, is_right);
    if (is_right) {
      g_object_unref (drill);
      drill = replay (attempt);
    } else if (is_legal) {
      check_bounce (TN_2048_DRILL (drill), &grid, direction);
      bounced |= 1U << direction;
    }
  }

  return bounced;
}

guint
tn_test_check_2048_drill (const Tn2048Recipe *recipe, const Tn2048Grid *grid, guint64 seed)
{
  TnTestBoard board = tn_test_board_from_grid (grid);
  TnTestPlace top = find_top (board);
  Attempt attempt = { recipe, grid, seed, board.at[top.y][top.x], top };
  g_autoptr (TnDrill) drill = replay (&attempt);
  guint bounced = check_step (&attempt);

  g_assert_cmpuint (bounced, !=, 0);
  while (tn_drill_get_state (drill) != TN_DRILL_SOLVED) {
    TnDirection hint;

    g_assert_cmpint (attempt.n_played, <, MAX (recipe->n_moves, 1));
    if (attempt.n_played > 0)
      check_step (&attempt);

    tn_drill_explain (drill);
    hint = tn_2048_drill_get_explanation (TN_2048_DRILL (drill))->advice.best;
    g_assert_true (
        g_str_has_prefix (tn_2048_drill_get_sentence (TN_2048_DRILL (drill)), tn_2048_word_direction (hint)));
    tn_2048_drill_move (TN_2048_DRILL (drill), hint);
    attempt.played[attempt.n_played++] = hint;
  }

  if (recipe->kind == TN_FACT_BIG_MERGE)
    g_assert_cmpint (tn_2048_grid_get_top_exponent (tn_test_2048_drill_get_grid (drill)), ==,
                     tn_2048_grid_get_top_exponent (grid) + 1);

  return bounced;
}
