/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The search chooses the move, and a fact then explains it. A true fact need not be the cause, so each kind
 * counts only within limits where bench-reasons shows that a deep search nearly always agrees with it. */

#include "2048/explain/tn-2048-reason.h"

#define USUAL_SIZE 4

/* Smaller chances than these are not worth a sentence. */
#define LEAST_RISK_GAP 0.01
#define LEAST_RISK_GAP_ON_LARGE_BOARDS 0.12
#define LEAST_FORCING 0.05

/* Where the largest tile is matters from 16, and the rest from 64. */
#define LEAST_CORNER_EXPONENT 4
#define LEAST_LARGE_EXPONENT 6

/* A merge is a reason when the better move makes sure of it within this many moves. */
#define PROMPT_MERGE_MOVES 2

/* The table's chances have seven digits. */
#define EXACT_TIE 1e-6

static gboolean
is_safer (const Tn2048Facts *facts,
          Tn2048FactKind kind,
          const Tn2048MoveFacts *good,
          const Tn2048MoveFacts *bad)
{
  double gap = facts->grid.size > USUAL_SIZE ? LEAST_RISK_GAP_ON_LARGE_BOARDS : LEAST_RISK_GAP;

  return bad->chances[kind] > good->chances[kind] + gap &&
         bad->chances[TN_FACT_DEAD_END] >= good->chances[TN_FACT_DEAD_END];
}

/* With the largest tile out of the corners, parting two tiles is a reason only if they were together. */
static gboolean
keeps_chain (const Tn2048Facts *facts, const Tn2048MoveFacts *good, const Tn2048MoveFacts *bad)
{
  gboolean were_together = tn_2048_find_neighbours (&facts->grid, bad->split_tiles) != 0;

  return good->split_tiles[1] < bad->split_tiles[1] &&
         tn_2048_find_neighbours (&good->slid, bad->split_tiles) != 0 &&
         good->chances[TN_FACT_LEAVES_CORNER] + good->chances[TN_FACT_OFF_EDGE] == 0 &&
         (facts->home_row != 0 || (were_together && facts->grid.size <= USUAL_SIZE));
}

gboolean
tn_2048_fact_favours (const Tn2048Facts *facts, Tn2048FactKind kind, TnDirection better, TnDirection worse)
{
  const Tn2048MoveFacts *good = &facts->moves[better];
  const Tn2048MoveFacts *bad = &facts->moves[worse];
  gboolean only_good = good->chances[kind] > 0 && bad->chances[kind] == 0;
  gboolean only_bad = bad->chances[kind] > 0 && good->chances[kind] == 0;
  gboolean is_large = facts->top >= LEAST_LARGE_EXPONENT;
  gboolean has_whole_chain = good->chances[TN_FACT_SPLITS_CHAIN] == 0;

  if (kind == TN_FACT_DEATH || kind == TN_FACT_DEAD_END)
    return is_safer (facts, kind, good, bad);

  if (kind == TN_FACT_BIG_MERGE && facts->goal.tile != 0)
    return only_good;

  /* Short of danger, nothing is a safe reason for the move that does more harm to the chain. */
  if (good->split_tiles[1] > bad->split_tiles[1] || facts->top < LEAST_CORNER_EXPONENT)
    return FALSE;

  switch (kind) {
  case TN_FACT_REACHES_CORNER:
    return only_good && has_whole_chain;
  case TN_FACT_LEAVES_CORNER:
    return only_bad &&
           (has_whole_chain || good->split_tiles[1] < bad->split_tiles[1] || facts->grid.size <= USUAL_SIZE);
  case TN_FACT_FORCED:
    return only_bad && is_large && bad->chances[kind] > LEAST_FORCING &&
           good->chances[TN_FACT_LEAVES_CORNER] == 0;
  case TN_FACT_BIG_MERGE:
    return is_large && good->merged_tile > MAX (bad->merged_tile, facts->top) &&
           good->moves_to_merge <= PROMPT_MERGE_MOVES;
  case TN_FACT_SPLITS_CHAIN:
    return keeps_chain (facts, good, bad);
  case TN_FACT_OFF_EDGE:
    return only_bad && is_large;
  case TN_FACT_LOCKS_ROW:
    return only_good && is_large && bad->opens_row;
  default:
    /* A taken corner is told as part of leaving it. */
    return FALSE;
  }
}

gboolean
tn_2048_fact_is_trusted (Tn2048FactKind kind, int size)
{
  switch (kind) {
  case TN_FACT_REACHES_CORNER:
    return size == USUAL_SIZE || size == USUAL_SIZE + 1;
  case TN_FACT_FORCED:
    return size <= USUAL_SIZE + 1;
  case TN_FACT_OFF_EDGE:
  case TN_FACT_BIG_MERGE:
    return size <= USUAL_SIZE;
  case TN_FACT_LOCKS_ROW:
    return size < USUAL_SIZE;
  default:
    return TRUE;
  }
}

/* The tiles that end up in these cells. */
static guint64
trace_back (const Tn2048Slide *slide, guint64 cells)
{
  guint64 sources = 0;

  for (int i = 0; i < slide->n_paths; i++)
    if (cells & tn_2048_cell_bit (slide->paths[i].to))
      sources |= tn_2048_cell_bit (slide->paths[i].from);

  return sources;
}

