/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/tn-game-file.h"

/* Between a game and a copy of it that can be watched or saved. */

TnGameFile *tn_game_to_file (TnGame *game);

/* An assisted game at the position after that many moves. */
TnGame *tn_game_new_from_file (const TnGameFile *file, guint n_moves);

/* Whether it can still go on to set a best, which makes a review of it help. */
gboolean tn_game_is_in_the_running (TnGame *game);

/* Whether the game on show can be: it has a move, and watching would not show a minefield off the clock. */
gboolean tn_game_can_be_watched (TnGame *game);
