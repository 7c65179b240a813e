/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <pthread.h>

#include "mines/tn-mines-generator.h"
#include "support/tn-test-mines.h"

/* Cell 4 is a 1 whose mine is cell 0. The mines of the last row keep one chord from winning. */
#define CHORD_LAYOUT "*.. ... ... *.*"

#define SMALL_STACK_BYTES 262144

static gboolean
play (TnMinefield *field, TnMinesAction action, int cell)
{
  return tn_minefield_play (field, action, cell, NULL);
}

static void
test_counts_neighbouring_mines (void)
{
  static const int ring[] = { 0, 1, 2, 3, 5, 6, 7, 8 };

  for (int subset = 0; subset < 256; subset++) {
    TnMinesSetup setup = { 3, 3 };
    g_autoptr (TnMinefield) field = NULL;
    guint8 mines[9] = { 0 };

    for (int i = 0; i < 8; i++) {
      mines[ring[i]] = subset >> i & 1;
      setup.n_mines += mines[ring[i]];
    }

    field = tn_minefield_new (&setup);
    tn_minefield_lay (field, mines);
    play (field, TN_MINES_REVEAL, 4);
    g_assert_cmpint (field->faces[4], ==, setup.n_mines);
  }
}

static void
test_revealing_a_mine_ends_the_game (void)
{
  g_autoptr (TnMinefield) field = tn_test_minefield ("*..");

  play (field, TN_MINES_REVEAL, 0);
  g_assert_cmpint (field->state, ==, TN_MINES_LOST);
  g_assert_false (play (field, TN_MINES_REVEAL, 1));
  g_assert_false (play (field, TN_MINES_FLAG, 1));
  tn_test_assert_faces (field, "!##");
}

static void
test_zeros_open_their_neighbours (void)
{
  g_autoptr (TnMinefield) field = tn_test_minefield ("...*. ..... ...*.");

  play (field, TN_MINES_REVEAL, 0);
  tn_test_assert_faces (field, "001## 002## 001##");
}

static void
test_flood_stops_at_flags_but_not_question_marks (void)
{
  g_autoptr (TnMinefield) field = tn_test_minefield ("......*");

  play (field, TN_MINES_QUESTION, 1);
  play (field, TN_MINES_FLAG, 3);
  play (field, TN_MINES_REVEAL, 0);
  tn_test_assert_faces (field, "000F###");
}

static void
test_chord_reveals_unflagged_neighbours (void)
{
  for (TnMinesAction chord = TN_MINES_LEFT_CHORD; chord <= TN_MINES_CHORD; chord++) {
    g_autoptr (TnMinefield) field = tn_test_minefield (CHORD_LAYOUT);

    play (field, TN_MINES_REVEAL, 4);
    play (field, TN_MINES_FLAG, 0);
    play (field, TN_MINES_QUESTION, 3);
    g_assert_true (play (field, chord, 4));
    tn_test_assert_faces (field, "F10 110 121 ###");
  }
}

static void
test_chord_needs_exactly_enough_flags (void)
{
  g_autoptr (TnMinefield) field = tn_test_minefield (CHORD_LAYOUT);

  g_assert_false (play (field, TN_MINES_CHORD, 4));
  play (field, TN_MINES_REVEAL, 4);
  g_assert_false (play (field, TN_MINES_CHORD, 4));
  play (field, TN_MINES_QUESTION, 0);
  g_assert_false (play (field, TN_MINES_CHORD, 4));
  play (field, TN_MINES_FLAG, 0);
  play (field, TN_MINES_FLAG, 1);
  g_assert_false (play (field, TN_MINES_CHORD, 4));
  tn_test_assert_faces (field, "FF# #1# ### ###");
}

static void
test_chord_with_a_wrong_flag_loses (void)
{
  g_autoptr (TnMinefield) field = tn_test_minefield (CHORD_LAYOUT);

  play (field, TN_MINES_REVEAL, 4);
  play (field, TN_MINES_FLAG, 1);
  play (field, TN_MINES_CHORD, 4);
  g_assert_cmpint (field->state, ==, TN_MINES_LOST);
  tn_test_assert_faces (field, "!X0 110 121 *#*");
}

static void
test_chord_on_a_zero_works (void)
{
  g_autoptr (TnMinefield) field = tn_test_minefield ("....*.");

  play (field, TN_MINES_FLAG, 1);
  play (field, TN_MINES_REVEAL, 0);
  play (field, TN_MINES_UNMARK, 1);
  g_assert_true (play (field, TN_MINES_CHORD, 0));
  tn_test_assert_faces (field, "0001##");
}

