/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/tn-calendar.h"

struct _TnCalendar {
  GObject parent_instance;

  TnSupervisor *supervisor;
  GArray *entered; /* This run's TnDailyResults, the latest last. */
  guint n_saved;
};

G_DEFINE_FINAL_TYPE (TnCalendar, tn_calendar, G_TYPE_OBJECT)

static guint changed_signal;

/* Leaves `result` alone if the table has nothing sane for its type and day. */
static gboolean
read_result (TnDatabase *database, TnDailyResult *result, GError **error)
{
  sqlite3_stmt *row = tn_database_prepare (
      database,
      "SELECT won, assisted, undone, time_ms, moves, cleared, score, top_exponent, accuracy "
      "FROM calendar WHERE type = ?1 AND day = ?2",
      (gint64[]) { result->type, result->day }, 2, error);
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

  return tn_database_finish (database, row, step, error);
}

static gboolean
write_result (TnDatabase *database, const TnDailyResult *result, GError **error)
{
  const gint64 numbers[] = {
    result->type,         result->day,      result->state == TN_DAILY_WON,
    result->assisted,     result->undone,   result->time_ms,
    result->n_moves,      result->cleared,  result->score,
    result->top_exponent, result->accuracy,
  };

  return tn_database_run (database,
                          "INSERT OR REPLACE INTO calendar VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", numbers,
                          G_N_ELEMENTS (numbers), NULL, error);
}

static const TnDailyResult *
get_entered (TnCalendar *self, guint index)
{
  return &g_array_index (self->entered, TnDailyResult, index);
}

static void
flush (TnCalendar *self)
{
  while (self->n_saved < self->entered->len && tn_supervisor_get_writer (self->supervisor) != NULL) {
    g_autoptr (GError) error = NULL;

    if (!write_result (tn_supervisor_get_writer (self->supervisor), get_entered (self, self->n_saved),
                       &error)) {
      tn_supervisor_handle_error (self->supervisor, error);
      return;
    }
    self->n_saved++;
  }
}

/* A repair may have dropped any of them. */
static void
save_again (TnCalendar *self)
{
  self->n_saved = 0;
  flush (self);
}

static void
put (TnCalendar *self, const TnDailyResult *result)
{
  g_array_append_vals (self->entered, result, 1);
  flush (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
tn_calendar_finalize (GObject *object)
{
  g_object_unref (TN_CALENDAR (object)->supervisor);
  g_array_unref (TN_CALENDAR (object)->entered);

  G_OBJECT_CLASS (tn_calendar_parent_class)->finalize (object);
}

static void
tn_calendar_class_init (TnCalendarClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tn_calendar_finalize;

  changed_signal =
      g_signal_new ("changed", TN_TYPE_CALENDAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tn_calendar_init (TnCalendar *self)
{
  self->entered = g_array_new (FALSE, FALSE, sizeof (TnDailyResult));
}

TnCalendar *
tn_calendar_new (TnSupervisor *supervisor)
{
  TnCalendar *self = g_object_new (TN_TYPE_CALENDAR, NULL);

  self->supervisor = g_object_ref (supervisor);
  g_signal_connect_object (supervisor, "recovered", G_CALLBACK (flush), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (supervisor, "replaced", G_CALLBACK (save_again), self, G_CONNECT_SWAPPED);
  return self;
}

TnDailyResult
tn_calendar_get (TnCalendar *self, TnGameType type, TnDay day)
{
  TnDatabase *database = tn_supervisor_get_reader (self->supervisor);
  TnDailyResult result = { type, day, .accuracy = TN_ACCURACY_UNKNOWN };
  g_autoptr (GError) error = NULL;

  for (guint i = self->entered->len; i > 0; i--)
    if (get_entered (self, i - 1)->type == type && get_entered (self, i - 1)->day == day)
      return *get_entered (self, i - 1);

  if (database != NULL && !read_result (database, &result, &error) &&
      tn_supervisor_recover_now (self->supervisor, error))
    return tn_calendar_get (self, type, day);

  return result;
}

void
tn_calendar_note (TnCalendar *self, TnGame *game)
{
  TnDailyResult result;
  TnDailyResult known;

  if (tn_game_get_standing (game)->origin != TN_ORIGIN_DAILY || !tn_game_is_daily (game))
    return;

  result = tn_daily_result_for_game (game);
  if (!tn_daily_result_is_decided (&result))
    return;

  known = tn_calendar_get (self, result.type, result.day);
  if (!tn_daily_result_is_decided (&known))
    put (self, &result);
}

void
tn_calendar_set_accuracy (TnCalendar *self, TnDay day, int accuracy)
{
  TnDailyResult result = tn_calendar_get (self, TN_GAME_2048, day);

  result.accuracy = accuracy;
  if (tn_daily_result_is_decided (&result))
    put (self, &result);
}

void
tn_calendar_forget (TnCalendar *self, TnGameType type)
{
  for (guint i = self->entered->len; i > 0; i--)
    if (get_entered (self, i - 1)->type == type)
      g_array_remove_index (self->entered, i - 1);

  save_again (self);
  g_signal_emit (self, changed_signal, 0);
}
