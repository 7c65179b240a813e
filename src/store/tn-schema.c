/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/tn-schema.h"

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

  "ALTER TABLE games ADD origin INT DEFAULT 0;"
  "ALTER TABLE games ADD side INT DEFAULT 0;"
  "ALTER TABLE games ADD day INT DEFAULT 0;"
  "CREATE INDEX first_attempts ON games (type, day) WHERE origin = 2;"
  "CREATE TABLE calendar ("
  "  type INT, day INT, won INT, assisted INT, undone INT, time_ms INT, moves INT, cleared INT, score INT,"
  "  top_exponent INT, accuracy INT, PRIMARY KEY (type, day));"
  "ALTER TABLE games ADD first_help INT DEFAULT -1;"
  "ALTER TABLE games ADD best_exponent INT DEFAULT 0;"
  "ALTER TABLE games ADD advised INT DEFAULT 0;"
  "ALTER TABLE games ADD given INT DEFAULT 0;"
  "ALTER TABLE games ADD retries INT DEFAULT 0;"
  "ALTER TABLE games ADD lost INT DEFAULT 0;"
  "ALTER TABLE games ADD no_flags INT DEFAULT 0;"
  "ALTER TABLE games ADD analyzed INT DEFAULT 0;"
  "ALTER TABLE games ADD loss INT DEFAULT 0;"
  "ALTER TABLE games ADD milestones TEXT;"
  "CREATE INDEX games_by_type ON games (type);"
  "CREATE TABLE progress (key TEXT PRIMARY KEY, value BLOB);"
  "UPDATE games SET first_help = 0 WHERE category = 1;",
};

G_STATIC_ASSERT (G_N_ELEMENTS (migrations) == TN_SCHEMA_VERSION);

int
tn_schema_migrate (sqlite3 *connection, int from, int to)
{
  int result = SQLITE_OK;

  for (int version = from; version < to && result == SQLITE_OK; version++) {
    g_autofree char *sql = g_strdup_printf ("%s PRAGMA user_version = %d", migrations[version], version + 1);

    result = sqlite3_exec (connection, sql, NULL, NULL, NULL);
  }

  return result;
}

/* The answer to a query with an optional text as its parameter, or -1. */
static int
ask (sqlite3 *connection, const char *query, const unsigned char *text)
{
  sqlite3_stmt *statement = NULL;
  int answer;

  sqlite3_prepare_v2 (connection, query, -1, &statement, NULL);
  if (statement == NULL)
    return -1;

  sqlite3_bind_text (statement, 1, (const char *) text, -1, SQLITE_STATIC);
  answer = sqlite3_step (statement) == SQLITE_ROW ? sqlite3_column_int (statement, 0) : -1;
  sqlite3_finalize (statement);
  return answer;
}

int
tn_schema_read_version (sqlite3 *connection)
{
  return ask (connection, "PRAGMA user_version", NULL);
}

/* An added column goes in before its table's closing bracket, so definitions are compared up to that. */
gboolean
tn_schema_is_whole (sqlite3 *connection, int version)
{
  sqlite3_stmt *definitions = NULL;
  sqlite3 *model;
  gboolean is_whole = TRUE;

  if (version <= 0 || version > TN_SCHEMA_VERSION)
    return version == 0 && ask (connection, "SELECT count (*) FROM sqlite_schema", NULL) == 0;

  sqlite3_open (":memory:", &model);
  tn_schema_migrate (model, 0, version);
  sqlite3_prepare_v2 (model, "SELECT rtrim (sql, ')') FROM sqlite_schema WHERE sql NOT NULL", -1,
                      &definitions, NULL);
  while (is_whole && sqlite3_step (definitions) == SQLITE_ROW)
    is_whole = ask (connection, "SELECT 1 FROM sqlite_schema WHERE instr (sql, ?) = 1",
                    sqlite3_column_text (definitions, 0)) == 1;

  sqlite3_finalize (definitions);
  sqlite3_close (model);
  return is_whole;
}
