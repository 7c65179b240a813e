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

/* What a cell shows, as its accessible name begins. */
char *tn_describe_face (int face);

/* For screen readers, when a game takes the place of another. */
char *tn_describe_mines_game (TnMinesGame *game);

/* What a move did, for screen readers. NULL where the cell's new name says it all. */
char *
tn_describe_mines_step (const TnMinefield *field, const TnMinesStep *step, const TnMinesViewport *viewport);
