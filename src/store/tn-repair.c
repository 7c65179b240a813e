/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/tn-repair.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gstdio.h>

#include "store/tn-schema.h"

#define ROWS_BETWEEN_REPORTS 1000
#define SPARE_BYTES ((goffset) 128 * 1024)

/* No real id is as large as half the limit, and there must be room for those that follow. A game whose moves
 * are lost keeps its figures. */
#define LAST_ID G_STRINGIFY (TN_DATABASE_LAST_ID)
#define TIDY_UP                                                                                              \
  "DELETE FROM games WHERE id NOT BETWEEN 1 AND " LAST_ID " / 2;"                                            \
  "DELETE FROM chunks WHERE id >> 32 NOT IN (SELECT id FROM games);"                                         \
  "UPDATE games SET has_record = 0, current = 0 WHERE has_record AND id << 32 NOT IN (SELECT id FROM "       \
  "chunks)"

static const char *const suffixes[] = { "-wal", "-shm", "" };

typedef struct {
  sqlite3 *source;
  sqlite3 *target;
  goffset source_size;
  int *percent;
  guint n_rows;
} Salvage;

static goffset
get_size (const char *path)
{
  GStatBuf status;

  return g_stat (path, &status) == 0 ? status.st_size : 0;
}

/* The format has one %w, for the table's name. Gives NULL if that is not a statement. */
static sqlite3_stmt *
prepare (sqlite3 *connection, const char *format, const char *table)
{
  char *sql = sqlite3_mprintf (format, table);
  sqlite3_stmt *statement = NULL;

  sqlite3_prepare_v2 (connection, sql, -1, &statement, NULL);
  sqlite3_free (sql);
  return statement;
}

static sqlite3_stmt *
prepare_insert (sqlite3 *target, const char *table)
{
  sqlite3_stmt *all = prepare (target, "SELECT * FROM \"%w\"", table);
  g_autoptr (GString) format = g_string_new ("INSERT OR IGNORE INTO \"%w\" VALUES (?");

  for (int i = 1; i < sqlite3_column_count (all); i++)
    g_string_append (format, ", ?");
  sqlite3_finalize (all);
  return prepare (target, g_string_append_c (format, ')')->str, table);
}

/* Takes the first step from a rowid on. */
static int
seek (sqlite3_stmt *rows, gint64 rowid)
{
  sqlite3_reset (rows);
  sqlite3_bind_int64 (rows, 1, rowid);
  return sqlite3_step (rows);
}

static gboolean
can_seek (sqlite3_stmt *rows, gint64 rowid)
{
  int result = seek (rows, rowid);

  return result == SQLITE_ROW || result == SQLITE_DONE;
}

/* The first rowid after `broken` where a read works, or 0. Rowids can lie far apart, so it takes ever longer
 * strides, and then bisects back. */
static gint64
find_readable (sqlite3_stmt *rows, gint64 broken)
{
  gint64 stride = 1;
  gint64 readable;

  for (;; stride += stride / 8 + 1) {
    if (broken > G_MAXINT64 - stride)
      return 0;
    readable = broken + stride;
    if (can_seek (rows, readable))
      break;
    broken = readable;
  }

  while (readable - broken > 1) {
    gint64 middle = broken + (readable - broken) / 2;

    if (can_seek (rows, middle))
      readable = middle;
    else
      broken = middle;
  }

  return readable;
}

static void
report_progress (const Salvage *salvage)
{
  sqlite3_stmt *size = prepare (
      salvage->target, "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size", NULL);

  sqlite3_step (size);
  g_atomic_int_set (salvage->percent,
                    (int) MIN (99, sqlite3_column_int64 (size, 0) * 100 / MAX (salvage->source_size, 1)));
  sqlite3_finalize (size);
}

/* Columns are matched by position, as a name may be damaged. A row that the table refuses is left out. */
static int
copy_row (Salvage *salvage, sqlite3_stmt *rows, sqlite3_stmt *insert)
{
  int result;

  for (int i = 1; i < sqlite3_column_count (rows); i++)
    sqlite3_bind_value (insert, i, sqlite3_column_value (rows, i));
  sqlite3_step (insert);
  result = sqlite3_reset (insert);

  if (++salvage->n_rows % ROWS_BETWEEN_REPORTS == 0)
    report_progress (salvage);
  return result == SQLITE_MISMATCH || result == SQLITE_CONSTRAINT ? SQLITE_OK : result;
}

