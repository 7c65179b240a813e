/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "learn/tn-learner.h"

/* Drills to do one after another: those of a lesson, or the player's own mistakes. It tells the learner how
 * they went.
 *
 * Signals: changed, for another drill and whenever the drill has something else to say.
 */
#define TN_TYPE_EXERCISE (tn_exercise_get_type ())
G_DECLARE_FINAL_TYPE (TnExercise, tn_exercise, TN, EXERCISE, GObject)

TnExercise *tn_exercise_new_for_lesson (TnLearner *learner, const TnLesson *lesson, guint64 seed);

/* Keeps a reference to the array, which holds at least one TnPuzzle. */
TnExercise *tn_exercise_new_for_puzzles (TnLearner *learner, GPtrArray *puzzles);

gboolean tn_exercise_is_lesson (TnExercise *self);

/* The drill on show, and the lesson that teaches its idea. */
TnDrill *tn_exercise_get_drill (TnExercise *self);
const TnLesson *tn_exercise_get_lesson (TnExercise *self);

/* Drills are numbered from 1 to the count. A lesson's worked example is number 0. */
guint tn_exercise_get_number (TnExercise *self);
guint tn_exercise_count_drills (TnExercise *self);

/* Whether nothing has happened yet in a lesson, so that its introduction is what there is to say. */
gboolean tn_exercise_is_introducing (TnExercise *self);

/* Whether the last drill is solved. */
gboolean tn_exercise_is_finished (TnExercise *self);

/* Next steps through the worked example, and goes from a solved drill to the one after it.
 */
gboolean tn_exercise_can_go_on (TnExercise *self);
void tn_exercise_go_on (TnExercise *self);
