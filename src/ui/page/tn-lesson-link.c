/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/page/tn-lesson-link.h"

#include <glib/gi18n.h>

const char *
tn_get_lesson_action (const TnLesson *lesson)
{
  g_autofree char *action = g_strconcat ("win.lesson::", lesson->id, NULL);

  return g_intern_string (action);
}

TnMessageButton
tn_link_to_lesson (const TnLesson *lesson)
{
  if (lesson == NULL)
    return (TnMessageButton) { 0 };

  /* Translators: a button that opens the lesson on an idea. */
  return (TnMessageButton) { _ ("Lesson"), tn_get_lesson_action (lesson) };
}

TnMessageButton
tn_link_to_mistake (TnLearner *learner, TnGame *game)
{
  g_autoptr (TnPuzzle) mistake = tn_learner_find_mistake (learner, game);

  if (mistake == NULL)
    return (TnMessageButton) { 0 };

  /* Translators: a button that brings back the position in which the player went wrong, as a puzzle. */
  return (TnMessageButton) { _ ("Fix My Mistake"), "win.fix-mistake" };
}
