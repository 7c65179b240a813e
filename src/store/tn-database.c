/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/tn-database.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "store/tn-codec.h"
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

/* Clearing reports its progress this many times, and leaves the rest of the way for shrinking. */
#define N_CLEARING_STEPS 80

#define FIELD(name) offsetof (TnSummary, name), sizeof ((TnSummary) { 0 }.name)

/* The numbers in a row of `games`. They drive the SQL, the binding and the reading. */
static const struct {
  const char *name;
  gsize offset;
  gsize size;
  gboolean moves_on; /* An ordinary move may change it, so it must be in no index. */
} columns[] = {
  { "id", FIELD (id) },
  { "type", FIELD (group.type) },
  { "width", FIELD (group.width) },
  { "height", FIELD (group.height) },
  { "mines", FIELD (group.n_mines) },
  { "kind", FIELD (group.kind) },
  { "category", FIELD (group.category) },
  { "played_at", FIELD (played_at), TRUE },
  { "outcome", FIELD (outcome) },
  { "over", FIELD (over), TRUE },
  { "current", FIELD (current) },
  { "counted", FIELD (counted) },
  { "has_record", FIELD (has_record) },
  { "time_ms", FIELD (time_ms), TRUE },
  { "moves", FIELD (n_moves), TRUE },
  { "bbbv", FIELD (bbbv), TRUE },
  { "bbbv_solved", FIELD (bbbv_solved), TRUE },
  { "score", FIELD (score), TRUE },
  { "best_score", FIELD (best_score), TRUE },
  { "best_without_undo", FIELD (best_without_undo), TRUE },
  { "undone", FIELD (undone), TRUE },
  { "top_exponent", FIELD (top_exponent), TRUE },
  { "origin", FIELD (group.origin) },
  { "side", FIELD (is_side_game) },
  { "day", FIELD (day) },
  { "first_help", FIELD (first_help), TRUE },
  { "best_exponent", FIELD (best_exponent), TRUE },
  { "advised", FIELD (n_advised), TRUE },
  { "given", FIELD (n_given), TRUE },
  { "retries", FIELD (n_retries), TRUE },
  { "lost", FIELD (lost), TRUE },
  { "no_flags", FIELD (no_flags), TRUE },
  { "analyzed", FIELD (analyzed), TRUE },
  { "loss", FIELD (loss), TRUE },
};

#define N_COLUMNS ((int) G_N_ELEMENTS (columns))

/* As tn_summary_get_slot() has it. */
#define IN_SLOT "current AND type = ?1 AND iif (side, 1 + type, iif (type, width, 0)) = ?2"
#define TO_CLEAR                                                                                             \
  "type = ?1 AND id BETWEEN ?2 AND ?3 AND (over OR NOT (current OR origin = 2 AND outcome = 0))"
#define OWN_WINS                                                                                             \
  "type = 0 AND category = 0 AND outcome = 1 AND width = ?1 AND height = ?2 AND mines = ?3 AND kind = ?4"

/* A chunk's id has its game's in the top half, so a game's chunks lie together and need no index. */
#define OF_GAME "id BETWEEN ?1 << 32 AND (?1 << 32 | 0xffffffff)"

typedef enum {
  READ_VERSION,
  ADD_SUMMARY,
  PUT_PROGRESS,
  PUT_SUMMARY,
  PUT_ANALYSIS,
  DROP_GAME,
  CLEAR_SLOT,
  DROP_CHUNKS,
  ADD_CHUNK,
  CHECK_CHUNKS,
  CLEAR_CHUNKS,
  CLEAR_GAMES,
  FIND_CURRENT,
  SEARCH_CURRENT,
  FIND_LAST,
  COUNT_FASTER,
  READ_SUMMARIES,
  READ_NEWEST,
  READ_CHUNKS,
  FIND_FIRST_ATTEMPT,
  DISOWN_FIRST_ATTEMPTS,
  READ_RESULT,
  PUT_RESULT,
  CLEAR_CALENDAR,
  READ_LEARNT,
  PUT_LEARNT,
  DROP_LEARNT,
  CLEAR_LEARNT,
  N_QUERIES,
} Query;

