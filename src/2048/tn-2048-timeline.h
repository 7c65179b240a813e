/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/tn-2048-game.h"

/* A recorded game that can be wound to any of its positions. Position n is the one after n moves. */
typedef struct Tn2048Timeline Tn2048Timeline;

/* The record must be a possible one, and outlive the timeline. It starts at position 0. */
Tn2048Timeline *tn_2048_timeline_new (const Tn2048Record *record);
void tn_2048_timeline_free (Tn2048Timeline *self);

/* Always the same pointer. */
const Tn2048Position *tn_2048_timeline_get_position (Tn2048Timeline *self);

/* Costs the same at any length of game. */
void tn_2048_timeline_seek (Tn2048Timeline *self, guint position);

/* Plays the next move, which must exist. */
Tn2048Step tn_2048_timeline_step (Tn2048Timeline *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Tn2048Timeline, tn_2048_timeline_free)
