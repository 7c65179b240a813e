/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "learn/tn-exercise.h"
#include "ui/page/tn-frame.h"

/* Takes the player through a lesson, or through their mistakes, in the whole window.
 *
 * Signals: finished (TnGame *), with a game to play, or with NULL to go back.
 */
#define TN_TYPE_EXERCISE_VIEW (tn_exercise_view_get_type ())
G_DECLARE_FINAL_TYPE (TnExerciseView, tn_exercise_view, TN, EXERCISE_VIEW, AdwBin)

GtkWidget *tn_exercise_view_new (TnExercise *exercise);

TnFrame *tn_exercise_view_get_frame (TnExerciseView *self);