/* {all}, {moving} and {fixed} stand for those columns, and {?all} and so on for their parameters. */
static const char *const queries[N_QUERIES] = {
  [READ_VERSION] = "PRAGMA user_version",
  [ADD_SUMMARY] = "INSERT OR IGNORE INTO games ({all}, player, import_key) VALUES ({?all}, ?, ?)",
  [PUT_PROGRESS] = "UPDATE games SET ({moving}) = ({?moving}) WHERE ({fixed}) = ({?fixed})",
  [PUT_SUMMARY] =
      "INSERT INTO games ({all}) VALUES ({?all}) ON CONFLICT (id) DO UPDATE SET ({all}) = ({?all})",
  [PUT_ANALYSIS] = "UPDATE games SET ({all}) = ({?all}), milestones = ? WHERE id = ?1",
  [DROP_GAME] = "DELETE FROM games WHERE id = ?1",
  [CLEAR_SLOT] = "UPDATE games INDEXED BY current_games SET current = 0 WHERE " IN_SLOT " AND id != ?3",
  [DROP_CHUNKS] = "DELETE FROM chunks WHERE " OF_GAME,
  [ADD_CHUNK] = "INSERT INTO chunks VALUES (coalesce ((SELECT max (id) + 1 FROM chunks WHERE " OF_GAME
                "), ?1 << 32), ?2)",
  [CHECK_CHUNKS] = "SELECT (SELECT min (id) FROM chunks WHERE " OF_GAME ") = ?1 << 32 AND "
                   "(SELECT max (id) FROM chunks WHERE " OF_GAME ") = last_insert_rowid ()",
  [CLEAR_CHUNKS] = "DELETE FROM chunks WHERE id BETWEEN ?2 << 32 AND (?3 << 32 | 0xffffffff) AND id >> 32 IN "
                   "(SELECT id FROM games WHERE " TO_CLEAR ")",
  [CLEAR_GAMES] = "DELETE FROM games WHERE " TO_CLEAR,
  [SEARCH_CURRENT] = "SELECT id FROM games NOT INDEXED WHERE " IN_SLOT " ORDER BY id DESC LIMIT 1",
  [FIND_CURRENT] = "SELECT max (id) FROM games INDEXED BY current_games WHERE " IN_SLOT,
  [FIND_LAST] = "SELECT max (id) FROM games",
  [COUNT_FASTER] = "SELECT count (*) FROM games WHERE " OWN_WINS " AND time_ms < ?5",
  [READ_SUMMARIES] = "SELECT {all}, player, milestones FROM games WHERE id BETWEEN ?1 AND ?2 ORDER BY id",
  [READ_NEWEST] = "SELECT {all}, player, milestones FROM games WHERE type = ?1 ORDER BY id DESC LIMIT ?2",
  [READ_CHUNKS] = "SELECT bytes FROM chunks WHERE " OF_GAME " ORDER BY id",
  [FIND_FIRST_ATTEMPT] = "SELECT max (id) FROM games WHERE origin = 2 AND type = ?1 AND day = ?2",
  [DISOWN_FIRST_ATTEMPTS] = "UPDATE games SET origin = 1 WHERE origin = 2 AND type = ?1",
  [READ_RESULT] = "SELECT won, assisted, undone, time_ms, moves, cleared, score, top_exponent, accuracy "
                  "FROM calendar WHERE type = ?1 AND day = ?2",
  [PUT_RESULT] = "INSERT OR REPLACE INTO calendar VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
  [CLEAR_CALENDAR] = "DELETE FROM calendar WHERE type = ?1",
  [READ_LEARNT] = "SELECT key, value FROM progress WHERE typeof (key) = 'text'",
  [PUT_LEARNT] = "REPLACE INTO progress VALUES (?1, ?2)",
  [DROP_LEARNT] = "DELETE FROM progress WHERE key = ?1",
  [CLEAR_LEARNT] = "DELETE FROM progress WHERE instr (key, ?1) = 1",
};

