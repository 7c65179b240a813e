/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/tn-random.h"
#include "support/tn-test.h"

static void
test_is_splitmix64 (void)
{
  /* The reference implementation's first outputs for this seed. */
  static const guint64 expected[] = { 6457827717110365317U, 3203168211198807973U, 9817491932198370423U };
  TnRandom random = tn_random_from_seed (1234567);

  for (gsize i = 0; i < G_N_ELEMENTS (expected); i++) {
    guint64 drawn = tn_random_next (&random);

    g_assert_cmpuint (drawn, ==, expected[i]);
  }
}

/* Without redrawing, a bound of 3/8 of 2^32 would make one remainder of 3 a third rarer than the others. */
static void
test_below_is_unbiased (void)
{
  const int bound = 3 << 29;
  TnRandom random = tn_random_from_seed (1);
  int counts[3] = { 0 };

  for (int i = 0; i < 30000; i++) {
    int drawn = tn_random_below (&random, bound);

    g_assert_true (drawn >= 0 && drawn < bound);
    counts[drawn % 3]++;
  }

  tn_test_assert_uniform (counts, G_N_ELEMENTS (counts));
}

static void
test_streams_are_independent (void)
{
  int pairs[8 * 8] = { 0 };

  for (guint64 stream = 0; stream < 20000; stream += 2) {
    TnRandom first = tn_random_from_stream (1, stream);
    TnRandom second = tn_random_from_stream (1, stream + 1);

    pairs[tn_random_below (&first, 8) * 8 + tn_random_below (&second, 8)]++;
  }

  tn_test_assert_uniform (pairs, G_N_ELEMENTS (pairs));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/random/is-splitmix64", test_is_splitmix64);
  g_test_add_func ("/random/below-is-unbiased", test_below_is_unbiased);
  g_test_add_func ("/random/streams-are-independent", test_streams_are_independent);

  return g_test_run ();
}
