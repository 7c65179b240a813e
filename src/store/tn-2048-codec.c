/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "2048/tn-2048-game.h"
#include "store/tn-codec.h"

static const Tn2048Record *
get_record (TnGame *game)
{
  return tn_2048_game_get_record (TN_2048_GAME (game));
}

static void
summarize (TnGame *game, gboolean in_full, TnSummary *summary)
{
  const Tn2048Record *record = get_record (game);
  const Tn2048Grid *grid = tn_2048_game_get_grid (TN_2048_GAME (game));

  *summary = (TnSummary) {
    .group = { TN_GAME_2048, grid->size, grid->size },
    .over = !tn_2048_grid_can_move (grid),
    .counted = !record->standing.from_file,
    .has_record = TRUE,
    .time_ms = record->time_ms,
    .n_moves = record->n_played,
    .score = tn_2048_game_get_score (TN_2048_GAME (game)),
    .best_score = record->best_score,
    .best_without_undo = record->best_without_undo,
    .undone = record->undone,
    .top_exponent = tn_2048_grid_get_top_exponent (grid),
    .best_exponent = record->best_exponent,
    .n_advised = (int) record->n_advised,
    .n_given = (int) record->n_given,
    .n_retries = (int) MIN (record->n_retries, G_MAXINT),
    .lost = record->lost,
  };
  if (record->won || summary->over)
    summary->outcome = record->won ? TN_OUTCOME_WON : TN_OUTCOME_LOST;
}

static guint
count_moves (TnGame *game)
{
  return get_record (game)->moves->len;
}

static guint
count_unchanged (TnGame *game, gconstpointer step)
{
  return count_moves (game) - (((const Tn2048Step *) step)->kind == TN_2048_STEP_MOVE);
}

static void
pack_setup (TnGame *game, GByteArray *bytes)
{
  const Tn2048Record *record = get_record (game);

  tn_pack (bytes, record->seed);
  tn_pack (bytes, record->standing.from_file);
  tn_pack (bytes, record->start.score);
  for (int cell = 0; cell < tn_2048_grid_count_cells (&record->start.grid); cell++)
    tn_pack (bytes, record->start.grid.cells[cell]);
}

static void
pack_moves (TnGame *game, guint first, GByteArray *bytes)
{
  GArray *moves = get_record (game)->moves;
  gint64 time_ms = 0;

  for (guint i = first; i < moves->len; i++) {
    const Tn2048Move *move = &g_array_index (moves, Tn2048Move, i);

    tn_pack (bytes, move->time_ms - time_ms);
    tn_pack (bytes, move->spawn.cell << 3 | (move->spawn.exponent - 1) << 2 | move->direction);
    time_ms = move->time_ms;
  }
}

static void
decode_move (gint64 time_ms, guint code, gpointer move)
{
  *(Tn2048Move *) move =
      (Tn2048Move) { time_ms, code & 3, { MIN (code >> 3, G_MAXUINT8), 1 + (code >> 2 & 1) } };
}

/* Format 1 kept only the score that was reached unaided. The moves up to that score show the rest. */
static void
complete_format_1 (Tn2048Record *record)
{
  gboolean is_own = tn_standing_is_own (&record->standing);
  Tn2048Position position = record->start;
  Tn2048Slide slide;

  if (!tn_2048_position_check (&position, NULL))
    return;

  for (guint i = 0; i < record->moves->len; i++) {
    if (!tn_2048_position_play (&position, tn_2048_record_get_move (record, i), &slide))
      return;
    if (position.score > record->best_score)
      continue;

    record->best_exponent = tn_2048_grid_get_top_exponent (&position.grid);
    if (!is_own && slide.gained > 0)
      record->standing.first_help = (int) i + 1;
  }

  /* The winning moves may have been undone and replaced. */
  if (is_own && record->won)
    record->best_exponent = MAX (record->best_exponent, tn_2048_grid_get_goal_exponent (&position.grid));
  record->lost |= !tn_2048_grid_can_move (&position.grid);
}

static TnGame *
unpack (const TnSummary *summary, GPtrArray *chunks, GError **error)
{
  Tn2048Position start = { .grid.size = summary->group.width };
  g_autoptr (Tn2048Record) record = tn_2048_record_new (&start, 0);
  TnUnpacker unpacker = tn_unpacker_new (chunks->pdata[0]);

  record->seed = tn_unpack (&unpacker, G_MAXUINT64);
  record->standing.from_file = (gboolean) tn_unpack (&unpacker, TRUE);
  record->start.score = (gint64) tn_unpack (&unpacker, G_MAXINT64);
  for (int cell = 0; cell < tn_2048_grid_count_cells (&start.grid); cell++)
    record->start.grid.cells[cell] = tn_unpack (&unpacker, TN_2048_MAX_EXPONENT);

  if (!tn_unpack_moves (&unpacker, chunks, decode_move, record->moves, error))
    return NULL;

  record->n_played = MIN (summary->n_moves, G_MAXUINT);
  record->time_ms = summary->time_ms;
  record->best_score = summary->best_score;
  record->best_without_undo = summary->best_without_undo;
  record->best_exponent = summary->best_exponent;
  record->n_advised = summary->n_advised;
  record->n_given = summary->n_given;
  record->n_retries = summary->n_retries;
  record->undone = summary->undone;
  record->won = summary->outcome == TN_OUTCOME_WON;
  record->lost = summary->lost;
  tn_unpack_standing (summary, &record->standing);
  if (record->best_score > 0 && record->best_exponent == 0)
    complete_format_1 (record);
  return (TnGame *) tn_2048_game_new_from_record (g_steal_pointer (&record), error);
}

const TnCodec tn_2048_codec = { summarize, count_moves, count_unchanged, pack_setup, pack_moves, unpack };
