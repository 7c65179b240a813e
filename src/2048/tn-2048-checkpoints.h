/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/tn-2048-record.h"

/* Positions kept along a record, so that finding any other costs the same at any length of game.
 * Position n is the one after n moves. */
typedef struct Tn2048Checkpoints Tn2048Checkpoints;

Tn2048Checkpoints *tn_2048_checkpoints_new (void);
void tn_2048_checkpoints_free (Tn2048Checkpoints *self);

/* Offer each position in turn. What was kept beyond it belongs to a discarded line. */
void tn_2048_checkpoints_offer (Tn2048Checkpoints *self, guint n, const Tn2048Position *position);

/* Any position that was offered. */
Tn2048Position tn_2048_checkpoints_find (const Tn2048Checkpoints *self, const Tn2048Record *record, guint n);
