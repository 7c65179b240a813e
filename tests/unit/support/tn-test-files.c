/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/tn-test-files.h"

#include <string.h>

#include "core/tn-random.h"
#include "mines/tn-mines-generator.h"

static const char *
pick_player (TnRandom *random)
{
  static const char *const players[] = { NULL, "end", "# <b>Zoë</b>  玩家 🙂" };

  return players[tn_random_below (random, G_N_ELEMENTS (players))];
}

static void
play_mines (TnMinesRecord *record, TnRandom *random)
{
  g_autoptr (TnMinefield) field = tn_mines_record_replay (record, NULL);
  TnMinesMove move = { 0 };

  for (int n_left = tn_random_below (random, 20); n_left > 0 && !tn_minefield_is_over (field); n_left--) {
    move.action = tn_random_below (random, TN_N_MINES_ACTIONS);
    move.cell = tn_random_below (random, tn_mines_setup_count_cells (&record->setup));
    move.time_ms += field->state == TN_MINES_PLAYING ? tn_random_below (random, 3000) : 0;
    if (record->mines == NULL && move.action == TN_MINES_REVEAL && field->faces[move.cell] != TN_FACE_FLAG)
      continue;

    tn_minefield_play (field, move.action, move.cell, NULL);
    g_array_append_val (record->moves, move);
  }
}

static TnGameFile *
make_mines (TnRandom *random)
{
  g_autoptr (TnMinesRecord) record = tn_mines_record_new (&(TnMinesSetup) { 0 }, tn_random_next (random));
  TnMinesSetup *setup = &record->setup;

  setup->width = 1 + tn_random_below (random, 9);
  setup->height = 1 + tn_random_below (random, 6);
  setup->n_mines = tn_random_below (random, 1 + tn_mines_setup_count_cells (setup) / 3);
  if (tn_random_below (random, 5) > 0) {
    int start = tn_random_below (random, tn_mines_setup_count_cells (setup));

    record->mines = tn_mines_generate (setup, start, random);
    record->start = tn_random_below (random, 2) ? start : TN_NO_CELL;
  }

  setup->kind = tn_random_below (random, TN_N_BOARD_KINDS);
  record->paused_at_ms = tn_random_below (random, 100000);
  record->standing.origin = tn_random_below (random, 2);
  record->took_back = tn_random_below (random, 2);
  record->standing.from_file = TRUE;
  play_mines (record, random);
  return tn_game_file_new_mines (record, pick_player (random));
}

static void
play_2048 (Tn2048Record *record, TnRandom *random)
{
  Tn2048Position position = record->start;

  for (int n_left = tn_random_below (random, 20); n_left > 0; n_left--) {
    Tn2048Move move = { .direction = tn_random_below (random, TN_N_DIRECTIONS) };
    Tn2048Grid slid = position.grid;
    Tn2048Slide slide;

    if (!tn_2048_grid_slide (&slid, move.direction, &slide))
      continue;

    record->time_ms += tn_random_below (random, 3000);
    move.time_ms = record->time_ms;
    move.spawn = tn_2048_grid_pick_spawn (&slid, record->seed, record->moves->len);
    tn_2048_position_play (&position, &move, &slide);
    g_array_append_val (record->moves, move);
  }
}

static TnGameFile *
make_2048 (TnRandom *random)
{
  g_autoptr (Tn2048Record) record = tn_2048_record_new (&(Tn2048Position) { 0 }, tn_random_next (random));
  int size = TN_2048_MIN_SIZE + tn_random_below (random, TN_2048_MAX_SIZE - TN_2048_MIN_SIZE + 1);

  record->start.grid = tn_2048_grid_new_game (size, record->seed);
  record->start.grid.cells[0] = 1 + tn_random_below (random, TN_2048_MAX_EXPONENT - 1);
  record->start.score = (gint64) (tn_random_next (random) >> 20);
  play_2048 (record, random);

  record->n_played = tn_random_below (random, (int) record->moves->len + 1);
  record->best_score = (gint64) (tn_random_next (random) >> 20);
  record->best_without_undo = record->best_score / 2;
  record->undone = tn_random_below (random, 2);
  record->standing.origin = tn_random_below (random, 2);
  record->won = tn_random_below (random, 2);
  record->standing.from_file = TRUE;
  return tn_game_file_new_2048 (record, pick_player (random));
}

