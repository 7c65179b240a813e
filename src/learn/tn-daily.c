/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "learn/tn-daily.h"

#include "2048/tn-2048-game.h"
#include "learn/tn-daily-accuracy.h"
#include "learn/tn-daily-board.h"
#include "mines/tn-mines-game.h"

static TnGame *
load_first_attempt (TnSession *session, TnDay day)
{
  return tn_store_load_first_attempt (tn_session_get_store (session), tn_session_get_game_type (session),
                                      day);
}

TnDailyResult
tn_daily_get_result (TnSession *session, TnDay day)
{
  TnDailyResult result =
      tn_calendar_get (tn_session_get_calendar (session), tn_session_get_game_type (session), day);
  gboolean is_decided = tn_daily_result_is_decided (&result);
  g_autoptr (TnGame) game = NULL;

  if (is_decided && (result.type != TN_GAME_2048 || result.accuracy != TN_ACCURACY_UNKNOWN))
    return result;

  game = load_first_attempt (session, day);
  if (game == NULL)
    return result;
  if (is_decided) {
    tn_daily_accuracy_measure (tn_session_get_calendar (session), game, &result);
    return result;
  }

  /* A repair can lose a result and keep its game. */
  result = tn_daily_result_for_game (game);
  tn_calendar_note (tn_session_get_calendar (session), game);
  return result;
}

gboolean
tn_daily_is_measuring (TnSession *session, TnDay day)
{
  g_autoptr (TnGame) game = load_first_attempt (session, day);

  return game != NULL && tn_daily_accuracy_is_pending (game);
}

gboolean
tn_daily_can_play (TnSession *session, TnDay day)
{
  return day > TN_NO_DAY &&
         (day <= tn_day_today () || tn_daily_get_result (session, day).state != TN_DAILY_UNPLAYED);
}

static TnGame *
deal (TnGameType type, TnDay day, TnOrigin origin)
{
  g_autoptr (TnGameFile) board = tn_daily_deal (type, day);
  TnGame *game = type == TN_GAME_MINES
                     ? TN_GAME (tn_mines_game_new_from_record (g_steal_pointer (&board->mines), NULL))
                     : TN_GAME (tn_2048_game_new_from_record (g_steal_pointer (&board->tiles), NULL));

  tn_game_set_origin (game, origin);
  return game;
}

static TnGame *
find_attempt (TnSession *session, const TnDailyResult *result)
{
  TnGame *last = tn_session_get_last_side_game (session);

  if (!tn_daily_result_is_decided (result))
    return load_first_attempt (session, result->day);

  return last != NULL && tn_game_get_standing (last)->day == result->day && !tn_game_is_over (last)
             ? g_object_ref (last)
             : NULL;
}

void
tn_daily_play (TnSession *session, TnDay day)
{
  TnDailyResult result;
  g_autoptr (TnGame) game = NULL;

  if (!tn_daily_can_play (session, day))
    return;

  result = tn_daily_get_result (session, day);
  game = find_attempt (session, &result);
  if (game == NULL)
    game =
        deal (result.type, day, tn_daily_result_is_decided (&result) ? TN_ORIGIN_PRACTICE : TN_ORIGIN_DAILY);
  tn_session_play (session, game);
}

gboolean
tn_daily_forget_calendar (TnSession *session, GError **error)
{
  if (!tn_store_clear_calendar (tn_session_get_store (session), tn_session_get_game_type (session), error))
    return FALSE;

  tn_session_leave_side_game (session);
  return TRUE;
}
