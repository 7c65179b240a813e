/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/tn-minefield.h"

typedef struct {
  gint64 time_ms;
  int cell;
  TnMinesAction action;
} TnMinesMove;

/* All there is to know about a game: its set-up and every counted click, even one that changed nothing. */
typedef struct {
  TnMinesSetup setup;
  guint64 seed;
  guint8 *mines; /* A byte for each cell, 1 for a mine. NULL until they are laid. */
  gboolean assisted;
  GArray *moves; /* of TnMinesMove */
} TnMinesRecord;

TnMinesRecord *tn_mines_record_new (const TnMinesSetup *setup, guint64 seed);
void tn_mines_record_free (TnMinesRecord *record);

/* Plays the record through the rules, and returns the position it ends in or why it is impossible. */
TnMinefield *tn_mines_record_replay (const TnMinesRecord *record, GError **error);

/* The time of the last move. */
gint64 tn_mines_record_get_time (const TnMinesRecord *record);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnMinesRecord, tn_mines_record_free)
