/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/replay/tn-replay.h"

#define TN_TYPE_MINES_REPLAY (tn_mines_replay_get_type ())
G_DECLARE_FINAL_TYPE (TnMinesReplay, tn_mines_replay, TN, MINES_REPLAY, TnReplay)

/* Takes the file. The zoom keys work anywhere in `view`. */
TnReplay *tn_mines_replay_new (TnGameFile *file, GtkWidget *view);
