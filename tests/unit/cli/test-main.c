/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <glib/gstdio.h>

#include "support/tn-test-cli.h"
#include "support/tn-test.h"

static void
assert_prints (const char *arguments, const char *words)
{
  g_auto (TnTestRun) run = tn_test_cli_run (arguments, NULL);

  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpint (run.status, ==, 0);
  tn_test_assert_contains (run.out, words);
}

static void
assert_bad_usage (const char *arguments, const char *words)
{
  g_auto (TnTestRun) run = tn_test_cli_run (arguments, NULL);

  tn_test_assert_failed (&run, 2, words);
  g_assert_cmpstr (run.out, ==, "");
}

static void
assert_cannot_write (const char *arguments, const char *input, int output_fd, int cause)
{
  g_auto (TnTestRun) run = tn_test_cli_finish (tn_test_cli_start (arguments, output_fd), input);

  tn_test_assert_failed (&run, 1, g_strerror (cause));
}

static void
test_help_and_version (void)
{
  assert_prints ("--version", "tilenook-cli " TN_VERSION "\n");
  assert_prints ("--help", "2048 move");
  assert_prints ("convert --help", "IN OUT");
  assert_prints ("mines --help", "mines generate");
  assert_prints ("mines generate --help", "--seed=N");
}

static void
test_bad_usage (void)
{
  assert_bad_usage ("", "command is missing");
  assert_bad_usage ("2048", "“2048”");
  assert_bad_usage ("mines make --seed=1", "“mines make”");
  assert_bad_usage ("--colour", "--colour");
  assert_bad_usage ("2048 move --seed=1", "--seed");
  assert_bad_usage ("2048 move 'two\nlines'", "“two lines”");
  assert_bad_usage ("mines generate", "WxH/MINES");
}

static void
test_reports_a_full_disk (void)
{
  if (g_access ("/dev/full", W_OK) != 0) {
    g_test_skip ("There is no /dev/full");
    return;
  }

  assert_cannot_write ("--help", NULL, g_open ("/dev/full", O_WRONLY | O_CLOEXEC, 0), ENOSPC);
  assert_cannot_write ("2048 move", "2,0,0,0,0,0,0,0,0 up\n", g_open ("/dev/full", O_WRONLY | O_CLOEXEC, 0),
                       ENOSPC);
}

static void
test_stops_at_a_closed_pipe (void)
{
  int ends[2];

  g_assert_true (g_unix_open_pipe (ends, O_CLOEXEC, NULL));
  g_close (ends[0], NULL);
  assert_cannot_write ("mines generate 9x9/10 --count=1000000000000", NULL, ends[1], EPIPE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/cli/help-and-version", test_help_and_version);
  g_test_add_func ("/cli/bad-usage", test_bad_usage);
  g_test_add_func ("/cli/reports-a-full-disk", test_reports_a_full_disk);
  g_test_add_func ("/cli/stops-at-a-closed-pipe", test_stops_at_a_closed_pipe);

  return g_test_run ();
}
