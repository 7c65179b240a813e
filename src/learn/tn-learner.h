/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "learn/tn-lesson.h"
#include "store/tn-store.h"

/* A position from one of the player's games in which they went wrong. */
typedef struct TnPuzzle TnPuzzle;

void tn_puzzle_free (TnPuzzle *puzzle);

/* The lesson of its idea, whose title names it. */
const TnLesson *tn_puzzle_get_lesson (const TnPuzzle *puzzle);

/* The position, turned or mirrored another way each time that it comes back. */
TnDrill *tn_puzzle_deal (const TnPuzzle *puzzle);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnPuzzle, tn_puzzle_free)

typedef enum {
  TN_TREND_UNKNOWN,
  TN_TREND_BETTER,
  TN_TREND_SAME,
  TN_TREND_WORSE,
} TnTrend;

/* An idea that the player misses, over their recent games. */
typedef struct {
  const TnLesson *lesson;
  guint n_misses;
  guint n_games;
  TnTrend trend; /* Against the games before those. */
} TnWeakSpot;

/* What the player has learnt and has yet to, as it is kept in the store. Making one reads nothing.
 *
 * Signals: changed.
 */
#define TN_TYPE_LEARNER (tn_learner_get_type ())
G_DECLARE_FINAL_TYPE (TnLearner, tn_learner, TN, LEARNER, GObject)

TnLearner *tn_learner_new (TnStore *store);

gboolean tn_learner_is_lesson_done (TnLearner *self, const TnLesson *lesson);
void tn_learner_finish_lesson (TnLearner *self, const TnLesson *lesson);

/* Whether to offer the first lesson: it has never been offered, and the history has no game of this type. */
gboolean tn_learner_is_newcomer (TnLearner *self, TnGameType type);
void tn_learner_note_offer (TnLearner *self, TnGameType type);

/* The TnPuzzles that are left of today's. */
GPtrArray *tn_learner_list_due (TnLearner *self, TnGameType type);

/* The worst mistake of a finished game, or NULL if it has none or has not been reviewed yet. */
TnPuzzle *tn_learner_find_mistake (TnLearner *self, TnGame *game);

/* Sets when the puzzle comes back. */
void tn_learner_answer (TnLearner *self, const TnPuzzle *puzzle, gboolean was_missed);

/* The TnWeakSpots, worst first. It is empty until there are enough games to say. */
GArray *tn_learner_list_weak_spots (TnLearner *self, TnGameType type);

/* Forgets a game's lessons and puzzles. */
gboolean tn_learner_reset (TnLearner *self, TnGameType type, GError **error);
