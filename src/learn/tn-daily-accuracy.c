/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "learn/tn-daily-accuracy.h"

#include "2048/exact/tn-exact-cache.h"
#include "2048/explain/tn-2048-review.h"
#include "2048/tn-2048-game.h"
#include "core/tn-chance.h"

/* It is set on a game whose accuracy is being worked out. */
#define MEASURING_KEY "tn-daily-measuring"

static void
measure_in_thread (GTask *task, gpointer game, gpointer record, GCancellable *cancellable)
{
  g_autoptr (Tn2048Review) review = tn_2048_review (record, tn_exact_3x3_get (NULL), NULL, NULL);

  g_task_return_int (task, tn_chance_to_percent (review->accuracy));
}

static void
measured_cb (GObject *game, GAsyncResult *result, gpointer data)
{
  g_autoptr (TnCalendar) calendar = data;
  const TnStanding *standing = tn_game_get_standing (TN_GAME (game));

  g_object_set_data (game, MEASURING_KEY, NULL);

  /* The calendar may have been forgotten meanwhile. */
  if (standing->origin == TN_ORIGIN_DAILY)
    tn_calendar_set_accuracy (calendar, standing->day, (int) g_task_propagate_int (G_TASK (result), NULL));
}

/* The moves up to the result, or NULL if they have since been undone and replaced. */
static Tn2048Record *
copy_decisive_moves (Tn2048Game *game, const TnDailyResult *result)
{
  g_autoptr (Tn2048Record) record = tn_2048_record_copy (tn_2048_game_get_record (game));
  Tn2048Position end = record->start;

  record->n_played = result->n_moves;
  if (record->n_played > record->moves->len)
    return NULL;

  tn_2048_record_play (record, 0, record->n_played, &end);
  return end.score == result->score ? g_steal_pointer (&record) : NULL;
}

gboolean
tn_daily_accuracy_is_pending (TnGame *game)
{
  return g_object_get_data (G_OBJECT (game), MEASURING_KEY) != NULL;
}

void
tn_daily_accuracy_measure (TnCalendar *calendar, TnGame *game, const TnDailyResult *result)
{
  g_autoptr (GTask) task = NULL;
  Tn2048Record *record;

  if (tn_daily_accuracy_is_pending (game))
    return;

  record = copy_decisive_moves (TN_2048_GAME (game), result);
  if (record == NULL)
    return;

  g_object_set_data (G_OBJECT (game), MEASURING_KEY, game);
  task = g_task_new (game, NULL, measured_cb, g_object_ref (calendar));
  g_task_set_task_data (task, record, (GDestroyNotify) tn_2048_record_free);
  g_task_run_in_thread (task, measure_in_thread);
}
