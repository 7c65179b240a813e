/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/page/tn-page.h"

/* The two games under their header bar, one at a time. A game's name is “mines” or “2048”. */
#define TN_TYPE_GAMES_VIEW (tn_games_view_get_type ())
G_DECLARE_FINAL_TYPE (TnGamesView, tn_games_view, TN, GAMES_VIEW, AdwBin)

/* Shows that game, or with NULL the one last shown. Call it once the view is in a
 * window. */
void tn_games_view_start (TnGamesView *self, GSettings *settings, const char *name);

void tn_games_view_show (TnGamesView *self, const char *name);
const char *tn_games_view_get_name (TnGamesView *self);
TnPage *tn_games_view_get_page (TnGamesView *self);
TnSession *tn_games_view_get_session (TnGamesView *self);

/* Puts a game of either type on show. */
void tn_games_view_play (TnGamesView *self, TnGame *game);
