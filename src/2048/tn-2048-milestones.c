/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "2048/tn-2048-milestones.h"

Tn2048Milestones
tn_2048_record_find_milestones (const Tn2048Record *record, guint n_moves)
{
  Tn2048Milestones milestones = { 0 };
  Tn2048Position position = record->start;
  int top = MAX (tn_2048_grid_get_top_exponent (&position.grid), TN_2048_FIRST_MILESTONE - 1);

  for (guint i = 0; i < MIN (n_moves, record->moves->len); i++) {
    tn_2048_record_play (record, i, i + 1, &position);
    if (tn_2048_grid_get_top_exponent (&position.grid) > top)
      milestones.tiles[++top] = (Tn2048Milestone) { i + 1, tn_2048_record_get_move (record, i)->time_ms };
  }

  return milestones;
}

void
tn_2048_milestone_improve (Tn2048Milestone *best, const Tn2048Milestone *other)
{
  if (best->n_moves == 0)
    *best = *other;
  else if (other->n_moves > 0)
    *best = (Tn2048Milestone) { MIN (best->n_moves, other->n_moves), MIN (best->time_ms, other->time_ms) };
}
