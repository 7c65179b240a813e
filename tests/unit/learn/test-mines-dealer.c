/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "learn/mines/tn-mines-dealer.h"
#include "support/tn-test-drills.h"

#define N_DRILLS 150
#define ROUNDING 1e-9

static const TnMinesRecipe recipes[] = {
  { TN_IDEA_ALL_MINES, TN_FORM_ANY },
  { TN_IDEA_ALL_MINES, TN_FORM_PLAIN },
  { TN_IDEA_ALL_MINES, TN_FORM_REDUCED },
  { TN_IDEA_ALL_SAFE, TN_FORM_ANY },
  { TN_IDEA_ALL_SAFE, TN_FORM_PLAIN },
  { TN_IDEA_ALL_SAFE, TN_FORM_REDUCED },
  { TN_IDEA_ALL_SAFE, TN_FORM_WHOLE_BOARD },
  { TN_IDEA_ALL_SAFE, TN_FORM_CHORD },
  { TN_IDEA_1_1, TN_FORM_ANY },
  { TN_IDEA_1_1, TN_FORM_PLAIN },
  { TN_IDEA_1_1, TN_FORM_REDUCED },
  { TN_IDEA_1_2, TN_FORM_ANY },
  { TN_IDEA_1_2, TN_FORM_PLAIN },
  { TN_IDEA_1_2, TN_FORM_REDUCED },
  { TN_IDEA_1_2_1, TN_FORM_ANY },
  { TN_IDEA_1_2_1, TN_FORM_PLAIN },
  { TN_IDEA_1_2_1, TN_FORM_REDUCED },
  { TN_IDEA_1_2_2_1, TN_FORM_ANY },
  { TN_IDEA_1_2_2_1, TN_FORM_PLAIN },
  { TN_IDEA_OVERLAP, TN_FORM_ANY },
  { TN_IDEA_OVERLAP, TN_FORM_HOLE },
  { TN_IDEA_OVERLAP, TN_FORM_TRIANGLE },
  { TN_IDEA_SUM, TN_FORM_ANY },
  { TN_IDEA_SUM, TN_FORM_CORNER },
  { TN_IDEA_COUNT, TN_FORM_ANY },
  { TN_IDEA_COUNT, TN_FORM_NONE_TO_SPARE },
  { TN_IDEA_GUESS, TN_FORM_ANY },
  { TN_IDEA_GUESS, TN_FORM_FIFTY_FIFTY },
};

static TnMinesPosition *
read_position (TnDrill *drill)
{
  const TnMinefield *field = tn_mines_game_get_field (TN_MINES_GAME (tn_drill_get_game (drill)));

  g_assert_cmpint (field->state, ==, TN_MINES_PLAYING);
  g_assert_cmpint (field->setup.width, <=, 9);
  return tn_mines_position_new (&field->setup, field->faces);
}

static void
assert_has_safe_cell (const TnMinesPosition *position, gboolean expected)
{
  double chances[TN_TEST_MOST_CELLS];
  gboolean found = FALSE;

  tn_test_count_chances (position, chances);
  for (int cell = 0; cell < tn_mines_setup_count_cells (&position->setup); cell++)
    found |= !tn_face_is_open (position->faces[cell]) && chances[cell] == 0;
  g_assert_cmpint (found, ==, expected);
}

/* Two cells have an even chance, and any cell that touches only one of them is a mine. */
static void
assert_has_fifty_fifty (const TnMinesPosition *position)
{
  const TnMinesSetup *setup = &position->setup;
  double chances[TN_TEST_MOST_CELLS];
  int even[TN_TEST_MOST_CELLS] = { 0 };
  int n_even = 0;

  tn_test_count_chances (position, chances);
  for (int cell = 0; cell < tn_mines_setup_count_cells (setup); cell++)
    if (G_APPROX_VALUE (chances[cell], 0.5, ROUNDING))
      even[n_even++] = cell;

  g_assert_cmpint (n_even, ==, 2);
  for (int cell = 0; cell < tn_mines_setup_count_cells (setup); cell++)
    if ((tn_mines_setup_get_distance (setup, cell, even[0]) == 1) !=
            (tn_mines_setup_get_distance (setup, cell, even[1]) == 1) &&
        cell != even[0] && cell != even[1])
      g_assert_cmpfloat_with_epsilon (chances[cell], 1, ROUNDING);
}

static void
test_drills_are_sound_and_fresh (gconstpointer data)
{
  const TnMinesRecipe *recipe = data;
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  TnRandom random = tn_random_from_seed (1);

  for (int i = 0; i < N_DRILLS; i++) {
    g_autoptr (TnDrill) drill = tn_mines_deal_drill (*recipe, &random);
    g_autoptr (TnMinesPosition) position = read_position (drill);

    tn_test_assert_sound_drill (position, recipe->idea);
    assert_has_safe_cell (position, recipe->idea != TN_IDEA_GUESS);
    if (recipe->form == TN_FORM_FIFTY_FIFTY)
      assert_has_fifty_fifty (position);
    g_hash_table_add (seen, g_bytes_new (position->faces, tn_mines_setup_count_cells (&position->setup)));
  }

  g_assert_cmpuint (g_hash_table_size (seen), >, N_DRILLS * 3 / 4);
}

/* A search that runs out of work starts again from this seed, so from it none may. */
static void
test_last_resort_finds_every_drill (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (recipes); i++) {
    TnRandom random = tn_random_from_seed (0);
    g_autoptr (TnDrill) drill = tn_mines_deal_drill (recipes[i], &random);

    g_assert_nonnull (drill);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (recipes); i++) {
    g_autofree char *path = g_strdup_printf ("/mines-dealer/sound-and-fresh/%s/%d",
                                             tn_idea_to_string (recipes[i].idea), recipes[i].form);

    g_test_add_data_func (path, &recipes[i], test_drills_are_sound_and_fresh);
  }
  g_test_add_func ("/mines-dealer/last-resort-finds-every-drill", test_last_resort_finds_every_drill);

  return g_test_run ();
}
