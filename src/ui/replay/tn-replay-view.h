/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "play/tn-session.h"
#include "ui/page/tn-frame.h"
#include "ui/replay/tn-replay-board.h"

/* Fills the window with a replay, its controls and its review.
 *
 * Signal: finished (TnGame *game), with the game to play from here, or with NULL to go back.
 */
#define TN_TYPE_REPLAY_VIEW (tn_replay_view_get_type ())
G_DECLARE_FINAL_TYPE (TnReplayView, tn_replay_view, TN, REPLAY_VIEW, AdwBin)

/* It plays from the start. The title is plain text. The session lends its settings and its store, and must
 * outlive the view. */
TnReplayView *tn_replay_view_new_for_file (TnSession *session, const TnGameFile *file, const char *title);

/* It watches a copy, which is charged as TN_REQUEST_HAND_OUT. */
TnReplayView *tn_replay_view_new_for_game (TnSession *session, TnGame *game);

const TnGameFile *tn_replay_view_get_file (TnReplayView *self);
guint tn_replay_view_get_position (TnReplayView *self);
TnFrame *tn_replay_view_get_frame (TnReplayView *self);
