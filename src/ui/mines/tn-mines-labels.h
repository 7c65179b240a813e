/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/tn-mines-game.h"
#include "ui/mines/tn-mines-viewport.h"

/* “Expert”, or the size of a custom board. */
char *tn_name_mines_setup (const TnMinesSetup *setup);

/* “30 × 16, 99 mines”. */
char *tn_describe_mines_setup (const TnMinesSetup *setup);

const char *tn_name_board_kind (TnBoardKind kind);
const char *tn_describe_board_kind (TnBoardKind kind);

/* All that a cell's accessible name tells, as one number. A negative percentage is none. */
int tn_pack_cell_state (TnFace face, int percent, gboolean approximate);

/* How that name begins, and how it ends: with the chance of a mine, or NULL. */
char *tn_describe_cell_face (int state);
char *tn_describe_cell_odds (int state);

/* For screen readers, when a game takes the place of another. */
char *tn_describe_mines_game (TnMinesGame *game);

/* What a move did, for screen readers. NULL where the cell's new name says it all. */
char *
tn_describe_mines_step (const TnMinefield *field, const TnMinesStep *step, const TnMinesViewport *viewport);

/* The same in a replay, where the cursor is elsewhere. */
char *
tn_describe_watched_step (const TnMinefield *field, const TnMinesStep *step, const TnMinesViewport *viewport);
