/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <sqlite3.h>

#include "store/tn-summary.h"

#define TN_DATABASE_ERROR (tn_database_error_quark ())

/* Only damage gives a game an id beyond this. */
#define TN_DATABASE_LAST_ID (1 << 30)

typedef enum {
  TN_DATABASE_ERROR_DAMAGED,
  TN_DATABASE_ERROR_NEWER,
  TN_DATABASE_ERROR_FULL,
  TN_DATABASE_ERROR_REFUSED, /* SQLite refused a statement, though the file is sound. */
  TN_DATABASE_ERROR_FAILED,  /* The message is the system's reason, such as a read-only folder. */
} TnDatabaseError;

typedef enum {
  TN_DATABASE_WRITE,
  TN_DATABASE_READ,
  TN_DATABASE_SALVAGE, /* Reads what it can of a damaged file that nothing is writing, and changes no byte. */
  TN_DATABASE_BLANK,   /* A new file with no tables and no log, for a repair to fill. */
} TnDatabaseMode;

/* A connection to the SQLite file of games. It belongs to one thread. */
typedef struct TnDatabase TnDatabase;

GQuark tn_database_error_quark (void);

/* For damage that SQLite itself does not notice. Returns FALSE. */
gboolean tn_database_fail_as_damaged (GError **error);

TnDatabase *tn_database_open (const char *path, TnDatabaseMode mode, GError **error);
void tn_database_close (TnDatabase *self);

/* Closes a damaged file, without writing its log into it. */
void tn_database_abandon (TnDatabase *self);

/* Whether this is an upgraded copy in memory, of a file in an older format that could only be read. */
gboolean tn_database_is_copy (TnDatabase *self);

/* Whether it was opened with TN_DATABASE_SALVAGE, so that its indexes may be broken. */
gboolean tn_database_is_salvage (TnDatabase *self);

/* The check says whether a result code of SQLite is a success. */
sqlite3 *tn_database_get_connection (TnDatabase *self);
gboolean tn_database_check (TnDatabase *self, int result, GError **error);

gboolean tn_database_execute (TnDatabase *self, const char *sql, GError **error);

/* The connection keeps each statement under the address of its SQL, which must therefore be static. The
 * numbers are bound to the first parameters. Finishing takes the result of the last step, and resets the
 * statement. */
sqlite3_stmt *
tn_database_prepare (TnDatabase *self, const char *sql, const gint64 *numbers, int n_numbers, GError **error);
gboolean tn_database_finish (TnDatabase *self, sqlite3_stmt *statement, int result, GError **error);

/* Does both, for a query with one number as its answer, or with none if `answer` is NULL. */
gboolean tn_database_run (
    TnDatabase *self, const char *sql, const gint64 *numbers, int n_numbers, gint64 *answer, GError **error);

/* Writes go between these. Ending rolls back unless `keep`, and returns whether it committed. */
gboolean tn_database_begin (TnDatabase *self, GError **error);
gboolean tn_database_end (TnDatabase *self, gboolean keep, GError **error);

/* The rest, in tn-database-games.c, is about games. */

/* An import key may be NULL. A summary whose key is taken is left out, and `added` tells which happened. */
gboolean tn_database_add_summary (
    TnDatabase *self, const TnSummary *summary, const char *import_key, gboolean *added, GError **error);

/* Adds it or brings it up to date. If it is current, no other game in its slot is. */
gboolean tn_database_put_summary (TnDatabase *self, const TnSummary *summary, GError **error);

/* A chunk that is `whole` takes the place of the game's others. */
gboolean tn_database_put_chunk (TnDatabase *self, gint64 id, GBytes *chunk, gboolean whole, GError **error);

gboolean tn_database_clear_slot (TnDatabase *self, int slot, GError **error);

/* Stores what an analysis found, unless the game has changed or gone since it was read. */
gboolean tn_database_put_analysis (TnDatabase *self, const TnSummary *summary, GError **error);

gboolean tn_database_delete (TnDatabase *self, gint64 id, GError **error);

/* Deletes a type's games, except the current ones that are not over and undecided dailies, in a transaction
 * of its own. Then it shrinks the file. Another thread may read `percent` atomically. */
gboolean tn_database_clear (TnDatabase *self, TnGameType type, int *percent, GError **error);

/* The summary has no texts, and its id is 0 if there is no such game. */
gboolean tn_database_find (TnDatabase *self, gint64 id, TnSummary *summary, GError **error);

/* These give 0 for none. */
gboolean tn_database_find_current (TnDatabase *self, int slot, gint64 *id, GError **error);
gboolean
tn_database_find_first_attempt (TnDatabase *self, TnGameType type, TnDay day, gint64 *id, GError **error);
gboolean tn_database_find_last (TnDatabase *self, gint64 *id, GError **error);

/* Among the player's own wins on a Minesweeper board: how many there are, and how many were faster. */
gboolean tn_database_rank (
    TnDatabase *self, const TnSummary *summary, gint64 *n_wins, gint64 *n_faster, GError **error);

/* Calls `func` in the order of ids for the sane summaries in a range, until it returns FALSE. */
typedef gboolean (*TnSummaryFunc) (const TnSummary *summary, gpointer data);
gboolean tn_database_read_summaries (
    TnDatabase *self, gint64 first_id, gint64 last_id, TnSummaryFunc func, gpointer data, GError **error);

/* The same for the last games of a type, the newest first. */
gboolean tn_database_read_newest (
    TnDatabase *self, TnGameType type, int most, TnSummaryFunc func, gpointer data, GError **error);

/* Gives a TN_ERROR for a game that is missing or impossible. The summary has no texts. */
TnGame *tn_database_read_game (TnDatabase *self, gint64 id, TnSummary *summary, GError **error);

/* Deletes a type's results, and makes practice of the first attempts that are in the history. */
gboolean tn_database_clear_calendar (TnDatabase *self, TnGameType type, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnDatabase, tn_database_close)