static void
test_a_flag_protects_its_cell (void)
{
  g_autoptr (TnMinefield) field = tn_test_minefield ("*..");

  play (field, TN_MINES_FLAG, 0);
  g_assert_false (play (field, TN_MINES_REVEAL, 0));
  tn_test_assert_faces (field, "F##");
}

static void
test_a_question_mark_protects_nothing (void)
{
  g_autoptr (TnMinefield) field = tn_test_minefield ("*..");

  play (field, TN_MINES_QUESTION, 0);
  tn_test_assert_faces (field, "?##");
  play (field, TN_MINES_REVEAL, 0);
  g_assert_cmpint (field->state, ==, TN_MINES_LOST);
}

static void
test_counter_is_mines_minus_flags (void)
{
  g_autoptr (TnMinefield) field = tn_test_minefield (".*..");

  play (field, TN_MINES_REVEAL, 0);
  g_assert_false (play (field, TN_MINES_FLAG, 0));
  g_assert_cmpint (tn_minefield_count_mines_left (field), ==, 1);

  for (int cell = 1; cell <= 3; cell++)
    play (field, TN_MINES_FLAG, cell);
  g_assert_cmpint (tn_minefield_count_mines_left (field), ==, -2);

  play (field, TN_MINES_QUESTION, 1);
  play (field, TN_MINES_UNMARK, 2);
  g_assert_cmpint (tn_minefield_count_mines_left (field), ==, 0);
}

static void
test_revealing_every_safe_cell_wins_and_flags_the_rest (void)
{
  g_autoptr (TnMinefield) field = tn_test_minefield (".***.");

  play (field, TN_MINES_FLAG, 1);
  play (field, TN_MINES_QUESTION, 2);
  play (field, TN_MINES_REVEAL, 0);
  g_assert_cmpint (field->state, ==, TN_MINES_PLAYING);

  play (field, TN_MINES_REVEAL, 4);
  g_assert_cmpint (field->state, ==, TN_MINES_WON);
  tn_test_assert_faces (field, "1FFF1");
  g_assert_cmpint (tn_minefield_count_mines_left (field), ==, 0);
}

static void
test_loss_shows_mines_and_wrong_flags (void)
{
  g_autoptr (TnMinefield) field = tn_test_minefield ("**** ....");

  play (field, TN_MINES_FLAG, 0);
  play (field, TN_MINES_QUESTION, 1);
  play (field, TN_MINES_FLAG, 4);
  play (field, TN_MINES_REVEAL, 3);
  tn_test_assert_faces (field, "F**! X###");
}

static void
test_one_cell_and_no_mines (void)
{
  g_autoptr (TnMinefield) field = tn_test_minefield (".");

  play (field, TN_MINES_REVEAL, 0);
  g_assert_cmpint (field->state, ==, TN_MINES_WON);
}

/* The oracle shares no geometry with the rules: it counts the set cells in a 3 × 3 block. */
static int
count_around (const TnMinesSetup *setup, const guint8 *set, int cell)
{
  int count = 0;

  for (int y = cell / setup->width - 1; y <= cell / setup->width + 1; y++)
    for (int x = cell % setup->width - 1; x <= cell % setup->width + 1; x++)
      if (x >= 0 && x < setup->width && y >= 0 && y < setup->height)
        count += set[y * setup->width + x];

  return count;
}

/* Sweeps the whole board until a part_counter opens nothing. */
static void
flood_naively (const TnMinesSetup *setup, const guint8 *mines, int start, guint8 *faces)
{
  int n_cells = tn_mines_setup_count_cells (setup);
  g_autofree guint8 *open_zeros = g_new0 (guint8, n_cells);
  gboolean changed = TRUE;

  while (changed) {
    changed = FALSE;
    for (int cell = 0; cell < n_cells; cell++) {
      if (faces[cell] == TN_FACE_COVERED && (cell == start || count_around (setup, open_zeros, cell) > 0)) {
        faces[cell] = count_around (setup, mines, cell);
        open_zeros[cell] = faces[cell] == 0;
        changed = TRUE;
      }
    }
  }
}

