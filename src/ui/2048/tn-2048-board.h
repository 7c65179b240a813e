/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/tn-2048-coach.h"
#include "ui/2048/tn-2048-celebration.h"
#include "ui/widgets/tn-board.h"

/* Shows a game of 2048. */
#define TN_TYPE_2048_BOARD (tn_2048_board_get_type ())
G_DECLARE_FINAL_TYPE (Tn2048Board, tn_2048_board, TN, 2048_BOARD, TnBoard)

void tn_2048_board_set_game (Tn2048Board *self, Tn2048Game *game);
Tn2048Celebration *tn_2048_board_get_celebration (Tn2048Board *self);

/* In place of a game, shows a grid that someone else moves, and that outlives the board. After a jump call
 * tn_board_refresh_cells(), and after a single move this animates it. */
void tn_2048_board_watch (Tn2048Board *self, const Tn2048Grid *grid);
void tn_2048_board_show_step (Tn2048Board *self, const Tn2048Step *step);

/* Draws its arrows and rings its tiles until it is next set. NULL shows none. */
void tn_2048_board_show_explanation (Tn2048Board *self, const Tn2048Explanation *explanation);

/* Plays and speaks a line from the grid on show, and winds it back. The grid itself is not touched. NULL cuts
 * it short, as does a move or another explanation. */
void tn_2048_board_demonstrate (Tn2048Board *self, const Tn2048Line *line);

/* Autoplay's moves are not spoken. Flat out they are not animated either, and the cells' names wait for
 * tn_board_refresh_cells(). */
void tn_2048_board_set_autoplay (Tn2048Board *self, TnAutoplay autoplay);

/* One cell that way. */
TnPlace tn_direction_get_step (TnDirection direction);
