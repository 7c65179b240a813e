/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/tn-database-private.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#define HEADER_MAGIC "SQLite format 3"
#define HEADER_WRITE_FORMAT_OFFSET 18
#define HEADER_WAL_FORMAT 2
#define HEADER_VERSION_OFFSET 60

/* Entry n takes a file from version n to the next. Those that have been released never change. */
static const char *const migrations[] = {
  "CREATE TABLE games ("
  "  id INTEGER PRIMARY KEY, type INT, width INT, height INT, mines INT, kind INT, category INT,"
  "  played_at INT, outcome INT, over INT, current INT, counted INT, has_record INT, time_ms INT, moves INT,"
  "  bbbv INT, bbbv_solved INT, score INT, best_score INT, best_without_undo INT, undone INT,"
  " top_exponent INT,"
  "  player TEXT, import_key TEXT);"
  "CREATE TABLE chunks (id INTEGER PRIMARY KEY, bytes BLOB);"
  "CREATE INDEX current_games ON games (type) WHERE current;"
  "CREATE INDEX own_wins ON games (width, height, mines, kind, time_ms)"
  "  WHERE type = 0 AND category = 0 AND outcome = 1;"
  "CREATE UNIQUE INDEX imports ON games (import_key) WHERE import_key IS NOT NULL;",
};

#define VERSION ((int) G_N_ELEMENTS (migrations))

G_DEFINE_QUARK (tn - database - error, tn_database_error)

gboolean
tn_database_fail_as_damaged (GError **error)
{
  g_set_error_literal (error, TN_DATABASE_ERROR, TN_DATABASE_ERROR_DAMAGED,
                       _ ("The file of saved games is damaged"));
  return FALSE;
}

gboolean
tn_database_fail (TnDatabase *self, int result, GError **error)
{
  int cause = sqlite3_system_errno (self->connection);

  switch (result & 0xff) {
  /* Our own statements can be wrong only if the schema is. */
  case SQLITE_ERROR:
  case SQLITE_CONSTRAINT:
  case SQLITE_CORRUPT:
  case SQLITE_MISMATCH:
  case SQLITE_NOTADB:
  case SQLITE_TOOBIG:
    return tn_database_fail_as_damaged (error);
  case SQLITE_FULL:
    cause = ENOSPC;
    break;
  case SQLITE_READONLY:
    g_set_error_literal (error, TN_DATABASE_ERROR, TN_DATABASE_ERROR_FAILED,
                         _ ("The data folder is read-only"));
    return FALSE;
  case SQLITE_CANTOPEN:
  case SQLITE_IOERR:
    break;
  default:
    cause = 0;
  }

  g_set_error_literal (error, TN_DATABASE_ERROR,
                       cause == ENOSPC || cause == EDQUOT ? TN_DATABASE_ERROR_FULL : TN_DATABASE_ERROR_FAILED,
                       cause != 0 ? g_strerror (cause) : sqlite3_errstr (result));
  return FALSE;
}

static gboolean
execute (TnDatabase *self, const char *sql, GError **error)
{
  int result = sqlite3_exec (self->connection, sql, NULL, NULL, NULL);

  return result == SQLITE_OK || tn_database_fail (self, result, error);
}

static gboolean
fail_as_newer (GError **error)
{
  g_set_error_literal (error, TN_DATABASE_ERROR, TN_DATABASE_ERROR_NEWER,
                       _ ("The saved games are from a newer Tilenook, so games here are not saved"));
  return FALSE;
}

/* Even a read through SQLite makes files beside the database. */
static gboolean
check_header (const char *path, GError **error)
{
  guint8 header[HEADER_VERSION_OFFSET + sizeof (gint32)] = { 0 };
  FILE *file = g_fopen (path, "rbe");
  gint32 version;
  gboolean is_whole;

  if (file == NULL)
    return TRUE;

  is_whole = fread (header, sizeof header, 1, file) == 1;
  (void) fclose (file);
  if (!is_whole || memcmp (header, HEADER_MAGIC, sizeof HEADER_MAGIC) != 0)
    return TRUE;

  memcpy (&version, header + HEADER_VERSION_OFFSET, sizeof version);
  if (GINT32_FROM_BE (version) > VERSION)
    return fail_as_newer (error);

  /* SQLite would call such a file read-only, for ever. */
  return header[HEADER_WRITE_FORMAT_OFFSET] <= HEADER_WAL_FORMAT || tn_database_fail_as_damaged (error);
}

