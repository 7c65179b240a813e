/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <errno.h>
#include <string.h>

#include "support/tn-test-cli.h"
#include "support/tn-test-files.h"
#include "support/tn-test-reference.h"
#include "support/tn-test-store.h"
#include "support/tn-test.h"

/* `second` may be NULL. */
static TnTestRun
run_on (const char *command, const char *first, const char *second)
{
  g_autofree char *quoted_first = g_shell_quote (first);
  g_autofree char *quoted_second = second != NULL ? g_shell_quote (second) : NULL;
  g_autofree char *arguments = g_strjoin (" ", command, quoted_first, quoted_second, NULL);

  return tn_test_cli_run (arguments, NULL);
}

static char *
convert (const char *path, const char *folder, const char *name)
{
  char *target = g_build_filename (folder, name, NULL);
  g_auto (TnTestRun) run = run_on ("convert", path, target);

  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpstr (run.out, ==, "");
  g_assert_cmpint (run.status, ==, 0);
  return target;
}

static void
assert_copies_exactly (const char *name)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autofree char *path = tn_test_get_tilenook_sample (name);
  g_autofree char *copy = convert (path, folder, "copy.tilenook");
  g_autofree char *again = convert (copy, folder, "copy.tilenook");
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  g_assert_true (g_file_get_contents (path, &before, NULL, NULL));
  g_assert_true (g_file_get_contents (again, &after, NULL, NULL));
  g_assert_cmpstr (after, ==, before);
}

static void
test_copies_exactly (void)
{
  assert_copies_exactly ("mines.tilenook");
  assert_copies_exactly ("2048.tilenook");
}

static void
assert_refused (const char *sample, const char *name, const char *words)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autofree char *path = tn_test_get_tilenook_sample (sample);
  g_autofree char *target = g_build_filename (folder, name, NULL);
  g_auto (TnTestRun) run = run_on ("convert", path, target);

  tn_test_assert_failed (&run, 1, words);
  g_assert_false (g_file_test (target, G_FILE_TEST_EXISTS));
}

static void
test_failures (void)
{
  assert_refused ("missing.tilenook", "a.tilenook", "missing.tilenook: ");
  assert_refused ("mines.tilenook", "a.avf", "a.avf: The name must end in");
  assert_refused ("mines.tilenook", "a.rawvf", "back");
  assert_refused ("2048.tilenook", "a.rawvf", "a.rawvf: A game of 2048");
  assert_refused ("2048.tilenook", "nowhere/a.tilenook", g_strerror (ENOENT));
}

/* An empty value is a key that must be absent. */
static void
assert_figures (const char *path, char **keys, char **values)
{
  g_auto (TnTestRun) run = run_on ("inspect", path, NULL);

  g_assert_cmpstr (run.err, ==, "");
  for (int i = 1; !g_str_equal (keys[i - 1], "3bv_solved"); i++) {
    gboolean applies = *values[i] != '\0';
    g_autofree char *line = g_strconcat ("\n", keys[i], "=", values[i], applies ? "\n" : "", NULL);

    if ((strstr (run.out, line) != NULL) != applies)
      g_error ("%s, from %s: expected %s=%s in\n%s", path, values[0], keys[i], values[i], run.out);
  }
}

static void
check_real_file (char **keys, char **values)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autofree char *replays = tn_test_get_reference_path ("replays");
  g_autofree char *path = g_build_filename (replays, values[0], NULL);
  gboolean is_replay = g_strv_contains ((const char *const *) values, "won") ||
                       g_strv_contains ((const char *const *) values, "lost");
  g_autofree char *ours = convert (path, folder, "a.tilenook");
  g_autofree char *theirs = convert (path, folder, is_replay ? "a.rawvf" : "a.mine");

  assert_figures (path, keys, values);
  assert_figures (ours, keys, values);
  assert_figures (theirs, keys, values);
}

static void
test_real_files (void)
{
  g_autoptr (GPtrArray) rows = tn_test_read_reference_table ("replays/EXPECTED.tsv");

  for (guint i = 1; rows != NULL && i < rows->len; i++)
    check_real_file (rows->pdata[0], rows->pdata[i]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/convert/copies-exactly", test_copies_exactly);
  g_test_add_func ("/convert/failures", test_failures);
  g_test_add_func ("/convert/real-files", test_real_files);

  return g_test_run ();
}
