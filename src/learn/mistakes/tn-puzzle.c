/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "learn/mistakes/tn-puzzle.h"

#include "learn/mistakes/tn-mistakes.h"

TnPuzzle *
tn_puzzle_new (const TnLesson *lesson, GVariant *position)
{
  return g_memdup2 (&(TnPuzzle) { lesson, g_variant_ref_sink (position) }, sizeof (TnPuzzle));
}

void
tn_puzzle_free (TnPuzzle *puzzle)
{
  g_variant_unref (puzzle->position);
  g_free (puzzle);
}

char *
tn_puzzle_make_name (const TnPuzzle *puzzle)
{
  g_autoptr (GVariant) board = g_variant_get_child_value (puzzle->position, 0);

  return g_compute_checksum_for_string (G_CHECKSUM_MD5, g_variant_get_string (board, NULL), -1);
}

GVariant *
tn_puzzle_pack (const TnPuzzle *puzzle)
{
  const TnSchedule *schedule = &puzzle->schedule;

  return g_variant_new (TN_PUZZLE_FORMAT, puzzle->lesson->id, puzzle->position, puzzle->rank, puzzle->game_id,
                        puzzle->seed, puzzle->move, schedule->n_solved, schedule->n_answers,
                        schedule->answered_on);
}

TnPuzzle *
tn_puzzle_unpack (GVariant *value, TnGameType type)
{
  g_autoptr (TnPuzzle) puzzle = g_new0 (TnPuzzle, 1);
  TnSchedule *schedule = &puzzle->schedule;
  g_autofree char *lesson = NULL;

  g_variant_get (value, TN_PUZZLE_FORMAT, &lesson, &puzzle->position, &puzzle->rank, &puzzle->game_id,
                 &puzzle->seed, &puzzle->move, &schedule->n_solved, &schedule->n_answers,
                 &schedule->answered_on);
  puzzle->lesson = tn_lesson_find (lesson);

  if (puzzle->lesson == NULL || puzzle->lesson->type != type || !tn_schedule_is_sane (schedule) ||
      !g_variant_is_of_type (puzzle->position, G_VARIANT_TYPE (tn_mistake_kind_for_type (type)->format)))
    return NULL;

  return g_steal_pointer (&puzzle);
}

gboolean
tn_puzzle_is_sound (const TnPuzzle *puzzle)
{
  return tn_mistake_kind_for_type (puzzle->lesson->type)->is_sound (puzzle->position);
}

TnDrill *
tn_puzzle_make_drill (const TnPuzzle *puzzle)
{
  TnSymmetry symmetry = puzzle->is_as_played ? 0 : 1 + puzzle->schedule.n_answers % (TN_N_SYMMETRIES - 1);

  return tn_mistake_kind_for_type (puzzle->lesson->type)->make_drill (puzzle->position, symmetry);
}