struct TnDatabase {
  sqlite3 *connection;
  sqlite3_stmt *statements[N_QUERIES]; /* Each is prepared on first use. */
  GMappedFile *mapping;                /* What the connection reads in place of a file, or NULL. */
  gboolean is_damaged;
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

/* A sound statement fails on a damaged schema, and a faulty one must never start a repair. */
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

static gboolean
execute (TnDatabase *self, const char *sql, GError **error)
{
  return tn_database_check (self, sqlite3_exec (self->connection, sql, NULL, NULL, NULL), error);
}

/* Puts a list in the place of each word in braces: of the columns' names, or of their parameters. */
static gboolean
list_columns_cb (const GMatchInfo *match, GString *sql, gpointer data)
{
  g_autofree char *word = g_match_info_fetch (match, 0);

  for (int i = 0; i < N_COLUMNS; i++)
    if (strstr (word, "all") != NULL || strstr (word, columns[i].moves_on ? "moving" : "fixed") != NULL) {
      if (word[1] == '?')
        g_string_append_printf (sql, "?%d,", i + 1);
      else
        g_string_append_printf (sql, "%s,", columns[i].name);
    }

  g_string_truncate (sql, sql->len - 1);
  return FALSE;
}

/* The numbers are bound to the first parameters. */
static sqlite3_stmt *
prepare (TnDatabase *self, Query query, const gint64 *numbers, int n_numbers, GError **error)
{
  sqlite3_stmt **statement = &self->statements[query];

  if (*statement == NULL) {
    g_autoptr (GRegex) word = g_regex_new ("{[?a-z]+}", G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
    g_autofree char *sql = g_regex_replace_eval (word, queries[query], -1, 0, 0, list_columns_cb, NULL, NULL);

    if (!tn_database_check (self, sqlite3_prepare_v2 (self->connection, sql, -1, statement, NULL), error))
      return NULL;
  }

  for (int i = 0; i < n_numbers; i++)
    sqlite3_bind_int64 (*statement, i + 1, numbers[i]);
  return *statement;
}

/* Takes the result of the statement's last step. */
static gboolean
finish (TnDatabase *self, sqlite3_stmt *statement, int result, GError **error)
{
  gboolean succeeded = tn_database_check (self, result, error);

  sqlite3_reset (statement);
  return succeeded;
}

/* For a query with one number as its answer, or with none if `answer` is NULL. */
static gboolean
run (TnDatabase *self, Query query, const gint64 *numbers, int n_numbers, gint64 *answer, GError **error)
{
  sqlite3_stmt *statement = prepare (self, query, numbers, n_numbers, error);
  int result;

  if (statement == NULL)
    return FALSE;

  result = sqlite3_step (statement);
  if (answer != NULL)
    *answer = sqlite3_column_int64 (statement, 0);
  return finish (self, statement, result, error);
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
  if (GINT32_FROM_BE (version) > TN_SCHEMA_VERSION)
    return fail_as_newer (error);

  /* SQLite would call such a file read-only, for ever. */
  return header[HEADER_WRITE_FORMAT_OFFSET] <= HEADER_WAL_FORMAT || tn_database_fail_as_damaged (error);
}

static gboolean
read_version (TnDatabase *self, gint64 *version, GError **error)
{
  return run (self, READ_VERSION, NULL, 0, version, error) &&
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

static TnDatabase *
connect_to (const char *path, const char *parameters, const char *pragmas, GError **error)
{
  g_autoptr (TnDatabase) self = g_new0 (TnDatabase, 1);
  g_autofree char *escaped = g_uri_escape_string (path, "/", FALSE);
  g_autofree char *uri = g_strconcat ("file:", escaped, "?", parameters, NULL);
  int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX;

  if (!tn_database_check (self, sqlite3_open_v2 (uri, &self->connection, flags, NULL), error))
    return NULL;

  sqlite3_db_config (self->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
  return execute (self, pragmas, error) ? g_steal_pointer (&self) : NULL;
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
      !execute (self, "PRAGMA synchronous = NORMAL; PRAGMA journal_mode = WAL", error))
    return NULL;

  /* Even with nothing to do, this finds out whether SQLite has fallen back to reading. */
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
  return execute (self, SALVAGE_PRAGMAS, error) ? g_steal_pointer (&self) : NULL;
}

static TnDatabase *
open_to_salvage (const char *path, GError **error)
{
  TnDatabase *self = open_alone (path, "PRAGMA locking_mode = EXCLUSIVE;" SALVAGE_PRAGMAS, NULL);

  if (self == NULL)
    self = open_with_new_header (path, error);
  if (self != NULL)
    self->is_damaged = TRUE;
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
  for (int i = 0; i < N_QUERIES; i++)
    sqlite3_finalize (self->statements[i]);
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

sqlite3 *
tn_database_get_connection (TnDatabase *self)
{
  return self->connection;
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

static sqlite3_stmt *
prepare_summary (TnDatabase *self, Query query, const TnSummary *summary, GError **error)
{
  gint64 numbers[N_COLUMNS];

  for (int i = 0; i < N_COLUMNS; i++) {
    gconstpointer field = (const char *) summary + columns[i].offset;

    numbers[i] = columns[i].size == sizeof (int) ? *(const int *) field : *(const gint64 *) field;
  }

  return prepare (self, query, numbers, N_COLUMNS, error);
}

static TnSummary
read_summary (sqlite3_stmt *statement)
{
  TnSummary summary = { .player = (const char *) sqlite3_column_text (statement, N_COLUMNS),
                        .milestones = (const char *) sqlite3_column_text (statement, N_COLUMNS + 1) };

  for (int i = 0; i < N_COLUMNS; i++)
    if (columns[i].size == sizeof (int))
      G_STRUCT_MEMBER (int, &summary, columns[i].offset) = sqlite3_column_int (statement, i);
    else
      G_STRUCT_MEMBER (gint64, &summary, columns[i].offset) = sqlite3_column_int64 (statement, i);

  return summary;
}

gboolean
tn_database_add_summary (
    TnDatabase *self, const TnSummary *summary, const char *import_key, gboolean *added, GError **error)
{
  sqlite3_stmt *statement = prepare_summary (self, ADD_SUMMARY, summary, error);

  if (statement == NULL)
    return FALSE;

  sqlite3_bind_text (statement, N_COLUMNS + 1, summary->player, -1, SQLITE_TRANSIENT);
  sqlite3_bind_text (statement, N_COLUMNS + 2, import_key, -1, SQLITE_TRANSIENT);
  if (!finish (self, statement, sqlite3_step (statement), error))
    return FALSE;

  *added = sqlite3_changes (self->connection) > 0;
  return TRUE;
}

gboolean
tn_database_put_summary (TnDatabase *self, const TnSummary *summary, GError **error)
{
  const gint64 others_in_slot[] = { summary->group.type, tn_summary_get_slot (summary), summary->id };
  sqlite3_stmt *statement = prepare_summary (self, PUT_PROGRESS, summary, error);

  /* Most moves need touch no index, and each page less in the log puts off a slow checkpoint. */
  if (statement == NULL || !finish (self, statement, sqlite3_step (statement), error))
    return FALSE;
  if (sqlite3_changes (self->connection) > 0)
    return TRUE;

  if (summary->current && !run (self, CLEAR_SLOT, others_in_slot, 3, NULL, error))
    return FALSE;

  statement = prepare_summary (self, PUT_SUMMARY, summary, error);
  return statement != NULL && finish (self, statement, sqlite3_step (statement), error);
}

gboolean
tn_database_put_chunk (TnDatabase *self, gint64 id, GBytes *chunk, gboolean whole, GError **error)
{
  sqlite3_stmt *statement;
  gint64 is_found;
  int result;

  if (whole && !run (self, DROP_CHUNKS, &id, 1, NULL, error))
    return FALSE;

  statement = prepare (self, ADD_CHUNK, &id, 1, error);
  if (statement == NULL)
    return FALSE;

  sqlite3_bind_blob64 (statement, 2, g_bytes_get_data (chunk, NULL), g_bytes_get_size (chunk),
                       SQLITE_TRANSIENT);
  result = sqlite3_step (statement);

  /* The id is beyond the game's last, so only damage can have taken it. */
  if (!finish (self, statement, result == SQLITE_CONSTRAINT ? SQLITE_CORRUPT : result, error) ||
      !run (self, CHECK_CHUNKS, &id, 1, &is_found, error))
    return FALSE;

  /* A flipped key can put a page out of order, and SQLite then writes rows that it can't find again. */
  return is_found || tn_database_fail_as_damaged (error);
}

gboolean
tn_database_clear_slot (TnDatabase *self, int slot, GError **error)
{
  return run (self, CLEAR_SLOT, (gint64[]) { tn_slot_get_game_type (slot), slot, 0 }, 3, NULL, error);
}

gboolean
tn_database_put_analysis (TnDatabase *self, const TnSummary *summary, GError **error)
{
  sqlite3_stmt *statement;
  TnSummary now;

  if (!tn_database_find (self, summary->id, &now, error))
    return FALSE;
  if (!tn_summary_is_same_state (&now, summary))
    return TRUE;

  statement = prepare_summary (self, PUT_ANALYSIS, summary, error);
  if (statement == NULL)
    return FALSE;

  sqlite3_bind_text (statement, N_COLUMNS + 1, summary->milestones, -1, SQLITE_TRANSIENT);
  return finish (self, statement, sqlite3_step (statement), error);
}

gboolean
tn_database_delete (TnDatabase *self, gint64 id, GError **error)
{
  return run (self, DROP_CHUNKS, &id, 1, NULL, error) && run (self, DROP_GAME, &id, 1, NULL, error);
}

gboolean
tn_database_clear (TnDatabase *self, TnGameType type, int *percent, GError **error)
{
  gint64 last_id;
  gboolean succeeded;

  /* The deleted pages need no wiping, as the shrunken file leaves them out. */
  if (!execute (self, "PRAGMA secure_delete = OFF; PRAGMA busy_timeout = 2000", error) ||
      !tn_database_find_last (self, &last_id, error) || !tn_database_begin (self, error))
    return FALSE;

  succeeded = last_id <= TN_DATABASE_LAST_ID || tn_database_fail_as_damaged (error);
  for (int step = 0; step < N_CLEARING_STEPS && succeeded; step++) {
    const gint64 range[] = { type, last_id * step / N_CLEARING_STEPS + 1,
                             last_id * (step + 1) / N_CLEARING_STEPS };

    succeeded =
        run (self, CLEAR_CHUNKS, range, 3, NULL, error) && run (self, CLEAR_GAMES, range, 3, NULL, error);
    g_atomic_int_set (percent, step + 1);
  }

  if (!tn_database_end (self, succeeded, error))
    return FALSE;

  /* The games are gone even if there is no room for this. */
  execute (self, "VACUUM; PRAGMA wal_checkpoint (TRUNCATE)", NULL);
  return TRUE;
}

gboolean
tn_database_find_current (TnDatabase *self, int slot, gint64 *id, GError **error)
{
  return run (self, self->is_damaged ? SEARCH_CURRENT : FIND_CURRENT,
              (gint64[]) { tn_slot_get_game_type (slot), slot }, 2, id, error);
}

gboolean
tn_database_find_first_attempt (TnDatabase *self, TnGameType type, TnDay day, gint64 *id, GError **error)
{
  return run (self, FIND_FIRST_ATTEMPT, (gint64[]) { type, day }, 2, id, error);
}

gboolean
tn_database_find_last (TnDatabase *self, gint64 *id, GError **error)
{
  return run (self, FIND_LAST, NULL, 0, id, error);
}

gboolean
tn_database_rank (
    TnDatabase *self, const TnSummary *summary, gint64 *n_wins, gint64 *n_faster, GError **error)
{
  const TnGroup *group = &summary->group;
  gint64 numbers[] = { group->width, group->height, group->n_mines, group->kind, summary->time_ms };

  if (!run (self, COUNT_FASTER, numbers, G_N_ELEMENTS (numbers), n_faster, error))
    return FALSE;

  numbers[4] = G_MAXINT64;
  return run (self, COUNT_FASTER, numbers, G_N_ELEMENTS (numbers), n_wins, error);
}

/* The statement may be NULL. */
static gboolean
read_summaries (TnDatabase *self, sqlite3_stmt *statement, TnSummaryFunc func, gpointer data, GError **error)
{
  int result;

  if (statement == NULL)
    return FALSE;

  while ((result = sqlite3_step (statement)) == SQLITE_ROW) {
    TnSummary summary = read_summary (statement);

    if (tn_summary_is_sane (&summary) && !func (&summary, data))
      break;
  }

  return finish (self, statement, result, error);
}

gboolean
tn_database_read_summaries (
    TnDatabase *self, gint64 first_id, gint64 last_id, TnSummaryFunc func, gpointer data, GError **error)
{
  return read_summaries (self, prepare (self, READ_SUMMARIES, (gint64[]) { first_id, last_id }, 2, error),
                         func, data, error);
}

gboolean
tn_database_read_newest (
    TnDatabase *self, TnGameType type, int most, TnSummaryFunc func, gpointer data, GError **error)
{
  return read_summaries (self, prepare (self, READ_NEWEST, (gint64[]) { type, most }, 2, error), func, data,
                         error);
}

static gboolean
copy_summary (const TnSummary *summary, gpointer data)
{
  TnSummary *copy = data;

  *copy = *summary;
  copy->player = copy->milestones = NULL;
  return FALSE;
}

gboolean
tn_database_find (TnDatabase *self, gint64 id, TnSummary *summary, GError **error)
{
  *summary = (TnSummary) { 0 };
  return tn_database_read_summaries (self, id, id, copy_summary, summary, error);
}

gboolean
tn_database_read_result (TnDatabase *self, TnDailyResult *result, GError **error)
{
  sqlite3_stmt *row = prepare (self, READ_RESULT, (gint64[]) { result->type, result->day }, 2, error);
  int step;

  if (row == NULL)
    return FALSE;

  step = sqlite3_step (row);
  if (step == SQLITE_ROW) {
    TnDailyResult read = {
      .type = result->type,
      .day = result->day,
      .state = sqlite3_column_int (row, 0) ? TN_DAILY_WON : TN_DAILY_LOST,
      .assisted = sqlite3_column_int (row, 1),
      .undone = sqlite3_column_int (row, 2),
      .time_ms = sqlite3_column_int64 (row, 3),
      .n_moves = sqlite3_column_int (row, 4),
      .cleared = sqlite3_column_int (row, 5),
      .score = sqlite3_column_int64 (row, 6),
      .top_exponent = sqlite3_column_int (row, 7),
      .accuracy = sqlite3_column_int (row, 8),
    };

    if (tn_daily_result_is_sane (&read))
      *result = read;
  }

  return finish (self, row, step, error);
}

gboolean
tn_database_put_result (TnDatabase *self, const TnDailyResult *result, GError **error)
{
  const gint64 numbers[] = {
    result->type,         result->day,      result->state == TN_DAILY_WON,
    result->assisted,     result->undone,   result->time_ms,
    result->n_moves,      result->cleared,  result->score,
    result->top_exponent, result->accuracy,
  };

  return run (self, PUT_RESULT, numbers, G_N_ELEMENTS (numbers), NULL, error);
}

gboolean
tn_database_clear_calendar (TnDatabase *self, TnGameType type, GError **error)
{
  return run (self, CLEAR_CALENDAR, (gint64[]) { type }, 1, NULL, error) &&
         run (self, DISOWN_FIRST_ATTEMPTS, (gint64[]) { type }, 1, NULL, error);
}

static gboolean
read_chunks (TnDatabase *self, gint64 id, GPtrArray *chunks, GError **error)
{
  sqlite3_stmt *statement = prepare (self, READ_CHUNKS, &id, 1, error);
  int result;

  if (statement == NULL)
    return FALSE;

  while ((result = sqlite3_step (statement)) == SQLITE_ROW) {
    gconstpointer bytes = sqlite3_column_blob (statement, 0);

    g_ptr_array_add (chunks, g_bytes_new (bytes, sqlite3_column_bytes (statement, 0)));
  }

  return finish (self, statement, result, error);
}

TnGame *
tn_database_read_game (TnDatabase *self, gint64 id, TnSummary *summary, GError **error)
{
  g_autoptr (GPtrArray) chunks = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  TnGame *game;

  if (!tn_database_find (self, id, summary, error) ||
      (summary->has_record && !read_chunks (self, id, chunks, error)))
    return NULL;

  game = tn_codec_unpack (summary, chunks, error);
  if (game != NULL)
    tn_game_set_played_at (game, summary->played_at);

  return game;
}

gboolean
tn_database_read_progress (TnDatabase *self, TnProgressRowFunc func, gpointer data, GError **error)
{
  sqlite3_stmt *statement = prepare (self, READ_LEARNT, NULL, 0, error);
  int result;

  if (statement == NULL)
    return FALSE;

  while ((result = sqlite3_step (statement)) == SQLITE_ROW) {
    gconstpointer bytes = sqlite3_column_blob (statement, 1);
    g_autoptr (GBytes) value = g_bytes_new (bytes, sqlite3_column_bytes (statement, 1));

    func ((const char *) sqlite3_column_text (statement, 0), value, data);
  }

  return finish (self, statement, result, error);
}

static gboolean
run_with_key (TnDatabase *self, Query query, const char *key, GBytes *value, GError **error)
{
  sqlite3_stmt *statement = prepare (self, query, NULL, 0, error);

  if (statement == NULL)
    return FALSE;

  sqlite3_bind_text (statement, 1, key, -1, SQLITE_TRANSIENT);
  if (value != NULL)
    sqlite3_bind_blob64 (statement, 2, g_bytes_get_data (value, NULL), g_bytes_get_size (value),
                         SQLITE_TRANSIENT);
  return finish (self, statement, sqlite3_step (statement), error);
}

gboolean
tn_database_put_progress (TnDatabase *self, const char *key, GBytes *value, GError **error)
{
  return run_with_key (self, value != NULL ? PUT_LEARNT : DROP_LEARNT, key, value, error);
}

gboolean
tn_database_clear_progress (TnDatabase *self, const char *prefix, GError **error)
{
  return run_with_key (self, CLEAR_LEARNT, prefix, NULL, error);
}
