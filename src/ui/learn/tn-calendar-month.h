/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "play/tn-session.h"

/* The month of the chosen day, with how each day's daily went. GtkCalendar can't do this: it has one kind of
 * mark, can't refuse a day, and shows screen readers no days. Weeks start on Monday, as the dailies' do.
 *
 * Signals: changed, when the chosen day or its result has.
 */
#define TN_TYPE_CALENDAR_MONTH (tn_calendar_month_get_type ())
G_DECLARE_FINAL_TYPE (TnCalendarMonth, tn_calendar_month, TN, CALENDAR_MONTH, GtkGrid)

/* It starts at today. */
TnCalendarMonth *tn_calendar_month_new (TnSession *session);

TnDay tn_calendar_month_get_day (TnCalendarMonth *self);
void tn_calendar_month_focus_day (TnCalendarMonth *self);
