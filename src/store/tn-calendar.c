/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/tn-calendar.h"

struct _TnCalendar {
  GObject parent_instance;

  TnSupervisor *supervisor;
  GArray *unsaved; /* of TnDailyResult, the latest first */
};

G_DEFINE_FINAL_TYPE (TnCalendar, tn_calendar, G_TYPE_OBJECT)

static guint changed_signal;

static void
flush (TnCalendar *self)
{
  while (self->unsaved->len > 0 && tn_supervisor_get_writer (self->supervisor) != NULL) {
    guint oldest = self->unsaved->len - 1;
    g_autoptr (GError) error = NULL;

    if (!tn_database_put_result (tn_supervisor_get_writer (self->supervisor),
                                 &g_array_index (self->unsaved, TnDailyResult, oldest), &error)) {
      tn_supervisor_handle_error (self->supervisor, error);
      return;
    }
    g_array_set_size (self->unsaved, oldest);
  }
}

static void
put (TnCalendar *self, const TnDailyResult *result)
{
  g_array_prepend_vals (self->unsaved, result, 1);
  flush (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
tn_calendar_finalize (GObject *object)
{
  g_object_unref (TN_CALENDAR (object)->supervisor);
  g_array_unref (TN_CALENDAR (object)->unsaved);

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
  self->unsaved = g_array_new (FALSE, FALSE, sizeof (TnDailyResult));
}

TnCalendar *
tn_calendar_new (TnSupervisor *supervisor)
{
  TnCalendar *self = g_object_new (TN_TYPE_CALENDAR, NULL);

  self->supervisor = g_object_ref (supervisor);
  g_signal_connect_object (supervisor, "recovered", G_CALLBACK (flush), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (supervisor, "replaced", G_CALLBACK (flush), self, G_CONNECT_SWAPPED);
  return self;
}

TnDailyResult
tn_calendar_get (TnCalendar *self, TnGameType type, TnDay day)
{
  TnDatabase *database = tn_supervisor_get_reader (self->supervisor);
  TnDailyResult result = { type, day, .accuracy = TN_ACCURACY_UNKNOWN };
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < self->unsaved->len; i++) {
    const TnDailyResult *waiting = &g_array_index (self->unsaved, TnDailyResult, i);

    if (waiting->type == type && waiting->day == day)
      return *waiting;
  }

  if (database != NULL && !tn_database_read_result (database, &result, &error) &&
      tn_supervisor_handle_error (self->supervisor, error) &&
      tn_supervisor_get_writer (self->supervisor) != NULL)
    return tn_calendar_get (self, type, day);

  return result;
}

void
tn_calendar_note (TnCalendar *self, TnGame *game)
{
  TnDailyResult result;
  TnDailyResult entered;

  if (tn_game_get_standing (game)->origin != TN_ORIGIN_DAILY || !tn_game_is_daily (game))
    return;

  result = tn_daily_result_for_game (game);
  if (!tn_daily_result_is_decided (&result))
    return;

  entered = tn_calendar_get (self, result.type, result.day);
  if (!tn_daily_result_is_decided (&entered))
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
  for (guint i = self->unsaved->len; i > 0; i--)
    if (g_array_index (self->unsaved, TnDailyResult, i - 1).type == type)
      g_array_remove_index (self->unsaved, i - 1);

  g_signal_emit (self, changed_signal, 0);
}