/* Copies the rows from rowid `first` on that meet a condition. A read ends at a broken page, and the next
 * starts past it. A table without rowids is read whole, and once. */
static int
copy_rows (Salvage *salvage, const char *table, gint64 first, const char *condition)
{
  g_autofree char *format = g_strconcat ("SELECT rowid, * FROM \"%w\" NOT INDEXED WHERE rowid >= ? AND ",
                                         condition, " ORDER BY rowid", NULL);
  sqlite3_stmt *by_rowid = prepare (salvage->source, format, table);
  sqlite3_stmt *rows =
      by_rowid != NULL ? by_rowid : prepare (salvage->source, "SELECT 0, * FROM \"%w\"", table);
  sqlite3_stmt *insert = prepare_insert (salvage->target, table);
  int written = SQLITE_OK;

  while (rows != NULL && insert != NULL && first != 0) {
    gint64 last = 0;
    int read = seek (rows, first);

    for (; read == SQLITE_ROW && written == SQLITE_OK; read = sqlite3_step (rows)) {
      last = MAX (sqlite3_column_int64 (rows, 0), 0);
      written = copy_row (salvage, rows, insert);
    }

    first = read != SQLITE_DONE && written == SQLITE_OK && by_rowid != NULL
                ? find_readable (rows, MAX (first, last))
                : 0;
  }

  sqlite3_finalize (rows);
  sqlite3_finalize (insert);
  return written;
}

static int
copy_tables (Salvage *salvage)
{
  sqlite3_stmt *tables = prepare (
      salvage->source,
      "SELECT name, sql FROM sqlite_schema WHERE type = 'table' AND sql LIKE 'CREATE TABLE %%'", NULL);
  int result = SQLITE_OK;

  while (tables != NULL && result == SQLITE_OK && sqlite3_step (tables) == SQLITE_ROW) {
    sqlite3_stmt *create = prepare (salvage->target, "%s", (const char *) sqlite3_column_text (tables, 1));

    /* This does not compile for a table that the migrations have made, so its sound definition stays. */
    if (create != NULL)
      sqlite3_step (create);
    result = sqlite3_finalize (create);
    if (result == SQLITE_OK)
      result = copy_rows (salvage, (const char *) sqlite3_column_text (tables, 0), G_MININT64, "TRUE");
  }

  sqlite3_finalize (tables);
  return result;
}

/* A chunk's rowid has its game's id in the top half. */
static int
copy_current_games (Salvage *salvage)
{
  int result = copy_rows (salvage, "games", 1, "current");
  sqlite3_stmt *games = prepare (salvage->target, "SELECT id << 32, (id + 1) << 32 FROM games", NULL);

  while (result == SQLITE_OK && sqlite3_step (games) == SQLITE_ROW) {
    g_autofree char *of_game = g_strdup_printf ("rowid < %lld", sqlite3_column_int64 (games, 1));

    result = copy_rows (salvage, "chunks", sqlite3_column_int64 (games, 0), of_game);
  }

  sqlite3_finalize (games);
  return result;
}

/* If the header's version is damaged, the tables show which it was. */
static int
find_version (sqlite3 *source)
{
  int version = tn_schema_read_version (source);

  if (version >= 1 && version <= TN_SCHEMA_VERSION)
    return version;

  for (version = TN_SCHEMA_VERSION; version > 1 && !tn_schema_is_whole (source, version); version--)
    continue;
  return version;
}

/* The rows are copied in the format that they have, and then migrated as any file is. */
static int
fill_target (Salvage *salvage, int (*copy) (Salvage *salvage))
{
  int version = salvage->source != NULL ? find_version (salvage->source) : 0;
  int result = tn_schema_migrate (salvage->target, 0, version);

  if (result == SQLITE_OK && salvage->source != NULL)
    result = copy (salvage);
  if (result == SQLITE_OK)
    result = tn_schema_migrate (salvage->target, version, TN_SCHEMA_VERSION);
  return result == SQLITE_OK ? sqlite3_exec (salvage->target, TIDY_UP, NULL, NULL, NULL) : result;
}

static gboolean
count_game (const TnSummary *summary, gpointer n_games)
{
  ++*(gint64 *) n_games;
  return TRUE;
}

