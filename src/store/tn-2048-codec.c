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
    .group = { TN_GAME_2048, grid->size, grid->size,
               .category = tn_standing_is_own (&record->standing) ? TN_CATEGORY_OWN : TN_CATEGORY_ASSISTED },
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
  record->undone = summary->undone;
  record->standing.first_help = summary->group.category == TN_CATEGORY_OWN ? TN_NO_HELP : 0;
  record->won = summary->outcome == TN_OUTCOME_WON;
  return (TnGame *) tn_2048_game_new_from_record (g_steal_pointer (&record), error);
}

const TnCodec tn_2048_codec = { summarize, count_moves, count_unchanged, pack_setup, pack_moves, unpack };