static void
check_random_flood (TnRandom *random)
{
  int width = 1 + tn_random_below (random, 20);
  int height = 1 + tn_random_below (random, 20);
  int n_cells = width * height;
  TnMinesSetup setup = { width, height, n_cells * tn_random_below (random, 20) / 100 };
  int start = tn_random_below (random, n_cells);
  g_autofree guint8 *mines = tn_mines_generate (&setup, start, random);
  g_autoptr (TnMinefield) field = tn_minefield_new (&setup);
  g_autofree guint8 *expected = NULL;

  tn_minefield_lay (field, mines);
  for (int cell = 0; cell < n_cells; cell++)
    if (tn_random_below (random, 15) == 0)
      play (field, TN_MINES_FLAG, cell);

  expected = g_memdup2 (field->faces, n_cells);
  flood_naively (&setup, mines, start, expected);
  play (field, TN_MINES_REVEAL, start);

  for (int cell = 0; cell < n_cells; cell++)
    g_assert_cmpint (field->faces[cell], ==,
                     field->state == TN_MINES_WON && mines[cell] ? TN_FACE_FLAG : expected[cell]);
}

static void
test_flood_equals_a_naive_one (void)
{
  TnRandom random = tn_random_from_seed (1);

  for (int round = 0; round < 1000; round++)
    check_random_flood (&random);
}

static gpointer
flood_largest_board (gpointer changes)
{
  TnMinesSetup setup = { TN_MINES_MAX_SIDE, TN_MINES_MAX_SIDE };
  g_autofree guint8 *mines = g_new0 (guint8, tn_mines_setup_count_cells (&setup));
  g_autoptr (TnMinefield) field = tn_minefield_new (&setup);

  tn_minefield_lay (field, mines);
  tn_minefield_play (field, TN_MINES_REVEAL, 0, changes);
  g_assert_cmpint (field->state, ==, TN_MINES_WON);
  return NULL;
}

/* A fill that recursed would overflow this thread's stack. */
static void
test_flood_fills_255x255_in_waves_on_a_small_stack (void)
{
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (TnCellChange));
  pthread_attr_t attributes;
  pthread_t thread;

  g_assert_true (pthread_attr_init (&attributes) == 0);
  g_assert_true (pthread_attr_setstacksize (&attributes, SMALL_STACK_BYTES) == 0);
  g_assert_true (pthread_create (&thread, &attributes, flood_largest_board, changes) == 0);
  g_assert_true (pthread_join (thread, NULL) == 0);
  pthread_attr_destroy (&attributes);

  g_assert_cmpint (changes->len, ==, 65025);
  for (guint i = 0; i < changes->len; i++) {
    TnCellChange change = g_array_index (changes, TnCellChange, i);

    g_assert_cmpint (change.wave, ==, MAX (change.cell % TN_MINES_MAX_SIDE, change.cell / TN_MINES_MAX_SIDE));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/mines/M3-counts-neighbouring-mines", test_counts_neighbouring_mines);
  g_test_add_func ("/mines/M4-revealing-a-mine-ends-the-game", test_revealing_a_mine_ends_the_game);
  g_test_add_func ("/mines/M5-zeros-open-their-neighbours", test_zeros_open_their_neighbours);
  g_test_add_func ("/mines/flood-stops-at-flags-but-not-question-marks",
                   test_flood_stops_at_flags_but_not_question_marks);
  g_test_add_func ("/mines/M6-chord-reveals-unflagged-neighbours", test_chord_reveals_unflagged_neighbours);
  g_test_add_func ("/mines/chord-needs-exactly-enough-flags", test_chord_needs_exactly_enough_flags);
  g_test_add_func ("/mines/chord-with-a-wrong-flag-loses", test_chord_with_a_wrong_flag_loses);
  g_test_add_func ("/mines/chord-on-a-zero-works", test_chord_on_a_zero_works);
  g_test_add_func ("/mines/M7-a-flag-protects-its-cell", test_a_flag_protects_its_cell);
  g_test_add_func ("/mines/a-question-mark-protects-nothing", test_a_question_mark_protects_nothing);
  g_test_add_func ("/mines/M8-counter-is-mines-minus-flags", test_counter_is_mines_minus_flags);
  g_test_add_func ("/mines/M9-revealing-every-safe-cell-wins-and-flags-the-rest",
                   test_revealing_every_safe_cell_wins_and_flags_the_rest);
  g_test_add_func ("/mines/M10-loss-shows-mines-and-wrong-flags", test_loss_shows_mines_and_wrong_flags);
  g_test_add_func ("/mines/one-cell-and-no-mines", test_one_cell_and_no_mines);
  g_test_add_func ("/mines/flood-equals-a-naive-one", test_flood_equals_a_naive_one);
  g_test_add_func ("/mines/flood-fills-255x255-in-waves-on-a-small-stack",
                   test_flood_fills_255x255_in_waves_on_a_small_stack);

  return g_test_run ();
}
