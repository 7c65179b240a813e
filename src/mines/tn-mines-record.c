/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mines/tn-mines-record.h"

#include <glib/gi18n.h>

#include "core/tn-error.h"
#include "mines/tn-mines-figures.h"

TnMinesRecord *
tn_mines_record_new (const TnMinesSetup *setup, guint64 seed)
{
  TnMinesRecord *record = g_new0 (TnMinesRecord, 1);

  record->setup = *setup;
  record->seed = seed;
  record->start = TN_NO_CELL;
  record->standing.first_help = TN_NO_HELP;
  record->moves = g_array_new (FALSE, FALSE, sizeof (TnMinesMove));
  return record;
}

void
tn_mines_record_free (TnMinesRecord *record)
{
  g_free (record->mines);
  g_array_unref (record->moves);
  g_free (record);
}

int
tn_mines_record_find_start (const TnMinesRecord *record)
{
  g_autoptr (TnMinefield) field = NULL;

  if (record->start != TN_NO_CELL)
    return record->start;

  field = tn_minefield_new (&record->setup);
  tn_minefield_lay (field, record->mines);
  for (guint i = 0; i < record->moves->len; i++) {
    const TnMinesMove *move = &g_array_index (record->moves, TnMinesMove, i);

    tn_minefield_play (field, move->action, move->cell, NULL);
    if (field->n_open > 0)
      return move->cell;
  }

  return tn_minefield_find_start (field);
}

TnMinesRecord *
tn_mines_record_copy (const TnMinesRecord *record)
{
  TnMinesRecord *copy = g_memdup2 (record, sizeof *record);

  copy->mines = g_memdup2 (record->mines, tn_mines_setup_count_cells (&record->setup));
  copy->moves = g_array_copy (record->moves);
  return copy;
}

TnMinesRecord *
tn_mines_record_branch (const TnMinesRecord *record, guint n_moves)
{
  TnMinesRecord *branch = tn_mines_record_new (&record->setup, record->seed);

  branch->standing = tn_standing_for_practice (&record->standing);
  branch->took_back = record->took_back && n_moves > 0;
  g_array_append_vals (branch->moves, record->moves->data, MIN (n_moves, record->moves->len));

  if (record->mines != NULL) {
    branch->mines = g_memdup2 (record->mines, tn_mines_setup_count_cells (&record->setup));
    branch->start = tn_mines_record_find_start (record);
  }

  return branch;
}

static gboolean
check_layout (const TnMinesRecord *record, GError **error)
{
  int n_mines = 0;

  if (record->start != TN_NO_CELL &&
      (record->mines == NULL || record->start < 0 ||
       record->start >= tn_mines_setup_count_cells (&record->setup) || record->mines[record->start]))
    return tn_fail (error, _ ("The cell to start from is not a safe one"));

  if (record->mines == NULL)
    return TRUE;

  for (int cell = 0; cell < tn_mines_setup_count_cells (&record->setup); cell++)
    n_mines += record->mines[cell] != 0;

  if (n_mines != record->setup.n_mines)
    return tn_fail (error, _ ("The number of mines is given as %'d, but the board holds %'d"),
                    record->setup.n_mines, n_mines);

  return TRUE;
}

static gboolean
can_play (const TnMinefield *field, const TnMinesMove *move)
{
  if (tn_minefield_is_over (field) || (guint) move->action >= TN_N_MINES_ACTIONS || move->cell < 0 ||
      move->cell >= tn_mines_setup_count_cells (&field->setup))
    return FALSE;

  return field->contents != NULL || move->action != TN_MINES_REVEAL ||
         field->faces[move->cell] == TN_FACE_FLAG;
}

TnMinefield *
tn_mines_record_replay (const TnMinesRecord *record, GError **error)
{
  g_autoptr (TnMinefield) field = NULL;
  gint64 time_ms = 0;

  if (!tn_mines_setup_check (&record->setup, error) || !check_layout (record, error))
    return NULL;

  field = tn_minefield_new (&record->setup);
  if (record->mines != NULL)
    tn_minefield_lay (field, record->mines);

  for (guint i = 0; i < record->moves->len; i++) {
    const TnMinesMove *move = &g_array_index (record->moves, TnMinesMove, i);

    if (move->time_ms < time_ms || !can_play (field, move)) {
      /* Translators: “Move” is a noun, and %u is its number in the game. */
      tn_fail (error, _ ("Move %u is impossible"), i + 1);
      return NULL;
    }

    tn_minefield_play (field, move->action, move->cell, NULL);
    time_ms = move->time_ms;
  }

  return g_steal_pointer (&field);
}

TnClickCounts
tn_mines_record_count_clicks (const TnMinesRecord *record)
{
  TnClickCounts counts = { 0 };

  for (guint i = 0; i < record->moves->len; i++) {
    TnMinesAction action = g_array_index (record->moves, TnMinesMove, i).action;

    if (action == TN_MINES_REVEAL || action == TN_MINES_LEFT_CHORD)
      counts.left++;
    else if (action == TN_MINES_CHORD)
      counts.chords++;
    else
      counts.right++;
  }

  return counts;
}

gint64
tn_mines_record_get_time (const TnMinesRecord *record)
{
  GArray *moves = record->moves;

  return moves->len > 0 ? g_array_index (moves, TnMinesMove, moves->len - 1).time_ms : 0;
}
