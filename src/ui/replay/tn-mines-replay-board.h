/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/replay/tn-replay-board.h"

#define TN_TYPE_MINES_REPLAY_BOARD (tn_mines_replay_board_get_type ())
G_DECLARE_FINAL_TYPE (TnMinesReplayBoard, tn_mines_replay_board, TN, MINES_REPLAY_BOARD, TnReplayBoard)

/* Takes the file. */
TnReplayBoard *tn_mines_replay_board_new (TnGameFile *file);
