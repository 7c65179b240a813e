/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/tn-test-cli.h"

#define OPEN_BOARD "2,4,8,0,2,0,0,0,4\n"

static char *
analyze (const char *arguments, const char *input)
{
  g_auto (TnTestRun) run = tn_test_cli_run (arguments, input);

  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpint (run.status, ==, 0);
  return g_steal_pointer (&run.out);
}

static void
test_answers_each_line (void)
{
  g_autofree char *answers = analyze ("2048 analyze", "2,4,2,4,2,4,2,4,2\n"
                                                      "2,4,8,0,0,0,0,0,0\n"
                                                      "8,16,8,2,16,8,16,32,8,16,8,64,32,64,128,0\n");

  g_assert_cmpstr (answers, ==,
                   "none\n"
                   "down down=0.000000\n"
                   "down down=0.000000,death=0.1 right=1.000000,death=1\n");
}

static void
test_is_deep_by_default (void)
{
  g_autofree char *plain = analyze ("2048 analyze", OPEN_BOARD);
  g_autofree char *deep = analyze ("2048 analyze --effort=deep", OPEN_BOARD);
  g_autofree char *quick = analyze ("2048 analyze --effort=quick", OPEN_BOARD);

  g_assert_cmpstr (plain, ==, deep);
  g_assert_cmpstr (plain, !=, quick);
}

static void
test_explains_its_answer (void)
{
  g_autofree char *answers = analyze ("2048 analyze --explain", "2,4,2,4,2,4,2,4,2\n"
                                                                "512,256,128,0,4,8,16,2,0,0,0,2,0,0,0,0\n");

  g_assert_true (g_str_has_prefix (answers, "none\nwhy No move is left.\n\n"));
  g_assert_nonnull (strstr (answers, "\nfact up death 0.0000\nfact up leaves-corner 0.0000\n"
                                     "fact up corner-taken 0.0000\nfact up forced 0.1000\n"));
  g_assert_nonnull (strstr (answers, "\nfact right corner-taken 0.1250\n"));
  g_assert_nonnull (strstr (answers, "\nwhy Left keeps your 512 in its corner. "));
  g_assert_true (g_str_has_suffix (answers, ".\n\n"));
}

static void
test_gives_exact_chances (void)
{
  static const char *const beyond = "512,4,0,0,0,0,0,0,0\n2,4,0,0,0,0,0,0,0,0,0,0,0,0,0,8\n";
  g_autofree char *answer = analyze ("2048 analyze --effort=exact", "256,256,4,2,4,8,4,8,2\n");
  g_autofree char *exact = analyze ("2048 analyze --effort=exact", beyond);
  g_autofree char *deep = analyze ("2048 analyze --effort=deep", beyond);

  g_assert_true (
      g_pattern_match_simple ("* left=0.000000*,win=1.000000 right=0.000000*,win=1.000000\n", answer));
  g_assert_cmpstr (exact, ==, deep);
}

static void
test_refuses_an_unknown_effort (void)
{
  g_auto (TnTestRun) run = tn_test_cli_run ("2048 analyze --effort=heroic", NULL);

  tn_test_assert_failed (&run, 2, "“heroic”");
}

static void
test_stops_at_bad_input (void)
{
  g_auto (TnTestRun) run =
      tn_test_cli_run ("2048 analyze", "2,4,2,4,2,4,2,4,2\n2,3,0,0,0,0,0,0,0\n" OPEN_BOARD);

  tn_test_assert_failed (&run, 1, "line 2: ");
  g_assert_cmpstr (run.out, ==, "none\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/cli/2048-analyze/answers-each-line", test_answers_each_line);
  g_test_add_func ("/cli/2048-analyze/is-deep-by-default", test_is_deep_by_default);
  g_test_add_func ("/cli/2048-analyze/explains-its-answer", test_explains_its_answer);
  g_test_add_func ("/cli/2048-analyze/gives-exact-chances", test_gives_exact_chances);
  g_test_add_func ("/cli/2048-analyze/refuses-an-unknown-effort", test_refuses_an_unknown_effort);
  g_test_add_func ("/cli/2048-analyze/stops-at-bad-input", test_stops_at_bad_input);

  return g_test_run ();
}
