/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/tn-random.h"
#include "tn-fuzz-readers.h"

#define N_MUTANTS 2000
#define LONGEST_RUN 24

static void
mutate (GString *data, TnRandom *random)
{
  static const char telling[] = "\0\1\177\200\377\n\r -.,:0129";
  static const char nines[] = "99999999999999999999";
  gsize at = tn_random_below (random, (int) data->len);
  gsize length = 1 + tn_random_below (random, (int) MIN (data->len - at, LONGEST_RUN));

  switch (tn_random_below (random, 7)) {
  case 0:
    data->str[at] ^= (char) (1 << tn_random_below (random, 8));
    break;
  case 1:
    data->str[at] = telling[tn_random_below (random, sizeof telling - 1)];
    break;
  case 2:
    data->str[at] = (char) (data->str[at] + 1);
    break;
  case 3:
    g_string_insert (data, (gssize) at, &nines[tn_random_below (random, sizeof nines - 1)]);
    break;
  case 4:
    g_string_insert_len (data, (gssize) tn_random_below (random, (int) data->len), data->str + at,
                         (gssize) length);
    break;
  case 5:
    g_string_erase (data, (gssize) at, (gssize) length);
    break;
  default:
    g_string_truncate (data, at);
  }
}

/* It has no byte to spare, so that ASan sees a read past its end. */
static GBytes *
make_mutant (GBytes *seed, TnRandom *random)
{
  g_autoptr (GString) data =
      g_string_new_len (g_bytes_get_data (seed, NULL), (gssize) g_bytes_get_size (seed));

  for (guint n_left = 1 + tn_random_below (random, 3); n_left > 0 && data->len > 0; n_left--)
    mutate (data, random);

  return g_bytes_new (data->str, data->len);
}

static void
test_reader (gconstpointer data)
{
  const TnFuzzReader *reader = data;
  g_autoptr (GPtrArray) seeds = reader->make_seeds (reader);
  TnRandom random = tn_random_from_seed (1);
  int n_accepted = 0;

  for (guint i = 0; i < seeds->len; i++)
    g_assert_true (reader->read (reader, seeds->pdata[i]));

  for (guint i = 0; i < N_MUTANTS; i++) {
    g_autoptr (GBytes) mutant =
        make_mutant (seeds->pdata[tn_random_below (&random, (int) seeds->len)], &random);

    n_accepted += reader->read (reader, mutant);
  }

  /* Otherwise one of the two kinds of check never ran. */
  g_assert_cmpint (n_accepted, >, 0);
  g_assert_cmpint (n_accepted, <, N_MUTANTS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (const TnFuzzReader *reader = tn_fuzz_readers; reader->name != NULL; reader++) {
    g_autofree char *path = g_strconcat ("/mutations/", reader->name, NULL);

    g_test_add_data_func (path, reader, test_reader);
  }

  return g_test_run ();
}
