/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/replay/tn-replay.h"

#define TN_TYPE_2048_REPLAY (tn_2048_replay_get_type ())
G_DECLARE_FINAL_TYPE (Tn2048Replay, tn_2048_replay, TN, 2048_REPLAY, TnReplay)

/* Takes the file. */
TnReplay *tn_2048_replay_new (TnGameFile *file);
