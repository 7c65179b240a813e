/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/tn-2048-record.h"

typedef enum {
  TN_2048_PLAYING,
  TN_2048_WON, /* The goal was just reached. It lasts until the player goes on, and comes once a game. */
  TN_2048_OVER,
} Tn2048State;

typedef enum {
  TN_2048_STEP_MOVE,
  TN_2048_STEP_UNDO,
  TN_2048_STEP_REDO,
} Tn2048StepKind;

/* What a move did or, for an undo, what it had done. Valid only while ::moved is being emitted. */
typedef struct {
  Tn2048StepKind kind;
  Tn2048Move move;
  Tn2048Slide slide;
} Tn2048Step;

/* One game of 2048: the rules, with a record that can be undone and redone.
 *
 * Properties: state, score.
 * Signals: moved (const Tn2048Step *), once the properties are up to date; refused (TnDirection).
 */
#define TN_TYPE_2048_GAME (tn_2048_game_get_type ())
G_DECLARE_FINAL_TYPE (Tn2048Game, tn_2048_game, TN, 2048_GAME, TnGame)

Tn2048Game *tn_2048_game_new (int size, guint64 seed);

/* Takes the record, even when it proves impossible. */
Tn2048Game *tn_2048_game_new_from_record (Tn2048Record *record, GError **error);

/* Each returns whether it changed the board. */
gboolean tn_2048_game_move (Tn2048Game *self, TnDirection direction);
gboolean tn_2048_game_undo (Tn2048Game *self);
gboolean tn_2048_game_redo (Tn2048Game *self);

gboolean tn_2048_game_can_undo (Tn2048Game *self);
gboolean tn_2048_game_can_redo (Tn2048Game *self);

/* The time as it would stand after a move now, and whether it is still rising. */
gint64 tn_2048_game_get_time (Tn2048Game *self);
gboolean tn_2048_game_is_timing (Tn2048Game *self);

/* Leaves TN_2048_WON, as any move also does. */
void tn_2048_game_keep_going (Tn2048Game *self);

const Tn2048Grid *tn_2048_game_get_grid (Tn2048Game *self);
const Tn2048Record *tn_2048_game_get_record (Tn2048Game *self);
gint64 tn_2048_game_get_score (Tn2048Game *self);
Tn2048State tn_2048_game_get_state (Tn2048Game *self);

/* The player has seen what the review says of this move, counted from 0. */
void tn_2048_game_note_advice (Tn2048Game *self, guint move);

/* If this is untouched practice from the same position as `previous`, numbers it as the next attempt. */
void tn_2048_game_count_attempt (Tn2048Game *self, Tn2048Game *previous);

/* Makes the game count from its present position, as if it had never stood higher. */
void tn_2048_game_forget_peaks (Tn2048Game *self);