static gboolean
write_replacement (
    const char *damaged_path, const char *path, Salvage *salvage, gint64 *n_games, GError **error)
{
  g_autoptr (TnDatabase) source = tn_database_open (damaged_path, TN_DATABASE_SALVAGE, NULL);
  g_autoptr (TnDatabase) target = tn_database_open (path, TN_DATABASE_BLANK, error);

  if (target == NULL || !tn_database_begin (target, error))
    return FALSE;

  salvage->source = source != NULL ? tn_database_get_connection (source) : NULL;
  salvage->target = tn_database_get_connection (target);
  return tn_database_end (target, tn_database_check (target, fill_target (salvage, copy_tables), error),
                          error) &&
         tn_database_read_summaries (target, 1, G_MAXINT64, count_game, n_games, error);
}

static gboolean
move_database (const char *from, const char *to, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++) {
    g_autofree char *old_name = g_strconcat (from, suffixes[i], NULL);
    g_autofree char *new_name = g_strconcat (to, suffixes[i], NULL);

    if (g_rename (old_name, new_name) != 0 && errno != ENOENT) {
      g_set_error_literal (error, TN_DATABASE_ERROR, TN_DATABASE_ERROR_FAILED, g_strerror (errno));
      return FALSE;
    }
  }

  return TRUE;
}

static void
delete_database (const char *path)
{
  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++) {
    g_autofree char *name = g_strconcat (path, suffixes[i], NULL);

    g_unlink (name);
  }
}

static char *
find_free_name (const char *path)
{
  for (int number = 1;; number++) {
    g_autofree char *name = g_strdup_printf ("%s.damaged-%d", path, number);

    if (!g_file_test (name, G_FILE_TEST_EXISTS))
      return g_steal_pointer (&name);
  }
}

gboolean
tn_repair_can_start (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GFile) file = g_file_new_for_path (folder);
  g_autoptr (GFileInfo) disk =
      g_file_query_filesystem_info (file, G_FILE_ATTRIBUTE_FILESYSTEM_FREE, NULL, NULL);
  int cause = g_access (folder, W_OK) == 0 ? 0 : errno;

  if (disk != NULL && g_file_info_has_attribute (disk, G_FILE_ATTRIBUTE_FILESYSTEM_FREE) &&
      g_file_info_get_attribute_uint64 (disk, G_FILE_ATTRIBUTE_FILESYSTEM_FREE) <
          (guint64) (get_size (path) + SPARE_BYTES))
    cause = ENOSPC;

  if (cause != 0)
    g_set_error_literal (error, TN_DATABASE_ERROR, TN_DATABASE_ERROR_FAILED, g_strerror (cause));
  return cause == 0;
}

TnDatabase *
tn_repair_open_meanwhile (const char *path)
{
  g_autoptr (TnDatabase) source = tn_database_open (path, TN_DATABASE_SALVAGE, NULL);
  g_autoptr (TnDatabase) target = NULL;
  int percent;
  Salvage salvage = { .percent = &percent };

  if (source == NULL || find_version (tn_database_get_connection (source)) == TN_SCHEMA_VERSION)
    return g_steal_pointer (&source);

  target = tn_database_open (":memory:", TN_DATABASE_BLANK, NULL);
  if (target == NULL)
    return NULL;

  salvage.source = tn_database_get_connection (source);
  salvage.target = tn_database_get_connection (target);
  return fill_target (&salvage, copy_current_games) == SQLITE_OK ? g_steal_pointer (&target) : NULL;
}

/* The old file moves only when the new one is whole, so a kill or a full disk just means trying again. */
gboolean
tn_repair (const char *path, int *percent, TnRepairReport *report, GError **error)
{
  g_autofree char *replacement = g_strconcat (path, ".new", NULL);
  g_autofree char *aside = find_free_name (path);
  Salvage salvage = { .source_size = get_size (path) };
  gint64 n_games = 0;

  salvage.percent = percent;
  delete_database (replacement);
  if (write_replacement (path, replacement, &salvage, &n_games, error) &&
      move_database (path, aside, error) && move_database (replacement, path, error)) {
    *report = (TnRepairReport) { g_steal_pointer (&aside), n_games };
    return TRUE;
  }

  delete_database (replacement);
  return FALSE;
}
