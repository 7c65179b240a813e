/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/mines/tn-tatham-id.h"
#include "support/tn-test-mines.h"
#include "support/tn-test-reference.h"
#include "support/tn-test.h"

static void
test_plain_round_trip (void)
{
  g_autoptr (TnMinesRecord) record = tn_tatham_id_parse (" 3x3n2a:1,2,808\r\n", NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  const guint8 mines[] = { 1, 0, 0, 0, 0, 0, 0, 0, 1 };

  g_assert_cmpmem (record->mines, 9, mines, 9);
  g_assert_cmpint (record->setup.n_mines, ==, 2);
  g_assert_cmpint (record->start, ==, 7);
  tn_tatham_id_print (record, text);
  g_assert_cmpstr (text->str, ==, "3x3:1,2,u808");
}

static void
test_start_is_optional (void)
{
  g_autoptr (TnMinesRecord) record = tn_tatham_id_parse ("3x3:u808", NULL);

  g_assert_cmpint (record->start, ==, TN_NO_CELL);
}

static void
test_print_always_names_a_start (void)
{
  g_autoptr (TnMinesRecord) record = tn_test_mines_record (".*..");
  g_autoptr (GString) text = g_string_new (NULL);

  tn_tatham_id_print (record, text);
  g_assert_cmpstr (text->str, ==, "4x1:3,0,u4");

  tn_test_add_move (record, 0, TN_MINES_FLAG, 1);
  tn_test_add_move (record, 0, TN_MINES_REVEAL, 2);
  tn_tatham_id_print (record, g_string_truncate (text, 0));
  g_assert_cmpstr (text->str, ==, "4x1:2,0,u4");
}

static void
test_masked (void)
{
  g_autofree char *id = tn_test_read_reference ("replays/30x16-99-a.sgt");
  g_autoptr (TnMinesRecord) record = NULL;

  if (id == NULL)
    return;

  record = tn_tatham_id_parse (id, NULL);
  g_assert_cmpint (record->setup.n_mines, ==, 99);
}

static void
test_refusals (void)
{
  const char *cases[][2] = {
    { "", "Expected" },         { "9x9n10#123", "seed" },        { "9x9:r10,u,abc", "seed" },
    { "300x3:u0", "sides" },    { "3x3:u80", "length" },         { "3x3:3,0,u808", "outside" },
    { "3x3:0,0,u808", "safe" }, { "2x2:uf", "number of mines" }, { "3x3:u8\xff", "Expected" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (tn_tatham_id_parse (cases[i][0], &error));
    tn_test_assert_invalid (error, cases[i][1]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tatham-id/plain-round-trip", test_plain_round_trip);
  g_test_add_func ("/tatham-id/start-is-optional", test_start_is_optional);
  g_test_add_func ("/tatham-id/print-always-names-a-start", test_print_always_names_a_start);
  g_test_add_func ("/tatham-id/masked", test_masked);
  g_test_add_func ("/tatham-id/refusals", test_refusals);
  return g_test_run ();
}
