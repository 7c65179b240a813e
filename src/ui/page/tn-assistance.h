/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "play/tn-fair-play.h"
#include "play/tn-session.h"

typedef void (*TnProceedFunc) (gpointer object);

/* Calls `proceed` with the GObject, if it still exists, once the player knows what the request costs the
 * game: at once, or when they accept a dialog that says so. It charges nothing itself, and ignores a request
 * that is not on offer. */
void tn_assistance_confirm (GtkWidget *parent,
                            GSettings *settings,
                            TnGame *game,
                            TnRequest request,
                            TnProceedFunc proceed,
                            gpointer object);

/* The same, for the game on show in a session. */
static inline void
tn_assistance_confirm_in (
    GtkWidget *parent, TnSession *session, TnRequest request, TnProceedFunc proceed, gpointer object)
{
  tn_assistance_confirm (parent, tn_session_get_settings (session), tn_session_get_game (session), request,
                         proceed, object);
}
