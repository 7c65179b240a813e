/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "core/tn-error.h"
#include "store/tn-codec.h"
#include "store/tn-database-private.h"

#define FIGURES                                                                                              \
  "type, width, height, mines, kind, category, played_at, outcome, over, current, counted, has_record, "     \
  "time_ms, moves, bbbv, bbbv_solved, score, best_score, best_without_undo, undone, top_exponent"
#define FIGURE_VALUES                                                                                        \
  "?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20, ?21, ?22"
#define N_NUMBERS 22

/* Minesweeper has one slot, and 2048 has one for each width. */
#define IN_SLOT "current AND type = ?1 AND (type = 0 OR width = ?2)"
#define OWN_WINS                                                                                             \
  "type = 0 AND category = 0 AND outcome = 1 AND width = ?1 AND height = ?2 AND mines = ?3 AND kind = ?4"

/* A chunk's id has its game's in the top half, so a game's chunks lie together and need no index. */
#define OF_GAME "id BETWEEN ?1 << 32 AND (?1 << 32 | 0xffffffff)"

typedef enum {
  ADD_SUMMARY,
  PUT_PROGRESS,
  PUT_SUMMARY,
  CLEAR_SLOT,
  DROP_CHUNKS,
  ADD_CHUNK,
  CHECK_CHUNKS,
  CLEAR_CHUNKS,
  CLEAR_GAMES,
  FIND_CURRENT,
  FIND_LAST,
  COUNT_FASTER,
  READ_SUMMARIES,
  READ_CHUNKS,
  N_QUERIES,
} Query;

G_STATIC_ASSERT (N_QUERIES <= TN_MAX_STATEMENTS);

static const char *const queries[N_QUERIES] = {
  [ADD_SUMMARY] = "INSERT OR IGNORE INTO games (id, " FIGURES
                  ", player, import_key) VALUES (?1, " FIGURE_VALUES ", ?23, ?24)",
  [PUT_PROGRESS] =
      "UPDATE games SET (played_at, over, time_ms, moves, bbbv, bbbv_solved, score, best_score, "
      "best_without_undo, undone, top_exponent) = (?8, ?10, ?14, ?15, ?16, ?17, ?18, ?19, ?20, ?21, ?22) "
      "WHERE id = ?1 AND (type, width, height, mines, kind, category, outcome, current, counted, "
      "has_record) = (?2, ?3, ?4, ?5, ?6, ?7, ?9, ?11, ?12, ?13)",
  [PUT_SUMMARY] = "INSERT INTO games (id, " FIGURES ") VALUES (?1, " FIGURE_VALUES
                  ") ON CONFLICT (id) DO UPDATE SET (" FIGURES ") = (" FIGURE_VALUES ")",
  [CLEAR_SLOT] = "UPDATE games SET current = 0 WHERE " IN_SLOT " AND id != ?3",
  [DROP_CHUNKS] = "DELETE FROM chunks WHERE " OF_GAME,
  [ADD_CHUNK] = "INSERT INTO chunks VALUES (coalesce ((SELECT max (id) + 1 FROM chunks WHERE " OF_GAME
                "), ?1 << 32), ?2)",
  [CHECK_CHUNKS] = "SELECT (SELECT min (id) FROM chunks WHERE " OF_GAME ") = ?1 << 32 AND "
                   "(SELECT max (id) FROM chunks WHERE " OF_GAME ") = last_insert_rowid ()",
  [CLEAR_CHUNKS] =
      "DELETE FROM chunks WHERE id >> 32 IN (SELECT id FROM games WHERE type = ?1 AND (over OR NOT current))",
  [CLEAR_GAMES] = "DELETE FROM games WHERE type = ?1 AND (over OR NOT current)",
  [FIND_CURRENT] = "SELECT max (id) FROM games INDEXED BY current_games WHERE " IN_SLOT,
  [FIND_LAST] = "SELECT max (id) FROM games",
  [COUNT_FASTER] = "SELECT count (*) FROM games WHERE " OWN_WINS " AND time_ms < ?5",
  [READ_SUMMARIES] =
      "SELECT id, " FIGURES ", player, import_key FROM games WHERE id BETWEEN ?1 AND ?2 ORDER BY id",
  [READ_CHUNKS] = "SELECT bytes FROM chunks WHERE " OF_GAME " ORDER BY id",
};

