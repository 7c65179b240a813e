/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "play/tn-session.h"
#include "ui/statistics/tn-import-export.h"

/* Asks, and then clears a game's statistics without freezing the window. `changed` gets no group. */
void tn_ask_to_clear (GtkWidget *parent, TnSession *session, TnChangedFunc changed);
