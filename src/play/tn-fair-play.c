/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play/tn-fair-play.h"

#include <glib/gi18n.h>

#include "2048/tn-2048-game.h"
#include "core/tn-random.h"
#include "mines/tn-mines-game.h"

static gboolean
is_decided (TnGame *game)
{
  const Tn2048Record *record = TN_IS_2048_GAME (game) ? tn_2048_game_get_record (TN_2048_GAME (game)) : NULL;

  return record != NULL ? record->won || record->lost : tn_game_is_over (game);
}

/* Practice counts for nothing, only the first help counts, and a daily's result is fixed once it has one. */
static gboolean
has_something_to_lose (TnGame *game)
{
  const TnStanding *standing = tn_game_get_standing (game);

  if (standing->origin == TN_ORIGIN_DAILY && is_decided (game))
    return FALSE;

  return standing->origin != TN_ORIGIN_PRACTICE && standing->first_help == TN_NO_HELP;
}

/* A minefield could be studied off the clock, or lost on purpose as a copy to show its mines. */
static TnCost
get_mines_cost (TnRequest request, TnGame *game)
{
  switch (request) {
  case TN_REQUEST_ADVICE:
    return tn_game_has_begun (game) ? TN_COST_HELP : TN_COST_FREE;
  case TN_REQUEST_HAND_OUT:
  case TN_REQUEST_PLAY_ON_A_COPY:
    /* A daily has its mines before it begins. */
    return tn_game_is_daily (game) || tn_game_is_in_progress (game) ? TN_COST_HIDDEN_HELP : TN_COST_FREE;
  default:
    return TN_COST_HELP;
  }
}

/* 2048 hides nothing, so only advice on a position that the game then plays from is help. */
static TnCost
get_2048_cost (TnRequest request, TnGame *game)
{
  const Tn2048Record *record = tn_2048_game_get_record (TN_2048_GAME (game));

  switch (request) {
  case TN_REQUEST_UNDO:
    return record->n_played > 0 && record->n_played <= record->n_advised ? TN_COST_HELP : TN_COST_FREE;
  case TN_REQUEST_HAND_OUT:
    return TN_COST_FREE;
  default:
    return TN_COST_HELP;
  }
}

gboolean
tn_request_is_offered (TnRequest request, GSettings *settings)
{
  return request == TN_REQUEST_HAND_OUT || request == TN_REQUEST_PLAY_ON_A_COPY ||
         !g_settings_get_boolean (settings, "strict-play");
}

TnCost
tn_request_get_cost (TnRequest request, TnGame *game)
{
  if (!has_something_to_lose (game))
    return TN_COST_FREE;

  return TN_IS_MINES_GAME (game) ? get_mines_cost (request, game) : get_2048_cost (request, game);
}

void
tn_request_charge (TnRequest request, TnGame *game)
{
  if (tn_request_get_cost (request, game) != TN_COST_FREE)
    tn_game_mark_assisted (game);
}

TnGameFile *
tn_game_hand_out (TnGame *game)
{
  TnGameFile *file;

  tn_request_charge (TN_REQUEST_HAND_OUT, game);
  file = TN_IS_MINES_GAME (game)
             ? tn_game_file_new_mines (tn_mines_game_get_record (TN_MINES_GAME (game)), NULL)
             : tn_game_file_new_2048 (tn_2048_game_get_record (TN_2048_GAME (game)), NULL);
  file->played_at = tn_game_get_played_at (game);

  /* With its seed, the copy of a board that is not yet laid would get the same mines. */
  if (file->mines != NULL && file->mines->mines == NULL && has_something_to_lose (game))
    file->mines->seed = tn_random_make_seed ();
  return file;
}

TnRequest
tn_request_for_play_from (TnGame *game, guint n_moves)
{
  return n_moves == tn_game_count_played (game) ? TN_REQUEST_PLAY_ON_A_COPY : TN_REQUEST_HAND_OUT;
}

TnGame *
tn_game_new_from_file (const TnGameFile *file, guint n_moves)
{
  Tn2048Record *branch;

  if (file->mines != NULL)
    return TN_GAME (tn_mines_game_new_from_record (tn_mines_record_branch (file->mines, n_moves), NULL));

  /* A board that was saved unplayed keeps its own tiles, so that two people can play the same game. */
  branch = tn_2048_record_branch (file->tiles, n_moves);
  if (!tn_game_file_is_replay (file))
    branch->seed = file->tiles->seed;

  return TN_GAME (tn_2048_game_new_from_record (branch, NULL));
}

void
tn_game_open_advice (TnGame *game, guint n_moves)
{
  if (TN_IS_2048_GAME (game) && has_something_to_lose (game) && n_moves < tn_game_count_played (game))
    tn_2048_game_note_advice (TN_2048_GAME (game), n_moves);
}

gboolean
tn_game_sets_bests (TnGame *game)
{
  return tn_standing_is_own (tn_game_get_standing (game));
}

gboolean
tn_game_can_be_watched (TnGame *game)
{
  return tn_game_has_begun (game) && tn_game_count_played (game) > 0;
}

gboolean
tn_summary_can_be_resumed (const TnSummary *summary)
{
  return summary->has_record && !summary->over && summary->outcome != TN_OUTCOME_LOST &&
         summary->group.category != TN_CATEGORY_IMPORTED;
}

const char *
tn_game_get_badge (TnGame *game)
{
  const TnStanding *standing = tn_game_get_standing (game);

  if (standing->origin == TN_ORIGIN_PRACTICE)
    /* Translators: a noun, on the badge of a game that sets no best. */
    return _ ("Practice");

  return standing->first_help != TN_NO_HELP ? _ ("Assisted") : NULL;
}