/* The numbers are bound to the first parameters. */
static sqlite3_stmt *
prepare (TnDatabase *self, Query query, const gint64 *numbers, int n_numbers, GError **error)
{
  sqlite3_stmt **statement = &self->statements[query];
  int result = *statement != NULL
                   ? SQLITE_OK
                   : sqlite3_prepare_v2 (self->connection, queries[query], -1, statement, NULL);

  if (result != SQLITE_OK) {
    tn_database_fail (self, result, error);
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
  gboolean succeeded =
      result == SQLITE_ROW || result == SQLITE_DONE || tn_database_fail (self, result, error);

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

static sqlite3_stmt *
prepare_summary (TnDatabase *self, Query query, const TnSummary *summary, GError **error)
{
  const TnGroup *group = &summary->group;
  const gint64 numbers[N_NUMBERS] = {
    summary->id,          group->type,          group->width,        group->height,
    group->n_mines,       group->kind,          group->category,     summary->played_at,
    summary->outcome,     summary->over,        summary->current,    summary->counted,
    summary->has_record,  summary->time_ms,     summary->n_moves,    summary->bbbv,
    summary->bbbv_solved, summary->score,       summary->best_score, summary->best_without_undo,
    summary->undone,      summary->top_exponent
  };

  return prepare (self, query, numbers, N_NUMBERS, error);
}

static TnSummary
read_summary (sqlite3_stmt *statement)
{
  gint64 n[N_NUMBERS];

  for (int i = 0; i < N_NUMBERS; i++)
    n[i] = sqlite3_column_int64 (statement, i);

  return (TnSummary) { n[0],       { n[1], n[2], n[3], n[4], n[5], n[6] },
                       n[7],       n[8],
                       n[9] != 0,  n[10] != 0,
                       n[11] != 0, n[12] != 0,
                       n[13],      n[14],
                       n[15],      n[16],
                       n[17],      n[18],
                       n[19],      n[20] != 0,
                       n[21],      (const char *) sqlite3_column_text (statement, N_NUMBERS) };
}

gboolean
tn_database_add_summary (
    TnDatabase *self, const TnSummary *summary, const char *import_key, gboolean *added, GError **error)
{
  sqlite3_stmt *statement = prepare_summary (self, ADD_SUMMARY, summary, error);

  if (statement == NULL)
    return FALSE;

  sqlite3_bind_text (statement, N_NUMBERS + 1, summary->player, -1, SQLITE_TRANSIENT);
  sqlite3_bind_text (statement, N_NUMBERS + 2, import_key, -1, SQLITE_TRANSIENT);
  if (!finish (self, statement, sqlite3_step (statement), error))
    return FALSE;

  *added = sqlite3_changes (self->connection) > 0;
  return TRUE;
}

gboolean
tn_database_put_summary (TnDatabase *self, const TnSummary *summary, GError **error)
{
  const gint64 others_in_slot[] = { summary->group.type, summary->group.width, summary->id };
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

  if (whole && !run (self, DROP_CHUNKS, &id, 1, NULL, error))
    return FALSE;

  statement = prepare (self, ADD_CHUNK, &id, 1, error);
  if (statement == NULL)
    return FALSE;

  sqlite3_bind_blob64 (statement, 2, g_bytes_get_data (chunk, NULL), g_bytes_get_size (chunk),
                       SQLITE_TRANSIENT);
  if (!finish (self, statement, sqlite3_step (statement), error) ||
      !run (self, CHECK_CHUNKS, &id, 1, &is_found, error))
    return FALSE;

  /* A flipped key can put a page out of order, and SQLite then writes rows that it can't find again. */
  return is_found || tn_database_fail (self, SQLITE_CORRUPT, error);
}

gboolean
tn_database_clear_slot (TnDatabase *self, const TnGroup *slot, GError **error)
{
  return run (self, CLEAR_SLOT, (gint64[]) { slot->type, slot->width, 0 }, 3, NULL, error);
}

gboolean
tn_database_clear (TnDatabase *self, TnGameType type, GError **error)
{
  gint64 number = type;

  return run (self, CLEAR_CHUNKS, &number, 1, NULL, error) &&
         run (self, CLEAR_GAMES, &number, 1, NULL, error);
}

gboolean
tn_database_find_current (TnDatabase *self, const TnGroup *slot, gint64 *id, GError **error)
{
  return run (self, FIND_CURRENT, (gint64[]) { slot->type, slot->width }, 2, id, error);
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

gboolean
tn_database_read_summaries (
    TnDatabase *self, gint64 first_id, gint64 last_id, TnSummaryFunc func, gpointer data, GError **error)
{
  sqlite3_stmt *statement = prepare (self, READ_SUMMARIES, (gint64[]) { first_id, last_id }, 2, error);
  int result;

  if (statement == NULL)
    return FALSE;

  while ((result = sqlite3_step (statement)) == SQLITE_ROW) {
    TnSummary summary = read_summary (statement);

    if (tn_summary_is_sane (&summary) &&
        !func (&summary, (const char *) sqlite3_column_text (statement, N_NUMBERS + 1), data))
      break;
  }

  return finish (self, statement, result, error);
}

static gboolean
copy_summary (const TnSummary *summary, const char *import_key, gpointer data)
{
  TnSummary *copy = data;

  *copy = *summary;
  copy->player = NULL;
  return FALSE;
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

GObject *
tn_database_read_game (TnDatabase *self, gint64 id, TnSummary *summary, GError **error)
{
  g_autoptr (GPtrArray) chunks = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  summary->has_record = FALSE;
  if (!tn_database_read_summaries (self, id, id, copy_summary, summary, error) ||
      !read_chunks (self, id, chunks, error))
    return NULL;

  if (!summary->has_record) {
    tn_fail (error, _ ("The game’s moves are missing"));
    return NULL;
  }

  return tn_codec_unpack (summary, chunks, error);
}
