/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "learn/mistakes/tn-puzzle.h"
#include "store/tn-progress-table.h"

/* The puzzles that wait to come back. The oldest are dropped when the box is full, so there is never a
 * backlog. The caller saves the progress after a change. */

/* A position that is already there keeps its schedule. */
void tn_puzzle_box_add (TnProgressTable *progress, const TnPuzzle *puzzle);

/* A sound puzzle, or NULL. */
TnPuzzle *tn_puzzle_box_find (TnProgressTable *progress, TnGameType type, const char *name);

/* Takes a puzzle out, unless the player has answered it. */
void tn_puzzle_box_withdraw (TnProgressTable *progress, TnGameType type, const char *name);

/* The sound TnPuzzles that are left of today's, among those that `is_allowed`. */
typedef gboolean (*TnPuzzleFilter) (const TnPuzzle *puzzle, gpointer data);
GPtrArray *tn_puzzle_box_list_due (
    TnProgressTable *progress, TnGameType type, TnDay today, TnPuzzleFilter is_allowed, gpointer data);

void
tn_puzzle_box_answer (TnProgressTable *progress, const TnPuzzle *puzzle, TnDay today, gboolean was_missed);
