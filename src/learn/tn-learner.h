/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "learn/mistakes/tn-puzzle.h"
#include "learn/mistakes/tn-weak-spots.h"
#include "play/tn-session.h"

/* What the player has learnt and has yet to, as it is kept in the store. Making one reads nothing.
 *
 * Signals: changed, when a review arrives or anything else here changes.
 */
#define TN_TYPE_LEARNER (tn_learner_get_type ())
G_DECLARE_FINAL_TYPE (TnLearner, tn_learner, TN, LEARNER, GObject)

TnLearner *tn_learner_new (TnStore *store);

/* Has each game that ends in the session reviewed in the background. */
void tn_learner_follow (TnLearner *self, TnSession *session);
gboolean tn_learner_is_reviewing (TnLearner *self);

/* For tests: what to ask in place of tn_day_today(). */
void tn_learner_set_clock (TnLearner *self, TnDay (*get_today) (void));

gboolean tn_learner_is_lesson_done (TnLearner *self, const TnLesson *lesson);
void tn_learner_finish_lesson (TnLearner *self, const TnLesson *lesson);

/* Whether to offer the first lesson: the history has no game of this type, and nothing of it has been learnt.
 */
gboolean tn_learner_is_newcomer (TnLearner *self, TnGameType type);

/* The TnPuzzles that are left of today's. The first call has recent games reviewed, if any never were. */
GPtrArray *tn_learner_list_due (TnLearner *self, TnGameType type);

/* The worst mistake of a finished game, or NULL if it has none or has not been reviewed yet. */
TnPuzzle *tn_learner_find_mistake (TnLearner *self, TnGame *game);

/* A drill of the puzzle. It costs the puzzle's game as much as opening the review at that move does. */
TnDrill *tn_learner_deal (TnLearner *self, const TnPuzzle *puzzle);

/* Sets when the puzzle comes back. */
void tn_learner_answer (TnLearner *self, const TnPuzzle *puzzle, gboolean was_missed);

/* The TnWeakSpots, worst first. It is empty until there are enough games to say. */
GArray *tn_learner_list_weak_spots (TnLearner *self, TnGameType type);

/* Forgets a game's lessons and puzzles. */
gboolean tn_learner_reset (TnLearner *self, TnGameType type, GError **error);
