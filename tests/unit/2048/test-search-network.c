/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "2048/advisor/tn-network.h"
#include "support/tn-test-2048.h"

static TnBitboard
make_board (const char *text)
{
  Tn2048Grid grid = tn_test_grid (text);
  TnBitboard board;

  g_assert_true (tn_bitboard_from_grid (&grid, &board));
  return board;
}

static float
evaluate (const char *text)
{
  const TnNetwork *network = tn_network_get ();
  TnBitboard board = make_board (text);

  return tn_network_evaluate (network, tn_network_get_stage (network, board), board);
}

static void
test_judges_from_8192 (void)
{
  for (int cell = 0; cell < 16; cell++)
    for (guint64 exponent = 0; exponent <= 15; exponent++)
      g_assert_cmpint (tn_network_judges (exponent << 4 * cell), ==, exponent >= 13);

  g_assert_false (tn_network_judges (0xcccccccccccccccc));
}

static void
test_ranks_and_turns_the_board (void)
{
  static const char *const boards[] = {
    "16384,4096,512,256,2,4,0,512,0,0,0,0,8,0,0,0",
    "256,1024,2048,32768,1024,0,4,2,0,0,0,0,0,0,0,8",
    "8,0,2,16384,0,0,4,8192,0,0,0,4096,0,0,4096,256",
    "0,0,0,8,0,0,0,0,512,0,4,2,256,512,8192,16384",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (boards); i++)
    g_assert_cmphex (tn_network_normalize (tn_network_get (), make_board (boards[i])), ==,
                     0xfed8120d00003000);
}

/* The search relies on this, for any board. */
static void
test_is_the_same_transposed (void)
{
  const TnNetwork *network = tn_network_get ();
  TnRandom random = tn_random_from_seed (1);

  for (int i = 0; i < 10000; i++) {
    TnBitboard board = tn_random_next (&random);

    g_assert_cmpfloat (tn_network_evaluate (network, 64, board), ==,
                       tn_network_evaluate (network, 64, tn_bitboard_transpose (board)));
  }
}

static void
test_counts_later_stages_for_less (void)
{
  const TnNetwork *network = tn_network_get ();
  TnBitboard board = make_board ("16384,8192,4096,2048,0,2,512,1024,0,0,8,4,0,0,0,2");

  g_assert_cmpuint (tn_network_get_stage (network, board), ==, 63);
  g_assert_cmpfloat (tn_network_evaluate (network, 62, board), >, tn_network_evaluate (network, 63, board));

  /* An even chance is nearly usual with six large tiles, and poor with three. */
  g_assert_cmpfloat_with_epsilon (tn_network_to_worth (0, 63, 63), 0.5, 1e-3);
  g_assert_cmpfloat_with_epsilon (tn_network_to_worth (0, 62, 63), 0.913, 1e-3);
  g_assert_cmpfloat_with_epsilon (tn_network_to_worth (0, 55, 56), 0.707, 1e-3);
}

/* Weights that no longer fit the features would fail this. */
static void
test_knows_good_from_bad (void)
{
  float roomy = evaluate ("16384,8192,4096,64,4,8,16,32,2,2,0,0,0,0,0,0");
  float crowded = evaluate ("16384,8192,4096,2048,16,32,512,1024,8,4,2,0,2,0,0,0");
  float scattered = evaluate ("2,8192,16,2048,16384,32,512,8,4,4096,2,1024,2,0,0,0");

  g_assert_cmpfloat (roomy, >, 0.9);
  g_assert_cmpfloat (crowded, <, roomy - 0.2);
  g_assert_cmpfloat (scattered, <, crowded / 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/2048/search-network/judges-from-8192", test_judges_from_8192);
  g_test_add_func ("/2048/search-network/ranks-and-turns-the-board", test_ranks_and_turns_the_board);
  g_test_add_func ("/2048/search-network/is-the-same-transposed", test_is_the_same_transposed);
  g_test_add_func ("/2048/search-network/counts-later-stages-for-less", test_counts_later_stages_for_less);
  g_test_add_func ("/2048/search-network/knows-good-from-bad", test_knows_good_from_bad);

  return g_test_run ();
}
