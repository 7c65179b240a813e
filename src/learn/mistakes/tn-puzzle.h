/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "learn/mistakes/tn-schedule.h"
#include "learn/tn-lesson.h"

#define TN_PUZZLE_FORMAT "(svxxtu(iii))"

/* A position from one of the player's games in which they went wrong. */
typedef struct {
  const TnLesson *lesson; /* The one that teaches its idea. */
  GVariant *position;     /* In the format of its game's TnMistakeKind. */
  gint64 rank;            /* Higher for a later game, and within a game for a worse mistake. */

  /* Where it comes from. The id is 0 if the game had no row, and the rest is only for 2048. */
  gint64 game_id;
  guint64 seed;
  guint move;

  TnSchedule schedule;
  gboolean is_as_played; /* It is not to be turned, as the game is still on show. */
} TnPuzzle;

/* Sinks a floating position. */
TnPuzzle *tn_puzzle_new (const TnLesson *lesson, GVariant *position);
void tn_puzzle_free (TnPuzzle *puzzle);

/* The same position always has the same name. */
char *tn_puzzle_make_name (const TnPuzzle *puzzle);

/* Unpacking gives NULL for what can't be a puzzle of that game. Only tn_puzzle_is_sound() checks the
 * position, as that is slow.
 */
GVariant *tn_puzzle_pack (const TnPuzzle *puzzle);
TnPuzzle *tn_puzzle_unpack (GVariant *value, TnGameType type);
gboolean tn_puzzle_is_sound (const TnPuzzle *puzzle);

/* Of a sound puzzle: the position, turned or mirrored another way each time that it comes back. */
TnDrill *tn_puzzle_make_drill (const TnPuzzle *puzzle);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnPuzzle, tn_puzzle_free)
