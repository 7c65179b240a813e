/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "2048/tn-2048-record.h"

#include <glib/gi18n.h>

#include "core/tn-error.h"
#include "core/tn-random.h"

Tn2048Record *
tn_2048_record_new (const Tn2048Position *start, guint64 seed)
{
  Tn2048Record *record = g_new0 (Tn2048Record, 1);

  record->seed = seed;
  record->start = *start;
  record->standing.first_help = TN_NO_HELP;
  record->moves = g_array_new (FALSE, FALSE, sizeof (Tn2048Move));
  return record;
}

Tn2048Record *
tn_2048_record_copy (const Tn2048Record *record)
{
  Tn2048Record *copy = g_memdup2 (record, sizeof *record);

  copy->moves = g_array_copy (record->moves);
  return copy;
}

void
tn_2048_record_free (Tn2048Record *record)
{
  g_array_unref (record->moves);
  g_free (record);
}

static Tn2048Record *
branch_at (const Tn2048Record *record, guint n_moves)
{
  Tn2048Record *branch = tn_2048_record_new (&record->start, tn_random_make_seed ());
  Tn2048Position position = record->start;

  branch->n_played = branch->n_given = n_moves;
  g_array_append_vals (branch->moves, record->moves->data, branch->n_played);
  tn_2048_record_play (record, 0, branch->n_played, &position);

  branch->time_ms =
      branch->n_played > 0 ? tn_2048_record_get_move (record, branch->n_played - 1)->time_ms : 0;
  branch->standing = tn_standing_for_practice (&record->standing);
  branch->won = tn_2048_position_has_goal (&position);
  return branch;
}

Tn2048Record *
tn_2048_record_branch (const Tn2048Record *record, guint n_moves)
{
  return branch_at (record, MIN (n_moves, record->n_played));
}

Tn2048Record *
tn_2048_record_retry (const Tn2048Record *record)
{
  return branch_at (record, record->n_given);
}

static Tn2048Grid
get_given_grid (const Tn2048Record *record)
{
  Tn2048Position position = record->start;

  tn_2048_record_play (record, 0, record->n_given, &position);
  return position.grid;
}

gboolean
tn_2048_record_practises_same (const Tn2048Record *a, const Tn2048Record *b)
{
  Tn2048Grid grid_a;
  Tn2048Grid grid_b;

  if (a->standing.origin != TN_ORIGIN_PRACTICE || b->standing.origin != TN_ORIGIN_PRACTICE)
    return FALSE;

  grid_a = get_given_grid (a);
  grid_b = get_given_grid (b);
  return tn_2048_grid_equal (&grid_a, &grid_b);
}

void
tn_2048_record_play (const Tn2048Record *record, guint from, guint to, Tn2048Position *position)
{
  Tn2048Slide slide;

  for (guint i = from; i < to; i++)
    tn_2048_position_play (position, tn_2048_record_get_move (record, i), &slide);
}

gboolean
tn_2048_position_has_goal (const Tn2048Position *position)
{
  return tn_2048_grid_get_top_exponent (&position->grid) >= tn_2048_grid_get_goal_exponent (&position->grid);
}

gboolean
tn_2048_position_check (const Tn2048Position *position, GError **error)
{
  const Tn2048Grid *grid = &position->grid;
  gint64 limit = tn_2048_tile_value (TN_2048_MAX_EXPONENT);
  gint64 sum = 0;

  if (grid->size < TN_2048_MIN_SIZE || grid->size > TN_2048_MAX_SIZE)
    /* Translators: a width and a height, then the shortest and the longest side allowed. */
    return tn_fail (error, _ ("The board is %d × %d, but its sides must be from %d to %d"), grid->size,
                    grid->size, TN_2048_MIN_SIZE, TN_2048_MAX_SIZE);

  for (int cell = 0; cell < tn_2048_grid_count_cells (grid); cell++)
    sum += tn_2048_tile_value (MIN (grid->cells[cell], TN_2048_MAX_EXPONENT));

  if (sum == 0)
    return tn_fail (error, _ ("The board has no tiles"));

  /* This leaves room for the score of every merge that could follow. */
  if (sum >= limit || position->score < 0 || position->score >= limit)
    return tn_fail (error, _ ("The tiles or the score are beyond what any game can reach"));

  return TRUE;
}

gboolean
tn_2048_position_play (Tn2048Position *position, const Tn2048Move *move, Tn2048Slide *slide)
{
  Tn2048Grid *grid = &position->grid;
  Tn2048Spawn spawn = move->spawn;

  if ((guint) move->direction >= TN_N_DIRECTIONS || !tn_2048_grid_slide (grid, move->direction, slide))
    return FALSE;

  if (spawn.cell >= tn_2048_grid_count_cells (grid) || grid->cells[spawn.cell] != 0 || spawn.exponent < 1 ||
      spawn.exponent > 2)
    return FALSE;

  grid->cells[spawn.cell] = spawn.exponent;
  position->score += slide->gained;
  return TRUE;
}
