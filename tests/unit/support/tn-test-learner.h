/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "learn/tn-learner.h"
#include "support/tn-test-store.h"

/* An app with a learner, whose date is tn_test_today. */
typedef struct {
  TnTestApp *app;
  TnLearner *learner;
} TnTestLearner;

extern TnDay tn_test_today;

TnTestLearner *tn_test_learner_launch (const char *folder);
void tn_test_learner_quit (TnTestLearner *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnTestLearner, tn_test_learner_quit)

void tn_test_learner_await (TnTestLearner *self);

/* Plays to the end as a beginner does, by single numbers and then by guessing beside them. */
void tn_test_play_as_beginner (TnMinesGame *game, guint64 seed);

/* Each plays a seeded game to its end in the session, as the player's own, and does not wait for the review.
 */
TnGame *tn_test_learner_play_mines (TnTestLearner *self, TnDifficulty difficulty, guint64 seed);
TnGame *tn_test_learner_play_2048 (TnTestLearner *self, guint64 seed);
