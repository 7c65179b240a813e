/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/app/tn-learn-actions.h"

#include "ui/app/tn-application.h"
#include "ui/app/tn-window.h"

static TnLearner *
get_learner (void)
{
  return tn_application_get_learner (tn_application_get_default ());
}

static void
lesson_action (GtkWidget *window, const char *name, GVariant *id)
{
  const TnLesson *lesson = tn_lesson_find (g_variant_get_string (id, NULL));
  g_autoptr (TnExercise) exercise = NULL;

  g_return_if_fail (lesson != NULL);

  exercise = tn_exercise_new_for_lesson (get_learner (), lesson, tn_random_make_seed ());
  tn_window_show_exercise (TN_WINDOW (window), exercise);
}

static void
show_puzzles (TnWindow *window, GPtrArray *puzzles)
{
  g_autoptr (TnExercise) exercise = NULL;

  if (puzzles->len == 0)
    return;

  exercise = tn_exercise_new_for_puzzles (get_learner (), puzzles);
  tn_window_show_exercise (window, exercise);
}

static void
mistakes_action (GtkWidget *window, const char *name, GVariant *parameter)
{
  TnSession *session = tn_window_get_session (TN_WINDOW (window));
  g_autoptr (GPtrArray) puzzles = tn_learner_list_due (get_learner (), tn_session_get_game_type (session));

  show_puzzles (TN_WINDOW (window), puzzles);
}

static void
fix_mistake_action (GtkWidget *window, const char *name, GVariant *parameter)
{
  TnSession *session = tn_window_get_session (TN_WINDOW (window));
  TnPuzzle *mistake = tn_learner_find_mistake (get_learner (), tn_session_get_game (session));
  g_autoptr (GPtrArray) puzzles = g_ptr_array_new_with_free_func ((GDestroyNotify) tn_puzzle_free);

  if (mistake != NULL)
    g_ptr_array_add (puzzles, mistake);
  show_puzzles (TN_WINDOW (window), puzzles);
}

void
tn_learn_actions_install (GtkWidgetClass *window_class)
{
  gtk_widget_class_install_action (window_class, "win.lesson", "s", lesson_action);
  gtk_widget_class_install_action (window_class, "win.mistakes", NULL, mistakes_action);
  gtk_widget_class_install_action (window_class, "win.fix-mistake", NULL, fix_mistake_action);
}
