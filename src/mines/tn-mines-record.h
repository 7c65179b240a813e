/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/tn-game.h"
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
  guint8 *mines;       /* A byte for each cell, 1 for a mine. NULL until they are laid. */
  int start;           /* The safe cell that a ready-made board marks, or TN_NO_CELL. */
  gint64 paused_at_ms; /* Where the clock resumes, if that is later than the last move. */
  TnStanding standing;
  gboolean took_back; /* It goes on from a lost game. */
  GArray *moves;      /* of TnMinesMove */
} TnMinesRecord;

/* As speed players count them. A left click that chords is a left click. */
typedef struct {
  guint left;
  guint right;
  guint chords;
} TnClickCounts;

TnMinesRecord *tn_mines_record_new (const TnMinesSetup *setup, guint64 seed);
void tn_mines_record_free (TnMinesRecord *record);

TnMinesRecord *tn_mines_record_copy (const TnMinesRecord *record);

/* The same board with only the first moves, as practice. */
TnMinesRecord *tn_mines_record_branch (const TnMinesRecord *record, guint n_moves);

/* Plays the record through the rules, and returns the position it ends in or why it is impossible. */
TnMinefield *tn_mines_record_replay (const TnMinesRecord *record, GError **error);

/* The marked cell, or else the first that was opened, or else a good one to open. The mines must be laid. */
int tn_mines_record_find_start (const TnMinesRecord *record);

TnClickCounts tn_mines_record_count_clicks (const TnMinesRecord *record);

/* The time of the last move. */
gint64 tn_mines_record_get_time (const TnMinesRecord *record);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnMinesRecord, tn_mines_record_free)
