/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/tn-daily-result.h"

#include "mines/tn-mines-game.h"
#include "store/tn-codec.h"

static TnDailyState
get_state (TnGame *game, TnOutcome outcome)
{
  if (outcome != TN_OUTCOME_UNDECIDED)
    return outcome == TN_OUTCOME_WON ? TN_DAILY_WON : TN_DAILY_LOST;

  return tn_game_has_begun (game) ? TN_DAILY_UNFINISHED : TN_DAILY_UNPLAYED;
}

static int
get_cleared (TnGame *game)
{
  const TnMinefield *field = tn_mines_game_get_field (TN_MINES_GAME (game));

  return 100 * field->n_open / (tn_mines_setup_count_cells (&field->setup) - field->setup.n_mines);
}

TnDailyResult
tn_daily_result_for_game (TnGame *game)
{
  TnSummary summary = tn_codec_summarize (game, FALSE);

  return (TnDailyResult) {
    .type = summary.group.type,
    .day = summary.day,
    .state = get_state (game, summary.outcome),
    .assisted = summary.first_help != TN_NO_HELP,
    .time_ms = summary.time_ms,
    .n_moves = (int) summary.n_moves,
    .cleared = TN_IS_MINES_GAME (game) ? get_cleared (game) : 0,
    .undone = summary.undone,
    .score = summary.score,
    .top_exponent = summary.top_exponent,
    .accuracy = TN_ACCURACY_UNKNOWN,
  };
}

gboolean
tn_daily_result_is_position_of (const TnDailyResult *result, TnGame *game)
{
  TnSummary summary = tn_codec_summarize (game, FALSE);

  return summary.group.origin == TN_ORIGIN_DAILY && summary.n_moves == result->n_moves &&
         summary.score == result->score;
}

gboolean
tn_daily_result_is_sane (const TnDailyResult *result)
{
  return result->time_ms >= 0 && result->time_ms <= G_MAXINT64 / 2 && result->n_moves >= 0 &&
         (guint) result->cleared <= 100 && result->score >= 0 &&
         (guint) result->top_exponent <= TN_2048_MAX_EXPONENT && result->accuracy >= TN_ACCURACY_UNKNOWN &&
         result->accuracy <= 100;
}
