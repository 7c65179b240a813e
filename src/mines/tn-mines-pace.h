/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/tn-mines-record.h"

#define TN_MAX_STALLS 5

/* A stretch in which no 3BV was cleared, for much longer than the player usually took. */
typedef struct {
  guint position; /* The number of moves at which it began. */
  guint n_clicks; /* Up to and with the one that ended it. */
  gint64 length_ms;
} TnStall;

/* How fast a board was cleared, move by move. */
typedef struct {
  int bbbv;
  int *solved;    /* The 3BV solved after each number of moves, from 0. */
  GArray *stalls; /* of TnStall, the longest first. */
} TnMinesPace;

/* The record must be a possible one, with its mines laid. */
TnMinesPace *tn_mines_pace_new (const TnMinesRecord *record);
void tn_mines_pace_free (TnMinesPace *pace);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnMinesPace, tn_mines_pace_free)
