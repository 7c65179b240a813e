/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "learn/tn-daily.h"

/* “Tuesday, March 30”, and “Mar 30”. */
char *tn_name_day (TnDay day);
char *tn_name_day_briefly (TnDay day);

/* What the day's board is: “Medium · 12 × 12”. */
char *tn_describe_daily_board (TnGameType type, TnDay day);

/* How the first attempt stands: “Cleared in 1:23.45 · Assisted”. */
char *tn_describe_daily_result (TnSession *session, TnDay day);

/* What the calendar has to add to the daily on show: its accuracy, or how the first attempt went. Or NULL. */
char *tn_describe_daily_on_show (TnSession *session);

/* Puts a decided day's result on the clipboard, in a few lines that give nothing of the board away. */
void tn_copy_daily_result (GtkWidget *widget, TnSession *session, TnDay day);
