/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "learn/mistakes/tn-mistakes.h"

void
tn_mistakes_add_lesson (TnMistakes *mistakes, const TnLesson *lesson)
{
  if (lesson != NULL && !g_ptr_array_find (mistakes->lessons, lesson, NULL))
    g_ptr_array_add (mistakes->lessons, (gpointer) lesson);
}

static gboolean
has_lesson (gconstpointer puzzle, gconstpointer lesson)
{
  return ((const TnPuzzle *) puzzle)->lesson == lesson;
}

void
tn_mistakes_add_puzzle (TnMistakes *mistakes, TnPuzzle *puzzle)
{
  if (mistakes->puzzles->len < TN_PUZZLES_A_GAME &&
      !g_ptr_array_find_with_equal_func (mistakes->puzzles, puzzle->lesson, has_lesson, NULL))
    g_ptr_array_add (mistakes->puzzles, puzzle);
  else
    tn_puzzle_free (puzzle);
}
