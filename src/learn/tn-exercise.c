/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "learn/tn-exercise.h"

struct _TnExercise {
  GObject parent_instance;

  TnLearner *learner;
  const TnLesson *lesson;
  GPtrArray *puzzles; /* NULL in a lesson. */
  TnRandom random;

  guint number;
  TnDrill *drill;
  gboolean is_introducing;
  gboolean is_puzzle_answered;
};

G_DEFINE_FINAL_TYPE (TnExercise, tn_exercise, G_TYPE_OBJECT)

static guint changed_signal;

static const TnPuzzle *
get_puzzle (TnExercise *self)
{
  return self->puzzles->pdata[self->number - 1];
}

static gboolean
is_solved (TnExercise *self)
{
  return tn_drill_get_state (self->drill) == TN_DRILL_SOLVED;
}

/* A miss counts at once, so that leaving the puzzle doesn't undo it. */
static void
drill_changed_cb (TnExercise *self)
{
  gboolean was_missed = tn_drill_was_missed (self->drill);

  self->is_introducing = FALSE;
  if (tn_exercise_is_lesson (self)) {
    if (tn_exercise_is_finished (self))
      tn_learner_finish_lesson (self->learner, self->lesson);
  } else if (!self->is_puzzle_answered && (was_missed || is_solved (self))) {
    self->is_puzzle_answered = TRUE;
    tn_learner_answer (self->learner, get_puzzle (self), was_missed);
  }

  g_signal_emit (self, changed_signal, 0);
}

static void
deal (TnExercise *self, guint number)
{
  if (self->drill != NULL)
    g_signal_handlers_disconnect_by_data (self->drill, self);
  g_clear_object (&self->drill);

  self->number = number;
  self->is_puzzle_answered = FALSE;
  if (tn_exercise_is_lesson (self)) {
    self->drill = self->lesson->deal (self->lesson, number, &self->random);
  } else {
    self->lesson = get_puzzle (self)->lesson;
    self->drill = tn_learner_deal (self->learner, get_puzzle (self));
  }

  g_signal_connect_object (self->drill, "changed", G_CALLBACK (drill_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_emit (self, changed_signal, 0);
}

static void
tn_exercise_finalize (GObject *object)
{
  TnExercise *self = TN_EXERCISE (object);

  g_clear_object (&self->drill);
  g_clear_pointer (&self->puzzles, g_ptr_array_unref);
  g_clear_object (&self->learner);

  G_OBJECT_CLASS (tn_exercise_parent_class)->finalize (object);
}

static void
tn_exercise_class_init (TnExerciseClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tn_exercise_finalize;

  changed_signal =
      g_signal_new ("changed", TN_TYPE_EXERCISE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tn_exercise_init (TnExercise *self)
{
}

TnExercise *
tn_exercise_new_for_lesson (TnLearner *learner, const TnLesson *lesson, guint64 seed)
{
  TnExercise *self = g_object_new (TN_TYPE_EXERCISE, NULL);

  self->learner = g_object_ref (learner);
  self->lesson = lesson;
  self->random = tn_random_from_seed (seed);
  self->is_introducing = TRUE;
  deal (self, 0);
  return self;
}

TnExercise *
tn_exercise_new_for_puzzles (TnLearner *learner, GPtrArray *puzzles)
{
  TnExercise *self;

  g_return_val_if_fail (puzzles->len > 0, NULL);

  self = g_object_new (TN_TYPE_EXERCISE, NULL);
  self->learner = g_object_ref (learner);
  self->puzzles = g_ptr_array_ref (puzzles);
  deal (self, 1);
  return self;
}

gboolean
tn_exercise_is_lesson (TnExercise *self)
{
  return self->puzzles == NULL;
}

TnDrill *
tn_exercise_get_drill (TnExercise *self)
{
  return self->drill;
}

const TnLesson *
tn_exercise_get_lesson (TnExercise *self)
{
  return self->lesson;
}

guint
tn_exercise_get_number (TnExercise *self)
{
  return self->number;
}

guint
tn_exercise_count_drills (TnExercise *self)
{
  return tn_exercise_is_lesson (self) ? self->lesson->n_drills : self->puzzles->len;
}

gboolean
tn_exercise_is_introducing (TnExercise *self)
{
  return self->is_introducing;
}

gboolean
tn_exercise_is_finished (TnExercise *self)
{
  return is_solved (self) && self->number == tn_exercise_count_drills (self);
}

gboolean
tn_exercise_can_go_on (TnExercise *self)
{
  if (is_solved (self))
    return !tn_exercise_is_finished (self);

  return self->number == 0 && tn_drill_can_explain (self->drill);
}

void
tn_exercise_go_on (TnExercise *self)
{
  if (!tn_exercise_can_go_on (self))
    return;

  if (is_solved (self))
    deal (self, self->number + 1);
  else
    tn_drill_explain (self->drill);
}
