/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "learn/tn-learner.h"
#include "ui/widgets/tn-message-area.h"

/* The detailed name of the action that opens a lesson. It is an interned string. */
const char *tn_get_lesson_action (const TnLesson *lesson);

/* A message's button that opens a lesson. For NULL it is no button. */
TnMessageButton tn_link_to_lesson (const TnLesson *lesson);

/* A result's button that brings back the game's worst mistake. It is no button until one has been found. */
TnMessageButton tn_link_to_mistake (TnLearner *learner, TnGame *game);
