/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "formats/mines/tn-mine-text.h"
#include "support/tn-test-cli.h"
#include "support/tn-test-drills.h"

#define N_DRILLS 20

static char *
run_well (const char *arguments, const char *input)
{
  g_auto (TnTestRun) run = tn_test_cli_run (arguments, input);

  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpint (run.status, ==, 0);
  return g_steal_pointer (&run.out);
}

static void
assert_sound (const char *drills, TnIdea idea)
{
  g_auto (GStrv) lines = g_strsplit (drills, "\n", -1);
  g_auto (TnMineText) text = { 0 };
  int n_drills = 0;

  for (int i = 0; *lines[i] != '\0'; i++) {
    g_assert_true (tn_mine_text_read_line (&text, lines[i], NULL));
    if (text.n_rows_left == 0) {
      tn_test_assert_sound_drill (&(TnMinesPosition) { text.setup, text.faces }, idea);
      n_drills++;
    }
  }

  g_assert_cmpint (n_drills, ==, N_DRILLS);
}

/* `mines analyze` trusts no flag, and must still find each drill's idea. */
static void
test_prints_drills_of_each_idea (void)
{
  for (TnIdea idea = 0; idea < TN_N_IDEAS; idea++) {
    g_autofree char *command =
        g_strdup_printf ("mines drill %s --seed=5 --count=%d", tn_idea_to_string (idea), N_DRILLS);
    g_autofree char *line =
        g_strdup_printf ("\nproof %s%s", tn_idea_to_string (idea), idea != TN_IDEA_GUESS ? " " : "");
    g_autofree char *drills = NULL;
    g_autofree char *answers = NULL;
    g_auto (GStrv) each = NULL;

    if (idea == TN_IDEA_CHAIN)
      continue;

    drills = run_well (command, NULL);
    assert_sound (drills, idea);

    answers = run_well ("mines analyze --proof", drills);
    each = g_strsplit (answers, "\n\n", -1);
    for (int i = 0; i < N_DRILLS; i++)
      g_assert_nonnull (strstr (each[i], line));
  }
}

static void
test_seed_decides_the_drills (void)
{
  g_autofree char *one = run_well ("mines drill 1-2 --seed=7", NULL);
  g_autofree char *two = run_well ("mines drill --count=2 --seed=7 1-2", NULL);
  g_autofree char *other = run_well ("mines drill 1-2 --seed=8", NULL);

  g_assert_true (g_str_has_prefix (two, one));
  g_assert_cmpuint (strlen (two), ==, 2 * strlen (one));
  g_assert_cmpstr (one, !=, other);
  tn_test_assert_answers ("mines drill 1-2 --count=0", NULL, "");
}

static void
test_bad_usage (void)
{
  const char *const cases[][2] = {
    { "mines drill", "Expected IDEA" },
    { "mines drill chain", "no drills of “chain”. The ideas that have them are all-mines, all-safe, 1-1," },
    { "mines drill 3-3", "no drills of “3-3”" },
    { "mines drill 1-1 --seed=x", "--seed is “x”" },
    { "mines drill 1-1 --count=-1", "--count is “-1”" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (TnTestRun) run = tn_test_cli_run (cases[i][0], NULL);

    tn_test_assert_failed (&run, 2, cases[i][1]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/cli/mines-drill/prints-drills-of-each-idea", test_prints_drills_of_each_idea);
  g_test_add_func ("/cli/mines-drill/seed-decides-the-drills", test_seed_decides_the_drills);
  g_test_add_func ("/cli/mines-drill/bad-usage", test_bad_usage);

  return g_test_run ();
}
