/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "play/tn-2048-session.h"

/* A button that shows the time and the moves of a session's game, and opens its splits. */
#define TN_TYPE_2048_CLOCK (tn_2048_clock_get_type ())
G_DECLARE_FINAL_TYPE (Tn2048Clock, tn_2048_clock, TN, 2048_CLOCK, AdwBin)

/* The session must outlive it. */
GtkWidget *tn_2048_clock_new (Tn2048Session *session);