static gboolean
read_version (TnDatabase *self, int *version, GError **error)
{
  sqlite3_stmt *statement = NULL;
  int result = sqlite3_prepare_v2 (self->connection, "PRAGMA user_version", -1, &statement, NULL);

  if (result == SQLITE_OK)
    result = sqlite3_step (statement);
  *version = sqlite3_column_int (statement, 0);
  sqlite3_finalize (statement);

  if (result != SQLITE_ROW || *version < 0)
    return tn_database_fail (self, result != SQLITE_ROW ? result : SQLITE_CORRUPT, error);

  return *version <= VERSION || fail_as_newer (error);
}

static gboolean
migrate (TnDatabase *self, int version, GError **error)
{
  for (; version < VERSION; version++) {
    g_autofree char *sql = g_strdup_printf ("%s PRAGMA user_version = %d", migrations[version], version + 1);

    if (!tn_database_begin (self, error) || !tn_database_end (self, execute (self, sql, error), error))
      return FALSE;
  }

  return TRUE;
}

static TnDatabase *
connect_to (const char *path, const char *parameters, const char *pragmas, GError **error)
{
  g_autoptr (TnDatabase) self = g_new0 (TnDatabase, 1);
  g_autofree char *escaped = g_uri_escape_string (path, "/", FALSE);
  g_autofree char *uri = g_strconcat ("file:", escaped, "?", parameters, NULL);
  int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX;
  int result = sqlite3_open_v2 (uri, &self->connection, flags, NULL);

  if (result != SQLITE_OK) {
    tn_database_fail (self, result, error);
    return NULL;
  }

  sqlite3_db_config (self->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
  return execute (self, pragmas, error) ? g_steal_pointer (&self) : NULL;
}

static TnDatabase *
open_to_write (const char *path, GError **error)
{
  g_autoptr (TnDatabase) self = NULL;
  int version;

  if (!check_header (path, error))
    return NULL;

  self = connect_to (path, "mode=rwc", "PRAGMA cell_size_check = ON", error);
  if (self == NULL || !read_version (self, &version, error) ||
      !execute (self, "PRAGMA synchronous = NORMAL; PRAGMA journal_mode = WAL", error) ||
      !migrate (self, version, error))
    return NULL;

  /* SQLite falls back to reading, and would say so only at the first write. */
  if (!tn_database_begin (self, error) || !tn_database_end (self, TRUE, error))
    return NULL;

  sqlite3_db_config (self->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
  return g_steal_pointer (&self);
}

/* Needs no shared-memory file, so it works in a folder that is full or read-only. */
static TnDatabase *
open_alone (const char *path, const char *pragmas, GError **error)
{
  g_autofree char *log = g_strconcat (path, "-wal", NULL);

  return connect_to (path,
                     g_file_test (log, G_FILE_TEST_EXISTS) ? "mode=ro&vfs=unix-none" : "immutable=1&mode=ro",
                     pragmas, error);
}

static TnDatabase *
open_to_read (const char *path, GError **error)
{
  g_autoptr (TnDatabase) self = connect_to (path, "mode=ro", "PRAGMA busy_timeout = 200", NULL);
  int version;

  if (self != NULL && read_version (self, &version, NULL))
    return g_steal_pointer (&self);

  g_clear_pointer (&self, tn_database_close);
  self = open_alone (path, "PRAGMA locking_mode = EXCLUSIVE", error);
  return self != NULL && read_version (self, &version, error) ? g_steal_pointer (&self) : NULL;
}

TnDatabase *
tn_database_open (const char *path, TnDatabaseMode mode, GError **error)
{
  switch (mode) {
  case TN_DATABASE_WRITE:
    return open_to_write (path, error);
  case TN_DATABASE_READ:
    return open_to_read (path, error);
  default:
    /* With a writable schema SQLite puts up with a file that is cut short, and with a broken index. */
    return open_alone (
        path, "PRAGMA locking_mode = EXCLUSIVE; PRAGMA writable_schema = ON; PRAGMA cell_size_check = ON",
        error);
  }
}

void
tn_database_close (TnDatabase *self)
{
  for (int i = 0; i < TN_MAX_STATEMENTS; i++)
    sqlite3_finalize (self->statements[i]);
  sqlite3_close (self->connection);
  g_free (self);
}

void
tn_database_abandon (TnDatabase *self)
{
  sqlite3_db_config (self->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
  tn_database_close (self);
}

gboolean
tn_database_begin (TnDatabase *self, GError **error)
{
  return execute (self, "BEGIN IMMEDIATE", error);
}

gboolean
tn_database_end (TnDatabase *self, gboolean keep, GError **error)
{
  if (keep && execute (self, "COMMIT", error))
    return TRUE;

  if (!sqlite3_get_autocommit (self->connection))
    execute (self, "ROLLBACK", NULL);
  return FALSE;
}
