/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The tables of games and of their moves. */

#include "store/tn-codec.h"
#include "store/tn-database.h"

/* Clearing reports its progress this many times, and leaves the rest of the way for shrinking. */
#define N_CLEARING_STEPS 80

#define FIELD(name) offsetof (TnSummary, name), sizeof ((TnSummary) { 0 }.name)

/* The numbers in a row of `games`. They drive the SQL, the binding and the reading. */
static const struct {
  const char *name;
  gsize offset;
  gsize size;
  gboolean changes_in_play; /* An ordinary move may change it, so it must be in no index. */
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

static const char clear_slot[] =
    "UPDATE games INDEXED BY current_games SET current = 0 WHERE " IN_SLOT " AND id != ?3";
static const char drop_chunks[] = "DELETE FROM chunks WHERE " OF_GAME;

/* The queries that list the columns. */
typedef enum {
  ADD_SUMMARY,
  PUT_MOVE,
  PUT_SUMMARY,
  PUT_ANALYSIS,
  READ_SUMMARIES,
  READ_NEWEST,
  N_TEMPLATES,
} Template;

/* {all}, {moving} and {fixed} stand for those columns, and {?all} and so on for their parameters. */
static const char *const templates[N_TEMPLATES] = {
  [ADD_SUMMARY] = "INSERT OR IGNORE INTO games ({all}, player, import_key) VALUES ({?all}, ?, ?)",
  [PUT_MOVE] = "UPDATE games SET ({moving}) = ({?moving}) WHERE ({fixed}) = ({?fixed})",
  [PUT_SUMMARY] =
      "INSERT INTO games ({all}) VALUES ({?all}) ON CONFLICT (id) DO UPDATE SET ({all}) = ({?all})",
  [PUT_ANALYSIS] = "UPDATE games SET ({all}) = ({?all}), milestones = ? WHERE id = ?1",
  [READ_SUMMARIES] = "SELECT {all}, player, milestones FROM games WHERE id BETWEEN ?1 AND ?2 ORDER BY id",
  [READ_NEWEST] = "SELECT {all}, player, milestones FROM games WHERE type = ?1 ORDER BY id DESC LIMIT ?2",
};

/* Puts a list in the place of each word in braces: of the columns' names, or of their parameters. */
static gboolean
list_columns_cb (const GMatchInfo *match, GString *sql, gpointer data)
{
  g_autofree char *word = g_match_info_fetch (match, 0);

  for (int i = 0; i < N_COLUMNS; i++)
    if (strstr (word, "all") != NULL ||
        strstr (word, columns[i].changes_in_play ? "moving" : "fixed") != NULL) {
      if (word[1] == '?')
        g_string_append_printf (sql, "?%d,", i + 1);
      else
        g_string_append_printf (sql, "%s,", columns[i].name);
    }

  g_string_truncate (sql, sql->len - 1);
  return FALSE;
}

static const char *
expand (Template query)
{
  static char *queries[N_TEMPLATES];

  if (g_once_init_enter_pointer (&queries[query])) {
    g_autoptr (GRegex) word = g_regex_new ("{[?a-z]+}", G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);

    g_once_init_leave_pointer (&queries[query], g_regex_replace_eval (word, templates[query], -1, 0, 0,
                                                                      list_columns_cb, NULL, NULL));
  }

  return queries[query];
}

static sqlite3_stmt *
prepare_summary (TnDatabase *self, Template query, const TnSummary *summary, GError **error)
{
  gint64 numbers[N_COLUMNS];

  for (int i = 0; i < N_COLUMNS; i++) {
    gconstpointer field = (const char *) summary + columns[i].offset;

    numbers[i] = columns[i].size == sizeof (int) ? *(const int *) field : *(const gint64 *) field;
  }

  return tn_database_prepare (self, expand (query), numbers, N_COLUMNS, error);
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
  if (!tn_database_finish (self, statement, sqlite3_step (statement), error))
    return FALSE;

  *added = sqlite3_changes (tn_database_get_connection (self)) > 0;
  return TRUE;
}

gboolean
tn_database_put_summary (TnDatabase *self, const TnSummary *summary, GError **error)
{
  const gint64 others_in_slot[] = { summary->group.type, tn_summary_get_slot (summary), summary->id };
  sqlite3_stmt *statement = prepare_summary (self, PUT_MOVE, summary, error);

  /* Most moves need touch no index, and each page less in the log puts off a slow checkpoint. */
  if (statement == NULL || !tn_database_finish (self, statement, sqlite3_step (statement), error))
    return FALSE;
  if (sqlite3_changes (tn_database_get_connection (self)) > 0)
    return TRUE;

  if (summary->current && !tn_database_run (self, clear_slot, others_in_slot, 3, NULL, error))
    return FALSE;

  statement = prepare_summary (self, PUT_SUMMARY, summary, error);
  return statement != NULL && tn_database_finish (self, statement, sqlite3_step (statement), error);
}

gboolean
tn_database_put_chunk (TnDatabase *self, gint64 id, GBytes *chunk, gboolean whole, GError **error)
{
  static const char add_chunk[] =
      "INSERT INTO chunks VALUES (coalesce ((SELECT max (id) + 1 FROM chunks WHERE " OF_GAME
      "), ?1 << 32), ?2)";
  static const char check_chunks[] = "SELECT (SELECT min (id) FROM chunks WHERE " OF_GAME ") = ?1 << 32 AND "
                                     "(SELECT max (id) FROM chunks WHERE " OF_GAME ") = last_insert_rowid ()";
  sqlite3_stmt *statement;
  gint64 is_found;
  int result;

  if (whole && !tn_database_run (self, drop_chunks, &id, 1, NULL, error))
    return FALSE;

  statement = tn_database_prepare (self, add_chunk, &id, 1, error);
  if (statement == NULL)
    return FALSE;

  sqlite3_bind_blob64 (statement, 2, g_bytes_get_data (chunk, NULL), g_bytes_get_size (chunk),
                       SQLITE_TRANSIENT);
  result = sqlite3_step (statement);

  /* The id is beyond the game's last, so only damage can have taken it. */
  if (!tn_database_finish (self, statement, result == SQLITE_CONSTRAINT ? SQLITE_CORRUPT : result, error) ||
      !tn_database_run (self, check_chunks, &id, 1, &is_found, error))
    return FALSE;

  /* A flipped key can put a page out of order, and SQLite then writes rows that it can't find again. */
  return is_found || tn_database_fail_as_damaged (error);
}

gboolean
tn_database_clear_slot (TnDatabase *self, int slot, GError **error)
{
  return tn_database_run (self, clear_slot, (gint64[]) { tn_slot_get_game_type (slot), slot, 0 }, 3, NULL,
                          error);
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
  return tn_database_finish (self, statement, sqlite3_step (statement), error);
}

gboolean
tn_database_delete (TnDatabase *self, gint64 id, GError **error)
{
  return tn_database_run (self, drop_chunks, &id, 1, NULL, error) &&
         tn_database_run (self, "DELETE FROM games WHERE id = ?1", &id, 1, NULL, error);
}

gboolean
tn_database_clear (TnDatabase *self, TnGameType type, int *percent, GError **error)
{
  static const char clear_chunks[] =
      "DELETE FROM chunks WHERE id BETWEEN ?2 << 32 AND (?3 << 32 | 0xffffffff) AND id >> 32 IN "
      "(SELECT id FROM games WHERE " TO_CLEAR ")";
  gint64 last_id;
  gboolean succeeded;

  /* The deleted pages need no wiping, as the shrunken file leaves them out. */
  if (!tn_database_execute (self, "PRAGMA secure_delete = OFF; PRAGMA busy_timeout = 2000", error) ||
      !tn_database_find_last (self, &last_id, error) || !tn_database_begin (self, error))
    return FALSE;

  succeeded = last_id <= TN_DATABASE_LAST_ID || tn_database_fail_as_damaged (error);
  for (int step = 0; step < N_CLEARING_STEPS && succeeded; step++) {
    const gint64 range[] = { type, last_id * step / N_CLEARING_STEPS + 1,
                             last_id * (step + 1) / N_CLEARING_STEPS };

    succeeded = tn_database_run (self, clear_chunks, range, 3, NULL, error) &&
                tn_database_run (self, "DELETE FROM games WHERE " TO_CLEAR, range, 3, NULL, error);
    g_atomic_int_set (percent, step + 1);
  }

  if (!tn_database_end (self, succeeded, error))
    return FALSE;

  /* The games are gone even if there is no room for this. */
  tn_database_execute (self, "VACUUM; PRAGMA wal_checkpoint (TRUNCATE)", NULL);
  return TRUE;
}

gboolean
tn_database_find_current (TnDatabase *self, int slot, gint64 *id, GError **error)
{
  static const char find_current[] = "SELECT max (id) FROM games INDEXED BY current_games WHERE " IN_SLOT;
  static const char search_current[] =
      "SELECT id FROM games NOT INDEXED WHERE " IN_SLOT " ORDER BY id DESC LIMIT 1";

  return tn_database_run (self, tn_database_is_salvage (self) ? search_current : find_current,
                          (gint64[]) { tn_slot_get_game_type (slot), slot }, 2, id, error);
}

gboolean
tn_database_find_first_attempt (TnDatabase *self, TnGameType type, TnDay day, gint64 *id, GError **error)
{
  return tn_database_run (self, "SELECT max (id) FROM games WHERE origin = 2 AND type = ?1 AND day = ?2",
                          (gint64[]) { type, day }, 2, id, error);
}

gboolean
tn_database_find_last (TnDatabase *self, gint64 *id, GError **error)
{
  return tn_database_run (self, "SELECT max (id) FROM games", NULL, 0, id, error);
}

gboolean
tn_database_rank (
    TnDatabase *self, const TnSummary *summary, gint64 *n_wins, gint64 *n_faster, GError **error)
{
  static const char count_faster[] = "SELECT count (*) FROM games WHERE " OWN_WINS " AND time_ms < ?5";
  const TnGroup *group = &summary->group;
  gint64 numbers[] = { group->width, group->height, group->n_mines, group->kind, summary->time_ms };

  if (!tn_database_run (self, count_faster, numbers, G_N_ELEMENTS (numbers), n_faster, error))
    return FALSE;

  numbers[4] = G_MAXINT64;
  return tn_database_run (self, count_faster, numbers, G_N_ELEMENTS (numbers), n_wins, error);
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

  return tn_database_finish (self, statement, result, error);
}

gboolean
tn_database_read_summaries (
    TnDatabase *self, gint64 first_id, gint64 last_id, TnSummaryFunc func, gpointer data, GError **error)
{
  return read_summaries (
      self, tn_database_prepare (self, expand (READ_SUMMARIES), (gint64[]) { first_id, last_id }, 2, error),
      func, data, error);
}

gboolean
tn_database_read_newest (
    TnDatabase *self, TnGameType type, int most, TnSummaryFunc func, gpointer data, GError **error)
{
  return read_summaries (
      self, tn_database_prepare (self, expand (READ_NEWEST), (gint64[]) { type, most }, 2, error), func, data,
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
tn_database_clear_calendar (TnDatabase *self, TnGameType type, GError **error)
{
  return tn_database_run (self, "DELETE FROM calendar WHERE type = ?1", (gint64[]) { type }, 1, NULL,
                          error) &&
         tn_database_run (self, "UPDATE games SET origin = 1 WHERE origin = 2 AND type = ?1",
                          (gint64[]) { type }, 1, NULL, error);
}

static gboolean
read_chunks (TnDatabase *self, gint64 id, GPtrArray *chunks, GError **error)
{
  sqlite3_stmt *statement =
      tn_database_prepare (self, "SELECT bytes FROM chunks WHERE " OF_GAME " ORDER BY id", &id, 1, error);
  int result;

  if (statement == NULL)
    return FALSE;

  while ((result = sqlite3_step (statement)) == SQLITE_ROW) {
    gconstpointer bytes = sqlite3_column_blob (statement, 0);

    g_ptr_array_add (chunks, g_bytes_new (bytes, sqlite3_column_bytes (statement, 0)));
  }

  return tn_database_finish (self, statement, result, error);
}

/* A flipped key in one game can hide the chunks of another from a search, and a repair finds them again. */
static gboolean
check_order_of_chunks (TnDatabase *self, GError **error)
{
  gint64 n_faults;

  return tn_database_run (self,
                          "SELECT count (*) FROM pragma_quick_check ('chunks') WHERE quick_check != 'ok'",
                          NULL, 0, &n_faults, error) &&
         (n_faults == 0 || tn_database_fail_as_damaged (error));
}

TnGame *
tn_database_read_game (TnDatabase *self, gint64 id, TnSummary *summary, GError **error)
{
  g_autoptr (GPtrArray) chunks = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (GError) failure = NULL;
  TnGame *game;

  if (!tn_database_find (self, id, summary, error) ||
      (summary->has_record && !read_chunks (self, id, chunks, error)))
    return NULL;

  game = tn_codec_unpack (summary, chunks, &failure);
  if (game != NULL)
    tn_game_set_played_at (game, summary->played_at);
  else if (!summary->has_record || check_order_of_chunks (self, error))
    g_propagate_error (error, g_steal_pointer (&failure));

  return game;
}
