/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/replay/tn-replay-board.h"

#define TN_TYPE_2048_REPLAY_BOARD (tn_2048_replay_board_get_type ())
G_DECLARE_FINAL_TYPE (Tn2048ReplayBoard, tn_2048_replay_board, TN, 2048_REPLAY_BOARD, TnReplayBoard)

/* Takes the file. */
TnReplayBoard *tn_2048_replay_board_new (TnGameFile *file);
