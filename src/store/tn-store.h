/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "store/tn-calendar.h"
#include "store/tn-progress-table.h"

/* Saves every move of the current games, and keeps the games that they replace. No fault stops play: the
 * supervisor tells the player, and what was not saved waits in memory.
 */
#define TN_TYPE_STORE (tn_store_get_type ())
G_DECLARE_FINAL_TYPE (TnStore, tn_store, TN, STORE, GObject)

TnStore *tn_store_new (const char *folder);
TnSupervisor *tn_store_get_supervisor (TnStore *self);
TnCalendar *tn_store_get_calendar (TnStore *self);
TnProgressTable *tn_store_get_progress (TnStore *self);

/* The saved game in a slot (see tn_summary_get_slot()), or NULL. Returns a new reference. */
gpointer tn_store_load_current (TnStore *self, TnGameType type, int slot);

/* The first attempt at a day's board, as a new reference, or NULL. */
TnGame *tn_store_load_first_attempt (TnStore *self, TnGameType type, TnDay day);

/* Forgets the results of a type's dailies. The games that were played on them become practice. */
gboolean tn_store_clear_calendar (TnStore *self, TnGameType type, GError **error);

/* A game from the history, as a new reference. One that is already in memory is shared. */
gpointer tn_store_load (TnStore *self, gint64 id, GError **error);

/* The id of a game's row, or 0 if it has none. */
gint64 tn_store_get_id (TnStore *self, TnGame *game);

/* Saves the game from now on, and puts away the one whose place it takes. An untouched game is not kept. */
void tn_store_set_current (TnStore *self, gpointer game);

/* A won, unassisted game of Minesweeper among its like, from 1. Returns FALSE if that is not known. */
gboolean tn_store_rank (TnStore *self, gpointer game, int *rank, int *n_wins);

/* Deletes a type's games, except those in progress, and shrinks the file. It runs in the background, with the
 * supervisor's progress, and the moves made meanwhile are written when it ends. */
void tn_store_clear (TnStore *self, TnGameType type, GAsyncReadyCallback callback, gpointer data);
gboolean tn_store_clear_finish (GAsyncResult *result, GError **error);

/* Something from another program: a bare score, or a game with its moves. */
typedef struct {
  char *key; /* The same thing always has the same key, and is added only once. */
  TnSummary summary;
  TnGame *game; /* Or NULL. */
} TnImport;

/* Adds them in one transaction, and counts those that were new. */
gboolean
tn_store_import (TnStore *self, const TnImport *imports, guint n_imports, guint *n_added, GError **error);

/* Stores those of the TnSummaries that are analysed. Returns whether it could write. */
gboolean tn_store_keep_analyses (TnStore *self, const GArray *summaries);
