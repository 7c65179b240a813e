/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play/tn-2048-practice.h"

#include "play/tn-fair-play.h"

gboolean
tn_2048_practice_can_retry (Tn2048Game *game)
{
  return tn_game_get_standing (TN_GAME (game))->origin == TN_ORIGIN_PRACTICE;
}

void
tn_2048_practice_retry (Tn2048Session *session)
{
  Tn2048Game *game = tn_2048_session_get_game (session);
  g_autoptr (Tn2048Game) attempt = NULL;

  g_return_if_fail (tn_2048_practice_can_retry (game));

  attempt = tn_2048_game_new_from_record (tn_2048_record_retry (tn_2048_game_get_record (game)), NULL);
  tn_session_play (TN_SESSION (session), TN_GAME (attempt));
}

void
tn_2048_practice_from (Tn2048Session *session, guint n_moves)
{
  TnGame *game = tn_session_get_game (TN_SESSION (session));
  g_autoptr (TnGameFile) file = tn_game_hand_out (game);
  g_autoptr (TnGame) attempt = tn_game_new_from_file (file, n_moves);

  tn_request_charge (tn_request_for_play_from (game, n_moves), game);
  tn_session_play (TN_SESSION (session), attempt);
}
