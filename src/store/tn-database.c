/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/tn-database.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "store/tn-schema.h"

#define HEADER_MAGIC "SQLite format 3"
#define HEADER_WRITE_FORMAT_OFFSET 18
#define HEADER_WAL_FORMAT 2
#define HEADER_VERSION_OFFSET 60
#define HEADER_N_PAGES_OFFSET 28
#define HEADER_SIZE 100

/* With a writable schema SQLite puts up with a file that is cut short, and with a broken index. */
#define SALVAGE_PRAGMAS                                                                                      \
  "PRAGMA writable_schema = ON; PRAGMA cell_size_check = ON; SELECT 1 FROM sqlite_schema LIMIT 1"

struct TnDatabase {
  sqlite3 *connection;
  GHashTable *statements; /* By the address of their SQL. */
  GMappedFile *mapping;   /* What the connection reads in place of a file, or NULL. */
  gboolean is_salvage;
  gboolean is_copy;
};

G_DEFINE_QUARK (tn - database - error, tn_database_error)

gboolean
tn_database_fail_as_damaged (GError **error)
{
  g_set_error_literal (error, TN_DATABASE_ERROR, TN_DATABASE_ERROR_DAMAGED,
                       _ ("The file of saved games is damaged"));
  return FALSE;
}

/* SQLite gives the same error for a damaged schema as for a mistake in our SQL. Only the first may start a
 * repair, so the schema is checked. */
static gboolean
fail_as_refused (TnDatabase *self, GError **error)
{
  g_autofree char *reason = g_strdup (sqlite3_errmsg (self->connection));

  sqlite3_exec (self->connection, "ROLLBACK", NULL, NULL, NULL);
  if (!tn_schema_is_whole (self->connection, tn_schema_read_version (self->connection)))
    return tn_database_fail_as_damaged (error);

  g_set_error_literal (error, TN_DATABASE_ERROR, TN_DATABASE_ERROR_REFUSED, reason);
  return FALSE;
}

