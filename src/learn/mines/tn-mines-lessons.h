/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "learn/tn-lesson.h"
#include "mines/explain/tn-proof.h"
#include "mines/tn-mines-game.h"

/* NULL after the last. */
const TnLesson *tn_mines_lesson_get_nth (guint index);

/* The lesson that teaches an idea, or NULL if none does. */
const TnLesson *tn_mines_lesson_for_idea (TnIdea idea);

/* A whole No Guessing board of the lesson's grade, with its first cell marked. It is practice, and a side
 * game. */
TnMinesGame *tn_mines_lesson_deal_board (const TnLesson *lesson, TnRandom *random);
