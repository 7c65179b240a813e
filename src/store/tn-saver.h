/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/tn-supervisor.h"

/* Keeps the database up to date with the games in memory. What can't be written waits until the supervisor
 * recovers. */
#define TN_TYPE_SAVER (tn_saver_get_type ())
G_DECLARE_FINAL_TYPE (TnSaver, tn_saver, TN, SAVER, GObject)

TnSaver *tn_saver_new (TnSupervisor *supervisor);

/* Writes each of the game's moves from now on, and packs the game whose slot it takes. A main game
 * puts the side game of its type away too. */
void tn_saver_set_current (TnSaver *self, TnGame *game);

/* The game in memory that has this row, or NULL. */
TnGame *tn_saver_find (TnSaver *self, gint64 id);

/* The first attempts at dailies that are in memory. */
GPtrArray *tn_saver_list_first_attempts (TnSaver *self, TnGameType type);

/* The game's row, or 0. */
gint64 tn_saver_get_id (TnSaver *self, TnGame *game);

/* Ties a game that was just read to its row. */
void tn_saver_adopt (TnSaver *self, TnGame *game, const TnSummary *row);

/* Unties the games whose rows tn_database_clear() has deleted. */
void tn_saver_forget_cleared (TnSaver *self);

/* An id that no game has, in the file or in memory. */
gboolean tn_saver_take_id (TnSaver *self, TnDatabase *database, gint64 *id, GError **error);
