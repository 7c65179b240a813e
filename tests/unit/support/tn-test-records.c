/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/tn-test-records.h"

#include "mines/solver/tn-mines-solver.h"
#include "mines/tn-mines-generator.h"
#include "support/tn-test-mines.h"

Tn2048Record *
tn_test_record_2048 (Tn2048Grid start, guint64 seed, guint most_moves, TnTestChooser choose, gpointer data)
{
  Tn2048Position position = { start };
  Tn2048Record *record = tn_2048_record_new (&position, seed);

  for (; record->n_played < most_moves && tn_2048_grid_can_move (&position.grid); record->n_played++) {
    Tn2048Move move = { (gint64) 1000 * (record->n_played + 1), choose (&position.grid, data) };
    Tn2048Grid slid = position.grid;
    Tn2048Slide slide;

    g_assert_true (tn_2048_grid_slide (&slid, move.direction, &slide));
    move.spawn = tn_2048_grid_pick_spawn (&slid, seed, record->n_played);
    tn_2048_position_play (&position, &move, &slide);
    g_array_append_val (record->moves, move);
  }

  return record;
}

TnDirection
tn_test_choose_at_random (const Tn2048Grid *grid, gpointer random)
{
  for (;;) {
    TnDirection direction = tn_random_below (random, TN_N_DIRECTIONS);
    Tn2048Grid slid = *grid;
    Tn2048Slide slide;

    if (tn_2048_grid_slide (&slid, direction, &slide))
      return direction;
  }
}

static void
play (TnMinesRecord *record, TnMinefield *field, TnMinesAction action, int cell)
{
  tn_test_add_move (record, record->moves->len, action, cell);
  tn_minefield_play (field, action, cell, NULL);
}

/* Lays the mines and opens the first cell. */
static TnMinefield *
start_game (TnMinesRecord *record, TnRandom *random)
{
  TnMinefield *field = tn_minefield_new (&record->setup);

  record->mines = tn_mines_generate (&record->setup, 0, random);
  tn_minefield_lay (field, record->mines);
  play (record, field, TN_MINES_REVEAL, 0);
  return field;
}

TnMinesRecord *
tn_test_record_lucky_mines (const TnMinesSetup *setup, guint64 seed, guint most_moves)
{
  TnMinesRecord *record = tn_mines_record_new (setup, seed);
  TnRandom random = tn_random_from_seed (seed);
  g_autoptr (TnMinefield) field = start_game (record, &random);

  while (record->moves->len < most_moves && !tn_minefield_is_over (field)) {
    TnMinesAction action = tn_random_below (&random, TN_N_MINES_ACTIONS);
    int cell = tn_random_below (&random, tn_mines_setup_count_cells (setup));

    if (action != (record->mines[cell] ? TN_MINES_REVEAL : TN_MINES_FLAG))
      play (record, field, action, cell);
  }

  return record;
}

static void
play_carefully (TnMinesRecord *record, TnMinefield *field)
{
  TnMinesPosition view = { field->setup, field->faces };
  g_autoptr (TnMinesOdds) odds = tn_mines_solve (&view, NULL);

  for (int cell = 0; cell < tn_mines_setup_count_cells (&field->setup); cell++) {
    if (field->faces[cell] != TN_FACE_COVERED || record->mines[cell] ||
        (odds->n_safe > 0 && odds->chances[cell] > 0))
      continue;

    play (record, field, TN_MINES_REVEAL, cell);
    if (odds->n_safe == 0)
      return;
  }
}

TnMinesRecord *
tn_test_record_careful_mines (const TnMinesSetup *setup, guint64 seed)
{
  TnMinesRecord *record = tn_mines_record_new (setup, seed);
  TnRandom random = tn_random_from_seed (seed);
  g_autoptr (TnMinefield) field = start_game (record, &random);

  while (!tn_minefield_is_over (field))
    play_carefully (record, field);

  return record;
}
