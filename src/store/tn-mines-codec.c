/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "core/tn-error.h"
#include "mines/tn-mines-figures.h"
#include "mines/tn-mines-game.h"
#include "store/tn-codec.h"

#define ACTION_BITS 3
#define CELLS_PER_BYTE 7

enum {
  HAS_LAYOUT = 1 << 0,
  TOOK_BACK = 1 << 1,
  FROM_FILE = 1 << 2,
  ALL_FLAGS = HAS_LAYOUT | TOOK_BACK | FROM_FILE,
};

static const TnMinesRecord *
get_record (TnGame *game)
{
  return tn_mines_game_get_record (TN_MINES_GAME (game));
}

/* A right click on an open cell is recorded too, but places nothing. */
static gboolean
has_placed_flag (const TnMinesRecord *record)
{
  g_autoptr (TnMinefield) field = tn_minefield_new (&record->setup);

  if (record->mines != NULL)
    tn_minefield_lay (field, record->mines);

  for (guint i = 0; i < record->moves->len; i++) {
    const TnMinesMove *move = &g_array_index (record->moves, TnMinesMove, i);

    if (tn_minefield_play (field, move->action, move->cell, NULL) && move->action == TN_MINES_FLAG)
      return TRUE;
  }

  return FALSE;
}

static void
summarize (TnGame *game, gboolean in_full, TnSummary *summary)
{
  const TnMinesRecord *record = get_record (game);
  const TnMinesSetup *setup = &record->setup;
  const TnMinefield *field = tn_mines_game_get_field (TN_MINES_GAME (game));
  TnBoardFigures figures = in_full ? tn_minefield_get_figures (field) : (TnBoardFigures) { 0 };

  *summary = (TnSummary) {
    .group = { TN_GAME_MINES, setup->width, setup->height, setup->n_mines, (int) setup->kind },
    .over = tn_minefield_is_over (field),
    .counted = !record->took_back && !record->standing.from_file,
    .has_record = TRUE,
    .time_ms = tn_mines_game_get_time (TN_MINES_GAME (game)),
    .n_moves = record->moves->len,
    .bbbv = figures.bbbv,
    .bbbv_solved = figures.bbbv_solved,
    .no_flags = in_full && !has_placed_flag (record),
  };
  if (summary->over)
    summary->outcome = field->state == TN_MINES_WON ? TN_OUTCOME_WON : TN_OUTCOME_LOST;
}

static guint
count_moves (TnGame *game)
{
  return get_record (game)->moves->len;
}

/* The mines are laid by the move that starts the clock. */
static guint
count_unchanged (TnGame *game, gconstpointer step)
{
  return ((const TnMinesStep *) step)->move.time_ms == 0 ? 0 : count_moves (game) - 1;
}

static void
pack_setup (TnGame *game, GByteArray *bytes)
{
  const TnMinesRecord *record = get_record (game);
  int n_cells = tn_mines_setup_count_cells (&record->setup);

  tn_pack (bytes, record->seed);
  tn_pack (bytes, (record->mines != NULL ? HAS_LAYOUT : 0) | (record->took_back ? TOOK_BACK : 0) |
                      (record->standing.from_file ? FROM_FILE : 0));
  tn_pack (bytes, record->start - TN_NO_CELL);

  for (int first = 0; record->mines != NULL && first < n_cells; first += CELLS_PER_BYTE) {
    guint bits = 0;

    for (int cell = first; cell < MIN (first + CELLS_PER_BYTE, n_cells); cell++)
      bits |= (record->mines[cell] != 0) << (cell - first);
    tn_pack (bytes, bits);
  }
}

static void
pack_moves (TnGame *game, guint first, GByteArray *bytes)
{
  GArray *moves = get_record (game)->moves;
  gint64 time_ms = 0;

  for (guint i = first; i < moves->len; i++) {
    const TnMinesMove *move = &g_array_index (moves, TnMinesMove, i);

    tn_pack (bytes, move->time_ms - time_ms);
    tn_pack (bytes, move->cell << ACTION_BITS | move->action);
    time_ms = move->time_ms;
  }
}

static void
decode_move (gint64 time_ms, guint code, gpointer move)
{
  *(TnMinesMove *) move = (TnMinesMove) { time_ms, (int) (code >> ACTION_BITS), code % (1 << ACTION_BITS) };
}

static void
unpack_setup (TnUnpacker *unpacker, TnMinesRecord *record)
{
  int n_cells = tn_mines_setup_count_cells (&record->setup);
  guint64 flags;
  guint64 bits = 0;

  record->seed = tn_unpack (unpacker, G_MAXUINT64);
  flags = tn_unpack (unpacker, ALL_FLAGS);
  record->took_back = (flags & TOOK_BACK) != 0;
  record->standing.from_file = (flags & FROM_FILE) != 0;
  record->start = (int) tn_unpack (unpacker, n_cells) + TN_NO_CELL;
  if (!(flags & HAS_LAYOUT))
    return;

  record->mines = g_new (guint8, n_cells);
  for (int cell = 0; cell < n_cells; cell++, bits >>= 1) {
    if (cell % CELLS_PER_BYTE == 0)
      bits = tn_unpack (unpacker, (1 << CELLS_PER_BYTE) - 1);
    record->mines[cell] = bits & 1;
  }
}

static TnGame *
unpack (const TnSummary *summary, GPtrArray *chunks, GError **error)
{
  const TnGroup *group = &summary->group;
  TnMinesSetup setup = { group->width, group->height, group->n_mines, group->kind };
  g_autoptr (TnMinesRecord) record = tn_mines_record_new (&setup, 0);
  TnUnpacker unpacker = tn_unpacker_new (chunks->pdata[0]);

  unpack_setup (&unpacker, record);
  if (!tn_unpack_moves (&unpacker, chunks, decode_move, record->moves, error))
    return NULL;

  if (record->moves->len != summary->n_moves) {
    tn_fail (error, _ ("The game’s moves are missing"));
    return NULL;
  }

  tn_unpack_standing (summary, &record->standing);
  record->paused_at_ms = summary->time_ms;
  return (TnGame *) tn_mines_game_new_from_record (g_steal_pointer (&record), error);
}

const TnCodec tn_mines_codec = { summarize, count_moves, count_unchanged, pack_setup, pack_moves, unpack };