static guint64
find_merging_tiles (const Tn2048MoveFacts *move)
{
  int half = move->merged_tile - 1;
  guint64 cells = 0;

  for (int cell = 0; cell < tn_2048_grid_count_cells (&move->slid); cell++)
    if (move->slid.cells[cell] == (move->moves_to_merge == 1 ? move->merged_tile : half))
      cells |= tn_2048_cell_bit (cell);

  cells = trace_back (&move->slide, cells);
  for (int i = 0; i < move->slide.n_paths; i++)
    if (move->slide.paths[i].exponent > half)
      cells &= ~tn_2048_cell_bit (move->slide.paths[i].from);

  return cells;
}

/* The tiles that a move merges, which is how it makes room. */
static guint64
find_merged_tiles (const Tn2048Slide *slide)
{
  guint64 cells = 0;

  for (int i = 0; i < slide->n_paths; i++)
    if (slide->paths[i].merged)
      cells |= tn_2048_cell_bit (slide->paths[i].from);

  return cells;
}

Tn2048Reason
tn_2048_make_reason (const Tn2048Facts *facts, Tn2048FactKind kind, TnDirection better, TnDirection worse)
{
  const Tn2048MoveFacts *good = &facts->moves[better];
  Tn2048Reason reason = { kind, better, worse };

  switch (kind) {
  case TN_NO_REASON:
    break;
  case TN_FACT_DEATH:
  case TN_FACT_DEAD_END:
    reason.cells = find_merged_tiles (&good->slide);
    break;
  case TN_FACT_BIG_MERGE:
    reason.cells = find_merging_tiles (good);
    break;
  case TN_FACT_SPLITS_CHAIN:
    reason.cells =
        trace_back (&good->slide, tn_2048_find_neighbours (&good->slid, facts->moves[worse].split_tiles));
    break;
  case TN_FACT_LOCKS_ROW:
    reason.cells = facts->home_row;
    break;
  default:
    reason.cells = tn_2048_cell_bit (facts->top_cell);
  }

  return reason;
}

Tn2048Reason
tn_2048_find_reason (const Tn2048Facts *facts, TnDirection better, TnDirection worse)
{
  Tn2048FactKind kind = 0;

  while (kind < TN_N_FACTS && !(tn_2048_fact_is_trusted (kind, facts->grid.size) &&
                                tn_2048_fact_favours (facts, kind, better, worse)))
    kind++;

  return tn_2048_make_reason (facts, kind, better, worse);
}

/* 0 unless the largest tile is at home after this move. Otherwise it is 1 plus the chance that the tile can
 * stay there for the next move. */
static double
score_for_home (const Tn2048Explanation *self, TnDirection direction)
{
  const Tn2048MoveFacts *move = &self->facts.moves[direction];

  return move->slid.cells[self->home] >= self->facts.top ? 2 - move->chances[TN_FACT_FORCED] : 0;
}

/* Of moves that are nearly as good as each other, makes the best the one that keeps the player's corner. With
 * exact advice, they must be tied. */
static void
prefer_home (Tn2048Explanation *self)
{
  Tn2048Advice *advice = &self->advice;
  double risk = self->facts.moves[advice->best].chances[TN_FACT_DEAD_END];

  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++) {
    if (advice->moves[direction].grade != TN_GRADE_CLOSE ||
        (advice->is_exact && advice->moves[direction].cost > EXACT_TIE) ||
        self->facts.moves[direction].chances[TN_FACT_DEAD_END] > risk ||
        score_for_home (self, direction) <= score_for_home (self, advice->best))
      continue;

    advice->moves[advice->best].grade = TN_GRADE_CLOSE;
    advice->moves[direction].grade = TN_GRADE_BEST;
    advice->best = direction;
  }
}

/* How much a hint should warn of a move. Danger comes first, then a real cost. Beyond that, a move tempts
 * when it leaves the corner alone, and by the points that it scores. */
static double
get_temptation (const Tn2048Explanation *self, const Tn2048Reason *reason)
{
  const Tn2048MoveFacts *move = &self->facts.moves[reason->worse];
  double points = (double) move->slide.gained;

  return 16 * (reason->kind == TN_FACT_DEATH) + 8 * (reason->kind == TN_FACT_DEAD_END) +
         4 * (self->advice.moves[reason->worse].grade < TN_GRADE_CLOSE || reason->kind == TN_FACT_FORCED) +
         2 * (reason->kind != TN_FACT_LEAVES_CORNER) + points / (points + 1);
}

static Tn2048Reason
find_warning (const Tn2048Explanation *self)
{
  Tn2048Reason warning = { TN_NO_REASON, self->advice.best, TN_N_DIRECTIONS };

  for (TnDirection direction = TN_DIRECTION_UP; direction < TN_N_DIRECTIONS; direction++) {
    Tn2048Reason reason;

    if (!self->facts.moves[direction].is_legal)
      continue;

    reason = tn_2048_find_reason (&self->facts, self->advice.best, direction);
    if (reason.kind != TN_NO_REASON &&
        (warning.kind == TN_NO_REASON || get_temptation (self, &reason) > get_temptation (self, &warning)))
      warning = reason;
  }

  return warning;
}

void
tn_2048_explain (const Tn2048Grid *grid,
                 int home,
                 const Tn2048Advice *advice,
                 TnDirection played,
                 Tn2048Explanation *explanation)
{
  g_return_if_fail (advice->best != TN_N_DIRECTIONS);

  explanation->home = home;
  explanation->advice = *advice;
  explanation->played = played;
  tn_2048_find_facts (grid, &explanation->facts);
  if (home != TN_2048_NO_HOME)
    prefer_home (explanation);

  if (played == TN_N_DIRECTIONS || played == explanation->advice.best)
    explanation->reason = find_warning (explanation);
  else
    explanation->reason = tn_2048_find_reason (&explanation->facts, explanation->advice.best, played);
}
