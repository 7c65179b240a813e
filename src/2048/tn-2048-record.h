/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/tn-2048-grid.h"
#include "core/tn-game.h"

typedef struct {
  Tn2048Grid grid;
  gint64 score;
} Tn2048Position;

typedef struct {
  gint64 time_ms;
  TnDirection direction;
  Tn2048Spawn spawn;
} Tn2048Move;

/* All there is to know about a game. It holds each spawn outright, so it never depends on the generator. */
typedef struct {
  guint64 seed;
  Tn2048Position start;
  GArray *moves;  /* of Tn2048Move */
  guint n_played; /* The moves beyond this were undone, and can be redone. */

  /* Practice begins at the position after `n_given` moves, which was tried `n_retries` times before. */
  guint n_given;
  guint n_retries;

  /* What undo does not take back. */
  TnStanding standing;
  gint64 time_ms;
  gint64 best_score;        /* The highest score reached while the game was the player's own. */
  gint64 best_without_undo; /* The same, before the first undo. */
  int best_exponent;        /* Of the top tile reached in that time. */
  guint n_advised;          /* Up to the last move whose advice the player has opened in a review. */
  gboolean undone;
  gboolean won;
  gboolean lost; /* It was once over. */
} Tn2048Record;

Tn2048Record *tn_2048_record_new (const Tn2048Position *start, guint64 seed);
Tn2048Record *tn_2048_record_copy (const Tn2048Record *record);
void tn_2048_record_free (Tn2048Record *record);

/* A practice game that is given the first of the played moves, and has fresh tiles from there. */
Tn2048Record *tn_2048_record_branch (const Tn2048Record *record, guint n_moves);

/* The same, from where this game's own practice began. */
Tn2048Record *tn_2048_record_retry (const Tn2048Record *record);

/* Whether both are practice from the same tiles. */
gboolean tn_2048_record_practises_same (const Tn2048Record *a, const Tn2048Record *b);

/* Takes the position after `from` moves on to the one after `to`. The record must be a possible one. */
void tn_2048_record_play (const Tn2048Record *record, guint from, guint to, Tn2048Position *position);

static inline const Tn2048Move *
tn_2048_record_get_move (const Tn2048Record *record, guint index)
{
  return &g_array_index (record->moves, Tn2048Move, index);
}

gboolean tn_2048_position_has_goal (const Tn2048Position *position);

/* Whether the rules can play from this position. */
gboolean tn_2048_position_check (const Tn2048Position *position, GError **error);

/* Plays a recorded move with its spawn. Returns FALSE, with the position spoilt, if the rules forbid it. */
gboolean tn_2048_position_play (Tn2048Position *position, const Tn2048Move *move, Tn2048Slide *slide);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Tn2048Record, tn_2048_record_free)