TnGameFile *
tn_test_make_game_file (guint64 seed)
{
  TnRandom random = tn_random_from_seed (seed);

  return seed % 2 == 0 ? make_mines (&random) : make_2048 (&random);
}

TnGameFile *
tn_test_parse_text (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return tn_game_file_parse (bytes, NULL, error);
}

static void
assert_same_mines (const TnMinesRecord *a, const TnMinesRecord *b)
{
  int n_cells = tn_mines_setup_count_cells (&a->setup);

  g_assert_true (tn_mines_setup_equal (&a->setup, &b->setup));
  g_assert_cmpuint (a->seed, ==, b->seed);
  g_assert_cmpmem (a->mines, (a->mines != NULL ? n_cells : 0), b->mines, (b->mines != NULL ? n_cells : 0));
  g_assert_cmpint (a->start, ==, b->start);
  g_assert_cmpint (a->paused_at_ms, ==, b->paused_at_ms);
  g_assert_cmpint (a->standing.origin, ==, b->standing.origin);
  g_assert_cmpint (a->took_back, ==, b->took_back);
  g_assert_cmpint (a->standing.from_file, ==, b->standing.from_file);
  g_assert_cmpmem (a->moves->data, a->moves->len * sizeof (TnMinesMove), b->moves->data,
                   b->moves->len * sizeof (TnMinesMove));
}

static void
assert_same_2048 (const Tn2048Record *a, const Tn2048Record *b)
{
  g_assert_cmpuint (a->seed, ==, b->seed);
  g_assert_true (tn_2048_grid_equal (&a->start.grid, &b->start.grid));
  g_assert_cmpint (a->start.score, ==, b->start.score);
  g_assert_cmpuint (a->n_played, ==, b->n_played);
  g_assert_cmpint (a->time_ms, ==, b->time_ms);
  g_assert_cmpint (a->best_score, ==, b->best_score);
  g_assert_cmpint (a->best_without_undo, ==, b->best_without_undo);
  g_assert_cmpint (a->undone, ==, b->undone);
  g_assert_cmpint (a->standing.origin, ==, b->standing.origin);
  g_assert_cmpint (a->standing.from_file, ==, b->standing.from_file);
  g_assert_cmpint (a->won, ==, b->won);
  g_assert_cmpuint (a->moves->len, ==, b->moves->len);

  for (guint i = 0; i < a->moves->len; i++) {
    const Tn2048Move *move_a = &g_array_index (a->moves, Tn2048Move, i);
    const Tn2048Move *move_b = &g_array_index (b->moves, Tn2048Move, i);

    g_assert_cmpint (move_a->time_ms, ==, move_b->time_ms);
    g_assert_cmpint (move_a->direction, ==, move_b->direction);
    g_assert_cmpint (move_a->spawn.cell, ==, move_b->spawn.cell);
    g_assert_cmpint (move_a->spawn.exponent, ==, move_b->spawn.exponent);
  }
}

void
tn_test_assert_same_file (const TnGameFile *a, const TnGameFile *b)
{
  g_assert_cmpstr (a->player, ==, b->player);

  if (a->mines != NULL && b->mines != NULL)
    assert_same_mines (a->mines, b->mines);
  else if (a->tiles != NULL && b->tiles != NULL)
    assert_same_2048 (a->tiles, b->tiles);
  else
    g_error ("The files are of different games");
}

void
tn_test_assert_round_trip (const TnGameFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = tn_game_file_print (file, "game.tilenook", &error);
  g_autoptr (TnGameFile) copy = bytes != NULL ? tn_game_file_parse (bytes, NULL, &error) : NULL;

  if (copy == NULL)
    g_error ("%s", error->message);

  tn_test_assert_same_file (file, copy);
}

char *
tn_test_get_tilenook_sample (const char *name)
{
  return g_build_filename (g_getenv ("TILENOOK_TESTS_DIR"), "data", "tilenook-1", name, NULL);
}
