/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "learn/mistakes/tn-puzzle.h"
#include "learn/tn-symmetry.h"

#define TN_PUZZLES_A_GAME 3

/* What went wrong in one game. */
typedef struct {
  GPtrArray *lessons; /* The TnLessons of the ideas that were missed, once each. */
  GPtrArray *puzzles; /* The worst first, and each of another lesson. */
} TnMistakes;

/* How each game finds its mistakes, and makes drills of them. */
typedef struct {
  const char *format; /* The GVariant type of a position, which starts with its board as a string. */

  /* Runs in a thread, on a game that is over. Returns FALSE if it was not reviewed. */
  gboolean (*find) (TnGame *game, TnMistakes *mistakes, GCancellable *cancellable);

  gboolean (*is_sound) (GVariant *position);
  TnDrill *(*make_drill) (GVariant *position, TnSymmetry symmetry);
} TnMistakeKind;

extern const TnMistakeKind tn_mines_mistakes;
extern const TnMistakeKind tn_2048_mistakes;

static inline const TnMistakeKind *
tn_mistake_kind_for_type (TnGameType type)
{
  return type == TN_GAME_MINES ? &tn_mines_mistakes : &tn_2048_mistakes;
}

/* The lesson may be NULL. */
void tn_mistakes_add_lesson (TnMistakes *mistakes, const TnLesson *lesson);

/* Takes the puzzle, and keeps it if there is room and none of its lesson yet. */
void tn_mistakes_add_puzzle (TnMistakes *mistakes, TnPuzzle *puzzle);
