/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "learn/tn-lesson.h"

#include "learn/2048/tn-2048-lessons.h"
#include "learn/mines/tn-mines-lessons.h"

const TnLesson *
tn_lesson_get_nth (TnGameType type, guint index)
{
  return type == TN_GAME_MINES ? tn_mines_lesson_get_nth (index) : tn_2048_lesson_get_nth (index);
}

const TnLesson *
tn_lesson_find (const char *id)
{
  const TnLesson *lesson;

  for (TnGameType type = 0; type < TN_N_GAME_TYPES; type++)
    for (guint i = 0; (lesson = tn_lesson_get_nth (type, i)) != NULL; i++)
      if (g_str_equal (lesson->id, id))
        return lesson;

  return NULL;
}

const TnLesson *
tn_lesson_get_next (const TnLesson *lesson)
{
  guint index = 0;

  while (tn_lesson_get_nth (lesson->type, index) != lesson)
    index++;

  return tn_lesson_get_nth (lesson->type, index + 1);
}
