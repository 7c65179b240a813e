/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "play/tn-session.h"

/* An AdwActionRow that says how today's daily stands, and activates learn.daily. Its button pushes the
 * calendar onto the AdwNavigationView around it. */
GtkWidget *tn_daily_row_new (TnSession *session);
