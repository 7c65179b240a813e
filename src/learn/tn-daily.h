/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "play/tn-session.h"

/* The daily of a session's game. TnCalendar's ::changed tells when a result has. */

/* How the day's first attempt stands. If a decided game of 2048 has no accuracy yet, that is worked out in
 * the background. */
TnDailyResult tn_daily_get_result (TnSession *session, TnDay day);

/* Whether that is still going on. */
gboolean tn_daily_is_measuring (TnSession *session, TnDay day);

/* A day that has not come can't be begun. One that was, before the clock went back, stays open. */
gboolean tn_daily_can_play (TnSession *session, TnDay day);

/* Shows the day's board: the attempt that is under way, or else a new one, which is practice if the day is
 * decided. */
void tn_daily_play (TnSession *session, TnDay day);

/* Forgets the calendar of the session's game, so that every day can be played afresh. */
gboolean tn_daily_forget_calendar (TnSession *session, GError **error);
