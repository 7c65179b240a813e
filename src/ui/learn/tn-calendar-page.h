/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "play/tn-session.h"

/* A month of dailies, with the chosen day's result and a way to play it. It belongs in an AdwDialog. */
AdwNavigationPage *tn_calendar_page_new (TnSession *session);

/* Puts a day's board on show, and closes the dialog that holds the widget. */
void tn_play_daily_from_dialog (GtkWidget *widget, TnSession *session, TnDay day);
