/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play/tn-games.h"

#include "2048/tn-2048-game.h"
#include "mines/tn-mines-game.h"
#include "store/tn-codec.h"

TnGameFile *
tn_game_to_file (TnGame *game)
{
  return TN_IS_MINES_GAME (game)
             ? tn_game_file_new_mines (tn_mines_game_get_record (TN_MINES_GAME (game)), NULL)
             : tn_game_file_new_2048 (tn_2048_game_get_record (TN_2048_GAME (game)), NULL);
}

TnGame *
tn_game_new_from_file (const TnGameFile *file, guint n_moves)
{
  if (file->mines != NULL)
    return TN_GAME (tn_mines_game_new_from_record (tn_mines_record_branch (file->mines, n_moves), NULL));

  return TN_GAME (tn_2048_game_new_from_record (tn_2048_record_branch (file->tiles, n_moves), NULL));
}

gboolean
tn_game_is_in_the_running (TnGame *game)
{
  TnSummary summary = tn_codec_summarize (game, FALSE);

  return !summary.over && summary.group.category == TN_CATEGORY_OWN;
}

gboolean
tn_game_can_be_watched (TnGame *game)
{
  if (!TN_IS_MINES_GAME (game))
    return tn_2048_game_can_undo (TN_2048_GAME (game));

  return tn_mines_game_get_state (TN_MINES_GAME (game)) != TN_MINES_READY &&
         !tn_game_is_in_the_running (game);
}
