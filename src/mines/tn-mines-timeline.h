/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/tn-mines-game.h"

/* A recorded game that can be wound to any of its positions. Position n is the one after n moves. */
typedef struct TnMinesTimeline TnMinesTimeline;

/* The record must be a possible one, and outlive the timeline. It starts at position 0. */
TnMinesTimeline *tn_mines_timeline_new (const TnMinesRecord *record);
void tn_mines_timeline_free (TnMinesTimeline *self);

/* Always the same pointer. */
const TnMinefield *tn_mines_timeline_get_field (TnMinesTimeline *self);

/* Costs the same at any length of game. */
void tn_mines_timeline_seek (TnMinesTimeline *self, guint position);

/* Plays the next move, which must exist. The step lasts until the timeline next moves. */
TnMinesStep tn_mines_timeline_step (TnMinesTimeline *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnMinesTimeline, tn_mines_timeline_free)