gboolean
tn_database_check (TnDatabase *self, int result, GError **error)
{
  int cause = sqlite3_system_errno (self->connection);

  switch (result & 0xff) {
  case SQLITE_OK:
  case SQLITE_ROW:
  case SQLITE_DONE:
    return TRUE;
  case SQLITE_CORRUPT:
  case SQLITE_NOTADB:
    return tn_database_fail_as_damaged (error);
  case SQLITE_ERROR:
  case SQLITE_CONSTRAINT:
  case SQLITE_MISMATCH:
    return fail_as_refused (self, error);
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

gboolean
tn_database_execute (TnDatabase *self, const char *sql, GError **error)
{
  return tn_database_check (self, sqlite3_exec (self->connection, sql, NULL, NULL, NULL), error);
}

sqlite3_stmt *
tn_database_prepare (TnDatabase *self, const char *sql, const gint64 *numbers, int n_numbers, GError **error)
{
  sqlite3_stmt *statement = g_hash_table_lookup (self->statements, sql);

  if (statement == NULL) {
    if (!tn_database_check (self, sqlite3_prepare_v2 (self->connection, sql, -1, &statement, NULL), error))
      return NULL;
    g_hash_table_insert (self->statements, (gpointer) sql, statement);
  }

  for (int i = 0; i < n_numbers; i++)
    sqlite3_bind_int64 (statement, i + 1, numbers[i]);

  return statement;
}

gboolean
tn_database_finish (TnDatabase *self, sqlite3_stmt *statement, int result, GError **error)
{
  gboolean succeeded = tn_database_check (self, result, error);

  sqlite3_reset (statement);
  return succeeded;
}

gboolean
tn_database_run (
    TnDatabase *self, const char *sql, const gint64 *numbers, int n_numbers, gint64 *answer, GError **error)
{
  sqlite3_stmt *statement = tn_database_prepare (self, sql, numbers, n_numbers, error);
  int result;

  if (statement == NULL)
    return FALSE;

  result = sqlite3_step (statement);
  if (answer != NULL)
    *answer = sqlite3_column_int64 (statement, 0);
  return tn_database_finish (self, statement, result, error);
}

static gboolean
fail_as_newer (GError **error)
{
  g_set_error_literal (error, TN_DATABASE_ERROR, TN_DATABASE_ERROR_NEWER,
                       _ ("The saved games are from a newer Tilenook, so games here are not saved"));
  return FALSE;
}

/* It reads the header itself, since even a read through SQLite would make files beside a newer release's. */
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
  if (GINT32_FROM_BE (version) > TN_SCHEMA_VERSION)
    return fail_as_newer (error);

  /* SQLite would call such a file read-only, for ever. */
  return header[HEADER_WRITE_FORMAT_OFFSET] <= HEADER_WAL_FORMAT || tn_database_fail_as_damaged (error);
}

static gboolean
read_version (TnDatabase *self, gint64 *version, GError **error)
{
  return tn_database_run (self, "PRAGMA user_version", NULL, 0, version, error) &&
         (*version >= 0 || tn_database_fail_as_damaged (error)) &&
         (*version <= TN_SCHEMA_VERSION || fail_as_newer (error));
}

/* All the way in one transaction, so that a failure or a kill leaves the file as it was. */
static gboolean
migrate (TnDatabase *self, gint64 version, GError **error)
{
  return tn_database_begin (self, error) &&
         tn_database_end (
             self,
             tn_database_check (self, tn_schema_migrate (self->connection, (int) version, TN_SCHEMA_VERSION),
                                error),
             error);
}

static void
free_statement (gpointer statement)
{
  sqlite3_finalize (statement);
}

static TnDatabase *
connect_to (const char *path, const char *parameters, const char *pragmas, GError **error)
{
  g_autoptr (TnDatabase) self = g_new0 (TnDatabase, 1);
  g_autofree char *escaped = g_uri_escape_string (path, "/", FALSE);
  g_autofree char *uri = g_strconcat ("file:", escaped, "?", parameters, NULL);
  int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX;

  self->statements = g_hash_table_new_full (NULL, NULL, NULL, free_statement);
  if (!tn_database_check (self, sqlite3_open_v2 (uri, &self->connection, flags, NULL), error))
    return NULL;

  sqlite3_db_config (self->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
  return tn_database_execute (self, pragmas, error) ? g_steal_pointer (&self) : NULL;
}

static TnDatabase *
open_to_write (const char *path, GError **error)
{
  g_autoptr (TnDatabase) self = NULL;
  gint64 version;

  if (!check_header (path, error))
    return NULL;

  self = connect_to (path, "mode=rwc", "PRAGMA cell_size_check = ON", error);
  if (self == NULL || !read_version (self, &version, error) ||
      !tn_database_execute (self, "PRAGMA synchronous = NORMAL; PRAGMA journal_mode = WAL", error))
    return NULL;

  /* Even with nothing to migrate, its transaction fails if SQLite could only open the file to read. */
  if (!migrate (self, version, error))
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
copy_and_migrate (TnDatabase *file, gint64 version, GError **error)
{
  g_autoptr (TnDatabase) self = connect_to (":memory:", "", "", error);
  sqlite3_backup *backup =
      self != NULL ? sqlite3_backup_init (self->connection, "main", file->connection, "main") : NULL;

  if (self == NULL)
    return NULL;

  self->is_copy = TRUE;
  if (backup != NULL)
    sqlite3_backup_step (backup, -1);
  return tn_database_check (self, sqlite3_backup_finish (backup), error) && migrate (self, version, error)
             ? g_steal_pointer (&self)
             : NULL;
}

static TnDatabase *
open_to_read (const char *path, GError **error)
{
  g_autoptr (TnDatabase) self = connect_to (path, "mode=ro", "PRAGMA busy_timeout = 200", NULL);
  gint64 version;

  if (self == NULL || !read_version (self, &version, NULL)) {
    g_clear_pointer (&self, tn_database_close);
    self = open_alone (path, "PRAGMA locking_mode = EXCLUSIVE", error);
    if (self == NULL || !read_version (self, &version, error))
      return NULL;
  }

  return version < TN_SCHEMA_VERSION ? copy_and_migrate (self, version, error) : g_steal_pointer (&self);
}

/* Reads the file through a private mapping, in which it has the header of a new database. */
static TnDatabase *
open_with_new_header (const char *path, GError **error)
{
  g_autoptr (TnDatabase) self = connect_to (":memory:", "", "CREATE TABLE t (c)", error);
  guint8 *model;
  guint8 *bytes;
  gint64 size;

  if (self == NULL)
    return NULL;

  self->mapping = g_mapped_file_new (path, TRUE, NULL);
  size = self->mapping != NULL ? (gint64) g_mapped_file_get_length (self->mapping) : 0;
  if (size < HEADER_SIZE) {
    tn_database_fail_as_damaged (error);
    return NULL;
  }

  bytes = (guint8 *) g_mapped_file_get_contents (self->mapping);
  model = sqlite3_serialize (self->connection, "main", NULL, 0);
  memcpy (bytes, model, HEADER_SIZE);
  sqlite3_free (model);

  /* SQLite then counts the pages for itself. */
  memset (bytes + HEADER_N_PAGES_OFFSET, 0, sizeof (guint32));
  sqlite3_deserialize (self->connection, "main", bytes, size, size, SQLITE_DESERIALIZE_READONLY);
  return tn_database_execute (self, SALVAGE_PRAGMAS, error) ? g_steal_pointer (&self) : NULL;
}

static TnDatabase *
open_to_salvage (const char *path, GError **error)
{
  TnDatabase *self = open_alone (path, "PRAGMA locking_mode = EXCLUSIVE;" SALVAGE_PRAGMAS, NULL);

  if (self == NULL)
    self = open_with_new_header (path, error);
  if (self != NULL)
    self->is_salvage = TRUE;
  return self;
}

TnDatabase *
tn_database_open (const char *path, TnDatabaseMode mode, GError **error)
{
  switch (mode) {
  case TN_DATABASE_WRITE:
    return open_to_write (path, error);
  case TN_DATABASE_READ:
    return open_to_read (path, error);
  case TN_DATABASE_SALVAGE:
    return open_to_salvage (path, error);
  default:
    return connect_to (path, "mode=rwc", "PRAGMA journal_mode = MEMORY", error);
  }
}

void
tn_database_close (TnDatabase *self)
{
  g_hash_table_unref (self->statements);
  sqlite3_close (self->connection);
  g_clear_pointer (&self->mapping, g_mapped_file_unref);
  g_free (self);
}

void
tn_database_abandon (TnDatabase *self)
{
  sqlite3_db_config (self->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
  tn_database_close (self);
}

gboolean
tn_database_is_copy (TnDatabase *self)
{
  return self->is_copy;
}

gboolean
tn_database_is_salvage (TnDatabase *self)
{
  return self->is_salvage;
}

sqlite3 *
tn_database_get_connection (TnDatabase *self)
{
  return self->connection;
}

gboolean
tn_database_begin (TnDatabase *self, GError **error)
{
  return tn_database_execute (self, "BEGIN IMMEDIATE", error);
}

gboolean
tn_database_end (TnDatabase *self, gboolean keep, GError **error)
{
  if (keep && tn_database_execute (self, "COMMIT", error))
    return TRUE;

  if (!sqlite3_get_autocommit (self->connection))
    tn_database_execute (self, "ROLLBACK", NULL);
  return FALSE;
}
