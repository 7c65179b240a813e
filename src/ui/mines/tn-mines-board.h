/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/explain/tn-hint-stage.h"
#include "mines/solver/tn-mines-solver.h"
#include "mines/tn-mines-game.h"
#include "ui/mines/tn-mines-viewport.h"
#include "ui/widgets/tn-board.h"

/* Shows a game of Minesweeper, and scrolls and zooms it. */
#define TN_TYPE_MINES_BOARD (tn_mines_board_get_type ())
G_DECLARE_FINAL_TYPE (TnMinesBoard, tn_mines_board, TN, MINES_BOARD, TnBoard)

/* Dims numbers if the player likes that, and remembers the zoom. Call it before the first game is set. */
void tn_mines_board_follow_settings (TnMinesBoard *self, GSettings *settings);

void tn_mines_board_set_game (TnMinesBoard *self, TnMinesGame *game);
TnMinesGame *tn_mines_board_get_game (TnMinesBoard *self);

/* In place of a game, shows a field that someone else moves, and that outlives the board. After a jump call
 * tn_board_refresh_cells(), and after a single move this animates it. */
void tn_mines_board_watch (TnMinesBoard *self, const TnMinefield *field);
void tn_mines_board_show_step (TnMinesBoard *self, const TnMinesStep *step);

/* Rings a cell and scrolls to it, or with TN_NO_CELL rings none. */
void tn_mines_board_point_at (TnMinesBoard *self, int cell);

const TnMinefield *tn_mines_board_get_field (TnMinesBoard *self);
const TnMinesViewport *tn_mines_board_get_viewport (TnMinesBoard *self);

/* The cell in view at a point, or TN_NO_CELL. */
int tn_mines_board_pick (TnMinesBoard *self, double x, double y);

/* The cell under the pointer, or TN_NO_CELL, and those that a held button pushes in. */
void tn_mines_board_set_pointer (TnMinesBoard *self, int hovered, const int *depressed, int n_depressed);

/* The cell that a finger has just marked and still covers, or TN_NO_CELL. */
void tn_mines_board_set_held (TnMinesBoard *self, int cell);

/* Each of these lasts until NULL or another game is set. The first highlights a stage of an explanation, and
 * scrolls to it. The second draws a lost game as it stood before the fatal move. The third labels covered
 * cells. */
void tn_mines_board_show_stage (TnMinesBoard *self, const TnHintStage *stage);
void tn_mines_board_show_before_loss (TnMinesBoard *self, const TnMinesPosition *position);
void tn_mines_board_set_odds (TnMinesBoard *self, const TnMinesOdds *odds);

/* The percentage shared by the covered cells that touch no number, which are shaded but not labelled.
 * Negative if there are none, or no odds. */
int tn_mines_board_get_common_odds (TnMinesBoard *self);

/* Brings the cursor to a move, and asks for it with the action mines.play. */
void tn_mines_board_play (TnMinesBoard *self, TnMinesAction action, int cell, GdkInputSource source);

/* The cursor stays hidden if it is. TN_NO_CELL leaves it where it is. */
void tn_mines_board_put_cursor_on (TnMinesBoard *self, int cell);

/* A zoom is a size of cell, and setting 0 lets the board choose. What lay under `from` ends up under `to`. */
void tn_mines_board_set_zoom (TnMinesBoard *self, double zoom, graphene_point_t from, graphene_point_t to);
double tn_mines_board_get_zoom (TnMinesBoard *self);
