/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "learn/2048/tn-2048-recipe.h"
#include "learn/tn-lesson.h"

/* NULL after the last. */
const TnLesson *tn_2048_lesson_get_nth (guint index);

/* The lesson that teaches a kind of reason, or NULL for TN_NO_REASON. */
const TnLesson *tn_2048_lesson_for_fact (Tn2048FactKind kind);

/* What a drill of one of these lessons asks. */
const Tn2048Recipe *tn_2048_lesson_get_recipe (const TnLesson *lesson, guint number);
