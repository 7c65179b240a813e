/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/replay/tn-replay-board.h"

/* Gives keys to the replay.* actions of `view`, and lets Shift and the arrows read the board. */
void tn_replay_keys_attach (TnReplayBoard *replay, GtkWidget *view);
